"""Work that a pupil signs and hands in. The formats are in docs/reference/formats.md."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Self

from cardgames.core.errors import UnreadableError
from cardgames.features.course.homework_link import Assignment
from cardgames.features.course.signature import Signature
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.entry import compact, is_count
from cardgames.ui.history.history import History
from cardgames.ui.history.summary_text import KIND
from cardgames.ui.learner import Learner
from cardgames.ui.names import LONGEST_NAME, read_name
from cardgames.ui.screen import Block
from cardgames.ui.speech import words
from cardgames.ui.stored import packed, stored_damaged, unpacked

HANDED_IN = ("teach", "homework", "in")
"""How the address of a link that hands in a homework starts."""
_LONGEST_IN_A_LINK = 1_000_000


@dataclass(frozen=True)
class HandIn:
    """A pupil's name with the entries of one homework, or with their whole history."""

    name: str
    history: History
    saved: int = 0
    homework: str = ""
    """Its id."""
    assignment: Assignment | None = None
    """It lets a teacher take in a homework that was set in another copy of the tutor."""

    @property
    def seen(self) -> int:
        """A guided step of an earlier release has no time, so then it is the file's."""
        times = [self.history.summary.last_seen, *(each.at for each in self.history.entries)]
        return max(times) or self.saved

    def write(self) -> str:
        fields: dict[str, object] = {"pupil": {"nickname": self.name, "saved": self.saved}}
        if self.homework:
            parts = self.assignment.parts if self.assignment else None
            fields["homework"] = {"id": self.homework, "parts": parts}
        return compact(json.loads(self.history.write()) | fields)

    @classmethod
    def read(cls, text: str, file_name: str = "", modified: int = 0) -> Self:
        """A progress file that nobody signed goes by the name that it was saved under."""
        if f'"{KIND}"' not in text:
            raise UnreadableError(words("drop-other-kind"))
        history, fields = History.read(text), json.loads(text)
        stem = PurePath(file_name).stem[:LONGEST_NAME]
        match fields.get("pupil"):
            case None:
                name, saved = "" if stem.startswith("cardgames") else read_name(stem), None
            case {"nickname": str(typed), **more}:
                name, saved = read_name(typed), more.get("saved")
            case _:
                raise stored_damaged("progress")
        if not name:
            raise UnreadableError(words("drop-unsigned"))
        work = cls(name, history, saved if is_count(saved) else max(modified, 0))
        match fields.get("homework"):
            case None:
                return work
            case {"id": str(homework), "parts": None}:
                return replace(work, homework=homework)
            case {"parts": list(parts)} if all(isinstance(part, str) for part in parts):
                assignment = Assignment.read(tuple(parts))[0]
                return replace(work, homework=assignment.id, assignment=assignment)
        raise stored_damaged("progress")

    @property
    def address(self) -> str:
        return "/".join((*HANDED_IN, packed(self.write())))

    @classmethod
    def unpack(cls, code: str) -> Self:
        return cls.read(unpacked(code, "progress", _LONGEST_IN_A_LINK))

    @staticmethod
    def codes_in(text: str) -> list[str]:
        """The packed part of each link in a text. In a link to Binder it is quoted twice."""
        slash = "(?:/|%2F|%252F)"
        return re.findall(slash.join((*HANDED_IN, r"([A-Za-z0-9_-]*)")), text)

    def hand_over(self, learner: Learner) -> None:
        learner.hand_over(f"{self.name}.json", "application/json", self.write().encode())


def sign(learner: Learner, typed: str) -> str:
    """Return the name to hand in under, and remember it. An empty box means the usual one."""
    if not (name := read_name(typed) or usual_name(learner)):
        raise UnreadableError(words("pupil-no-name"))
    Signature.of(learner).signed(name).keep(learner)
    return name


def usual_name(learner: Learner) -> str:
    return (learner.classroom.nickname if learner.classroom else "") or Signature.of(learner).name


def name_field(
    ui: ScreenBuilder, learner: Learner, name: str, button: str, act: Callable[[str], None]
) -> Block:
    """A box for the pupil's name, which is filled in if it is known."""
    field = blocks.field(ui, name, "hand-in-name", button, lambda typed: act(sign(learner, typed)))
    return field | {"value": usual_name(learner)}


def hand_in_panel(ui: ScreenBuilder, learner: Learner) -> Block:
    """The panel on the progress page, which hands in the whole history."""

    def save(name: str) -> None:
        history = learner.history
        placed = History(replace(history.summary, place=learner.place), history.entries)
        HandIn(name, placed, learner.now).hand_over(learner)

    return blocks.section(
        "panel",
        blocks.heading(ui.say("hand-in")),
        blocks.text(ui.say("hand-in-about")),
        name_field(ui, learner, "hand-in", "hand-in-save", save),
        blocks.buttons(ui.link("homework-title", "homework")),
    )
