"""What each word means where it stands. Afterwards only ranks, suits and jokers are left."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from cardgames.core.reading.letters import Text
from cardgames.core.reading.tokens import GAPS, NOTHING, Token, at, refusal
from cardgames.core.reading.vocabulary import NEVER_PLURAL, RUNS, WORDS_LIKE_CODES, Vocabulary

MOST_ALIKE = 4
HIGH_ACE = 11


@dataclass
class Setting:
    """One way to read a question: its game and house, and a choice for each kind of doubt."""

    vocabulary: Vocabulary
    rules: Any
    choices: Mapping[str, int]
    met: dict[str, bool] = field(default_factory=dict)
    """The kinds of doubt that have come up. Each has two sides, and one choice holds throughout."""

    def choose(self, kind: str, *tokens: Token) -> int:
        self.met[kind] = True
        for token in tokens:
            token.doubt = True
        return self.choices.get(kind, 0)


def make_sense(tokens: list[Token], text: Text, setting: Setting) -> list[Token]:
    senses = _Senses(tokens, text, setting)
    senses.join()
    steps = senses.word, senses.letter_a, senses.letter_q, senses.times, senses.value, senses.count
    for step in (*steps, senses.name_of_meld, senses.stand_in):
        # From the end, so that what follows a word is already understood.
        for place in reversed(range(len(tokens))):
            step(place, at(tokens, place))
    for token in tokens:
        if token.kind not in ("rank", "suit", "joker"):
            raise refusal("read-stray", text, token)
    return tokens


@dataclass
class _Senses:
    tokens: list[Token]
    text: Text
    setting: Setting

    def _at(self, place: int) -> Token:
        return at(self.tokens, place)

    def _near(self, place: int, steps: int) -> Token:
        """The token so many steps away, if nothing but spaces comes between."""
        between = self.tokens[min(place, place + steps) + 1 : max(place, place + steps) + 1]
        return NOTHING if any(t.gap or t.dash for t in between) else self._at(place + steps)

    def _listed(self, place: int, steps: int) -> Token:
        """The same, if it is a plain rank, with which this one would make a list."""
        token = self._near(place, steps)
        return token if token.kind == "rank" and not token.count else NOTHING

    def _suits(self, place: int) -> int:
        return len(list(takewhile(lambda token: token.suit, self.tokens[place:])))

    def _typed(self, token: Token) -> str:
        return self.text.quote(token.start, token.end)

    def _drop(self, place: int, *, into_next: bool = False) -> None:
        gone, then = self.tokens.pop(place), self._at(place)
        if then is not NOTHING:
            then.gap, then.dash = max(gone.gap, then.gap), gone.dash or then.dash
            then.within |= gone.within
            then.start = gone.start if into_next else then.start

    def join(self) -> None:
        """Turn commas, dashes, "of" and articles into marks on the token that follows."""
        kept: list[Token] = []
        marks: dict[str, Token] = {}
        for token in self.tokens:
            last = at(kept, len(kept) - 1)
            if token.kind == "colon" and last.kind == "suit":
                last.side = last.side or "before"
            elif token.kind in (*GAPS, "dash", "to", "of", "colon", "article"):
                marks[token.kind] = token
            else:
                token.gap = max(GAPS.get(kind, 0) for kind in (*marks, ""))
                token.within = "with" in marks
                if link := marks.get("of") or marks.get("colon"):
                    if last.kind != "meld" and token.kind != "suit":
                        raise refusal("read-stray", self.text, link)
                    token.side = token.side if last.kind == "meld" else "after"
                if dash := marks.get("to") or marks.get("dash"):
                    if not kept or (token.gap and dash.kind == "to"):
                        raise refusal("read-stray", self.text, dash)
                    spaced = dash.kind == "dash" and self.text.plain[dash.start - 1] == " "
                    token.dash = "" if token.gap else "spaced" if spaced else dash.kind
                kept.append(token)
                marks = {}
        if unfinished := marks.get("of") or marks.get("to") or marks.get("dash"):
            raise refusal("read-stray", self.text, unfinished)
        self.tokens[:] = kept

    def word(self, place: int, token: Token) -> None:
        """Words that only their neighbours or the house can settle."""
        last, then, after = (self._near(place, steps) for steps in (-1, 1, 2))
        known, typed = self.setting.vocabulary, self._typed(token)
        if token.word in known.two_ranks:
            ranks = known.two_ranks[token.word](self.setting.rules)
            token.rank = ranks[self.setting.choose("rank", token) if len(ranks) > 1 else 0]
        elif token.kind == "bello" and self._at(place - 1).rank in (7, known.king):
            token.kind, token.suit, token.side = "suit", known.suits["denari"], "after"
            if then.side == "after" and then.suit == token.suit:
                self._drop(place + 1)
        elif typed == "as" and last.word in ("joker", "jolly") and after.kind == "rank":
            if after.rank not in (1, 2, known.king) or not self.setting.choose("as", token, after):
                self.tokens[place : place + 2] = [replace(token, kind="equals")]
        elif typed in WORDS_LIKE_CODES and then.start > token.start and then.rank and not then.code:
            raise refusal("read-stray", self.text, token)

    def letter_a(self, place: int, token: Token) -> None:
        """An ace in "A 2 3", but no card in "a 7 of hearts", "5 a 9" or "5 6 7 a cuori"."""
        last, then, after = (self._near(place, steps) for steps in (-1, 1, 2))
        if token.word != "a" or token.dash or then.start <= token.start or then.code:
            return
        small = self._typed(token).islower()
        in_list = (last.rank and not last.plural) or self._listed(place, 2).rank
        if small and last.number and (then.number or (then.suit and then.spelled)):
            raise refusal("read-count-or-card", self.text, token)
        ends = after.suit or token.gap or self._at(place + 2).gap
        sure = small and not in_list and (then.spelled or (then.number and ends))
        maybe = then.spelled or after.suit or (small and then.number)
        if then.suit or (in_list and not (small and then.spelled) and then.kind != "meld"):
            return
        if sure or then.kind == "meld" or (maybe and not self.setting.choose("a", token, then)):
            self._drop(place)

    def letter_q(self, place: int, token: Token) -> None:
        """A Q is a queen in "J Q K" and "7 5 Q". Only in pairs, as "5 q 6 p", may it be quadri."""
        before, last, then, after = (self._near(place, steps) for steps in (-2, -1, 1, 2))
        if token.word != "q" or token.plural or token.code or last.code or not last.rank:
            return
        glued, typed = last.start == token.start, self._typed(last) + self._typed(token)
        paired = then is NOTHING or (glued and len(typed) == 4) or (after.suit and after.is_letter)
        if not (paired and token.rank) or self._at(place + 1).dash:
            return
        small = typed.endswith("q") and typed[0].isupper()  # As in "Kq".
        if not (glued or small) and (last.is_letter or (before.rank and before.word != "q")):
            return
        if small or not self.setting.choose("q", last, token):
            token.kind, token.rank, token.side = "suit", 0, "after"
            token.suit, last.code, token.code = self.setting.vocabulary.suits["q"], glued, glued

    def times(self, place: int, token: Token) -> None:
        """9h x2, or 2 x 9h."""
        last, then = self._near(place, -1), self._near(place, 1)
        if token.kind != "x":
            return
        before = bool(last.number) and not (last.code and self._near(place, -2).kind == "suit")
        after = bool(then.number) and not then.code
        if before and after:
            after = not self.setting.choose("x", last, then)
        number, target = (then, last) if after else (last, then)
        if (before or after) and number.number and target.kind in ("rank", "suit", "joker"):
            target.times, target.end = target.times * number.number, max(target.end, number.end)
            self._drop(place - (not after))
            self._drop(place - (not after))

    def value(self, place: int, token: Token) -> None:
        """In "asso 1" or "re di coppe 10", the number may only say what the card is worth."""
        steps = 1 + (self._near(place, 1).side == "after")
        number, after = self._near(place, steps), self._near(place, steps + 1)
        if token.kind != "rank" or not token.spelled or token.number or number.spelled:
            return
        worth = {token.rank, min(token.rank, 10)}
        if token.rank == 1 and self.setting.vocabulary.ace_high:
            worth.add(HIGH_ACE)
        if number.number not in worth or number.code or (steps > 1 and after.suit):
            return
        before = self._listed(place, -1)
        in_run = token.rank == number.rank + 1 and (
            before.rank == token.rank + 1 or after.rank == number.rank - 1
        )
        if (number.doubt or not in_run) and not self.setting.choose("value", token, number):
            token.end = number.end
            self._drop(place + steps)

    def count(self, place: int, token: Token) -> None:
        """The number in "due jolly" or "three kings" says how many, and is no card."""
        then = self._near(place, 1)
        if token.kind != "rank" or not token.number or token.dash or token.code or then.count:
            return
        if then.kind not in ("rank", "joker") or then.start == token.start or token.times > 1:
            return
        counts = self._counts_jokers if then.kind == "joker" else self._counts_ranks
        sure, last = counts(place, token, then), self._near(place, -1)
        if last.side == "before" and not (then.plural or token.spelled):
            return  # In "spades: 2 9", the suit heads a list of ranks.
        # After a suit, as in "cuori due re", the number may be that suit's first card.
        sure = then.plural or (None if sure and last.suit and last.side != "after" else sure)
        if sure or (sure is None and not self.setting.choose("count", token, then)):
            self._count(place, then, token.number)

    def _count(self, place: int, counted: Token, number: int) -> None:
        if counted.code and number > 1 and self._typed(counted).endswith("s"):
            self._drop(place + 2)  # Two 7s are sevens, and not spades.
        counted.count = number
        self._drop(place, into_next=True)

    def _counts_jokers(self, place: int, token: Token, then: Token) -> bool | None:
        """None if it may or may not."""
        last, after = self._near(place, -1), self._listed(place, 2)
        alike = [t for t in (last, after) if t.rank and t.spelled == token.spelled and not t.code]
        in_meld = any(abs(t.rank - token.rank) in (0, 2 * (t is after)) for t in alike)
        if (in_meld and not token.spelled) or self._near(place, 2).side == "after":
            return False
        if last.kind == "equals" or (token.rank > MOST_ALIKE and not token.spelled):
            return False
        unsure = not token.spelled and (last.rank or then.word in ("jk", "*"))
        return None if alike or unsure or token.rank > MOST_ALIKE else True

    def _counts_ranks(self, place: int, token: Token, then: Token) -> bool | None:
        last, number, suits = self._listed(place, -1), token.rank, self._suits(place + 2)
        in_list = last.rank or self._listed(place, 2).rank or self._near(place, 2).kind == "joker"
        if not 0 < number <= MOST_ALIKE or (number > 1 and then.word in NEVER_PLURAL):
            return False
        if not (token.spelled or then.spelled):
            # "2 K", "2 K 1 A", "2 7 di cuori" and "2 7, re" may count. "2 K 5" and "2 7" do not.
            in_turn = any(0 < (self._near(place, n).number or 0) <= MOST_ALIKE for n in (-2, 2))
            letter = then.is_letter and (in_turn or not in_list)
            item = not (suits or self._at(place - 1).suit) and any(t.gap for t in self.tokens)
            alike = not in_list and (item or (suits and 1 < number != then.rank - 1))
            return None if (letter or alike) and not then.code else False
        if (last.rank and not last.spelled) or (in_list and abs(then.rank - number) <= 1):
            return False
        plainly = (token.spelled and not then.number) or any(t.plural for t in self.tokens)
        sure = suits == number > 1 or not then.spelled or (plainly and (number == 1 or not suits))
        return (sure and not in_list) or None

    def name_of_meld(self, place: int, token: Token) -> None:
        """Three kings in "tris di re". In "tris K K K" or "scala 5 6 7" the cards speak."""
        if token.kind != "meld" or token.number is None:
            return
        if self._near(place, -1).number and self._near(place, -2) is NOTHING:
            raise refusal("read-which-cards", self.text, self._at(place - 1), token)  # 2 tris
        cards = [t for t in self.tokens[place + 1 :] if t.kind in ("rank", "joker")]
        then, first, second = self._at(place + 1), at(cards, 0), at(cards, 1)
        rank = first.rank or second.rank
        alike = list(takewhile(lambda t: t.rank in (0, rank) and not t.count, cards))
        repeated = sum(bool(t.rank) for t in alike) > 1
        run = token.word in RUNS and second is not NOTHING and not (second.count or second.run)
        if run or (token.number in (0, len(alike)) if repeated else self._suits(place + 2) > 2):
            then.run = token.word in RUNS
            self._drop(place)
        elif token.number and then is first and not (then.count or repeated):
            self._count(place, then, token.number)
        else:
            raise refusal("read-which-cards", self.text, token, first)

    def stand_in(self, place: int, token: Token) -> None:
        """After jolly=, the next rank takes the joker's place in the row."""
        rank = self._at(place + 2 + (self._at(place + 2).kind == "suit"))
        if (token.kind, self._at(place + 1).kind, rank.kind) == ("joker", "equals", "rank"):
            rank.stand_in, rank.times = True, rank.times * token.times * (token.count or 1)
            self._drop(place, into_next=True)
            self._drop(place, into_next=True)
