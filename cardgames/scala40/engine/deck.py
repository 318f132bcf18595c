"""The deck, which reads cards as people write them. It knows the Italian suits' names too."""

from cardgames.art.notebook import DrawnCards
from cardgames.core.cards import Card, Cards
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
from cardgames.scala40.engine.cards import CARDS, words
from cardgames.scala40.engine.stand_ins import in_place

_RANKS = {
    0: "horse knight cavallo cavaliere",
    1: "a ace asso",
    2: "deuce",
    10: "t",
    11: "j jack knave fante",
    12: "q queen donna regina",
    13: "k king re r",
}
_SUITS = {
    "hearts": f"{CUPS} h",
    "diamonds": f"{COINS} d q",
    "clubs": f"{BATONS} c f",
    "spades": f"{SWORDS} s p",
}
_SIGNS = {"hearts": "♥", "diamonds": "♦", "clubs": "♣", "spades": "♠"}
_CLUBS_OR_CUORI = SharedLetter(
    "c", usual={"en": "clubs", "it": "hearts"}, company={"clubs": "hds", "hearts": "qfp"}
)


def _write(card: Card) -> str:
    return card.code[:-1] + _SIGNS[card.suit] if card.suit in _SIGNS else card.code


_VOCABULARY = Vocabulary(
    CARDS,
    words("how-to-write"),
    ranks=meaning(_RANKS),
    initials={"f": 11, "d": 12, "0": 10},
    suits=meaning(_SUITS),
    write=_write,
    ace_high=True,
    shared_letter=_CLUBS_OR_CUORI,
    in_place=in_place,
)
DECK = Deck(_VOCABULARY)


def card(code: str) -> Card:
    """One card from its code or name, such as `card("Qh")` or `card("JK")`."""
    return DECK.read_one(code, "en")


def cards(codes: str) -> Cards:
    """Several cards from their codes or names, such as `cards("9h 10h JK")`."""
    return DrawnCards(DECK.read(codes, "en"))
