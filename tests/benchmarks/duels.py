"""Each opponent against a weaker one: `python -m tests.benchmarks.duels`."""

import argparse
import sys

from cardgames.explore import tournament

SEED = 7_000_000  # Used for no tuning.

# The game, rules, players, the stronger, the weaker, how much to play, and the least lead allowed.
LEVELS = [
    ("scopa", "standard", 2, "hard", "greedy", {"deals": 300}, 0.9),
    ("scopa", "standard", 2, "hard", "medium", {"deals": 150}, 0),
    ("scopa", "standard", 2, "medium", "greedy", {"deals": 300}, 0),
    ("scopa", "standard", 2, "medium", "easy", {"deals": 150}, 0),
    ("scopa", "standard", 2, "easy", "random", {"deals": 300}, 0),
    ("scala40", "standard", 2, "hard", "medium", {"deals": 500}, 0),
    ("scala40", "standard", 2, "medium", "greedy", {"deals": 100}, 0),
    ("scala40", "standard", 2, "medium", "easy", {"deals": 100}, 0),
    ("scala40", "farm", 2, "hard", "medium", {"deals": 500}, 0),
    ("scala40", "farm", 2, "medium", "easy", {"deals": 100}, 0),
]
OTHER_TABLES = [
    ("scopa", "alley", 2, "hard", "medium", {"deals": 100}, 0),
    ("scopa", "quindici", 2, "hard", "medium", {"deals": 100}, 0),
    ("scopa", "asso-piglia-tutto", 2, "hard", "medium", {"deals": 100}, 0),
    ("scopa", "standard", 3, "hard", "medium", {"deals": 50}, 0),
    ("scopa", "standard", 4, "hard", "medium", {"deals": 100}, 0),
    ("scopa", "scopone", 4, "hard", "medium", {"deals": 100}, 0),
    ("scala40", "standard", 4, "hard", "medium", {"matches": 12}, 0),
    ("scala40", "farm", 4, "hard", "medium", {"matches": 5}, 0),
]


def run(duels=LEVELS, scale=1.0, jobs="all") -> bool:
    """Print the table, and say whether every lead was clear of 0 and reached its floor."""
    met = True
    print("Leads are points a round, with 95% margins. Times are means for any move.")
    for game, rules, players, one, other, length, floor in duels:
        ((unit, count),) = length.items()
        count = max(round(count * scale), 2)
        options = {unit: count, "rules": rules, "players": players, "jobs": jobs}
        result = tournament(game, [one, other], seed=SEED, progress=sys.stderr.isatty(), **options)
        lead = result.lead(one, other)
        passed = lead.low > 0 and lead.mean >= floor
        met &= passed
        print(
            f"{game:8}{rules:18}{players} players  {one:6} v {other:6} {count:4} {unit:8}"
            f"{lead!s:>14}  won {result.wins(one, other):.0%}  "
            f"{result.milliseconds(one):.2f} v {result.milliseconds(other):.2f} ms  "
            f"{'ok' if passed else 'MISSED'}",
            flush=True,
        )
    return met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="play this many times the deals")
    parser.add_argument("--other-tables", action="store_true", help="other rules and seatings")
    parser.add_argument("--jobs", default="all", help="cores to use")
    args = parser.parse_args()
    sys.exit(not run(OTHER_TABLES if args.other_tables else LEVELS, args.scale, args.jobs))
