"""`#scopa/4/two-sums`: a lesson's steps, one after another, at one table."""

from functools import partial

from cardgames.features.course.links import deck_link, from_ruling, practice_address, variant_links
from cardgames.features.course.step_sequence import StepSequence
from cardgames.features.library.cells import END
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import TONIGHT, LessonStep
from cardgames.features.library.prose import prose_blocks
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView, StageView, StepsBar
from cardgames.ui.speech import words
from cardgames.ui.steps.saved_problem import ProblemPage, SavedProblem


class StepsPage(ProblemPage):
    """The base of a page that goes through a notebook's steps."""

    def __init__(self, route: StepSequence, library: LessonLibrary, learner: Learner) -> None:
        self.game, self._route, self._library, self._learner = route.game, route, library, learner
        self._rules = learner.settings.rules_for(self.game)
        self._names = route.names(library, self._rules)

    def _bar(self, ui: ScreenBuilder, order: list[str], name: str, done: list[bool]) -> StepsBar:
        """`order` starts with the steps that `done` is about."""
        at, address = order.index(name), self._route.address
        return {
            **(self._count(ui, at, len(done)) if at < len(done) else {"at": at}),
            "done": done,
            "back": ui.link("step-back", address(order[at - 1]) if at else self.game.name),
            "skip": ui.link("step-skip", address(order[at + 1])) if order[at + 1 :] else None,
        }

    def _count(self, ui: ScreenBuilder, at: int, count: int) -> StepsBar:
        label = ui.say("step-of", number=at + 1, count=count)
        return {"at": at, "label": label, "count": f"{at + 1}/{count}"}

    def _next(self, ui: ScreenBuilder, name: str) -> Control:
        return ui.link("next", self._route.address(name), name="next", primary=True)

    def _stage(self, ui: ScreenBuilder, entry: LessonStep, onward: Control) -> StageView:
        runner = self.runner
        assert runner is not None, "a step has a problem"
        stage = runner.draw(ui, [onward], partial(from_ruling, ui, self._library, self.game))
        prose = () if runner.drill_place else entry.prose
        return stage | {"prose": prose_blocks(ui, entry.lesson, prose, self._rules)}


class LessonPage(StepsPage):
    """One step of a lesson, or its ending."""

    def __init__(
        self, route: StepSequence, asked: str | None, library: LessonLibrary, learner: Learner
    ) -> None:
        super().__init__(route, library, learner)
        self._name = route.nearest(asked, self._names, learner)
        self.path = (*route.path, self._name) if asked else route.path
        if entry := route.entries.get(self._name):
            self.problem = SavedProblem(learner, self.game, entry.key, entry.step, "lesson")
        learner.place = route.address(self._name)

    def draw(self, ui: ScreenBuilder) -> PageView:
        route, order = self._route, [*self._names, END]
        done = [route.entries[name].key in self._learner.progress.done for name in self._names]
        page: PageView = {"title": route.title(ui), "steps": self._bar(ui, order, self._name, done)}
        if self._name == END:
            return page | {"blocks": self._ending(ui)}
        onward = self._next(ui, order[order.index(self._name) + 1])
        return page | {"stage": self._stage(ui, route.entries[self._name], onward)}

    def _ending(self, ui: ScreenBuilder) -> list[Block]:
        route, game, lesson = self._route, self.game, self._route.lesson
        left = [n for n in self._names if route.entries[n].key not in self._learner.progress.done]
        ways = [ui.link("all-lessons", game.name)]
        if left:
            ways.insert(0, ui.link("finish-the-rest", route.address(left[0])))
        # A lesson's last words take it that its steps were done.
        said = [] if left else prose_blocks(ui, lesson, lesson.closing, self._rules)
        skills = [s for s in GAMES[game.name].skills.values() if s.lesson == lesson.number]
        ways += [
            ui.link(words("practise", skill=s.title), practice_address(game, s.id)) for s in skills
        ]
        ways += deck_link(ui, game) if any(skill.bare for skill in skills) else []
        if later := self._library.after(lesson):
            label = words("next-lesson", title=later.heading(ui.voice.lang)[0])
            if later.advanced and not lesson.advanced:  # The beginner's course ends here.
                ways.insert(0, ui.link("play-a-match", f"play/{game.name}", primary=True))
                ways.append(ui.link(label, later.key))
            else:
                ways.insert(0, ui.link(label, later.key, primary=True))
        ways += variant_links(ui, game) if lesson.advanced else []
        if self._learner.drafts.get(f"place/{game.name}/{TONIGHT}/"):
            ways.insert(1, ui.link("back-to-tonight", f"{game.name}/{TONIGHT}"))
        ways.append(ui.link("share-page", f"share/{lesson.key}"))
        title = ui.say("steps-left", count=len(left)) if left else ui.say("well-done")
        return [
            blocks.section(
                "ending",
                blocks.emblem(GAMES[game.name]),
                blocks.heading(title),
                *said,
                blocks.buttons(*ways),
            )
        ]
