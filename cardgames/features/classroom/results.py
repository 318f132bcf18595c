"""The SQLite file that holds a teacher's classes. Its format is in docs/reference/formats.md."""

import os
import sqlite3
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from cardgames.core.errors import UnreadableError
from cardgames.features.classroom import schema
from cardgames.ui.speech import words

RESULTS_VARIABLE = "CARDGAMES_RESULTS"
_LOCK_PATIENCE = 2  # Seconds, for another program. A whole class waits meanwhile.
_WRITING = threading.Lock()  # Fairer than SQLite's own, for which threads sleep and try again.


class Results(ABC):
    """Opens the results file, wherever it is kept."""

    @property
    @abstractmethod
    def name_shown(self) -> str: ...

    @abstractmethod
    def exists(self) -> bool: ...

    @abstractmethod
    def _connected(self) -> AbstractContextManager[sqlite3.Connection]: ...

    def check(self) -> None:
        """Make the file if it is new. Refuse, and leave alone, one that is not ours."""
        with self.changing():
            pass

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A file that does not exist reads as a new one, and is not made by looking at it."""
        if not self.exists():
            with closing(sqlite3.connect(":memory:")) as file:
                file.row_factory = sqlite3.Row
                schema.bring_up_to_date(file, 0)
                yield file
            return
        with self._opened() as file:
            if self._version(file) == schema.VERSION:
                yield file
                return
        with self.changing() as file:
            yield file

    @contextmanager
    def changing(self) -> Iterator[sqlite3.Connection]:
        """Everything inside is saved, or nothing is."""
        with _WRITING, self._opened() as file:
            file.execute("BEGIN IMMEDIATE")
            schema.bring_up_to_date(file, self._version(file))
            yield file

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._connected() as file, file:
                file.row_factory = sqlite3.Row
                file.execute("PRAGMA secure_delete = ON")  # Erased bytes are written over.
                file.execute("PRAGMA foreign_keys = ON")
                yield file
        except (sqlite3.Error, OSError) as error:
            cause = words("results-failed", name=self.name_shown, cause=str(error))
            raise UnreadableError(cause) from error

    def _version(self, file: sqlite3.Connection) -> int:
        """It is 0 for an empty file."""
        owner, version, tables = file.execute(
            """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
            FROM pragma_application_id, pragma_user_version"""
        ).fetchone()
        if (owner, version, tables) != (0, 0, 0) and owner != schema.APPLICATION_ID:
            raise UnreadableError(words("results-foreign", name=self.name_shown))
        if version > schema.VERSION:
            raise UnreadableError(words("results-newer", name=self.name_shown, version=version))
        return int(version)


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
