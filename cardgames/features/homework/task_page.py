"""`#homework/…/v1/2/3`: one problem of one task of a homework."""

from functools import partial

from cardgames.features.course.links import from_ruling
from cardgames.features.homework.pupils_homework import PupilsHomework
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.scene import Control
from cardgames.ui.screen import PageView, StepsBar
from cardgames.ui.steps.drill import DrillPlace
from cardgames.ui.steps.saved_problem import ProblemPage, SavedProblem


class TaskPage(ProblemPage):
    """With no `place`, it opens the first problem that is still to do. Both count from 1."""

    problem: SavedProblem

    def __init__(self, homework: PupilsHomework, number: int, place: int | None) -> None:
        self._homework, self._number, self._task = homework, number, homework.tasks[number - 1]
        self.game, self._place = self._task.game, place or next(iter(self._left()), 1)
        step = () if self._task.skill else (str(self._place),)
        self.path = (*homework.path, str(number), *step)
        self._open()

    def _open(self) -> None:
        learner, task = self._homework.learner, self._task
        self._occasion = self._homework.occasion
        if skill := task.skill:
            first = DrillPlace(skill.id, learner.progress.standing(skill.key).level)
            self.problem = SavedProblem(learner, self.game, skill.key, first, self._occasion)
        else:
            fixed = task.problems[self._place - 1]
            self.problem = SavedProblem(learner, self.game, fixed.name, fixed.step, self._occasion)

    def update(self) -> None:
        if self._occasion != self._homework.occasion:  # It is another pupil's turn.
            self._open()
        super().update()

    def _done(self) -> list[bool]:
        task, answers = self._task, self._homework.answers
        if task.skill:
            return [n < task.done(answers) for n in range(task.size)]
        return [each.name in answers and answers[each.name].done for each in task.problems]

    def _left(self) -> list[int]:
        return [place for place, done in enumerate(self._done(), start=1) if not done]

    def draw(self, ui: ScreenBuilder) -> PageView:
        homework, task, runner = self._homework, self._task, self.problem.runner
        links = partial(from_ruling, ui, homework.library, self.game)
        stage = runner.draw(ui, [self._onward(ui)], links)
        if task.skill:
            stage["kicker"] = ui.say("homework-title")
        elif not runner.drill_place:
            stage["prose"] = task.problems[self._place - 1].prose(ui)
        return {"title": ui.say(task.title), "steps": self._bar(ui), "stage": stage}

    def _onward(self, ui: ScreenBuilder) -> Control:
        homework, left = self._homework, self._left()
        if not left:
            return ui.link("homework-back", homework.address(), "next", primary=True)
        if self._task.skill:
            return ui.button("another", "homework-next", self.problem.runner.another, primary=True)
        place = next((each for each in left if each > self._place), left[0])
        return ui.link("homework-next", homework.address(self._number, place), "next", primary=True)

    def _bar(self, ui: ScreenBuilder) -> StepsBar:
        done, task = self._done(), self._task
        place = self._place
        if task.skill:
            place = min(max(sum(done) + (not self.problem.runner.done), 1), task.size)
        bar: StepsBar = {
            "at": place - 1,
            "done": done,
            "count": f"{place}/{task.size}",
            "label": ui.say("homework-problem-of", number=place, count=task.size),
            "back": ui.link("homework-back", self._homework.address()),
        }
        if not task.skill and place < task.size:
            bar["skip"] = ui.link("homework-skip", self._homework.address(self._number, place + 1))
        return bar
