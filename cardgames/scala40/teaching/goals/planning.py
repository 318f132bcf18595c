"""Finding the steps that meet a goal within one turn, from the cards that the player can see."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache, reduce

from cardgames.core.cards import Card, Cards
from cardgames.core.errors import IllegalMoveError
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import JOKER
from cardgames.scala40.engine.melds import melds_in
from cardgames.scala40.engine.moves import (
    Attach,
    Back,
    Discard,
    Draw,
    Lay,
    Move,
    Swap,
    TablePlay,
    Take,
    cards_of,
)
from cardgames.scala40.engine.openings import points_of
from cardgames.scala40.engine.planning import plans
from cardgames.scala40.engine.round import Position
from cardgames.scala40.engine.rules import OPENING_POINTS
from cardgames.scala40.engine.scoring import cost
from cardgames.scala40.engine.search import left_over, most_cards, most_points
from cardgames.scala40.engine.trying import allowed
from cardgames.scala40.engine.turns import played_to_table

Plan = tuple[Move, ...]
Met = Callable[[Position, Position], bool]
Paths = Iterator[tuple[Plan, Position]]

_BANS = (rulebook.DISCARD_FITTING, rulebook.DISCARD_JOKER)


def turn_start(now: Position) -> Position:
    """As far back as the steps of this turn can be taken."""
    return turn_start(now.undo[0]) if now.undo else now


def steps_taken(now: Position) -> Plan:
    return (*steps_taken(now.undo[0]), now.undo[1]) if now.undo else ()


def turn_ended(start: Position, now: Position) -> bool:
    return now.turns > start.turns


def plan(now: Position, met: Met, paths: Callable[[Position], Paths]) -> Plan | None:
    """The first of the paths that meets the goal, after taking back as few steps as will do."""
    return _plan(now, turn_start(now), steps_taken(now), met, paths)


@lru_cache(maxsize=16)
def _plan(
    now: Position, start: Position, steps: Plan, met: Met, paths: Callable[[Position], Paths]
) -> Plan | None:
    """Every hint asks again. Equal positions may differ in their `steps`, which are in the key."""
    found = next((moves for moves, after in paths(now) if met(start, after)), None)
    if found or now.undo is None:
        return found
    earlier = plan(now.undo[0], met, paths)
    return (Back(), *earlier) if earlier else None


def laying_paths(now: Position) -> Paths:
    """Each meld in the hand, and then the longer ways, if a card can still be gained."""
    melds = sorted(melds_in(now.hand, rules=now.rules), key=lambda meld: JOKER in meld.cards)
    yield from _each(now, (Lay(meld.cards) for meld in melds))
    frees_a_joker = any(card in now.hand for meld in now.melds for card in meld.stands_for)
    if frees_a_joker or not now.so_far.drawn:
        yield from turn_paths(now)


def also_by_drawing(paths: Callable[[Position], Paths], now: Position) -> Paths:
    """Before the draw, also the paths that draw from the stock and leave that card in the hand."""
    if not now.so_far.drawn:
        for first, drawn in _each(now, [Draw()]):
            hidden = set(drawn.hand) - set(now.hand)
            for rest, end in paths(drawn):
                plays = (move for move in rest if isinstance(move, TablePlay | Discard))
                if not any(hidden.intersection(cards_of(move)) for move in plays):
                    yield (*first, *rest), end
    yield from paths(now)


def turn_paths(now: Position, every_discard: bool = False) -> Paths:
    """All that can be done in this turn without drawing blind, the shorter paths first."""
    if not now.so_far.drawn:
        for first, taken in _each(now, [Take()]):
            yield from (((*first, *rest), end) for rest, end in turn_paths(taken, every_discard))
        return
    if not now.is_open:
        yield from _discards(now, every_discard)
    seen: set[Hashable] = set()
    for opening in _lengthening_first(now, (), seen):
        queue = deque([opening])
        while queue:
            moves, position = queue.popleft()
            if moves:
                yield moves, position
            if position.over:
                continue
            yield from (((*moves, *last), end) for last, end in _discards(position, every_discard))
            # Most plays lead where another order has led already, and need no ruling.
            plays = _table_plays(position)
            fresh = (play for play in plays if _key(played_to_table(position, play)) not in seen)
            for move, after in _each(position, fresh):
                if _is_new(after, seen):
                    queue.append(((*moves, *move), after))


def closing_paths(now: Position) -> Paths:
    """The ways to close, from the opponents' planner, which is exact and far quicker."""
    if not now.so_far.drawn:
        for first, taken in _each(now, [Take()]):
            yield from (((*first, *rest), end) for rest, end in closing_paths(taken))
        return
    for found in plans(now):
        if len(found.left) - found.left.count(JOKER) > 1:
            return
        if len(found.left) <= 1:
            moves = (*found.steps(now), *map(Discard, found.left))
            if allowed(now, moves):
                yield moves, reduce(Position.play, moves, now)


