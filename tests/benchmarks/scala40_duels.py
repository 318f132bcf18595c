"""Each Scala Quaranta opponent against the one below: `python -m tests.benchmarks.scala40_duels`.

Every deal is played twice, with the seats swapped, so that the luck of the cards mostly cancels.
"""

import sys
from collections import defaultdict
from math import sqrt
from statistics import fmean, median, quantiles, stdev
from time import process_time

from cardgames import scala40
from cardgames.scala40.bots import choose

FIRST_SEED = 1_000_000  # The weights were chosen on seeds below 100,000.
DUELS = (("medium", "easy", 100), ("hard", "medium", 500))


def play_hand(rules, levels, seed, times):
    position = scala40.deal(rules, len(levels), seed=seed)
    while not position.over:
        level, view = levels[position.turn], position.view(position.turn)
        start = process_time()
        move = choose(view, level, seed)
        times[level].append(process_time() - start)
        position = position.play(move)
    return position


def duel(rules, upper, lower, seeds, times):
    """The upper level's gain in points a hand, its 95% margin, and its share of the closes."""
    gains, closes = [], []
    for seed in seeds:
        first = play_hand(rules, (upper, lower), seed, times)
        second = play_hand(rules, (lower, upper), seed, times)
        (a, b), (c, d) = first.score().points, second.score().points
        gains.append((b - a + c - d) / 2)
        closes += [first.closer == 0, second.closer == 1]
    return fmean(gains), 1.96 * stdev(gains) / sqrt(len(gains)), fmean(closes)


def run() -> bool:
    """Print the table, and say whether each level beat the one below under both presets."""
    times, beaten = defaultdict(list), []
    print("Scala Quaranta    duel              deals   points a hand   closes")
    for rules in ("standard", "farm"):
        for upper, lower, deals in DUELS:
            seeds = range(FIRST_SEED, FIRST_SEED + deals)
            gain, margin, closes = duel(rules, upper, lower, seeds, times)
            beaten.append(gain > margin)
            names = f"{upper} v {lower}"
            print(f"{rules:18}{names:18}{deals:5}   {gain:+6.1f} ± {margin:4.1f}   {closes:6.0%}")
    print("ms a step         median    99th   longest")
    for level in ("easy", "medium", "hard"):
        ms = [1000 * seconds for seconds in times[level]]
        print(f"{level:18}{median(ms):6.2f}{quantiles(ms, n=100)[98]:8.2f}{max(ms):10.1f}")
    print(f"Each level beats the one below: {'yes' if all(beaten) else 'NO'}")
    return all(beaten)


if __name__ == "__main__":
    sys.exit(0 if run() else 1)
