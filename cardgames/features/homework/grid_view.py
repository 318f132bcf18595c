"""The grid of a homework as the teacher sees it."""

from collections.abc import Callable
from functools import partial
from typing import TypedDict

from cardgames.features.course.homework_code import BEGUN, FINISHED
from cardgames.features.homework.grid import Grid, GridRow
from cardgames.features.homework.tasks import HomeworkTask, state_said
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.names import isolated
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block
from cardgames.ui.speech import words

MOST_MISTAKES = 6
_GOOD, _FAIR = 0.8, 0.5


class GridCell(TypedDict):
    """One pupil's result at one task."""

    text: str
    spoken: str
    look: str


class GridLine(TypedDict):
    """One pupil's results."""

    id: int
    name: str
    cells: list[GridCell]
    remove: Control | None


class GridTable(Block):
    label: str
    head: list[str]
    rows: list[GridLine]


def grid_blocks(ui: ScreenBuilder, grid: Grid, remove_code: Callable[[int], None]) -> list[Block]:
    missing = [isolated(row.name) for row in grid.rows if row.is_missing]
    done = sum(row.is_finished for row in grid.rows)
    counts = ui.say("grid-counts", done=done, begun=len(grid.rows) - len(missing) - done)
    shown: list[Block] = [blocks.text(counts)]
    if missing:
        said = ui.say("grid-missing-names", count=len(missing), names=", ".join(missing))
        shown.append(blocks.text(said, "missing"))
    head = [words("column-nickname"), *(task.title for task in grid.tasks), words("grid-total")]
    table: GridTable = {
        "kind": "grid",
        "label": ui.say("grid-title"),
        "head": [ui.say(each) for each in head],
        "rows": [_line(ui, grid, row, remove_code) for row in grid.rows],
    }
    return [*shown, table, blocks.text(ui.say("grid-about"), "about")]


def _line(
    ui: ScreenBuilder, grid: Grid, row: GridRow, remove_code: Callable[[int], None]
) -> GridLine:
    cells = [_cell(ui, task, state) for task, state in zip(grid.tasks, row.states, strict=True)]
    total = ui.say("grid-missing") if row.is_missing else f"{row.score} / {grid.out_of}"
    cells.append({"text": total, "spoken": total, "look": "absent" if row.is_missing else "total"})
    remove = None
    if row.has_code:
        label, act = (
            words("grid-remove-code", name=isolated(row.name)),
            partial(remove_code, row.pupil),
        )
        remove = ui.button(f"remove-code-{row.pupil}", label, act, icon="rub-out")
    return {"id": row.pupil, "name": row.name, "cells": cells, "remove": remove}


def _cell(ui: ScreenBuilder, task: HomeworkTask, state: int) -> GridCell:
    spoken, score = ui.say(state_said(task, state)), state - FINISHED
    if state < FINISHED:
        return {"text": spoken if state == BEGUN else "–", "spoken": spoken, "look": "undone"}
    share = score / task.out_of if task.out_of else 1
    return {
        "text": f"{score} / {task.out_of}" if task.out_of else spoken,
        "spoken": spoken,
        "look": "high" if share >= _GOOD else "middling" if share >= _FAIR else "low",
    }


def mistakes_panel(ui: ScreenBuilder, grid: Grid) -> Block:
    lines = [
        blocks.section(
            "common-mistake",
            blocks.heading(f"{ui.say(mistake.title)} ({len(names)})", 3),
            blocks.text(", ".join(map(isolated, names)), "about"),
        )
        for mistake, names in grid.mistakes[:MOST_MISTAKES]
    ]
    about = blocks.text(ui.say("grid-mistakes-about" if lines else "grid-no-mistakes"), "about")
    return blocks.section("panel", blocks.heading(ui.say("grid-mistakes")), *lines, about)
