"""The pupils of a class in the results file: finding one, adding work, and joining two."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from cardgames.core.errors import ImpossibleError, UnreadableError
from cardgames.features.classroom.name_list import name_key
from cardgames.features.course.homework_code import finished_in
from cardgames.ui.history.entry import Entry, compact, read_entries
from cardgames.ui.history.history import History
from cardgames.ui.history.progress import Progress
from cardgames.ui.history.summary_text import LONGEST_PROGRESS
from cardgames.ui.names import named
from cardgames.ui.speech import words
from cardgames.ui.stored import stored_damaged

MOST_PUPILS = 2000
_COLUMNS = "id, name, place, step, seen, handed_in, revision, unaided, helped, wrong"


@dataclass(frozen=True)
class Pupil:
    """One name on a class's list."""

    id: int
    name: str
    """It is empty only for a pupil of an earlier release who never gave one."""
    place: str
    step: str
    seen: int
    handed_in: bool
    """They were last heard of through homework, and not in a live class."""
    revision: int
    """It goes up whenever their work changes."""
    unaided: int
    helped: int
    wrong: int
    """These three count the first tries that an earlier release recorded without entries."""


def of_class(file: sqlite3.Connection, group: int) -> list[Pupil]:
    found = file.execute(f"SELECT {_COLUMNS} FROM pupils WHERE class = ? ORDER BY id", [group])
    return [Pupil(*row) for row in found]


def read(file: sqlite3.Connection, pupil: int) -> Pupil:
    row = file.execute(f"SELECT {_COLUMNS} FROM pupils WHERE id = ?", [pupil]).fetchone()
    if row is None:
        raise ImpossibleError(words("results-row-gone"))
    return Pupil(*row)


def called(file: sqlite3.Connection, group: int, name: str) -> int | None:
    query = "SELECT id FROM pupils WHERE class = ? AND key = ?"
    row = file.execute(query, [group, name_key(name)]).fetchone()
    return int(row["id"]) if row else None


def signing_as(file: sqlite3.Connection, group: int, name: str) -> int | None:
    """The pupil with this name, or the only one whom the teacher has said it stands for."""
    if pupil := called(file, group, name):
        return pupil
    query = "SELECT id FROM spellings s JOIN pupils ON id = pupil WHERE class = ? AND s.key = ?"
    found = file.execute(query, [group, name_key(name)]).fetchall()
    return int(found[0]["id"]) if len(found) == 1 else None


def namesakes(file: sqlite3.Connection, group: int, name: str) -> list[int]:
    """The pupils whom a name leaves in doubt, as "Anna" does Anna B. and Anna R."""
    if called(file, group, name):
        return []
    parts = set(name_key(name).split())
    keys = file.execute("SELECT id, key FROM pupils WHERE class = ? AND key NOT NULL", [group])
    fitting = sorted(pupil for pupil, key in keys if parts <= set(key.split()))
    return fitting if len(fitting) > 1 else []


def add(file: sqlite3.Connection, group: int, name: str) -> int:
    count = file.execute("SELECT count(*) FROM pupils WHERE class = ?", [group]).fetchone()[0]
    if count >= MOST_PUPILS:
        raise ImpossibleError(words("results-full", limit=MOST_PUPILS))
    query = "INSERT INTO pupils (class, name, key) VALUES (?, ?, ?)"
    return file.execute(query, [group, name, name_key(name) or None]).lastrowid or 0


def add_missing(file: sqlite3.Connection, group: int, names: Sequence[str]) -> list[str]:
    return [name for name in names if not called(file, group, name) and add(file, group, name)]


def rename(file: sqlite3.Connection, group: int, pupil: int, name: str) -> None:
    if called(file, group, name) not in (None, pupil):
        raise ImpossibleError(words("row-name-taken", name=named(name)))
    add_spellings(file, pupil, [name_key(read(file, pupil).name)])
    file.execute("UPDATE pupils SET name = ?, key = ? WHERE id = ?", [name, name_key(name), pupil])


def spellings_of(file: sqlite3.Connection, pupil: int) -> list[str]:
    return [key for (key,) in file.execute("SELECT key FROM spellings WHERE pupil = ?", [pupil])]


def add_spellings(file: sqlite3.Connection, pupil: int, keys: Iterable[str]) -> None:
    rows = [(pupil, key) for key in keys if key]
    file.executemany("INSERT OR IGNORE INTO spellings VALUES (?, ?)", rows)


def note_seen(file: sqlite3.Connection, pupil: Pupil) -> None:
    """Save where and when, unless something later is known."""
    file.execute(
        """UPDATE pupils SET place = :place, step = :step, seen = :seen, handed_in = :handed_in
        WHERE id = :id AND seen <= :seen""",
        vars(pupil),
    )


def note_handed_in(file: sqlite3.Connection, pupil: int, place: str, seen: int) -> None:
    note_seen(file, replace(read(file, pupil), place=place, step="", seen=seen, handed_in=True))


