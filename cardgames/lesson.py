"""A lesson author's one import. A step is one call in one cell; see docs/guides/lessons.md."""

from cardgames import scala40, scopa
from cardgames.notebook.authoring import fresh, puzzle, quiz, rule

__all__ = ["fresh", "puzzle", "quiz", "rule", "scala40", "scopa"]


def __dir__() -> list[str]:
    return __all__
