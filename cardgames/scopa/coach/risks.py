"""Reasons that lie in what a play leaves for the next opponent."""

from collections.abc import Collection, Iterator

from cardgames.core.coaching import Reason
from cardgames.core.speech import Who
from cardgames.scopa.bots.bits import CARD, OF_RANK, SUIT, each
from cardgames.scopa.bots.board import Play
from cardgames.scopa.coach.outlook import Outlook, Point
from cardgames.scopa.engine.captures import FIFTEEN

_RANKS_NAMED = 2
_WORTH_A_RISK = ("prize", "primiera", "coins", "cards")
_TYPICAL_CAPTURE = 0.3  # In points.


def risks(better: Outlook, worse: Outlook) -> Iterator[Point]:
    if worse.exposed and better.exposed:
        for find in (_sweep, _good_cards, _several, _takers):
            yield from find(better, worse)


def _sweep_chance(outlook: Outlook) -> float:
    return outlook.chance(outlook.sweepers) if outlook.sweep_at_stake else 0


def _sweep(better: Outlook, worse: Outlook) -> Iterator[Point]:
    gap = _sweep_chance(worse) - _sweep_chance(better)
    if gap > 0:
        drawback = worse.fault("coach-leaves-sweep", worse.table, **_sweep_facts(worse))
        yield Point("safety", gap * better.glance.sweep, safety(better, worse), drawback)


def _sweep_facts(outlook: Outlook) -> dict[str, object]:
    rank, fifteen = outlook.sweeper, outlook.board.rules.capture == "fifteen"
    return {"leaves": outlook.table, "rank": rank, "out": outlook.out([rank]), "fifteen": fifteen}


def safety(outlook: Outlook, worse: Outlook | None = None) -> Reason | None:
    """Why the table that is left is hard to sweep, if it is."""
    table, rank = outlook.table, outlook.sweeper
    if not outlook.sweep_at_stake or len(outlook.sweepers) > 1:
        return None
    if not rank:
        low = outlook.board.rules.capture == "fifteen" and outlook.total < FIFTEEN
        return outlook.merit("coach-too-low" if low else "coach-too-high", table, leaves=table)
    if not outlook.out([rank]):
        return outlook.merit("coach-none-out", table, **_sweep_facts(outlook))
    if outlook.passed_over(rank):
        who = Who(outlook.next_seat)
        return outlook.merit("coach-passed-over", table, leaves=table, rank=rank, who=who)
    if outlook.out([rank]) == 1 or (worse and outlook.out([rank]) < worse.out([worse.sweeper]) - 1):
        return outlook.merit("coach-few-out", table, **_sweep_facts(outlook))
    return None


def accepted_risk(best: Outlook, point: Point, plays: Collection[Play]) -> Reason | None:
    """That the advised play can be swept, if it can, and why it is advised all the same."""
    if not _sweep_chance(best):
        return None
    if unlikely := safety(best):
        return unlikely
    if all(_sweep_chance(Outlook(best.glance, play)) for play in plays):
        worth = "unavoidable"
    else:
        worth = point.topic if point.merit and point.topic in _WORTH_A_RISK else "other"
    return best.merit("coach-risks-sweep", best.table, worth=worth, **_sweep_facts(best))


def _new_threats(worse: Outlook, ranks: Collection[int], anyway: Collection[int]) -> list[int]:
    """The likeliest few of the ranks that only the worse play lets in."""
    new = [rank for rank in ranks if rank not in anyway]
    return sorted(sorted(new, key=lambda rank: -worse.chance([rank]))[:_RANKS_NAMED])


def _good_cards(better: Outlook, worse: Outlook) -> Iterator[Point]:
    board, worth = better.board, better.glance.worth
    sevens = OF_RANK[7] if board.rules.primiera != "none" else 0
    for bit in each(worse.state.table & (SUIT | sevens) & ~better.won):
        card, takers = CARD[bit], better.takers(bit)
        ranks = _new_threats(worse, worse.takers(bit), takers)
        gap = worse.chance(worse.takers(bit)) - better.chance(takers)
        if not ranks or gap <= 0:
            continue
        what = "prize" if bit & board.standing.prizes else "seven" if bit & sevens else "coin"
        merit = None
        if bit == worse.laid:
            drawback = worse.fault("coach-gives-away", (card,), what=what, ranks=ranks)
            if bit & better.kept:
                merit = better.merit("coach-keeps", (card,), card=card, what=what)
        else:
            drawback = worse.fault("coach-exposes", (card,), card=card, ranks=ranks)
            if not takers:
                merit = better.merit("coach-shields", (card,), card=card)
        # A card that is lost counts twice: one fewer for this side, and one more for the other.
        yield Point("guard", 2 * gap * worth[bit], merit, drawback, card)


def _sums(outlook: Outlook) -> list[int]:
    return [r for r, takes in outlook.threats.items() if any(t.bit_count() > 1 for t in takes)]


def _several(better: Outlook, worse: Outlook) -> Iterator[Point]:
    gap = worse.chance(_sums(worse)) - better.chance(_sums(better))
    ranks = _new_threats(worse, _sums(worse), _sums(better))
    if gap > 0 and ranks:
        quiet = len(better.table) > 1 and not _sums(better)
        merit = better.merit("coach-no-sums", better.table) if quiet else None
        drawback = worse.fault("coach-offers-sums", worse.table, ranks=ranks)
        yield Point("offer", gap * _TYPICAL_CAPTURE / 2, merit, drawback)


def _takers(better: Outlook, worse: Outlook) -> Iterator[Point]:
    gap = worse.chance(worse.threats) - better.chance(better.threats)
    few, many = better.out(better.threats), worse.out(worse.threats)
    if gap <= 0 or few >= many or not better.table:
        return
    merit = None
    if not few:
        merit = better.merit("coach-no-takers", better.table)
    elif len(better.threats) <= _RANKS_NAMED:
        merit = better.merit("coach-few-takers", better.table, ranks=list(better.threats))
    ranks = _new_threats(worse, worse.threats, better.threats)
    drawback = worse.fault("coach-offers-more", worse.table, ranks=ranks)
    yield Point("offer", gap * _TYPICAL_CAPTURE, merit, drawback)
