"""What every game's table does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from cardgames.core.cards import Card, Cards
from cardgames.core.game import Position
from cardgames.core.rulings import Event, Ruling
from cardgames.core.seats import from_seat
from cardgames.core.speech import Message, sentences
from cardgames.core.tasks import Question
from cardgames.tutor.pen import Json, Pen

View_contra = TypeVar("View_contra", contravariant=True)


@dataclass(frozen=True)
class Hands:
    """What the learner may do at the table."""

    attempt: Callable[[Any], None]
    """Try a move. The engine rules on it."""
    remind: Callable[[Message], None]
    """Say how the table works, when taps do not yet add up to a move."""


@dataclass(frozen=True)
class ScoreLine:
    """One part of a round's score, with the cards that decided it."""

    title: Message
    ruling: Ruling
    cards: Cards


class Table(Protocol[View_contra]):
    """Holds what is selected. It sees only the learner's view, and judges nothing."""

    def scene(
        self, pen: Pen, view: View_contra, events: Sequence[Event], hands: Hands | None
    ) -> Json:
        """The cloth. With no `hands` it is only to be looked at."""

    def buttons(self, pen: Pen, view: View_contra, hands: Hands | None) -> list[Json]: ...

    def clear(self) -> None:
        """Let go of whatever is selected."""

    def can_take_back(self, move: Any) -> bool: ...

    def reveals(self, move: Any) -> bool:
        """Whether the move turns up a hidden card, beyond which no hint may see."""

    def look(self, view: View_contra, plan: Sequence[Any]) -> tuple[Message, Cards]:
        """The first hint toward these moves, and the cards to point at."""

    def advise(self, view: View_contra, move: Any, brief: bool) -> tuple[Message, Cards]:
        """The move as an instruction, and the cards to point at. A `brief` one names no taps."""

    def name(self, view: View_contra, move: Any) -> Message:
        """The move in few words, whether or not the rules allow it."""

    def score_lines(self, finished: Any) -> list[ScoreLine]: ...

    def count_it(self, finished: Any, seat: int) -> Question:
        """The seat's own score for a round, to be worked out before it is shown."""

    def next_tap(self, view: View_contra, move: Any) -> str:
        """The next thing to tap on the way to making this move."""


def seated(seats: Sequence[Json], you: int, clockwise: bool) -> Json:
    """Your own seat, and the others from left to right as you see them."""
    others = [seats[seat] for seat in from_seat(you, len(seats))[1:]]
    return {"you": seats[you], "seats": others if clockwise else others[::-1]}


def worked(
    table: Table[Any], position: Position, moves: Sequence[Any], brief: bool = False
) -> tuple[Message, Cards]:
    """Some moves as instructions, and all the cards to point at."""
    said, marks, held = list[Message](), list[Card](), position.hands[position.turn]
    for move in moves:
        message, cards = table.advise(
            position.view(position.turn), move, brief or len(moves) > 2 or bool(said)
        )
        said.append(message)
        # A joker that will only be freed later is not there to point at yet.
        marks += [card for card in cards if not said[1:] or card in held]
        position = position.play(move)
    return sentences(*said), tuple(marks)
