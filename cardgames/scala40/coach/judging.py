"""What a play threw away. With no drawback that a person can see, it threw away nothing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from cardgames.core.cards import missing
from cardgames.core.coaching import Advice, Judgement, Reason
from cardgames.core.errors import ImpossibleError
from cardgames.core.speech import Who
from cardgames.scala40.bots.strong import Play, best_play, endings, gain_by_taking
from cardgames.scala40.bots.watching import Watch, fits, watch
from cardgames.scala40.coach import reasons
from cardgames.scala40.coach.advising import advise, on_drawing
from cardgames.scala40.coach.seeing import (
    ABOUT_EQUAL,
    CHANCE_MISSED,
    first_swap,
    left_with,
    melded,
    pairs_with,
    put_down,
    reason,
    stuck_with_two,
    waiting,
)
from cardgames.scala40.engine.cards import JOKER, words
from cardgames.scala40.engine.moves import Back, Discard, Draw, Move, Take, read_move
from cardgames.scala40.engine.scoring import UNOPENED_COST
from cardgames.scala40.engine.state import State
from cardgames.scala40.engine.trying import Step, checked
from cardgames.scala40.engine.view import View, imagined


def judge(view: View, moves: Sequence[Move | str]) -> Judgement:
    """A turn left unfinished is judged by its best ending."""
    state, noticed = imagined(view), watch(view)
    made = _standing(map(read_move, moves))
    if made is None:
        # The view does not show the position that was gone back to.
        return Judgement(0, (), advise(view))
    if view.so_far.drawn:
        played = _played(state, made, noticed)
        best = best_play(state, noticed) or played
        return _compared(state, played, best, noticed, advise(view))
    taking = best_play(state, noticed, (Take(),))
    advice = on_drawing(state, taking, noticed)
    if made == [Draw()]:
        if taking is None or advice.moves == (Draw(),):
            return Judgement(0, (), advice)
        missed = reason("coach-missed-take", state.discards[-1:], card=state.discards[-1])
        gain = max(gain_by_taking(state, taking, noticed), CHANCE_MISSED * taking.closes)
        return _verdict(gain, [missed, advice.reasons[0]], advice)
    played = _played(state, made, noticed)
    best = taking or played
    if advice.moves == (Draw(),):
        loss = -gain_by_taking(state, played, noticed)
        if (verdict := _verdict(loss, reasons.against_taking(state, played), advice)).cost:
            return verdict
    else:
        # Advice to take the discard is carried on to the end of the turn.
        advice = replace(advice, moves=best.moves, others=())
    return _compared(state, played, best, noticed, advice)


def _standing(moves: Iterable[Move]) -> list[Move] | None:
    """The moves that were not taken back. None if more were taken back than were made."""
    made: list[Move] = []
    for move in moves:
        if not isinstance(move, Back):
            made.append(move)
        elif made:
            made.pop()
        else:
            return None
    return made


def _played(state: State, made: list[Move], noticed: Watch) -> Play:
    steps: tuple[Step, ...] = tuple(move for move in made if not isinstance(move, Draw | Back))
    if not made or len(steps) < len(made) or any(isinstance(s, Discard) for s in steps[:-1]):
        raise ImpossibleError(words("coach-one-decision"))
    after, last = checked(state, steps), steps[-1]
    if isinstance(last, Discard):
        return next(p for p in endings(steps[:-1], after, noticed) if p.discard == last.card)
    play = best_play(state, noticed, steps) if after.hand else endings(steps, after, noticed)[0]
    if play is None:
        raise ImpossibleError(words("coach-dead-end"))
    return play


def _compared(state: State, played: Play, best: Play, noticed: Watch, advice: Advice) -> Judgement:
    loss = played.loss - best.loss
    if best.after.is_open and not played.after.is_open:
        # The chance to open comes again, unless someone closes first.
        loss = max(UNOPENED_COST / noticed.time_left, CHANCE_MISSED)
    if best.closes:
        loss = max(loss, CHANCE_MISSED)
    return _verdict(0 if played.closes else loss, _drawbacks(state, played, best, noticed), advice)


def _verdict(loss: float, drawbacks: Iterable[Reason], best: Advice) -> Judgement:
    shown = tuple(islice(drawbacks, 2)) if loss > ABOUT_EQUAL else ()
    return Judgement(round(loss, 1) if shown else 0, shown, best)


def _drawbacks(state: State, played: Play, best: Play, noticed: Watch) -> Iterator[Reason]:
    if best.closes:
        yield reason("coach-missed-close")
        return
    if best.after.is_open and not played.after.is_open:
        yield reason("coach-missed-opening", points=best.after.so_far.laid)
        return
    if played.after.is_open and left_with(best) < noticed.room <= left_with(played):
        yield reason("coach-risked-match", points=left_with(played), least=left_with(best))
        return
    swap = first_swap(state, best)
    if played.discard == JOKER != best.discard:
        yield reason("coach-threw-joker", (JOKER,))
    elif swap and not first_swap(state, played):
        yield reason("coach-missed-swap", swap[1], meld=swap[1])
    elif best.kept.count(JOKER) > played.kept.count(JOKER) and JOKER in put_down(state, played):
        yield reason("coach-spent-joker", (JOKER,))
    unplayed = missing(put_down(state, best), put_down(state, played))
    if len(best.kept) < len(played.kept) and unplayed:
        yield reason("coach-left-in-hand", count=len(played.kept) - len(best.kept))
    if stuck_with_two(played) and len(best.kept) > 2:
        yield reason("coach-left-with-two", played.kept, kept=played.kept)
    yield from _of_the_discard(played, best, noticed)
    dearer = left_with(played) > left_with(best) and len(played.kept) == len(best.kept)
    if played.after.is_open and dearer:
        facts = {"points": left_with(played), "least": left_with(best)}
        if noticed.threat is None:
            yield reason("coach-kept-dear", **facts)
        else:
            yield reason("coach-kept-dear-late", who=Who(noticed.threat), **facts)


def _of_the_discard(played: Play, best: Play, noticed: Watch) -> Iterator[Reason]:
    card, after = played.discard, played.after
    if card is None or card in (JOKER, best.discard):
        return
    usable = noticed.taker_opened and card in fits(after.melds).cards
    if noticed.taker is not None and usable:
        yield reason("coach-gave", (card,), card=card, who=Who(noticed.taker))
    if not after.is_open:
        before, now = melded(best.kept, after.rules), melded(played.kept, after.rules)
        if now < before:
            yield reason("coach-broke-meld", (card,), card=card, points=now, before=before)
            return
    pairs = [pair for pair in pairs_with(card, played.kept) if not missing(pair, best.kept)]
    if card not in played.kept and (pair := waiting(pairs, after.hand, noticed)):
        yield reason("coach-broke-pair", pair[0], card=card, pair=pair[0], outs=pair[1])
