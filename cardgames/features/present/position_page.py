"""`#position/scopa/hand.7c-2b/…/v1`: a teacher's position, for a pupil to play."""

from cardgames.core.errors import InputError, UnreadableError
from cardgames.features.course.links import from_ruling
from cardgames.features.library.library import LessonLibrary
from cardgames.features.present.link import TeacherPosition
from cardgames.games import GAMES
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page
from cardgames.ui.screen import PageView
from cardgames.ui.speech import words
from cardgames.ui.steps.saved_problem import ProblemPage, SavedProblem


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    """The page for what follows the first part of the address."""
    if not path:
        return None
    try:
        return PositionPage(
            TeacherPosition.read(GAMES.named(path[0]).game, path[1:]), library, learner
        )
    except InputError as error:
        raise UnreadableError(words("present-bad-link", cause=error.message)) from error


def position_path(position: TeacherPosition) -> tuple[str, ...]:
    return ("position", position.setup.game.name, *position.parts)


class PositionPage(ProblemPage):
    """A teacher's position, for a pupil to play."""

    problem: SavedProblem

    def __init__(self, position: TeacherPosition, library: LessonLibrary, learner: Learner) -> None:
        self.game, self.path = position.setup.game, position_path(position)
        self._library = library
        step, _ = position.step(learner.settings.rules_for(self.game))
        self.problem = SavedProblem(learner, self.game, "/".join(self.path), step, "position")

    def draw(self, ui: ScreenBuilder) -> PageView:
        onward = [
            ui.button("again", "again", self.problem.restart),
            ui.link("all-lessons", self.game.name, name="next", primary=True),
        ]
        stage = self.problem.runner.draw(
            ui, onward, lambda rule: from_ruling(ui, self._library, self.game, rule)
        )
        return {"title": ui.say("present-position"), "stage": stage}
