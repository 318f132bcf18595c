"""Ranks typed without suits: each borrows one if no suit could change the answer, or is asked."""

from collections import Counter
from itertools import combinations, groupby, permutations

from cardgames.core.cards import Card, Cards
from cardgames.core.errors import ImpossibleError
from cardgames.core.reading.fields import AmbiguousError, Group, RanksAlone, Reading
from cardgames.core.reading.letters import Text
from cardgames.core.reading.phrases import is_run
from cardgames.core.reading.tokens import Token
from cardgames.core.reading.vocabulary import Vocabulary
from cardgames.core.speech import words

COURTS = 3


def with_suits(
    group: list[Token], text: Text, known: Vocabulary, used: Counter[Card], liked: Cards
) -> Group:
    """The group's cards. Equal ranks get different suits, and a named run gets a single one."""
    cards, held = list[Card](), {each.held for each in group}

    def taken(lent: list[Card]) -> tuple[object, ...]:
        spent = any(used[card] >= known.copies[card] for card in lent)
        twin = not held.isdisjoint(lent)
        return spent, twin, not set(lent) <= set(liked), sum(used[card] for card in lent)

    for _, part in groupby(enumerate(group), lambda n: -n[1].meld if n[1].run else n[0]):
        row = [each for _, each in part]
        choices = [[Card(t.rank, suit) for t in row if t.suitless] for suit in known.all_suits]
        if row[0].is_any_court and row[0].suitless:
            choices = [
                [Card(known.king - n, suit)] for n in range(COURTS) for suit in known.all_suits
            ]
        for _ in range(row[0].times):
            if taken(lent := min(choices, key=taken))[0]:
                typed = text.quote(row[0].start, row[-1].end)
                raise ImpossibleError(words("read-too-many-alike", typed=typed))
            borrowed = iter(lent)
            cards += [next(borrowed) if t.suitless else t.held for t in row]
            used.update(lent)
            held.update(lent)
    stand_ins = (each.card for each in group for _ in range(each.times * each.stand_in))
    return Group(tuple(known.own[c] for c in cards), tuple(known.own[c] for c in stand_ins))


def in_each_suit(group: list[Token], text: Text, known: Vocabulary, used: Counter[Card]) -> Group:
    """The group's cards. If it is ranks alone, each gets a different suit."""
    if not any(each.suitless for each in group):
        return with_suits(group, text, known, used, ())
    ranks = [each.rank for each in group for _ in range(each.times)]
    for suits in permutations(known.all_suits):
        cards = tuple(known.own[Card(*each)] for each in zip(ranks, suits, strict=True))
        if all(used[card] < known.copies[card] for card in cards):
            used.update(cards)
            return Group(cards)
    with_suits(group, text, known, used, ())  # It says so if a rank has run out.
    raise _which_suit(group, text, known)


def checked(
    group: list[Token], text: Text, known: Vocabulary, alone: RanksAlone | None
) -> list[list[Token]]:
    """The group, unless it lacks suits that matter. Melds that were called so may stand apart."""

    def enough(part: list[Token]) -> bool:
        ranks = [each for each in part if each.suitless]
        if not ranks or alone is None or any(t.needs_suit or t.stand_in for t in ranks):
            return not ranks
        if alone.one_of_each_suit:
            return ranks == part and sum(t.times for t in part) == len(known.all_suits)
        cards = tuple(t.held for t in part if not t.suitless for _ in range(min(t.times, 2)))
        named_run = all(t.run and t.meld == part[0].meld for t in part) and is_run(part, known.king)
        return named_run or alone.enough(cards, {each.rank for each in ranks})

    melds = [list(part) for _, part in groupby(group, lambda each: each.meld)]
    if enough(group):
        return [group]
    if all(part[0].meld and enough(part) for part in melds):
        return melds
    raise _which_suit(group, text, known)


def _which_suit(group: list[Token], text: Text, known: Vocabulary) -> AmbiguousError:
    """Quote the first ranks that lack a suit, and offer suits for one rank or for a run."""
    parts = (list(part) for _, part in groupby(group, lambda t: t.suitless or t.kind == "joker"))
    row = next(part for part in parts if any(each.suitless for each in part))
    ranks = [each for each in row if each.suitless]
    row = row[row.index(ranks[0]) : len(row) - row[::-1].index(ranks[-1])]
    offers, suits = list[tuple[Card, ...]](), known.all_suits
    if len({each.rank for each in row}) == 1 and not row[0].stand_in:
        alike = combinations(suits, min(sum(each.times for each in row), len(suits) + 1))
        offers = [tuple(Card(row[0].rank, suit) for suit in chosen) for chosen in alike]
    elif is_run(row, known.king) and not any(each.stand_in for each in row):
        offers = [tuple(Card(t.rank, s) if t.rank else t.card for t in row) for s in suits]
    where = row[0].start, row[-1].end
    texts = (text.replaced(*where, " ".join(map(known.write, cards))) for cards in offers)
    readings = map(Reading, (words("read-cards", cards=cards) for cards in offers), texts)
    example, number = (
        words("read-cards", cards=Card(7, suits[0])),
        row[-1].needs_suit and bool(row[-1].number),
    )
    asked = words("read-no-suit", typed=text.quote(*where), example=example, number=number)
    return AmbiguousError(asked, list(readings))
