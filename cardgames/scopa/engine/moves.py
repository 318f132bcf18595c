"""A Scopa move: one card, and what it takes."""

import re
from dataclasses import dataclass
from functools import lru_cache

from cardgames.core.cards import Card, Cards, codes
from cardgames.core.errors import unknown
from cardgames.core.notation import checked_length
from cardgames.scopa.engine.deck import DECK

_IN_DECK = frozenset(DECK.cards)


@dataclass(frozen=True)
class Move:
    """Play `card` from the hand, and capture the cards in `take`, which is empty for a lay.

    It is written `7c takes 4s 3b`, or just `7c` for a card that is laid down.
    """

    card: Card
    take: Cards = ()

    def __post_init__(self) -> None:
        if not isinstance(self.card, Card):
            object.__setattr__(self, "card", DECK.read_one(self.card))
        take = self.take if _is_read(self.take) else DECK.read(self.take)
        # The order in which cards are picked up makes no different move.
        object.__setattr__(self, "take", tuple(sorted(take, reverse=True)))

    def __repr__(self) -> str:
        return f"{self.card} takes {codes(self.take)}" if self.take else self.card.code


@lru_cache(maxsize=4096)
def known_move(card: Card, take: Cards) -> Move:
    """The same few moves are listed again and again, so each is made once."""
    return Move(card, take)


def _is_read(take: object) -> bool:
    """Whether these are different cards of the deck already. A crowded table has many moves."""
    return (
        isinstance(take, tuple)
        and all(isinstance(card, Card) for card in take)
        and len(_IN_DECK.intersection(take)) == len(take)
    )


def read_move(move: Move | str) -> Move:
    """The move that this text names."""
    if isinstance(move, Move):
        return move
    card, *take = re.split(r"(?i)\btakes?\b", checked_length(str(move)), maxsplit=1)
    taken = DECK.read("".join(take))
    if take and not taken:
        # "7c takes" is unfinished, and must not pass for laying the 7 down.
        raise unknown("unknown-move", move, [f"{card.strip()} takes CARDS"])
    return Move(DECK.read_one(card), taken)
