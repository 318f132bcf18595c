"""One pupil's row of the results: finding it, adding to it, and joining two into one."""

import hashlib
import sqlite3
from dataclasses import dataclass, replace
from typing import Literal, Self

from cardgames.core.errors import ImpossibleError
from cardgames.features.classroom import aliases
from cardgames.features.classroom.aliases import Alias
from cardgames.features.course.homework import HomeworkFile
from cardgames.ui.history.entry import Entry
from cardgames.ui.history.history import History
from cardgames.ui.history.progress import Progress
from cardgames.ui.speech import words

MOST_PUPILS = 2000
MOST_ON_A_DEVICE = 50
_UNSIGNED = "file-"

HandedIn = Literal["new", "newer", "repeated"]


@dataclass(frozen=True)
class Pupil:
    """One row of the results file."""

    id: int
    device: str
    handed_in: bool
    """Known from files alone."""
    nickname: str
    place: str
    step: str
    seen: int
    unaided: int
    helped: int
    wrong: int
    history: History
    """What was done in class or handed in: not what else the browser had kept."""

    @property
    def progress(self) -> Progress:
        return self.history.progress

    @classmethod
    def of(cls, row: sqlite3.Row) -> Self:
        fields = dict(row)
        fields |= {
            "handed_in": bool(row["handed_in"]),
            "history": History.read(fields.pop("progress")),
        }
        return cls(**fields)


@dataclass(frozen=True)
class ClassWork:
    """What a pupil has done since their last work was saved."""

    device: str
    mark: str = ""
    newcomer: bool = False
    """They said that they are not the last pupil at this device."""
    marks: frozenset[str] = frozenset()
    events: tuple[Entry, ...] = ()
    nickname: str = ""
    """If they have just typed one."""
    place: str = ""
    step: str = ""
    seen: int = 0

    @property
    def seat(self) -> str:
        return f"{self.device} {self.mark}"


def read(file: sqlite3.Connection, number: int) -> Pupil:
    row = file.execute("SELECT * FROM pupils WHERE id = ?", [number]).fetchone()
    if row is None:
        raise ImpossibleError(words("results-row-gone"))
    return Pupil.of(row)


def write(file: sqlite3.Connection, pupil: Pupil) -> Pupil:
    file.execute(
        """UPDATE pupils SET device = :device, handed_in = :handed_in, nickname = :nickname,
        place = :place, step = :step, seen = :seen, unaided = :unaided, helped = :helped,
        wrong = :wrong, progress = :progress WHERE id = :id""",
        vars(pupil) | {"progress": pupil.history.write()},
    )
    return pupil


def note(file: sqlite3.Connection, work: ClassWork) -> Pupil | None:
    """A pupil gets a row with their nickname or their first answer, and not for looking in."""
    at_device = [read(file, row) for row in aliases.rows_with(file, "device", work.device)]
    at_device.sort(key=lambda each: (each.seen, each.id), reverse=True)
    seated = aliases.rows_with(file, "seat", work.seat)
    pupil = next((each for each in at_device if each.id in seated), None)
    if pupil is None and at_device and not work.newcomer:
        pupil = at_device[0]  # The browser has lost its storage, or is at another port.
    if work.nickname and not (pupil and pupil.nickname):
        # Children take turns at a device, so a newcomer with a name known there is back.
        back = aliases.rows_with(file, "class-name", work.nickname.casefold())
        if old := next((each for each in at_device if each.id in back), None):
            pupil = merge(file, old, pupil) if pupil else old
    if pupil is None and not (work.nickname or work.events):
        return None
    if pupil is None and len(at_device) >= MOST_ON_A_DEVICE:
        raise ImpossibleError(words("device-full", limit=MOST_ON_A_DEVICE))
    pupil = _credited(file, pupil or _add(file, work.device), work)
    known: list[Alias] = [("seat", work.seat), ("device", work.device)]
    known += [("mark", mark) for mark in work.marks]
    if work.nickname:
        known.append(("class-name", work.nickname.casefold()))
    if aliases.add(file, pupil.id, known) and pupil.nickname:
        twin = aliases.same_pupil(file, aliases.identity_of(file, pupil.id), but=pupil.id)
        pupil = merge(file, pupil, read(file, twin)) if twin else pupil
    return pupil


