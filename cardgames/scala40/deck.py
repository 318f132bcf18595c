"""Two French packs with four jokers, and the words of this game."""

from pathlib import Path

from cardgames.art.notebook import DrawnCard, DrawnCards
from cardgames.core.cards import FRENCH_SUITS, Card, Cards
from cardgames.core.notation import Deck
from cardgames.core.speech import Words
from cardgames.scala40.vocabulary import vocabulary

words = Words(Path(__file__).parent / "words")

ACE, KING = 1, 13
HAND_SIZE = 13
JOKER: Card = DrawnCard(0, "joker")
_PACK = [DrawnCard(rank, suit) for suit in FRENCH_SUITS for rank in range(ACE, KING + 1)]
DECK = Deck(vocabulary((*_PACK, JOKER, JOKER) * 2, words("how-to-write")))


def card(code: str) -> Card:
    return DECK.read_one(code, "en")


def cards(codes: str) -> Cards:
    return DrawnCards(DECK.read(codes, "en"))
