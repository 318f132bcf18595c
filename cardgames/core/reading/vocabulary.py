"""The words for cards. They are written here in lower case and without accents."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from cardgames.core.cards import Card, Cards
from cardgames.core.reading.fields import Group
from cardgames.core.speech import Message

T = TypeVar("T")


def meaning(table: Mapping[T, str]) -> dict[str, T]:
    """Turn `{7: "seven sette"}` round, so that each word gives its meaning."""
    return {word: meant for meant, said in table.items() for word in said.split()}


def _in_order(said: str) -> dict[str, int]:
    return {word: n for n, names in enumerate(said.split(",")) for word in names.split()}


NUMBERS = _in_order(
    "zero, one uno, two due, three tre, four quattro, five cinque, six sei, seven sette, "
    "eight otto, nine nove, ten dieci, eleven undici, twelve dodici, thirteen tredici"
)
# Any English word also takes an s.
PLURALS = meaning(
    {"ace": "assi", "six": "sixes", "jack": "fanti", "horse": "cavalli cavalieri"}
    | {"queen": "donne regine", "joker": "jollies matte", "figura": "figure"}
)
NEVER_PLURAL = ("figura", "asso", "fante", "cavallo", "cavaliere", "donna", "regina")
WORDS_LIKE_CODES = ("o", "da", "ha", "fa", "ad", "as")
JOKERS = ("jk", "joker", "jolly", "matta", "jkr", "jolli")
ANY_COURT = ("figura", "picture", "court", "picture_card", "face_card", "court_card")

# Each Italian suit has a French one that stands in for it, so both games know all of these.
COINS = "coins coin golds gold stars star suns sun denari danari denaro danaro ori oro soldi "
COINS += "diamonds diamond quadri quadro ♦"
CUPS = "cups cup coppe coppa hearts heart cuori cuore ♥"
SWORDS = "swords sword spade spada spades picche picca ♠"
BATONS = "batons baton sticks stick bastoni bastone mazze mazza clubs club fiori fiore ♣"

SMALL_WORDS = meaning(
    {
        "article": "the an il lo la i gli le l un una from dal dalla dall fino",
        "and": "and e ed plus piu then poi",
        "with": "with con col",
        "of": "of di de del dello della dell dei degli delle in",
        "to": "to through thru al alla all",
        "equals": "for come",
        "bello": "bello",
        "x": "x",
    }
)
RUNS = ("run", "straight", "sequence", "scala", "scaletta", "sequenza")
# How many cards each name of a meld stands for, if it says.
MELDS = meaning({0: " ".join(("set", *RUNS)), 2: "pair coppia paio", 3: "tris", 4: "poker quads"})


@dataclass(frozen=True)
class SharedLetter:
    """A letter that is one suit's to some people and another's to the rest."""

    letter: str
    usual: Mapping[str, str]
    """Its suit in each language."""
    company: Mapping[str, str]
    """For each suit that it may be, the other letters that go only with that meaning."""


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """One game's cards, twins included, and what people call them."""

    cards: Cards
    how_to_write: Message
    ranks: Mapping[str, int]
    """Words and letters. Numbers need no entry, and 0 is a rank that only other decks have."""
    initials: Mapping[str, int]
    """Letters that are a rank only straight before a suit, since alone they are a suit."""
    suits: Mapping[str, str]
    """Words, signs and letters."""
    write: Callable[[Card], str]
    """A short form that reads the same in every language."""
    ace_high: bool = False
    shared_letter: SharedLetter | None = None
    two_ranks: Mapping[str, Callable[[Any], tuple[int, ...]]] = field(default_factory=dict)
    """Words whose rank depends on the house: given its rules or None, the ranks they may be."""
    in_place: Callable[[Group], Cards] = lambda group: group.cards
    """A group in the order that puts a joker where `jolly=6h` said."""

    @cached_property
    def copies(self) -> Counter[Card]:
        return Counter(self.cards)

    @cached_property
    def by_code(self) -> dict[str, Card]:
        return {card.code.lower(): card for card in self.cards}

    @cached_property
    def own(self) -> dict[Card, Card]:
        """The deck's own value for each card, which knows how to draw itself."""
        return {card: card for card in self.cards}

    @cached_property
    def king(self) -> int:
        return max(card.rank for card in self.cards)

    @cached_property
    def all_suits(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(card.suit for card in self.cards if not card.is_joker))

    def known_words(self) -> Iterable[str]:
        """The words worth suggesting in place of a mistyped one."""
        ranks = [word for word, rank in self.ranks.items() if rank]
        jokers = JOKERS[:4] if any(card.is_joker for card in self.cards) else ()
        numbers = [word for word, number in NUMBERS.items() if 1 <= number <= 10]
        known = [*ranks, *self.two_ranks, *self.suits, *numbers, *jokers, "settebello", "bello"]
        return [word for word in known if len(word) > 3]
