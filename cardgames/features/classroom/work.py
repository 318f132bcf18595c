"""Each pupil's history, read from the results file and kept until it changes."""

import sqlite3
from dataclasses import dataclass, field, replace

from cardgames.core.errors import InputError
from cardgames.core.speech import Message
from cardgames.features.classroom import rows
from cardgames.features.classroom.classes import SchoolClass
from cardgames.features.classroom.rows import Pupil
from cardgames.ui.history.history import MOST_ENTRIES, History
from cardgames.ui.history.progress import Progress

_FEW = 20  # Up to this many new entries are counted on top of the others, which is quicker.


@dataclass(frozen=True)
class PupilWork:
    """A pupil with what they did in class or handed in, and not what else a browser kept."""

    pupil: Pupil
    history: History = field(default_factory=History)
    trouble: Message | None = None
    """Why their work cannot be read. It is left as it is, and the others' still opens."""

    @property
    def progress(self) -> Progress:
        return self.history.progress

    @property
    def first_tries(self) -> tuple[int, int, int]:
        """How many were right alone, right with a hint, and wrong."""
        pupil, totals = self.pupil, self.progress.totals()
        wrong = totals.problems - totals.unaided - totals.helped
        return pupil.unaided + totals.unaided, pupil.helped + totals.helped, pupil.wrong + wrong


class WorkReader:
    """Reads again only the work that has changed since it last looked."""

    def __init__(self) -> None:
        self._read: dict[int, tuple[PupilWork, str, dict[str, str]]] = {}

    def of(self, group: SchoolClass) -> list[PupilWork]:
        with group.results.reading() as file:
            return [self._work(file, pupil) for pupil in rows.of_class(file, group.id)]

    def _work(self, file: sqlite3.Connection, pupil: Pupil) -> PupilWork:
        old, old_summary, old_entries = self._read.get(pupil.id, (None, "", {}))
        if old and old.pupil.revision == pupil.revision:
            return replace(old, pupil=pupil)
        summary, entries = rows.work_texts(file, pupil.id)
        new = [text for key, text in entries.items() if text != old_entries.get(key)]
        grown = summary == old_summary and old_entries.keys() <= entries.keys() and len(new) <= _FEW
        try:
            history = _extended(old.history, new) if old and grown and not old.trouble else None
            work = PupilWork(pupil, history or rows.read_work(summary, entries.values()))
        except InputError as error:
            work = PupilWork(pupil, trouble=error.message)
        self._read[pupil.id] = work, summary, entries
        return work


def _extended(history: History, texts: list[str]) -> History | None:
    """None for a history so long that adding to it would fold old homework away."""
    if len(history.entries) + len(texts) > MOST_ENTRIES:
        return None
    for entry in rows.read_work("", texts).entries:
        history = history.with_entry(entry)
    return history
