"""Fit the numbers in cardgames/scopa/bots/weights.py to games of `medium` against itself.

    python -m scripts.fit_scopa [ROUNDS]

The games use the present numbers, so paste the new ones in and repeat until they settle.
"""

import argparse
from collections import defaultdict
from itertools import pairwise
from math import sqrt
from statistics import fmean

from cardgames import scopa
from cardgames.scopa.bots import choose, weights
from cardgames.scopa.bots.bits import ALL, SUIT
from cardgames.scopa.bots.board import Board, as_play
from cardgames.scopa.bots.glance import Glance
from cardgames.scopa.bots.standing import primiera_outlook

TABLE_WEIGHTS = ("BEST_CAPTURE", "SWEEP_CHANCE", "ON_TABLE", "EMPTY_TABLE", "TO_PLAY")


def hand_ends(seed):
    """The state each time that both hands are empty, as the dealer sees it."""
    position = scopa.deal(seed=seed)
    while not position.over:
        view = position.view(position.turn)
        move = choose(view, "medium", seed)
        if sum(view.hand_sizes) == 1:
            board = Board(view)
            yield Glance(board), board.after(board.start, *as_play(move))
        position = position.play(move)


def races(piles, sweeps):
    """For each race, the gap between the sides and the scale of what is left of it."""
    left = ALL - sum(piles)
    totals, swing = primiera_outlook(piles)
    cards, coins = ([(pile & kind).bit_count() for pile in piles] for kind in (ALL, SUIT))
    return {
        "CARDS_SWING": (cards[0] - cards[1], sqrt(left.bit_count())),
        "COINS_SWING": (coins[0] - coins[1], sqrt((left & SUIT).bit_count())),
        "SCOPE_SWING": (sweeps[0] - sweeps[1], sqrt(left.bit_count())),
        "PRIMIERA_SWING": (totals[0] - totals[1], swing / weights.PRIMIERA_SWING),
    }


def least_squares(rows):
    """Each row is the features and then the target."""
    size = len(rows[0]) - 1
    sums = [[sum(row[i] * row[j] for row in rows) for j in range(size + 1)] for i in range(size)]
    for i in range(size):
        pivot = sums[i] = [value / sums[i][i] for value in sums[i]]
        for other in set(range(size)) - {i}:
            sums[other] = [a - sums[other][i] * b for a, b in zip(sums[other], pivot, strict=True)]
    return [row[-1] for row in sums]


def fit(rounds):
    rows, swings = [], defaultdict(list)
    for seed in range(500_000, 500_000 + rounds):
        ends = list(hand_ends(seed))
        glance, last = ends[-1]
        final = races(glance.board.last_piles(last), last.sweeps)
        for (glance, state), (later, later_state) in pairwise(ends):
            for name, (gap, scale) in races(state.piles, state.sweeps).items():
                swings[name].append(((final[name][0] - gap) ** 2, scale**2))
            if later.board.over(later_state):
                continue  # The search plays the last hand out, so it needs no glance at that.
            # The dealer's loss over the next hand is what the table was worth to the other player.
            loss = glance.board.standing.likely(state.piles, state.sweeps) - later.value(
                later_state
            )
            table = state.table
            rows.append([*glance.chances(state, 3), glance.worth[table], not table, 1, loss])
    fitted = {
        name: sqrt(fmean(moved for moved, _ in pairs) / fmean(scale for _, scale in pairs))
        for name, pairs in swings.items()
    }
    return fitted | dict(zip(TABLE_WEIGHTS, least_squares(rows), strict=True))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", default=3000)
    for name, value in fit(parser.parse_args().rounds).items():
        print(f"{name} = {value:.2f}")
