"""From an address to its page. The addresses are listed in docs/guides/course.md."""

import os
from functools import partial
from importlib import import_module

from cardgames.core.errors import UnreadableError, quoted
from cardgames.features.classroom.not_for_pupils import NotForPupilsPage
from cardgames.features.library.folder import chosen_teacher_folder, lessons_folder
from cardgames.features.library.library import LessonLibrary
from cardgames.features.stores import feature_stores
from cardgames.games import GAMES
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page
from cardgames.ui.session import Session
from cardgames.ui.speech import words

# How an address starts, and the module whose `route` is given the rest of it. The first that fits
# wins. A module is loaded only when someone goes there.
_FEATURES = {
    ("daily",): "daily.page",
    ("deck",): "decks.page",
    ("play",): "match.routes",
    ("table",): "tables.routes",
    ("referee",): "referee.routes",
    ("house",): "houses.routes",
    ("pad",): "pad.page",
    ("position",): "present.position_page",
    ("exercises",): "exercises.pupil_page",
    ("homework",): "homework.pupil_pages",
    ("teach", "homework"): "homework.teacher_page",
    ("teach", "present"): "present.routes",
    ("teach", "exercises"): "exercises.routes",
    ("teach", "print"): "printing.page",
    ("teach", "worksheet"): "printing.worksheet_page",
    ("teach", "unit"): "printing.unit_page",
    ("teach", "lessons"): "library.page",
    ("teach", "online"): "online.page",
    ("teach", "tables"): "tables.teacher_page",
    ("teach",): "classroom.routes",
    (): "course.routes",
}


def course_session(home: str = "", **given: str) -> Session:
    """The course, starting from any settings that `cardgames serve` was given."""
    return session_over(LessonLibrary(lessons_folder(), chosen_teacher_folder()), home, **given)


def session_over(library: LessonLibrary, home: str = "", **given: str) -> Session:
    session = Session(partial(route, library), GAMES, given, home=home, stores=feature_stores())
    served = {name: os.environ.get(f"CARDGAMES_{name.upper()}") for name in ("lang", "rules")}
    since = int(os.environ.get("CARDGAMES_SINCE") or 0)
    session.learner.serve({name: value for name, value in served.items() if value}, since)
    return session


def route(library: LessonLibrary, path: tuple[str, ...], learner: Learner) -> Page:
    typed = tuple(part.lower() for part in path)
    start = next(each for each in _FEATURES if typed[: len(each)] == each)
    if start[:1] == ("teach",) and learner.classroom and not learner.classroom.is_teacher:
        return NotForPupilsPage()
    feature = import_module(f"cardgames.features.{_FEATURES[start]}")
    # That page tries each link that it hands out, so it needs the router itself.
    more = [partial(route, library)] if start == ("teach", "online") else []
    page: Page | None = feature.route(path[len(start) :], library, learner, *more)
    if page is None:
        raise UnreadableError(words("no-such-address", typed=quoted("/".join(path))))
    return page
