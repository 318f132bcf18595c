"""The games that a test applies to. A game may lack any optional part, and still be in `GAMES`."""

from importlib import import_module
from pathlib import Path

from cardgames.games import GAMES


def games_with(*parts):
    """The registered games that have these parts of a `TaughtGame`, by name."""
    return {name: each for name, each in GAMES.items() if all(getattr(each, p) for p in parts)}


WHOLE_COURSES = games_with(
    "coach", "skills", "disputes", "position_setup", "print_kit", "guest_kit"
)
"""The games that have every part, and so a full course of lessons."""


def folder_of(game):
    return game.words.folders[0].parent


def package_of(game):
    """The module that holds a game's public names."""
    return import_module(".".join(folder_of(game).relative_to(Path(__file__).parents[1]).parts))
