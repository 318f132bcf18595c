"""From an address to its page. The addresses are listed in docs/course.md."""

import os
from functools import partial
from importlib import import_module
from pathlib import Path

from cardgames.classroom.seats import SEAT_VARIABLE
from cardgames.core.errors import UnreadableError, quoted, unknown
from cardgames.pages.contents import ContentsPage
from cardgames.pages.folder import lessons_folder, own_folder
from cardgames.pages.front import FrontPage
from cardgames.pages.library import TONIGHT, Library
from cardgames.pages.practice import PracticePage
from cardgames.pages.report import ProgressPage
from cardgames.pages.rulebook import RulebookPage, RulePage
from cardgames.pages.walk import Route, WalkPage
from cardgames.tutor.games import SUBJECTS, Subject
from cardgames.tutor.learner import Learner
from cardgames.tutor.session import Page, Session
from cardgames.tutor.speech import words

# Each of these packages has its own `route`, and is loaded only when someone goes there.
_SECTIONS = {
    "play": "matches",
    "referee": "referee",
    "house": "houses",
    "pad": "pad",
    "teach": "teach",
    "position": "position",
}


def course_session(home: str = "", **given: str) -> Session:
    """The course, starting from any settings that `cardgames serve` was given."""
    served = {name: os.environ.get(f"CARDGAMES_{name.upper()}") for name in ("lang", "rules")}
    start = {name: value for name, value in served.items() if value}
    library = Library(lessons_folder(), own_folder())
    new = partial(Session, partial(route, library), start | given, home=home)
    session = new()
    if note := os.environ.get(SEAT_VARIABLE):
        from cardgames.pages.in_class import join_class  # noqa: PLC0415 (only a class pays for it)

        join_class(session, Path(note), rehearsal=new())
    return session


def route(library: Library, path: tuple[str, ...], learner: Learner) -> Page:
    page: Page | None = None
    match [part.lower() for part in path]:
        case []:
            page = FrontPage(library, learner)
        case ["progress"] | ["progress", _]:
            page = ProgressPage(library, learner, *path[1:])
        case [name, *_] if name in _SECTIONS:
            page = import_module(f"cardgames.pages.{_SECTIONS[name]}").route(
                path[1:], library, learner
            )
        case [name, *rest] if name in SUBJECTS:
            page = _game_page(SUBJECTS[name], rest, library, learner)
    if page is None:
        raise UnreadableError(words("no-such-address", typed=quoted("/".join(path))))
    return page


def _game_page(
    subject: Subject, path: list[str], library: Library, learner: Learner
) -> Page | None:
    game = subject.game
    match path:
        case [] | ["practice"]:
            return ContentsPage(game, library, learner)
        case ["rules"]:
            return RulebookPage(game, learner)
        case ["rules", rule]:
            return RulePage(game, game.rule(rule), library, learner)
        case ["practice", skill]:
            if skill not in subject.skills:
                raise unknown("skill", skill, subject.skills)
            return PracticePage(subject.skills[skill], library, learner)
        case [part] | [part, _] if part == TONIGHT or part.isdecimal():
            step = path[1] if path[1:] else None
            return WalkPage(Route.named(game, part, library), step, library, learner)
    return None
