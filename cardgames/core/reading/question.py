"""All the fields of one question, read together, with a doubt raised only when it matters."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

from cardgames.core.cards import Card, missing, rank_alone
from cardgames.core.errors import ImpossibleError, InputError, UnreadableError, quoted
from cardgames.core.reading.fields import (
    AmbiguousError,
    Field,
    FieldError,
    RanksAlone,
    Reading,
    TypedQuestion,
)
from cardgames.core.reading.groups import grouped
from cardgames.core.reading.letters import Text
from cardgames.core.reading.phrases import mentions
from cardgames.core.reading.senses import Setting, make_sense
from cardgames.core.reading.suitless import checked, in_each_suit, with_suits
from cardgames.core.reading.tokens import Token, cut, refusal
from cardgames.core.reading.vocabulary import Vocabulary
from cardgames.core.speech import Message, listed, sentences, words

Named = dict[str, list[list[Token]]]
Answer = Callable[[TypedQuestion], object]


@dataclass(frozen=True)
class Form:
    """What the fields are for. `lang` is None where a letter means what it does in codes."""

    vocabulary: Vocabulary
    lang: str | None = None
    rules: Any = None
    one: Collection[str] = ()
    apart: Mapping[str, str] = field(default_factory=dict)
    ranks_alone: RanksAlone | None = None
    coded: Collection[str] = ()


@dataclass(frozen=True)
class _Way:
    """One reading of every field."""

    named: Named
    question: TypedQuestion

    def doubts(self, name: str) -> list[Token]:
        return [each for each in chain(*self.named[name]) if each.doubt]

    def between(self, name: str, start: int, end: int) -> list[list[Token]]:
        groups = (
            [t for t in group if start <= t.start and t.end <= end] for group in self.named[name]
        )
        return [group for group in groups if group]


def _span(ways: list[_Way], name: str) -> tuple[int, int]:
    """From the first doubt in a field to the last."""
    doubts = [each for way in ways for each in way.doubts(name)]
    return min(each.start for each in doubts), max(each.end for each in doubts)


@contextmanager
def blaming(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise FieldError(name, error) from None


def read_fields(form: Form, typed: Mapping[str, str], answer: Answer | None) -> TypedQuestion:
    texts, tokens = {}, {}
    for name, given in typed.items():
        with blaming(name):
            texts[name] = Text(given)
            tokens[name] = cut(texts[name], form.vocabulary)
            courts = [token for token in tokens[name] if token.is_any_court]
            if courts and not (form.ranks_alone and form.ranks_alone.any_court):
                raise refusal("read-which-court", texts[name], courts[0])
    reader = _Reader(form, texts, tokens)
    ways, outcomes, faults = [], [], []
    untried: list[dict[str, int]] = [{}]
    while untried:
        tried = Setting(form.vocabulary, form.rules, untried.pop(0))
        try:
            way = reader.read(tried)
            outcome = answer(way.question) if answer and tried.met else way.question
        except InputError as fault:
            # A reading that cannot be so is not what was meant. One that is only unclear may be.
            key = fault.message.key
            if key == "read-which-cards" or (key == "read-no-suit" and form.ranks_alone):
                raise
            faults.append(fault)
        else:
            ways.append(way)
            outcomes.append(outcome)
        new = [kind for kind in tried.met if kind not in tried.choices]
        untried += [
            {**tried.choices, **dict.fromkeys(new[:nth], 0), kind: 1}
            for nth, kind in enumerate(new)
        ]
    if not ways:
        raise faults[0]
    likely = [n for n, outcome in enumerate(outcomes) if outcome is not None] or [0]
    distinct = [ways[n] for n in likely if outcomes[n] not in outcomes[:n]]
    if len(distinct) > 1:
        raise reader.ambiguous(distinct)
    return replace(distinct[0].question, as_read=reader.as_read([ways[n] for n in likely]))


@dataclass(frozen=True)
class _Reader:
    form: Form
    texts: Mapping[str, Text]
    tokens: Mapping[str, list[Token]]

    def read(self, setting: Setting) -> _Way:
        form, named, fields = self.form, Named(), dict[str, Field]()
        for name, text in self.texts.items():
            with blaming(name):
                groups = grouped(self.tokens[name], text)
                named[name] = [make_sense(group, text, setting) for group in groups]
        self._settle_letter(named, setting)
        # Cards typed in full are counted first, so that none of them is lent.
        together, lent = Counter[Card](), list[Card]()
        used = {name: Counter[Card]() if name in form.apart else together for name in named}
        for name, text in self.texts.items():
            with blaming(name):
                read = [mentions(group, text, setting, name in form.apart) for group in named[name]]
                parts = (checked(group, text, form.vocabulary, form.ranks_alone) for group in read)
                named[name] = list(chain(*parts))
                for each in (each for each in chain(*read) if not each.suitless):
                    used[name][each.held] += each.times
                    if used[name][each.held] > (copies := form.vocabulary.copies[each.held]):
                        facts = {"typed": text.quote(each.start, each.end), "copies": copies}
                        raise ImpossibleError(words("too-many-copies", card=each.held, **facts))
        picked = tuple(t.held for name in named if name in form.apart for t in chain(*named[name]))
        for name, text in self.texts.items():
            with blaming(name):
                source = fields.get(form.apart.get(name, ""), Field(())).cards
                liked = source or picked * (name in form.apart.values())
                if form.ranks_alone and form.ranks_alone.one_of_each_suit:
                    made = [in_each_suit(g, text, form.vocabulary, used[name]) for g in named[name]]
                else:
                    made = [
                        with_suits(g, text, form.vocabulary, used[name], liked) for g in named[name]
                    ]
                fields[name] = Field(tuple(made))
                typed = (t.held for t in chain(*named[name]) for _ in range(t.times))
                lent += [card for card in missing(fields[name], typed) if card not in source]
                if name in form.one and (count := len(fields[name].cards)) != 1:
                    raise UnreadableError(words("one-card", typed=quoted(text.typed), count=count))
        return _Way(named, TypedQuestion(fields, lent=tuple(lent)))

    def _settle_letter(self, named: Named, setting: Setting) -> None:
        """A letter with two meanings goes with the other letters, in whichever field."""
        shared, lang = self.form.vocabulary.shared_letter, self.form.lang
        if shared is None or lang is None:
            return
        typed = (group for name in named if name not in self.form.coded for group in named[name])
        suits = [token for group in typed for token in group if token.kind == "suit"]
        letters = {suit.word for suit in suits}
        used = [each for each, company in shared.company.items() if letters & set(company)]
        for suit in (suit for suit in suits if suit.word == shared.letter):
            side = setting.choose("letter", suit) if len(used) > 1 else 0
            suit.suit = used[side] if used else shared.usual[lang]

    def _in_doubt(self, ways: list[_Way]) -> tuple[str, str]:
        """The first field on which these readings differ, and the words that they differ on."""
        name = next(n for n in self.texts if len({self._written(w.named[n]) for w in ways}) > 1)
        return name, self.texts[name].quote(*_span(ways, name))

    def ambiguous(self, ways: list[_Way]) -> FieldError:
        name, typed = self._in_doubt(ways)
        readings, offers = [], []
        # A letter such as Scopa's H, left in one field, would change the codes written in another.
        suits = (t for t in chain(*self.tokens.values()) if t.suit and t.is_letter)
        anew = any(t.word not in Card(1, t.suit).code for t in suits)
        for way in ways:
            texts = {other: self._written(groups) for other, groups in way.named.items()}
            also = {n: texts[n] for n in texts if n != name and (anew or way.doubts(n))}
            doubts = [each for other in texts for each in way.doubts(other)]
            readings.append(Reading(self._named(doubts), texts[name], also))
            # The offer replaces all that is quoted, so it must hold the cards between the doubts.
            quoted_part = way.between(name, *_span(ways, name))
            meant = self._named([*chain(*quoted_part)], "read-the-cards", "read-the-stand-in")
            offers.append(words("read-offer", cards=meant, text=self._written(quoted_part)))
        message = sentences(words("read-ambiguous", typed=typed), *offers)
        return FieldError(name, AmbiguousError(message, readings))

    def _card(self, each: Token) -> Card:
        any_suit = Card(each.rank, self.form.vocabulary.all_suits[0])
        return rank_alone(any_suit) if each.suitless else each.card

    def _written(self, groups: list[list[Token]]) -> str:
        def write(group: list[Token]) -> str:
            cards = ((t, self.form.vocabulary.write(self._card(t))) for t in group)
            said = ["JK=" * t.stand_in + card for t, card in cards for _ in range(t.times)]
            return (", " if any(t.suitless for t in group) else " ").join(said)

        return " / ".join(map(write, groups))

    def as_read(self, ways: list[_Way]) -> Message:
        said = []
        for name, groups in ways[0].named.items():
            kind, _, number = name.partition(" ")
            cards, *more = [self._named(group) for group in groups]
            for group in more:
                cards = words("read-groups", first=cards, second=group)
            said.append(words("read-field", field=kind, number=number, cards=cards))
        if any(each.is_any_court for each in chain(*self.tokens.values())):
            said.append(words("read-any-court"))
        if any(way.question != ways[0].question for way in ways):
            said.append(words("read-either-way", typed=self._in_doubt(ways)[1]))
        return sentences(*said)

    def _named(
        self, group: list[Token], card: str = "read-cards", stand_in: str = "read-stand-in"
    ) -> Message:
        each = (t for t in group for _ in range(t.times))
        return listed([words(stand_in if t.stand_in else card, cards=self._card(t)) for t in each])
