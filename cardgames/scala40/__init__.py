"""Scala Quaranta, from the shuffle to the match's winner. `__all__` is the public surface."""

from cardgames.scala40 import ask
from cardgames.scala40.dealing import deal, position
from cardgames.scala40.deck import card, cards
from cardgames.scala40.game import GAME, match, replay
from cardgames.scala40.goals import (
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
    "attaches",
    "card",
    "cards",
    "closes",
    "deal",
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
    "takes_a_turn",
    "uses_discard",
    "your_turn",
]
