"""`#scopa/tonight`: the steps, the other house rules, the test, its result and the crib."""

from cardgames.core.house import HouseRules
from cardgames.core.speech import Message
from cardgames.core.tasks import Puzzle, Question
from cardgames.features.course.lesson_page import StepsPage
from cardgames.features.course.links import deck_link, practice_address
from cardgames.features.course.step_sequence import StepSequence
from cardgames.features.course.tonight.crib import crib_blocks, unsaid
from cardgames.features.course.tonight.marks import Marks
from cardgames.features.library.cells import END
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import TEST
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView, StageView
from cardgames.ui.speech import words
from cardgames.ui.steps.saved_problem import SavedProblem
from cardgames.ui.steps.step import RuleText

HOUSE, CRIB = "house", "crib"


class TonightPage(StepsPage):
    """One screen of the short path. The whole test is its last step."""

    def __init__(
        self, route: StepSequence, asked: str | None, library: LessonLibrary, learner: Learner
    ) -> None:
        super().__init__(route, library, learner)
        self._test = [name for name in self._names if TEST in route.entries[name].tags]
        self._marks = Marks(learner, self.game, [route.entries[name] for name in self._test])
        taught = [name for name in self._names if name not in self._test]
        self._house = unsaid(self.game, self._rules, self._stated)
        self._steps = [*taught, *[HOUSE] * bool(self._house)]
        self._order = [*self._steps, *self._test, END, CRIB]
        # The short path is left for lessons and rules, and is taken up again where it was left.
        self._place = f"place/{route.address('')}"
        if not asked and learner.drafts.get(self._place) in self._order:
            asked = learner.drafts.get(self._place)
        if asked == HOUSE and not self._house:
            asked = self._order[len(taught)]
        self._open(asked if asked in self._order else route.nearest(asked, self._names, learner))

    def _stated(self, rules: HouseRules) -> list[Message]:
        prose = (part for name in self._names for part in self._route.entries[name].prose)
        return [part.text(rules) for part in prose if isinstance(part, RuleText)]

    def _open(self, name: str) -> None:
        learner, route = self._learner, self._route
        self._name, self.path = name, (*route.path, name)
        if name in self._test:
            self.problem = self._marks.problem(route.entries[name])
        elif entry := route.entries.get(name):
            self.problem = SavedProblem(
                learner, self.game, entry.key, entry.step, "lesson", entry.counts_as
            )
        elif name == HOUSE and not self._is_done(HOUSE):
            read = learner.entry(self.game, self._rules)
            learner.record(read._replace(name=route.address(HOUSE), occasion="lesson", done=True))
        finished = name in (END, CRIB)
        learner.drafts.put(self._place, "" if finished else name)
        learner.place = "" if finished else route.address(name)

    def _retake(self) -> None:
        self._marks.begin_again()
        self._open(self._test[0])

    def _is_done(self, name: str) -> bool:
        entry, done = self._route.entries.get(name), self._learner.progress.done
        return (entry.counts_as if entry else self._route.address(name)) in done

    def draw(self, ui: ScreenBuilder) -> PageView:
        name, order = self._name, self._order
        marks = self._marks.given(in_open_sitting=name in self._test)
        done = [*map(self._is_done, self._steps), all(each in marks for each in self._test)]
        bar = self._bar(ui, order, name, done)
        if name in self._test:
            bar |= self._count(ui, len(self._steps), len(done))
        page: PageView = {"title": self._route.title(ui), "steps": bar}
        if name == CRIB:
            return page | {"blocks": crib_blocks(ui, self.game, self._learner)}
        onward = self._next(ui, order[order.index(name) + 1])
        if name == END:
            return page | {"blocks": self._result(ui, onward)}
        if name == HOUSE:
            return page | {"blocks": self._other_rules(ui, onward)}
        stage = self._stage(ui, self._route.entries[name], onward)
        if name in self._test:
            stage = self._as_test(ui, stage, onward)
        elif self.runner and not self.runner.drill_place:
            stage = self._pared_down(ui, stage)
        return page | {"stage": stage}

    def _pared_down(self, ui: ScreenBuilder, stage: StageView) -> StageView:
        """The prose is about a step's first task, and something to watch needs no hint."""
        assert self.runner is not None
        task, buttons = self.runner.task, stage["buttons"]
        if isinstance(task, Question) and task.form == "watch":
            buttons = [each for each in buttons if each["id"] != "hint"]
            # Where the cards are first shown, a guest may see that the family's look different.
            if (skill := self.runner.skill) and skill.bare:
                buttons = [*deck_link(ui, self.game), *buttons]
        # Once a round is under way, the coach speaks and the cards need the room.
        coached = isinstance(task, Puzzle) and task.goal.coach and self.runner.actions
        prose = stage["prose"] if self.runner.part == 0 and not coached else []
        return stage | {"kicker": "", "prose": prose, "buttons": buttons}

    def _as_test(self, ui: ScreenBuilder, stage: StageView, onward: Control) -> StageView:
        """No hint comes before the first try, and no extra problem after it."""
        assert self.runner is not None
        number, buttons = self._test.index(self._name) + 1, stage["buttons"]
        if self.runner.done:
            buttons = [onward]
        elif not self.runner.is_tried:
            buttons = [each for each in buttons if each["id"] != "hint"]
        kicker = ui.say("test-question", number=number, count=len(self._test))
        return stage | {"kicker": kicker, "buttons": buttons}

    def _other_rules(self, ui: ScreenBuilder, onward: Control) -> list[Block]:
        rules = (blocks.rule(ui.say(each)) for each in self._house)
        title = blocks.heading(ui.say("also-at-your-table"))
        about = blocks.text(ui.say("also-at-your-table-about"))
        return [blocks.section("ending", title, about, *rules, blocks.buttons(onward))]

    def _result(self, ui: ScreenBuilder, onward: Control) -> list[Block]:
        """How many were right first time, and what to go over."""
        taught, marks, count = GAMES[self.game.name], self._marks.given(), len(self._test)
        right = sum(marks.get(name, False) for name in self._test)
        wrong = (self._route.entries[name] for name in self._test if marks.get(name) is False)
        missed = [entry.step.task(self._rules, 0) for entry in wrong]
        unanswered = count - right - len(missed)
        skills = dict.fromkeys(taught.skills[task.skill] for task in missed if task and task.skill)
        said = [ui.say("test-unanswered", count=unanswered)] if unanswered else []
        if missed:
            said.append(ui.say("test-nearly" if right >= count - 2 else "test-go-over"))
        score = words("test-score", right=right, count=count)
        practise = (ui.link(skill.title, practice_address(self.game, skill.id)) for skill in skills)
        return [
            blocks.section(
                "ending",
                *([] if missed else [blocks.emblem(taught)]),
                blocks.heading(ui.say(score if marks else "test-not-begun")),
                blocks.text(" ".join(said) or ui.say("test-ready")),
                *([blocks.section("go-over", blocks.buttons(*practise))] if skills else []),
                blocks.buttons(*self._ways_on(ui, onward)),
            )
        ]

    def _ways_on(self, ui: ScreenBuilder, onward: Control) -> list[Control]:
        route, marks = self._route, self._marks.given()
        left = [name for name in self._steps if not self._is_done(name)]
        open_ones = [name for name in self._test if name not in marks]
        ways = [onward | {"label": ui.say("crib-open")}]
        if open_ones:
            ways.append(ui.link("test-finish", route.address(open_ones[0]), name="finish"))
        else:
            ways.append(ui.button("retake", "test-retake", self._retake))
        ways += deck_link(ui, self.game)
        if left:
            ways.append(ui.link("test-skipped-steps", route.address(left[0])))
        return ways
