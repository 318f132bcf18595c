"""What each step of a turn does to the cards, once it has been allowed."""

from typing import TypeVar

from cardgames.core.cards import Card, Cards, without
from cardgames.core.chance import Chance
from cardgames.core.frozen import changed
from cardgames.core.rulings import Event, Ruling
from cardgames.core.seats import from_seat, with_seat
from cardgames.core.speech import Who
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import JOKER
from cardgames.scala40.engine.melds import Meld, arrange
from cardgames.scala40.engine.moves import Attach, Lay, Swap, TablePlay, cards_of
from cardgames.scala40.engine.rules import OPENING_POINTS
from cardgames.scala40.engine.state import SoFar, State

S = TypeVar("S", bound=State)

IDLE_STOCKS_TO_VOID = 2


def tell(state: S, kind: str, ruling: Ruling) -> S:
    return changed(state, events=(*state.events, Event(kind, state.turn, ruling)))


def next_seat(after: int, players: int, out: frozenset[int]) -> int:
    return next(seat for seat in from_seat(after + 1, players) if seat not in out)


def _holding(state: State, hand: Cards) -> tuple[Cards, ...]:
    return with_seat(state.hands, state.turn, hand)


def drawn(state: S) -> S:
    return changed(
        state,
        hands=_holding(state, (*state.hand, state.stock[0])),
        stock=state.stock[1:],
        idle_stocks=min(state.idle_stocks + state.fresh_stock, IDLE_STOCKS_TO_VOID),
        fresh_stock=False,
        so_far=SoFar(drawn=True),
    )


def taken(state: S) -> S:
    top = state.discards[-1]
    may_keep = state.turn in state.opened and state.rules.keep_discard
    return changed(
        state,
        hands=_holding(state, (*state.hand, top)),
        discards=state.discards[:-1],
        so_far=SoFar(drawn=True, owed=None if may_keep else top),
        shown=max(state.shown - 1, 0),
        pickups=(*state.pickups, (state.turn, top)),
    )


def played_to_table(state: S, move: TablePlay) -> S:
    cards = cards_of(move)
    hand, melds = without(state.hand, cards), list(state.melds)
    made, rules = _made(state, move), state.rules
    so_far = _paid(state.so_far, cards)
    if state.turn not in state.opened and not made.counts(rules):
        so_far = changed(so_far, owed=state.so_far.owed)  # It must be in a meld that counts.
    if isinstance(move, Lay):
        melds.append(made)
        laid = so_far.laid + made.opening_points(rules)
        so_far = changed(so_far, laid=laid, new_melds=so_far.new_melds + 1)
    else:
        if move.meld in state.own_melds:
            gained = made.opening_points(rules) - melds[move.meld].opening_points(rules)
            # A joker added after the opening does not undo it.
            so_far = changed(so_far, laid=so_far.laid + max(gained, 0))
        melds[move.meld] = made
    if isinstance(move, Swap):
        hand = (*hand, JOKER)
        so_far = changed(so_far, jokers_owed=so_far.jokers_owed + (not state.rules.keep_joker))
    return changed(state, hands=_holding(state, hand), melds=tuple(melds), so_far=so_far)


def _made(state: State, move: TablePlay) -> Meld:
    if isinstance(move, Lay):
        made = arrange(move.cards, state.rules)
    elif isinstance(move, Attach):
        ends = state.melds[move.meld].attached(move.card)
        made = ends.get(move.end) or next(iter(ends.values()))
    else:
        made = state.melds[move.meld].swapped(move.card)
    assert made is not None, "the move was checked"
    return made


def _paid(so_far: SoFar, cards: Cards) -> SoFar:
    """One card pays one debt, so a taken joker and a freed one must each reach the table."""
    owed, jokers = so_far.owed, so_far.jokers_owed
    for card in cards:
        if card == owed:
            owed = None
        elif card == JOKER and jokers:
            jokers -= 1
    return changed(so_far, owed=owed, jokers_owed=jokers, reached_table=True)


def discarded(state: S, card: Card) -> S:
    hands = _holding(state, without(state.hand, [card]))
    discards = (*state.discards, card)
    return turn_ended(changed(state, hands=hands, discards=discards, shown=state.shown + 1))


def turn_ended(state: S) -> S:
    so_far, seat = state.so_far, state.turn
    in_one = seat not in state.opened
    if in_one and so_far.laid >= OPENING_POINTS:
        state = tell(
            state, "open", rulebook.OPENING.allows("opened", who=Who(seat), points=so_far.laid)
        )
    state = changed(
        state,
        opened=state.opened | {seat} if so_far.reached_table else state.opened,
        idle_stocks=0 if so_far.reached_table else state.idle_stocks,
        turns=state.turns + 1,
        so_far=SoFar(),
    )
    if not state.hand:
        rule, ending = (
            (rulebook.CLOSE_IN_ONE, "closed-in-one") if in_one else (rulebook.CLOSING, "closed")
        )
        return tell(changed(state, ending=ending), "close", rule.allows(ending, who=Who(seat)))
    if not state.stock:
        if state.idle_stocks >= IDLE_STOCKS_TO_VOID:
            return tell(changed(state, ending="void"), "void", rulebook.VOID.allows("void"))
        state = _restocked(state)
    return changed(state, turn=next_seat(seat, len(state.hands), state.out))


def _restocked(state: S) -> S:
    stock = Chance("restock", state.seed, state.turns).shuffled(state.discards[:-1])
    top = state.discards[-1:]
    ruling = rulebook.RESTOCK.allows("restocked", top, card=top, count=len(stock))
    state = changed(state, stock=stock, discards=top, fresh_stock=True, shown=1, burnt=0)
    return tell(state, "restock", ruling)
