"""What a person can see in a few cards, and how the coach says it."""

from itertools import combinations

from cardgames.core.cards import Card, Cards, without
from cardgames.core.coaching import Reason
from cardgames.core.speech import listed
from cardgames.scala40.bots.strong import Play
from cardgames.scala40.bots.watching import Watch, fits
from cardgames.scala40.engine.cards import JOKER, words
from cardgames.scala40.engine.moves import Swap
from cardgames.scala40.engine.rules import Rules
from cardgames.scala40.engine.scoring import cost, costs
from cardgames.scala40.engine.search import most_points
from cardgames.scala40.engine.state import State
from cardgames.scala40.engine.trying import completing, stepped

ABOUT_EQUAL = 1.5
"""Plays this many points apart, or fewer, are too close for the coach's guesswork to rank."""
CHANCE_MISSED = 10.0
"""The least that passing up a close or an opening costs."""


def reason(key: str, marks: Cards = (), /, **facts: object) -> Reason:
    """The sentence is made from the facts and nothing else, so checking them checks it."""
    args = dict(facts)
    if isinstance(outs := facts.get("outs"), tuple):
        args["outs"] = listed([words("coach-sign", card=card) for card in outs], "or")
    return Reason(key.removeprefix("coach-"), words(key, **args), marks, facts)


def total(cards: Cards) -> int:
    return sum(map(cost, cards))


def left_with(play: Play) -> int:
    """What the hand costs after this play."""
    return sum(costs(play.kept, play.after.rules))


def melded(cards: Cards, rules: Rules) -> int:
    return sum(meld.points(rules) for meld in most_points(cards, rules))


def pairs_with(card: Card, others: Cards) -> list[Cards]:
    return [_in_order(card, other) for other in sorted(set(others)) if completing(card, other)]


def pairs_in(cards: Cards) -> list[Cards]:
    return [_in_order(*two) for two in combinations(sorted(set(cards)), 2) if completing(*two)]


def _in_order(one: Card, other: Card) -> Cards:
    low, high = sorted((one, other))
    return (high, low) if high.rank - low.rank > 2 else (low, high)


def waiting(pairs: list[Cards], hand: Cards, noticed: Watch) -> tuple[Cards, Cards] | None:
    """Of the pairs that are not yet part of a meld, the likeliest, and the cards that it needs."""
    live = [
        (pair, tuple(sorted(card for card in completing(*pair) if noticed.unseen[card])))
        for pair in pairs
        if not any(card in hand for card in completing(*pair))
    ]
    return max(
        (each for each in live if each[1]),
        key=lambda each: sum(noticed.unseen[card] for card in each[1]),
        default=None,
    )


def first_swap(state: State, play: Play) -> tuple[Card, Cards] | None:
    """A card that frees a joker from a meld that was already down, and that meld."""
    swaps = (s for s in play.steps if isinstance(s, Swap) and s.meld < len(state.melds))
    return next(((swap.card, state.melds[swap.meld].cards) for swap in swaps), None)


def put_down(state: State, play: Play) -> Cards:
    """The cards of the hand, and the taken discard, that this play leaves on the table."""
    hand = state.hand if state.so_far.drawn else stepped(state, play.steps[0]).hand
    staying = play.after.hand
    freed = max(staying.count(JOKER) - hand.count(JOKER), 0)
    return without((*hand, *[JOKER] * freed), staying)


def stuck_with_two(play: Play) -> bool:
    """Two cards can never become a meld where the last card must be discarded."""
    table = fits(play.after.melds)
    loose = [card for card in play.kept if card != JOKER and card not in table.cards]
    return play.after.rules.final_discard and len(play.kept) == len(loose) == 2
