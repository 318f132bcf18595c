"""Scopa's part in the review of a round."""

from cardgames.core.cards import missing
from cardgames.core.reviewing import Habit, ReviewGuide
from cardgames.core.speech import Message, Who, listed
from cardgames.scopa.engine.deck import SETTEBELLO, words
from cardgames.scopa.engine.moves import Move
from cardgames.scopa.engine.round import View

_HABITS = [
    (Habit(words("habit-find-sweep"), "sweeps"), "misses-sweep"),
    (Habit(words("habit-leave-safe"), "tactics"), "leaves-sweep offers-sums offers-more"),
    (Habit(words("habit-guard"), "tactics"), "gives-away exposes spends-ace"),
    (Habit(words("habit-primiera"), "primiera"), "misses-seven misses-six misses-best-of-suit"),
    (
        Habit(words("habit-look-around"), "choices"),
        "misses-prize wins-fewer misses-napola misses-plan hurries",
    ),
    (
        Habit(words("habit-last-hand"), "last-hand", lasting=True),
        "answered ends-worse against-match takes-early",
    ),
    (Habit(words("habit-pairs"), "scopone"), "unpairs misses-spariglio misses-doppia"),
    (Habit(words("habit-partner"), "partners"), "misses-compagno"),
]


def _swing(before: View, after: View, gained: bool) -> Message | None:
    """What went into the pile of the side that the turn was good for."""
    sides = range(len(after.piles))
    ours = after.seat % len(sides)
    won = {s: missing(after.piles[s], before.piles[s]) for s in sides if (s == ours) == gained}
    side = max(won, key=lambda each: len(won[each]))
    if not (cards := won[side]):
        return None
    counts = {
        "swing-settebello": cards.count(SETTEBELLO),
        "swing-sevens": sum(c.rank == SETTEBELLO.rank and c != SETTEBELLO for c in cards),
        "swing-coins": sum(c.suit == SETTEBELLO.suit and c != SETTEBELLO for c in cards),
    }
    prizes = [words(key, count=count) for key, count in counts.items() if count]
    return words(
        "swing-won",
        who=Who(side, len(sides) < len(after.hand_sizes)),
        count=len(cards),
        swept=after.sweeps[side] != before.sweeps[side],
        among=words("swing-among", prizes=listed(prizes)) if prizes else "",
    )


def _verb(move: Move) -> Message:
    return words("verb-takes" if move.take else "verb-lays")


GUIDE = ReviewGuide(
    big_swing=1,
    habits={kind: habit for habit, kinds in _HABITS for kind in kinds.split()},
    usual_habit=Habit(words("habit-count-sevens"), "sevens-out"),
    swing=_swing,
    verb=_verb,
)
