"""Good play: what a game's opponents and coach give the tutor. They see only a seat's view."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardgames.core.cards import Cards
from cardgames.core.speech import Message

LEVELS = ("easy", "medium", "hard")
MOST_OTHERS = 2


@dataclass(frozen=True)
class Reason:
    """Something true of this position that a person could think at a table."""

    kind: str
    message: Message
    cards: Cards = ()
    facts: Mapping[str, object] = field(default_factory=dict, hash=False)
    """What it claims, as data, so that a test can check it against the position."""


@dataclass(frozen=True)
class Option:
    """A play that the coach weighed and did not advise."""

    moves: tuple[Any, ...]
    cost: float
    """The points that it is thought to lose beside the advised play."""
    about_equal: bool
    """The gap is too small to trust."""
    drawback: Reason | None = None
    """What is worse about it, if a person could see that."""


@dataclass(frozen=True)
class Advice:
    """The three rungs of the coach's ladder."""

    notice: Reason
    """What to look at, without the move."""
    principle: Message
    moves: tuple[Any, ...]
    """The best play, up to the first move that cannot be taken back."""
    reasons: tuple[Reason, ...]
    """The first is about the most surprising part of the play, and can stand alone."""
    others: tuple[Option, ...] = ()
    """The next best plays, `MOST_OTHERS` at most."""
    for_the_match: bool = False
    """The match may end with this round, so the points that decide it count for more."""
    forced: bool = False
    """The rules leave no choice, so there is nothing to notice or to think about first."""

    @property
    def about_equal(self) -> bool:
        """Whether another play is about as good."""
        return any(other.about_equal for other in self.others)


@dataclass(frozen=True)
class Judgement:
    """A play, judged on what the player could know."""

    cost: float
    """Points thrown away beside the best play. 0 for any play that is about as good."""
    drawbacks: tuple[Reason, ...]
    best: Advice


@dataclass(frozen=True)
class Coach:
    choose: Callable[[Any, str, int], Any]
    """An opponent's next move, from its view, one of `LEVELS` and a seed."""
    advise: Callable[[Any], Advice]
    judge: Callable[[Any, Sequence[Any]], Judgement]
    """Given a view and the moves made from it, up to one that cannot be taken back."""
    lead: Callable[[Any], float]
    """A quick guess at how far ahead the seat is in this round, in points."""
    seen: Callable[[Any], Cards]
    """Every card that the seat has seen in this round and still knows the place of."""
    warn: Callable[[Any, Any], Reason | None] = lambda view, move: None
    """Given a view and a legal move: why it clearly throws away a point, if it does."""
