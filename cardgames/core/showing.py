"""What a question lays out on the cloth. A position may be shown too, as its game's table."""

from dataclasses import dataclass

from cardgames.core.cards import Cards
from cardgames.core.game import Position
from cardgames.core.speech import Message


@dataclass(frozen=True)
class Row:
    """Some cards under a label."""

    label: Message
    cards: Cards
    face_down: bool = False
    pickable: bool = False
    numbers: tuple[int, ...] = ()
    """A number to show on each card, in place of its usual one."""


@dataclass(frozen=True)
class Ring:
    """The players round the table, with the learner in seat 0 and the deck in the middle."""

    dealer: int
    held: tuple[int, ...]
    """How many cards each seat has been given."""
    stock: int
    face_up: Cards = ()


@dataclass(frozen=True)
class Totals:
    """A score sheet, with one column for each seat and one labelled line for each entry."""

    lines: tuple[tuple[Message, tuple[int, ...]], ...]


Shown = Row | Ring | Totals | Position
