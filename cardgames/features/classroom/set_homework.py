"""The homework that a class has been set, and the codes that its pupils have handed in."""

import sqlite3
from typing import NamedTuple

from cardgames.core.errors import ImpossibleError
from cardgames.features.classroom import rows
from cardgames.features.course.homework_link import Assignment
from cardgames.ui.address import Address
from cardgames.ui.speech import words

MOST_HOMEWORK = 500


class SetHomework(NamedTuple):
    """A homework, and the day on which it was set."""

    assignment: Assignment
    day: str


def homework_of(file: sqlite3.Connection, group: int) -> dict[str, SetHomework]:
    """By id. The latest comes first."""
    query = "SELECT * FROM homework WHERE class = ? ORDER BY day DESC, rowid DESC"
    return {
        row["id"]: SetHomework(Assignment.read(Address.read(row["address"]).path)[0], row["day"])
        for row in file.execute(query, [group])
    }


def classes_with(file: sqlite3.Connection, homework: str) -> dict[int, str]:
    """The names of the classes that were set this homework, by their ids."""
    query = "SELECT class, name FROM homework h JOIN classes c ON c.id = class WHERE h.id = ?"
    return dict(map(tuple, file.execute(query, [homework])))


def add_homework(file: sqlite3.Connection, group: int, homework: SetHomework) -> None:
    assignment = homework.assignment
    if group in classes_with(file, assignment.id):
        return
    count = file.execute("SELECT count(*) FROM homework WHERE class = ?", [group]).fetchone()[0]
    if count >= MOST_HOMEWORK:
        raise ImpossibleError(words("class-too-much-homework", limit=MOST_HOMEWORK))
    row = group, assignment.id, str(Address(assignment.parts)), homework.day
    file.execute("INSERT INTO homework VALUES (?, ?, ?, ?)", row)


def remove_homework(file: sqlite3.Connection, group: int, homework: str) -> None:
    """Its codes go with it. Entries stay, since they are part of each pupil's history."""
    file.execute("DELETE FROM homework WHERE class = ? AND id = ?", [group, homework])
    for pupil in codes_for(file, group).get(homework, {}):
        remove_code(file, pupil, homework)


def codes_for(file: sqlite3.Connection, group: int) -> dict[str, dict[int, str]]:
    """By homework, and then by pupil."""
    query = "SELECT homework, pupil, code FROM codes JOIN pupils ON id = pupil WHERE class = ?"
    found: dict[str, dict[int, str]] = {}
    for homework, pupil, code in file.execute(query, [group]):
        found.setdefault(homework, {})[pupil] = code
    return found


def remove_code(file: sqlite3.Connection, pupil: int, homework: str) -> None:
    file.execute("DELETE FROM codes WHERE pupil = ? AND homework = ?", [pupil, homework])
    rows.mark_changed(file, pupil)
