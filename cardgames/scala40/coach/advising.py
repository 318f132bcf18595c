"""The coach's ladder: what to notice, the principle, and the play with its reasons."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from cardgames.core.coaching import MOST_OTHERS, Advice, Option, Reason
from cardgames.core.speech import Who
from cardgames.scala40.bots.strong import Play, best_play, gain_by_taking, ranked_plays
from cardgames.scala40.bots.watching import Watch, watch
from cardgames.scala40.coach import reasons
from cardgames.scala40.coach.comparing import drawbacks
from cardgames.scala40.coach.seeing import ABOUT_EQUAL, CHANCE_MISSED, reason
from cardgames.scala40.engine.cards import JOKER, words
from cardgames.scala40.engine.moves import Back, Draw, Move, Take
from cardgames.scala40.engine.rules import OPENING_POINTS
from cardgames.scala40.engine.state import State
from cardgames.scala40.engine.trying import allowed
from cardgames.scala40.engine.view import View, imagined

_TOSS_UP = 0.5  # The coach forgives more than this, but says "about equal" only when it is.
_LESSONS = {
    "coach-on-closing": ("closes",),
    "coach-on-opening": ("opens",),
    "coach-on-building": ("cannot-open", "cannot-open-yet"),
    "coach-on-swapping": ("frees-joker",),
    "coach-on-joker": ("keeps-joker",),
    "coach-on-spare": ("keeps-a-spare",),
    "coach-on-laying": ("lays",),
    "coach-on-shedding": ("sheds", "sheds-joker"),
    "coach-on-staying-in": ("stays-in",),
    "coach-on-guarding": ("no-gift", "watches"),
}
"""The reasons that each principle explains. Any other is about choosing a discard."""
_SURPRISE = {
    "stays-in": 3,
    **dict.fromkeys(("splits", "splits-to-open", "breaks-low", "breaks-last"), 2),
    **dict.fromkeys(("keeps-joker", "keeps-a-spare", "no-gift", "watches"), 1),
    # Having no opening yet does not say why this card goes.
    "cannot-open": -1,
}
"""How much a learner would wonder at the part of a play that each reason explains."""


def advise(view: View) -> Advice:
    """Before the draw, which pile to draw from. After it, the rest of the turn."""
    state, noticed = imagined(view), watch(view)
    if not view.so_far.drawn:
        return on_drawing(state, best_play(state, noticed, (Take(),)), noticed)
    ranked = ranked_plays(state, noticed)
    best = next((play for play in ranked if allowed(state, play.moves)), None)
    if best is None:
        return _advice(_duty(state), "coach-on-back", (Back(),), [reason("coach-dead-end")])
    return on_playing(view, best, ranked, noticed)


def on_drawing(state: State, taking: Play | None, noticed: Watch) -> Advice:
    top = state.discards[-1]
    look, draw = reason("coach-look-discard", (top,), card=top), (Draw(),)
    if not allowed(state, [Take()]):
        one_card = state.is_open or state.rules.open_with_discard
        must = reason("coach-must-draw", one_card=one_card)
        principle = "coach-on-one-card" if one_card else "coach-on-unopened"
        return Advice(must, words(principle), draw, (must,), forced=True)
    principle = "coach-on-taking" if state.is_open else "coach-on-taking-to-open"
    keeps = state.is_open and state.rules.keep_discard
    if taking is None:
        key = "coach-take-useless" if state.is_open else "coach-take-short"
        return _advice(look, principle, draw, [reason(key, (top,), card=top)])
    gain = gain_by_taking(state, taking, noticed)
    against = list(reasons.against_taking(state, taking))
    if gain <= 0 and against:
        principle = "coach-on-keeping" if keeps else "coach-on-taking-costs"
        other = Option((Take(),), -gain, -gain <= ABOUT_EQUAL, against[0])
        return _advice(look, principle, draw, against, [other], noticed)
    why = list(reasons.for_taking(state, taking))
    principle = "coach-on-keeping" if keeps else principle
    gain = max(gain, CHANCE_MISSED * taking.closes)
    passed = reason("coach-worse-passes", (top,), card=top)
    other = Option(draw, gain, gain <= ABOUT_EQUAL, passed)
    return _advice(look, principle, (Take(),), why, [other], noticed)


def on_playing(view: View, best: Play, ranked: list[Play], noticed: Watch) -> Advice:
    state = imagined(view)
    discards = [
        play
        for play in ranked
        if play.steps == best.steps
        and play.discard not in (None, best.discard)
        and allowed(best.after, play.moves[-1:])
    ]
    table = list(reasons.for_the_table(state, best, noticed))
    discard = list(reasons.for_the_discard(best, discards, noticed))
    if table and table[0].kind == "sheds-joker":
        discard = [each for each in discard if each.kind != "sheds"]
    # A card that is held back needs explaining more than the discard does.
    surprising = [each for each in table[1:] if each.kind in ("keeps-joker", "keeps-a-spare")]
    why = list(islice(chain(table[:1], surprising, discard[:1], table[1:]), 2))
    why.sort(key=lambda each: each.kind != "stays-in")
    lesson = next(
        (name for name, kinds in _LESSONS.items() if why[0].kind in kinds), "coach-on-discarding"
    )
    notice = _notice(view, lesson, why[0], noticed)
    why = [*reasons.for_breaking_up(state, best), *why]
    why.sort(key=lambda each: _SURPRISE.get(each.kind, 0), reverse=True)
    others = islice(_other_plays(state, best, ranked, noticed), MOST_OTHERS)
    return _advice(notice, lesson, best.moves, why[:2], others, noticed)


def _other_plays(state: State, best: Play, ranked: list[Play], noticed: Watch) -> Iterator[Option]:
    """The next best turns. Two that keep and discard the same cards count as one."""
    ends = {(best.discard, *sorted(best.kept))}
    for play in ranked:
        end = (play.discard, *sorted(play.kept))
        if end not in ends and allowed(state, play.moves):
            ends.add(end)
            cost = max(play.loss - best.loss, 0)
            yield Option(
                play.moves, cost, cost <= _TOSS_UP, next(drawbacks(play, best, noticed), None)
            )


def _notice(view: View, lesson: str, why: Reason, noticed: Watch) -> Reason:
    if lesson == "coach-on-closing":
        return reason("coach-look-close", count=len(view.hand))
    if lesson in ("coach-on-opening", "coach-on-building"):
        return reason("coach-look-forty", short=OPENING_POINTS - view.so_far.laid)
    if lesson == "coach-on-swapping":
        return reason("coach-look-table-joker", why.cards[1:], meld=why.cards[1:])
    if lesson == "coach-on-joker" and JOKER in view.hand:
        return reason("coach-look-joker", (JOKER,))
    if lesson in ("coach-on-shedding", "coach-on-staying-in") and noticed.threat is not None:
        return reason(
            "coach-look-threat", who=Who(noticed.threat), count=view.hand_sizes[noticed.threat]
        )
    if lesson == "coach-on-guarding":
        return reason("coach-look-next", who=why.facts["who"])
    return reason("coach-look-pairs" if lesson == "coach-on-discarding" else "coach-look-table")


def _duty(state: State) -> Reason:
    so_far = state.so_far
    if so_far.owed:
        return reason("coach-look-owed", (so_far.owed,), card=so_far.owed)
    if so_far.jokers_owed:
        return reason("coach-look-freed", (JOKER,))
    if not state.is_open:
        return reason("coach-look-forty", short=OPENING_POINTS - so_far.laid)
    return reason("coach-look-last-card")


def _advice(
    notice: Reason,
    lesson: str,
    moves: tuple[Move, ...],
    why: list[Reason],
    others: Iterable[Option] = (),
    noticed: Watch | None = None,
) -> Advice:
    near_limit = noticed is not None and noticed.near_limit
    return Advice(notice, words(lesson), moves, tuple(why), tuple(others), near_limit)
