"""A card is a rank and a suit. What it is worth belongs to each game."""

from collections.abc import Iterable
from typing import NamedTuple

ITALIAN_SUITS = ("coins", "cups", "swords", "batons")
FRENCH_SUITS = ("hearts", "diamonds", "clubs", "spades")

_SUIT_LETTERS = dict(zip(ITALIAN_SUITS + FRENCH_SUITS, "dcsbhdcs", strict=True))
# A card whose suit was not given shows only which deck it is from.
ANY_ITALIAN, ANY_FRENCH = "any-italian", "any-french"
_SUIT_LETTERS |= {ANY_ITALIAN: "", ANY_FRENCH: ""}
_FRENCH_RANKS = {1: "A", 11: "J", 12: "Q", 13: "K"}


class Card(NamedTuple):
    """A `rank` and a `suit`. Italian ranks run from 1 to 10, and French ones from 1 to 13.

    A joker is rank 0 of the suit "joker".
    """

    rank: int
    suit: str

    @property
    def is_joker(self) -> bool:
        """Whether it is a joker."""
        return self.suit == "joker"

    @property
    def is_french(self) -> bool:
        """Whether it is of hearts, diamonds, clubs or spades."""
        return self.suit in FRENCH_SUITS or self.suit == ANY_FRENCH

    @property
    def code(self) -> str:
        """Its short name, such as `7d`, `Qh` or `JK`."""
        if self.is_joker:
            return "JK"
        rank = _FRENCH_RANKS.get(self.rank, self.rank) if self.is_french else self.rank
        return f"{rank}{_SUIT_LETTERS[self.suit]}"

    def __repr__(self) -> str:
        return self.code


Cards = tuple[Card, ...]


def codes(cards: Iterable[Card]) -> str:
    """The cards' short names, with spaces between them."""
    return " ".join(card.code for card in cards)


def rank_alone(card: Card) -> Card:
    return card if card.is_joker else Card(card.rank, ANY_FRENCH if card.is_french else ANY_ITALIAN)


def hiding_suits(deck: Cards, held: Iterable[Card], lent: Cards) -> dict[Card, Card]:
    """Faces for an answer about cards whose suits were `lent`: only a suit given is shown."""
    given = set(held) - set(lent)
    return {card: rank_alone(card) for card in deck if lent and card not in given}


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
