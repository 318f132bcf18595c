"""Sets and runs: what makes one, what it is worth, and what it will take."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations

from cardgames.core.cards import FRENCH_SUITS, Card, Cards, codes
from cardgames.scala40.engine.cards import ACE, JOKER, KING
from cardgames.scala40.engine.rules import STANDARD, JokerRules, Rules

SHORTEST, LARGEST_SET, FEWEST_REAL = 3, 4, 2
HIGH_ACE = KING + 1
"""A run's places go from 1, the ace below the 2, to 14, the ace above the king."""


def rank_at(place: int) -> int:
    """The rank that belongs at this place of a run."""
    return ACE if place == HIGH_ACE else place


def longest_unsplit(rules: Rules) -> int:
    """A longer run is two shorter ones, worth the same."""
    return 2 * SHORTEST - 2 + rules.jokers_per_meld


@dataclass(frozen=True)
class Meld:
    """A legal meld. A run's cards go upward, and a joker stands where it lies."""

    cards: Cards
    low: int | None = None
    """The place of a run's first card. A set has none."""
    jokers: JokerRules = STANDARD.jokers

    @property
    def is_run(self) -> bool:
        """Whether it is a run. If not, it is a set."""
        return self.low is not None

    @cached_property
    def naturals(self) -> Cards:
        """Its cards other than jokers."""
        return tuple(card for card in self.cards if card != JOKER)

    @cached_property
    def places(self) -> tuple[int, ...]:
        """The rank that each card stands at, with a high ace as 14."""
        if self.low is not None:
            return tuple(range(self.low, self.low + len(self.cards)))
        rank = self.cards[0].rank
        return (HIGH_ACE if rank == ACE else rank,) * len(self.cards)

    def values(self, rules: Rules) -> list[int]:
        """What each of its cards is worth."""

        def value(place: int) -> int:
            if place == HIGH_ACE:
                return rules.high_ace if self.is_run else 11
            return rules.low_ace if place == ACE else min(place, 10)

        return [value(place) for place in self.places]

    def points(self, rules: Rules) -> int:
        """What the whole meld is worth."""
        return sum(self.values(rules))

    def counts(self, rules: Rules) -> bool:
        """Whether it counts toward the 40."""
        return JOKER not in self.cards or rules.jokers_in_opening

    def opening_points(self, rules: Rules) -> int:
        """What it adds toward the 40."""
        return self.points(rules) if self.counts(rules) else 0

    @cached_property
    def stands_for(self) -> Cards:
        """What its jokers stand for: a card each in a run, and any missing suit in a set."""
        if JOKER not in self.cards:
            return ()
        first = self.naturals[0]
        if self.is_run:
            wild = (p for p, card in zip(self.places, self.cards, strict=True) if card == JOKER)
            return tuple(Card(rank_at(place), first.suit) for place in wild)
        same_rank = (Card(first.rank, suit) for suit in FRENCH_SUITS)
        return tuple(card for card in same_rank if card not in self.cards)

    def swapped(self, card: Card) -> "Meld | None":
        """This meld with `card` in its joker's place, if the card frees it."""
        if card not in self.stands_for or card in self.cards:
            return None
        if not self.is_run:
            if len(self.cards) == SHORTEST and not self.jokers.from_three:
                return None
            return _arrangements((*self.cards[:-1], card), self.jokers)[0]
        at = [n for n, other in enumerate(self.cards) if other == JOKER][
            self.stands_for.index(card)
        ]
        return replace(self, cards=(*self.cards[:at], card, *self.cards[at + 1 :]))

    def joined(self, upper: "Meld") -> "Meld | None":
        """This run and the one that starts where it ends, if they may be laid as one."""
        if not self.is_run or upper.low != self.places[-1] + 1:
            return None
        whole = replace(self, cards=self.cards + upper.cards)
        return whole if whole in _arrangements(whole.cards, self.jokers) else None

    def attached(self, card: Card) -> dict[str | None, "Meld"]:
        """The longer meld for each end that takes `card`. A set has no ends: its key is None."""
        first = self.naturals[0]
        if card != JOKER and card.rank != first.rank and card.suit != first.suit:
            return {}
        longer = _arrangements((*self.cards, card), self.jokers)
        if not self.is_run:
            return {None: longer[0]} if longer else {}
        ends = {"low": (card, *self.cards), "high": (*self.cards, card)}
        return {end: meld for end, cards in ends.items() for meld in longer if meld.cards == cards}

    def takes(self, card: Card) -> bool:
        """Whether the card fits: by itself it could be attached, or free the joker."""
        return card in self.fitting

    @cached_property
    def fitting(self) -> Cards:
        """Every card that fits."""
        return _fitting(self)

    def __repr__(self) -> str:
        return codes(self.cards)


@lru_cache(maxsize=2048)
def _fitting(meld: Meld) -> Cards:
    first = meld.naturals[0]
    if meld.is_run:
        beside = (meld.places[0] - 1, meld.places[-1] + 1)
        tries = [Card((place - 1) % KING + 1, first.suit) for place in beside]
    else:
        tries = [Card(first.rank, suit) for suit in FRENCH_SUITS]
    tries += (JOKER, *meld.stands_for)
    return tuple(card for card in dict.fromkeys(tries) if meld.attached(card) or meld.swapped(card))


