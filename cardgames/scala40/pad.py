"""A hand of Scala Quaranta played with real cards, as it is written on a score pad."""

from collections.abc import Callable, Sequence

from cardgames.core.disputes import Case, RefereeAnswer
from cardgames.core.errors import ImpossibleError
from cardgames.core.speech import Message, Who, listed
from cardgames.scala40.engine.cards import HAND_SIZE, words
from cardgames.scala40.engine.deck import DECK
from cardgames.scala40.engine.rules import Rules
from cardgames.scala40.engine.scoring import cost, unopened_cost
from cardgames.scala40.engine.sheet import BUY_BACK, LEAVE, Sheet
from cardgames.ui.game.scorer import PadCount, PadCounting, PadEntry, PadScorer

CLOSED, CLOSED_IN_ONE, UNOPENED = "closed", "closed-in-one", "unopened"

_COSTS = sorted(map(cost, DECK.cards))
DEAREST_HAND = sum(_COSTS[-HAND_SIZE:])
_CLOSINGS = (CLOSED, CLOSED_IN_ONE)


def marks(rules: Rules) -> tuple[str, ...]:
    return (CLOSED, CLOSED_IN_ONE, UNOPENED) if rules.one_turn_doubles else (CLOSED, UNOPENED)


def rivals(mark: str) -> tuple[str, ...]:
    return _CLOSINGS if mark in _CLOSINGS else ()


def goal(rules: Rules) -> Message:
    return words("pad-goal", limit=rules.limit)


def advice(rules: Rules) -> Message:
    return words("pad-advice", doubles=rules.one_turn_doubles)


def scored(sheet: Sheet, entries: Sequence[PadEntry]) -> Sheet:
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
        [
            _cost(seat, entry, doubled, sheet.rules) if seat in seats else 0
            for seat, entry in enumerate(entries)
        ]
    )


def _cost(seat: int, entry: PadEntry, doubled: bool, rules: Rules) -> int:
    if not isinstance(entry, int):
        return unopened_cost(doubled, rules) if entry == UNOPENED else 0
    if 0 < entry < min(_COSTS[0], rules.lone_ace):
        raise ImpossibleError(words("pad-too-cheap", who=Who(seat), count=entry))
    if entry > DEAREST_HAND:
        raise ImpossibleError(words("pad-too-dear", who=Who(seat), count=entry, most=DEAREST_HAND))
    return entry * 2 if doubled else entry


def counted(case: Case, rules: Rules, judge: Callable[[Case], RefereeAnswer]) -> PadCount:
    """The entry is the count before any doubling, which follows from the closer's mark."""
    plain, points = (judge(c).counted.points for c in (case.with_fact("sudden", "no"), case))
    closings = {"yes": CLOSED_IN_ONE, "no": CLOSED} if rules.one_turn_doubles else {}
    return PadCount(
        [plain if case.yes("opened") else UNOPENED],
        closing=closings.get(case.facts.get("sudden", "")),
        label=words("pad-doubled", plain=plain, points=points) if points != plain else None,
    )


SCORER = PadScorer(
    Sheet,
    scored,
    goal,
    advice,
    choices=(BUY_BACK, LEAVE),
    marks=marks,
    rivals=rivals,
    late_start=lambda sheet: sheet.return_score,
    ended=Sheet.ended,
    counting=PadCounting("cost", counted),
)
