"""Cutting a text into ranks, suits, jokers and the small words between them."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import pairwise

from cardgames.core.errors import UnreadableError
from cardgames.core.reading.letters import Text
from cardgames.core.reading.vocabulary import (
    HOW_MANY,
    JOKERS,
    NUMBERS,
    PLURALS,
    SMALL_WORDS,
    Vocabulary,
)
from cardgames.core.speech import words

SIGNS = "♥♦♠♣"
GAPS = {"comma": 1, "and": 2, "stop": 3}
_MARKS = {
    **dict.fromkeys(",+", "comma"),
    **dict.fromkeys(";\n.!?", "stop"),
    "&": "and",
    "-": "dash",
    "~": "to",
    "=": "equals",
    ":": "colon",
    "*": "joker",
    "/": "break",
    "(": "open",
    ")": "close",
}
# A point between two digits stays inside its word, so that 7.5 is not taken for two cards.
_PIECE = re.compile(
    r"(?P<to>\.{2,}(?= *[0-9a-z♥♦♠♣])|->)|(?P<of>d'(?= ?[a-z]{3}))"
    r"|(?P<word>(?:[^ ',+;\n.!?&\-~=:*/()]|(?<=[0-9])\.(?=[0-9]))+)|[^ ']"
)


@dataclass
class Token:
    kind: str
    start: int
    end: int
    word: str = ""
    rank: int = 0
    """0 if this deck has no such rank."""
    number: int | None = None
    suit: str = ""
    side: str = ""
    """Whether a suit or a multiplier is known to stand "after" or "before" its card."""
    plural: bool = False
    gap: int = 0
    """What sets it apart from the last token: 0 a space, 1 a comma, 2 "and", 3 a stop."""
    dash: str = ""
    """How it is joined to the last token: "dash", "spaced" or "to"."""
    times: int = 1
    count: int = 0
    """As in "three kings": so many cards in all, whatever their suits."""
    stand_in: bool = False
    """This is the rank after `jolly=`."""
    doubt: bool = False

    @property
    def spelled(self) -> bool:
        return len(self.word) > 1 and self.word.isalpha()

    @property
    def is_letter(self) -> bool:
        return len(self.word) == 1 and self.word.isalpha()


NOTHING = Token("nothing", 0, 0)


def at(tokens: list[Token], place: int) -> Token:
    return tokens[place] if 0 <= place < len(tokens) else NOTHING


def leads(tokens: list[Token], place: int) -> bool:
    """Whether the suit here comes before its ranks: it follows none, or only another suit's."""
    while not tokens[place].side:
        if at(tokens, place + 1).gap:
            return False
        if tokens[place].gap or at(tokens, place - 1).kind != "rank":
            return True
        place -= 1
        while at(tokens, place).kind in ("rank", "joker"):
            place -= 1
        if at(tokens, place).kind != "suit":
            return False
    return tokens[place].side == "before"


def cut(text: Text, vocabulary: Vocabulary) -> list[Token]:
    tokens = []
    for piece in _PIECE.finditer(text.plain):
        if piece.lastgroup != "word":
            tokens.append(Token(piece.lastgroup or _MARKS[piece[0]], *piece.span(), piece[0]))
        elif found := _Cutter(vocabulary, *piece.span()).word(piece[0]):
            tokens += found
        else:
            start, end = piece.span()
            bracketed = start > 0 and text.plain[start - 1 : end + 1] == f"({piece[0]})"
            raise _unknown(piece[0], text.quote(start - bracketed, end + bracketed), vocabulary)
    return tokens


def _unknown(word: str, typed: str, vocabulary: Vocabulary) -> UnreadableError:
    letters = max(re.findall("[a-z]+", word), key=len, default="")
    if len(letters) > 2 and (close := get_close_matches(letters, vocabulary.known_words(), n=1)):
        return UnreadableError(words("read-unknown-word", typed=typed, near=close[0]))
    return UnreadableError(words("no-such-card", typed=typed, how=vocabulary.how_to_write))


