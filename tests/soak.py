"""Play whole matches at every table, counting the cards after every step.

Run it with `python -m tests.soak [--rounds N] [--seed N]`.
"""

import argparse
import time
from collections import Counter

from cardgames.core.chance import LARGEST_SEED, Chance
from tests.players import TABLES, choose, new_match

MOST_STEPS = 5000
MOST_ROUNDS = 500
COLUMNS = ("matches", "rounds", "steps", "longest", "void")


def play_match(match, chance, counts):
    deck, steps = sorted(match.game.deck.cards), 0
    while not match.over:
        try:
            in_round = not match.position.over
            match = match.play(choose(match, chance))
            steps += in_round
            assert sorted(match.position.all_cards()) == deck, "a card was lost or doubled"
            assert steps <= MOST_STEPS, "the round does not end"
            assert match.round <= MOST_ROUNDS, "the match does not end"
        except Exception as error:
            error.add_note(f"The match so far: {match.record()}")
            raise
        if in_round and match.position.over:
            void = any(event.kind == "void" for event in match.position.events)
            counts.update(rounds=1, steps=steps, void=int(void))
            counts["longest"], steps = max(counts["longest"], steps), 0
    counts["matches"] += 1


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=12_000, help="at least this many in all")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    started, rounds, steps = time.perf_counter(), 0, 0
    print(f"{'game':8} {'rules':18} {'players':9}", *(f"{name:>8}" for name in COLUMNS))
    for table in TABLES:
        chance, counts = Chance("soak", args.seed, *table), Counter()
        while counts["rounds"] * len(TABLES) < args.rounds:
            play_match(new_match(*table, chance.below(LARGEST_SEED)), chance, counts)
        game, preset, players, partners = table
        seats = f"{players} teams" if partners else str(players)
        print(f"{game:8} {preset:18} {seats:9}", *(f"{counts[c]:8}" for c in COLUMNS), flush=True)
        rounds, steps = rounds + counts["rounds"], steps + counts["steps"]
    seconds = time.perf_counter() - started
    print(f"{rounds} rounds, {steps} steps, {seconds:.0f} s: no hang, dead end or lost card.")


if __name__ == "__main__":
    main()
