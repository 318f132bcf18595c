"""Scala Quaranta's part in the review of a round."""

from cardgames.core.reviewing import Habit, ReviewGuide
from cardgames.core.speech import Message, Who
from cardgames.scala40.engine.cards import words
from cardgames.scala40.engine.moves import Attach, Discard, Draw, Lay, Move, Swap, Take
from cardgames.scala40.engine.view import View

_HABITS = [
    (Habit(words("habit-add-up"), "opening", lasting=True), "missed-opening"),
    (Habit(words("habit-close"), "attaching", lasting=True), "missed-close"),
    (Habit(words("habit-attach"), "attaching", lasting=True), "left-in-hand left-with-two"),
    (Habit(words("habit-jokers"), "jokers", lasting=True), "threw-joker missed-swap spent-joker"),
    (Habit(words("habit-shed"), "shedding", lasting=True), "risked-match kept-dear kept-dear-late"),
    (Habit(words("habit-keep-pairs"), "best-discard", lasting=True), "broke-meld broke-pair"),
    (Habit(words("habit-next-player"), "reading"), "gave"),
    (
        Habit(words("habit-discard-pile"), "discards", lasting=True),
        "missed-take take-stays take-spends-joker take-leaves-two",
    ),
]
_VERBS = {
    Draw: "verb-draw",
    Take: "verb-take",
    Lay: "verb-lay",
    Attach: "verb-attach",
    Swap: "verb-swap",
    Discard: "verb-discard",
}


def _swing(before: View, after: View, gained: bool) -> Message | None:
    """What the player whose turn it was has got rid of."""
    mover, left = before.turn, after.hand_sizes[before.turn]
    facts = {"who": Who(mover), "left": left, "shut": after.seat not in after.opened}
    if not left:
        caught = mover != after.seat
        return (
            words("swing-caught", **facts, held=len(after.hand))
            if caught
            else words("swing-closed")
        )
    if mover in after.opened - before.opened:
        return words("swing-opened", **facts)
    return words("swing-shed", **facts) if left < before.hand_sizes[mover] else None


def _verb(move: Move) -> Message:
    return words(_VERBS[type(move)])


GUIDE = ReviewGuide(
    big_swing=12,
    habits={kind: habit for habit, kinds in _HABITS for kind in kinds.split()},
    usual_habit=Habit(words("habit-watch"), "reading"),
    swing=_swing,
    verb=_verb,
)
