"""Where the lesson notebooks are."""

from pathlib import Path


def lessons_folder() -> Path:
    """A wheel carries the lessons inside the package; a checkout keeps them beside it."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "lessons"
    return installed if installed.is_dir() else package.parent / "lessons"
