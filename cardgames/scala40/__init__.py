"""Scala Quaranta, from the shuffle to the match's winner. `__all__` is the public surface."""

from cardgames.scala40 import ask
from cardgames.scala40.dealing import deal, position
from cardgames.scala40.deck import card, cards
from cardgames.scala40.game import GAME, match, replay
from cardgames.scala40.goals import opens
from cardgames.scala40.moves import Attach, Back, Discard, Draw, Lay, Swap, Take
from cardgames.scala40.openings import meld, opening
from cardgames.scala40.round import Position
from cardgames.scala40.rules import Rules
from cardgames.scala40.scoring import penalty
from cardgames.scala40.sheet import Sheet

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
    "card",
    "cards",
    "deal",
    "match",
    "meld",
    "opening",
    "opens",
    "penalty",
    "position",
    "replay",
]
