"""`#teach/class`: who is where, and what to go over again."""

from functools import partial
from typing import TypedDict

from babel.dates import format_date

from cardgames.features.classroom import rows
from cardgames.features.classroom.classes import SchoolClass
from cardgames.features.classroom.desk import DeskPage
from cardgames.features.classroom.inbox import Inbox
from cardgames.features.classroom.places import where
from cardgames.features.classroom.register import as_csv
from cardgames.features.classroom.row_editor import RowEditor
from cardgames.features.classroom.rows import Pupil
from cardgames.features.classroom.summary import ClassSummary, TopicToReview
from cardgames.features.classroom.work import PupilWork, WorkReader
from cardgames.features.library.library import LessonLibrary
from cardgames.ui import blocks
from cardgames.ui.blocks import teachers_page
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.names import isolated
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

MOST_TOPICS = 6
MOST_NAMED = 40
ROWS_AT_ONCE = 100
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


class ClassSummaryPage(DeskPage):
    """Each pupil's work, and the topics to go over."""

    title = words("teach-class")

    def __init__(self, library: LessonLibrary, learner: Learner, number: str = "") -> None:
        super().__init__(learner, number)
        self._library, self._reader, self._shown = library, WorkReader(), ROWS_AT_ONCE
        self._inbox = Inbox(self.desk, lambda: self.group)
        self._editor = RowEditor(self.desk, lambda: self.group)
        self._erasing: int | str | None = None
        """A pupil's id, or "all", while the teacher is asked whether they are sure."""
        self.path = ("teach", "class", *filter(None, [number]))

    def draw_results(self, ui: ScreenBuilder) -> PageView:
        group = self.group
        summary = ClassSummary(self._reader.of(group), ui.voice.lang)
        pupils = summary.pupils
        shown: list[Block] = [
            blocks.text(ui.say("class-empty"), "pitch"),
            blocks.buttons(ui.link("teach-classes", "teach/classes")),
        ]
        if pupils:
            skills = _topics(ui, "class-skills", "class-skills-count", summary.skills, summary)
            slips = _topics(ui, "class-mistakes", "class-mistakes-count", summary.mistakes, summary)
            shown = [blocks.section("games", skills, slips), self._register(ui, group, summary)]
        dropping = blocks.section(
            "panel",
            blocks.heading(ui.say("drop-title")),
            blocks.text(ui.say("drop-about"), "about"),
            self._inbox.zone(ui),
            *self._inbox.report(ui, pupils),
        )
        page = teachers_page(
            ui,
            self.title,
            *self.desk.switch(ui, group, "teach/class/{}".format),
            blocks.section("class-work", *self.desk.unsaved(ui), *shown),
            blocks.section("games", dropping, self._keeping(ui, group, summary)),
        )
        return page | {"say": self._inbox.spoken(ui)}

    def _register(self, ui: ScreenBuilder, group: SchoolClass, summary: ClassSummary) -> Block:
        room, names = self.desk.live(group), summary.names
        here = {visit.pupil for visit in room.pupils_here} if room else set()
        works = sorted(
            summary.works, key=lambda w: (w.pupil.id not in here, names[w.pupil.id].casefold())
        )
        title = ui.say("class-pupils", count=len(works))
        table: Register = {
            "kind": "register",
            "label": title,
            "head": [ui.say(key) for key in _COLUMNS],
            "rows": [self._row(ui, w, summary, w.pupil.id in here) for w in works[: self._shown]],
        }
        more = []
        if len(works) > self._shown:
            show = partial(setattr, self, "_shown", 2 * self._shown)
            more = [blocks.buttons(ui.button("more-rows", "class-more-rows", show))]
        counting = blocks.text(ui.say("class-counting"), "about")
        return blocks.section("panel", blocks.heading(title), table, *more, counting)

    def _row(
        self, ui: ScreenBuilder, work: PupilWork, summary: ClassSummary, here: bool
    ) -> PupilRow:
        pupil, names = work.pupil, summary.names
        name, (unaided, helped, wrong) = isolated(names[pupil.id]), work.first_tries
        trips = " · ".join(summary.titles_for(pupil, summary.mistakes)) or "–"
        erase = partial(self._ask, pupil.id)
        return {
            "id": pupil.id,
            "name": names[pupil.id],
            "here": here,
            "state": ui.say("class-here") if here else self._last_seen(ui, pupil),
            "cells": [
                where(ui, self._library, pupil),
                str(len(work.progress.done)),
                f"{unaided + helped} / {unaided + helped + wrong}",
                ui.say(work.trouble) if work.trouble else trips,
            ],
            "edit": self._editor.button(ui, pupil, names),
            "erase": ui.button(
                f"erase-{pupil.id}",
                words("erase-pupil", name=name),
                erase,
                steady=True,
                icon="rub-out",
            ),
            "asking": self._sure(ui, ui.say("erase-pupil-sure", name=name), pupil)
            if self._erasing == pupil.id
            else self._editor.panel(ui, pupil, names),
        }

    def _last_seen(self, ui: ScreenBuilder, pupil: Pupil) -> str:
        if not pupil.seen:
            return ui.say("from-file" if pupil.handed_in else "class-not-seen")
        day = format_date(self._learner.local_time(pupil.seen), "d MMM", locale=ui.voice.lang)
        return f"{ui.say('from-file' if pupil.handed_in else 'from-class')} · {day}"

    def _keeping(self, ui: ScreenBuilder, group: SchoolClass, summary: ClassSummary) -> Block:
        def export() -> None:
            now = ClassSummary(self._reader.of(group), ui.voice.lang)
            table = as_csv(
                now,
                partial(where, ui, self._library),
                self._learner.local_time,
                self._learner.separator,
            )
            name = f"{group.name}.csv" if group.name else ui.say("class-csv-name")
            self._learner.hand_over(name, "text/csv", table.encode())

        erase_all, anyone = partial(self._ask, "all"), bool(summary.pupils)
        actions = blocks.buttons(
            ui.button("export", "class-export", export if anyone else None, steady=True),
            ui.link("class-list-link", f"teach/classes/{group.id}", "to-list"),
            ui.button("erase-all", "class-erase", erase_all if anyone else None, steady=True),
        )
        sure = ui.say("class-erase-sure", name=group.title)
        return blocks.section(
            "panel",
            blocks.heading(ui.say("class-kept")),
            *self.desk.where_kept(ui),
            self._sure(ui, sure, None) if self._erasing == "all" else actions,
        )

    def _sure(self, ui: ScreenBuilder, question: str, pupil: Pupil | None) -> Block:
        return blocks.caution(
            question,
            ui.button("erase-no", "class-erase-no", partial(self._ask, None)),
            ui.button("erase-yes", "class-erase-yes", partial(self._erase, pupil), danger=True),
        )

    def _ask(self, whom: int | str | None) -> None:
        self._erasing = whom

    def _erase(self, pupil: Pupil | None) -> None:
        group = self.group
        if pupil:
            with group.changing() as file:
                rows.erase(file, pupil.id)
        else:
            if (room := self.desk.room) and room.group.id == group.id:
                room.unsaved.save()
                room.votes.clear()
                room.host.close_tables()
                room.tell_pupils()
            group.erase_results()
        self._editor.close()
        self._inbox.clear()
        self._erasing = None


def _topics(
    ui: ScreenBuilder, title: str, count: str, topics: list[TopicToReview], summary: ClassSummary
) -> Block:
    """Each leads to the lesson that teaches it, ready for the projector."""
    links = []
    for topic in topics[:MOST_TOPICS]:
        game, stuck = topic.skill.game, len(topic.stuck)
        names = sorted(summary.names[pupil] for pupil in topic.stuck)
        who = ", ".join([*map(isolated, names[:MOST_NAMED]), *["…"] * (stuck > MOST_NAMED)])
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
