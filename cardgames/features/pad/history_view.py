"""The parts of a pad that are only looked at: the totals, the rounds and the file."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NotRequired, TypedDict

from babel.dates import format_date

from cardgames.core.speech import Message, Who, listed
from cardgames.features.pad.csv_file import as_csv
from cardgames.features.pad.pad import ScorePad
from cardgames.features.pad.tally import entry_words, joined, set_aside, tally
from cardgames.ui.blocks import Files
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.scorer import AWAY
from cardgames.ui.learner import Learner
from cardgames.ui.names import isolated
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block
from cardgames.ui.speech import words

# A screen is drawn for every key that is typed, and the file seldom changes.
_csv = lru_cache(maxsize=1)(as_csv)


class SideTotal(TypedDict):
    """One side's total, and whether it has won or is out."""

    name: str
    total: int | None
    state: str | None
    note: str | None


class Scoreboard(Block):
    label: str
    sides: list[SideTotal]
    ruling: str


class RoundCell(TypedDict):
    """What one side scored in a round, and its total after it."""

    points: str
    total: NotRequired[str]


class RoundRow(Control):
    """A round on the pad. Its number is the button that corrects it."""

    number: int
    cells: list[RoundCell]
    counted: bool
    notes: list[str]


class RoundsTable(Block):
    label: str
    corner: str
    names: Sequence[str]
    rows: list[RoundRow]


def use_names(ui: ScreenBuilder, pad: ScorePad) -> None:
    ui.voice = replace(ui.voice, names=[isolated(name) for name in pad.names], you=None)


def day_begun(ui: ScreenBuilder, pad: ScorePad, learner: Learner) -> str:
    """Empty for a pad of the first version, which did not note it."""
    if not pad.begun:
        return ""
    return format_date(learner.local_time(pad.begun), "d MMM y", locale=ui.voice.lang)


def export(ui: ScreenBuilder, pad: ScorePad, learner: Learner) -> Files:
    dated = f"-{learner.local_time(pad.begun).date()}" if pad.begun else ""
    return {
        "kind": "files",
        "save": ui.say("pad-export"),
        "name": f"{pad.house.game.name}-scores{dated}.csv",
        "type": "text/csv",
        "text": _csv(pad, ui.voice.lang, learner.separator, day_begun(ui, pad, learner)),
    }


def totals(pad: ScorePad) -> Message:
    standing = enumerate(tally(pad).sheet.totals)
    return listed([words("pad-entry", who=Who(seat), entry=total) for seat, total in standing])


def board(ui: ScreenBuilder, pad: ScorePad) -> Scoreboard:
    sheet = tally(pad).sheet

    def side(seat: int) -> SideTotal:
        state = "winner" if seat == sheet.winner else "out" if seat in sheet.out else None
        return {
            "name": pad.names[seat],
            "total": tally(pad).total(seat),
            "state": state,
            "note": ui.say("pad-winner" if state == "winner" else "pad-out") if state else None,
        }

    begun = bool(tally(pad).lines)
    return {
        "kind": "board",
        "label": ui.say("pad-totals"),
        "sides": [side(seat) for seat in range(len(pad.names))],
        "ruling": ui.say(sheet.ruling.message if begun else pad.scorer.goal(pad.house.rules)),
    }


def rounds(
    ui: ScreenBuilder, pad: ScorePad, correct: Callable[[int], None] | None = None
) -> RoundsTable:
    game = pad.house.game
    return {
        "kind": "rounds",
        "label": ui.say(game.words("pad-rounds")),
        "corner": ui.say(game.words("pad-round")),
        "names": pad.names,
        "rows": [_row(ui, pad, place, correct) for place in range(len(pad.rounds))],
    }


def _row(
    ui: ScreenBuilder, pad: ScorePad, place: int, correct: Callable[[int], None] | None
) -> RoundRow:
    lines, written = tally(pad).lines, pad.rounds[place]
    cells: list[RoundCell] = [{"points": ui.say("pad-blank")} for _ in pad.names]
    if place < len(lines):
        line = lines[place]
        away = [seat for seat in line.playing if written.entries[seat] == AWAY]
        for seat in line.playing:
            points = entry_words(pad, None if seat in away else line.points(seat))
            cells[seat] = {"points": ui.say(points), "total": str(line.after.totals[seat])}
        notes = [
            *(words("pad-sat-out", who=Who(seat)) for seat in away),
            *(choice.said for choice in line.choices),
            *set_aside(pad, place),
        ]
    else:
        for seat, entry in enumerate(written.entries):
            cells[seat] = {"points": ui.say(entry_words(pad, entry))}
        notes = [words("pad-uncounted")] + [
            words("pad-entry", who=Who(seat), entry=pad.house.game.words(f"pad-choice-{move}"))
            for seat, move in enumerate(written.choices)
            if move
        ]
    # A note follows its round, so those who joined before the very first are named after it too.
    late = (pad.joining(0) if place == 0 else {}) | pad.joining(place + 1)
    notes += [joined(pad, seat) for seat in late]
    label = pad.house.game.words("pad-correct", number=place + 1)
    return {
        **ui.button(f"round-{place + 1}", label, partial(correct, place) if correct else None),
        "number": place + 1,
        "cells": cells,
        "counted": place < len(lines),
        "notes": list(map(ui.say, notes)),
    }
