"""Reading a stored pad, of any version."""

from dataclasses import replace
from functools import lru_cache

from cardgames.core.errors import ImpossibleError
from cardgames.features.pad.pad import MOST_ROUNDS, VERSION, PadRound, ScorePad
from cardgames.features.pad.tally import tally
from cardgames.games import GAMES
from cardgames.ui.counts import LARGEST_COUNT
from cardgames.ui.game.scorer import AWAY, side_counts
from cardgames.ui.houses import NamedRules
from cardgames.ui.names import is_name
from cardgames.ui.speech import words
from cardgames.ui.stored_rules import damaged, read_kept, read_rules

LATEST_TIME = 2**33


@lru_cache(maxsize=2)
def read_pad(text: str) -> ScorePad:
    added = {"late": [], "ended": False, "begun": 0, "unfinished": {}}  # Since the first version.
    kept = read_kept(text, "pad", VERSION)
    fields = added | kept
    game, rules = read_rules(GAMES, fields)
    match fields:
        case {
            "house": str(house),
            "names": list(names),
            "rounds": list(rounds),
            "late": list(late),
            "ended": bool(ended),
            "begun": int(begun),
            "unfinished": dict(unfinished),
        } if (
            (house == "" or is_name(house))
            and {len(names), len(names) - len(late)} <= set(side_counts(rules))
            and all(map(is_name, names))
            and all(start is None or _is_count(start) for start in late)
            and all(isinstance(typed, str) for typed in unfinished.values())
            and 0 <= begun <= LATEST_TIME
        ):
            if len(rounds) > MOST_ROUNDS:
                raise ImpossibleError(words("pad-full", limit=MOST_ROUNDS))
            named = NamedRules(game, rules, house)
            empty = ScorePad(
                named, tuple(names), (), tuple(late), ended, begun, tuple(unfinished.items())
            )
            pad = replace(empty, rounds=tuple(_read_round(each, empty) for each in rounds))
            sides = [pad.sides_in(place) for place in range(-1, len(rounds) + 1)]
            if sides == sorted(sides):
                return pad if "unfinished" in kept else _with_offered_starts(pad)
    raise damaged()


def _with_offered_starts(pad: ScorePad) -> ScorePad:
    """Version 2 kept only the number. One that is just what the game offers was taken from it."""
    offered, starts = tally(pad).offered, enumerate(pad.late, pad.first_late)
    return replace(pad, late=tuple(None if n == offered.get(seat) else n for seat, n in starts))


def _is_count(entry: object) -> bool:
    return type(entry) is int and 0 <= entry <= LARGEST_COUNT


def _read_round(fields: object, pad: ScorePad) -> PadRound:
    marks = (None, AWAY, *pad.scorer.marks(pad.house.rules))
    match fields:
        case {"entries": list(entries), "choices": list(choices)} if (
            len(entries) == len(choices)
            and all(_is_count(entry) or entry in marks for entry in entries)
            and all(choice in (None, *pad.scorer.choices) for choice in choices)
        ):
            return PadRound(tuple(entries), tuple(choices))
    raise damaged()
