"""A step or a rule shown by itself, in a notebook's cell."""

from cardgames.core.game import Game
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.stage import Stage
from cardgames.tutor.steps import RuleText, Step


class CellPage:
    path: tuple[str, ...] = ()

    def __init__(self, value: Step | RuleText, learner: Learner) -> None:
        self._value, self._learner = value, learner
        self._rules = learner.settings.rules_for(value.game)
        self.stage: Stage | None = None
        self._restart()

    @property
    def game(self) -> Game:
        return self._value.game

    def _restart(self) -> None:
        step, seed = self._value, self._learner.fresh_seed()
        if isinstance(step, Step) and (task := step.task(self._rules, seed)):
            self.stage = Stage(step, task, self._learner, seed)

    def draw(self, pen: Pen) -> Json:
        value = self._value
        if isinstance(value, RuleText):
            text = pen.say(value.text(self._rules))
            return {"title": pen.say(value.rule.title), "blocks": [{"kind": "rule", "text": text}]}
        title = pen.say(self.game.title)
        if self.stage is None:
            return {"title": title, "blocks": [{"kind": "text", "text": pen.say("does-not-apply")}]}
        again = pen.button("again", "again", self._restart)
        return {"title": title, "stage": self.stage.draw(pen, [again])}
