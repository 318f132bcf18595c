"""A learner at a class server: their nickname is asked, and their work goes to the teacher."""

from functools import cached_property, partial
from pathlib import Path

from cardgames.classroom.results import Results
from cardgames.classroom.seats import Seat, class_choices
from cardgames.core.errors import InputError, UnreadableError
from cardgames.pages import blocks
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.learner import Learner
from cardgames.tutor.names import isolated, read_name
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.progress import Deed, Progress
from cardgames.tutor.session import Session
from cardgames.tutor.speech import words
from cardgames.tutor.way_in import WayIn
from cardgames.widgets.tutor import assets

_PLACE_PARTS = 3  # Further on, an address may hold what the pupil typed.


class InClass:
    def __init__(self, note: Path, results: Results) -> None:
        self.note, self.results = note, results
        self._unsaved: list[Deed] = []
        self._saved_place: tuple[str, str] | None = None
        self.nickname = ""
        self._renaming = self._leaving = False

    @cached_property
    def seat(self) -> Seat:
        return Seat.read(self.note)

    def arrive(self, learner: Learner) -> None:
        self._saved_place = None
        if self.seat.invitation:
            learner.way_in = WayIn(self.seat.invitation.link)
            return
        for name, value in class_choices(self.note.parent).items():
            learner.settings = learner.settings.with_choice(name, value)

    def witness(self, deed: Deed) -> None:
        if not self.seat.invitation:
            self._unsaved.append(deed)

    def follow(self, learner: Learner, path: tuple[str, ...], drawn: Json) -> None:
        place = "/".join(path[:_PLACE_PARTS]), drawn.get("steps", {}).get("count") or ""
        if self.seat.invitation or (place == self._saved_place and not self._unsaved):
            return
        try:
            self.nickname = self.results.note(self.seat.device, self._unsaved, *place, learner.now)
        except InputError as error:
            # The deeds stay here, and go with the next screen.
            raise UnreadableError(words("pupil-unsaved", cause=error.message)) from error
        self._unsaved, self._saved_place = [], place

    def greeting(self, pen: Pen, learner: Learner, drawn: Json) -> list[Json] | None:
        """It stands above the page and never in its way: a link must open with no question."""
        if self.seat.invitation:
            return None
        if self._renaming or not self.nickname:
            return [blocks.field(pen, "nickname", "pupil-ask", "pupil-ok", self._name)]
        if not drawn.get("front"):
            return None
        name = isolated(self.nickname)
        if self._leaving:
            return [
                blocks.text(pen.say("pupil-leave-sure", name=name)),
                blocks.buttons(
                    pen.button("not-me", "pupil-stay", self._toggle_leaving),
                    pen.button("new-pupil", "pupil-leave", partial(self._start_afresh, learner)),
                ),
            ]
        return [
            blocks.text(pen.say("pupil-hello", name=name)),
            blocks.buttons(
                pen.button("rename", "pupil-rename", self._rename),
                pen.button("not-me", "pupil-not-me", self._toggle_leaving),
            ),
        ]

    def _name(self, typed: str) -> None:
        if not (nickname := read_name(typed)):
            raise UnreadableError(words("pupil-no-name"))
        self.results.name(self.seat.device, nickname)
        self.nickname, self._renaming = nickname, False

    def _rename(self) -> None:
        self._renaming = True

    def _toggle_leaving(self) -> None:
        self._leaving = not self._leaving

    def _start_afresh(self, learner: Learner) -> None:
        self.results.change_places(self.seat.device)
        learner.progress, learner.erased = Progress(), True
        learner.kept = dict.fromkeys(learner.kept, "")
        self.nickname, self._saved_place, self._leaving = "", None, False


def join_class(session: Session, note: Path, rehearsal: Session) -> None:
    """Called while the kernel waits in the pool, which is also the time for all that is slow
    only once: thirty pupils would otherwise pay for it at the same moment."""
    session.learner.company = InClass(note, Results.chosen())
    for number, address in enumerate(["", *(f"{name}/1" for name in SUBJECTS)]):
        rehearsal.receive(
            {"kind": "go", "address": address, "view": "", "number": number, "stored": {}}
        )
    assets()


def class_of(learner: Learner) -> InClass | None:
    return learner.company if isinstance(learner.company, InClass) else None
