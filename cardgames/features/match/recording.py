"""Writes finished rounds and matches into the learner's history, each of them once."""

import zlib
from functools import partial

from cardgames.core.coaching import LEVELS
from cardgames.features.match.seated_match import SeatedMatch
from cardgames.ui.learner import Learner


def record_ending(learner: Learner, seated: SeatedMatch, against_people: bool = False) -> None:
    """Call it after a move. On a shared device nobody can say whose result it was."""
    match = seated.match
    if not match.position.over or len(seated.people) > 1 or seated.people[0] in match.out_at_deal:
        return
    sides = len(match.sheet.totals)
    side = seated.people[0] % sides
    rivals = [player for seat, player in enumerate(seated.seats) if seat % sides != side]
    opponent = "" if against_people else min(rivals, key=LEVELS.index)
    record = partial(learner.record_play, match.game, seated.rules, opponent=opponent)
    lead = seated.round_lead(side)
    record(
        _round_name(seated),
        whole_match=False,
        result="won" if lead > 0 else "lost" if lead < 0 else "drawn",
        helped=seated.is_helped,
    )
    out_for_good = side in match.sheet.out and match.sheet.asking is None
    if (match.over or out_for_good) and not seated.challenge:
        record(
            _match_name(seated),
            whole_match=True,
            result="won" if match.winner == side else "lost",
            helped=bool(seated.helped),
        )


def record_review(learner: Learner, seated: SeatedMatch, thrown_away: float) -> None:
    learner.record_review(_round_name(seated), thrown_away)


def _match_name(seated: SeatedMatch) -> str:
    """Made from the deal, so a match that is finished again from its file still counts once."""
    deal = f"{seated.match.start.write()} {seated.seats} {seated.totals}"
    return f"match/{zlib.crc32(deal.encode()):08x}"


def _round_name(seated: SeatedMatch) -> str:
    return f"{_match_name(seated)}/{seated.match.round}"
