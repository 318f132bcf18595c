"""The SQLite file on the teacher's machine. Its format is in docs/reference/formats.md."""

import os
import sqlite3
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from cardgames.core.errors import InputError, UnreadableError
from cardgames.features.classroom import aliases, rows
from cardgames.features.classroom.rows import ClassWork, HandedIn, Pupil
from cardgames.features.course.homework import HomeworkFile
from cardgames.ui.speech import words

RESULTS_VARIABLE = "CARDGAMES_RESULTS"
VERSION = 1
APPLICATION_ID = 0x53434F50  # "SCOP"
_LOCK_PATIENCE = 2  # Seconds, for another program. A whole class waits meanwhile.
_WRITING = threading.Lock()  # Fairer than SQLite's own, for which threads sleep and try again.

_TABLE = """CREATE TABLE pupils (
    id INTEGER PRIMARY KEY,
    device TEXT NOT NULL,
    handed_in INTEGER NOT NULL DEFAULT 0,
    nickname TEXT NOT NULL DEFAULT '',
    place TEXT NOT NULL DEFAULT '',
    step TEXT NOT NULL DEFAULT '',
    seen INTEGER NOT NULL DEFAULT 0,
    unaided INTEGER NOT NULL DEFAULT 0,
    helped INTEGER NOT NULL DEFAULT 0,
    wrong INTEGER NOT NULL DEFAULT 0,
    progress TEXT NOT NULL
)"""
# Beside the first release's table, which can still open the file.
_MORE_TABLES = (
    *aliases.SCHEMA,
    "CREATE TABLE kept (name TEXT PRIMARY KEY, text TEXT, saved INTEGER)",
)


class Results(ABC):
    """Reads and writes a class's results, wherever the file is kept."""

    @property
    @abstractmethod
    def name_shown(self) -> str: ...

    @abstractmethod
    def exists(self) -> bool: ...

    @abstractmethod
    def _connected(self) -> AbstractContextManager[sqlite3.Connection]: ...

    def check(self) -> None:
        """Make the file if it is new. Refuse, and leave alone, one that is not ours."""
        with self._changing() as file:
            _pupils(file)
            rows.give_aliases(file)

    def pupils(self) -> list[Pupil]:
        if not self.exists():
            return []
        with self._opened() as file:
            return _pupils(file) if self._has_table(file) else []

    def note(self, work: ClassWork) -> Pupil | None:
        with self._changing() as file:
            return rows.note(file, work)

    def hand_in(self, files: Sequence[HomeworkFile]) -> list[HandedIn | InputError]:
        """What became of each."""
        outcomes: list[HandedIn | InputError] = []
        with self._changing() as file:
            rows.give_aliases(file)
            for homework in files:
                try:
                    outcomes.append(rows.hand_in(file, homework))
                except InputError as error:
                    outcomes.append(error)
        return outcomes

    def rename(self, pupil: Pupil, nickname: str) -> None:
        with self._changing() as file:
            rows.give_aliases(file)
            now = rows.write(file, replace(rows.read(file, pupil.id), nickname=nickname))
            if not now.handed_in:
                aliases.add(file, now.id, [("class-name", nickname.casefold())])

    def merge(self, kept: Pupil, other: Pupil) -> None:
        with self._changing() as file:
            rows.give_aliases(file)
            rows.merge(file, rows.read(file, kept.id), rows.read(file, other.id))

    def keep(self, name: str, text: str | None, now: int) -> None:
        """Something that must outlast a restart, such as a table's match. None removes it."""
        with self._changing() as file:
            file.execute("DELETE FROM kept WHERE name = ?", [name])
            if text is not None:
                file.execute("INSERT INTO kept VALUES (?, ?, ?)", [name, text, now])

    def kept(self, prefix: str, since: int) -> dict[str, tuple[str, int]]:
        """Texts and their times, by the rest of their names. Any older ones are removed."""
        with self._changing() as file:
            found = file.execute("SELECT * FROM kept WHERE name GLOB ?", [f"{prefix}*"]).fetchall()
            old = [[name] for name, _, saved in found if saved < since]
            file.executemany("DELETE FROM kept WHERE name = ?", old)
        return {n.removeprefix(prefix): (text, saved) for n, text, saved in found if saved >= since}

    def erase(self, pupil: Pupil | None = None) -> None:
        """One pupil or all of them. The bytes are written over, not just freed."""
        with self._changing() as file:
            if pupil is None:
                file.execute("DELETE FROM pupils")
            else:
                file.execute("DELETE FROM pupils WHERE id = ?", [pupil.id])

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._connected() as file, file:
                file.row_factory = sqlite3.Row
                file.execute("PRAGMA secure_delete = ON")
                yield file
        except (sqlite3.Error, OSError) as error:
            cause = words("results-failed", name=self.name_shown, cause=str(error))
            raise UnreadableError(cause) from error

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        with _WRITING, self._opened() as file:
            file.execute("BEGIN IMMEDIATE")
            if not self._has_table(file):
                file.execute(_TABLE)
                file.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                file.execute(f"PRAGMA user_version = {VERSION}")
            if not file.execute("SELECT 1 FROM sqlite_master WHERE name = 'aliases'").fetchone():
                for statement in _MORE_TABLES:
                    file.execute(statement)
            yield file

    def _has_table(self, file: sqlite3.Connection) -> bool:
        owner, version, tables = file.execute(
            """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
            FROM pragma_application_id, pragma_user_version"""
        ).fetchone()
        if (owner, version, tables) == (0, 0, 0):
            return False
        if owner != APPLICATION_ID:
            raise UnreadableError(words("results-foreign", name=self.name_shown))
        if version > VERSION:
            raise UnreadableError(words("results-newer", name=self.name_shown, version=version))
        return True


@dataclass(frozen=True)
class ClassResultsFile(Results):
    """The results in a file on this computer."""

    path: Path

    @classmethod
    def chosen(cls, given: str | None = None) -> Self:
        usual = user_data_path("cardgames", appauthor=False) / "class.sqlite"
        return cls(Path(given or os.environ.get(RESULTS_VARIABLE) or usual).expanduser().absolute())

    @property
    def name_shown(self) -> str:
        return self.path.name

    def exists(self) -> bool:
        return self.path.exists()

    def _connected(self) -> AbstractContextManager[sqlite3.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return closing(sqlite3.connect(self.path, _LOCK_PATIENCE, isolation_level=None))


def _pupils(file: sqlite3.Connection) -> list[Pupil]:
    return [Pupil.of(row) for row in file.execute("SELECT * FROM pupils ORDER BY id")]
