"""The hard opponent: every way to end the turn, weighed by the hand that it leaves."""

from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import islice

from cardgames.core.cards import Card, Cards, without
from cardgames.core.chance import Chance
from cardgames.scala40.bots.to_close import turns_to_close
from cardgames.scala40.bots.to_open import promise
from cardgames.scala40.bots.watching import NEAR_CLOSING, Watch, felt, fits, watch
from cardgames.scala40.engine.cards import JOKER
from cardgames.scala40.engine.moves import Back, Discard, Draw, Move, Take
from cardgames.scala40.engine.planning import plans
from cardgames.scala40.engine.scoring import UNOPENED_COST, cost, costs
from cardgames.scala40.engine.state import State
from cardgames.scala40.engine.trying import Step, allowed, stepped
from cardgames.scala40.engine.view import View, imagined

PLANS = 30
"""The effort: how many of the plans that lay most are weighed. Every close is found anyway."""

# Everything is weighed in points.
_TURN = 0.4  # One more turn needed to close, whoever wins the race.
_CHEAP_CARD = 3.0
_TURNOVER = 7.0  # In turns.
_PROMISE = 25.0  # A sure opening, beside a hand with nothing toward its 40.
_OPENING_NOW = 12.0  # Opening with the discard, beside hoping for the stock.
_FITS_LATER = 0.5  # A card that will go down with the opening.
_HELD_BACK = 1.0  # A card that could go down now may lose its place to its twin.
_GIFT, _LAST_GIFT, _JOKER_GIFT = 4.0, 12.0, 15.0
_LIKE_A_PICKUP = 0.4


@dataclass(frozen=True)
class Play:
    """One way to end the turn."""

    loss: float
    """What the player can expect to lose by it. Only differences mean anything."""
    steps: tuple[Step, ...]
    """Everything before the discard."""
    discard: Card | None
    after: State
    """The position before the discard."""

    @property
    def moves(self) -> tuple[Step, ...]:
        return (*self.steps, Discard(self.discard)) if self.discard else self.steps

    @cached_property
    def kept(self) -> Cards:
        return without(self.after.hand, [self.discard] if self.discard else [])

    @property
    def closes(self) -> bool:
        return not self.kept


def hard(view: View, seed: int) -> Move:
    state, noticed = imagined(view), watch(view)
    if not view.so_far.drawn:
        taking = best_play(state, noticed, (Take(),))
        worth_it = taking and (taking.closes or gain_by_taking(state, taking, noticed) > 0)
        return Take() if worth_it else Draw()
    play = best_play(state, noticed, seed=seed)
    return play.moves[0] if play else Back()


def best_play(
    state: State, noticed: Watch, first: tuple[Step, ...] = (), seed: int = 0
) -> Play | None:
    """The best legal end to a turn that begins with `first`, if there is any."""
    ranked = ranked_plays(state, noticed, first, seed)
    return next((play for play in ranked if allowed(state, play.moves)), None)


def ranked_plays(
    state: State, noticed: Watch, first: tuple[Step, ...] = (), seed: int = 0
) -> list[Play]:
    """Ends to the turn, the best first. A discard among them may yet be a forbidden one."""
    if not allowed(state, first):
        return []
    start, plays, weighed = reduce(stepped, first, state), list[Play](), 0
    for plan in plans(start):
        if weighed >= PLANS and len(plan.left) - plan.left.count(JOKER) > 1:
            break
        closes = len(plan.left) <= 1
        if not closes and (weighed >= PLANS or (plays and not plan.pieces and not start.is_open)):
            continue  # Whoever can open does, since staying shut risks 100.
        steps = plan.steps(start)
        if closes and not allowed(start, (*steps, *map(Discard, plan.left))):
            continue
        found = endings((*first, *steps), reduce(stepped, steps, start), noticed)
        if closes:
            return found
        plays += found
        weighed += 1
    order = Chance("hard", seed, state.turns).shuffled(sorted({JOKER, *start.hand}))
    return sorted(plays, key=lambda play: (round(play.loss, 6), order.index(play.discard)))


def endings(steps: tuple[Step, ...], after: State, noticed: Watch) -> list[Play]:
    """Each discard that could follow these steps, weighed."""
    hand = tuple(sorted(after.hand))
    if len(hand) <= 1:
        return [Play(-_TURN, steps, hand[0] if hand else None, after)]
    if after.is_open:
        losses = {
            card: _loss(without(hand, [card]), after, noticed) for card in dict.fromkeys(hand)
        }
    else:
        promises = promise(hand, after.rules, noticed)
        fitting = fits(after.melds).cards
        losses = {
            card: UNOPENED_COST - _PROMISE * worth + _FITS_LATER * (card in fitting)
            for card, worth in promises.items()
        }
    return [
        Play(loss + gift(card, after, noticed), steps, card, after) for card, loss in losses.items()
    ]


def gain_by_taking(state: State, taking: Play, noticed: Watch) -> float:
    """How much better this play, which takes the discard, is than drawing from the stock."""
    if not state.is_open:
        return _OPENING_NOW
    # The draw is the first of the turns that the hand needs, and it comes before anyone else's.
    losses = (
        _loss(plan.left, reduce(stepped, plan.steps(state), state), noticed, head_start=1)
        for plan in islice(plans(state), PLANS)
    )
    return min(losses) - taking.loss


def _loss(kept: Cards, after: State, noticed: Watch, head_start: int = 0) -> float:
    """It is a race: its loser pays for a hand, and misses the points that the other would pay."""
    table, time_left = fits(after.melds), noticed.time_left
    turns = turns_to_close(kept, table, after.rules, noticed) - head_start
    beaten = turns / (turns + time_left)
    # The longer the race, the more of today's cards will have been changed for cheaper ones.
    still_held = 1 / (1 + (time_left / _TURNOVER) ** 2)
    today, later = sum(costs(kept, after.rules)), _CHEAP_CARD * len(kept)
    pays = still_held * felt(today, noticed.room) + (1 - still_held) * felt(
        later, noticed.room, later
    )
    if noticed.threat is not None:
        # A joker is never changed for a cheaper card, and there may be no later chance to play it.
        pays += (1 - still_held) * (cost(JOKER) - _CHEAP_CARD) * kept.count(JOKER)
    held_back = sum(card in table.cards for card in kept)
    # High stakes raise the price of a gift or a slow turn too, so only the balance changes.
    return beaten * (pays + noticed.prize) / noticed.stakes + _TURN * turns + _HELD_BACK * held_back


def gift(card: Card, after: State, noticed: Watch) -> float:
    """What the next player may gain from this discard."""
    if noticed.taker is None:
        return 0
    table = fits(after.melds)
    if card == JOKER or (noticed.taker_opened and card in table.freeing):
        return _JOKER_GIFT
    if noticed.taker_opened and card in table.cards:
        return _LAST_GIFT if noticed.taker_size < NEAR_CLOSING else _GIFT
    return _LIKE_A_PICKUP if noticed.like_a_pickup(card) else 0
