"""A card is a rank and a suit. What it is worth belongs to each game."""

from collections.abc import Iterable
from typing import NamedTuple

ITALIAN_SUITS = ("coins", "cups", "swords", "batons")
FRENCH_SUITS = ("hearts", "diamonds", "clubs", "spades")

_SUIT_LETTERS = dict(zip(ITALIAN_SUITS + FRENCH_SUITS, "dcsbhdcs", strict=True))
_FRENCH_RANKS = {1: "A", 11: "J", 12: "Q", 13: "K"}


class Card(NamedTuple):
    """Italian ranks run 1-10 and French ones 1-13. A joker is rank 0 of the suit "joker"."""

    rank: int
    suit: str

    @property
    def is_joker(self) -> bool:
        return self.suit == "joker"

    @property
    def code(self) -> str:
        if self.is_joker:
            return "JK"
        rank = _FRENCH_RANKS.get(self.rank, self.rank) if self.suit in FRENCH_SUITS else self.rank
        return f"{rank}{_SUIT_LETTERS[self.suit]}"

    def __repr__(self) -> str:
        return self.code


Cards = tuple[Card, ...]


def codes(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """Remove one card for each card in `gone`, so that a twin stays."""
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def missing(wanted: Iterable[Card], held: Iterable[Card]) -> Cards:
    """The wanted cards that are not held, counting twins."""
    left = list(held)
    absent = []
    for card in wanted:
        if card in left:
            left.remove(card)
        else:
            absent.append(card)
    return tuple(absent)
