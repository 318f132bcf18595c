"""What every game's table does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from cardgames.core.cards import Cards
from cardgames.core.rulings import Event
from cardgames.core.seats import from_seat
from cardgames.core.speech import Message
from cardgames.tutor.pen import Json, Pen

View_contra = TypeVar("View_contra", contravariant=True)


@dataclass(frozen=True)
class Hands:
    """What the learner may do at the table."""

    attempt: Callable[[Any], None]
    """Try a move. The engine rules on it."""
    remind: Callable[[Message], None]
    """Say how the table works, when taps do not yet add up to a move."""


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

    def advise(self, view: View_contra, move: Any) -> tuple[Message, Cards]:
        """The move as an instruction, and the cards to point at."""

    def next_tap(self, view: View_contra, move: Any) -> str:
        """The next thing to tap on the way to making this move."""


def seated(seats: Sequence[Json], you: int, clockwise: bool) -> Json:
    """Your own seat, and the others from left to right as you see them."""
    others = [seats[seat] for seat in from_seat(you, len(seats))[1:]]
    return {"you": seats[you], "seats": others if clockwise else others[::-1]}
