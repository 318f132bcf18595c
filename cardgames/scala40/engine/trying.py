"""Trying moves out in one's head. No rule of a turn looks at a hidden card."""

from collections.abc import Iterable
from functools import cache, lru_cache

from cardgames.core.cards import Card, Cards
from cardgames.core.errors import enforce
from cardgames.scala40.engine import legality, turns
from cardgames.scala40.engine.cards import JOKER
from cardgames.scala40.engine.deck import DECK
from cardgames.scala40.engine.melds import Meld, arrangements
from cardgames.scala40.engine.moves import Discard, TablePlay, Take
from cardgames.scala40.engine.state import State

Step = Take | TablePlay | Discard


def stepped(state: State, step: Step) -> State:
    """The position after a step. A discard is not made, so that the turn stays with its player."""
    if isinstance(step, Discard):
        return state
    return turns.taken(state) if isinstance(step, Take) else turns.played_to_table(state, step)


def allowed(state: State, steps: Iterable[Step]) -> bool:
    for step in steps:
        if not legality.check(state, step):
            return False
        state = stepped(state, step)
    return True


def checked(state: State, steps: Iterable[Step]) -> State:
    for step in steps:
        enforce(legality.check(state, step))
        state = stepped(state, step)
    return state


@lru_cache(maxsize=4096)
def attachments(meld: Meld) -> tuple[tuple[Card, str | None, Meld], ...]:
    """Each card that attaches, with its end and the longer meld."""
    return tuple(
        (card, end, longer) for card in meld.fitting for end, longer in meld.attached(card).items()
    )


@lru_cache(maxsize=4096)
def swaps(meld: Meld) -> tuple[tuple[Card, Meld], ...]:
    """Each card that frees the joker, with the meld that it leaves."""
    return tuple((card, made) for card in meld.stands_for if (made := meld.swapped(card)))


@lru_cache(maxsize=4096)
def completing(one: Card, other: Card) -> Cards:
    """The cards, jokers apart, that make a meld of these two."""
    return tuple(card for meld in arrangements((one, other, JOKER)) for card in meld.stands_for)


@cache
def partners(card: Card) -> Cards:
    """The cards that, with this one, lack only a third."""
    return tuple(other for other in sorted(set(DECK.cards)) if completing(card, other))
