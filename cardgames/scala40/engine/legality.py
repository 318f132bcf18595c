"""The one judge of whether a step of a turn is allowed."""

from collections.abc import Iterator

from cardgames.core.cards import Card, missing
from cardgames.core.frozen import changed
from cardgames.core.rulings import Ruling
from cardgames.core.speech import Message, Who, sentences
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import HAND_SIZE, JOKER, words
from cardgames.scala40.engine.meld_rulings import check_attach, check_meld, check_swap
from cardgames.scala40.engine.melds import arrangements, melds_in
from cardgames.scala40.engine.moves import (
    Attach,
    Discard,
    Draw,
    Lay,
    Swap,
    TablePlay,
    Take,
    cards_of,
    known_discard,
    known_lay,
)
from cardgames.scala40.engine.rules import OPENING_POINTS
from cardgames.scala40.engine.state import State
from cardgames.scala40.engine.turns import played_to_table


def check(state: State, move: Draw | Take | TablePlay | Discard) -> Ruling:
    """The ruling on one step."""
    if (refusal := _refusal(state, move)) is not None:
        return refusal
    if isinstance(move, Draw | Take):
        return _told_draw(state, move)
    if isinstance(move, Discard):
        return _told_discard(state, move.card)
    return _told_table_play(state, move)


def legal_steps(state: State) -> list[Draw | Take | TablePlay | Discard]:
    """Every step forward that the rules allow."""
    return [step for step in _candidates(state) if _refusal(state, step) is None]


def may_discard(state: State) -> bool:
    """Whether a player who has drawn may end the turn now. If so, some card may be discarded."""
    return _unmet_duty(state, closing=len(state.hands[state.turn]) == 1) is None


def _candidates(state: State) -> Iterator[Draw | Take | TablePlay | Discard]:
    if not state.so_far.drawn:
        yield from (Draw(), Take())
        return
    hand = state.hands[state.turn]
    for meld in melds_in(hand, rules=state.rules):
        yield known_lay(meld.cards)
    places = range(len(state.melds)) if state.is_open else state.own_melds
    discarding = may_discard(state)
    for card in dict.fromkeys(hand):
        for place in places:
            meld = state.melds[place]
            if meld.takes(card):
                yield from (Attach(card, place, end) for end in meld.attached(card))
                if meld.swapped(card):
                    yield Swap(card, place)
        if discarding:
            yield known_discard(card)


def _refusal(state: State, move: Draw | Take | TablePlay | Discard) -> Ruling | None:
    """Why the step is not allowed, or None if it is. Wording a yes is left until it is wanted."""
    if state.over:
        return rulebook.TURN.refuses("hand-over")
    if isinstance(move, (Draw, Take)):
        return _refused_draw(state, move)
    cards, hand = cards_of(move), state.hands[state.turn]
    if not state.so_far.drawn:
        return rulebook.TURN.refuses("draw-first", cards)
    if absent := missing(cards, hand):
        return rulebook.TURN.refuses("not-in-hand", absent, cards=absent)
    if isinstance(move, Discard):
        return _refused_discard(state, move.card)
    if isinstance(move, Lay):
        if not arrangements(cards, state.rules):
            return check_meld(cards, state.rules)
    elif not (ruling := _check_on_meld(state, move)):
        return ruling
    if isinstance(move, Attach) and move.card == JOKER and not state.is_open:
        spoils = JOKER not in state.melds[move.meld].cards and not state.rules.jokers_in_opening
        if spoils:
            return rulebook.OPENING.refuses("joker-after-opening", cards)
    if len(cards) < len(hand) or isinstance(move, Swap):
        return None
    if state.rules.final_discard:
        return rulebook.CLOSING.refuses("keep-a-discard", cards)
    return _unmet_duty(played_to_table(state, move), closing=True)


def _told_table_play(state: State, move: TablePlay) -> Ruling:
    if isinstance(move, Lay):
        ruling = check_meld(move.cards, state.rules)
    elif _lengthens_opening(state, move):
        ruling = check_meld(played_to_table(state, move).melds[move.meld].cards, state.rules)
    else:
        ruling = _check_on_meld(state, move)
    if state.is_open:
        return ruling
    after = played_to_table(state, move)
    made = after.melds[-1 if isinstance(move, Lay) else move.meld]
    idle = [] if made.counts(state.rules) else [words("jokers-do-not-count")]
    return changed(ruling, message=sentences(ruling.message, *idle, _progress(after)))


def _lengthens_opening(state: State, move: Attach | Swap) -> bool:
    unopened = state.turn not in state.opened
    return unopened and isinstance(move, Attach) and move.meld in state.own_melds


def _progress(after: State) -> Message:
    laid = after.so_far.laid
    key = "opening-reached" if after.is_open else "opening-so-far"
    return words(key, points=laid, short=OPENING_POINTS - laid, melds=after.so_far.new_melds)


