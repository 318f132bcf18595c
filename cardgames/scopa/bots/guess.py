"""Guessing the hidden hands. A player who passed over a good capture probably could not make it."""

from bisect import bisect_left
from itertools import accumulate, combinations
from math import comb, exp, prod
from typing import NamedTuple

from cardgames.core.chance import Chance
from cardgames.scopa.bots.bits import BIT, each, mask
from cardgames.scopa.bots.board import Board
from cardgames.scopa.bots.habit import Habit

_BLUR = 0.05  # Plays that look this close, in points, are chosen either way.
_FINE = 10**9


class Deal(NamedTuple):
    """One way that the hidden cards may lie."""

    weight: float
    hands: list[list[int]]
    stock: list[int]


def suspicions(board: Board, habit: Habit) -> dict[int, dict[int, float]]:
    """For each other seat that has played from its hand, how likely it is to hold each card."""
    view, unseen = board.view, each(board.unseen)
    found: dict[int, dict[int, float]] = {}
    for seat, move, table in view.since_deal:
        if seat == view.seat or not view.hand_sizes[seat]:
            continue
        likings = habit.likings(mask(table), [BIT[move.card], *unseen])
        odds = found.setdefault(seat, dict.fromkeys(unseen, 1.0))
        for card in unseen:
            tempting = likings[card][0] - likings[BIT[move.card]][0]
            odds[card] *= habit.whim + (1 - habit.whim) / (1 + exp(min(tempting / _BLUR, 50)))
    return found


def deals(board: Board, habit: Habit, count: int, chance: Chance) -> tuple[list[Deal], bool]:
    """About `count` deals that fit what was seen, and whether they are all that there are."""
    view, unseen = board.view, each(board.unseen)
    odds = suspicions(board, habit)
    sizes = {seat: n for seat, n in enumerate(view.hand_sizes) if n and seat != view.seat}
    turns_up = board.rules.refill and view.stock_size

    def deal(weight: float, hands: dict[int, list[int]]) -> Deal:
        held = sum(map(sum, hands.values()))
        stock = list(chance.shuffled(c for c in unseen if not c & held)) if turns_up else []
        hands[view.seat] = own
        return Deal(weight, [hands.get(seat, []) for seat in range(len(view.hand_sizes))], stock)

    own = each(board.hand)
    if not sizes:
        return [deal(1, {}) for _ in range(count if turns_up else 1)], not turns_up
    if len(sizes) == 1:
        ((seat, size),) = sizes.items()
        if comb(len(unseen), size) <= (count if turns_up else 2 * count):
            likely = odds.get(seat, dict.fromkeys(unseen, 1.0)).__getitem__
            hands = list(combinations(unseen, size)) * (
                count // comb(len(unseen), size) if turns_up else 1
            )
            return [deal(prod(map(likely, h)), {seat: list(h)}) for h in hands], not turns_up

    found = []
    pack: list[int] = []
    for _ in range(count):
        # Dealing on through one shuffle gives every card its fair number of turns in a hand.
        if odds or len(pack) < sum(sizes.values()):
            pack = list(chance.shuffled(unseen))
        dealt = {}
        for seat in chance.shuffled(odds):
            dealt[seat] = [_draw(pack, odds[seat], chance) for _ in range(sizes[seat])]
        for seat, size in sizes.items():
            if seat not in dealt:
                dealt[seat] = [pack.pop() for _ in range(size)]
        found.append(deal(1, dealt))
    return found, False


def _draw(pack: list[int], odds: dict[int, float], chance: Chance) -> int:
    ends = list(accumulate(map(odds.__getitem__, pack)))
    return pack.pop(bisect_left(ends, ends[-1] * chance.below(_FINE) / _FINE))
