"""Goals that take one turn to meet, or to see that they cannot be met."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from cardgames.core.notation import read_choice, read_number
from cardgames.core.rulings import Rule, Ruling
from cardgames.core.speech import Message, sentences
from cardgames.core.tasks import CANNOT, Goal, Slip
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import HAND_SIZE, JOKER, words
from cardgames.scala40.engine.melds import Meld
from cardgames.scala40.engine.moves import (
    Attach,
    Back,
    Discard,
    Draw,
    Swap,
    TablePlay,
    Take,
    cards_of,
)
from cardgames.scala40.engine.openings import opening
from cardgames.scala40.engine.round import Position
from cardgames.scala40.teaching.goals import obstacles
from cardgames.scala40.teaching.goals.planning import (
    Met,
    Paths,
    Plan,
    also_by_drawing,
    closing_paths,
    laying_paths,
    plan,
    steps_taken,
    turn_ended,
    turn_paths,
    turn_start,
)
from cardgames.scala40.teaching.mistakes.counts import seeing_no_opening
from cardgames.scala40.teaching.mistakes.turns import move_slips


def takes_a_turn() -> Goal:
    """Draw, then discard."""

    def next_moves(now: Position) -> Plan | None:
        if turn_start(now).so_far.drawn:
            return plan(now, turn_ended, turn_paths)
        return (*(Back() for _ in steps_taken(now)), Draw())

    ask, look = words("goal-takes-a-turn"), words("look-takes-a-turn")
    return Goal(ask, turn_ended, rule=rulebook.TURN, look=look, plan=next_moves)


def discards() -> Goal:
    """End a turn in which the card has been drawn."""
    return Goal(
        words("goal-discards"),
        turn_ended,
        skill="discards",
        rule=rulebook.DISCARD_FITTING,
        plan=partial(plan, met=turn_ended, paths=turn_paths),
        slips=move_slips,
    )


def lays(kind: str = "meld", *, points: int = 0) -> Goal:
    """Lay one `"set"`, `"run"` or `"meld"` of either kind, worth at least `points`."""
    kind = read_choice(kind, "kind", ("meld", "set", "run"))
    points = read_number(points, "points", 0, 99)

    def met(start: Position, now: Position) -> bool:
        return any(
            kind in ("meld", "run" if meld.is_run else "set") and meld.points(now.rules) >= points
            for meld in now.melds[len(start.melds) :]
        )

    return _goal(
        words("goal-lays", kind=kind, points=points),
        met,
        words("look-lays-points") if points else words("look-lays", kind=kind),
        "values" if points else "runs" if kind == "run" else "sets",
        rulebook.VALUES if points else rulebook.RULEBOOK[kind],
        partial(obstacles.to_laying, kind=kind, points=points),
        laying_paths,
    )


def opens(*, keeping_joker: bool = False) -> Goal:
    """Open and end the turn, if the hand can."""

    def met(start: Position, now: Position) -> bool:
        return start.turn in now.opened and (not keeping_joker or JOKER in now.hands[start.turn])

    def best(now: Position) -> Ruling:
        hand = turn_start(now).hand
        usable = tuple(card for card in hand if not (keeping_joker and card == JOKER))
        return opening(usable, now.rules).ruling

    def slips(now: Position) -> Iterable[Slip]:
        blind = seeing_no_opening(now.hand, now.rules) if not now.undo and best(now) else []
        return [*move_slips(now), *(Slip(mistake, CANNOT) for mistake in blind)]

    ask = words("goal-opens", keeping=keeping_joker)
    goal = _goal(ask, met, words("look-opens"), "opening", rulebook.OPENING, best)
    return replace(goal, cannot=best, slips=slips)


def attaches(count: int = 1) -> Goal:
    """Attach this many cards to the melds that were on the table."""
    count = read_number(count, "count", 1, HAND_SIZE)

    def met(start: Position, now: Position) -> bool:
        pairs = zip(start.melds, now.melds, strict=False)
        return sum(len(new.cards) - len(old.cards) for old, new in pairs) >= count

    ask, look = words("goal-attaches", count=count), words("look-attaches")
    return _goal(ask, met, look, "attaching", rulebook.ATTACH, obstacles.to_attaching)


def frees_joker() -> Goal:
    """Swap a card for a joker, and play the joker."""

    def met(start: Position, now: Position) -> bool:
        if now.over:
            # Closing leaves no steps to read, but the melds show the swap.
            pairs = zip(start.melds, now.melds, strict=False)
            return any(_was_swapped(old, new) for old, new in pairs)
        swapped = any(isinstance(step, Swap) for step in steps_taken(now))
        return swapped and now.hand.count(JOKER) <= start.hand.count(JOKER)

    ask, look = words("goal-frees-joker"), words("look-frees-joker")
    return _goal(ask, met, look, "jokers", rulebook.SWAP, obstacles.to_swapping)


def _was_swapped(old: Meld, new: Meld) -> bool:
    came = [card for card in old.stands_for if card in new.cards]
    return len(came) > 1 or any(old.swapped(card) for card in came)


def uses_discard() -> Goal:
    """Take the top discard, and end the turn with it on the table."""

    def met(start: Position, now: Position) -> bool:
        if start.so_far.drawn or not turn_ended(start, now) or now.stock != start.stock:
            return False
        top = start.discards[-1]
        before, after = (sum(m.cards.count(top) for m in each.melds) for each in (start, now))
        return after > before or not start.rules.keep_discard

    ask, look = words("goal-uses-discard"), words("look-uses-discard")
    goal = _goal(ask, met, look, "discards", rulebook.TAKE_DISCARD, obstacles.to_taking)
    # Which rule bears on it depends on the position, so the second hint is left to the engine.
    return replace(goal, rule=None)


def closes() -> Goal:
    """Empty the hand in this turn."""

    def met(start: Position, now: Position) -> bool:
        return now.closer == start.turn

    ask, look = words("goal-closes"), words("look-closes")
    return _goal(ask, met, look, "attaching", rulebook.CLOSING, obstacles.to_closing, closing_paths)


def _goal(
    ask: Message,
    met: Met,
    look: Message,
    skill: str,
    rule: Rule,
    obstacle: Callable[[Position], Ruling],
    paths: Callable[[Position], Paths] = turn_paths,
) -> Goal:
    """Always offers "I can't", so that the button gives nothing away."""
    paths = partial(also_by_drawing, paths)

    def cannot(now: Position) -> Ruling:
        moves = plan(now, met, paths)
        return _next_step(now, moves, rule) if moves else obstacle(now)

    return Goal(
        ask,
        met,
        skill,
        rule,
        look,
        plan=partial(plan, met=met, paths=paths),
        cannot=cannot,
        explain=lambda start, now: None if met(start, now) else words("task-not-done"),
        slips=move_slips,
    )


def _next_step(now: Position, moves: Plan, rule: Rule) -> Ruling:
    """Say what to do next. After drawing or taking a card, what matters is the next step."""
    move, *rest = moves
    said = []
    if isinstance(move, Draw | Take):
        taking = isinstance(move, Take)
        said.append(words("step-take", card=now.discards[-1]) if taking else words("step-draw"))
        now, (move, *rest) = now.play(move), rest
    cards = cards_of(move) if isinstance(move, TablePlay | Discard) else ()
    meld = now.melds[move.meld].cards if isinstance(move, Attach | Swap) else ()
    said.append(words("step-next", kind=type(move).__name__.lower(), cards=cards, meld=meld))
    said += [words("step-more")] if rest else []
    return Ruling(True, rule, sentences(words("can-be-done"), *said), cards)
