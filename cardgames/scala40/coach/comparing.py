"""What is worse about a play that has not been made yet: for Compare, and before a blunder."""

from collections.abc import Iterator

from cardgames.core.coaching import Reason
from cardgames.core.speech import Who
from cardgames.scala40.bots.strong import Play, best_play, endings
from cardgames.scala40.bots.watching import Watch, fits, watch
from cardgames.scala40.coach.seeing import (
    left_with,
    melded,
    pairs_with,
    reason,
    stuck_with_two,
    waiting,
)
from cardgames.scala40.engine.cards import JOKER
from cardgames.scala40.engine.moves import Discard, Draw, Move, Take
from cardgames.scala40.engine.rules import OPENING_POINTS
from cardgames.scala40.engine.view import View, imagined

_BLUNDERS = ("worse-no-close", "worse-no-opening", "worse-throws-joker")


def drawbacks(play: Play, best: Play, noticed: Watch) -> Iterator[Reason]:
    """The most telling one first."""
    card, after = play.discard, play.after
    if best.closes and not play.closes:
        yield reason("coach-worse-no-close")
    if best.after.is_open and not after.is_open:
        yield reason("coach-worse-no-opening", points=best.after.so_far.laid)
    if card == JOKER != best.discard:
        yield reason("coach-worse-throws-joker", (JOKER,))
    if best.kept.count(JOKER) > play.kept.count(JOKER):
        yield reason("coach-worse-no-joker")
    if after.is_open and len(play.kept) > len(best.kept):
        yield reason("coach-worse-more-cards", count=len(play.kept) - len(best.kept))
    if stuck_with_two(play) and len(best.kept) > 2:
        yield reason("coach-worse-two-left", play.kept, kept=play.kept)
    if card and card not in (JOKER, best.discard):
        if noticed.taker is not None and noticed.taker_opened and card in fits(after.melds).cards:
            yield reason("coach-worse-gives", (card,), card=card, who=Who(noticed.taker))
        if not after.is_open:
            now, before = melded(play.kept, after.rules), melded(best.kept, after.rules)
            if now < before:
                yield reason("coach-worse-melds", (card,), card=card, points=now, before=before)
        pairs = [pair for pair in pairs_with(card, play.kept) if {*pair} <= {*best.kept}]
        if card not in play.kept and (pair := waiting(pairs, after.hand, noticed)):
            yield reason("coach-worse-pair", pair[0], card=card, pair=pair[0], outs=pair[1])
    if after.is_open and left_with(play) > left_with(best):
        yield reason("coach-worse-dearer", points=left_with(play), least=left_with(best))


def warn(view: View, move: Move) -> Reason | None:
    """Only a move that cannot be taken back can be a blunder."""
    if not isinstance(move, Draw | Discard):
        return None
    state, noticed = imagined(view), watch(view)
    if isinstance(move, Draw):
        taking = best_play(state, noticed, (Take(),)) if state.is_open else None
        top = state.discards[-1:]
        return reason("coach-worse-no-take", top, card=top[0]) if taking and taking.closes else None
    # Most discards come from a hand that cannot open, and those need no search.
    plain = not state.is_open and move.card != JOKER
    if plain and melded(state.hand, state.rules) < OPENING_POINTS:
        return None
    best = best_play(state, noticed)
    play = next(each for each in endings((), state, noticed) if each.discard == move.card)
    found = next(drawbacks(play, best, noticed), None) if best else None
    return found if found and found.kind in _BLUNDERS else None
