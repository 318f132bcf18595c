"""The tables of the results file, and how a file of version 1 becomes one class in them."""

import json
import sqlite3
from collections import defaultdict

from cardgames.features.classroom.name_list import name_key

VERSION = 2
APPLICATION_ID = 0x53434F50  # "SCOP"

_OF_CLASS = "class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE"
_OF_PUPIL = "pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE"
# An id is never used again, so an old link or seat cannot come to mean somebody else.
_TABLES = (
    """CREATE TABLE classes (id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL DEFAULT '', chosen INTEGER NOT NULL DEFAULT 0)""",
    f"""CREATE TABLE pupils (id INTEGER PRIMARY KEY AUTOINCREMENT, {_OF_CLASS},
    name TEXT NOT NULL, key TEXT, place TEXT NOT NULL DEFAULT '', step TEXT NOT NULL DEFAULT '',
    seen INTEGER NOT NULL DEFAULT 0, handed_in INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0, summary TEXT NOT NULL DEFAULT '',
    unaided INTEGER NOT NULL DEFAULT 0, helped INTEGER NOT NULL DEFAULT 0,
    wrong INTEGER NOT NULL DEFAULT 0, UNIQUE (class, key))""",
    f"CREATE TABLE spellings ({_OF_PUPIL}, key TEXT, PRIMARY KEY (pupil, key)) WITHOUT ROWID",
    f"""CREATE TABLE entries ({_OF_PUPIL}, id TEXT, entry TEXT NOT NULL,
    PRIMARY KEY (pupil, id)) WITHOUT ROWID""",
    f"""CREATE TABLE homework ({_OF_CLASS}, id TEXT, address TEXT NOT NULL, day TEXT NOT NULL,
    PRIMARY KEY (class, id))""",
    f"""CREATE TABLE codes ({_OF_PUPIL}, homework TEXT, code TEXT NOT NULL,
    PRIMARY KEY (pupil, homework)) WITHOUT ROWID""",
    f"""CREATE TABLE kept ({_OF_CLASS}, name TEXT, text TEXT NOT NULL, saved INTEGER NOT NULL,
    PRIMARY KEY (class, name))""",
    "INSERT INTO classes (id) VALUES (1)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)


def bring_up_to_date(file: sqlite3.Connection, version: int) -> None:
    if version == VERSION:
        return
    old: dict[str, list[sqlite3.Row]] = {"pupils": [], "aliases": [], "kept": []}
    for table in old:
        if file.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchone():
            old[table] = file.execute(f"SELECT * FROM {table}").fetchall()
            file.execute(f"DROP TABLE {table}")
    for statement in _TABLES:
        file.execute(statement)
    _take_pupils(file, old["pupils"], old["aliases"])
    _take_votes_and_tables(file, old["kept"], old["aliases"])


def _take_pupils(
    file: sqlite3.Connection, rows: list[sqlite3.Row], aliases: list[sqlite3.Row]
) -> None:
    """Namesakes keep the names by which the summary told them apart, such as Anna (3)."""
    keys, counted = set[str](), defaultdict(list)
    for alias in aliases:
        if alias["kind"] == "counted" and " " not in alias["value"]:
            counted[alias["pupil"]].append(alias["value"])
    for row in sorted(rows, key=lambda each: each["id"]):
        name = row["nickname"]
        while name and name_key(name) in keys:
            name = f"{name} ({row['id']})"
        keys.add(name_key(name))
        file.execute(
            """INSERT INTO pupils
            (id, class, name, key, place, step, seen, handed_in, summary, unaided, helped, wrong)
            VALUES (:id, 1, :name, :key, :place, :step, :seen, :handed_in, :progress,
            :unaided, :helped, :wrong)""",
            dict(row) | {"name": name, "key": name_key(name) or None},
        )
    # These problems have had their first try, which must not be counted again.
    file.executemany(
        """UPDATE pupils SET summary = json_set(summary, '$.tried', json(?))
        WHERE id = ? AND json_valid(summary)""",
        [(json.dumps(tried), pupil) for pupil, tried in counted.items()],
    )
    file.executemany(
        "INSERT OR IGNORE INTO spellings SELECT id, ? FROM pupils WHERE id = ?",
        [(name_key(a["value"]), a["pupil"]) for a in aliases if a["kind"] == "file-name"],
    )


def _take_votes_and_tables(
    file: sqlite3.Connection, kept: list[sqlite3.Row], aliases: list[sqlite3.Row]
) -> None:
    """They named a person by the start of their device, and by their mark if it was shared."""
    people: dict[str, int] = {}
    for alias in sorted((a for a in aliases if a["kind"] == "seat"), key=lambda a: a["pupil"]):
        device, _, mark = alias["value"].partition(" ")
        people.setdefault(device[:16], alias["pupil"])
        people[device[:16] + mark] = alias["pupil"]
    for name, text, saved in kept:
        renamed = (str(people.get(part, part)) for part in text.split('"'))
        file.execute("INSERT INTO kept VALUES (1, ?, ?, ?)", [name, '"'.join(renamed), saved])
