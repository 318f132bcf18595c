"""One class as a file, which any copy of the tutor opens. It is in docs/reference/formats.md."""

import json
import sqlite3
from dataclasses import replace

from cardgames.core.errors import UnreadableError
from cardgames.features.classroom import rows
from cardgames.features.classroom import set_homework as set_work
from cardgames.features.classroom.classes import SchoolClass, add_class
from cardgames.features.classroom.results import Results
from cardgames.features.course.homework_link import Assignment
from cardgames.ui.history.entry import compact, is_count, is_day
from cardgames.ui.names import tidied
from cardgames.ui.speech import words
from cardgames.ui.stored import packed, unpacked

VERSION = 1
KIND = "cardgames-class"
LONGEST_UNPACKED = 100_000_000


def write_backup(group: SchoolClass) -> str:
    with group.results.reading() as file:
        codes, pupils = set_work.codes_for(file, group.id), []
        for each in rows.of_class(file, group.id):
            summary, entries = rows.work_texts(file, each.id)
            pupils.append(
                {
                    "name": each.name or f"#{each.id}",
                    "spellings": rows.spellings_of(file, each.id),
                    "last": [each.place, each.step, each.seen, bool(each.handed_in)],
                    "counts": [each.unaided, each.helped, each.wrong],
                    "summary": summary,
                    "entries": list(entries.values()),
                    "codes": {name: by[each.id] for name, by in codes.items() if each.id in by},
                }
            )
        listed = reversed(set_work.homework_of(file, group.id).values())
        homework = [[each.assignment.parts, each.day] for each in listed]
    content = packed(compact({"pupils": pupils, "homework": homework}))
    return json.dumps({"kind": KIND, "version": VERSION, "name": group.name, "packed": content})


def open_backup(results: Results, text: str) -> SchoolClass:
    """It is added to the class of the same name, if there is one. Nothing counts twice."""
    match _parsed(text):
        case {"kind": kind, "version": int(version)} if kind == KIND and version > VERSION:
            raise UnreadableError(words("class-backup-newer"))
        case {"kind": kind, "name": str(name), "packed": str(content)} if kind == KIND:
            match _parsed(unpacked(content, "progress", LONGEST_UNPACKED)):
                case {"pupils": list(pupils), "homework": list(homework)}:
                    return _restore(results, tidied(name), pupils, homework)
    raise _not_a_backup()


def _restore(
    results: Results, name: str, pupils: list[object], homework: list[object]
) -> SchoolClass:
    with results.changing() as file:
        same = file.execute("SELECT id FROM classes WHERE name = ?", [name]).fetchone()
        group = same["id"] if same else add_class(file, name)
        for each in homework:
            match each:
                case [list(parts), day] if is_day(day):
                    assignment = Assignment.read(tuple(map(str, parts)))[0]
                    set_work.add_homework(file, group, set_work.SetHomework(assignment, day))
                case _:
                    raise _not_a_backup()
        for each in pupils:
            _restore_pupil(file, group, each)
    return SchoolClass(results, group, name)


def _restore_pupil(file: sqlite3.Connection, group: int, saved: object) -> None:
    match saved:
        case {
            "name": str(name),
            "spellings": list(spellings),
            "last": [str(place), str(step), seen, bool(handed_in)],
            "counts": [_, _, _] as counts,
            "summary": str(summary),
            "entries": list(entries),
            "codes": dict(codes),
        } if tidied(name) and all(map(is_count, [seen, *counts])):
            pupil = rows.signing_as(file, group, name) or rows.add(file, group, tidied(name))
            history = rows.read_work(summary, entries)
            rows.add_work(file, pupil, history.entries, history.summary)
            rows.add_spellings(file, pupil, (tidied(str(each)) for each in spellings))
            now = rows.read(file, pupil)
            last = replace(now, place=tidied(place), step=tidied(step), seen=seen)
            rows.note_seen(file, replace(last, handed_in=handed_in))
            file.execute(
                """UPDATE pupils SET unaided = max(unaided, ?), helped = max(helped, ?),
                wrong = max(wrong, ?) WHERE id = ?""",
                [*counts, pupil],
            )
            for homework, code in codes.items():
                rows.add_code(file, pupil, tidied(homework), tidied(str(code)), older=True)
        case _:
            raise _not_a_backup()


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise _not_a_backup() from error


def _not_a_backup() -> UnreadableError:
    return UnreadableError(words("class-backup-other"))
