"""A word before a move that clearly throws away a point."""

from cardgames.core.coaching import Reason
from cardgames.scopa.bots.bits import BIT
from cardgames.scopa.bots.board import as_play
from cardgames.scopa.bots.glance import Glance
from cardgames.scopa.bots.levels import to_play
from cardgames.scopa.coach.advice import judge
from cardgames.scopa.coach.gains import gains
from cardgames.scopa.coach.outlook import Outlook
from cardgames.scopa.coach.risks import risks
from cardgames.scopa.engine.moves import Move
from cardgames.scopa.engine.round import View

_CLEAR = 0.5
"""The points that must be plainly at stake, and half of what the search must then confirm."""
_RIVALS = 3


def warn(view: View, move: Move) -> Reason | None:
    """A glance rules out most moves, so that the search seldom holds up a tap."""
    glance = Glance(to_play(view))
    played = Outlook(glance, as_play(move))
    rivals = (Outlook(glance, play) for play in glance.ranked()[:_RIVALS])
    if not any(_lost_point(rival, played) for rival in rivals):
        return None
    judged = judge(view, [move])
    if judged.cost < _CLEAR / 2:
        return None
    return _lost_point(Outlook(glance, as_play(judged.best.moves[0])), played)


def _lost_point(better: Outlook, worse: Outlook) -> Reason | None:
    """A sweep or a prize such as the settebello, missed or left to be taken."""
    prizes = better.board.standing.prizes
    for point in (*gains(better, worse), *risks(better, worse)):
        prize = point.topic == "guard" and point.card and BIT[point.card] & prizes
        if prize or point.topic in ("sweep", "prize"):
            return point.drawback
        if point.topic == "safety" and point.weight >= _CLEAR:
            return point.drawback
    return None
