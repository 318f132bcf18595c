"""Melds and piles, set apart by slashes or brackets."""

from dataclasses import replace
from itertools import pairwise

from cardgames.core.reading.letters import Text
from cardgames.core.reading.tokens import GAPS, Token, at, refusal


def grouped(tokens: list[Token], text: Text) -> list[list[Token]]:
    """A slash always starts a group, even an empty one. Brackets make only groups with cards."""
    tokens = [replace(token) for token in tokens]
    ends = [n for n, token in enumerate(tokens) if token.kind in ("open", "close")]
    for start, end in reversed(list(pairwise(ends))):
        if (tokens[start].kind, at(tokens, end).kind) == ("open", "close"):
            last, then = at(tokens, start - 1), at(tokens, end + 1)
            tokens[start : end + 1] = _aside(last, tokens[start : end + 1], then, text)
    parts: list[list[list[Token]]] = [[[]]]
    for token in tokens:
        if token.kind == "break":
            parts.append([[]])
        elif token.kind in ("open", "close"):
            parts[-1].append([])
        else:
            parts[-1][-1].append(token)
    filled = ([g for g in part if any(t.kind not in GAPS for t in g)] for part in parts)
    return [group for part in filled for group in part or [[]]]


def _aside(last: Token, bracket: list[Token], then: Token, text: Text) -> list[Token]:
    """Brackets that only say more of the card before: jolly (6h), re (10), 9h (x2), K (♥ ♦ ♣)."""
    inside = [token for token in bracket[1:-1] if token.kind != "equals"]
    kinds = sorted(token.kind for token in inside if token.kind not in ("of", "article", *GAPS))
    if last.kind == "joker" and kinds == ["rank", "suit"]:
        return [replace(bracket[0], kind="equals"), *inside]
    if kinds == ["rank"] and last.kind in ("rank", "suit", "joker", "close"):
        if last.spelled and last.rank and inside[0].number in (last.rank, min(last.rank, 10)):
            if last.number or then.kind in ("of", "suit") or len(inside) > 1 or inside[0].spelled:
                return []
            return [replace(inside[0], end=bracket[-1].end, doubt=True)]  # As for "re 10".
        raise refusal("read-count-or-card", text, *bracket)
    return inside if set(kinds) == {"suit"} or kinds == ["rank", "x"] else bracket
