"""A teacher's named classes. Each has its own pupils, homework, votes and tables."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from cardgames.core.errors import ImpossibleError, UnreadableError
from cardgames.core.speech import Message
from cardgames.features.classroom import rows
from cardgames.features.classroom.results import Results
from cardgames.features.classroom.rows import Pupil
from cardgames.ui.names import named, read_name
from cardgames.ui.speech import words

MOST_CLASSES = 100


@dataclass(frozen=True)
class SchoolClass:
    """One class in a results file. A file always has one, which at first has no name."""

    results: Results
    id: int
    name: str = ""

    @property
    def title(self) -> Message:
        return named(self.name) if self.name else words("class-unnamed")

    @contextmanager
    def changing(self) -> Iterator[sqlite3.Connection]:
        with self.results.changing() as file:
            if not file.execute("SELECT 1 FROM classes WHERE id = ?", [self.id]).fetchone():
                raise ImpossibleError(words("class-gone"))
            yield file

    def pupils(self) -> list[Pupil]:
        with self.results.reading() as file:
            return rows.of_class(file, self.id)

    def add_pupils(self, names: Sequence[str]) -> list[str]:
        """Return the names that were new."""
        with self.changing() as file:
            return rows.add_missing(file, self.id, names)

    def rename(self, typed: str) -> None:
        with self.changing() as file:
            name = free_class_name(file, typed, but=self.id)
            file.execute("UPDATE classes SET name = ? WHERE id = ?", [name, self.id])

    def choose(self) -> None:
        """Make it the class that the teacher's pages open with."""
        with self.changing() as file:
            file.execute("UPDATE classes SET chosen = (id = ?)", [self.id])

    def erase(self) -> None:
        with self.changing() as file:
            file.execute("DELETE FROM classes WHERE id = ?", [self.id])
            if not file.execute("SELECT 1 FROM classes").fetchone():
                file.execute("INSERT INTO classes DEFAULT VALUES")

    def erase_results(self) -> None:
        """The names and the homework that was set stay, and everything else goes."""
        with self.changing() as file:
            rows.erase_work(file, self.id)
            file.execute("DELETE FROM kept WHERE class = ? AND name <> 'names'", [self.id])

    def keep(self, name: str, text: str | None, now: int) -> None:
        """Save something that must outlast a restart, such as a table's match. None removes it."""
        with self.changing() as file:
            file.execute("DELETE FROM kept WHERE class = ? AND name = ?", [self.id, name])
            if text is not None:
                file.execute("INSERT INTO kept VALUES (?, ?, ?, ?)", [self.id, name, text, now])

    def kept(self, prefix: str, since: int) -> dict[str, tuple[str, int]]:
        """Texts and their times, by the rest of their names. Any older ones are removed."""
        where, values = "FROM kept WHERE class = ? AND name GLOB ?", [self.id, f"{prefix}*"]
        with self.changing() as file:
            file.execute(f"DELETE {where} AND saved < ?", [*values, since])
            found = file.execute(f"SELECT name, text, saved {where}", values).fetchall()
        return {name.removeprefix(prefix): (text, saved) for name, text, saved in found}

    def last_active(self) -> int:
        """When a pupil last did anything in a live class."""
        query = """SELECT max(at) FROM (SELECT saved AS at FROM kept WHERE class = :id
            UNION ALL SELECT seen FROM pupils WHERE class = :id AND NOT handed_in)"""
        with self.results.reading() as file:
            return file.execute(query, {"id": self.id}).fetchone()[0] or 0


def classes_in(results: Results) -> list[SchoolClass]:
    with results.reading() as file:
        found = file.execute("SELECT id, name FROM classes ORDER BY name COLLATE NOCASE")
        return [SchoolClass(results, *row) for row in found]


def chosen_class(results: Results) -> SchoolClass:
    with results.reading() as file:
        row = file.execute("SELECT id, name FROM classes ORDER BY chosen DESC, id").fetchone()
    return SchoolClass(results, *row)


def add_class(file: sqlite3.Connection, name: str) -> int:
    """A file's first class takes the name if it is still unnamed and empty."""
    unused = file.execute(
        """SELECT id FROM classes WHERE name = '' AND id NOT IN (SELECT class FROM pupils)
        AND id NOT IN (SELECT class FROM homework)"""
    ).fetchone()
    if unused:
        file.execute("UPDATE classes SET name = ? WHERE id = ?", [name, unused["id"]])
        return int(unused["id"])
    if file.execute("SELECT count(*) FROM classes").fetchone()[0] >= MOST_CLASSES:
        raise ImpossibleError(words("class-too-many", limit=MOST_CLASSES))
    return file.execute("INSERT INTO classes (name) VALUES (?)", [name]).lastrowid or 0


def free_class_name(file: sqlite3.Connection, typed: str, but: int = 0) -> str:
    if not (name := read_name(typed)):
        raise UnreadableError(words("class-no-name"))
    others = file.execute("SELECT name FROM classes WHERE id <> ?", [but])
    if any(other.casefold() == name.casefold() for (other,) in others):
        raise ImpossibleError(words("class-name-taken", name=named(name)))
    return name
