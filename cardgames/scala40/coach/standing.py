"""Who is ahead in a hand, from nothing more than a glance round the table."""

from statistics import fmean

from cardgames.core.players import refuse_position
from cardgames.scala40.bots.watching import rivals
from cardgames.scala40.engine import scoring
from cardgames.scala40.engine.cards import HAND_SIZE
from cardgames.scala40.engine.scoring import UNOPENED_COST
from cardgames.scala40.engine.view import View

_USUAL_CARD = 6.0
_STILL_SHUT = 0.4  # How often a player who has not opened yet, and does not close, pays the 100.


def lead(view: View) -> float:
    """The points that the others can expect to be given, on average, less the seat's own."""
    refuse_position(view)
    if view.seat in view.out:
        return 0.0
    others = rivals(view)
    seats = [view.seat, *others]
    sizes = {s: view.hand_sizes[s] - (s == view.turn and view.so_far.drawn) for s in seats}
    costs = {seat: _USUAL_CARD * sizes[seat] for seat in seats}
    if view.hand:
        costs[view.seat] = fmean(scoring.costs(view.hand, view.rules)) * sizes[view.seat]
    if any(not view.hand_sizes[seat] for seat in seats):
        losses = {s: costs[s] if s in view.opened else UNOPENED_COST for s in seats}
    else:
        pace = {s: 1 / (3 + sizes[s] + HAND_SIZE / 4 * (s not in view.opened)) ** 2 for s in seats}
        losses = {
            seat: (1 - pace[seat] / sum(pace.values()))
            * (0.6 * costs[seat] + 3 if seat in view.opened else _STILL_SHUT * UNOPENED_COST)
            for seat in seats
        }
    return fmean(losses[seat] for seat in others) - losses[view.seat]
