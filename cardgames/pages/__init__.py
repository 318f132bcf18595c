"""The whole course in one widget. `lessons/index.ipynb` is one call to `course()`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgames.widgets.tutor import Tutor

__all__ = ["course"]


def course() -> "Tutor":
    # Imported here, so that the command line can find the lessons without loading Jupyter.
    from cardgames.pages.router import course_session  # noqa: PLC0415
    from cardgames.widgets.tutor import Tutor  # noqa: PLC0415

    return Tutor(course_session(), "<The course: Scopa and Scala Quaranta>", whole_page=True)
