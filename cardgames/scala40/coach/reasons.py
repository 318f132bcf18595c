"""Why a play is good. Each function gives its reasons with the most telling one first."""

from collections.abc import Iterator

from cardgames.core.cards import Card, missing, without
from cardgames.core.coaching import Reason
from cardgames.core.speech import Who
from cardgames.scala40.bots.strong import Play, gift
from cardgames.scala40.bots.watching import Watch, fits
from cardgames.scala40.coach.seeing import (
    first_swap,
    left_with,
    melded,
    pairs_in,
    pairs_with,
    put_down,
    reason,
    stuck_with_two,
    total,
    waiting,
)
from cardgames.scala40.engine.cards import JOKER
from cardgames.scala40.engine.melds import SHORTEST, arrange, melds_in
from cardgames.scala40.engine.moves import Attach, Lay, Swap, TablePlay, cards_of
from cardgames.scala40.engine.openings import jokers_idle
from cardgames.scala40.engine.rules import OPENING_POINTS
from cardgames.scala40.engine.scoring import cost
from cardgames.scala40.engine.state import State
from cardgames.scala40.engine.trying import completing


def for_taking(state: State, play: Play) -> Iterator[Reason]:
    card = state.discards[-1]
    step = _playing(card, play)
    if isinstance(step, Lay):
        yield reason("coach-take-melds", step.cards, card=card, meld=step.cards)
    elif isinstance(step, Swap):
        yield reason("coach-take-frees", (card,), card=card)
    elif isinstance(step, Attach):
        meld = play.after.melds[step.meld].cards
        yield reason("coach-take-attaches", meld, card=card, meld=meld)
    if play.closes:
        yield reason("coach-closes")
    elif not state.is_open:
        yield reason("coach-opens", points=play.after.so_far.laid)
    elif step is None:
        yield reason("coach-take-keeps", (card,), card=card)


def _playing(card: Card, play: Play) -> TablePlay | None:
    """The first step that puts this card on the table."""
    steps = (step for step in play.steps if isinstance(step, TablePlay))
    return next((step for step in steps if card in cards_of(step)), None)


def against_taking(state: State, play: Play) -> Iterator[Reason]:
    card = state.discards[-1]
    if play.closes:
        return
    if _playing(card, play) is None:
        yield reason("coach-take-stays", (card,), card=card)
        return
    if play.kept.count(JOKER) < state.hand.count(JOKER) and play.discard != JOKER:
        yield reason("coach-take-spends-joker", (card, JOKER), card=card)
    if stuck_with_two(play) and len(state.hand) > 2:
        yield reason("coach-take-leaves-two", (card,), card=card, kept=play.kept)


def for_the_table(state: State, play: Play, noticed: Watch) -> Iterator[Reason]:
    down = put_down(state, play)
    if play.closes:
        yield reason("coach-closes", down)
        return
    if not play.after.is_open:
        points = melded(state.hand, state.rules)
        if points < OPENING_POINTS:
            clean = jokers_idle(state.hand, state.rules)
            yield reason("coach-cannot-open", points=points, clean=clean)
        else:
            yield reason("coach-cannot-open-yet")
        return
    if not state.is_open:
        yield reason("coach-opens", down, points=play.after.so_far.laid)
    if swap := first_swap(state, play):
        yield reason("coach-frees-joker", (swap[0], *swap[1]), card=swap[0], meld=swap[1])
    if JOKER in play.kept:
        yield reason("coach-keeps-joker", (JOKER,))
    table = fits(play.after.melds)
    spare = next((card for card in play.kept if card in table.cards), None)
    may_attach = state.rules.attach_at_once or state.turn in state.opened
    if spare and may_attach and state.rules.final_discard:
        yield reason("coach-keeps-a-spare", (spare,), card=spare)
    if down and state.is_open:
        if JOKER in down and noticed.threat is not None:
            yield reason("coach-sheds-joker", (JOKER,), who=Who(noticed.threat))
        else:
            yield reason("coach-lays", down, count=len(down), points=total(down))


