"""Renaming a row of the summary, freeing its name, and joining two rows that are one pupil."""

from collections.abc import Callable
from functools import partial

from cardgames.core.errors import UnreadableError
from cardgames.features.classroom import rows
from cardgames.features.classroom.classes import SchoolClass
from cardgames.features.classroom.desk import TeachersDesk
from cardgames.features.classroom.rows import Pupil
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.names import isolated, read_name
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block
from cardgames.ui.speech import words


class RowEditor:
    """To merge, the teacher opens one row, then picks the other, then says yes."""

    def __init__(self, desk: TeachersDesk, group: Callable[[], SchoolClass]) -> None:
        self._desk, self._group = desk, group
        self._open: Pupil | None = None
        self._other: Pupil | None = None
        self._merging = False

    def button(self, ui: ScreenBuilder, pupil: Pupil, names: dict[int, str]) -> Control:
        name = isolated(names[pupil.id])
        if self._merging and self._open and self._open.id in names.keys() - {pupil.id}:
            pick = partial(setattr, self, "_other", pupil)
            return ui.button(f"same-{pupil.id}", "row-this-one", pick, steady=True)
        label, show = words("row-edit", name=name), partial(self._show, pupil)
        return ui.button(f"edit-{pupil.id}", label, show, steady=True, icon="more")

    def panel(self, ui: ScreenBuilder, pupil: Pupil, names: dict[int, str]) -> Block | None:
        kept, other = self._open, self._other
        if kept is None or kept.id not in names or pupil.id != (other or kept).id:
            return None
        name = isolated(names[kept.id])
        cancel = ui.button("row-cancel", "row-cancel", partial(self._show, None), steady=True)
        if other:
            sure = ui.say("row-merge-sure", name=name, other=isolated(names[other.id]))
            merge = ui.button("merge-yes", "row-merge-yes", partial(self._merge, kept, other))
            return blocks.caution(sure, cancel, merge)
        if self._merging:
            pick = blocks.text(ui.say("row-pick-other", name=name))
            return blocks.section("row-editor", pick, blocks.buttons(cancel))
        start = partial(setattr, self, "_merging", True) if len(names) > 1 else None
        field = blocks.field(
            ui, "rename", "row-new-name", "row-rename", partial(self._rename, kept)
        )
        room = self._desk.live(self._group())
        free = []
        if room and room.holds.is_held(kept.id):
            free = [ui.button("free", "row-free", partial(self._free, kept))]
        return blocks.section(
            "row-editor",
            field | {"hint": names[kept.id]},
            blocks.buttons(*free, ui.button("merge", "row-merge", start), cancel),
        )

    def _show(self, pupil: Pupil | None) -> None:
        self._open, self._other, self._merging = pupil, None, False

    def _rename(self, pupil: Pupil, typed: str) -> None:
        if not (name := read_name(typed)):
            raise UnreadableError(words("row-no-name"))
        group = self._group()
        with group.changing() as file:
            rows.rename(file, group.id, pupil.id, name)
        self.close()

    def _merge(self, kept: Pupil, other: Pupil) -> None:
        group = self._group()
        if room := self._desk.live(group):
            room.unsaved.save()
        with group.changing() as file:
            rows.merge(file, kept.id, other.id)
        if room:
            room.holds.follow_merge(kept.id, other.id, room.now)
        self.close()

    def _free(self, pupil: Pupil) -> None:
        if room := self._desk.live(self._group()):
            room.holds.free(pupil.id, room.now)
        self.close()

    def close(self) -> None:
        self._show(None)
        self._desk.changed()
