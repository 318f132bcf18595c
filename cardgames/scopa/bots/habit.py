"""How an ordinary player is expected to play: take what is worth most, and mind the sweep."""

from cardgames.scopa.bots.bits import ALL, OF_RANK, RANK, RANKS, Sums
from cardgames.scopa.bots.board import Board
from cardgames.scopa.bots.glance import none_held
from cardgames.scopa.bots.standing import usual_worths
from cardgames.scopa.captures import FIFTEEN

Liking = tuple[float, int, int]
"""How good a play looks, in points; its card; what it takes."""

_LAID = 0.5  # The part of a card's worth that is given up by laying it down.
_COUNTING = 0.5  # People only half count the cards, so any low table worries them somewhat.
_USUAL_RISK = 0.3


class Habit:
    def __init__(self, board: Board, whim: float) -> None:
        self.whim = whim
        """How often a player is thought to do something that habit cannot explain."""
        self._board = board
        worth, self._sweep = usual_worths(board.rules)
        self._worth, self._total = Sums(worth), Sums(RANK)
        self._known: dict[int, dict[int, Liking]] = {}
        hidden, held = ALL - board.start.shown, max(3, *board.view.hand_sizes)
        self._risk: dict[float, float] = {}
        for rank in RANKS:
            chance = 1 - none_held((hidden & OF_RANK[rank]).bit_count(), hidden.bit_count(), held)
            total = FIFTEEN - rank if board.rules.capture == "fifteen" else rank
            self._risk[total] = self._sweep * (_COUNTING * chance + (1 - _COUNTING) * _USUAL_RISK)

    def likings(self, table: int, cards: list[int] | set[int]) -> dict[int, Liking]:
        """The play that each of these cards would make on this table. It may hold others too."""
        known = self._known.setdefault(table, {})
        takes, worth, risk, total = None, self._worth, self._risk, self._total[table]
        for card in cards:
            if card in known:
                continue
            takes, rank = takes or self._board.takes(table), RANK[card]
            best = None
            for take in takes[rank]:
                liking = worth[card] + worth[take] - risk.get(total - self._total[take], 0)
                if take == table and self._board.clears(rank, take, table):
                    liking += self._sweep
                if best is None or liking > best[0]:
                    best = liking, card, take
            known[card] = best or (-_LAID * worth[card] - risk.get(total + rank, 0), card, 0)
        return known
