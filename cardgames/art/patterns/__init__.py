"""The regional patterns of the Italian deck. Each is a folder here, and a name in `PATTERNS`."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from cardgames.core.cards import Card
from cardgames.core.notation import read_choice

PATTERNS = ("italian", "piacentine", "siciliane", "trevisane")
NEAPOLITAN = PATTERNS[0]


class Pattern(Protocol):
    """What a pattern's `__init__.py` defines. Cards are named by their codes, such as `4d`."""

    SIZE: tuple[int, int]
    """In fifths of a millimetre."""
    BACK: str
    """The ink of the backs."""
    ORNAMENTS: Mapping[str, tuple[str, int]]
    """What else is drawn on a card, and how many of it a learner might count."""
    MISREAD: Mapping[str, int]
    """What a beginner takes an ace or an 8 to be worth."""
    TRICKY: str
    """The cards of the two-minute drill."""

    def face(self, card: Card) -> str:
        """The picture on one card, as SVG."""


def pattern_named(name: str) -> Pattern:
    """A pattern's code is loaded only when it is first wanted."""
    return cast("Pattern", import_module(f"{__name__}.{read_choice(name, 'deck', PATTERNS)}"))


def folder_of(name: str) -> Path:
    """It holds the pattern's own drawings and, under `en/` and `it/`, its own sentences."""
    return Path(__file__).parent / name