def arrangements(cards: Cards, rules: Rules = STANDARD) -> tuple[Meld, ...]:
    """Every meld that uses exactly these cards, the highest first."""
    return _arrangements(cards, rules.jokers)


@lru_cache(maxsize=2048)
def _arrangements(cards: Cards, allowed: JokerRules) -> tuple[Meld, ...]:
    naturals = [card for card in cards if card != JOKER]
    jokers = len(cards) - len(naturals)
    if (
        len(cards) < SHORTEST
        or jokers > allowed.most
        or not FEWEST_REAL <= len(set(naturals)) == len(naturals)
    ):
        return ()
    if len({card.rank for card in naturals}) == 1:
        ordered = sorted(naturals, key=lambda card: FRENCH_SUITS.index(card.suit))
        return (
            (Meld((*ordered, *[JOKER] * jokers), None, allowed),)
            if len(cards) <= LARGEST_SET
            else ()
        )
    if len({card.suit for card in naturals}) > 1:
        return ()
    by_rank = {card.rank: card for card in naturals}
    runs = []
    for low in range(HIGH_ACE - len(cards) + 1, 0, -1):
        laid = tuple(by_rank.get(rank_at(place), JOKER) for place in range(low, low + len(cards)))
        ways = [laid]
        if len(laid) == HIGH_ACE and ACE in by_rank:
            # Both ends want an ace: one is real, and a joker is the other.
            ways = [(*laid[:-1], JOKER), (JOKER, *laid[1:])]
        runs += [Meld(way, low, allowed) for way in ways if way.count(JOKER) == jokers]
    return tuple(runs)


def arrange(cards: Cards, rules: Rules = STANDARD) -> Meld | None:
    """The meld as given, upward or downward; failing that, with its joker or ace highest."""
    melds = arrangements(tuple(cards), rules)
    in_order = (meld for meld in melds if meld.cards in (cards, cards[::-1]))
    return next(in_order, melds[0] if melds else None)


def melds_in(hand: Cards, longest_run: int = HIGH_ACE, rules: Rules = STANDARD) -> Iterator[Meld]:
    """Every different meld that the hand could lay."""
    by_rank: dict[int, list[Card]] = {}
    by_suit: dict[str, list[Card]] = {suit: [] for suit in FRENCH_SUITS}
    for card in sorted({*hand} - {JOKER}):
        by_rank.setdefault(card.rank, []).append(card)
        by_suit[card.suit].append(card)
    allowed = rules.jokers
    jokers = min(hand.count(JOKER), allowed.most)
    fewest = max(FEWEST_REAL, SHORTEST - jokers)
    for same in by_rank.values():
        if len(same) >= fewest:
            yield from _sets_of(tuple(same), jokers, allowed)
    for same in by_suit.values():
        if len(same) >= fewest:
            yield from _runs_of(tuple(same), jokers, longest_run, allowed)


# A turn changes few cards of a hand, so most ranks and suits have just been looked at.


@lru_cache(maxsize=256)
def _sets_of(one_rank: Cards, jokers: int, allowed: JokerRules) -> tuple[Meld, ...]:
    same = sorted(one_rank, key=lambda card: FRENCH_SUITS.index(card.suit))
    return tuple(
        Meld((*group, *[JOKER] * wild), None, allowed)
        for size in range(FEWEST_REAL, len(same) + 1)
        for group in combinations(same, size)
        for wild in range(max(SHORTEST - size, 0), min(jokers, LARGEST_SET - size) + 1)
    )


@lru_cache(maxsize=256)
def _runs_of(one_suit: Cards, jokers: int, longest: int, allowed: JokerRules) -> tuple[Meld, ...]:
    held = {card.rank: card for card in one_suit}
    row = tuple(held.get(rank_at(place), JOKER) for place in range(1, HIGH_ACE + 1))
    return tuple(Meld(*run, allowed) for run in _runs_in(row, jokers, longest))


def _runs_in(row: Cards, jokers: int, longest: int) -> Iterator[tuple[Cards, int]]:
    """Runs and their first places, from one suit's fourteen places. A joker shows a gap."""
    for start in range(len(row) - SHORTEST + 1):
        for stop in range(start + SHORTEST, min(start + longest, len(row)) + 1):
            run = row[start:stop]
            gaps = run.count(JOKER)
            if gaps > jokers:
                break
            for spare in range(min(jokers, len(run) - FEWEST_REAL) - gaps + 1):
                real = (place for place, card in enumerate(run) if card != JOKER)
                for wild in combinations(real, spare):
                    laid = (
                        tuple(JOKER if n in wild else c for n, c in enumerate(run)) if wild else run
                    )
                    if len(run) < HIGH_ACE or JOKER in (laid[0], laid[-1]):
                        yield laid, start + 1
