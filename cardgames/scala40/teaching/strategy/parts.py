"""What the problems of good play have in common."""

from collections import Counter
from collections.abc import Callable, Mapping

from cardgames.core.cards import Card, Cards
from cardgames.core.rulings import Ruling
from cardgames.core.showing import Row
from cardgames.core.speech import Message, listed, sentences
from cardgames.core.tasks import Question
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import words
from cardgames.scala40.teaching.drills.pack import COPIES


def unseen(*shown: Cards) -> Counter[Card]:
    return COPIES - Counter(sum(shown, ()))


def by_suit(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=lambda card: (card.suit, card.rank)))


def best_of(worth: Mapping[Card, float]) -> tuple[list[Card], float, float]:
    """Those that are worth most, their worth, and the worth of the next best."""
    top = max(worth.values())
    second = max((each for each in worth.values() if each < top), default=top)
    return [key for key, each in worth.items() if each == top], top, second


def which_discard(
    ask: Message,
    show: tuple[Row, ...],
    best: list[Card],
    told: Callable[[Card], Message],
    margin: Message,
    hints: tuple[Message, Message],
) -> Question:
    """Any of the `best` is right. `told` gives one discard's figures, and `margin` the others'."""

    def explain(answer: Cards) -> Ruling:
        right = answer[0] in best
        equal = [card for card in best if card != answer[0]]
        tie = [words("just-as-good", cards=listed(equal, "or"))] if equal else []
        verdict = sentences(*tie, margin) if right else words("another-does-better")
        # A mark would land on a twin in an earlier row.
        marks = () if any(answer[0] in row.cards for row in show[:-1]) else answer
        return Ruling(right, rulebook.TURN, sentences(told(answer[0]), verdict), marks)

    return Question(
        ask=ask,
        show=show,
        accepted=tuple((card,) for card in best),
        ruling=explain((best[0],)),
        look=hints[0],
        one_tap=True,
        explain=explain,
        maxim=hints[1],
    )
