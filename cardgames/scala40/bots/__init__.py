"""Opponents for Scala Quaranta. They see only their own seat's view."""

from cardgames.core.notation import read_choice
from cardgames.core.players import OWN_PLAYERS
from cardgames.scala40.bots.simple import easy, greedy, medium
from cardgames.scala40.bots.strong import hard
from cardgames.scala40.engine.moves import Move
from cardgames.scala40.engine.view import View

__all__ = ["choose"]

_PLAYERS = {"greedy": greedy, "easy": easy, "medium": medium, "hard": hard}


def choose(view: View, level: str = "medium", seed: int = 0) -> Move:
    """The next single step of the turn. It is `Back()` if the turn cannot end from here."""
    return _PLAYERS[read_choice(level, "level", OWN_PLAYERS)](view, seed)
