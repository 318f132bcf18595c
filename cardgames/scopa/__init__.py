"""Scopa, from the shuffle to the match's winner. `__all__` is the public surface."""

import sys

from cardgames.art.notebook import DrawnDeck
from cardgames.scopa.engine.dealing import deal, position
from cardgames.scopa.engine.deck import card, cards
from cardgames.scopa.engine.game import GAME, match, replay
from cardgames.scopa.engine.moves import Move
from cardgames.scopa.engine.round import Position
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import score
from cardgames.scopa.engine.sheet import Sheet
from cardgames.scopa.teaching import ask
from cardgames.scopa.teaching.goals import (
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
from cardgames.scopa.teaching.strategy import strategy

sys.modules[f"{__name__}.ask"] = ask  # Lessons may import from it, as from `os.path`.

deck = DrawnDeck(GAME.deck.cards)
"""The forty cards, suit by suit, from the ace of coins to the king of batons."""

del DrawnDeck, sys  # Tab would offer them after `import`.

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
    "deck",
    "finds_every_move",
    "lays_down",
    "leaves_no_sweep",
    "match",
    "plays",
    "position",
    "replay",
    "score",
    "strategy",
    "sweeps",
    "takes",
    "takes_best",
    "takes_most",
]


def __dir__() -> list[str]:
    return __all__