def _refused_draw(state: State, move: Draw | Take) -> Ruling | None:
    if state.so_far.drawn:
        return rulebook.TURN.refuses("drawn-already")
    if isinstance(move, Draw):
        return None
    top = state.discards[-1:]
    if state.turn not in state.opened and not state.rules.open_with_discard:
        return rulebook.TAKE_UNOPENED.refuses("take-unopened", top, card=top)
    if len(state.hand) == 1 and state.rules.one_card_draws:
        return rulebook.ONE_CARD.refuses("one-card-must-draw", top, card=top)
    return None


def _told_draw(state: State, move: Draw | Take) -> Ruling:
    who, top = Who(state.turn), state.discards[-1:]
    if isinstance(move, Draw):
        return rulebook.TURN.allows("draws", who=who)
    if state.turn not in state.opened:
        return rulebook.TAKE_UNOPENED.allows("takes-to-open", top, card=top, who=who)
    return rulebook.TAKE_DISCARD.allows(
        "takes", top, card=top, who=who, keep=state.rules.keep_discard
    )


def _check_on_meld(state: State, move: Attach | Swap) -> Ruling:
    marks, attaching = (move.card,), isinstance(move, Attach)
    if not 0 <= move.meld < len(state.melds):
        rule = rulebook.ATTACH if attaching else rulebook.SWAP
        return rule.refuses("no-such-meld", marks, number=move.meld, count=len(state.melds))
    if state.turn not in state.opened and not _lengthens_opening(state, move):
        if not state.is_open:
            key = "attach-unopened" if attaching else "swap-unopened"
            return rulebook.OPENING.refuses(key, marks, card=move.card)
        if owed := state.so_far.owed:
            return rulebook.TAKE_UNOPENED.refuses("taken-not-in-opening", (owed,), card=owed)
        if attaching and not state.rules.attach_at_once:
            return rulebook.ATTACH.refuses("attach-next-turn", marks, card=move.card)
    meld = state.melds[move.meld]
    if isinstance(move, Attach):
        return check_attach(move.card, meld, move.end)
    return check_swap(move.card, meld)


def _unmet_duty(state: State, closing: bool) -> Ruling | None:
    """The refusal that stops this turn from ending, if there is one."""
    so_far, rules = state.so_far, state.rules
    if owed := so_far.owed:
        if state.turn in state.opened:
            return rulebook.TAKE_DISCARD.refuses("taken-not-used", (owed,), card=owed)
        return rulebook.TAKE_UNOPENED.refuses("taken-not-in-opening", (owed,), card=owed)
    if so_far.jokers_owed:
        return rulebook.FREED_JOKER.refuses("joker-not-used", (JOKER,))
    if so_far.new_melds and not state.is_open:
        laid = tuple(card for meld in state.melds[-so_far.new_melds :] for card in meld.cards)
        facts = {"points": so_far.laid, "short": OPENING_POINTS - so_far.laid}
        # A hand set up with only a few cards is no whole hand, and still needs its 40.
        if not closing or len(laid) < HAND_SIZE:
            short = rulebook.OPENING.refuses("opening-short", laid, **facts)
            if JOKER in laid and not rules.jokers_in_opening:
                return changed(
                    short, message=sentences(words("jokers-do-not-count"), short.message)
                )
            return short
        if not rules.close_under_40:
            return rulebook.CLOSE_IN_ONE.refuses("close-short", laid, **facts)
    others = len(state.hands) - len(state.out) - 1
    if closing and not rules.early_close and state.turns < others:
        return rulebook.EARLY_CLOSE.refuses("too-early", state.hand, waiting=others - state.turns)
    return None


def _refused_discard(state: State, card: Card) -> Ruling | None:
    hand = state.hands[state.turn]
    closing = len(hand) == 1
    if (duty := _unmet_duty(state, closing)) is not None:
        return duty
    if closing or (ban := _ban(state, card)) is None:
        return None
    stuck = all(_ban(state, other) is not None for other in hand)
    return None if stuck and (card != JOKER or set(hand) == {JOKER}) else ban


def _told_discard(state: State, card: Card) -> Ruling:
    marks, facts = (card,), {"card": card, "who": Who(state.turn)}
    if len(state.hand) == 1:
        return rulebook.CLOSING.allows("discards", marks, **facts)
    if (ban := _ban(state, card)) is not None:
        return ban.rule.allows("nothing-else-to-discard", marks, **facts)
    return rulebook.TURN.allows("discards", marks, **facts)


def _ban(state: State, card: Card) -> Ruling | None:
    if card == JOKER:
        if state.rules.discard_joker:
            return None
        return rulebook.DISCARD_JOKER.refuses("joker-discard", (card,))
    if state.rules.discard_fitting or (state.is_open and len(state.hand) == 2):
        return None
    for meld in state.melds:
        if meld.takes(card):
            marks = (card, *meld.cards)
            return rulebook.DISCARD_FITTING.refuses(
                "fitting-discard", marks, card=card, meld=meld.cards
            )
    return None
