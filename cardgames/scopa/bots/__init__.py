"""Scopa's opponents. They see only a seat's view, and a seed always gives the same move."""

from cardgames.scopa.bots.levels import choose

__all__ = ["choose"]
