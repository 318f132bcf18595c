"""Where every card is during a hand, and what the turn so far still owes."""

from dataclasses import dataclass, field

from cardgames.art.notebook import DrawnCards
from cardgames.core.cards import Card, Cards
from cardgames.core.rulings import Event
from cardgames.scala40.engine.melds import Meld
from cardgames.scala40.engine.rules import OPENING_POINTS, Rules

Pickups = tuple[tuple[int, Card], ...]
"""Each discard that was taken in this hand, after the seat that took it."""


@dataclass(frozen=True)
class SoFar:
    """The turn in progress. Nothing in it is final until the turn ends."""

    drawn: bool = False
    owed: Card | None = None
    """The discard that was taken and has yet to reach the table."""
    jokers_owed: int = 0
    laid: int = 0
    """The points of this turn's new melds."""
    new_melds: int = 0
    reached_table: bool = False


@dataclass(frozen=True, repr=False)
class State:
    """Where every card is. `Position` adds the moves."""

    rules: Rules
    hands: tuple[Cards, ...]
    stock: Cards
    """The top card first."""
    discards: Cards
    """The top card last."""
    turn: int
    dealer: int
    seed: int
    """Decides the shuffle when the stock is rebuilt."""
    melds: tuple[Meld, ...] = ()
    opened: frozenset[int] = frozenset()
    """The seats that opened in an earlier turn."""
    out: frozenset[int] = frozenset()
    """The seats that have left the match."""
    turns: int = 0
    idle_stocks: int = 0
    """How many stocks have been started since a card last reached the table."""
    fresh_stock: bool = True
    so_far: SoFar = field(default_factory=SoFar)
    ending: str | None = None
    """`closed`, `closed-in-one` or `void`. The closer keeps the turn."""
    events: tuple[Event, ...] = field(default=(), compare=False)
    shown: int = field(default=1, compare=False)
    """How many discards, from the top, everyone has seen."""
    burnt: int = field(default=0, compare=False)
    """How many discards, from the bottom, lie face down."""
    pickups: Pickups = field(default=(), compare=False)
    totals: tuple[int, ...] = field(default=(), compare=False)
    """The match's score at the deal. A first round, or one outside a match, has none."""

    @property
    def hand(self) -> Cards:
        """The hand of the player whose turn it is."""
        return DrawnCards(self.hands[self.turn])

    @property
    def over(self) -> bool:
        """Whether someone has closed, or the hand is void."""
        return self.ending is not None

    @property
    def closer(self) -> int | None:
        """The seat that closed, or None."""
        return self.turn if self.over and self.ending != "void" else None

    @property
    def is_open(self) -> bool:
        """Whether the player whose turn it is has opened, this turn included."""
        return self.turn in self.opened or self.so_far.laid >= OPENING_POINTS

    @property
    def own_melds(self) -> range:
        """The places of the melds laid in this turn. Adding to one is part of laying it."""
        return range(len(self.melds) - self.so_far.new_melds, len(self.melds))

    def all_cards(self) -> Cards:
        """Every card of the deck, wherever it lies."""
        return sum((*self.hands, *(meld.cards for meld in self.melds)), self.stock + self.discards)
