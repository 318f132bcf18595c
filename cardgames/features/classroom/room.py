"""What everyone in one class shares. The host makes one, and their sessions run on its threads."""

import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Protocol
from urllib.parse import urlsplit

from cardgames.features.classroom.results import ClassResultsFile
from cardgames.features.classroom.unsaved import UnsavedWork
from cardgames.features.classroom.votes import Ballot, BallotBox
from cardgames.features.library.library import LessonLibrary

TEACHER_VARIABLE = "CARDGAMES_TEACHER"
"""Under `cardgames serve`, the path of the teacher's pages, from which a class is started."""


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
class Visit:
    """One open page, as the others know it."""

    device: str
    """A hash of the browser's cookie. Pupils may share an IP address."""
    is_teacher: bool
    push: Callable[[str | None], None]
    """Have it drawn again, and then sent to the address if there is one."""
    connected: bool = False
    person: str = ""
    """The same in all of a pupil's tabs, and different for the next pupil at that device."""
    path: tuple[str, ...] = ()
    row: int | None = None
    ballot: Ballot | None = None
    """What this page of the teacher's is asking the class."""


class ClassHost(Protocol):
    """Starts and ends the class."""

    def open_to_network(self) -> None: ...
    def close_to_pupils(self) -> None: ...


class Room:
    """Who is here, their results and votes, and the teacher's choices."""

    def __init__(self, results: ClassResultsFile, size: int, host: ClassHost) -> None:
        self.results, self.size, self.host = results, size, host
        self.unsaved, self.votes = UnsavedWork(results), BallotBox(results)
        self.invitation: Invitation | None = None
        """None until the class starts, and once it has ended."""
        self.choices: dict[str, str] = {}
        self.chosen_at = 0
        self.followed: tuple[str, int] | None = None
        """Where "Follow me" last led: the first part of the address, and the seed of its cards."""
        self.leaders_lessons: LessonLibrary | None = None
        """The lessons as they were on the page from which the class was last led."""
        self.nicknames: dict[str, str] = {}
        """By person."""
        self.edits = 0
        """Counts the teacher's changes to rows."""
        self.visits: tuple[Visit, ...] = ()
        self.lock = threading.RLock()

    def enter(self, visit: Visit) -> None:
        self.visits = (*self.visits, visit)

    def leave(self, visit: Visit) -> None:
        self.visits = tuple(each for each in self.visits if each is not visit)

    def came_or_went(self, visit: Visit) -> None:
        if visit.ballot:
            self.tell_pupils()
        elif self.ballot:
            self.tell_teacher()

    def invite(self, invitation: Invitation | None) -> None:
        self.invitation = invitation
        self.tell_teacher()
        if invitation is None:
            self.votes.clear()

    def choose(self, choices: dict[str, str], now: int) -> None:
        self.choices, self.chosen_at = choices, now

    def name(self, person: str, nickname: str) -> None:
        """Pages that show tables are drawn again, since they name other people."""
        before, self.nicknames[person] = self.nicknames.get(person, ""), nickname
        if nickname != before:
            for each in self.visits:
                if each.path[:1] == ("table",) or each.path == ("teach", "tables"):
                    each.push(None)

    @property
    def pupils_here(self) -> list[Visit]:
        """One visit for each device."""
        here = (each for each in self.visits if each.connected and not each.is_teacher)
        return list({each.device: each for each in here}.values())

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
