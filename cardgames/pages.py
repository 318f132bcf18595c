"""Live tables for a notebook's cell: the whole course, a match to play, or one to step through."""

from cardgames.notebook.tables import course, play, watch

__all__ = ["course", "play", "watch"]


def __dir__() -> list[str]:
    return __all__
