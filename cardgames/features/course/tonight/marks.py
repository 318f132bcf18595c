"""The sittings of the short path's test. Their marks are read from the history."""

from collections.abc import Sequence
from dataclasses import replace

from cardgames.core.chance import Chance
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.tasks import Exercise, Task
from cardgames.features.library.notebook import LessonStep
from cardgames.ui.history.progress import Answer
from cardgames.ui.learner import Learner
from cardgames.ui.steps.saved_problem import SavedProblem


class Marks:
    """How each question went on its first try, under the rules in force."""

    def __init__(self, learner: Learner, game: Game, questions: Sequence[LessonStep]) -> None:
        self._learner, self._game, self._questions = learner, game, questions
        self._test = f"{game.name} {learner.settings.rules_for(game)}"

    def _answers(self, sitting: str) -> dict[str, Answer]:
        return self._learner.progress.sittings.get(f"test/{self._test}/{sitting}", {})

    @property
    def _latest(self) -> str:
        """The sitting in which a question was last answered."""
        start, sittings = f"test/{self._test}/", self._learner.progress.sittings
        names = [each.removeprefix(start) for each in sittings if each.startswith(start)]
        by_time = sorted(names, key=lambda name: max(self._answers(name).values()).at)
        return by_time[-1] if names else "first"

    @property
    def _open(self) -> str:
        """The sitting that the questions are dealt for."""
        return self._learner.drafts.get(f"sitting/{self._test}", self._latest)

    def given(self, *, in_open_sitting: bool = False) -> dict[str, bool]:
        """Whether each question was right first time, in the last sitting that has an answer."""
        answers = self._answers(self._open)
        answers = answers if answers or in_open_sitting else self._answers(self._latest)
        asked = (each for each in self._questions if each.counts_as in answers)
        return {each.id.lower(): answers[each.counts_as].outcome == "unaided" for each in asked}

    def begin_again(self) -> None:
        sitting = Chance("sitting", self._open, self._learner.device_now).below(10**9)
        self._learner.drafts.put(f"sitting/{self._test}", str(sitting))

    def problem(self, question: LessonStep) -> SavedProblem:
        """Open a question. A link into a test that is finished starts a new sitting."""
        answers = self._answers(self._open)
        is_finished = all(each.counts_as in answers for each in self._questions)
        # The last question may have been tried and left unsolved. Then it waits to be solved.
        waits = (
            is_finished and question is self._questions[-1] and not answers[question.counts_as].done
        )
        if is_finished and not (waits or self._learner.returning):
            self.begin_again()
        sitting = self._open

        def build(rules: HouseRules, seed: int) -> Task | None:
            """Even a link's seed brings new cards to a new sitting."""
            return question.step.exercise.build(rules, Chance(sitting, seed).below(10**9))

        step = replace(question.step, exercise=Exercise(self._game, build))
        name, occasion = f"{question.key}/{sitting}", f"test/{self._test}/{sitting}"
        return SavedProblem(self._learner, self._game, name, step, occasion, question.counts_as)
