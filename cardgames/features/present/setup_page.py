"""`#teach/present/scopa/setup`: tapping out a position, and choosing the task."""

from cardgames.core.disputes import Fact, SomeCards
from cardgames.core.house import HouseRules
from cardgames.core.speech import Message
from cardgames.features.present.link import TeacherPosition
from cardgames.features.present.menu_page import CARDS, ROOT, SETUP, address
from cardgames.features.referee.as_read import as_read
from cardgames.features.referee.form import RefereeForm
from cardgames.features.referee.screens import FactStep
from cardgames.features.referee.step_views import cards_step, fact_step
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import PageView


class SetupPage:
    """Asks a teacher for a position's cards and its task."""

    def __init__(self, position: TeacherPosition, learner: Learner) -> None:
        self.game, self._setup, self._learner = position.setup.game, position.setup, learner
        self._form = RefereeForm(self.game, position.setup.dispute, position.case)

    @property
    def path(self) -> tuple[str, ...]:
        return (*self._start, *TeacherPosition(self._setup, self._form.given).parts)

    @property
    def _start(self) -> tuple[str, ...]:
        return (*ROOT, self.game.name, SETUP)

    def _back(self, ui: ScreenBuilder) -> Control:
        return ui.link("present-title", address())

    def _choice(self, ui: ScreenBuilder, ask: Message, position: TeacherPosition) -> Control:
        cards = address(self.game.name, CARDS, *position.parts)
        return ui.link(ask, cards, name=f"task-{position.task}")

    def draw(self, ui: ScreenBuilder) -> PageView:
        form, settings = self._form, self._learner.settings
        rules = settings.rules_for(self.game)
        ui.use(settings.look(self.game))
        step = form.step(rules)
        if isinstance(step, SomeCards):
            drawn = cards_step(ui, form, step, rules, referee=False)
        elif isinstance(step, Fact):
            drawn = fact_step(ui, form, step, rules)
        else:
            drawn = self._tasks(ui, rules)
        return {"title": ui.say("present-set-up"), "steps": {"back": self._back(ui)}, **drawn}

    def _tasks(self, ui: ScreenBuilder, rules: HouseRules) -> PageView:
        """What could be asked of these cards, or why they cannot be."""
        setup, case = self._setup, self._form.given
        found = setup.dispute.judge(case, rules)
        choices = [
            self._choice(ui, puzzle.ask, TeacherPosition(setup, case, name))
            for name, puzzle in (setup.tasks(case, rules) if found.ok else {}).items()
        ]
        block: FactStep = {
            "kind": "referee-fact",
            "prompt": " ".join(map(ui.say, (found.verdict, *found.working))),
            "choices": choices,
            "read": as_read(ui, self._form, case, setup.details),
            "buttons": [],
        }
        return {"view": "tasks", "blocks": [block]}
