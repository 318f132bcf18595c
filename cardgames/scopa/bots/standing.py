"""How far ahead a side is: its points less the average of the other sides'."""

from collections.abc import Sequence
from functools import cache
from math import exp, sqrt, tanh

from cardgames.scopa.bots import weights
from cardgames.scopa.bots.bits import ALL, BIT, OF_RANK, RANK, SUIT, SUIT_SHIFTS, Sums, each
from cardgames.scopa.engine.deck import RE_BELLO, SETTEBELLO
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import (
    PRIMIERA_VALUES,
    SHORTEST_NAPOLA,
    counted_ranks,
    longest_napola,
    sole_leader,
)

_BEST = [max((PRIMIERA_VALUES[RANK[c]] for c in each(s)), default=0) for s in range(SUIT + 1)]
# Where a picture is the best of its suit, the highest bit is the highest picture.
_BEST_RANKED = [
    s.bit_length() if best == PRIMIERA_VALUES[10] else best for s, best in enumerate(_BEST)
]
_TIE_BREAK = 1 / 5  # All four cards of the next rank are worth less than one of this.
_SURE = 0.1  # The swing of a race with no cards left in it.
_BELL = 0.85  # tanh(0.85 x) is close to the normal curve's chance of ahead less behind.


class Standing:
    """The score under one set of rules, as one side sees it."""

    def __init__(self, rules: Rules, side: int, sides: int) -> None:
        self.rules, self.side, self.sides = rules, side, sides
        self.share = [1 if other == side else -1 / (sides - 1) for other in range(sides)]
        """What a point for each side does to the lead."""
        self.prizes = BIT[SETTEBELLO] | (BIT[RE_BELLO] if rules.re_bello else 0)

    def final(self, piles: Sequence[int], sweeps: Sequence[int]) -> float:
        """The lead if the round ends with these piles."""
        rules = self.rules
        races: list[Sequence[float]] = [
            [p.bit_count() for p in piles],
            [(p & SUIT).bit_count() for p in piles],
        ]
        if rules.primiera != "none":
            races.append([_primiera(pile, rules) for pile in piles])
        if rules.most_scope:
            races.append(list(sweeps))
        won = sum(self.share[side] for side in map(sole_leader, races) if side is not None)
        return won + self._counted(piles, sweeps, 0)

    def likely(self, piles: Sequence[int], sweeps: Sequence[int]) -> float:
        """The lead to expect, if the cards not yet won could go to anyone."""
        left = ALL - sum(piles)
        lead = self._counted(piles, sweeps, left)
        if self.rules.most_scope:
            lead += self._race(sweeps, weights.SCOPE_SWING * sqrt(left.bit_count()))
        return lead + self.cards(piles, left) + self.coins(piles, left) + self.primiera(piles, left)

    def cards(self, piles: Sequence[int], left: int) -> float:
        swing = weights.CARDS_SWING * sqrt(left.bit_count())
        return self._race([pile.bit_count() for pile in piles], swing)

    def coins(self, piles: Sequence[int], left: int) -> float:
        swing = weights.COINS_SWING * sqrt((left & SUIT).bit_count())
        return self._race([(pile & SUIT).bit_count() for pile in piles], swing)

    def primiera(self, piles: Sequence[int], left: int) -> float:
        if self.rules.primiera == "points":
            return self._race(*primiera_outlook(piles))
        if self.rules.primiera == "none":
            return 0
        swing = weights.COINS_SWING * sqrt((left & OF_RANK[7]).bit_count())
        return self._race([_primiera(pile, self.rules) for pile in piles], swing)

    def worths(self, piles: Sequence[int], sweeps: Sequence[int]) -> tuple[Sums, float]:
        """What winning each card is worth just now, and what a sweep is."""
        rivals = [side for side in range(self.sides) if side != self.side]
        rival = max(rivals, key=lambda side: piles[side].bit_count())
        worth = Sums()
        for card in each(ALL - sum(piles)):
            won = self.likely(_plus(piles, self.side, card), sweeps)
            worth[card] = (won - self.likely(_plus(piles, rival, card), sweeps)) / 2
        made = self.likely(piles, _plus(sweeps, self.side, 1))
        return worth, (made - self.likely(piles, _plus(sweeps, rival, 1))) / 2

    def _counted(self, piles: Sequence[int], sweeps: Sequence[int], left: int) -> float:
        lead = 0.0
        for side, pile in enumerate(piles):
            points: float = (pile & self.prizes).bit_count()
            if self.rules.point_per_scopa:
                points += sweeps[side]
            if self.rules.napola:
                points += _napola(pile & SUIT, left & SUIT, self.sides, longest_napola(self.rules))
            lead += self.share[side] * points
        return lead

    def _race(self, counts: Sequence[float], swing: float) -> float:
        steep = _BELL / (swing + _SURE)
        if self.sides == 2:
            return tanh(steep * (counts[self.side] - counts[1 - self.side]))
        top = max(counts)
        odds = [exp(2 * steep * (count - top)) for count in counts]
        return (self.sides * odds[self.side] / sum(odds) - 1) / (self.sides - 1)


@cache
def usual_worths(rules: Rules) -> tuple[dict[int, float], float]:
    """What cards and sweeps are worth before anything is won, which is how most people play."""
    return Standing(rules, 0, 2).worths((0, 0), (0, 0))


def primiera_outlook(piles: Sequence[int]) -> tuple[list[float], float]:
    """The total that each side can expect, and how far the race can still swing."""
    left, sides = ALL - sum(piles), len(piles)
    totals, doubt = [], 0.0
    for pile in piles:
        total = 0.0
        for shift in SUIT_SHIFTS:
            mean, variance = _best_to_come(_BEST[pile >> shift & SUIT], left >> shift & SUIT, sides)
            total += mean
            doubt += variance
        totals.append(total)
    return totals, weights.PRIMIERA_SWING * sqrt(2 * doubt / sides)


@cache
def _best_to_come(held: int, left: int, sides: int) -> tuple[float, float]:
    mean = square = 0.0
    none_yet = 1.0
    for value in sorted((_BEST[card] for card in each(left) if _BEST[card] > held), reverse=True):
        chance = none_yet / sides
        mean, square = mean + chance * value, square + chance * value**2
        none_yet -= chance
    mean += none_yet * held
    return mean, max(square + none_yet * held**2 - mean**2, 0)


def _primiera(pile: int, rules: Rules) -> float:
    if rules.primiera == "sevens":
        held = [(pile & OF_RANK[rank]).bit_count() for rank in counted_ranks(rules)]
        return sum(count * _TIE_BREAK**place for place, count in enumerate(held))
    values = _BEST_RANKED if rules.primiera_courts == "ranked" else _BEST
    best = [values[pile >> shift & SUIT] for shift in SUIT_SHIFTS]
    return sum(best) if all(best) else 0


def _napola(held: int, left: int, sides: int, longest: int) -> float:
    points, chance = 0.0, 1.0
    for place in range(longest):
        if not held >> place & 1:
            if not left >> place & 1:
                break
            chance /= sides
        if place + 1 >= SHORTEST_NAPOLA:
            points += chance * (SHORTEST_NAPOLA if place + 1 == SHORTEST_NAPOLA else 1)
    return points


def _plus(counts: Sequence[int], side: int, more: int) -> list[int]:
    changed = list(counts)
    changed[side] += more
    return changed
