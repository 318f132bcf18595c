"""Worksheets and keys that the browser prints, so that they need no PDF library."""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import NamedTuple, TypedDict

from cardgames.core.showing import Ring, Row, Totals
from cardgames.features.printing.order import PrintOrder
from cardgames.features.printing.problems import WorksheetProblem
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.scene import CardView
from cardgames.ui.screen import Block
from cardgames.ui.speech import words

KEY = "key"
"""The last part of the address of a sheet's key."""


class PrintButton(Block):
    label: str


class SheetRow(TypedDict):
    label: str
    cards: list[CardView]


class SheetSeat(TypedDict):
    """A name, and where it sits: each of `x` and `y` runs from -1 to 1."""

    name: str
    x: float
    y: float


class SheetProblem(TypedDict):
    """A problem with room to answer or, in a key, with its answers."""

    number: int
    words: str
    ask: str
    rows: list[SheetRow]
    seats: list[SheetSeat]
    totals: list[list[str]]
    ticks: list[str]
    blanks: int
    working: bool
    answers: list[str]
    why: str
    warnings: str


class PrintedSheet(Block):
    """It starts a page of paper, and runs on to more if it has to."""

    title: str
    about: str
    fill_in: list[str]
    problems: list[SheetProblem]
    foot: str
    answer: str
    working: str
    no_cards: str


class Numbered(NamedTuple):
    """A problem, with any words of the teacher's to go above it."""

    number: int
    problem: WorksheetProblem
    words: str = ""


def print_button(ui: ScreenBuilder) -> PrintButton:
    return {"kind": "print-button", "label": ui.say("sheet-print")}


def sheet_controls(ui: ScreenBuilder, address: str, is_key: bool) -> list[Block]:
    """The key is printed by itself, so that it never lands on the back of a pupil's sheet."""
    other = (
        ui.link("worksheets", address, name="worksheet")
        if is_key
        else ui.link("answer-key", f"{address}/{KEY}", name=KEY)
    )
    return [
        blocks.section("side-by-side", print_button(ui), blocks.buttons(other)),
        blocks.text(ui.say("sheet-print-about"), "about"),
    ]


def sheet(
    ui: ScreenBuilder,
    order: PrintOrder,
    title: str,
    problems: Sequence[Numbered],
    *,
    is_key: bool,
    foot: str = "",
    signed: bool = True,
) -> PrintedSheet:
    """A worksheet that is `signed` has lines for a name and a date."""
    kind = words("answer-key") if is_key else words("worksheets")
    return {
        "kind": "sheet",
        "title": title,
        "about": " · ".join(map(ui.say, (kind, order.game.title, order.house.title))),
        "fill_in": [ui.say("name"), ui.say("date")] if signed and not is_key else [],
        "problems": [(_answered if is_key else _posed)(ui, order, each) for each in problems],
        "foot": foot,
        "answer": ui.say("answer"),
        "working": ui.say("working"),
        "no_cards": ui.say("sheet-no-cards"),
    }


def _asked(ui: ScreenBuilder, each: Numbered) -> SheetProblem:
    return {
        "number": each.number,
        "words": each.words,
        "ask": ui.say(each.problem.ask),
        "rows": [],
        "seats": [],
        "totals": [],
        "ticks": [],
        "blanks": 0,
        "working": False,
        "answers": [],
        "why": "",
        "warnings": "",
    }


def _answered(ui: ScreenBuilder, order: PrintOrder, each: Numbered) -> SheetProblem:
    first, *others = each.problem.answers
    return _asked(ui, each) | {
        "answers": [ui.say(first), *(ui.say("or-answer", answer=other) for other in others)],
        "why": ui.say(each.problem.why),
        "warnings": " ".join(map(ui.say, each.problem.warnings)),
    }


def _posed(ui: ScreenBuilder, order: PrintOrder, each: Numbered) -> SheetProblem:
    problem, drawn = each.problem, _asked(ui, each)
    for shown in problem.show:
        match shown:
            case Row(label, cards):
                drawn["rows"].append({"label": ui.say(label), "cards": ui.cards("row", cards)})
            case Ring(held=held):
                step = tau / len(held) * (-1 if order.game.clockwise else 1)
                drawn["seats"] = [
                    {"name": name, "x": round(sin(step * n), 3), "y": round(cos(step * n), 3)}
                    for n, name in enumerate(ui.voice.names[: len(held)])
                ]
            case Totals(lines):
                scores = zip(ui.voice.names, *(numbers for _, numbers in lines), strict=False)
                head = ["", *(ui.say(label) for label, _ in lines)]
                drawn["totals"] = [head, *([*map(str, line)] for line in scores)]
    ticks = [ui.say(tick) for tick in problem.ticks]
    return drawn | {"ticks": ticks, "blanks": problem.blanks, "working": problem.working}
