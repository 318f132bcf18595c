"""Judging a state at a glance: the piles, and what the table offers whoever plays next."""

from functools import cache
from math import comb

from cardgames.scopa.bots import weights
from cardgames.scopa.bots.bits import ALL, OF_RANK, RANKS
from cardgames.scopa.bots.board import Board, Play, State

_IN_HAND = 0.4  # A card still in the hand is partly won already.


@cache
def none_held(wanted: int, among: int, held: int) -> float:
    """The chance that a hand drawn from `among` cards has none of the `wanted` ones."""
    held = min(held, among)
    return comb(among - wanted, held) / comb(among, held)


class Glance:
    def __init__(self, board: Board) -> None:
        self.board = board
        start = board.start
        self.worth, self.sweep = board.standing.worths(start.piles, start.sweeps)
        unseen = [board.unseen & cards for cards in OF_RANK]
        self._typical = [self.worth[cards] / (cards.bit_count() or 1) for cards in unseen]
        self._offers: dict[int, tuple[list[tuple[float, int]], int]] = {}
        self._leads: dict[tuple[tuple[int, ...], tuple[int, ...]], float] = {}

    def ranked(self) -> list[Play]:
        """The seat's plays, the best-looking first."""
        board = self.board
        plays = board.plays(board.start.table, board.hand)
        return sorted(plays, key=lambda play: -self.value(board.after(board.start, *play)))

    def value(self, state: State) -> float:
        board = self.board
        if board.over(state):
            return board.result(state)
        lead = self._leads.get(key := (state.piles, state.sweeps))
        if lead is None:
            lead = self._leads[key] = board.standing.likely(*key)
        seat, held = board.next_up(state)
        capture, sweep = self.chances(state, held)
        table = weights.TO_PLAY + weights.BEST_CAPTURE * capture + weights.SWEEP_CHANCE * sweep
        if state.table:
            table += weights.ON_TABLE * self.worth[state.table]
        elif not board.rules.refill:
            table += weights.EMPTY_TABLE
        kept = _IN_HAND * self.worth[board.hand & ~state.shown]
        lead = lead + kept + board.standing.share[seat % board.sides] * table
        return board.stakes.likely(lead, *key)

    def chances(self, state: State, held: int) -> tuple[float, float]:
        """What a hand of unseen cards can expect from its best capture, and from a sweep."""
        offers, sweepers = self._offers.get(state.table) or self._list_offers(state.table)
        pool = ALL & ~(state.shown | self.board.hand)
        among = pool.bit_count()
        expected, better, missed = 0.0, 0, 1.0
        for gain, cards in offers:
            better += (cards & pool).bit_count()
            still_missed = none_held(better, among, held)
            expected += gain * (missed - still_missed)
            missed = still_missed
        if not (sweepers and self.board.scopa_counts(state)):
            return expected, 0.0
        return expected, self.sweep * (1 - none_held((sweepers & pool).bit_count(), among, held))

    def _list_offers(self, table: int) -> tuple[list[tuple[float, int]], int]:
        takes, worth = self.board.takes(table), self.worth.__getitem__
        sweepers = self.board.sweepers(table)
        offers = [
            (max(map(worth, takes[rank])) + self._typical[rank], OF_RANK[rank])
            for rank in RANKS
            if takes[rank]
        ]
        offers.sort(reverse=True)
        self._offers[table] = offers, sweepers
        return offers, sweepers
