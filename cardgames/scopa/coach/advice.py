"""Advice on a position, and judgement of a move."""

from collections.abc import Sequence
from dataclasses import replace

from cardgames.core.cards import Cards
from cardgames.core.coaching import MOST_OTHERS, Advice, Judgement, Option, Reason
from cardgames.core.errors import ImpossibleError, enforce
from cardgames.scopa.bots.bits import ALL, OF_RANK, SUIT, unmask
from cardgames.scopa.bots.board import Board, Play, as_move, as_play
from cardgames.scopa.bots.glance import Glance
from cardgames.scopa.bots.levels import to_play
from cardgames.scopa.bots.search import weigh
from cardgames.scopa.bots.weighing import Weighing
from cardgames.scopa.coach.notice import notice, principle
from cardgames.scopa.coach.outlook import Outlook, Point, also, instead, names_play
from cardgames.scopa.coach.points import points
from cardgames.scopa.coach.risks import accepted_risk, safety
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.captures import check_capture
from cardgames.scopa.engine.deck import KING, total, words
from cardgames.scopa.engine.moves import Move, read_move
from cardgames.scopa.engine.round import View

SEED = 0
MOST_REASONS = 2
ABOUT_EQUAL = 0.1
"""A gap in points that may be no more than a wrong idea of how the others play."""
_NOISE = 2.5  # In standard errors.
_WHIM = 0.25  # The coach does not know who is playing, so it reads less into their moves.
_VISIBLE = 0.1  # The part of a gap that its reasons must account for.
_ALIKE = (
    *({"guard", "offer"}, {"mulinello", "sweep"}, {"doppia", "safety"}),
    *({"franca", other} for other in ("safety", "offer", "wait")),
)
"""Topics that would say the same thing twice."""
_ABOUT_THE_TABLE = ("few-out", "passed-over", "few-takers", "lays", "leaves-sweep")


def advise(view: View) -> Advice:
    board = to_play(view)
    weighing = weigh(board, SEED, whim=_WHIM)
    return explain(Glance(board), weighing, _natural(weighing))


def judge(view: View, moves: Sequence[Move | str]) -> Judgement:
    board = to_play(view)
    play = as_play(_legal(view, moves))
    weighing, glance = weigh(board, SEED, also=play, whim=_WHIM), Glance(board)
    best = _natural(weighing)
    advice = explain(glance, weighing, best)
    if not _clearly_worse(weighing, best, play):
        return Judgement(0, (), advice)
    gap = weighing.leads[best] - weighing.leads[play]
    found = [p for p in points(Outlook(glance, best), Outlook(glance, play)) if p.drawback]
    if sum(point.weight for point in found) < _VISIBLE * min(gap, 1):
        return Judgement(0, (), advice)
    faults = _varied([replace(point, merit=None) for point in found])
    first, *more = (point.drawback for point in faults if point.drawback)
    return Judgement(gap, (first, *map(also, more)), advice)


def lead(view: View) -> float:
    board = Board(view)
    piles, sweeps = board.start.piles, board.start.sweeps
    over = board.over(board.start)
    return board.standing.final(piles, sweeps) if over else board.standing.likely(piles, sweeps)


def seen(view: View) -> Cards:
    return unmask(ALL - Board(view).unseen)


