"""The best opening of random hands, beside rummikub-solver's integer programme on the same cards.

That solver plays a cousin of this game and misses some openings, so only its time is used.
"""

from statistics import median
from timeit import repeat

from rummikub_solver import RuleSet

from cardgames import scala40
from cardgames.core.cards import FRENCH_SUITS
from cardgames.core.chance import Chance
from tests.benchmarks.report import compare

HANDS = 500


def timed(solve, given):
    """The best of three, so that a hand is not called slow for one stall of the machine."""
    return min(repeat(lambda: solve(given), number=1, repeat=3)) * 1000


def run() -> bool:
    rules = RuleSet(jokers=4, min_initial_value=40)
    ours, theirs = [], []
    for seed in range(HANDS + 1):
        hand = Chance("opening benchmark", seed).shuffled(scala40.GAME.deck.cards)[:14]
        state = rules.new_game()
        state.add_rack(
            *(
                rules.tiles[-1 if c.is_joker else FRENCH_SUITS.index(c.suit) * 13 + c.rank - 1]
                for c in hand
            )
        )
        ours.append(timed(scala40.opening, hand))
        theirs.append(timed(rules.solve, state))
    del ours[0], theirs[0]  # Both warm up on the first hand.
    return all(
        [
            compare(f"Best opening, median of {HANDS} hands", median(ours), median(theirs), 0.1),
            compare("Best opening, slowest hand", max(ours), max(theirs), 1),
        ]
    )
