"""How an ordinary player is expected to play: take what is worth most, and mind the sweep."""

from math import inf

from cardgames.scopa.bots.bits import ALL, OF_RANK, RANK, RANKS, Sums
from cardgames.scopa.bots.board import Board, Play
from cardgames.scopa.bots.glance import none_held
from cardgames.scopa.bots.standing import usual_worths
from cardgames.scopa.engine.captures import FIFTEEN

Hand = list[tuple[int, float]]
"""Each card, with how much its holder happens to fancy playing it, in points."""

_LAID = 0.5  # The part of a card's worth that is given up by laying it down.
_COUNTING = 0.3  # People count the cards only roughly, so any low table worries them.
_USUAL_RISK = 0.3


class Habit:
    def __init__(self, board: Board, whim: float) -> None:
        self.whim = whim
        """How often a player is thought to do something that habit cannot explain."""
        self._board = board
        worth, self._sweep = usual_worths(board.rules)
        self._worth, self._total = Sums(worth), Sums(RANK)
        self._known: dict[int, dict[int, tuple[float, Play]]] = {}
        hidden, held = ALL - board.start.shown, max(3, *board.view.hand_sizes)
        self._risk: dict[float, float] = {}
        for rank in RANKS:
            chance = 1 - none_held((hidden & OF_RANK[rank]).bit_count(), hidden.bit_count(), held)
            total = FIFTEEN - rank if board.rules.capture == "fifteen" else rank
            self._risk[total] = self._sweep * (_COUNTING * chance + (1 - _COUNTING) * _USUAL_RISK)

    def play(self, table: int, hand: Hand, gone: int) -> Play:
        known = self._known.get(table) or self._known.setdefault(table, {})
        most, chosen = -inf, (0, 0)
        for card, fancy in hand:
            if not card & gone:
                liking, play = known.get(card) or known.setdefault(card, self.liking(table, card))
                if liking + fancy > most:
                    most, chosen = liking + fancy, play
        return chosen

    def liking(self, table: int, card: int) -> tuple[float, Play]:
        """How good this card looks on this table, in points, and what it would do."""
        worth, risk, total, rank = self._worth, self._risk, self._total[table], RANK[card]
        best = None
        for take in self._board.takes(table)[rank]:
            liking = worth[card] + worth[take] - risk.get(total - self._total[take], 0)
            if take == table and card & self._board.sweepers(table):
                liking += self._sweep
            if best is None or liking > best[0]:
                best = liking, (card, take)
        return best or (-_LAID * worth[card] - risk.get(total + rank, 0), (card, 0))
