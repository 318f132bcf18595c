"""What each word means where it stands. Afterwards only ranks, suits and jokers are left."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from cardgames.core.errors import UnreadableError
from cardgames.core.reading.letters import Text
from cardgames.core.reading.tokens import GAPS, NOTHING, Token, at, leads
from cardgames.core.reading.vocabulary import Vocabulary
from cardgames.core.speech import words

MOST_ALIKE = 4


@dataclass
class Setting:
    """One way to read a question: its game and house, and a choice for each kind of doubt."""

    vocabulary: Vocabulary
    lang: str
    rules: Any
    choices: Mapping[str, int] = field(default_factory=dict)
    met: list[str] = field(default_factory=list)
    """The kinds of doubt that have come up. Each has two sides, and one choice holds throughout."""

    def choose(self, kind: str, *tokens: Token) -> int:
        if kind not in self.met:
            self.met.append(kind)
        for token in tokens:
            token.doubt = True
        return self.choices.get(kind, 0)


def stray(text: Text, token: Token) -> UnreadableError:
    return UnreadableError(words("read-stray", typed=text.quote(token.start, token.end)))


def make_sense(tokens: list[Token], text: Text, setting: Setting) -> list[Token]:
    senses = _Senses(tokens, text, setting)
    senses.join()
    for step in (
        senses.article_a,
        senses.letter_q,
        senses.by_house,
        senses.name,
        senses.times,
        senses.multiplier,
        senses.count,
        senses.joker_as,
        senses.stand_in,
    ):
        place = 0
        while place < len(tokens):
            before = len(tokens)
            step(place, tokens[place])
            place += len(tokens) >= before
    for token in tokens:
        if token.kind not in ("rank", "suit", "joker"):
            raise stray(text, token)
    return tokens


@dataclass
class _Senses:
    tokens: list[Token]
    text: Text
    setting: Setting

    def _at(self, place: int) -> Token:
        return at(self.tokens, place)

    def _drop(self, place: int, *, into_next: bool = False) -> None:
        gone, following = self.tokens.pop(place), self._at(place)
        if following is not NOTHING:
            following.gap, following.dash = (
                max(gone.gap, following.gap),
                gone.dash or following.dash,
            )
            if into_next:
                following.start = min(gone.start, following.start)

    def join(self) -> None:
        """Turn commas, dashes, "of" and articles into marks on the token that follows."""
        kept: list[Token] = []
        gap, dash, of = 0, None, None
        for token in self.tokens:
            last = at(kept, len(kept) - 1)
            if token.kind in GAPS:
                gap = max(gap, GAPS[token.kind])
            elif token.kind in ("dash", "to"):
                dash = token
                if not kept or (gap and token.kind == "to"):
                    raise stray(self.text, token)
            elif token.kind == "of":
                of = token
            elif token.kind == "colon":
                if last.kind == "suit" and not last.side:
                    last.side = "before"
            elif token.kind != "article":
                if of and token.kind == "suit":
                    token.side = "after"
                elif of and last.kind != "count":
                    raise stray(self.text, of)
                if dash and not gap:
                    spaced = dash.kind == "dash" and self.text.plain[dash.start - 1] == " "
                    token.dash = "spaced" if spaced else dash.kind
                token.gap, gap, dash, of = gap, 0, None, None
                kept.append(token)
        if unfinished := of or dash:
            raise stray(self.text, unfinished)
        self.tokens[:] = kept

    def article_a(self, place: int, token: Token) -> None:
        """An ace in "A 2 3 of hearts", but only an article in "a 7 of hearts" and "a joker"."""
        last, then, after = self._at(place - 1), self._at(place + 1), self._at(place + 2)
        if token.word != "a" or then.gap or then.dash or token.dash or then.start == token.start:
            return
        in_list = last.kind == "rank" or (last.kind == "suit" and leads(self.tokens, place - 1))
        small = self.text.quote(token.start, token.end).islower()
        if then.kind == "joker":
            more = after.kind in ("rank", "suit") and not after.gap and after.rank in (0, 3, 12)
            article = (small and token.gap == GAPS["and"]) or not (in_list or more)
        elif then.kind == "rank" and after.kind == "suit" and not (in_list and token.gap < 2):
            plain = then.spelled or (small and then.number is not None and after.spelled)
            article = plain or (after.spelled and self.setting.choose("a", token, then) == 0)
        else:
            article = then.kind == "count"
        if article:
            self._drop(place)

    def letter_q(self, place: int, token: Token) -> None:
        """A Q by itself is a queen in "J Q K cuori", but quadri in "5 q 6 q"."""
        suits, last, then = self.setting.vocabulary.suits, self._at(place - 1), self._at(place + 1)
        if token.kind != "rank" or token.word not in suits or last.kind != "rank":
            return
        if token.gap or token.dash or token.start in (last.start, then.start):
            return
        others = [n for n, other in enumerate(self.tokens) if other.kind == "suit"]
        later = min((n for n in others if n > place), default=None)
        if others and others[0] < place and leads(self.tokens, others[0]):
            queen = True
        elif later is None:
            queen = False
        else:
            between = {last.word, then.word} == {"j", "k"}
            named = not self.tokens[later].is_letter and not then.gap
            queen = later == place + 1 or between or named
        if not queen:
            token.kind, token.suit, token.side = "suit", suits[token.word], "after"

    def by_house(self, place: int, token: Token) -> None:
        """The words that mean one thing at one table and another at the next."""
        setting = self.setting
        if token.kind == "rank" and token.word in setting.vocabulary.two_ranks:
            ranks = setting.vocabulary.two_ranks[token.word](setting.rules)
            token.rank = ranks[setting.choose("rank", token) if len(ranks) > 1 else 0]

    def name(self, place: int, token: Token) -> None:
        """Sette bello and re bello."""
        last, then, known = self._at(place - 1), self._at(place + 1), self.setting.vocabulary
        if token.kind == "bello" and last.kind == "rank" and last.rank in (7, known.king):
            token.kind, token.suit, token.side = "suit", known.suits["denari"], "after"
            if then.side == "after" and then.suit == token.suit and not then.gap:
                self._drop(place + 1)

    def times(self, place: int, token: Token) -> None:
        """Give "9h x 2", "2 x 9h" and "9h due volte" the multiplier of "9h x2"."""
        last, then = self._at(place - 1), self._at(place + 1)
        if token.kind not in ("x", "times"):
            return
        has_suit = self._at(place - 2).kind == "suit" and leads(self.tokens, place - 2)
        if last.kind == "rank" and last.number is not None and not has_suit:
            after = token.kind == "times" and place > 1
            last.kind, last.side, last.end = "multiplier", "after" if after else "before", token.end
            self._drop(place)
        elif token.kind == "x" and then.kind == "rank" and then.number is not None:
            then.kind, then.side = "multiplier", "after"
            self._drop(place, into_next=True)

    def multiplier(self, place: int, token: Token) -> None:
        if token.kind != "multiplier" or not token.number:
            return
        last, then = self._at(place - 1), self._at(place + 1)
        backwards = last is not NOTHING if token.side == "after" else then is NOTHING or then.gap
        target = last if backwards else then
        if target.kind in ("rank", "suit", "joker"):
            target.times *= token.number
            target.end = max(target.end, token.end)
            self._drop(place, into_next=not backwards)

    def count(self, place: int, token: Token) -> None:
        """The number in "due jolly" or "three kings" says how many, and is no card."""
        then = self._at(place + 1)
        if token.kind not in ("rank", "count") or not token.number or then.gap or then.dash:
            return
        if then.kind not in ("rank", "joker") or then.start == token.start or token.times > 1:
            return
        counts = self._counts_jokers if then.kind == "joker" else self._counts_ranks
        if token.kind == "count" or then.plural or (not token.dash and counts(place, token.number)):
            then.count = token.number
            self._drop(place, into_next=True)

    def _counts_jokers(self, place: int, number: int) -> bool:
        last, token, after = self._at(place - 1), self.tokens[place], self._at(place + 2)
        if last.kind == "equals" or after.kind == "equals":
            return False
        if last.kind == "suit" and leads(self.tokens, place - 1):
            # The suit may only end a list, as in "K of hearts and clubs due jolly".
            listed = self._at(place - 2).kind == "suit" and last.side != "before"
            return listed and after.kind != "rank"
        if last.kind == "rank":
            in_row = abs(last.rank - number) == 1
            return not in_row and (token.spelled != last.spelled or token.gap > after.gap)
        if after.kind == "rank" and not after.gap:
            # "2 jolly 4 di cuori" is a run, but "due jolly 4 di cuori" and "2 jolly 4h" are not.
            alike = token.spelled == after.spelled and self._at(place + 3).start != after.start
            return number <= MOST_ALIKE and not (alike and abs(after.rank - number) == 2)
        return not (after.kind == "suit" and after.side == "after")

    def _counts_ranks(self, place: int, number: int) -> bool:
        last, token, then = self._at(place - 1), self.tokens[place], self.tokens[place + 1]
        after = self._at(place + 2)
        in_list = last.kind == "rank" or (last.kind == "suit" and leads(self.tokens, place - 1))
        if number > MOST_ALIKE or in_list or (after.kind in ("rank", "joker") and not after.gap):
            return False
        if after.kind != "suit":
            return token.spelled or then.spelled
        suits = 1
        while self._at(place + 2 + suits).kind == "suit":
            suits += 1
        if suits == number > 1 or (token.spelled and not then.spelled):
            return token.spelled or then.spelled
        # "due re di cuori" may be twins, or a 2 and a king.
        twins = number == 2 and then.spelled and max(self.setting.vocabulary.copies.values()) > 1
        return twins and self.setting.choose("count", token, then) == 0

    def joker_as(self, place: int, token: Token) -> None:
        """In "joker as 6h", the word is not the ace of spades."""
        last, then = self._at(place - 1), self._at(place + 2)
        if last.kind != "joker" or token.gap or then.kind != "rank" or then.gap:
            return
        if self.text.quote(token.start, token.end) != "as" or last.word == "jk":
            return
        beside_an_ace = then.rank in (1, 2, self.setting.vocabulary.king)
        if not beside_an_ace or self.setting.choose("as", token, then) == 0:
            self.tokens[place : place + 2] = [replace(token, kind="equals")]

    def stand_in(self, place: int, token: Token) -> None:
        """After jolly=, the next rank takes the joker's place in the row."""
        if token.kind != "joker" or self._at(place + 1).kind != "equals":
            return
        rank = self._at(place + 2 + (self._at(place + 2).kind == "suit"))
        if rank.kind == "rank":
            rank.stand_in, rank.times = True, rank.times * token.times * (token.count or 1)
            self._drop(place, into_next=True)
            self._drop(place, into_next=True)
