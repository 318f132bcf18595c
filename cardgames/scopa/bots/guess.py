"""Guessing the hidden hands. A player who passed over a good capture probably could not make it."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, combinations
from math import exp, prod
from typing import NamedTuple

from cardgames.core.chance import Chance
from cardgames.scopa.bots.bits import BIT, each, mask
from cardgames.scopa.bots.board import Board
from cardgames.scopa.bots.habit import Habit, Hand

_BLUR = 0.05  # Plays that look this close, in points, are chosen either way.
_FANCY = 0.16  # The most by which a player's own taste favours one card over another.
_FINE = 10**9

_Odds = dict[int, float]


class Deal(NamedTuple):
    """One way that the hidden cards may lie."""

    hands: list[Hand]
    stock: list[int]


def deals(board: Board, habit: Habit, count: int, chance: Chance, stock: bool) -> list[Deal]:
    """Equally likely deals that fit what was seen. The stock is left out unless asked for."""
    view, unseen = board.view, each(board.unseen)
    sizes = {seat: n for seat, n in enumerate(view.hand_sizes) if n and seat != view.seat}
    odds = _suspicions(board, habit)
    guess = _spread if len(sizes) == len(odds) == 1 else _drawn
    own = [(card, 0.0) for card in each(board.hand)]
    found = []
    for held in guess(unseen, sizes, odds, count, chance):
        hands = [
            [(card, _FANCY * _fraction(chance)) for card in held.get(seat, ())]
            for seat in range(len(view.hand_sizes))
        ]
        hands[view.seat] = own
        rest = each(board.unseen - sum(map(sum, held.values()))) if stock else []
        found.append(Deal(hands, list(chance.shuffled(rest))))
    return found


def _suspicions(board: Board, habit: Habit) -> dict[int, _Odds]:
    """For each other seat that has played from its hand, how likely it is to hold each card."""
    view, unseen = board.view, each(board.unseen)
    found: dict[int, _Odds] = {}
    for seat, move, cards in view.since_deal:
        if seat == view.seat or not view.hand_sizes[seat]:
            continue
        table, odds = mask(cards), found.setdefault(seat, dict.fromkeys(unseen, 1.0))
        chosen, _ = habit.liking(table, BIT[move.card])
        for card in unseen:
            tempting = habit.liking(table, card)[0] - chosen
            odds[card] *= habit.whim + (1 - habit.whim) / (1 + exp(min(tempting / _BLUR, 50)))
    return found


def _spread(
    unseen: list[int], sizes: dict[int, int], odds: dict[int, _Odds], count: int, chance: Chance
) -> Iterator[dict[int, list[int]]]:
    """One short hand is hidden: list them all, and step evenly through their chances."""
    ((seat, size),) = sizes.items()
    hands = list(combinations(unseen, size))
    ends = list(accumulate(prod(odds[seat][card] for card in hand) for hand in hands))
    start = _fraction(chance)
    for step in range(count):
        yield {seat: list(hands[bisect_left(ends, ends[-1] * (start + step) / count)])}


def _drawn(
    unseen: list[int], sizes: dict[int, int], odds: dict[int, _Odds], count: int, chance: Chance
) -> Iterator[dict[int, list[int]]]:
    pack: list[int] = []
    for _ in range(count):
        # Dealing on through one shuffle gives every card its fair number of turns in a hand.
        if odds or len(pack) < sum(sizes.values()):
            pack = list(chance.shuffled(unseen))
        held = {}
        for seat in chance.shuffled(odds):
            held[seat] = [_draw(pack, odds[seat], chance) for _ in range(sizes[seat])]
        for seat, size in sizes.items():
            if seat not in held:
                held[seat] = [pack.pop() for _ in range(size)]
        yield held


def _draw(pack: list[int], odds: _Odds, chance: Chance) -> int:
    ends = list(accumulate(map(odds.__getitem__, pack)))
    return pack.pop(bisect_left(ends, ends[-1] * _fraction(chance)))


def _fraction(chance: Chance) -> float:
    return chance.below(_FINE) / _FINE
