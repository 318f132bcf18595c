"""`#teach`: presenting, printing, the class summary and a teacher's own lessons."""

from importlib import import_module

from cardgames.pages.in_class import class_of
from cardgames.pages.library import Library
from cardgames.pages.teach.home import JoinPage, NotForPupilsPage, TeachPage
from cardgames.pages.teach.summary import SummaryPage
from cardgames.tutor.learner import Learner
from cardgames.tutor.session import Page

# Each has its own `route`, and is loaded only when a teacher goes there.
_SECTIONS = {
    "present": "present",
    "print": "teach.prints",
    "lessons": "teach.lessons",
    "online": "teach.online",
}


def route(path: tuple[str, ...], library: Library, learner: Learner) -> Page | None:
    """The page for what follows the first part of the address, if there is one."""
    if (room := class_of(learner)) and not room.seat.invitation:
        return NotForPupilsPage()
    match [part.lower() for part in path]:
        case []:
            return TeachPage(learner)
        case ["join"]:
            return JoinPage(learner)
        case ["class"]:
            return SummaryPage(library, learner)
        case [name, *_] if name in _SECTIONS:
            section = import_module(f"cardgames.pages.{_SECTIONS[name]}")
            page: Page | None = section.route(path[1:], library, learner)
            return page
    return None