def _credited(file: sqlite3.Connection, pupil: Pupil, work: ClassWork) -> Pupil:
    history = pupil.history.merged(History.of(work.events))
    before, after = pupil.progress.totals(), history.progress.totals()
    unaided, helped = after.unaided - before.unaided, after.helped - before.helped
    pupil = replace(
        pupil,
        nickname=work.nickname or pupil.nickname,
        unaided=pupil.unaided + unaided,
        helped=pupil.helped + helped,
        wrong=pupil.wrong + after.problems - before.problems - unaided - helped,
    )
    return write(
        file, replace(pupil, history=history, place=work.place, step=work.step, seen=work.seen)
    )


def _fingerprint(progress: Progress) -> str:
    text = History(replace(progress, place="", marks=frozenset())).write()
    return hashlib.sha256(text.encode()).hexdigest()


def hand_in(file: sqlite3.Connection, homework: HomeworkFile) -> HandedIn:
    progress, work = homework.progress, _fingerprint(homework.progress)
    known: set[Alias] = {("mark", mark) for mark in progress.marks}
    if homework.signed:
        known.add(("file-name", homework.nickname.casefold()))
    # With no mark on one side or the other, only the work itself can tell.
    alike = (
        row
        for row in sorted(aliases.rows_with(file, "work", work))
        if not (progress.marks and aliases.values_of(file, row, "mark"))
    )
    found = aliases.same_pupil(file, known) or next(alike, None)
    author = f"{min(progress.marks)}-{homework.nickname.casefold()}" if progress.marks else ""
    old = read(file, found) if found else _add(file, author or _UNSIGNED + work, handed_in=True)
    seen_before = old.id in aliases.rows_with(file, "work", work)
    # A name that is signed replaces one that was taken from a file's name, and no other.
    named = homework.signed and old.handed_in and not aliases.values_of(file, old.id, "file-name")
    aliases.add(file, old.id, [*known, ("work", work)])
    pupil = replace(old, nickname=homework.nickname) if named or not old.nickname else old
    if not seen_before:
        if homework.seen >= old.seen:
            pupil = replace(pupil, place=progress.place, step="", seen=homework.seen)
        pupil = replace(pupil, history=old.history.merged(History(progress)))
    write(file, pupil)
    return "repeated" if seen_before else "newer" if found else "new"


def merge(file: sqlite3.Connection, kept: Pupil, other: Pupil) -> Pupil:
    file.execute("UPDATE OR IGNORE aliases SET pupil = ? WHERE pupil = ?", [kept.id, other.id])
    file.execute("DELETE FROM pupils WHERE id = ?", [other.id])
    in_class = min(kept, other, key=lambda each: each.handed_in)
    joined = replace(
        max(kept, other, key=lambda each: each.seen),
        id=kept.id,
        device=in_class.device,
        handed_in=in_class.handed_in,
        nickname=kept.nickname or other.nickname,
        unaided=kept.unaided + other.unaided,
        helped=kept.helped + other.helped,
        wrong=kept.wrong + other.wrong,
        history=kept.history.merged(other.history),
    )
    return write(file, joined)


def give_aliases(file: sqlite3.Connection) -> None:
    """To the rows that an earlier release wrote."""
    query = "SELECT * FROM pupils WHERE id NOT IN (SELECT pupil FROM aliases)"
    for pupil in map(Pupil.of, file.execute(query).fetchall()):
        known: list[Alias] = [("work", _fingerprint(pupil.progress))]
        if not pupil.handed_in:
            known = [("device", pupil.device)]
            known += [("class-name", pupil.nickname.casefold())] if pupil.nickname else []
        elif not pupil.device.startswith(_UNSIGNED):
            mark, _, name = pupil.device.partition("-")
            known += [("mark", mark), ("file-name", name)]
        aliases.add(file, pupil.id, known)


def _add(file: sqlite3.Connection, device: str, handed_in: bool = False) -> Pupil:
    if file.execute("SELECT count(*) FROM pupils").fetchone()[0] >= MOST_PUPILS:
        raise ImpossibleError(words("results-full", limit=MOST_PUPILS))
    added = file.execute(
        "INSERT INTO pupils (device, handed_in, progress) VALUES (?, ?, ?)",
        [device, handed_in, History().write()],
    )
    return read(file, added.lastrowid or 0)
