"""Takes what pupils hand in into a class's results, and reports on what was saved."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count

from cardgames.core.errors import ImpossibleError, InputError, UnreadableError, quoted
from cardgames.core.speech import Message
from cardgames.features.classroom import rows
from cardgames.features.classroom.classes import SchoolClass
from cardgames.features.classroom.desk import TeachersDesk
from cardgames.features.classroom.inputs import DroppedFile, drop_zone
from cardgames.features.classroom.name_list import similar_names
from cardgames.features.classroom.rows import Pupil
from cardgames.features.classroom.set_homework import SetHomework, add_homework, classes_with
from cardgames.features.course.homework import HandIn
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.built_site import built_site
from cardgames.ui.names import isolated, named
from cardgames.ui.screen import Block
from cardgames.ui.speech import words

MOST_QUERIED = 10
Saver = Callable[[sqlite3.Connection, int], bool]
"""Writes something under a pupil's id, and returns whether any of it was new."""


@dataclass(frozen=True)
class Delivery:
    """One thing that was handed in. `source` is the file or line, as the teacher knows it."""

    source: str
    name: str
    save: Saver
    homework: str = ""


@dataclass(frozen=True)
class _Doubt:
    """A delivery that waits, unsaved, until the teacher says which of these pupils it is from."""

    delivery: Delivery
    pupils: list[int]


@dataclass
class _Report:
    counts: Counter[str] = field(default_factory=Counter)
    skipped: list[Message] = field(default_factory=list)
    strangers: list[int] = field(default_factory=list)
    """The pupils who were added to a class that already had a list."""
    had_a_list: bool | None = None


