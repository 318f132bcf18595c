"""`#teach/present`: a lesson or the teacher's own position, on the projector."""

from cardgames.core.errors import InputError, UnreadableError, quoted
from cardgames.core.game import Game
from cardgames.features.course.step_sequence import StepSequence
from cardgames.features.library.library import LessonLibrary
from cardgames.features.present.link import TeacherPosition
from cardgames.features.present.menu_page import CARDS, ROOT, SETUP, PresentMenuPage
from cardgames.features.present.page import PresenterPage
from cardgames.features.present.playlist import LessonPlaylist, PositionPlaylist
from cardgames.features.present.setup_page import SetupPage
from cardgames.features.present.slide import PresenterSwitches
from cardgames.games import GAMES
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page
from cardgames.ui.speech import words


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    """The page for what follows `teach/present`. A bad address leads to the menu, and says why."""
    try:
        game = GAMES.named(path[0]).game if path else None
        if game and path[1:]:
            return _page(game, tuple(part.lower() for part in path[1:]), library, learner)
    except InputError as error:
        learner.tell(error.message)
    return PresentMenuPage(library, learner)


def _page(game: Game, path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page:
    switches, (first, *rest) = PresenterSwitches.read(path, 2)
    if first in (SETUP, CARDS):
        try:
            position = TeacherPosition.read(game, tuple(rest))
        except InputError as error:
            raise UnreadableError(words("present-bad-link", cause=error.message)) from error
        if first == CARDS:
            try:
                return PresenterPage(PositionPlaylist(position, learner), switches, learner)
            except InputError as error:
                learner.tell(error.message)  # The cards are kept, to be put right.
        return SetupPage(position, learner)
    if rest[1:]:
        typed = quoted("/".join((*ROOT, game.name, *path)))
        raise UnreadableError(words("present-no-such-address", typed=typed))
    steps, step = StepSequence.at(game, first, rest[0] if rest else None, library)
    playlist = LessonPlaylist(steps, step, library, learner)
    return PresenterPage(playlist, switches, learner)
