"""`#homework`: a pupil's homework, and the addresses of one homework's pages."""

from cardgames.core.errors import InputError
from cardgames.features.classroom.inputs import DroppedFile, drop_zone
from cardgames.features.classroom.member import class_of
from cardgames.features.classroom.set_homework import homework_of
from cardgames.features.course.homework_link import Assignment
from cardgames.features.homework.checklist_page import HAND_IN, ChecklistPage, HandInPage
from cardgames.features.homework.homework_file import read_homework
from cardgames.features.homework.pupils_homework import MOST_LISTED, OPENED, PupilsHomework
from cardgames.features.homework.task_page import TaskPage
from cardgames.features.homework.tasks import assignment_title
from cardgames.features.library.library import LessonLibrary
from cardgames.ui import blocks
from cardgames.ui.address import Address
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page
from cardgames.ui.screen import PageView
from cardgames.ui.speech import words


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    try:
        if path:
            assignment, rest = Assignment.read(path)
            return _page(PupilsHomework(assignment, library, learner), rest)
    except InputError as error:
        learner.tell(error.message)
    return MyHomeworkPage(library, learner)


def _page(homework: PupilsHomework, rest: tuple[str, ...]) -> Page:
    if rest == (HAND_IN,):
        return HandInPage(homework)
    for number, task in enumerate(homework.tasks, start=1):
        if rest[:1] == (str(number),):
            places = {str(place): place for place in range(1, task.size + 1)}
            return TaskPage(homework, number, places.get("/".join(rest[1:])))
    return ChecklistPage(homework)


class MyHomeworkPage:
    """The homework that this class was set or this browser has opened, and a way to open a file."""

    game = None

    def __init__(self, library: LessonLibrary, learner: Learner) -> None:
        self._library, self._learner = library, learner
        self._opened: ChecklistPage | None = None

    @property
    def path(self) -> tuple[str, ...]:
        return self._opened.path if self._opened else ("homework",)

    def _known(self) -> list[Assignment]:
        drafts, member = self._learner.drafts, class_of(self._learner)
        if member:
            with member.room.results.reading() as file:
                return [
                    each.assignment for each in homework_of(file, member.room.group.id).values()
                ]
        paths = (Address.read(drafts.get(key)).path for key in reversed(drafts.keys(OPENED)))
        return [Assignment.read(path[1:])[0] for path in paths]

    def draw(self, ui: ScreenBuilder) -> PageView:
        if self._opened:
            return self._opened.draw(ui)
        links = [
            ui.link(
                assignment_title(each, self._library, ui.voice.lang),
                str(Address(("homework", *each.parts))),
                f"homework-{number}",
            )
            for number, each in enumerate(self._known()[:MOST_LISTED], start=1)
        ]
        opening = blocks.section(
            "panel",
            blocks.text(ui.say("homework-how-to-open")),
            drop_zone(ui, "homework-file", words("homework-open-file"), self._open),
        )
        shown = [blocks.links(links), opening] if links else [opening]
        return {"title": ui.say("homework-title"), "blocks": list(shown)}

    def _open(self, files: list[DroppedFile], first: bool) -> None:
        for each in files[:1]:
            assignment = read_homework(each.text or "")
            self._opened = ChecklistPage(PupilsHomework(assignment, self._library, self._learner))
