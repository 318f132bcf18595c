"""What a Scopa puzzle can ask for."""

from cardgames.core.tasks import Goal
from cardgames.scopa.deck import DECK, words
from cardgames.scopa.round import Position


def takes(cards: str) -> Goal:
    """Capture these cards, with any card and along with any others."""
    wanted = DECK.read(cards)

    def met(start: Position, now: Position) -> bool:
        return set(wanted) <= set(now.piles[0])

    return Goal(words("goal-takes", cards=wanted), met, skill="captures")
