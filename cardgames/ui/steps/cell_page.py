"""A step or a rule shown by itself, in a notebook's cell."""

from cardgames.core.tasks import Puzzle
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.progress import CELL, tried_key
from cardgames.ui.learner import Learner
from cardgames.ui.screen import PageView
from cardgames.ui.steps.runner import StepRunner
from cardgames.ui.steps.step import RuleText, Step


class CellPage:
    """The page of one notebook cell."""

    path: tuple[str, ...] = ()

    def __init__(self, value: Step | RuleText, learner: Learner) -> None:
        self.game, self._value, self._learner = value.game, value, learner
        self._rules = learner.settings.rules_for(value.game)
        self.runner: StepRunner | None = None
        self._restart()

    def _restart(self) -> None:
        step, seed = self._value, self._learner.fresh_seed()
        if isinstance(step, Step) and (task := step.task(self._rules, seed)):
            # A cell has no address, so its problem is known by its cards.
            cards = task.position.hands if isinstance(task, Puzzle) else task.show
            name = CELL + tried_key(f"{task.ask.key} {cards}")
            self.runner = StepRunner(step, task, self._learner, seed, name, "notebook")

    def update(self) -> None:
        if self.runner:
            self.runner.update()

    def draw(self, ui: ScreenBuilder) -> PageView:
        value = self._value
        if isinstance(value, RuleText):
            text = ui.say(value.text(self._rules))
            return {"title": ui.say(value.rule.title), "blocks": [blocks.rule(text)]}
        title = ui.say(self.game.title)
        if self.runner is None:
            return {"title": title, "blocks": [blocks.text(ui.say("does-not-apply"))]}
        again = ui.button("again", "again", self._restart)
        return {"title": title, "stage": self.runner.draw(ui, [again])}
