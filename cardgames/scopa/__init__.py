"""Scopa, from the shuffle to the match's winner. `__all__` is the public surface."""

from cardgames.scopa import ask
from cardgames.scopa.dealing import deal, position
from cardgames.scopa.deck import card, cards
from cardgames.scopa.game import GAME, match, replay
from cardgames.scopa.goals import takes
from cardgames.scopa.moves import Move
from cardgames.scopa.round import Position
from cardgames.scopa.rules import Rules
from cardgames.scopa.scoring import score
from cardgames.scopa.sheet import Sheet

__all__ = [
    "GAME",
    "Move",
    "Position",
    "Rules",
    "Sheet",
    "ask",
    "card",
    "cards",
    "deal",
    "match",
    "position",
    "replay",
    "score",
    "takes",
]