def explain(glance: Glance, weighing: Weighing, play: Play) -> Advice:
    """Why this play, beside the others that were weighed."""
    best, leads = Outlook(glance, play), weighing.leads
    others = sorted((p for p in weighing.shortlist if p != play), key=lambda p: -leads[p])
    worse = [other for other in others if _clearly_worse(weighing, play, other)]
    # Keeping a card is no reason where laying it is about as good.
    spare = {as_move(other).card for other in others if other not in worse and not other[1]}
    found = []
    # The runner-up comes first, since that is the choice that needs explaining.
    for other in (worse or others)[:3]:
        for point in points(best, Outlook(glance, other)):
            named = point.drawback and names_play(point.drawback)
            # A play that is about as good is not found fault with.
            drawback = instead(point.drawback) if worse and point.drawback and named else None
            if (point.merit or drawback) and point.card not in spare:
                found.append(Point(point.topic, point.weight, point.merit, drawback, point.card))
    told = _varied(found) or [_plain(best, only=not others)]
    reasons = [reason for point in told if (reason := point.merit or point.drawback)]
    if len(told) == 1 and told[0].merit and told[0].drawback and told[0].topic == "safety":
        reasons.append(told[0].drawback)
    if reasons[0].kind == "lays" and (safe := safety(best)):
        reasons.append(safe)
    reasons.sort(key=lambda reason: reason.facts["move"] != best.move)
    # A play that can be swept looks like a mistake, so that is what needs explaining.
    if others and (risk := accepted_risk(best, told[0], glance.ranked())):
        reasons = [risk, *(each for each in reasons[:1] if each.kind not in _ABOUT_THE_TABLE)]
    return Advice(
        notice(best, told[0]),
        principle(best, told[0]),
        (best.move,),
        tuple(reasons),
        tuple(
            Option(
                (as_move(other),),
                max(leads[play] - leads[other], 0),
                other not in worse,
                next(
                    (p.drawback for p in points(best, Outlook(glance, other)) if p.drawback), None
                ),
            )
            for other in others[:MOST_OTHERS]
        ),
        glance.board.stakes.high,
        forced=not others,
    )


def _varied(found: list[Point]) -> list[Point]:
    """The first point, and the next that is about something else and is not a trifle beside it."""
    others = (
        point
        for point in found[1:]
        if point.topic != found[0].topic
        and {point.topic, found[0].topic} not in _ALIKE
        and (point.card is None or point.card != found[0].card)
        and not _threats(point) & _threats(found[0])
        and point.weight >= found[0].weight / 6
    )
    return [*found[:1], *others][:MOST_REASONS]


def _threats(point: Point) -> set[tuple[object, object]]:
    """The ranks that the point's sentence warns of, each with the play that lets it in."""
    if point.merit or not point.drawback:
        return set()
    facts = point.drawback.facts
    ranks = [facts["rank"]] if "rank" in facts else facts.get("ranks", [])
    assert isinstance(ranks, list)
    return {(facts["move"], rank) for rank in ranks}


def _plain(best: Outlook, only: bool) -> Point:
    """What can be said for a play that nothing sets apart."""
    move = best.move
    merit: Reason | None
    if only:
        return Point("only", 0, best.merit("coach-only-play", (move.card,)), None)
    if best.sweep:
        point = best.board.rules.point_per_scopa
        merit = best.merit("coach-sweeps", (move.card, *move.take), point=point)
        return Point("sweep", 0, merit, None)
    if move.take:
        merit = best.merit("coach-takes", (move.card, *move.take), count=len(move.take) + 1)
        return Point("plain", 0, merit, None)
    if (best.sweeper or total(best.board.view.table) <= KING) and (merit := safety(best)):
        return Point("safety", 0, merit, None)
    plays = best.board.plays(best.board.start.table, best.board.hand)
    forced = not any(take for _, take in plays)
    sevens = best.board.rules.primiera != "none"
    spare = not best.laid & (SUIT | (OF_RANK[7] if sevens else 0))
    merit = best.merit(
        "coach-lays", (move.card,), forced=forced, spare=forced and spare, sevens=sevens
    )
    return Point("plain", 0, merit, None)


def _natural(weighing: Weighing) -> Play:
    """Of the plays about as good as the best, the one that looks best is easiest to learn from."""
    good_enough = weighing.leads[weighing.best] - ABOUT_EQUAL
    return next(play for play in weighing.shortlist if weighing.leads[play] >= good_enough)


def _clearly_worse(weighing: Weighing, best: Play, other: Play) -> bool:
    gap = weighing.leads[best] - weighing.leads[other]
    return gap > ABOUT_EQUAL + _NOISE * weighing.noise(best, other)


def _legal(view: View, moves: Sequence[Move | str]) -> Move:
    if len(moves) != 1:
        raise ImpossibleError(words("coach-one-move", count=len(moves)))
    move = read_move(moves[0])
    if move.card not in view.hand:
        enforce(rulebook.ONE_CARD.refuses("not-in-hand", (move.card,), card=move.card))
    enforce(check_capture(move.card, move.take, view.table, view.rules))
    return move
