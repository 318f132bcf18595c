"""`#teach/class`: who is where, and what to go over again."""

from datetime import datetime
from functools import partial
from typing import TypedDict

from babel.dates import format_date

from cardgames.features.classroom.browser_results import BrowserResults
from cardgames.features.classroom.drop_box import HomeworkDropBox
from cardgames.features.classroom.member import class_of
from cardgames.features.classroom.places import where
from cardgames.features.classroom.register import as_csv
from cardgames.features.classroom.results import ClassResultsFile, Results
from cardgames.features.classroom.row_editor import RowEditor
from cardgames.features.classroom.rows import Pupil
from cardgames.features.classroom.summary import ClassSummary, TopicToReview
from cardgames.features.classroom.teacher_pages import keep_fresh
from cardgames.features.library.library import LessonLibrary
from cardgames.ui import blocks
from cardgames.ui.blocks import teachers_page
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.built_site import built_site
from cardgames.ui.learner import Learner
from cardgames.ui.names import isolated
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

MOST_TOPICS = 6
_COLUMNS = ("column-nickname", "column-where", "column-steps", "column-right", "column-mistakes")


class PupilRow(TypedDict):
    """One pupil in the register."""

    id: int
    name: str
    here: bool
    state: str
    cells: list[str]
    edit: Control
    erase: Control
    asking: Block | None


class Register(Block):
    label: str
    head: list[str]
    rows: list[PupilRow]


