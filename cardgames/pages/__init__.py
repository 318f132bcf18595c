"""The whole course in one widget. `lessons/index.ipynb` is one call to `course()`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgames.widgets.tutor import Tutor

__all__ = ["course", "play"]


def course() -> "Tutor":
    """The whole course, from its front page."""
    return _tutor("<The course: Scopa and Scala Quaranta>", "", {})


def play(
    game: str, rules: str | None = None, *, lang: str | None = None, seed: int | None = None
) -> "Tutor":
    """A match of "scopa" or "scala40" in a notebook's cell."""
    from cardgames.tutor.games import subject  # noqa: PLC0415

    chosen = subject(game).game
    if rules is not None:
        chosen.rules.read(rules)  # A mistyped preset is named here, in its own cell.
    given = {"rules": rules, "lang": lang, "seed": seed}
    start = {name: str(value) for name, value in given.items() if value is not None}
    return _tutor(f"<A match of {chosen}>", f"play/{chosen.name}", start)


def _tutor(description: str, home: str, start: dict[str, str]) -> "Tutor":
    # Imported here, so that the command line can find the lessons without loading Jupyter.
    from cardgames.pages.router import course_session  # noqa: PLC0415
    from cardgames.widgets.tutor import Tutor  # noqa: PLC0415

    return Tutor(course_session(home, **start), description, whole_page=not home)
