"""How near an unopened hand is to its 40, looking one card ahead."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from cardgames.core.cards import Card, Cards
from cardgames.scala40.bots.watching import Watch
from cardgames.scala40.engine.cards import JOKER
from cardgames.scala40.engine.deck import DECK
from cardgames.scala40.engine.melds import longest_unsplit, melds_in
from cardgames.scala40.engine.rules import OPENING_POINTS, STANDARD, Rules
from cardgames.scala40.engine.trying import partners

_BASES = 40  # How many of the hand's best layouts each card to come is tried with.
_SHORT = 0.6  # What 39 points are worth, beside an opening.
_PER_CARD = 0.02  # Low melds count little toward the 40, but still empty the hand.
_DRAWS = 4.0  # A hand is kept for several draws, not one.
_PARTNERS = 0.00005

_Way = tuple[int, int]
"""The places in the hand that some melds use, one bit each, and their points."""


@cache
def _shapes(rules: Rules) -> list[tuple[frozenset[Card], int]]:
    pack = tuple(card for card in DECK.cards if card != JOKER)
    return [
        (frozenset(m.cards), m.points(rules)) for m in melds_in(pack, longest_unsplit(STANDARD))
    ]


def promise(hand: Cards, rules: Rules, watch: Watch) -> dict[Card, float]:
    """For each discard, how promising the rest is: 0 for nothing, about 1 for a sure opening."""
    hand = tuple(sorted(hand))
    ready, waiting = _ways(hand, rules)
    bases = {0: 0}
    for used, points in ready:
        for base, so_far in list(bases.items()):
            if not base & used and bases.get(base | used, 0) < so_far + points:
                bases[base | used] = so_far + points
    layouts = sorted(bases.items(), key=lambda way: -way[1])
    layouts = [*layouts[:-1][:_BASES], (0, 0)]
    now = _best_without(len(hand), layouts, [0.0] * len(hand))
    worth = list(now)
    for card, ways in waiting.items():
        if chance := watch.unseen[card] / watch.total:
            both = [(a | b, p + q) for a, p in ways for b, q in layouts if not a & b]
            for place, then in enumerate(_best_without(len(hand), both, now)):
                worth[place] += _DRAWS * chance * (then - now[place])
    promises: dict[Card, float] = {}
    for card, value in zip(hand, worth, strict=True):
        twin = hand.count(card) > 1 and (card != JOKER or rules.jokers_in_opening)
        lost = 0 if twin else _PARTNERS * _partners(card, watch.unseen)
        promises[card] = max(promises.get(card, -1), value - lost)
    return promises


def _ways(hand: Cards, rules: Rules) -> tuple[list[_Way], dict[Card, list[_Way]]]:
    """The melds that are in the hand, and those that each card to come would make."""
    bits: dict[Card, list[int]] = {}
    for place, card in enumerate(hand):
        bits.setdefault(card, []).append(1 << place)
    wild = (JOKER,) * rules.jokers_in_opening
    jokers, held = bits.get(JOKER, []) if wild else [], frozenset(bits)

    def using(cards: frozenset[Card], points: int, extra: list[int]) -> Iterator[_Way]:
        masks = extra
        for card in cards:
            masks = [mask | bit for mask in masks for bit in bits[card]]
        return ((mask, points) for mask in masks)

    ready: list[_Way] = []
    waiting: dict[Card, list[_Way]] = {}
    for shape, points in _shapes(rules):
        gaps = shape - held
        if not gaps:
            ready += using(shape, points, [0])
            for card in shape:
                waiting.setdefault(card, []).extend(using(shape - {card}, points, [0]))
        elif len(gaps) == 1:
            ready += using(shape - gaps, points, jokers)
            for card in (*gaps, *wild):
                waiting.setdefault(card, []).extend(using(shape - gaps, points, [0]))
        elif len(gaps) == 2 and jokers:
            for card in gaps:
                waiting.setdefault(card, []).extend(using(shape - gaps, points, jokers))
    # In a fixed order, so that sums of chances come out the same in every process.
    return sorted(ready), dict(sorted(waiting.items()))


def _best_without(size: int, ways: list[_Way], floor: list[float]) -> list[float]:
    """For each place in the hand, the best of the layouts that do not need it."""
    best, unsettled = list(floor), (1 << size) - 1
    for worth, used in sorted(((_worth(*way), way[0]) for way in ways), reverse=True):
        if spared := unsettled & ~used:
            for place in range(size):
                if spared >> place & 1 and worth > best[place]:
                    best[place] = worth
            unsettled &= used
    return best


def _worth(used: int, points: int) -> float:
    progress = 1 if points >= OPENING_POINTS else _SHORT * points / OPENING_POINTS
    return progress + _PER_CARD * used.bit_count()


def _partners(card: Card, unseen: Counter[Card]) -> float:
    """Among cards that are in no meld yet, those with many high partners to come are kept."""
    if card == JOKER:
        return 1 / _PARTNERS
    return sum(
        unseen[other] * (min(other.rank, 10) if other.rank > 1 else 8) for other in partners(card)
    )
