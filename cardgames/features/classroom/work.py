"""Each pupil's history, read from the results file and kept until it changes."""

import sqlite3
from dataclasses import dataclass, field, replace

from cardgames.core.errors import InputError
from cardgames.core.speech import Message
from cardgames.features.classroom import rows
from cardgames.features.classroom.classes import SchoolClass
from cardgames.features.classroom.rows import Pupil
from cardgames.ui.history.entry import Entry
from cardgames.ui.history.history import History
from cardgames.ui.history.progress import Progress

_UNSETTLED = 3  # A pupil's last few entries may still change.


@dataclass(frozen=True)
class PupilWork:
    """A pupil with what they did in class or handed in, and not what else a browser kept."""

    pupil: Pupil
    entries: tuple[Entry, ...] = ()
    progress: Progress = field(default_factory=Progress)
    trouble: Message | None = None
    """Why their work cannot be read. It is left as it is, and the others' still opens."""

    @property
    def first_tries(self) -> tuple[int, int, int]:
        """How many were right alone, right with a hint, and wrong."""
        pupil, totals = self.pupil, self.progress.totals()
        wrong = totals.problems - totals.unaided - totals.helped
        return pupil.unaided + totals.unaided, pupil.helped + totals.helped, pupil.wrong + wrong


class _Tally:
    """Counts one pupil's entries. Those that were counted last time are not counted again."""

    def __init__(self, summary: str) -> None:
        self.summary, self._texts = summary, dict[str, str]()
        self._history = rows.read_work(summary, ())
        self._settled, self._settled_progress = tuple[Entry, ...](), self._history.summary

    def work(self, pupil: Pupil, texts: dict[str, str]) -> PupilWork:
        summary = self._history.summary
        known = self._history.entries if self._texts.keys() <= texts.keys() else ()
        new = (text for key, text in texts.items() if not known or text != self._texts.get(key))
        self._history = History.of(known + rows.read_work("", new).entries, summary)
        entries, self._texts = self._history.entries, texts
        if entries[: len(self._settled)] != self._settled:
            self._settled, self._settled_progress = (), summary
        settled = entries[: max(len(entries) - _UNSETTLED, len(self._settled))]
        before = History(self._settled_progress, settled[len(self._settled) :]).progress
        self._settled, self._settled_progress = settled, before
        return PupilWork(pupil, entries, History(before, entries[len(settled) :]).progress)


class WorkReader:
    """Reads again only the work that has changed since it last looked."""

    def __init__(self) -> None:
        self._works: dict[int, PupilWork] = {}
        self._tallies: dict[int, _Tally] = {}

    def of(self, group: SchoolClass) -> list[PupilWork]:
        with group.results.reading() as file:
            works = [self._work(file, pupil) for pupil in rows.of_class(file, group.id)]
        self._works = {each.pupil.id: each for each in works}
        return works

    def _work(self, file: sqlite3.Connection, pupil: Pupil) -> PupilWork:
        old = self._works.get(pupil.id)
        if old and old.pupil.revision == pupil.revision:
            return old if old.pupil == pupil else replace(old, pupil=pupil)
        summary, texts = rows.work_texts(file, pupil.id)
        try:
            tally = self._tallies.get(pupil.id)
            if tally is None or tally.summary != summary:
                tally = self._tallies[pupil.id] = _Tally(summary)
            return tally.work(pupil, texts)
        except InputError as error:
            return PupilWork(pupil, trouble=error.message)