def for_breaking_up(state: State, play: Play) -> Iterator[Reason]:
    """Why a meld that is ready in the hand is neither laid nor kept, if one is."""
    rules, card = state.rules, play.discard
    if play.closes:
        return
    made = play.after.melds[len(state.melds) :]
    natural = list(melds_in(tuple(each for each in state.hand if each != JOKER), rules=rules))
    for ready in natural:
        meld = ready.cards
        if any({*meld} < {*longer.cards} for longer in natural):
            continue
        held = without(meld, missing(meld, play.kept))
        # A long meld may lose a card and still be one.
        laid = any(len({*meld} & {*each.cards}) >= SHORTEST for each in play.after.melds)
        if laid or arrange(held, rules):
            continue
        if other := next((each.cards for each in made if {*meld} & {*each.cards}), None):
            rest = without(state.hand, meld)
            whole = state.so_far.laid + ready.points(rules) + melded(rest, rules)
            if not state.is_open and whole < OPENING_POINTS:
                yield reason("coach-splits-to-open", meld, meld=meld, made=other, points=whole)
            else:
                yield reason("coach-splits", meld, meld=meld, made=other, kept=held)
        elif card not in meld:
            continue
        elif not play.after.is_open:
            yield reason("coach-breaks-low", meld, meld=meld, points=ready.points(rules))
        elif len(play.after.hand) == len(meld) and rules.final_discard:
            yield reason("coach-breaks-last", meld, meld=meld)
        else:
            continue
        return


def for_the_discard(play: Play, others: list[Play], noticed: Watch) -> Iterator[Reason]:
    """`others` are the other legal discards after the same table plays."""
    card, kept, after = play.discard, play.kept, play.after
    if card is None or play.closes:
        return
    marks = (card,)
    if not others and set(kept) != {card}:
        yield reason("coach-only-discard", marks, card=card)
    dear = any(left_with(play) < noticed.room <= left_with(other) for other in others)
    if after.is_open and noticed.threat is not None and dear:
        yield reason("coach-stays-in", marks, points=left_with(play), room=noticed.room)
    yield from _withheld(play, others, noticed)
    dearest = all(cost(card) >= cost(other) for other in kept if other != JOKER)
    if after.is_open and noticed.threat is not None and dearest:
        yield reason("coach-sheds", marks, card=card, points=cost(card), who=Who(noticed.threat))
    if card in kept and card != JOKER:
        yield reason("coach-twin", marks, card=card)
    pairs = pairs_with(card, kept)
    if card != JOKER and card not in fits(after.melds).cards:
        needed = {out for pair in pairs for out in completing(*pair)}
        if not pairs and after.is_open:
            yield reason("coach-lone", marks, card=card, points=cost(card))
        elif not pairs:
            yield reason("coach-lone-unopened", marks, card=card)
        elif not any(noticed.unseen[out] or out in kept for out in needed):
            outs = tuple(sorted(completing(*pairs[0])))
            yield reason("coach-dead-pair", pairs[0], pair=pairs[0], outs=outs)
    if best := waiting(pairs_in(kept), kept, noticed):
        yield reason("coach-keeps-pair", best[0], card=card, pair=best[0], outs=best[1])
    if after.is_open:
        yield reason("coach-saves", marks, card=card, points=total(after.hand) - left_with(play))
    elif 0 < melded(kept, after.rules) == melded(after.hand, after.rules):
        yield reason("coach-not-needed", marks, card=card)


def _withheld(play: Play, others: list[Play], noticed: Watch) -> Iterator[Reason]:
    """The card that would have gone, were it not for the next player."""

    def selfish(each: Play) -> float:
        return each.loss - (gift(each.discard, each.after, noticed) if each.discard else 0)

    card: Card | None = min([play, *others], key=selfish).discard
    if card is None or card in (play.discard, JOKER) or noticed.taker is None:
        return
    who = Who(noticed.taker)
    if noticed.taker_opened and card in fits(play.after.melds).cards:
        yield reason("coach-no-gift", (card,), card=card, who=who)
    elif picked := noticed.like_a_pickup(card):
        yield reason("coach-watches", (card,), card=card, picked=picked, who=who)
