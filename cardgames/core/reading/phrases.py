"""Which ranks go with which suits, and the cards that a range stands for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

from cardgames.core.cards import Card
from cardgames.core.errors import ImpossibleError, UnreadableError
from cardgames.core.reading.fields import AmbiguousError, Reading
from cardgames.core.reading.letters import Text
from cardgames.core.reading.senses import Setting
from cardgames.core.reading.tokens import Token, at
from cardgames.core.speech import words

JOKER = Card(0, "joker")
ACE = 1


@dataclass(frozen=True)
class Mention:
    """A card as it was named, and where."""

    card: Card
    start: int
    end: int
    times: int = 1
    stand_in: bool = False
    """A joker is meant, standing for `card`."""
    doubt: bool = False
    gap: int = 0
    dash: str = ""

    @property
    def held(self) -> Card:
        return JOKER if self.stand_in else self.card


def mentions(tokens: list[Token], text: Text, setting: Setting) -> list[Mention]:
    phrases = _Phrases(tokens, text, setting)
    found: list[Mention] = []
    place = 0
    while place < len(tokens):
        read = phrases.suit_first if tokens[place].kind == "suit" else phrases.rank_first
        place = read(place, found)
    for each in found:
        for card in {each.card, each.held}:
            if card not in setting.vocabulary.copies:
                typed, how = text.quote(each.start, each.end), setting.vocabulary.how_to_write
                raise ImpossibleError(words("read-not-in-deck", typed=typed, how=how))
    return phrases.with_ranges(found)


@dataclass(frozen=True)
class _Phrases:
    tokens: list[Token]
    text: Text
    setting: Setting

    def _quote(self, tokens: list[Token]) -> str:
        return self.text.quote(min(t.start for t in tokens), max(t.end for t in tokens))

    def _end_of(self, place: int, *kinds: str) -> int:
        while at(self.tokens, place).kind in kinds:
            place += 1
        return place

    def _has_own_ranks(self, place: int) -> bool:
        """Whether the suit here belongs to the ranks after it, as they have no other."""
        while not self.tokens[place].side:
            end = self._end_of(place + 1, "rank", "joker")
            row = self.tokens[place + 1 : end]
            if all(token.kind == "joker" for token in row) or row[0].gap:
                return False
            if end == len(self.tokens):
                return True
            if self.tokens[end].side == "after":
                # Only a new line, or a code that is out of step, shows where the next suit starts.
                code = self.tokens[end].is_letter and self.tokens[end].start < row[-1].end
                if code and len(row) > 1 and (row[-1].gap or row[-1].rank != row[-2].rank + 1):
                    return True
                return bool(self.tokens[place].gap) and any(t.gap == 3 for t in row[1:])
            place = end
        return self.tokens[place].side == "before"

    def rank_first(self, place: int, found: list[Mention]) -> int:
        """5 6 7 of hearts, or K of hearts and clubs."""
        if self.tokens[place].kind == "joker":
            found.append(self._mention(self.tokens[place], self.tokens[place], 1))
            return place + 1
        end = self._end_of(place, "rank", "joker")
        row, suit = self.tokens[place:end], at(self.tokens, end)
        if suit.kind != "suit" or suit.side == "before" or (suit.gap and self._has_own_ranks(end)):
            if not (found and found[-1].card != JOKER and all(token.dash for token in row)):
                raise self._no_suit(row)
            # 5h-9 keeps to its first suit.
            found += self._cards(row, [replace(row[0], suit=found[-1].card.suit, times=1)])
            return end
        self._check_repeats(row, suit)
        self._check_shared(row, suit)
        stop = end + 1
        while at(self.tokens, stop).kind == "suit" and not self._has_own_ranks(stop):
            if suit.is_letter and self.tokens[stop].spelled:
                break
            stop += 1
        found += self._cards(row, self.tokens[end:stop])
        return stop

    def _check_repeats(self, row: list[Token], suit: Token) -> None:
        """In "KKK, 7 of spades" the kings have no suits: a repeated rank never borrows one."""
        ranks = [t.rank if t.kind == "rank" and not t.stand_in else 0 for t in row]
        for rank in filter(None, ranks):
            places = [n for n, other in enumerate(ranks) if other == rank]
            if len(places) > 1:
                alike = row[places[0] : places[-1] + 1]
                beside = row[0] if suit.start < row[0].start else row[-1]
                spelt_out = alike[0].start == row[-1].start < suit.start and not suit.gap
                if spelt_out and len(alike) > max(self.setting.vocabulary.copies.values()):
                    continue  # "KKK of spades" has its suit, and is named as impossible.
                if len(alike) == len(places) and beside.rank != rank:
                    raise self._no_suit(alike)
                # Any cards put in their place would leave the suit or other ranks stranded.
                raise self._which_suit(alike if len(alike) == len(places) else row, [])

    def _check_shared(self, row: list[Token], suit: Token) -> None:
        """In "7 4s" a suit was forgotten: a code or a name lends its suit only to a run."""
        is_code = suit.is_letter and suit.start < row[-1].end
        if len(row) == 1 or not (is_code or suit.word == "bello"):
            return
        king = self.setting.vocabulary.king
        ranks = [(n, token) for n, token in enumerate(row) if token.kind == "rank"]
        steps = (
            b.dash or a.start == b.start or (b.rank - a.rank) % king in (m - n, king - m + n)
            for (n, a), (m, b) in pairwise(ranks)
        )
        if not all(steps) or suit.word == "bello":
            raise self._no_suit(row[:-1])

    def suit_first(self, place: int, found: list[Mention]) -> int:
        """cuori 5 6 7, or d7."""
        start = self._end_of(place, "suit")
        end = self._end_of(start, "rank", "joker")
        suits, row = self.tokens[place:start], self.tokens[start:end]
        if all(token.kind == "joker" for token in row) or any(s.side == "after" for s in suits):
            raise UnreadableError(words("read-no-rank", typed=self._quote(suits[:1])))
        if end < len(self.tokens) and not self._has_own_ranks(end):
            # The next suit needs some of these ranks, so the widest gap between them must tell.
            widest = max((token.gap for token in row[1:]), default=None)
            cuts = [n for n, token in enumerate(row) if n and token.gap == widest]
            if suits[-1].start == row[0].start and len(cuts) != 1:
                cuts = [n for n, token in enumerate(row) if token.start != row[0].start][:1]
            code = [n for n, token in enumerate(row) if n and token.start == self.tokens[end].start]
            cuts = code[:1] or cuts
            if len(cuts) != 1:
                typed = self._quote(self.tokens[place : end + 1])
                raise UnreadableError(words("read-two-suits", typed=typed))
            row, end = row[: cuts[0]], start + cuts[0]
        self._check_repeats(row, suits[-1])
        row[0].gap, row[0].dash = suits[0].gap, suits[0].dash
        found += self._cards(row, suits)
        return end

    def _cards(self, row: list[Token], suits: list[Token]) -> Iterator[Mention]:
        # One suit more than the deck has is enough to name a card that appears too often.
        known = self.setting.vocabulary
        for nth, suit in enumerate(suits[: len(known.cards) // known.king + 1]):
            for token in row:
                if token.kind == "rank" and len(suits) > 1 and token.count not in (0, len(suits)):
                    typed = self._quote([token, *suits])
                    raise UnreadableError(words("read-miscounted", typed=typed))
                if token.kind == "rank" or not nth:
                    mention = self._mention(token, suit, len(suits))
                    yield replace(mention, dash="") if nth and token is row[0] else mention

    def _mention(self, token: Token, suit: Token, suits: int) -> Mention:
        if token.kind == "joker":
            times = token.times * (token.count or 1)
            return Mention(JOKER, token.start, token.end, times, gap=token.gap, dash=token.dash)
        return Mention(
            Card(token.rank, suit.suit),
            min(token.start, suit.start),
            max(token.end, suit.end),
            token.times * suit.times * (token.count // suits or 1),
            token.stand_in,
            token.doubt or suit.doubt,
            token.gap,
            token.dash,
        )

    def _no_suit(self, row: list[Token]) -> AmbiguousError | ImpossibleError:
        while row[-1].kind == "joker":
            row = row[:-1]
        known, typed = self.setting.vocabulary, self._quote(row)
        start, end = row[0].start, max(token.end for token in row)
        if any(token.kind == "rank" and not token.rank for token in row):
            return ImpossibleError(words("read-not-in-deck", typed=typed, how=known.how_to_write))
        readings = []
        if len({token.rank for token in row}) == 1 and not (row[0].stand_in or row[0].doubt):
            count = sum(token.times * (token.count or 1) for token in row)
            for suits in combinations(known.all_suits, min(count, len(known.all_suits) + 1)):
                cards = tuple(Card(row[0].rank, suit) for suit in suits)
                new = self.text.replaced(start, end, " ".join(map(known.write, cards)))
                readings.append(Reading(words("read-cards", cards=cards), new))
        elif len(row) == 1 or self._is_run(row):
            phrase = self.text.typed[slice(*self.text.span(start, end))]
            for suit in known.all_suits:
                label = words("read-in-suit", typed=phrase, suit=suit)
                new = self.text.replaced(start, end, label.say(self.setting.lang))
                if len(row) > 1 and all(t.rank and not (t.dash or t.doubt) for t in row):
                    label = words("read-cards", cards=tuple(Card(t.rank, suit) for t in row))
                readings.append(Reading(label, new))
        return self._which_suit(row, readings)

    def _is_run(self, row: list[Token]) -> bool:
        """Only a run is likely to be all of one suit: "the 5 and the 4" may be of any two."""
        if len(row) == 2:
            return bool(row[1].dash)
        king = self.setting.vocabulary.king
        ranks = [(n, token.rank) for n, token in enumerate(row) if token.kind == "rank"]
        return any(len({(rank + way * n) % king for n, rank in ranks}) == 1 for way in (1, -1))

    def _which_suit(self, row: list[Token], readings: list[Reading]) -> AmbiguousError:
        typed = self._quote(row)
        example = words("read-cards", cards=Card(7, self.setting.vocabulary.all_suits[0]))
        return AmbiguousError(words("read-no-suit", typed=typed, example=example), readings)

    def with_ranges(self, found: list[Mention]) -> list[Mention]:
        """Two cards joined by a dash are a range. Three or more are only a list."""
        cards = found[:1]
        for place, (first, last) in enumerate(pairwise(found), start=1):
            following = found[place + 1] if place + 1 < len(found) else None
            chained = first.dash or (following and following.dash)
            ends = first.held, last.held
            if last.dash != "to" and (not last.dash or chained):
                cards.append(last)
            elif ends[0].suit == ends[1].suit and ends[0] != ends[1]:
                amid = place > 1 and not first.gap and following is not None and not following.gap
                cards[-1:] = self._range(first, last, amid)
            elif last.dash == "spaced" or JOKER in ends or ends[0].rank == ends[1].rank:
                cards.append(last)
            else:
                typed = self.text.quote(first.start, last.end)
                raise UnreadableError(words("read-bad-range", typed=typed))
        return cards

    def _range(self, first: Mention, last: Mention, amid: bool) -> Iterator[Mention]:
        ways = self._ways(first.card.rank, last.card.rank)
        kind = "range"
        if amid and last.dash == "spaced" and len(ways[0]) > 1:
            # In "5h 6h 7h - 9h 10h Jh" the dash may only set two melds apart.
            kind, ways = "dash", [ways[0], [last.card.rank]]
        ranks = [first.card.rank, *ways[self.setting.choose(kind) if len(ways) > 1 else 0]]
        doubt = len(ways) > 1 or first.doubt or last.doubt
        whole = replace(last, start=first.start, times=max(first.times, last.times), doubt=doubt)
        return (replace(whole, card=Card(rank, last.card.suit)) for rank in ranks)

    def _ways(self, first: int, last: int) -> list[list[int]]:
        """The ranks after `first`: straight to `last`, or round by the ace where that is likely."""
        known = self.setting.vocabulary
        step = 1 if first < last else -1
        straight = list(range(first + step, last + step, step))
        steps = known.king - len(straight)
        by_the_ace = [(first - step * n - 1) % known.king + 1 for n in range(1, steps + 1)]
        if not known.ace_high:
            return [straight]
        if last == ACE and first == 2:
            return [by_the_ace, straight]
        if last == ACE:
            return [min(straight, by_the_ace, key=len)]
        # A-K is the whole suit, but A-Q and K-2 may go either way.
        unsure = 2 <= steps <= 3 and (first == ACE or first > last)
        return [straight, by_the_ace] if unsure else [straight]