class ClassSummaryPage:
    """Each pupil's work, and the topics to go over."""

    game = None
    path = ("teach", "class")

    def __init__(self, library: LessonLibrary, learner: Learner) -> None:
        member = class_of(learner)
        self._library, self._learner, self._room = library, learner, member.room if member else None
        self._results: Results = BrowserResults(learner)
        if not built_site():
            self._results = self._room.results if self._room else ClassResultsFile.chosen()
        self._drop_box = HomeworkDropBox(self._results)
        self._editor = RowEditor(self._results, self._room)
        self._erasing: int | str | None = None
        """A pupil's id, or "all", while the teacher is asked whether they are sure."""

    def draw(self, ui: ScreenBuilder) -> PageView:
        pupils = self._results.pupils()
        if self._room:
            keep_fresh(ui)
        shown: list[Block] = [
            blocks.text(ui.say("class-empty" if self._room else "class-no-files"), "pitch")
        ]
        if pupils:
            summary = ClassSummary(pupils, ui.voice.lang)
            skills = _topics(ui, "class-skills", "class-skills-count", summary.skills, summary)
            slips = _topics(ui, "class-mistakes", "class-mistakes-count", summary.mistakes, summary)
            shown = [blocks.section("games", skills, slips), self._register(ui, summary)]
        if self._room and (unsaved := self._room.unsaved).count:
            said = ui.say("class-unsaved", count=unsaved.count, cause=unsaved.cause)
            shown.insert(0, blocks.caution(said))
        keeping = blocks.section(
            "games",
            blocks.section("panel", *self._drop_box.draw(ui)),
            blocks.section("panel", *self._keeping(ui, pupils)),
        )
        page = teachers_page(ui, "teach-class", blocks.section("class-work", *shown), keeping)
        return page | {"say": " ".join(self._drop_box.report(ui))}

    def _register(self, ui: ScreenBuilder, summary: ClassSummary) -> Block:
        pupils, names = summary.pupils, summary.names
        here = {visit.row for visit in self._room.pupils_here} if self._room else set()
        rows: list[PupilRow] = []
        for pupil in sorted(pupils, key=lambda p: (p.id not in here, names[p.id].casefold())):
            name, right = isolated(names[pupil.id]), pupil.unaided + pupil.helped
            asked = words("erase-pupil-sure", name=name)
            rows.append(
                {
                    "id": pupil.id,
                    "name": names[pupil.id],
                    "here": pupil.id in here,
                    "state": ui.say("class-here") if pupil.id in here else _last_seen(ui, pupil),
                    "cells": [
                        where(ui, self._library, pupil),
                        str(len(pupil.progress.done)),
                        "–" if pupil.handed_in else f"{right} / {right + pupil.wrong}",
                        " · ".join(summary.titles_for(pupil, summary.mistakes)) or "–",
                    ],
                    "edit": self._editor.button(ui, pupil, names),
                    "erase": ui.button(
                        f"erase-{pupil.id}",
                        words("erase-pupil", name=name),
                        partial(self._ask, pupil.id),
                        steady=True,
                        icon="rub-out",
                    ),
                    "asking": self._sure(ui, ui.say(asked), pupil)
                    if self._erasing == pupil.id
                    else self._editor.panel(ui, pupil, names),
                }
            )
        title = ui.say("class-pupils", count=len(pupils))
        head = [ui.say(key) for key in _COLUMNS]
        table: Register = {"kind": "register", "label": title, "head": head, "rows": rows}
        return blocks.section(
            "panel", blocks.heading(title), table, blocks.text(ui.say("class-counting"), "about")
        )

    def _keeping(self, ui: ScreenBuilder, pupils: list[Pupil]) -> list[Block]:
        def export() -> None:
            place = partial(where, ui, self._library)
            table = as_csv(ClassSummary(self._results.pupils(), ui.voice.lang), place)
            self._learner.hand_over(ui.say("class-csv-name"), "text/csv", table.encode())

        erase_all = partial(self._ask, "all")
        actions = blocks.buttons(
            ui.button("export", "class-export", export if pupils else None, steady=True),
            ui.button("erase-all", "class-erase", erase_all if pupils else None, steady=True),
        )
        sure = ui.say("class-erase-sure", count=len(pupils))
        kept = [blocks.text(ui.say("class-kept-in-browser"), "about")]
        if isinstance(self._results, ClassResultsFile):
            path = blocks.text(str(self._results.path), "command")
            kept = [blocks.text(ui.say("class-kept-about"), "about"), path]
        return [
            blocks.heading(ui.say("class-kept")),
            *kept,
            self._sure(ui, sure, None) if self._erasing == "all" else actions,
        ]

    def _sure(self, ui: ScreenBuilder, question: str, pupil: Pupil | None) -> Block:
        return blocks.caution(
            question,
            ui.button("erase-no", "class-erase-no", partial(self._ask, None)),
            ui.button("erase-yes", "class-erase-yes", partial(self._erase, pupil), danger=True),
        )

    def _ask(self, whom: int | str | None) -> None:
        self._erasing = whom

    def _erase(self, pupil: Pupil | None) -> None:
        self._results.erase(pupil)
        if self._room and pupil is None:
            self._room.votes.clear()
        self._editor.close()
        self._erasing, self._drop_box = None, HomeworkDropBox(self._results)


def _topics(
    ui: ScreenBuilder, title: str, count: str, topics: list[TopicToReview], summary: ClassSummary
) -> Block:
    """Each leads to the lesson that teaches it, ready for the projector."""
    links = []
    for topic in topics[:MOST_TOPICS]:
        game, stuck = topic.skill.game, len(topic.stuck)
        who = ", ".join(isolated(summary.names[pupil.id]) for pupil in topic.stuck)
        links.append(
            ui.link(
                topic.title,
                f"teach/present/{game.name}/{topic.skill.lesson}",
                name=topic.key,
                note=f"{ui.say(game.title)} · {who}",
                state=ui.say(count, count=stuck, tried=topic.tried),
            )
        )
    shown = [blocks.links(links) if links else blocks.text(ui.say("class-nothing"), "about")]
    if more := len(topics) - len(links):
        shown.append(blocks.text(ui.say("class-more", count=more), "about"))
    return blocks.section("panel", blocks.heading(ui.say(title)), *shown)


def _last_seen(ui: ScreenBuilder, pupil: Pupil) -> str:
    day = format_date(datetime.fromtimestamp(pupil.seen), "d MMM", locale=ui.voice.lang)
    came = ui.say("from-file" if pupil.handed_in else "class-left")
    return f"{came} · {day}" if pupil.seen else came
