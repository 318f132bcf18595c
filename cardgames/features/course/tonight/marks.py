"""The test's marks. The format is in docs/reference/formats.md."""

from dataclasses import replace

from cardgames.core.chance import Chance
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.tasks import Exercise, Task
from cardgames.features.library.notebook import LessonStep
from cardgames.ui.learner import Learner
from cardgames.ui.steps.step import Step


class Marks:
    """How each question went on its first try, in the latest sitting under the rules in force."""

    def __init__(self, learner: Learner, game: Game) -> None:
        self._drafts = learner.drafts
        self._key = f"test/{game.name} {learner.settings.rules_for(game)}"

    @property
    def _stored(self) -> list[str]:
        return self._drafts.get(self._key).split() or ["first"]

    @property
    def given(self) -> dict[str, bool]:
        return {mark[1:]: mark[0] == "+" for mark in self._stored[1:]}

    def note(self, question: str, *, right: bool) -> None:
        if question not in self.given:
            self._drafts.put(self._key, " ".join([*self._stored, "-+"[right] + question]))

    def begin_again(self) -> None:
        self._drafts.put(self._key, str(Chance("sitting", self._stored[0]).below(10**9)))

    def problem(self, entry: LessonStep) -> tuple[str, Step]:
        """A question's name and step in this sitting. Even a link's seed then brings new cards."""
        sitting = self._stored[0]

        def build(rules: HouseRules, seed: int) -> Task | None:
            return entry.step.exercise.build(rules, Chance(sitting, seed).below(10**9))

        step = replace(entry.step, exercise=Exercise(entry.step.game, build))
        return f"{entry.key}/{sitting}", step
