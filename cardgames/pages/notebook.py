"""A lesson's notebook, read and run as plain Python, with no kernel of its own."""

import ast
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgames.core.errors import ImpossibleError, InputError
from cardgames.pages.translation import translations
from cardgames.tutor.speech import words
from cardgames.tutor.steps import RuleText, Step

Prose = tuple[str | RuleText, ...]
"""Markdown cells and rules, in their order."""

_RULE_CALL = re.compile(r"""\brule\(\s*\w+,\s*["']([\w-]+)["']""")


@dataclass(frozen=True)
class Cell:
    id: str
    kind: str
    source: str
    tags: tuple[str, ...]


@dataclass(frozen=True)
class Entry:
    """A step, with the prose that leads up to it. Its id is its cell's."""

    lesson: "Lesson"
    id: str
    prose: Prose
    step: Step
    tags: tuple[str, ...]

    @property
    def key(self) -> str:
        return f"{self.lesson.key}/{self.id}"


class Lesson:
    """The first cell holds the title and a line about the lesson. Cells run when first needed."""

    def __init__(self, game: str, number: int, path: Path) -> None:
        self.game, self.number, self.path = game, number, path
        self.key = f"{game}/{number}"

    @cached_property
    def cells(self) -> list[Cell]:
        try:
            return [
                Cell(
                    cell["id"],
                    cell["cell_type"],
                    "".join(cell["source"]).strip(),
                    tuple(cell["metadata"].get("tags", ())),
                )
                for cell in json.loads(self.path.read_text(encoding="utf-8"))["cells"]
            ]
        except (ValueError, KeyError, TypeError) as error:
            raise ImpossibleError(
                words("notebook-damaged", name=self.path.name, cause=repr(error))
            ) from error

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
    def entries(self) -> list[Entry]:
        return self._content[0]

    @property
    def closing(self) -> Prose:
        """What follows the last step."""
        return self._content[1]

    @cached_property
    def _content(self) -> tuple[list[Entry], Prose]:
        entries, prose = [], list[str | RuleText]()
        for cell, value in self.values():
            if isinstance(value, Step):
                entries.append(Entry(self, cell.id, tuple(prose), value, cell.tags))
                prose = []
            elif cell.kind == "markdown" and cell is not self.cells[0]:
                prose.append(cell.source)
            elif isinstance(value, RuleText):
                prose.append(value)
        return entries, tuple(prose)

    def values(self) -> Iterator[tuple[Cell, object]]:
        """Each cell with the value of its last expression, all run in one fresh namespace."""
        namespace: dict[str, Any] = {"__name__": "__lesson__"}
        for cell in self.cells:
            name = f"{self.path.name}, cell {cell.id}"
            try:
                yield cell, _run(cell.source, name, namespace) if cell.kind == "code" else None
            except InputError as error:
                fault = words("cell-failed", name=self.path.name, cell=cell.id, cause=error.message)
                raise ImpossibleError(fault) from error


def _run(source: str, name: str, namespace: dict[str, Any]) -> object:
    module = ast.parse(source, name)
    last = module.body[-1] if module.body else None
    if not isinstance(last, ast.Expr):
        exec(compile(module, name, "exec"), namespace)
        return None
    module.body.pop()
    exec(compile(module, name, "exec"), namespace)
    return eval(compile(ast.Expression(last.value), name, "eval"), namespace)
