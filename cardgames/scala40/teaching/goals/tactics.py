"""Goals about playing well. Every way to end the turn is tried, and any of the best passes."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import combinations

from cardgames.core.cards import Cards
from cardgames.core.rulings import Rule
from cardgames.core.speech import Message
from cardgames.core.tasks import Goal
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import words
from cardgames.scala40.engine.round import Position
from cardgames.scala40.engine.rules import Rules
from cardgames.scala40.engine.search import left_over, most_cards
from cardgames.scala40.engine.trying import completing
from cardgames.scala40.teaching.goals.planning import plan, turn_ended, turn_paths
from cardgames.scala40.teaching.mistakes.turns import move_slips

_YOU = 0
_every_ending = partial(turn_paths, every_discard=True)

Measure = Callable[[Position], tuple[int, ...]]


def keeps_chances() -> Goal:
    """Discard so as to keep every meld, and wait for as many different cards as possible."""

    def explain(now: Position, best: Position) -> Message:
        (loose, _), (least, most) = _chances(now), _chances(best)
        if loose < least:
            return words("chances-broken", card=now.discards[-1:])
        wanted = awaited(_loose(now))
        return words("chances-kept", cards=wanted, most=most, best=len(wanted) == most)

    return _best_goal("goal-keeps-chances", "look-keeps-chances", _chances, rulebook.MELD, explain)


def sheds_points() -> Goal:
    """End the turn with the hand that would cost least if someone closed next."""

    def explain(now: Position, best: Position) -> Message:
        points, least = now.score().points[_YOU], best.score().points[_YOU]
        return words("points-left", points=points, least=least, best=points == least)

    return _best_goal(
        "goal-sheds-points", "look-sheds-points", _cheapness, rulebook.PENALTY, explain
    )


def discards_safely() -> Goal:
    """Discard a card that no meld on the table would take."""

    def explain(now: Position, best: Position) -> Message:
        top = now.discards[-1]
        fitted = [meld.cards for meld in now.melds if meld.takes(top)]
        return words("discard-feeds", card=top, meld=fitted[0] if fitted else ())

    return _best_goal(
        "goal-discards-safely", "look-discards-safely", _safety, rulebook.TAKE_DISCARD, explain
    )


def _best_goal(
    ask: str,
    look: str,
    measure: Measure,
    rule: Rule,
    explain: Callable[[Position, Position], Message],
) -> Goal:
    def met(start: Position, now: Position) -> bool:
        return turn_ended(start, now) and measure(now) >= measure(_best_ending(start, measure))

    return Goal(
        words(ask),
        met,
        rule=rule,
        look=words(look),
        plan=partial(plan, met=met, paths=_every_ending),
        explain=lambda start, now: explain(now, _best_ending(start, measure)),
        slips=move_slips,
    )


@lru_cache(maxsize=16)
def _best_ending(start: Position, measure: Measure) -> Position:
    return max((end for _, end in _every_ending(start) if turn_ended(start, end)), key=measure)


def _cheapness(end: Position) -> tuple[int]:
    return (-end.score().points[_YOU],)


def _safety(end: Position) -> tuple[int]:
    return (end.over or not any(meld.takes(end.discards[-1]) for meld in end.melds),)


def _chances(end: Position) -> tuple[int, int]:
    loose = _loose(end)
    return -len(loose), len(awaited(loose))


def _loose(end: Position) -> Cards:
    return _unmelded(end.hands[_YOU], end.rules)


@lru_cache(maxsize=64)
def _unmelded(hand: Cards, rules: Rules) -> Cards:
    return left_over(hand, most_cards(hand, rules))


def awaited(hand: Cards) -> Cards:
    """The cards, jokers apart, that make a meld with two of these."""
    return tuple(sorted({card for pair in combinations(hand, 2) for card in completing(*pair)}))