def _each(now: Position, moves: Iterable[Move]) -> Paths:
    for move in moves:
        try:
            after = now.play(move)
        except IllegalMoveError:
            continue
        yield (move,), after


def _key(now: Position) -> Hashable:
    return tuple(sorted(meld.cards for meld in now.melds)), now.so_far


def _is_new(now: Position, seen: set[Hashable]) -> bool:
    key = _key(now)
    new = key not in seen
    seen.add(key)
    return new


def _lengthening_first(now: Position, moves: Plan, seen: set[Hashable]) -> Paths:
    """The openings from here, and those that first add to a meld already laid in this turn."""
    yield from _openings(now, moves, seen)
    if now.over or now.turn in now.opened or (now.is_open and not now.so_far.owed):
        return
    additions = (
        Attach(card, place, end)
        for place in now.own_melds
        for card in dict.fromkeys(now.hand)
        for end in now.melds[place].attached(card)
    )
    for move, after in _each(now, additions):
        if _is_new(after, seen):
            yield from _lengthening_first(after, (*moves, *move), seen)


def _openings(now: Position, moves: Plan, seen: set[Hashable]) -> Paths:
    """Each way to lay just enough, led by the exact search and cut short where it shows none."""
    rules, hand, owed = now.rules, now.hand, now.so_far.owed
    if now.turn in now.opened or (now.is_open and not owed) or len(hand) <= 1:
        yield moves, now
        return
    best = most_points(hand, rules, keep_one=rules.final_discard, using=owed)
    if now.so_far.laid + points_of(best, rules) < OPENING_POINTS:
        if not ((best or JOKER in hand) and rules.close_under_40):
            return
        best = most_cards(hand, rules, keep_one=rules.final_discard, using=owed)
        if len(left_over(hand, best)) > 1:
            return
    if not best:
        return
    first = max(best, key=lambda meld: (owed in meld.cards, meld.points(rules)))
    for move, after in _each(
        now, (Lay(meld.cards) for meld in (first, *melds_in(hand, rules=rules)))
    ):
        if _is_new(after, seen):
            yield from _openings(after, (*moves, *move), seen)


def _table_plays(now: Position) -> Iterator[TablePlay]:
    yield from (Lay(meld.cards) for meld in melds_in(now.hand, rules=now.rules))
    for card in dict.fromkeys(now.hand):
        for place, meld in enumerate(now.melds):
            yield from (Attach(card, place, end) for end in meld.attached(card))
            if meld.swapped(card):
                yield Swap(card, place)


def _discards(now: Position, every: bool) -> Paths:
    """The allowed discards, from the card that is easiest to spare."""
    hand = now.hand
    for card in sorted(dict.fromkeys(hand), key=lambda card: (_partners(card, hand), -cost(card))):
        ruling = now.check(Discard(card))
        if ruling:
            yield (Discard(card),), now.play(Discard(card))
        if (ruling and not every) or (not ruling and ruling.rule not in _BANS):
            return


def _partners(card: Card, hand: Cards) -> int:
    if card == JOKER:
        return len(hand)
    return sum(
        other.rank == card.rank or (other.suit == card.suit and abs(other.rank - card.rank) <= 2)
        for other in hand
        if other != card
    )
