"""Cutting a text into ranks, suits, jokers and the small words between them."""

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import pairwise
from typing import Any

from cardgames.core.cards import Card
from cardgames.core.errors import UnreadableError
from cardgames.core.reading import vocabulary as known
from cardgames.core.reading.asides import without_asides
from cardgames.core.reading.letters import Text
from cardgames.core.reading.vocabulary import Vocabulary
from cardgames.core.speech import words

SIGNS = "♥♦♠♣"
GAPS = {"comma": 1, "and": 2, "with": 2, "stop": 3}
_MARKS = {",": "comma", "+": "comma", "&": "and", "-": "dash", "~": "to", "=": "equals"}
_MARKS |= {":": "colon", "*": "joker", "🃏": "joker", "/": "break", "(": "open", ")": "close"}
_MARKS |= dict.fromkeys(";\n.!?", "stop")
# A point between two digits stays inside its word, so that 7.5 is not taken for two cards.
_PIECE = re.compile(
    r"(?P<to>(?<!\.)\.\.(?= *[0-9a-z♥♦♠♣])|->)|(?P<of>d'(?= ?[a-z]{3}))"
    r"|(?P<word>(?:[^ ',+;\n.!?&\-~=:*🃏/()]|(?<=[0-9])\.(?=[0-9]))+)|[^ ']"
)
_NO_JOKER = re.compile(r"(?<=[\w*♥♦♠♣])|\*[\w*♥♦♠♣]|(?<=\n)\* |^\* [^\n]*\n")


@dataclass
class Token:
    kind: str
    start: int
    end: int
    word: str = ""
    rank: int = 0  # 0 if this deck has no such rank.
    number: int | None = None
    suit: str = ""
    side: str = ""  # Whether a suit is known to stand "after" or "before" its ranks.
    code: bool = False  # Typed in one word with its suit's letter or sign.
    plural: bool = False
    gap: int = 0  # What sets it apart from the last token: 0 for a space, or one of GAPS.
    dash: str = ""  # How it is joined to the last token: "dash", "spaced", "to", later "range".
    within: bool = False  # It follows "with", so it may be one of the cards already named.
    times: int = 1
    count: int = 0  # As in "three kings": so many cards in all, whatever their suits.
    run: bool = False
    meld: int = 0  # The same for all the cards of a meld that was called one.
    stand_in: bool = False  # A joker is meant, standing for this card.
    needs_suit: bool = False  # Without one it might be no card, whatever the question.
    doubt: bool = False

    @property
    def spelled(self) -> bool:
        return self.word == "🃏" or (len(self.word) > 1 and self.word.replace("_", "").isalpha())

    @property
    def is_letter(self) -> bool:
        return len(self.word) == 1 and self.word.isalpha()

    @property
    def is_any_court(self) -> bool:
        return self.word in known.ANY_COURT

    @property
    def is_joker(self) -> bool:
        return self.kind == "joker" or self.stand_in

    @property
    def suitless(self) -> bool:
        return self.kind == "rank" and not self.suit

    @property
    def card(self) -> Card:
        return Card(self.rank, self.suit if self.kind == "rank" else "joker")

    @property
    def held(self) -> Card:
        return Card(0, "joker") if self.stand_in else self.card


NOTHING = Token("nothing", 0, 0)


def at(tokens: list[Token], place: int) -> Token:
    return tokens[place] if 0 <= place < len(tokens) else NOTHING


def refusal(key: str, text: Text, *tokens: Token) -> UnreadableError:
    places = [place for t in tokens if t is not NOTHING for place in (t.start, t.end)]
    return UnreadableError(words(key, typed=text.quote(min(places), max(places))))


def cut(text: Text, vocabulary: Vocabulary) -> list[Token]:
    tokens = []
    for piece in _PIECE.finditer(without_asides(text.plain, vocabulary)):
        start, end = piece.span()
        if piece.lastgroup != "word":
            tokens.append(Token(piece.lastgroup or _MARKS[piece[0]], start, end, piece[0]))
            # A star is a joker only by itself: not in "*re", nor as a list's bullet.
            if piece[0] == "*" and _NO_JOKER.match(text.plain, start):
                raise refusal("read-star", text, tokens[-1])
        elif found := _Cutter(vocabulary, start, end).word(piece[0]):
            tokens += found
        else:
            raise _unknown(piece[0], text.quote(start, end), vocabulary)
    return tokens


