"""Positions that play really reaches, at every table, and the plain way to solve a last hand."""

from dataclasses import replace
from itertools import product

from cardgames import scopa
from cardgames.core.chance import Chance
from tests.players import TABLES, pick

SCOPA_TABLES = [
    *(table[1:] for table in TABLES if table[0] == "scopa"),
    ("standard napola=yes re_bello=yes", 2, False),
    ("standard napola=yes primiera=sevens fewest_cards=yes", 3, False),
    ("standard most_scope=yes leftovers=play last_card_scopa=yes table_size=4", 2, False),
    ("quindici fewest_cards=yes", 2, False),
    ("alley ace_takes_all=yes point_per_scopa=yes", 2, False),
    ("alley ace_takes_all=yes ace_scopa=yes napola=yes napola_grows=no", 2, False),
    ("standard primiera=sevens sixes_break_tie=yes", 2, False),
    ("asso-piglia-tutto ace_blocks_ace=no", 2, False),
    ("alley primiera=points primiera_courts=ranked", 5, False),
    ("alley most_scope=no table_size=0", 3, False),
]


def a_round(table, seed):
    """Every position of a round of random play, the finished one last."""
    rules, players, partners = table
    position, chance = scopa.deal(rules, players, partners=partners, seed=seed), Chance(seed)
    while not position.over:
        yield position
        position = position.play(pick(position.moves(), chance))
    yield position


def choices(table, seed):
    return [position for position in a_round(table, seed) if len(position.moves()) > 1]


def hidden_shuffled(position, seed):
    """The same to the player on turn, with the other hands and the stock dealt again."""
    others = [hand for seat, hand in enumerate(position.hands) if seat != position.turn]
    pack = iter(Chance(seed).shuffled(sum(others, position.stock)))
    hands = tuple(
        hand if seat == position.turn else tuple(next(pack) for _ in hand)
        for seat, hand in enumerate(position.hands)
    )
    return replace(position, hands=hands, stock=tuple(pack))


def brute_force(position, seat):
    """The final lead of `seat` if both players do their best, by the engine alone."""
    if position.over:
        points = position.score().points
        return points[seat] - points[1 - seat]
    leads = [brute_force(position.play(move), seat) for move in position.moves()]
    return max(leads) if position.turn == seat else min(leads)


def match_by_force(position, seat):
    """With best play by two players: 1 if this round wins the match, -1 if it loses it, or 0."""
    if position.over:
        winner = scopa.Sheet(position.rules, position.totals).after(position).winner
        return 0 if winner is None else 1 if winner == seat else -1
    ends = [match_by_force(position.play(move), seat) for move in position.moves()]
    return max(ends) if position.turn == seat else min(ends)


def last_hands_of_a_match(seeds):
    """Two players near the target, every card known, and a choice that decides the match."""
    for seed in seeds:
        last = [p for p in choices(SCOPA_TABLES[0], seed) if not p.stock]
        for position, totals in product(last[-2:], [(9, 9), (10, 8), (8, 10), (7, 9), (9, 7)]):
            now = replace(position, totals=totals)
            if len({match_by_force(now.play(move), now.turn) for move in now.moves()}) > 1:
                yield now
