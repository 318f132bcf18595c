"""The greedy, easy and medium players. All lay what they can, and none swaps for a joker."""

from collections.abc import Callable
from dataclasses import replace

from cardgames.core.cards import Card, Cards
from cardgames.core.chance import Chance
from cardgames.scala40.engine import legality
from cardgames.scala40.engine.cards import JOKER
from cardgames.scala40.engine.moves import Back, Discard, Draw, Move, Take
from cardgames.scala40.engine.planning import plans
from cardgames.scala40.engine.scoring import cost
from cardgames.scala40.engine.search import left_over, most_cards
from cardgames.scala40.engine.state import State
from cardgames.scala40.engine.trying import Step, allowed, completing, stepped
from cardgames.scala40.engine.view import View, imagined


def greedy(view: View, seed: int) -> Move:
    """The fixed baseline. It draws, lays all that it can, and discards its costliest card."""
    state = imagined(view)
    if not view.so_far.drawn:
        return Draw()
    if (steps := _most_laid(state)) != ():
        return steps[0] if steps else Back()
    cards = sorted(state.hand, key=lambda card: (cost(card), card), reverse=True)
    return next(move for move in map(Discard, cards) if legality.check(state, move))


def easy(view: View, seed: int) -> Move:
    """Never looks at the discard pile, and throws any card that is in no meld."""
    state = imagined(view)
    if not view.so_far.drawn:
        return Draw()
    return _next_step(state, Chance("easy", seed, view.turns), lambda card, spare: ())


def medium(view: View, seed: int) -> Move:
    """Takes any discard that it can use, keeps pairs, and throws its highest lone card."""
    state = imagined(view)
    if not view.so_far.drawn:
        # Even where a taken card may be kept, it is taken only to be played.
        strict = (
            replace(state, rules=replace(view.rules, keep_discard=False))
            if view.rules.keep_discard
            else state
        )
        usable = allowed(strict, [Take()]) and _most_laid(stepped(strict, Take())) is not None
        return Take() if usable else Draw()
    return _next_step(state, Chance("medium", seed, view.turns), _paired_or_cheap)


def _paired_or_cheap(card: Card, spare: Cards) -> tuple[int, ...]:
    paired = spare.count(card) == 1 and any(completing(card, other) for other in spare)
    return paired, -cost(card)


def _next_step(state: State, chance: Chance, use: Callable[[Card, Cards], tuple[int, ...]]) -> Move:
    """Lay all that can be laid, and then discard. `use` ranks a card, given those in no meld."""
    steps = _most_laid(state)
    if steps is None:
        return Back()
    if steps:
        return steps[0]
    spare = left_over(state.hand, most_cards(state.hand, state.rules))
    shuffled = chance.shuffled(sorted(state.hand))
    cards = sorted(shuffled, key=lambda card: (card == JOKER, card not in spare, use(card, spare)))
    return next(move for move in map(Discard, cards) if legality.check(state, move))


def _most_laid(state: State) -> tuple[Step, ...] | None:
    """The table plays that leave the fewest cards, or None if the turn cannot end from here."""
    best, fewest = None, len(state.hand) + 1
    for plan in plans(state, swap=False):
        if len(plan.left) - plan.left.count(JOKER) >= fewest:
            break
        if len(plan.left) < fewest and allowed(state, plan.whole_turn(state)):
            best, fewest = plan.steps(state), len(plan.left)
    return best