@dataclass(frozen=True)
class _Cutter:
    """Reads what was typed with no space in it. Each method gives no tokens if it cannot."""

    vocabulary: Vocabulary
    start: int
    end: int

    def _token(self, kind: str, word: str = "", side: str = "", number: int | None = None) -> Token:
        return Token(kind, self.start, self.end, word, side=side, number=number)

    def word(self, word: str) -> list[Token]:
        if word == "twice":
            return [self._token("multiplier", side="after", number=2)]
        if word in SMALL_WORDS:
            return [self._token(SMALL_WORDS[word], word)]
        if word in HOW_MANY:
            return [self._token("count", word, number=HOW_MANY[word])]
        if found := re.fullmatch("([0-9]+)x(.*)", word):
            return self._multiplied(found[2], int(found[1]), "before")
        if found := re.fullmatch("(.*)x([0-9]+)", word):
            return self._multiplied(found[1], int(found[2]), "after")
        return self._cards(word)

    def _multiplied(self, word: str, number: int, side: str) -> list[Token]:
        cards, multiplier = self._cards(word), self._token("multiplier", side=side, number=number)
        # Where no card has a twin, "1x" alone is a slip for "1c" or "1s".
        if not cards and (word or max(self.vocabulary.copies.values()) == 1):
            return []
        return [multiplier, *cards] if side == "before" else [*cards, multiplier]

    def _cards(self, word: str) -> list[Token]:
        return (
            self._joker(word)
            or (self._ranks(word) if word.isdecimal() else [])
            or self._rank(word)
            or self._suit(word)
            or self._with_signs(word)
            or self._codes(word)
            or self._pair(word)
            or self._ranks(word)
            or self._ranks_of_suit(word)
        )

    def _joker(self, word: str) -> list[Token]:
        if PLURALS.get(word, word) not in JOKERS:
            return []
        return [Token("joker", self.start, self.end, word, plural=word in PLURALS)]

    def _rank(self, word: str) -> list[Token]:
        single, known = PLURALS.get(word, word), self.vocabulary
        number = int(single) if single.isdecimal() else NUMBERS.get(single)
        if number is None and single not in known.ranks and single not in known.two_ranks:
            return []
        token = self._token("rank", single, number=None if word in PLURALS else number)
        token.plural = word in PLURALS
        token.rank = known.ranks.get(single, number if number and number <= 10 else 0)
        return [token]

    def _suit(self, word: str, side: str = "") -> list[Token]:
        if word == "doro":
            word, side = "oro", "after"
        if word not in self.vocabulary.suits:
            return []
        return [
            Token("suit", self.start, self.end, word, suit=self.vocabulary.suits[word], side=side)
        ]

    def _initial(self, word: str) -> list[Token]:
        if word not in self.vocabulary.initials:
            return []
        return [Token("rank", self.start, self.end, word, rank=self.vocabulary.initials[word])]

    def _with_signs(self, word: str) -> list[Token]:
        """7♦, ♦7, K♥♦♣ or 5♥6♥7♥."""
        parts = re.findall(f"[{SIGNS}]|[^{SIGNS}]+", word)
        if len(parts) < 2:
            return []
        side = "before" if parts[0] in SIGNS else "after"
        if all(part in SIGNS for part in parts):
            side = ""
        read = [
            self._suit(part, side)
            if part in SIGNS
            else self._joker(part) or self._ranks(part) or self._rank(part) or self._initial(part)
            for part in parts
        ]
        return [token for tokens in read for token in tokens] if all(read) else []

    def _codes(self, word: str) -> list[Token]:
        """7d or Kh, or several with no space between them."""
        parts = re.findall("jk|[0-9]+[a-z]|[a-z]{2}", word)
        tokens = []
        for part in parts if "".join(parts) == word else ():
            rank = self._ranks(part[:-1]) or self._rank(part[:-1]) or self._initial(part[:-1])
            # No pack has both a cavallo and quadri, so cq is a suit and then a rank.
            suit = self._suit(part[-1], "after") if part != "cq" else []
            if part != "jk" and not (rank and suit):
                return []
            tokens += self._joker(part) or rank + suit
        return tokens

    def _pair(self, word: str) -> list[Token]:
        """d7, 7denari, settedidenari or settebello. Never a word and a letter: red is not re d."""
        for place in range(1, min(len(word), 12)):
            first, second = word[:place], word[place:]
            rank = self._rank(first)
            if rank and second == "bello":
                return [*rank, self._token("bello", second)]
            suit = self._suit(second, "after") or self._suit(
                re.sub("^(di|of)", "", second), "after"
            )
            if rank and suit and suit[0].spelled:
                return rank + suit
            suit, rank = self._suit(first, "before"), self._rank(second)
            if suit and rank and (suit[0].spelled or not rank[0].spelled):
                return suit + rank
        return []

    def _ranks(self, word: str) -> list[Token]:
        """KKK, QKA or 567. They must be alike or in a row: 11 and 257 are only numbers."""
        parts = re.findall("10|[1-9ajqkt]", word)
        if "".join(parts) != word or len(parts) < (3 if word.isdecimal() else 2):
            return []
        tokens = [token for part in parts for token in self._rank(part)]
        steps = {(b.rank - a.rank) % self.vocabulary.king for a, b in pairwise(tokens)}
        return tokens if steps in ({0}, {1}, {self.vocabulary.king - 1}) else []

    def _ranks_of_suit(self, word: str) -> list[Token]:
        """567h, JQKcuori or Khdc."""
        for place in range(1, min(len(word), 16)):
            first, rest = word[:place], word[place:]
            if (ranks := self._ranks(first)) and (suit := self._suit(rest, "after")):
                return ranks + suit
            suits = [token for letter in rest[:5] for token in self._suit(letter, "after")]
            rank = self._rank(first)
            if rank and not rank[0].spelled and 2 < len(set(rest)) == len(suits) == len(rest):
                return rank + suits
        return []
