"""The addresses under `#teach/exercises`."""

from collections.abc import Callable

from cardgames.core.game import Game
from cardgames.features.present.menu_page import OWN_SETS

CARDS, PRESENT, PRINT, SHARE, COPY, NEW = "cards", "present", "print", "share", "copy", "new"

Path = tuple[str, ...]
Go = Callable[[Path], None]
"""Leads to another of these pages, after a tap."""


def set_path(game: Game, *parts: str) -> Path:
    """The game is named, so that an address's rules are known to be that game's."""
    return (*OWN_SETS, game.name, *parts)


def set_address(game: Game, *parts: str) -> str:
    return "/".join(set_path(game, *parts))
