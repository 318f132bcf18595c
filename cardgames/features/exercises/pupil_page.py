"""`#exercises/GAME/CODE/NUMBER`: a teacher's set, for a pupil to play."""

from cardgames.core.errors import UnreadableError
from cardgames.core.notation import read_number
from cardgames.features.course.links import from_ruling
from cardgames.features.exercises.sets import ExerciseSet
from cardgames.features.library.cells import END
from cardgames.features.library.library import LessonLibrary
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page
from cardgames.ui.screen import PageView, StepsBar
from cardgames.ui.speech import words
from cardgames.ui.steps.saved_problem import ProblemPage, SavedProblem


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    """The page for what follows the first part of the address."""
    if len(path) not in (2, 3):
        return None
    exercises = ExerciseSet.unpack(path[1])
    return PupilSetPage(exercises, place_in(exercises, path[2:], learner), library, learner)


def pupils_path(exercises: ExerciseSet, *place: object) -> tuple[str, ...]:
    return ("exercises", exercises.game.name, exercises.pack(), *map(str, place))


def place_in(exercises: ExerciseSet, asked: tuple[str, ...], learner: Learner) -> int | None:
    """The number asked for or, if that does not fit the rules, the next that does. None ends."""
    rules = learner.settings.rules_for(exercises.game)
    if not exercises.items:
        raise UnreadableError(words("set-empty"))
    if asked == (END,):
        return None
    label = words("set-exercise").say(learner.settings.lang)
    first = read_number(asked[0], label, 1, len(exercises.items)) if asked else 1
    for number, each in enumerate(exercises.items[first - 1 :], start=first):
        if not (cause := each.misfit(rules)):
            return number
        if number == first:
            learner.tell(words("set-passed-over", number=number, cause=cause))
    return None


class PupilSetPage(ProblemPage):
    """One exercise of a set at a time, and then an ending."""

    def __init__(
        self, exercises: ExerciseSet, number: int | None, library: LessonLibrary, learner: Learner
    ) -> None:
        self.game, self.path = exercises.game, pupils_path(exercises, number or END)
        self._set, self._number, self._library = exercises, number, library
        self._rules = learner.settings.rules_for(self.game)
        if number:
            item = exercises.items[number - 1]
            self.problem = SavedProblem(
                learner, self.game, item.name, item.step(self._rules), "exercise"
            )

    def _address(self, place: object) -> str:
        return "/".join((*self.path[:-1], str(place)))

    def draw(self, ui: ScreenBuilder) -> PageView:
        title, number, count = ui.say(self._set.heading), self._number, len(self._set.items)
        if not (number and self.problem):
            ways = blocks.buttons(
                ui.link("set-from-the-start", self._address(1), name="again"),
                ui.link("all-lessons", self.game.name, name="next", primary=True),
            )
            end = blocks.heading(ui.say("set-ended"))
            emblem = blocks.emblem(GAMES[self.game.name])
            return {"title": title, "blocks": [blocks.section("ending", emblem, end, ways)]}
        after = self._address(number + 1 if number < count else END)
        onward = [
            ui.button("again", "again", self.problem.restart),
            ui.link("set-next", after, name="next", primary=True),
        ]
        stage = self.problem.runner.draw(
            ui, onward, lambda rule: from_ruling(ui, self._library, self.game, rule)
        )
        steps: StepsBar = {
            "count": f"{number}/{count}",
            "label": ui.say("set-number-of", number=number, count=count),
            "skip": ui.link("set-skip", after),
        }
        items = self._set.items
        earlier = (n for n in range(number - 1, 0, -1) if not items[n - 1].misfit(self._rules))
        if back := next(earlier, None):
            steps["back"] = ui.link("set-previous", self._address(back))
        return {"title": title, "steps": steps, "stage": stage | {"prose": items[number - 1].prose}}
