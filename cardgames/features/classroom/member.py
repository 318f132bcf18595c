"""A learner at a class server: their nickname is asked, and their work goes to the teacher."""

from functools import partial

from cardgames.core.errors import InputError, UnreadableError
from cardgames.features.classroom.ballot_view import ballot_paper
from cardgames.features.classroom.room import Room, Visit
from cardgames.features.classroom.rows import ClassWork
from cardgames.features.classroom.votes import Ballot
from cardgames.features.course.homework import PupilMark
from cardgames.features.library.library import LessonLibrary
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.entry import Entry
from cardgames.ui.learner import Learner
from cardgames.ui.links import LinkMaker
from cardgames.ui.names import isolated, read_name
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

_PLACE_PARTS = 3  # Further on, an address may hold what the pupil typed.


class ClassMember:
    """A pupil or the teacher, in one of their tabs."""

    def __init__(self, room: Room, visit: Visit, library: LessonLibrary) -> None:
        self.room, self.visit, self._library = room, visit, library
        self._events: list[Entry] = []
        self._saved: object = None
        self._typed_name = ""
        self._renaming = self._leaving = False

    @property
    def is_teacher(self) -> bool:
        return self.visit.is_teacher

    @property
    def nickname(self) -> str:
        return self.room.nicknames.get(self.visit.person, "")

    def arrive(self, learner: Learner) -> None:
        self._saved = None
        self._identify(learner)
        if self.room.chosen_at and not self.is_teacher:
            learner.serve(self.room.choices, self.room.chosen_at)

    def _identify(self, learner: Learner) -> PupilMark:
        visit, mark = self.visit, PupilMark("")
        if not self.is_teacher:
            try:
                mark = PupilMark.of(learner)
            except InputError as error:
                learner.tell(error.message)  # Their work still counts, as this device's.
        visit.person = (
            "teacher" if self.is_teacher else f"{visit.device[:16]}{mark.text * mark.newcomer}"
        )
        if invitation := self.room.invitation:
            page = invitation.link if invitation.reachable else invitation.link_here
            learner.links = LinkMaker(page if self.is_teacher else learner.links.page, True)
        return mark

    def record(self, event: Entry) -> None:
        if not self.is_teacher:
            self._events.append(event)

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
        mark, room = self._identify(learner), self.room
        self.visit.path = path
        if self.is_teacher:
            if "present" not in drawn:
                self.ask_class(None, learner.now)
            return
        if room.followed and learner.seed == room.followed[1] and path[:1] != room.followed[:1]:
            learner.seed = None  # Or it would deal every match, and hide the one under way.
        place, step = "/".join(path[:_PLACE_PARTS]), drawn.get("steps", {}).get("count") or ""
        marks = learner.progress.marks | {mark.text} - {""}
        events, name = tuple(self._events), self._typed_name
        work = ClassWork(
            self.visit.device,
            mark.text,
            mark.newcomer,
            marks,
            events,
            name,
            place,
            step,
            learner.now,
        )
        state = mark, marks, place, step, room.edits
        if state == self._saved and not (events or name or room.unsaved.holds(work.seat)):
            return
        self._events, self._typed_name, self._saved = [], "", state
        try:
            pupil = room.unsaved.add(work)
        except InputError as error:
            if room.unsaved.holds(work.seat):
                raise UnreadableError(words("pupil-unsaved", cause=error.message)) from error
            self._saved = None  # It was only where they are, which the next screen tells too.
        else:
            self.visit.row = pupil.id if pupil else None
            room.name(self.visit.person, pupil.nickname if pupil else "")

    def greeting(self, ui: ScreenBuilder, learner: Learner, drawn: PageView) -> list[Block] | None:
        """It stands above the page and never in its way: a link must open with no question."""
        if self.is_teacher:
            return None
        if ballot := self.room.ballot:
            chosen = self.room.votes.on(ballot, learner.now).get(self.visit.person)
            closed = self.room.votes.is_closed(ballot, learner.now)
            vote = None if closed else partial(self._vote, learner, ballot)
            return [ballot_paper(ui, ballot, chosen, vote)]
        if self._renaming or not self.nickname:
            return [blocks.field(ui, "nickname", "pupil-ask", "pupil-ok", self._name)]
        if not drawn.get("front"):
            return None
        name = isolated(self.nickname)
        if self._leaving:
            return [
                blocks.text(ui.say("pupil-leave-sure", name=name)),
                blocks.buttons(
                    ui.button("not-me", "pupil-stay", self._toggle_leaving),
                    ui.button("new-pupil", "pupil-leave", partial(self._start_afresh, learner)),
                ),
            ]
        return [
            blocks.text(ui.say("pupil-hello", name=name)),
            blocks.buttons(
                ui.link("tables-title", "table", primary=True),
                ui.button("rename", "pupil-rename", self._rename),
                ui.button("not-me", "pupil-not-me", self._toggle_leaving),
            ),
        ]

    def _vote(self, learner: Learner, ballot: Ballot, option: int) -> None:
        if self.room.ballot != ballot:
            raise UnreadableError(words("vote-too-late"))
        self.room.votes.cast(ballot, self.visit.person, option, learner.now)
        self.room.tell_teacher()
        self.room.tell([self.visit.person])

    def _name(self, typed: str) -> None:
        if not (nickname := read_name(typed)):
            raise UnreadableError(words("pupil-no-name"))
        self._typed_name, self._renaming = nickname, False
        self.room.name(self.visit.person, nickname)

    def _rename(self) -> None:
        self._renaming = True

    def _toggle_leaving(self) -> None:
        self._leaving = not self._leaving

    def _start_afresh(self, learner: Learner) -> None:
        learner.erase(everything=True)
        PupilMark.draw(learner, newcomer=True)
        self._leaving, self.visit.row = False, None


def class_of(learner: Learner) -> ClassMember | None:
    return learner.classroom if isinstance(learner.classroom, ClassMember) else None
