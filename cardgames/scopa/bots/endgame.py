"""The last hand between two players, where every card is known and the best play is certain."""

from math import inf

from cardgames.scopa.bots.board import Board, Play, State


def solve(board: Board, play: Play) -> tuple[float, list[Play]]:
    """The final lead after this play if both do their best, and one way that it goes."""
    lead, rest = _best(board, board.after(board.start, *play), -inf, inf)
    return lead, [play, *rest]


def _best(board: Board, state: State, floor: float, ceiling: float) -> tuple[float, list[Play]]:
    if board.over(state):
        return board.result(state), []
    mine = board.order[state.played] == board.view.seat
    hand = (board.hand if mine else board.unseen) & ~state.shown
    best, line = -inf if mine else inf, []
    for play in board.plays(state.table, hand):
        lead, rest = _best(board, board.after(state, *play), floor, ceiling)
        if lead > best if mine else lead < best:
            best, line = lead, [play, *rest]
            floor, ceiling = (max(floor, best), ceiling) if mine else (floor, min(ceiling, best))
            if floor >= ceiling:
                break
    return best, line
