"""Scala Quaranta, from the shuffle to the match's winner. `__all__` is the public surface."""

import sys

from cardgames.art.notebook import DrawnDeck
from cardgames.scala40.engine.dealing import deal, position
from cardgames.scala40.engine.deck import card, cards
from cardgames.scala40.engine.game import GAME, match, replay
from cardgames.scala40.engine.moves import Attach, Back, Discard, Draw, Lay, Swap, Take
from cardgames.scala40.engine.openings import meld, opening
from cardgames.scala40.engine.round import Position
from cardgames.scala40.engine.rules import Rules
from cardgames.scala40.engine.scoring import penalty
from cardgames.scala40.engine.sheet import Sheet
from cardgames.scala40.teaching import ask
from cardgames.scala40.teaching.goals import (
    attaches,
    closes,
    discards,
    discards_safely,
    frees_joker,
    keeps_chances,
    lays,
    opens,
    sheds_points,
    takes_a_turn,
    uses_discard,
    your_turn,
)
from cardgames.scala40.teaching.strategy import strategy

sys.modules[f"{__name__}.ask"] = ask  # Lessons may import from it, as from `os.path`.

deck = DrawnDeck(GAME.deck.cards)
"""All 108 cards: two French packs, each with two jokers."""

del DrawnDeck, sys  # Tab would offer them after `import`.

__all__ = [
    "GAME",
    "Attach",
    "Back",
    "Discard",
    "Draw",
    "Lay",
    "Position",
    "Rules",
    "Sheet",
    "Swap",
    "Take",
    "ask",
    "attaches",
    "card",
    "cards",
    "closes",
    "deal",
    "deck",
    "discards",
    "discards_safely",
    "frees_joker",
    "keeps_chances",
    "lays",
    "match",
    "meld",
    "opening",
    "opens",
    "penalty",
    "position",
    "replay",
    "sheds_points",
    "strategy",
    "takes_a_turn",
    "uses_discard",
    "your_turn",
]


def __dir__() -> list[str]:
    return __all__