def work_texts(file: sqlite3.Connection, pupil: int) -> tuple[str, dict[str, str]]:
    """Their summary, and their entries by id, as they are stored."""
    row = file.execute("SELECT summary FROM pupils WHERE id = ?", [pupil]).fetchone()
    entries = file.execute("SELECT id, entry FROM entries WHERE pupil = ?", [pupil])
    return row["summary"] if row else "", dict(map(tuple, entries))


def read_work(summary: str, entries: Iterable[str]) -> History:
    try:
        listed = json.loads(f"[{','.join(entries)}]")
    except (ValueError, TypeError) as error:
        raise stored_damaged("progress") from error
    return History.of(read_entries(listed), History.read(summary).summary if summary else None)


def history_of(file: sqlite3.Connection, pupil: int) -> History:
    summary, entries = work_texts(file, pupil)
    return read_work(summary, entries.values())


def add_work(
    file: sqlite3.Connection, pupil: int, entries: Iterable[Entry], summary: Progress | None = None
) -> bool:
    """Return whether any of it was new. What is added twice counts once."""
    changed = _add_summary(file, pupil, summary) if summary and summary != Progress() else False
    for entry in entries:
        number, device, name = entry.key
        # In this order a device's entries lie together, and the site's copy packs a fifth smaller.
        key = pupil, f"{device} {number:05} {name}"
        old = file.execute("SELECT entry FROM entries WHERE pupil = ? AND id = ?", key).fetchone()
        text = compact(read_work("", [old[0]]).entries[0].joined(entry) if old else entry)
        if not old or text != old[0]:
            file.execute("REPLACE INTO entries VALUES (?, ?, ?)", [*key, text])
            changed = True
    if changed:
        mark_changed(file, pupil)
    return changed


def _add_summary(file: sqlite3.Connection, pupil: int, summary: Progress) -> bool:
    text = file.execute("SELECT summary FROM pupils WHERE id = ?", [pupil]).fetchone()[0]
    old = read_work(text, ()).summary
    merged = replace(old.merged(summary), place=old.place)
    if merged == old:
        return False
    if len(text := History(merged).write()) > LONGEST_PROGRESS:
        raise UnreadableError(words("stored-too-large", what="progress", limit=LONGEST_PROGRESS))
    file.execute("UPDATE pupils SET summary = ? WHERE id = ?", [text, pupil])
    return True


def add_code(
    file: sqlite3.Connection, pupil: int, homework: str, code: str, *, older: bool = False
) -> bool:
    """Of two codes, the one with more tasks finished stays, or else the newer. True if this one."""
    query = "SELECT code FROM codes WHERE pupil = ? AND homework = ?"
    if held := file.execute(query, [pupil, homework]).fetchone():
        gain = finished_in(homework, code) - finished_in(homework, held["code"])
        if gain < 0 or (gain == 0 and (older or code == held["code"])):
            return False
    file.execute("REPLACE INTO codes VALUES (?, ?, ?)", [pupil, homework, code])
    mark_changed(file, pupil)
    return True


def mark_changed(file: sqlite3.Connection, pupil: int) -> None:
    file.execute("UPDATE pupils SET revision = revision + 1 WHERE id = ?", [pupil])


def merge(file: sqlite3.Connection, kept: int, gone: int) -> None:
    """The name that goes is remembered, so that later homework under it finds the right row."""
    read(file, kept)
    other, history = read(file, gone), history_of(file, gone)
    add_work(file, kept, history.entries, history.summary)
    add_spellings(file, kept, [name_key(other.name), *spellings_of(file, gone)])
    note_seen(file, replace(other, id=kept))
    codes = file.execute("SELECT homework, code FROM codes WHERE pupil = ?", [gone]).fetchall()
    for homework, code in codes:
        add_code(file, kept, homework, code)
    file.execute(
        """UPDATE pupils SET unaided = unaided + :unaided, helped = helped + :helped,
        wrong = wrong + :wrong, revision = revision + 1 WHERE id = :kept""",
        vars(other) | {"kept": kept},
    )
    erase(file, gone)


def erase(file: sqlite3.Connection, pupil: int) -> None:
    file.execute("DELETE FROM pupils WHERE id = ?", [pupil])


def erase_work(file: sqlite3.Connection, group: int) -> None:
    for table in ("entries", "codes"):
        query = f"DELETE FROM {table} WHERE pupil IN (SELECT id FROM pupils WHERE class = ?)"
        file.execute(query, [group])
    file.execute("DELETE FROM pupils WHERE class = ? AND name = ''", [group])
    file.execute(
        """UPDATE pupils SET place = '', step = '', seen = 0, handed_in = 0, summary = '',
        unaided = 0, helped = 0, wrong = 0, revision = revision + 1 WHERE class = ?""",
        [group],
    )
