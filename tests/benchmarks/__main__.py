"""`make bench`, or some of it: `make bench ARGS="pages openings"`. Use an idle machine."""

import sys
from importlib import import_module

PARTS = (
    "pages",
    "site",
    "gestures",
    "replay",
    "slow_phone",
    "classroom",
    "class_at_work",
    "history",
    "daily",
    "openings",
    "crowded_positions",
    "duels",
    "simulation",
)

if __name__ == "__main__":
    asked = sys.argv[1:] or PARTS
    if unknown := [name for name in asked if name not in PARTS]:
        sys.exit(f"No benchmark is called {unknown[0]}. Choose from: {', '.join(PARTS)}.")
    met = [import_module(f"tests.benchmarks.{name}").run() for name in asked]
    sys.exit(0 if all(met) else "A limit was missed.")
