"""`#daily`: the parts of the day's session, one after another."""

from functools import partial

from cardgames.core.game import Game
from cardgames.core.speech import Message
from cardgames.features.course.links import from_ruling
from cardgames.features.course.today import hand_of, todays_hand
from cardgames.features.daily.ending import ending_blocks, not_started_blocks
from cardgames.features.daily.picking import Pick
from cardgames.features.daily.plan import DailyPlan, picker_for
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import LessonStep
from cardgames.features.library.prose import prose_blocks
from cardgames.features.match.missed import MissedMovesPage
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page
from cardgames.ui.screen import PageView, StepsBar
from cardgames.ui.speech import words
from cardgames.ui.steps.drill import DrillPlace
from cardgames.ui.steps.saved_problem import ProblemPage, SavedProblem

END = "done"


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    if not picker_for(learner).games:
        return NotStartedPage()
    plan = DailyPlan.stored(learner)
    is_all_skipped = plan and plan.is_over and not plan.answers(learner)
    if plan is None or not plan.is_current(learner) or (is_all_skipped and not path):
        return DailyPage(DailyPlan.new(learner), 0, library, learner)
    names = [*map(str, range(1, len(plan.parts) + 1)), END]
    if len(path) > 1 or (path and path[0].lower() not in names):
        return None
    return DailyPage(plan, names.index(path[0].lower()) if path else plan.reached, library, learner)


class NotStartedPage:
    """There is nothing to pick from yet."""

    game, path = None, ("daily",)

    def draw(self, ui: ScreenBuilder) -> PageView:
        return {"title": ui.say("daily-title"), "blocks": not_started_blocks(ui)}


class DailyPage(ProblemPage):
    """One part of the session, or its ending."""

    game: Game | None

    def __init__(
        self, plan: DailyPlan, number: int, library: LessonLibrary, learner: Learner
    ) -> None:
        self._library, self._learner = library, learner
        self._open(plan, min(number, len(plan.parts)))

    def _open(self, plan: DailyPlan, number: int) -> None:
        learner = self._learner
        self._plan, self._number = plan.opened(number, learner), number
        self.path = ("daily", self._name(number))
        self.game = self.problem = None
        self._move: MissedMovesPage | None = None
        self._step: LessonStep | None = None
        if number == len(plan.parts):
            return
        part = self._plan.parts[number]
        taught = learner.games[part.game]
        game = self.game = taught.game
        learner.returning = True  # A part that is done stays done, however it is reached.
        if part.why == "move":
            self._move = MissedMovesPage(taught, learner, then=self._go_on)
            if self._move.view is None:
                self._go_on()
        elif part.why == "hand":
            day = learner.local_time(plan.begun).date()
            hand = todays_hand(taught, learner, day)
            step = hand_of(taught, hand, learner.settings.rules_for(game))
            self.problem = SavedProblem(learner, game, hand.name, step, "today")
        elif part.why == "lesson" and (entry := self._first_step(part)):
            self._step = entry
            self.problem = SavedProblem(learner, game, entry.key, entry.step, "lesson")
        else:
            level = learner.progress.standing(f"{part.game}/{part.skill}").level
            traps = (part.trap,) if part.trap else ()
            start = DrillPlace(part.skill, level, plan.begun + number, traps, part.why == "mistake")
            self.problem = SavedProblem(
                learner, game, f"daily/{plan.begun}/{number}", start, "daily"
            )

    def _first_step(self, part: Pick) -> LessonStep | None:
        """The step with which the lessons begin to teach a skill."""
        taught = self._learner.games[part.game]
        rules = self._learner.settings.rules_for(taught.game)
        lesson = self._library.built_in(taught.game).get(taught.skills[part.skill].lesson)
        for entry in lesson.entries if lesson else ():
            if (task := entry.step.task(rules, 0)) and task.skill == part.skill:
                return entry
        return None

    def _name(self, number: int) -> str:
        return str(number + 1) if number < len(self._plan.parts) else END

    def _go_on(self) -> None:
        self._open(self._plan, self._number + 1)

    def _again(self) -> None:
        self._open(DailyPlan.new(self._learner), 0)

    def update(self) -> None:
        super().update()
        if self.runner and self.runner.entry_id:
            self._plan = self._plan.asking(self.runner.entry_id, self._learner)
        if self._move:
            self._move.update()

    def draw(self, ui: ScreenBuilder) -> PageView:
        plan, at, count = self._plan, self._number, len(self._plan.parts)
        title = ui.say("daily-title")
        if self.game is None:
            return {"title": title, "blocks": ending_blocks(ui, plan, self._learner, self._again)}
        bar: StepsBar = {
            "at": at,
            "label": ui.say("step-of", number=at + 1, count=count),
            "count": f"{at + 1}/{count}",
            "done": [number < at for number in range(count)],
            "back": ui.link("step-back", f"daily/{self._name(at - 1)}" if at else ""),
            "skip": ui.link("step-skip", f"daily/{self._name(at + 1)}"),
        }
        page: PageView = {"title": ui.say(self.game.title), "steps": bar}
        if self._move:
            return self._move.draw(ui) | page
        assert self.runner is not None, "every other part is a problem"
        onward = ui.link("next", f"daily/{self._name(at + 1)}", name="next", primary=True)
        stage = self.runner.draw(ui, [onward], partial(from_ruling, ui, self._library, self.game))
        stage["kicker"] = ui.say(self._reason(plan.parts[at]))
        if self._step and not self.runner.drill_place:
            rules = self._learner.settings.rules_for(self.game)
            stage["prose"] = prose_blocks(ui, self._step.lesson, self._step.prose, rules)
        return page | {"stage": stage}

    def _reason(self, part: Pick) -> Message:
        if part.why == "hand":
            return words("daily-hand")
        skill = self._learner.games[part.game].skills[part.skill]
        return words("daily-why", why=part.why, skill=skill.title)
