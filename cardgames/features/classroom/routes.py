"""`#teach`: the teacher's front page, the code to join by, the classes and the class summary."""

from cardgames.features.classroom.classes_page import ClassesPage
from cardgames.features.classroom.summary_page import ClassSummaryPage
from cardgames.features.classroom.teacher_pages import ClassJoinPage, TeachPage
from cardgames.features.library.library import LessonLibrary
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    """The page for what follows the first part of the address, if there is one."""
    match [part.lower() for part in path]:
        case []:
            return TeachPage(learner)
        case ["join"]:
            return ClassJoinPage(learner)
        case ["join", "start"]:
            return ClassJoinPage(learner, starting=True)
        case ["class"] | ["class", _]:
            return ClassSummaryPage(library, learner, *path[1:])
        case ["classes"] | ["classes", _]:
            return ClassesPage(learner, *path[1:])
    return None
