"""Random play on one core, beside RLCard's gin rummy, which is also written in Python."""

import random
from collections import Counter
from itertools import count
from time import process_time

from rlcard.games.gin_rummy.game import GinRummyGame

from cardgames import scala40, scopa

SLICES, SLICE_SECONDS = 8, 0.5
LEAST = {"Scopa": 1, "Scala Quaranta": 0.33}


def gin_rummy(seed):
    """The game itself, without the arrays that RLCard's environment builds for learning."""
    game, choose, moves = GinRummyGame(), random.Random(seed).choice, 0
    game.np_random.seed(seed)
    game.init_game()
    while not game.is_over():
        game.step(choose(game.judge.get_legal_actions()))
        moves += 1
    return moves


def ours(game, by_view):
    def one_round(seed):
        position, choose, moves = game.deal(seed=seed), random.Random(seed).choice, 0
        while not position.over:
            seen = position.view(position.turn) if by_view else position
            position = position.play(choose(seen.moves()))
            moves += 1
        position.score()
        return moves

    return one_round


def run() -> bool:
    """The games take turns in short slices, so that a change of load touches them all alike."""
    games = {
        "RLCard gin rummy": gin_rummy,
        "Scopa": ours(scopa, by_view=False),
        "Scala Quaranta": ours(scala40, by_view=False),
        "Scopa, through views": ours(scopa, by_view=True),
        "Scala Quaranta, through views": ours(scala40, by_view=True),
    }
    moves, seconds, seeds = Counter(), Counter(), count()
    for _ in range(SLICES):
        for name, one_round in games.items():
            began = process_time()
            while process_time() - began < SLICE_SECONDS:
                moves[name] += one_round(next(seeds))
            seconds[name] += process_time() - began
    rates = {name: moves[name] / seconds[name] for name in games}
    ratios = {name: rate / rates["RLCard gin rummy"] for name, rate in rates.items()}
    for name, ratio in ratios.items():
        limit = f"(at least x{LEAST[name]})" if name in LEAST else ""
        print(f"{name:32}{rates[name]:8,.0f} moves a second  x{ratio:.2f}  {limit}", flush=True)
    return all(ratios[name] >= least for name, least in LEAST.items())
