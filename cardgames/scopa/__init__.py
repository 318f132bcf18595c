"""Scopa, from the shuffle to the match's winner. `__all__` is the public surface."""

from cardgames.scopa import ask
from cardgames.scopa.dealing import deal, position
from cardgames.scopa.deck import card, cards
from cardgames.scopa.game import GAME, match, replay
from cardgames.scopa.goals import (
    captures_any,
    finds_every_move,
    lays_down,
    leaves_no_sweep,
    plays,
    sweeps,
    takes,
    takes_best,
    takes_most,
)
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
    "captures_any",
    "card",
    "cards",
    "deal",
    "finds_every_move",
    "lays_down",
    "leaves_no_sweep",
    "match",
    "plays",
    "position",
    "replay",
    "score",
    "sweeps",
    "takes",
    "takes_best",
    "takes_most",
]