class Inbox:
    """Work goes to the pupil whose name is on it, whichever device it came from."""

    def __init__(self, desk: TeachersDesk, group: Callable[[], SchoolClass]) -> None:
        self._desk, self._group, self._report = desk, group, _Report()
        self._doubts: dict[int, _Doubt] = {}
        self._numbers = count(1)
        self._earlier_strangers: list[int] = []

    def clear(self) -> None:
        """Questions that the teacher has yet to answer stay."""
        self._earlier_strangers += self._report.strangers
        self._report = _Report()

    def skip(self, source: str, cause: Message) -> None:
        said = words("drop-skipped", name=isolated(quoted(source)), cause=cause)
        self._report.skipped.append(said)

    @property
    def last_refusal(self) -> Message:
        return self._report.skipped[-1]

    def delivery(self, source: str, work: HandIn) -> Delivery:
        save = partial(self._save_work, self._group().id, work)
        return Delivery(source, work.name, save, work.homework)

    def take(self, deliveries: Sequence[Delivery]) -> list[Delivery]:
        """Return those that were refused. Nothing is reported unless the whole file was saved."""
        group, report, refused = self._group(), _Report(), []
        doubts = []
        if not deliveries:
            return []
        with group.changing() as file:
            if self._report.had_a_list is None:
                self._report.had_a_list = bool(rows.of_class(file, group.id))
            for each in deliveries:
                if pupils := rows.namesakes(file, group.id, each.name):
                    doubts.append(_Doubt(each, pupils))
                    continue
                file.execute("SAVEPOINT delivery")
                try:
                    _deliver(file, group, each, report)
                except InputError as error:
                    file.execute("ROLLBACK TO delivery")
                    self.skip(each.source, error.message)
                    refused.append(each)
                file.execute("RELEASE delivery")
        self._doubts |= {next(self._numbers): each for each in doubts}
        self._report.counts += report.counts
        self._report.strangers += report.strangers if self._report.had_a_list else []
        self._desk.changed()
        return refused

    def _save_work(self, group: int, work: HandIn, file: sqlite3.Connection, pupil: int) -> bool:
        if work.homework and group not in classes_with(file, work.homework):
            if work.assignment is None:
                raise ImpossibleError(words("drop-other-homework"))
            add_homework(file, group, SetHomework(work.assignment, str(self._desk.learner.today)))
        place = "homework" if work.homework else work.history.summary.place
        seen = min(work.seen, self._desk.learner.now)
        if changed := rows.add_work(file, pupil, work.history.entries, work.history.summary):
            rows.note_handed_in(file, pupil, place, seen)
        return changed

    def _take_files(self, files: list[DroppedFile], first: bool) -> None:
        if first:
            self.clear()
        deliveries = []
        for name, text, modified in files:
            try:
                if text is None:
                    raise UnreadableError(words("drop-unread"))
                deliveries.append(self.delivery(name, HandIn.read(text, name, modified)))
            except InputError as error:
                self.skip(name, error.message)
        self.take(deliveries)

    def zone(self, ui: ScreenBuilder) -> Block:
        return drop_zone(ui, "homework", words("drop-here"), self._take_files)

    def _counted(self, ui: ScreenBuilder) -> list[str]:
        report = self._report
        said = {
            "new": words("drop-new", count=report.counts["new"]),
            "newer": words("drop-newer", count=report.counts["newer"]),
            "repeated": words("drop-repeated", count=report.counts["repeated"]),
        }
        return [ui.say(message) for what, message in said.items() if report.counts[what]]

    def spoken(self, ui: ScreenBuilder) -> str:
        """On the site, only the page learns whether the browser had room, so no count is spoken."""
        counted = [] if built_site() else self._counted(ui)
        return " ".join([*counted, *map(ui.say, self._report.skipped)])

    def report(self, ui: ScreenBuilder, pupils: Sequence[Pupil]) -> list[Block]:
        names = {each.id: each.name for each in pupils if each.name}
        earlier = [each for each in self._earlier_strangers if each in names]
        strangers = [each for each in self._report.strangers if each in names]
        listed = {pupil: name for pupil, name in names.items() if pupil not in earlier + strangers}
        strangers += [each for each in earlier if similar_names(names[each], listed)]
        doubts = [n for n, each in self._doubts.items() if names.keys() & each.pupils]
        return [
            *(blocks.text(said, "done") for said in self._counted(ui)),
            *(self._whose(ui, number, names) for number in doubts[:MOST_QUERIED]),
            *(self._query(ui, each, names[each], listed) for each in strangers[:MOST_QUERIED]),
            *(blocks.text(ui.say(said), "problem") for said in self._report.skipped),
        ]

    def _whose(self, ui: ScreenBuilder, number: int, names: dict[int, str]) -> Block:
        delivery, pupils = self._doubts[number].delivery, self._doubts[number].pupils

        def settle(name: str | None) -> None:
            if name:
                self.take([replace(delivery, name=name)])
            del self._doubts[number]

        choices = (
            ui.button(
                f"whose-{number}-{pupil}",
                words("drop-it-is", name=isolated(names[pupil])),
                partial(settle, names[pupil]),
            )
            for pupil in pupils[:MOST_QUERIED]
            if pupil in names
        )
        source = isolated(quoted(delivery.source))
        return blocks.caution(
            ui.say("drop-whose", source=source, name=isolated(delivery.name)),
            *choices,
            ui.button(f"leave-out-{number}", "drop-leave-out", partial(settle, None)),
        )

    def _query(self, ui: ScreenBuilder, pupil: int, name: str, listed: dict[int, str]) -> Block:
        likely = [
            ui.button(
                f"is-{pupil}-{other}",
                words("drop-it-is", name=isolated(listed[other])),
                partial(self._merge, other, pupil),
            )
            for other in similar_names(name, listed)[:3]
        ]
        return blocks.caution(ui.say("drop-stranger", name=isolated(name)), *likely)

    def _merge(self, kept: int, gone: int) -> None:
        with self._group().changing() as file:
            rows.merge(file, kept, gone)
        if gone in self._report.strangers:
            self._report.counts += Counter(new=-1, newer=1)
        self._desk.changed()


def _deliver(
    file: sqlite3.Connection, group: SchoolClass, delivery: Delivery, report: _Report
) -> None:
    if (others := classes_with(file, delivery.homework)) and group.id not in others:
        raise ImpossibleError(words("drop-other-class", name=named(min(others.values()))))
    known = rows.signing_as(file, group.id, delivery.name)
    pupil = known or rows.add(file, group.id, delivery.name)
    changed = delivery.save(file, pupil)
    report.counts["new" if not known else "newer" if changed else "repeated"] += 1
    report.strangers += [] if known else [pupil]
