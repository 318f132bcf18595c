"""A quick copy of the round's mechanics, as far as the next deal. Tests hold it to the engine."""

from typing import NamedTuple

from cardgames.core.players import refuse_position
from cardgames.core.seats import from_seat
from cardgames.scopa.bots.bits import (
    ALL,
    BIT,
    CARD,
    RANK,
    capture_finder,
    count_sets,
    each,
    is_crowded,
    mask,
    sweep_finder,
    unmask,
)
from cardgames.scopa.bots.stakes import Stakes
from cardgames.scopa.bots.standing import Standing
from cardgames.scopa.engine.moves import Move
from cardgames.scopa.engine.round import REFILL_SIZE, View
from cardgames.scopa.engine.sweeps import in_time

Play = tuple[int, int]
"""A card and what it takes."""


class State(NamedTuple):
    """What everyone can see."""

    played: int
    """How many moves were made since the view."""
    table: int
    piles: tuple[int, ...]
    sweeps: tuple[int, ...]
    last_capture: int | None
    stock: int
    shown: int
    """The table and the piles together."""


class Board:
    def __init__(self, view: View) -> None:
        refuse_position(view)
        self.view = view
        self.rules = rules = view.rules
        self.sides = len(view.piles)
        self.standing = Standing(rules, view.seat % self.sides, self.sides)
        self.stakes = Stakes(view, self.standing)
        self.takes = capture_finder(rules)
        self.sweepers = sweep_finder(rules)
        """The cards that would make a scopa on a table, if `scopa_counts`."""
        seats = from_seat(view.turn, len(view.hand_sizes))
        self.order = [
            seat
            for lap in range(max(view.hand_sizes))
            for seat in seats
            if view.hand_sizes[seat] > lap
        ]
        """Who plays each card up to the next deal."""
        self.hand = mask(view.hand)
        table, piles = mask(view.table), tuple(map(mask, view.piles))
        sweeps, shown = tuple(map(len, view.sweeps)), table + sum(piles)
        self.start = State(0, table, piles, sweeps, view.last_capture, view.stock_size, shown)
        self.unseen = ALL - shown - self.hand

    @property
    def all_known(self) -> bool:
        """Whether the cards not yet seen can only be the one opponent's hand."""
        sizes = self.view.hand_sizes
        if len(sizes) != 2 or self.start.stock:
            return False
        return sizes[1 - self.view.seat] in (0, self.unseen.bit_count())

    def sets(self, table: int) -> int:
        """What it costs to list this table's captures."""
        return count_sets(table, self.rules.capture == "fifteen")

    def is_crowded(self, table: int) -> bool:
        return is_crowded(table, self.rules.capture == "fifteen")

    def plays(self, table: int, hand: int) -> list[Play]:
        takes = self.takes(table)
        return [(card, take) for card in each(hand) for take in takes[RANK[card]] or (0,)]

    def scopa_counts(self, state: State) -> bool:
        """Whether the next card played could make a scopa."""
        return in_time(not state.stock and state.played + 1 >= len(self.order), self.rules)

    def after(self, state: State, card: int, take: int) -> State:
        """The state after a play, before any refill."""
        played, table, piles, sweeps, last, stock, shown = state
        if not take:
            return State(played + 1, table | card, piles, sweeps, last, stock, shown | card)
        side = self.order[played] % self.sides
        piles = (*piles[:side], piles[side] | card | take, *piles[side + 1 :])
        if take == table and card & self.sweepers(table) and self.scopa_counts(state):
            sweeps = (*sweeps[:side], sweeps[side] + 1, *sweeps[side + 1 :])
        return State(played + 1, table ^ take, piles, sweeps, side, stock, shown | card)

    def refills(self, before: State, after: State) -> bool:
        return bool(self.rules.refill and after.stock and after.sweeps != before.sweeps)

    def refilled(self, state: State, stock: list[int]) -> State:
        """Turn up new cards, from `stock` as it was at the view."""
        drawn = self.start.stock - state.stock
        fresh = stock[drawn : drawn + min(REFILL_SIZE, state.stock)]
        table = sum(fresh)
        return state._replace(
            table=table, stock=state.stock - len(fresh), shown=state.shown | table
        )

    def over(self, state: State) -> bool:
        return state.played == len(self.order) and not state.stock

    def next_up(self, state: State) -> tuple[int, int]:
        """The seat that plays next, and how many cards it will hold."""
        if state.played < len(self.order):
            seat = self.order[state.played]
            return seat, self.order[state.played :].count(seat)
        players = len(self.view.hand_sizes)
        return (self.view.dealer + 1) % players, min(
            self.rules.hand_size, -(-state.stock // players)
        )

    def last_piles(self, state: State) -> list[int]:
        """The piles of a finished round, once the leftovers are collected."""
        by_play = self.rules.leftovers == "play" and self.order
        side = self.order[-1] % self.sides if by_play else state.last_capture
        piles = list(state.piles)
        if side is not None:
            piles[side] |= state.table
        return piles

    def result(self, state: State) -> float:
        return self.stakes.final(self.last_piles(state), state.sweeps)


def as_move(play: Play) -> Move:
    return Move(CARD[play[0]], unmask(play[1]))


def as_play(move: Move) -> Play:
    return BIT[move.card], mask(move.take)
