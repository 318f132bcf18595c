"""`#position/scopa/hand.7c-2b/…/v1`: a teacher's position, for a pupil to play."""

from cardgames.core.errors import InputError, UnreadableError
from cardgames.pages.library import Library
from cardgames.pages.links import from_ruling
from cardgames.tutor.games import subject
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.present.link import Layout
from cardgames.tutor.session import Page
from cardgames.tutor.speech import words
from cardgames.tutor.stage import Stage


def route(path: tuple[str, ...], library: Library, learner: Learner) -> Page | None:
    """The page for what follows the first part of the address."""
    if not path:
        return None
    try:
        return PositionPage(Layout.read(subject(path[0]).game, path[1:]), library, learner)
    except InputError as error:
        raise UnreadableError(words("present-bad-link", cause=error.message)) from error


def position_path(layout: Layout) -> tuple[str, ...]:
    return ("position", layout.setup.game.name, *layout.parts)


class PositionPage:
    def __init__(self, layout: Layout, library: Library, learner: Learner) -> None:
        self.game, self.path = layout.setup.game, position_path(layout)
        self._library, self._learner = library, learner
        rules = learner.settings.rules_for(self.game)
        self._step, self._task = layout.setup.step(layout.case, layout.task, rules)
        self._restart()

    def _restart(self) -> None:
        self.stage = Stage(self._step, self._task, self._learner, self._learner.fresh_seed())

    def draw(self, pen: Pen) -> Json:
        onward = [
            pen.button("again", "again", self._restart),
            pen.link("all-lessons", self.game.name, id="next", primary=True),
        ]
        stage = self.stage.draw(
            pen, onward, lambda rule: from_ruling(pen, self._library, self.game, rule)
        )
        return {"title": pen.say("present-position"), "stage": stage}
