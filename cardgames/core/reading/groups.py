"""Melds and piles, set apart by slashes or brackets."""

from dataclasses import replace

from cardgames.core.reading.tokens import GAPS, Token, at


def grouped(tokens: list[Token]) -> list[list[Token]]:
    """A slash always starts a group, even an empty one. Brackets make only groups with cards."""
    tokens = [replace(token) for token in tokens]
    for place in reversed(range(len(tokens))):
        if tokens[place].kind == "joker" and at(tokens, place + 1).kind == "open":
            _unbracket_stand_in(tokens, place + 1)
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


def _unbracket_stand_in(tokens: list[Token], opening: int) -> None:
    """jolly(6h) is jolly=6h."""
    end = next((n for n in range(opening, opening + 7) if at(tokens, n).kind == "close"), opening)
    inside = [token for token in tokens[opening + 1 : end] if token.kind != "equals"]
    if sorted(token.kind for token in inside if token.kind not in ("of", "article")) == [
        "rank",
        "suit",
    ]:
        tokens[opening : end + 1] = [replace(tokens[opening], kind="equals"), *inside]
