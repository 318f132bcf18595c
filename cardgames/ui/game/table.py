"""What every game's table does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cardgames.core.cards import Card, Cards
from cardgames.core.game import Position
from cardgames.core.rulings import Event, Ruling
from cardgames.core.seats import from_seat
from cardgames.core.speech import Message, sentences
from cardgames.core.tasks import Question
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.scene import Cheer, Control, Scene, SeatView
from cardgames.ui.speech import words

View = TypeVar("View")


@dataclass(frozen=True)
class TableActions:
    """What the learner may do at the table."""

    attempt: Callable[[Any], None]
    """Try a move. The engine rules on it."""
    remind: Callable[[Message], None]
    """Say how the table works, when taps do not yet add up to a move."""
    at_once: bool = False
    """Taps that can mean only one move make it. In a lesson the learner spells it out."""
    allows: Callable[[Any], object] = lambda move: True
    """Whether the engine would allow a move, so that no impossible one is offered."""
    lit: Any = None
    """An advised move, to be shown on the cards."""


@dataclass(frozen=True)
class ScoreLine:
    """One part of a round's score, with the cards that decided it."""

    title: Message
    ruling: Ruling
    cards: Cards


class Table(ABC, Generic[View]):
    """A game's cloth: lays out one seat's view, and turns taps into moves. It judges nothing."""

    in_play = False
    """A whole round is being played, and not one task set. The hand can then be arranged between
    turns too, and the table offers to group it."""

    @abstractmethod
    def scene(
        self, ui: ScreenBuilder, view: View, events: Sequence[Event], actions: TableActions | None
    ) -> Scene:
        """The cloth. With no `actions` it is only to be looked at."""

    @abstractmethod
    def advise(self, view: View, move: Any, brief: bool) -> tuple[Message, Cards]:
        """The move as an instruction, and the cards to point at. A `brief` one names no taps."""

    @abstractmethod
    def next_tap(self, view: View, move: Any) -> str:
        """The next thing to tap on the way to making this move."""

    def buttons(self, ui: ScreenBuilder, view: View, actions: TableActions | None) -> list[Control]:
        return []

    def follow(self, view: View) -> None:
        """Told of the view before each screen, by a table that keeps its hand in an order."""

    @property
    def arrangement(self) -> str:
        """How the player has ordered their hand, as text to store."""
        return ""

    def arrange(self, arrangement: str) -> None:
        """Go back to a stored `arrangement`."""

    def gather(self, moves: Sequence[Any]) -> None:
        """Group the hand as these advised moves will use it."""

    def clear(self) -> None:
        """Let go of whatever is selected."""

    def is_obvious(self, event: Event, mine: bool) -> bool:
        """Whether the cloth shows all there is to know of it, so that a match need not say it."""
        return False

    def notable(self, events: Sequence[Event]) -> list[Event]:
        """Those of another player's events that are worth a word or a banner."""
        return [event for event in events if not self.is_obvious(event, mine=False)]

    def can_take_back(self, move: Any) -> bool:
        return False

    def reveals(self, move: Any) -> bool:
        """Whether the move turns up a hidden card, beyond which no hint may see."""
        return False

    def look(self, view: View, plan: Sequence[Any]) -> tuple[Message, Cards]:
        """The first hint toward these moves, and the cards to point at."""
        return words("look-at-everything"), ()

    def name(self, view: View, move: Any) -> Message:
        """The move in few words, whether or not the rules allow it."""
        return self.advise(view, move, brief=True)[0]

    def outline(self, view: View, move: Any) -> Message:
        """The move in the fewest words, for a checklist."""
        return self.name(view, move)

    def score_lines(self, finished: Any) -> list[ScoreLine]:
        return []

    def count_it(self, finished: Any, seat: int) -> Question | None:
        """The seat's own score for a round, to be worked out before it is shown."""
        return None


def seated(seats: Sequence[SeatView], you: int, clockwise: bool) -> Scene:
    """Your own seat, and the others from left to right as you see them."""
    others = [seats[seat] for seat in from_seat(you, len(seats))[1:]]
    return {"you": seats[you], "seats": others if clockwise else others[::-1]}


def cheer(
    ui: ScreenBuilder, events: Sequence[Event], you: int, cheers: Mapping[str, Message]
) -> Cheer | None:
    """The moment for the last of these events that has one. `cheers` are by kind of event."""
    for event in reversed(events):
        if event.kind in cheers:
            who = None if event.seat == you else ui.voice.names[event.seat]
            return {"kind": event.kind, "text": ui.say(cheers[event.kind]), "who": who}
    return None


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
