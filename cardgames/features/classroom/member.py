"""A learner at a class server: they pick their name, and their work goes to the teacher."""

from functools import partial

from cardgames.core.errors import UnreadableError
from cardgames.features.classroom.ballot_view import ballot_paper
from cardgames.features.classroom.name_picker import NamePicker, name_requests
from cardgames.features.classroom.room import ClassVisit, Room
from cardgames.features.classroom.unsaved import ClassWork
from cardgames.features.classroom.votes import Ballot
from cardgames.features.library.library import LessonLibrary
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.entry import Entry
from cardgames.ui.learner import Learner
from cardgames.ui.links import LinkMaker
from cardgames.ui.names import isolated
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

_PLACE_PARTS = 3  # Further on, an address may hold what the pupil typed.


class ClassMember:
    """A pupil or the teacher, in one of their tabs."""

    def __init__(self, room: Room, visit: ClassVisit, library: LessonLibrary) -> None:
        self.room, self.visit, self._library = room, visit, library
        self._picker = NamePicker(room, visit)
        self._entries: list[Entry] = []
        self._saved: object = None

    @property
    def is_teacher(self) -> bool:
        return self.visit.is_teacher

    @property
    def nickname(self) -> str:
        return self.room.name_of(self.visit.person)

    def arrive(self, learner: Learner) -> None:
        self._saved = None
        self._make_links(learner)
        if self.room.chosen_at and not self.is_teacher:
            learner.serve(self.room.choices, self.room.chosen_at)

    def _make_links(self, learner: Learner) -> None:
        if invitation := self.room.invitation:
            page = invitation.link if invitation.reachable else invitation.link_here
            learner.links = LinkMaker(page if self.is_teacher else learner.links.page, True)

    def record(self, entry: Entry) -> None:
        if self.visit.pupil:
            self._entries.append(entry)

    def ask_class(self, ballot: Ballot | None, now: int) -> None:
        if ballot != self.visit.ballot:
            self.visit.ballot = ballot
            self.room.tell_pupils()
        if ballot and ballot.right is not None:
            self.room.votes.close(ballot, now)

    def lead_class_to(self, address: str) -> None:
        self.room.leaders_lessons = self._library
        self.room.tell_pupils(address)

    def be_led(self, learner: Learner) -> None:
        """Take the teacher's settings and own lessons, so as to be dealt the same cards."""
        self.arrive(learner)
        if lessons := self.room.leaders_lessons:
            for edited in self._library.use_lessons_of(lessons):
                learner.problems.drop(f"{edited}/")

    def follow(self, learner: Learner, path: tuple[str, ...], drawn: PageView) -> None:
        room, pupil, self.visit.path = self.room, self.visit.pupil, path
        self._make_links(learner)
        if self.is_teacher and "present" not in drawn:
            self.ask_class(None, learner.now)
        if pupil is None:
            return
        self._picker.sign(learner)
        if room.followed and learner.seed == room.followed[1] and path[:1] != room.followed[:1]:
            learner.seed = None  # Or it would deal every match, and hide the one under way.
        place = "homework" if path[:1] == ("homework",) else "/".join(path[:_PLACE_PARTS])
        step = drawn.get("steps", {}).get("count") or ""
        # Tablets' clocks disagree, and the class must know which of a pupil's tries came first.
        ahead = learner.device_now - learner.now
        entries = tuple(each._replace(at=max(each.at - ahead, 0)) for each in self._entries)
        self._entries = []
        if entries or self._saved != (pupil, place, step):
            room.unsaved.add(ClassWork(pupil, entries, place, step, learner.now))
            self._saved, room.changed = (pupil, place, step), True
        if entries:
            room.holds.worked.add(pupil)

    def greeting(self, ui: ScreenBuilder, learner: Learner, drawn: PageView) -> list[Block] | None:
        room = self.room
        if self.is_teacher:
            return name_requests(ui, room) or None
        if cover := self._picker.draw(ui, learner):
            return [cover]
        if ballot := room.ballot:
            chosen = room.votes.on(ballot, learner.now).get(self.visit.person)
            closed = room.votes.is_closed(ballot, learner.now)
            vote = None if closed else partial(self._vote, learner, ballot)
            return [ballot_paper(ui, ballot, chosen, vote)]
        if room.unsaved.holds(self.visit.pupil):
            return [blocks.text(ui.say("pupil-unsaved", cause=room.unsaved.cause))]
        if not drawn.get("front"):
            return None
        return [
            blocks.text(ui.say("pupil-hello", name=isolated(self.nickname))),
            blocks.buttons(
                ui.link("tables-title", "table", primary=True),
                ui.link("homework-title", "homework"),
                ui.button("not-me", "pupil-not-me", self._picker.step_aside),
            ),
        ]

    def _vote(self, learner: Learner, ballot: Ballot, option: int) -> None:
        if self.room.ballot != ballot or not self.visit.pupil:
            raise UnreadableError(words("vote-too-late"))
        self.room.votes.cast(ballot, self.visit.person, option, learner.now)
        self.room.tell_teacher()
        self.room.tell([self.visit.person])


def class_of(learner: Learner) -> ClassMember | None:
    return learner.classroom if isinstance(learner.classroom, ClassMember) else None
