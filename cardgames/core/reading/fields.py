"""What the reader gives back: the cards of each field, or the readings to choose from."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgames.core.cards import Card, Cards
from cardgames.core.errors import InputError
from cardgames.core.speech import Message


class Group(NamedTuple):
    """Cards typed together, such as one meld or one pile."""

    cards: Cards
    stand_ins: Cards = ()
    """The cards that jokers were said to be, as in `jolly=6h`."""


class RanksAlone(NamedTuple):
    """When a question does without suits."""

    enough: Callable[[Cards, Collection[int]], bool] = lambda cards, ranks: True
    """Whether no suit could matter, given a group's other cards and its ranks that have none."""
    assumed: Message | None = None
    any_court: bool = False
    """Whether the picture cards are all alike here, so that "figura" is enough."""
    one_of_each_suit: bool = False
    """Whether ranks alone are taken only as a whole group, with one rank for each suit."""


@dataclass(frozen=True)
class Field:
    """The cards typed in one box. It can be given to any function that takes cards."""

    groups: tuple[Group, ...]
    """At least one, though it may be empty."""

    @property
    def cards(self) -> Cards:
        return tuple(card for group in self.groups for card in group.cards)

    @property
    def whole(self) -> Group:
        """All the groups as one."""
        return Group(self.cards, tuple(card for group in self.groups for card in group.stand_ins))

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)


@dataclass(frozen=True)
class TypedQuestion:
    """Every field of one question, read. `question["table"]` is a `Field`."""

    fields: Mapping[str, Field]
    as_read: Message | None = None
    """The cards said back to the person. None if they typed just those cards' codes."""
    lent: Cards = ()
    """The cards typed as ranks alone. Their suits are only lent, and must not be shown."""

    def __getitem__(self, name: str) -> Field:
        return self.fields[name]


@dataclass(frozen=True)
class Reading:
    """One thing that the person may have meant, fit to be a button."""

    label: Message
    text: str
    """What to put in the field at fault, in place of all its text."""
    also: Mapping[str, str] = field(default_factory=dict)
    """The same for any other field that holds the same doubt."""


class AmbiguousError(InputError):
    """The text can be read in more than one way, and the way matters."""

    def __init__(self, message: Message, readings: Sequence[Reading] = ()) -> None:
        super().__init__(message)
        self.readings = tuple(readings)


class FieldError(InputError):
    """One field of a question is at fault. `cause` is unreadable, ambiguous or impossible."""

    def __init__(self, name: str, cause: InputError) -> None:
        super().__init__(cause.message)
        self.field = name
        self.cause = cause
        self.readings = cause.readings if isinstance(cause, AmbiguousError) else ()

    def __reduce__(self) -> tuple[type["FieldError"], tuple[str, InputError]]:
        return type(self), (self.field, self.cause)