def _unknown(word: str, typed: str, vocabulary: Vocabulary) -> UnreadableError:
    """A hint is for a slip of the finger: a long word, nearly right, that starts or ends right."""
    slip = max(re.findall("[a-z]+", word), key=len, default="")
    likely = [w for w in vocabulary.known_words() if w[0] == slip[:1] or w[1:] == slip[1:]]
    if len(slip) > 3 and (close := get_close_matches(slip, likely, n=1, cutoff=0.75)):
        return UnreadableError(words("read-unknown-word", typed=typed, near=close[0]))
    return UnreadableError(words("no-such-card", typed=typed, how=vocabulary.how_to_write))


@dataclass(frozen=True)
class _Cutter:
    """Reads what was typed with no space in it. Each method gives no tokens if it cannot."""

    vocabulary: Vocabulary
    start: int
    end: int

    def _token(self, kind: str, word: str, **more: Any) -> list[Token]:
        return [Token(kind, self.start, self.end, word, **more)]

    def word(self, word: str) -> list[Token]:
        if word in known.SMALL_WORDS:
            return self._token(known.SMALL_WORDS[word], word)
        if word in known.MELDS:
            return self._token("meld", word, number=known.MELDS[word])
        # Where no card has a twin, "1x" is a slip for "1c" or "1s".
        parts = re.fullmatch("([0-9]+)(x)([^x]*)|([^x]*)(x)([0-9]+)", word)
        if parts and max(self.vocabulary.copies.values()) > 1:
            read = [self._rank(part) or self.word(part) for part in parts.groups() if part]
            return [token for tokens in read for token in tokens] if all(read) else []
        return self._cards(word)

    def _cards(self, word: str) -> list[Token]:
        if whole := self._joker(word) or self._ranks(word) or self._rank(word) or self._suit(word):
            return whole
        tokens = self._with_signs(word) or self._codes(word) or self._pair(word)
        for token in tokens:
            token.code = not any(each.spelled and each.kind != "joker" for each in tokens)
        return tokens or self._plural(word)

    def _plural(self, word: str) -> list[Token]:
        single = known.PLURALS.get(word) or re.sub("_?s$", "", word)
        tokens = self._joker(single) or self._rank(single)
        return [replace(token, plural=True, number=None) for token in tokens]

    def _joker(self, word: str) -> list[Token]:
        return self._token("joker", word) if word in known.JOKERS else []

    def _rank(self, word: str) -> list[Token]:
        if word in known.ANY_COURT:
            return self._token("rank", word, rank=self.vocabulary.king)
        number = int(word) if word.isdecimal() else known.NUMBERS.get(word)
        ranks = self.vocabulary.ranks
        if number is None and word not in ranks and word not in self.vocabulary.two_ranks:
            return []
        rank = ranks.get(word, number if number and number <= 10 else 0)
        return self._token("rank", word, rank=rank, number=number)

    def _suit(self, word: str, side: str = "") -> list[Token]:
        word, side = ("oro", "after") if word == "doro" else (word, side)
        suit = self.vocabulary.suits.get(word)
        return self._token("suit", word, suit=suit, side=side) if suit else []

    def _in_code(self, word: str) -> list[Token]:
        """The ranks before a suit's letter or sign."""
        if word in self.vocabulary.initials:
            return self._token("rank", word, rank=self.vocabulary.initials[word])
        return self._ranks(word) or self._rank(word)

    def _with_signs(self, word: str) -> list[Token]:
        """7♦, ♦7, K♥♦♣ or 5♥6♥7♥."""
        parts = re.findall(f"[{SIGNS}]|[^{SIGNS}]+", word)
        if len(parts) < 2:
            return []
        side = "" if not word.strip(SIGNS) else "before" if parts[0] in SIGNS else "after"
        read = [
            self._suit(part, side) if part in SIGNS else self._joker(part) or self._in_code(part)
            for part in parts
        ]
        return [token for tokens in read for token in tokens] if all(read) else []

    def _codes(self, word: str) -> list[Token]:
        """7d or Kh, or several with no space between them."""
        parts = re.findall("jk|[0-9]+[a-z]|[a-z]{2}", word)
        tokens = []
        for part in parts if "".join(parts) == word else ():
            rank = self._in_code(part[:-1])
            # No pack has a cavallo of quadri, so cq is a suit and a rank. In dq either is the suit.
            suit = self._suit({"cq": "", "dq": "♦"}.get(part, part[-1]), "after")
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
                return rank + self._token("bello", second)
            suit = self._suit(re.sub("^(di(?!am)|of)", "", second), "after")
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
        alike = steps == {0} and len(tokens) <= len(self.vocabulary.all_suits)
        return tokens if alike or steps in ({1}, {self.vocabulary.king - 1}) else []
