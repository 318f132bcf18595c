"""The forty Italian cards, what people call them in either pack, and the words of this game."""

from pathlib import Path
from typing import Any

from cardgames.art.notebook import DrawnCard, DrawnCards
from cardgames.core.cards import ITALIAN_SUITS, Card, Cards
from cardgames.core.notation import Deck
from cardgames.core.reading.vocabulary import (
    BATONS,
    COINS,
    CUPS,
    SWORDS,
    SharedLetter,
    Vocabulary,
    meaning,
)
from cardgames.core.speech import Words, addition

words = Words.at(Path(__file__).parents[1] / "words")

ACE, KING = 1, 10
_PACK = tuple(DrawnCard(rank, suit) for suit in ITALIAN_SUITS for rank in range(ACE, KING + 1))

_RANKS = {
    1: "a ace asso",
    2: "deuce",
    8: "j jack knave fante",
    9: "q horse knight cavallo cavaliere",
    10: "k king re r t",
}
_SUITS = {
    "coins": f"{COINS} d o q",
    "cups": f"{CUPS} c h",
    "swords": f"{SWORDS} s p",
    "batons": f"{BATONS} b f",
}
# Beside an H for hearts the pack is French, and its C is for clubs.
_CUPS_OR_CLUBS = SharedLetter(
    "c", usual={"en": "cups", "it": "cups"}, company={"cups": "bofpq", "batons": "h"}
)


def _queen(rules: Any) -> tuple[int, ...]:
    """In Naples the donna is the 8. A French pack's queen stands in for the 9."""
    return (8,) if rules is not None and rules.preset == "alley" else (8, 9)


_VOCABULARY = Vocabulary(
    _PACK,
    words("how-to-write"),
    ranks=meaning(_RANKS),
    initials={"f": 8, "c": 9},
    suits=meaning(_SUITS),
    write=lambda card: card.code,
    shared_letter=_CUPS_OR_CLUBS,
    two_ranks=dict.fromkeys(("donna", "queen", "regina"), _queen),
)
DECK = Deck(_VOCABULARY)
SETTEBELLO = DECK.read_one("7d")
RE_BELLO = DECK.read_one("10d")

_FRENCH_SUITS = {"coins": "diamonds", "cups": "hearts", "swords": "spades", "batons": "clubs"}
FRENCH_FACES = {
    card: Card(card.rank if card.rank <= 7 else card.rank + 3, _FRENCH_SUITS[card.suit])
    for card in DECK.cards
}
"""The card of a 52-card pack that stands in for each Italian one."""


def total(added: Cards) -> int:
    """A card is worth its rank: the fante 8, the cavallo 9, the re 10."""
    return sum(each.rank for each in added)


def working(added: Cards) -> str:
    """The sum of these cards written out, as in "4 + 3"."""
    return addition([each.rank for each in added])


def card(code: str) -> Card:
    """One card from its code or name, such as `card("7d")`."""
    return DECK.read_one(code)


def cards(codes: str) -> Cards:
    """Several cards from their codes or names, such as `cards("7d 4s 3b")`."""
    return DrawnCards(DECK.read(codes, "en"))
