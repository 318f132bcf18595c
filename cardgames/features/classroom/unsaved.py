"""Pupils' work on its way to the results file. It waits here, even after its page has closed."""

import threading
from dataclasses import dataclass, replace

from cardgames.core.errors import InputError
from cardgames.core.speech import Message
from cardgames.features.classroom import rows
from cardgames.features.classroom.results import Results
from cardgames.ui.history.entry import Entry


@dataclass(frozen=True)
class ClassWork:
    """What a pupil has done since their last work was saved, and where they are now."""

    pupil: int
    entries: tuple[Entry, ...] = ()
    place: str = ""
    step: str = ""
    seen: int = 0


class UnsavedWork:
    """Saves each pupil's work, or holds it for as long as the file cannot be written."""

    def __init__(self, results: Results) -> None:
        self._results, self._lock = results, threading.Lock()
        self._waiting: dict[int, ClassWork] = {}
        self.cause: Message | None = None
        self.met_erased_row = False

    @property
    def count(self) -> int:
        """How many pupils have work waiting."""
        return len(self._waiting)

    def holds(self, pupil: int | None) -> bool:
        return pupil in self._waiting

    def add(self, work: ClassWork) -> None:
        """While work is waiting, more only joins it, so that no tap waits for a locked file."""
        with self._lock:
            if self._waiting:
                self._hold(work)
                return
        if not self._write([work]):
            with self._lock:
                self._hold(work)

    def _hold(self, work: ClassWork) -> None:
        old = self._waiting.get(work.pupil, ClassWork(work.pupil))
        if entries := old.entries + work.entries:
            self._waiting[work.pupil] = replace(work, entries=entries)

    def save(self) -> list[int]:
        """Try again, and return the pupils whose work has now been saved."""
        with self._lock:
            waiting = list(self._waiting.values())
        if not (waiting and self._write(waiting)):
            return []
        with self._lock:
            saved = [work.pupil for work in waiting if self._waiting.get(work.pupil) is work]
            for pupil in saved:
                del self._waiting[pupil]
        return saved

    def _write(self, waiting: list[ClassWork]) -> bool:
        try:
            with self._results.changing() as file:
                for work in waiting:
                    found = file.execute(
                        """UPDATE pupils SET place = :place, step = :step, seen = :seen,
                        handed_in = 0 WHERE id = :pupil""",
                        vars(work),
                    )
                    if found.rowcount:
                        rows.add_work(file, work.pupil, work.entries)
                    else:
                        self.met_erased_row = True
        except InputError as error:
            self.cause = error.message
            return False
        return True
