"""What everyone in a live class shares. The host makes one, and sessions run on its threads."""

import logging
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Protocol
from urllib.parse import urlsplit

from cardgames.core.errors import InputError
from cardgames.features.classroom.classes import SchoolClass, chosen_class
from cardgames.features.classroom.name_holds import NameHolds
from cardgames.features.classroom.results import ClassResultsFile
from cardgames.features.classroom.unsaved import UnsavedWork
from cardgames.features.classroom.votes import Ballot, BallotBox
from cardgames.features.library.library import LessonLibrary

log = logging.getLogger("cardgames")

TEACHER_VARIABLE = "CARDGAMES_TEACHER"
"""Under `cardgames serve`, the path of the teacher's pages, from which a class is started."""
_WATCHING = {
    ("teach",),
    *(("teach", p) for p in ("join", "classes", "class", "homework", "tables")),
}


@dataclass(frozen=True)
class Invitation:
    """What a teacher shows the class."""

    page: str
    code: str
    reachable: bool = True
    """By devices other than the teacher's own."""
    other_hosts: tuple[str, ...] = ()
    """This computer's addresses on its other networks."""

    @property
    def link(self) -> str:
        return f"{self.page}?token={self.code}"

    @property
    def link_here(self) -> str:
        """By a name that cannot be mistaken for one that a phone could reach."""
        return f"http://127.0.0.1:{urlsplit(self.page).port}/?token={self.code}"


@dataclass(eq=False)
class ClassVisit:
    """One open page, as the others know it."""

    device: str
    """A hash of the browser's cookie. Pupils may share an IP address."""
    is_teacher: bool
    push: Callable[[str | None], None]
    """Have it drawn again, and then sent to the address if there is one."""
    connected: bool = False
    pupil: int | None = None
    """The row of the name that this device has picked."""
    path: tuple[str, ...] = ()
    ballot: Ballot | None = None
    """What this page of the teacher's is asking the class."""

    @property
    def person(self) -> str:
        """Who they are in votes and at tables. It is empty until a pupil has picked a name."""
        return "teacher" if self.is_teacher else str(self.pupil or "")


class ClassHost(Protocol):
    """Starts and ends the class."""

    def open_to_network(self) -> None: ...
    def close_to_pupils(self) -> None: ...

    def change_code(self) -> None:
        """Send away the pupils who are here, and let others in by a new code."""

    def has_a_seat(self, person: str) -> bool:
        """Whether they are in the middle of a match at a shared table."""

    def close_tables(self) -> None: ...


class Room:
    """Who is here, their names and votes, and the teacher's choices."""

    def __init__(self, results: ClassResultsFile, size: int, host: ClassHost) -> None:
        self.results, self.size, self.host = results, size, host
        self.clock: Callable[[], float] = time.time
        self.unsaved = UnsavedWork(results)
        self.invitation: Invitation | None = None
        """None until the class starts, and once it has ended."""
        self.choices: dict[str, str] = {}
        self.chosen_at = 0
        self.followed: tuple[str, int] | None = None
        """Where "Follow me" last led: the first part of the address, and the seed of its cards."""
        self.leaders_lessons: LessonLibrary | None = None
        """The lessons as they were on the page from which the class was last led."""
        self.changed = False
        """Something that the teacher's pages show has changed since the last `tick`."""
        self.visits: tuple[ClassVisit, ...] = ()
        self.lock = threading.RLock()
        self.group = SchoolClass(results, 0)
        """The class that is in the room. It is none of the file's until one has started."""
        self.votes, self.holds = BallotBox(self.group), NameHolds(self.group, self._has_stake)

    @property
    def now(self) -> int:
        return int(self.clock())

    def _has_stake(self, pupil: int) -> bool:
        return self.votes.has_voted(str(pupil), self.now) or self.host.has_a_seat(str(pupil))

    def take_chosen_class(self) -> None:
        """Load the list, names and votes of the class that the teacher chose last."""
        group = chosen_class(self.results)
        if group.id == self.group.id:
            self.group = group
            self.holds.reload()
        else:
            votes, holds = BallotBox(group), NameHolds(group, self._has_stake)
            votes.open(self.now)
            holds.open(self.now)
            if self.invitation and self.group.id:
                self.host.change_code()
                self._dismiss()
            self.group, self.votes, self.holds = group, votes, holds
        self.names_changed()
        for each in self.visits:
            if each.is_teacher or not each.pupil or each.path[:1] in ((), ("table",)):
                each.push(None)

    def invite(self, invitation: Invitation | None) -> None:
        self.invitation = invitation
        if invitation is None:
            self._dismiss()
        self.tell_teacher()

    def _dismiss(self) -> None:
        """The lesson is over, so its votes go and its names are free again."""
        self.followed = None
        for forget in (partial(self.votes.clear), partial(self.holds.free_all, self.now)):
            try:
                forget()
            except InputError as error:  # What is in the file runs out by itself.
                log.info("The class ended without its results file: %s", error.say("en"))

    def enter(self, visit: ClassVisit) -> None:
        visit.pupil = None if visit.is_teacher else self.holds.pupil_at(visit.device)
        self.visits = (*self.visits, visit)

    def leave(self, visit: ClassVisit) -> None:
        self.visits = tuple(each for each in self.visits if each is not visit)

    def came_or_went(self, visit: ClassVisit) -> None:
        self.changed |= not visit.is_teacher
        if visit.ballot:
            self.tell_pupils()
        elif self.ballot:
            self.tell_teacher()

    def names_changed(self, *devices: str) -> None:
        """Draw again the pages of these devices, and of any whose name is no longer the same."""
        self.changed = True
        for each in (visit for visit in self.visits if not visit.is_teacher):
            before, each.pupil = each.pupil, self.holds.pupil_at(each.device)
            if each.pupil != before or each.device in devices:
                each.push(None)
        if self.ballot:
            self.tell_teacher()

    def name_of(self, person: str) -> str:
        return self.holds.names.get(int(person), "") if person.isdecimal() else ""

    def choose(self, choices: dict[str, str], now: int) -> None:
        self.choices, self.chosen_at = choices, now

    def tick(self) -> None:
        """Save what is waiting, and show the teacher what has changed. It runs each second."""
        if saved := self.unsaved.save():
            self.tell([str(pupil) for pupil in saved])
        if self.unsaved.met_erased_row:  # A page outside this server erased it.
            self.unsaved.met_erased_row = False
            with suppress(InputError):  # The next answer under that name brings us here again.
                self.take_chosen_class()
        if self.changed or saved:
            self.changed = False
            for each in self.visits:
                if each.is_teacher and each.path[:2] in _WATCHING:
                    each.push(None)

    @property
    def pupils_here(self) -> list[ClassVisit]:
        """One visit for each device."""
        here = (each for each in self.visits if each.connected and not each.is_teacher)
        return list({each.device: each for each in here}.values())

    @property
    def people_here(self) -> list[str]:
        """The pupils who are here and have picked a name."""
        return [each.person for each in self.pupils_here if each.pupil]

    @property
    def ballot(self) -> Ballot | None:
        return next((v.ballot for v in reversed(self.visits) if v.connected and v.ballot), None)

    def tell_teacher(self) -> None:
        for each in self.visits:
            if each.is_teacher:
                each.push(None)

    def tell_pupils(self, address: str | None = None) -> None:
        for each in self.visits:
            if not each.is_teacher:
                each.push(address)

    def tell(self, people: Collection[str], address: str | None = None) -> None:
        for each in self.visits:
            if each.person in people:
                each.push(address)
