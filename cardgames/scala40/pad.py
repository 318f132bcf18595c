"""A hand of Scala Quaranta played with real cards, as it is written on a score pad."""

from collections.abc import Sequence

from cardgames.core.errors import ImpossibleError
from cardgames.core.speech import Message, Who, listed
from cardgames.scala40.deck import DECK, HAND_SIZE, words
from cardgames.scala40.rules import PLAYERS, Rules
from cardgames.scala40.scoring import UNOPENED_COST, cost
from cardgames.scala40.sheet import BUY_BACK, LEAVE, Sheet

CLOSED, CLOSED_IN_ONE, UNOPENED = "closed", "closed-in-one", "unopened"
QUICK: tuple[int, ...] = ()
CHOICES: tuple[str, ...] = (BUY_BACK, LEAVE)

_COSTS = sorted(map(cost, DECK.cards))
CHEAPEST_HAND, DEAREST_HAND = _COSTS[0], sum(_COSTS[-HAND_SIZE:])
_CLOSINGS = (CLOSED, CLOSED_IN_ONE)


def columns(rules: Rules) -> list[int]:
    return list(PLAYERS)


def blank(rules: Rules, sides: int) -> Sheet:
    return Sheet(rules, (0,) * sides)


def marks(rules: Rules) -> tuple[str, ...]:
    return (CLOSED, CLOSED_IN_ONE, UNOPENED) if rules.one_turn_doubles else (CLOSED, UNOPENED)


def playing(sheet: Sheet) -> list[int]:
    return sheet.still_in


def rivals(mark: str) -> tuple[str, ...]:
    return _CLOSINGS if mark in _CLOSINGS else ()


def goal(rules: Rules) -> Message:
    return words("pad-goal", limit=rules.limit)


def advice(rules: Rules) -> Message:
    return words("pad-advice", doubles=rules.one_turn_doubles)


def scored(sheet: Sheet, entries: Sequence[int | str | None]) -> Sheet:
    """The sheet after a hand. Each entry is a mark, or what the cards left in a hand add up to."""
    seats = sheet.still_in
    if absent := [seat for seat in seats if entries[seat] is None]:
        raise ImpossibleError(words("pad-missing", who=Who(absent[0])))
    closers = [seat for seat in seats if entries[seat] in (0, *_CLOSINGS)]
    if len(closers) > 1:
        raise ImpossibleError(words("pad-closers", who=listed([Who(seat) for seat in closers])))
    if not closers:
        raise ImpossibleError(words("pad-no-closer"))
    doubled = sheet.rules.one_turn_doubles and entries[closers[0]] == CLOSED_IN_ONE
    return sheet.add(
        [_cost(seat, entry, doubled) if seat in seats else 0 for seat, entry in enumerate(entries)]
    )


def _cost(seat: int, entry: int | str | None, doubled: bool) -> int:
    if not isinstance(entry, int):
        return UNOPENED_COST if entry == UNOPENED else 0
    if 0 < entry < CHEAPEST_HAND:
        raise ImpossibleError(words("pad-too-cheap", who=Who(seat), count=entry))
    if entry > DEAREST_HAND:
        raise ImpossibleError(words("pad-too-dear", who=Who(seat), count=entry, most=DEAREST_HAND))
    return entry * 2 if doubled else entry
