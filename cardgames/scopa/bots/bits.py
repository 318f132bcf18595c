"""Cards as the bits of a number, which lets a search try thousands of moves in a blink."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from cardgames.core.cards import Card, Cards
from cardgames.scopa.engine.captures import FIFTEEN, takes_all
from cardgames.scopa.engine.deck import ACE, DECK, KING, SETTEBELLO
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.sweeps import check_sweep

BIT = {card: 1 << place for place, card in enumerate(DECK.cards)}
CARD = {bit: card for card, bit in BIT.items()}
RANK = {bit: card.rank for card, bit in BIT.items()}
RANKS = range(ACE, KING + 1)
OF_RANK = [sum(bit for bit in RANK if RANK[bit] == rank) for rank in range(KING + 1)]
ALL = sum(CARD)
SUIT = (1 << KING) - 1
"""The coins, which come first in the deck. Any other suit is shifted down to here."""
SUIT_SHIFTS = tuple(range(0, len(BIT), KING))

MOST_SETS = 512
"""Any table of nine cards has no more. Beyond it, listing every capture would take too long."""
_SETS_KEPT, _DIGIT, _ONE_MORE_CARD = 3, len(BIT) + 1, 1000
_APPEAL = {
    bit: 2 + 2 * bool(bit & SUIT) + 3 * (card.rank == 7) + 10 * (card == SETTEBELLO)
    for bit, card in CARD.items()
}

Takes = list[tuple[int, ...]]
"""For each rank, every capture that a card of that rank could make."""


def mask(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def each(cards: int) -> list[int]:
    found = []
    while cards:
        found.append(lowest := cards & -cards)
        cards ^= lowest
    return found


def unmask(cards: int) -> Cards:
    return tuple(CARD[bit] for bit in each(cards))


class Sums(dict[int, float]):
    """Given a number for each card, it looks up the total of any set of them."""

    def __missing__(self, cards: int) -> float:
        lowest = cards & -cards
        self[cards] = found = self[lowest] + self[cards ^ lowest] if cards != lowest else 0
        return found


def count_sets(table: int, fifteen: bool) -> int:
    """How many sets of these cards are low enough to be looked at as a capture."""
    most = _highest_sum(table, fifteen)
    # Each total has a digit of its own, so that adding a card is one shift.
    digit, counts = (1 << _DIGIT) - 1, 1
    for card in each(table):
        counts += counts << _DIGIT * RANK[card]
    return (counts & (1 << _DIGIT * (most + 1)) - 1) % digit


def is_crowded(table: int, fifteen: bool) -> bool:
    """Whether only the best-looking captures from this table are listed."""
    return 1 << table.bit_count() > MOST_SETS and count_sets(table, fifteen) > MOST_SETS


def _highest_sum(table: int, fifteen: bool) -> int:
    if fifteen:
        return FIFTEEN - ACE
    return next((rank for rank in reversed(RANKS) if not table & OF_RANK[rank]), 0)


@lru_cache(maxsize=8)
def capture_finder(rules: Rules) -> Callable[[int], Takes]:
    """`captures.captures` for all ranks at once. A test holds the two to the same answers."""
    fifteen, fewest = rules.capture == "fifteen", rules.fewest_cards

    @lru_cache(maxsize=4096)
    def takes(table: int) -> Takes:
        most = _highest_sum(table, fifteen)
        crowded = is_crowded(table, fifteen)
        sets = _best_sets(table, most, fewest) if crowded else _all_sets(table, most)
        found: Takes = [()] * (KING + 1)
        for rank in RANKS:
            if fifteen:
                found[rank] = tuple(sets[FIFTEEN - rank])
            else:
                equal = table & OF_RANK[rank]
                found[rank] = tuple(each(equal) if equal else sets[rank])
        if rules.ace_takes_all and takes_all(DECK.cards[0], unmask(table), rules):
            found[ACE] = (table,)
        return [_smallest(options) for options in found] if fewest else found

    return takes


@lru_cache(maxsize=8)
def sweep_finder(rules: Rules) -> Callable[[int], int]:
    """For a table, the cards that would make a scopa on it. The engine rules on each."""
    takes = capture_finder(rules)

    @lru_cache(maxsize=4096)
    def sweepers(table: int) -> int:
        clearing = sum(OF_RANK[rank] for rank, ways in enumerate(takes(table)) if table in ways)
        cards = unmask(table) if clearing else ()
        return sum(card for card in each(clearing) if check_sweep(CARD[card], cards, rules))

    return sweepers


def _all_sets(table: int, most: int) -> list[list[int]]:
    """For each total up to `most`, the sets of cards that make it."""
    sets = [(0, 0)]
    for card in each(table):
        rank = RANK[card]
        sets += [(total + rank, cards | card) for total, cards in sets if total + rank <= most]
    making: list[list[int]] = [[] for _ in range(most + 1)]
    for total, cards in sets:
        making[total].append(cards)
    return making


def _best_sets(table: int, most: int, fewest: bool) -> list[list[int]]:
    """The same, but only the few that hold the most and the best cards."""
    making: list[list[tuple[int, int]]] = [[(0, 0)], *([] for _ in range(most))]
    for card in each(table):
        # Where the fewest cards must be taken, no card's appeal may make up for its being there.
        rank, cost = RANK[card], fewest * _ONE_MORE_CARD - _APPEAL[card]
        for total in range(most, rank - 1, -1):
            if rests := making[total - rank]:
                longer = [(so_far + cost, cards | card) for so_far, cards in rests]
                making[total] = sorted(making[total] + longer)[:_SETS_KEPT]
    return [[cards for _, cards in sets] for sets in making]


def _smallest(options: tuple[int, ...]) -> tuple[int, ...]:
    size = min(map(int.bit_count, options), default=0)
    return tuple(take for take in options if take.bit_count() == size)
