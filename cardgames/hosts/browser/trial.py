"""Run inside Pyodide while a site is built: tries the tutor, and makes the bytecode."""

import marshal
from importlib.util import MAGIC_NUMBER
from itertools import product
from pathlib import Path

from cardgames.core.speech import LANGUAGES
from cardgames.features.library.folder import chosen_teacher_folder
from cardgames.features.router import course_session
from cardgames.games import GAMES

_NO_SOURCE = bytes(12)  # In place of the date and size of a source file.


def compile_tree(folder: Path) -> None:
    """With no docstrings or assertions, except in Pyodide's own modules, which read theirs."""
    for path in folder.rglob("*.py"):
        level = 0 if "pyodide" in str(path) else 2
        code = compile(path.read_bytes(), str(path), "exec", dont_inherit=True, optimize=level)
        path.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + _NO_SOURCE + marshal.dumps(code))


def try_pages() -> None:
    """The places where most visits begin."""
    starts = ("{}/tonight", "{}/1", "{}/practice", "play/{}", "referee/{}")
    addresses = ("", *(start.format(game) for start in starts for game in GAMES))
    for lang, address in product(LANGUAGES, addresses):
        hello = {"kind": "hello", "view": "", "number": 0, "stored": {}}
        course_session(lang=lang).receive(hello | {"address": f"{address}?seed=1"})


def try_lessons(folder: Path) -> None:
    """One that works on a laptop may want a package or a file that the browser lacks."""
    from cardgames.features.library.teacher.folder import TeacherFolder  # noqa: PLC0415 (most have no such folder)

    for lesson in TeacherFolder(folder, None).lessons:
        try:
            list(lesson.values())
        except Exception as error:
            raise RuntimeError(f"{lesson.source.name}: {error.__cause__!r}") from error


if __name__ == "__main__":
    try_pages()
    if teachers := chosen_teacher_folder():
        try_lessons(teachers)
    for tree in ("/stdlib", "/libraries", "/tutor"):
        compile_tree(Path(tree))
