"""The three opponents and the baseline."""

from cardgames.core.chance import Chance
from cardgames.core.errors import ImpossibleError
from cardgames.core.notation import read_choice
from cardgames.core.players import OWN_PLAYERS, refuse_position
from cardgames.scopa.bots.bits import BIT
from cardgames.scopa.bots.board import Board, Play, as_move
from cardgames.scopa.bots.glance import Glance
from cardgames.scopa.bots.greedy import greedy
from cardgames.scopa.bots.search import weigh
from cardgames.scopa.engine.deck import SETTEBELLO, words
from cardgames.scopa.engine.moves import Move
from cardgames.scopa.engine.round import View

_OVERLOOKS = 3  # The easy opponent misses a sum one time in this many.


def choose(view: View, level: str, seed: int) -> Move:
    """The move of a `greedy`, `easy`, `medium` or `hard` opponent whose turn it is."""
    level = read_choice(level, "level", OWN_PLAYERS)
    board = to_play(view)
    if level == "greedy":
        return greedy(view)
    plays = board.plays(board.start.table, board.hand)
    if len(plays) == 1:
        return as_move(plays[0])
    if level == "easy":
        return as_move(_beginner(plays, Chance("scopa-easy", seed, board.hand, board.start.table)))
    return as_move(Glance(board).ranked()[0] if level == "medium" else weigh(board, seed).best)


def to_play(view: View) -> Board:
    refuse_position(view)
    if not any(view.hand_sizes):
        raise ImpossibleError(words("coach-round-over"))
    if view.seat != view.turn:
        raise ImpossibleError(words("coach-not-your-turn"))
    return Board(view)


def _beginner(plays: list[Play], chance: Chance) -> Play:
    """Sees every pair and most sums, loves the settebello, and never looks at what it leaves."""
    sees_sums = chance.below(_OVERLOOKS) > 0

    def appeal(play: Play) -> tuple[int, bool]:
        card, take = play
        noticed = bool(take) and (sees_sums or take.bit_count() == 1)
        settebello = bool((card | take) & BIT[SETTEBELLO])
        return settebello * (1 if take else -1), noticed

    return max(chance.shuffled(plays), key=appeal)
