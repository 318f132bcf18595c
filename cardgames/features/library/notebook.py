"""A lesson's notebook, read and run as plain Python, with no kernel of its own."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgames.core.errors import ImpossibleError, InputError
from cardgames.features.library.cells import Cell, read_cells, run
from cardgames.features.library.translation import translations
from cardgames.ui.speech import words
from cardgames.ui.steps.step import RuleText, Step

Prose = tuple[str | RuleText, ...]
"""Markdown cells and rules, in their order."""

ADVANCED = "after-the-rules"
"""On its first cell, this tag keeps a lesson out of the beginner's course."""

TONIGHT = "tonight"
"""The short path's name, as a notebook and in addresses."""
TEST = "test"
"""The cell tag of a question in the short path's test."""
LESSONS_STEP = re.compile(r"([0-9]+)-(.+)")
_RULE_CALL = re.compile(r"""\brule\(\s*\w+,\s*["']([\w-]+)["']""")


@dataclass(frozen=True)
class LessonStep:
    """A step, with the prose that leads up to it. Its id is its cell's."""

    lesson: "Lesson"
    id: str
    prose: Prose
    step: Step
    tags: tuple[str, ...]

    @property
    def key(self) -> str:
        return f"{self.lesson.key}/{self.id}"

    @property
    def counts_as(self) -> str:
        """Its name in progress. On the short path, `3-sum` stands for lesson 3's step `sum`."""
        if self.lesson.is_tonight and (found := LESSONS_STEP.fullmatch(self.id)):
            return f"{self.lesson.game}/{found[1]}/{found[2]}"
        return self.key


class Lesson:
    """The first cell holds the title and a line about the lesson. Cells run when first needed."""

    by_teacher = False
    """It is a teacher's, from their own folder."""

    def __init__(self, game: str, number: int, path: Path) -> None:
        self.game, self.number, self.path = game, number, path
        self.is_tonight = not self.by_teacher and path.stem == TONIGHT
        self.key = f"{game}/{TONIGHT if self.is_tonight else number}"
        self._run: tuple[list[LessonStep], Prose] | None = None

    @cached_property
    def cells(self) -> list[Cell]:
        try:
            return read_cells(self.path.read_bytes())
        except InputError as error:
            raise ImpossibleError(
                words("notebook-damaged", name=self.path.name, cause=error.message)
            ) from error

    @property
    def title_cell(self) -> Cell | None:
        return self.cells[0]

    @property
    def advanced(self) -> bool:
        return not self.by_teacher and ADVANCED in self.cells[0].tags

    def translate(self, markdown: str, lang: str) -> str:
        return translations(self.path, lang).get(markdown, markdown)

    def heading(self, lang: str) -> tuple[str, str]:
        """The title, and the line about the lesson."""
        title, _, about = self.translate(self.cells[0].source, lang).partition("\n")
        return title.lstrip("# "), about.strip()

    @cached_property
    def rule_ids(self) -> list[str]:
        """The rules that it states, known without running it."""
        code = (cell.source for cell in self.cells if cell.kind == "code")
        return [found for source in code for found in _RULE_CALL.findall(source)]

    @property
    def test_keys(self) -> list[str]:
        """The keys of its test's questions, known without running it."""
        return [f"{self.key}/{cell.id}" for cell in self.cells if TEST in cell.tags]

    @property
    def entries(self) -> list[LessonStep]:
        return self._content[0]

    @property
    def closing(self) -> Prose:
        """What follows the last step."""
        return self._content[1]

    @property
    def _content(self) -> tuple[list[LessonStep], Prose]:
        # On Python 3.11, cached_property would make every lesson wait for one that hangs.
        self._run = self._run or self._run_cells()
        return self._run

    def _run_cells(self) -> tuple[list[LessonStep], Prose]:
        entries, prose = [], list[str | RuleText]()
        for cell, value in self.values():
            if isinstance(value, Step):
                # In a notebook for both games, the other game's steps take their prose with them.
                if value.game.name == self.game:
                    entries.append(LessonStep(self, cell.id, tuple(prose), value, cell.tags))
                prose = []
            elif cell.kind == "markdown" and self._is_prose(cell):
                prose.append(cell.source)
            elif isinstance(value, RuleText) and value.game.name == self.game:
                prose.append(value)
        return entries, tuple(prose)

    def _is_prose(self, cell: Cell) -> bool:
        return cell is not self.title_cell

    def values(self) -> Iterator[tuple[Cell, object]]:
        """Each cell with the value of its last expression, all run in one fresh namespace."""
        namespace: dict[str, Any] = {"__name__": "__lesson__"}
        for cell in self.cells:
            name = f"{self.path.name}, cell {cell.id}"
            try:
                yield cell, run(cell.source, name, namespace) if cell.kind == "code" else None
            except InputError as error:
                fault = words("cell-failed", name=self.path.name, cell=cell.id, cause=error.message)
                raise ImpossibleError(fault) from error
