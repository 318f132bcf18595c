"""A teacher's notebook as a lesson of one game."""

import logging
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import PurePosixPath

from cardgames.core.errors import ImpossibleError
from cardgames.features.library.cells import Cell, read_cells
from cardgames.features.library.notebook import Lesson
from cardgames.features.library.teacher.cell_runner import CellRunner
from cardgames.features.library.teacher.prose import harmless, plain
from cardgames.features.library.teacher.source import NotebookSource
from cardgames.features.library.translation import read_catalogue
from cardgames.ui.speech import words

log = logging.getLogger("cardgames")

LONGEST_TITLE, LONGEST_ABOUT = 80, 160


class TeacherLesson(Lesson):
    """A lesson from a teacher's notebook."""

    by_teacher = True

    def __init__(self, game: str, number: int, source: NotebookSource) -> None:
        super().__init__(game, number, source.path)
        self.source = source
        self.failure: tuple[Cell, BaseException] | None = None
        """It passed its check, and then went wrong here all the same."""

    @cached_property
    def cells(self) -> list[Cell]:
        return read_cells(self.source.content)

    @cached_property
    def title_cell(self) -> Cell | None:
        """The first text, if it starts with `# `, or with any heading at the very top."""
        first = next((c for c in self.cells if c.kind == "markdown" and c.source), None)
        if first and re.match(r"#+ *[^#\s]" if first.place == 1 else r"# *[^#\s]", first.source):
            return first
        return None

    @cached_property
    def _catalogues(self) -> dict[str, dict[str, str]]:
        return {lang: read_catalogue(each) for lang, each in self.source.catalogues.items()}

    def _said(self, markdown: str, lang: str) -> str:
        return self._catalogues.get(lang, {}).get(markdown, markdown)

    def heading(self, lang: str) -> tuple[str, str]:
        named = PurePosixPath(self.source.name).stem.replace("_", " ")
        if self.title_cell is None:
            return named, ""
        title, about, _ = _parts(self._said(self.title_cell.source, lang))
        return plain(title[: 20 * LONGEST_TITLE])[:LONGEST_TITLE] or named, plain(about)

    def translate(self, markdown: str, lang: str) -> str:
        said = self._said(markdown, lang)
        is_title = self.title_cell and markdown == self.title_cell.source
        return harmless(_parts(said)[2] if is_title else said)

    def _is_prose(self, cell: Cell) -> bool:
        return bool(_parts(cell.source)[2] if cell is self.title_cell else cell.source)

    def values(self) -> Iterator[tuple[Cell, object]]:
        runner = CellRunner(self.path)
        for cell in self.cells:
            try:
                value = runner.run(cell) if cell.kind == "code" else None
            except BaseException as error:
                log.warning("%s failed in cell %d: %r", self.source.name, cell.place, error)
                self.failure = cell, error
                raise ImpossibleError(words("own-not-ready")) from error
            yield cell, value


def _parts(title_cell: str) -> tuple[str, str, str]:
    """The title, a short line about the lesson, and the rest, which opens the first step."""
    title, _, below = title_cell.partition("\n")
    about, _, rest = below.strip().partition("\n\n")
    if len(about) > LONGEST_ABOUT or about.startswith(("#", "- ", "* ")):
        about, rest = "", below
    return title.strip("# "), about, rest.strip()
