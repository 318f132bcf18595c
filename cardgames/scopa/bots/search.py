"""Weighing each play by playing out the hands against many guesses at the hidden cards.

All the guesses go down one tree together and part only where a different card is shown. So the
seat plans its later cards on what it would know by then, and never on a card that is still hidden.
"""

from dataclasses import dataclass
from math import sqrt

from cardgames.core.chance import Chance
from cardgames.scopa.bots.board import Board, Play, State
from cardgames.scopa.bots.endgame import solve
from cardgames.scopa.bots.glance import Glance
from cardgames.scopa.bots.guess import deals
from cardgames.scopa.bots.habit import Habit

EFFORT = 4000
"""Roughly how many cards are played in thought for one move."""
_SHARED = 1.5  # Between two players many guesses go the same way, which makes each cheaper.
_MOST_DEALS = 400
_MOST_PLAYS = 10
_LAPS = 2  # How often round the table a long hand is played out.
_ENOUGH_TO_PLAN = 5  # Choosing the best play for fewer guesses than this would be peeking.

_Ends = list[tuple[float, list[int]]]
"""Where the play-outs ended: each value, with the guesses that led to it."""


@dataclass(frozen=True)
class Weighing:
    leads: dict[Play, float]
    """The lead to expect from each play that was tried, the best-looking at a glance first."""
    by_deal: dict[Play, list[float]]
    """The same for each guess, when the guesses were a sample."""
    exact: bool
    shortlist: list[Play]
    """The plays that were tried on their own merits."""

    @property
    def best(self) -> Play:
        return max(self.shortlist, key=lambda play: round(self.leads[play], 9))

    def noise(self, one: Play, other: Play) -> float:
        """The standard error of the gap between two plays."""
        if not self.by_deal:
            return 0
        gaps = [a - b for a, b in zip(self.by_deal[one], self.by_deal[other], strict=True)]
        mean = sum(gaps) / len(gaps)
        return sqrt(sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) / len(gaps))


def weigh(board: Board, seed: int, also: Play | None = None, whim: float = 0.04) -> Weighing:
    """Try the likeliest plays, and `also`, on the same guesses."""
    glance = Glance(board)
    plays = glance.ranked()
    if board.all_known:
        return Weighing({play: solve(board, play)[0] for play in plays}, {}, True, plays)
    search = _Search(board, glance, Habit(board, whim), min(len(plays), _MOST_PLAYS), seed)
    leads, by_deal = {}, {}
    for play in [p for place, p in enumerate(plays) if place < _MOST_PLAYS or p == also]:
        leads[play], values = search.try_out(play)
        if not search.complete:
            by_deal[play] = values
    return Weighing(leads, by_deal, False, plays[:_MOST_PLAYS])


class _Search:
    def __init__(self, board: Board, glance: Glance, habit: Habit, plays: int, seed: int) -> None:
        self.board, self.glance, self.habit = board, glance, habit
        sizes = board.view.hand_sizes
        self.horizon = min(
            len(board.order), _LAPS * len(sizes) + 1 + len(sizes) * (max(sizes) <= 3)
        )
        effort = EFFORT * (_SHARED if len(sizes) == 2 else 1)
        count = min(int(effort / plays / self.horizon), _MOST_DEALS)
        self.deals, self.complete = deals(board, self.habit, count, Chance("scopa-guess", seed))
        self.weights = [deal.weight for deal in self.deals]

    def try_out(self, play: Play) -> tuple[float, list[float]]:
        ends = self._after(self.board.start, play, list(range(len(self.deals))))
        values = [0.0] * len(self.deals)
        for value, group in ends:
            for guess in group:
                values[guess] = value
        return self._total(ends) / sum(self.weights), values

    def _total(self, ends: _Ends) -> float:
        return sum(value * sum(map(self.weights.__getitem__, group)) for value, group in ends)

    def _after(self, state: State, play: Play, group: list[int]) -> _Ends:
        board = self.board
        after = board.after(state, *play)
        if after.table or not board.refills(state, after):
            return self._from(after, group)
        return [
            end
            for guess in group
            for end in self._from(board.refilled(after, self.deals[guess].stock), [guess])
        ]

    def _from(self, state: State, group: list[int]) -> _Ends:
        board, shown = self.board, state.shown
        if state.played == self.horizon:
            return [(self.glance.value(state), group)]
        seat = board.order[state.played]
        mine = seat == board.view.seat
        if mine and len(group) >= _ENOUGH_TO_PLAN and len(board.view.hand) <= 3:
            plays = board.plays(state.table, board.hand & ~shown)[:_MOST_PLAYS]
            tries = [self._after(state, play, group) for play in plays]
            return max(tries, key=self._total) if len(tries) > 1 else tries[0]
        if mine or len(group) == 1:
            hand = [card for card in self.deals[group[0]].hands[seat] if not card & shown]
            liked = max(map(self.habit.likings(state.table, hand).__getitem__, hand))
            return self._after(state, liked[1:], group)
        hands = [[c for c in self.deals[guess].hands[seat] if not c & shown] for guess in group]
        liking = self.habit.likings(state.table, set().union(*hands)).__getitem__
        parts: dict[tuple[float, int, int], list[int]] = {}
        for guess, hand in zip(group, hands, strict=True):
            parts.setdefault(max(map(liking, hand)), []).append(guess)
        ends = []
        for liked, part in parts.items():
            ends += self._after(state, liked[1:], part)
        return ends
