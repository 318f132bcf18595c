"""Opponents for Scala Quaranta. They see only their own seat's view."""

from cardgames.core.coaching import LEVELS
from cardgames.core.notation import read_choice
from cardgames.scala40.bots.simple import easy, medium
from cardgames.scala40.bots.strong import hard
from cardgames.scala40.engine.moves import Move
from cardgames.scala40.engine.view import View

__all__ = ["choose"]

_PLAYERS = {"easy": easy, "medium": medium, "hard": hard}


def choose(view: View, level: str = "medium", seed: int = 0) -> Move:
    """The next single step of the turn. It is `Back()` if the turn cannot end from here."""
    return _PLAYERS[read_choice(level, "level", LEVELS)](view, seed)
