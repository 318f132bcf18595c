"""`#teach/present`: a lesson or the teacher's own position, on the projector."""

from cardgames.core.errors import InputError, UnreadableError, quoted
from cardgames.core.game import Game
from cardgames.pages.library import Library
from cardgames.pages.present.menu import CARDS, ROOT, SETUP, MenuPage
from cardgames.pages.present.presenter import Presenter
from cardgames.pages.present.programme import LessonProgramme, PositionProgramme
from cardgames.pages.present.setting_up import SetupPage
from cardgames.pages.walk import Route
from cardgames.tutor.games import subject
from cardgames.tutor.learner import Learner
from cardgames.tutor.present.link import Layout
from cardgames.tutor.present.slide import Switches
from cardgames.tutor.session import Page
from cardgames.tutor.speech import words


def route(path: tuple[str, ...], library: Library, learner: Learner) -> Page | None:
    """The page for what follows `teach/present`. A bad address leads to the menu, and says why."""
    try:
        game = subject(path[0]).game if path else None
        if game and path[1:]:
            return _page(game, tuple(part.lower() for part in path[1:]), library, learner)
    except InputError as error:
        learner.tell(error.message)
    return MenuPage(library, learner)


def _page(game: Game, path: tuple[str, ...], library: Library, learner: Learner) -> Page:
    switches, parts = Switches(), list(path)
    while parts[2:] and parts[-1] in vars(switches):
        setattr(switches, parts.pop(), True)
    first, *rest = parts
    if first in (SETUP, CARDS):
        try:
            layout = Layout.read(game, tuple(rest))
        except InputError as error:
            raise UnreadableError(words("present-bad-link", cause=error.message)) from error
        if first == CARDS:
            try:
                return Presenter(PositionProgramme(layout, learner), switches, learner)
            except InputError as error:
                learner.tell(error.message)  # The cards are kept, to be put right.
        return SetupPage(layout, learner)
    if rest[1:]:
        typed = quoted("/".join((*ROOT, game.name, *path)))
        raise UnreadableError(words("present-no-such-address", typed=typed))
    steps = Route.named(game, first, library)
    programme = LessonProgramme(steps, rest[0] if rest else None, library, learner)
    return Presenter(programme, switches, learner)
