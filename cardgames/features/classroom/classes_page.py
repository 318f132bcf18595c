"""`#teach/classes`: the teacher's classes, and each one's list of names."""

from functools import partial

from cardgames.core.errors import UnreadableError
from cardgames.features.classroom import rows
from cardgames.features.classroom.class_backup import open_backup, write_backup
from cardgames.features.classroom.classes import (
    SchoolClass,
    add_class,
    classes_in,
    free_class_name,
)
from cardgames.features.classroom.desk import DeskPage
from cardgames.features.classroom.inputs import DroppedFile, LinesBox, drop_zone
from cardgames.features.classroom.name_list import read_names
from cardgames.features.classroom.rows import Pupil
from cardgames.features.classroom.summary import shown_names
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.names import isolated
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words


class ClassesPage(DeskPage):
    """The list of classes, or with a `number` one of them. Taps lead from one to the other."""

    def __init__(self, learner: Learner, number: str = "") -> None:
        super().__init__(learner, number)
        self._box = LinesBox("names", self._add_names)
        self._added: list[str] | None = None
        self._erasing = False

    @property
    def path(self) -> tuple[str, ...]:
        return ("teach", "classes", *filter(None, [self._number]))

    def draw_results(self, ui: ScreenBuilder) -> PageView:
        return self._one(ui, self.group) if self._number else self._all(ui)

    def _all(self, ui: ScreenBuilder) -> PageView:
        sizes = {each: len(each.pupils()) for each in classes_in(self.desk.results)}
        links = [
            ui.link(
                each.title,
                f"teach/classes/{each.id}",
                note=ui.say("class-pupils", count=size),
                state=ui.say("class-live") if self.desk.live(each) else None,
            )
            for each, size in sizes.items()
            if each.name or size
        ]
        adding = blocks.section(
            "panel",
            blocks.heading(ui.say("class-add")),
            blocks.field(ui, "new-class", "class-name-label", "class-add-button", self._add),
        )
        opening = blocks.section(
            "panel",
            blocks.heading(ui.say("class-kept")),
            *self.desk.where_kept(ui),
            drop_zone(ui, "backup", words("class-backup-open"), self._open),
        )
        listed = blocks.links(links) if links else blocks.text(ui.say("classes-about"), "pitch")
        return blocks.teachers_page(ui, self.title, listed, adding, opening, wide=False)

    def _add(self, typed: str) -> None:
        with self.desk.results.changing() as file:
            number = add_class(file, free_class_name(file, typed))
        self._number, self._added = str(number), None
        self.desk.changed()

    def _open(self, files: list[DroppedFile], first: bool) -> None:
        for each in files:
            group = open_backup(self.desk.results, each.text or "")
            self.desk.changed()
            self._number = str(group.id) if first and len(files) == 1 else ""

    def _one(self, ui: ScreenBuilder, group: SchoolClass) -> PageView:
        pupils, number = group.pupils(), group.id
        names = shown_names(pupils, ui.voice.lang)
        by_name = sorted(pupils, key=lambda each: names[each.id].casefold())
        chips = [self._chip(ui, each, names[each.id]) for each in by_name]
        said = [] if self._added is None else [ui.say("drop-new", count=len(self._added))]
        listing = blocks.section(
            "panel",
            blocks.heading(ui.say("class-pupils", count=len(pupils))),
            *[blocks.section("name-chips", *chips)] * bool(chips),
            *(blocks.text(each, "done") for each in said),
            self._box.draw(ui, words("names-label"), words("names-hint"), words("names-add")),
        )
        ways = blocks.buttons(
            ui.link("teach-homework", f"teach/homework/{number}", "to-homework"),
            ui.link("teach-class", f"teach/class/{number}", "to-summary"),
        )
        return {
            "title": ui.say(group.title),
            "steps": {"back": ui.link("teach-classes", "teach/classes")},
            "blocks": [listing, ways, self._keeping(ui, group)],
        }

    def _chip(self, ui: ScreenBuilder, pupil: Pupil, name: str) -> Block:
        """A name with work under it is erased on the summary, which asks first."""
        parts: list[Block] = [blocks.text(isolated(name))]
        if not (pupil.revision or pupil.seen or pupil.handed_in):
            label, remove = words("names-remove", name=isolated(name)), partial(self._remove, pupil)
            parts.append(
                blocks.buttons(ui.button(f"remove-{pupil.id}", label, remove, icon="rub-out"))
            )
        return blocks.section("name-chip", *parts)

    def _add_names(self, typed: str) -> str:
        self._added = None
        if not (names := read_names(typed)):
            raise UnreadableError(words("names-none"))
        self._added = self.group.add_pupils(names)
        self.desk.changed()
        return ""

    def _remove(self, pupil: Pupil) -> None:
        with self.group.changing() as file:
            if rows.read(file, pupil.id) == pupil:
                rows.erase(file, pupil.id)
        self._added = None
        self.desk.changed()

    def _keeping(self, ui: ScreenBuilder, group: SchoolClass) -> Block:
        def back_up() -> None:
            name = ui.say("class-backup-name", name=group.name, day=str(self._learner.today))
            self._learner.hand_over(name, "application/json", write_backup(group).encode())

        ask = partial(setattr, self, "_erasing")
        ways: Block = blocks.buttons(
            ui.button("back-up", "class-backup", back_up),
            ui.button("erase-class", "class-erase-whole", partial(ask, True)),
        )
        if self._erasing:
            ways = blocks.caution(
                ui.say("class-erase-whole-sure", name=group.title),
                ui.button("erase-no", "class-erase-no", partial(ask, False)),
                ui.button("erase-yes", "class-erase-yes", self._erase, danger=True),
            )
        renaming = blocks.field(ui, "rename", "class-name-label", "row-rename", self._rename)
        return blocks.section(
            "panel",
            blocks.heading(ui.say("class-kept")),
            renaming | {"hint": group.name},
            blocks.text(ui.say("class-backup-about"), "about"),
            ways,
        )

    def _rename(self, typed: str) -> None:
        self.group.rename(typed)
        self.desk.changed()

    def _erase(self) -> None:
        group = self.group
        if room := self.desk.live(group):
            room.host.close_to_pupils()
        group.erase()
        self._number, self._erasing = "", False
