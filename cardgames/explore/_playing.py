"""Strategies sit at a table and play, move by move and round by round."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from time import process_time

import numpy as np

from cardgames.core.chance import Chance
from cardgames.core.game import Position
from cardgames.core.match import Match
from cardgames.core.players import Player, StrategyError
from cardgames.core.speech import words

LONGEST_ROUND, MOST_ROUNDS = 20_000, 2_000


@dataclass
class Effort:
    """The processor time that each strategy took, and the moves that it made, by its name."""

    seconds: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    moves: Counter[str] = field(default_factory=Counter)


def steps(
    match: Match, seats: Sequence[Player], effort: Effort
) -> Iterator[tuple[object, Position]]:
    """Each move of the match's present round, and where it leads. Partners may share one entry."""
    position = match.position
    for count in range(LONGEST_ROUND):
        player, began = seats[position.turn % len(seats)], process_time()
        move, position = player.play(position, match.deal_seed + count)
        effort.seconds[player.name] += process_time() - began
        effort.moves[player.name] += 1
        yield move, position
        if position.over:
            return
    raise StrategyError.at(position, player.name, words("strategy-endless", count=LONGEST_ROUND))


def rounds(match: Match, seats: Sequence[Player], effort: Effort) -> Iterator[Match]:
    """The match at the end of each round, until someone has won."""
    for _ in range(MOST_ROUNDS):
        moves, positions = zip(*steps(match, seats, effort), strict=True)
        end, played = positions[-1], (*match.played, *map(str, moves))
        match = replace(match, position=end, sheet=match.sheet.after(end), played=played)
        yield match
        if match.over:
            return
        while match.position.over:
            match = match.play(match.moves()[0])  # Whoever may buy back in does so.
    fault = words("strategy-endless-match", count=MOST_ROUNDS)
    raise StrategyError.at(end, seats[end.turn % len(seats)].name, fault)


@contextmanager
def seeded(*seed: object) -> Iterator[None]:
    """Make a strategy that calls `random` or `numpy.random` repeatable, and leave no trace."""
    python, numpy = random.getstate(), np.random.get_state()
    number = Chance("strategies", *seed).below(2**32)
    random.seed(number)
    np.random.seed(number)
    try:
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)
