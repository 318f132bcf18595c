"""What is being presented: a lesson's steps, or the one step of a teacher's position."""

from dataclasses import dataclass
from typing import Protocol

from cardgames.core.game import Game
from cardgames.core.tasks import Task
from cardgames.pages import blocks
from cardgames.pages.cells import END
from cardgames.pages.library import Library
from cardgames.pages.position import position_path
from cardgames.pages.present.menu import CARDS, SETUP, address
from cardgames.pages.walk import Route
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.present.link import Layout
from cardgames.tutor.speech import words
from cardgames.tutor.steps import Step


@dataclass(frozen=True)
class Item:
    step: Step
    task: Task
    known: tuple[int, ...] = ()
    """The other seats whose cards the teacher chose."""


class Programme(Protocol):
    """Places count from 0. The one after the last step is the ending."""

    game: Game
    count: int
    first: int

    def title(self, pen: Pen) -> str: ...
    def item(self, place: int, seed: int) -> Item: ...
    def prose(self, pen: Pen, place: int) -> list[Json]: ...

    def ways_on(self, pen: Pen) -> list[Json]:
        """Links for the ending."""

    def leave(self, pen: Pen) -> Json: ...

    def path(self, place: int) -> tuple[str, ...]:
        """The teacher's address, after `teach/present`."""

    def pupils_path(self, place: int) -> tuple[str, ...]: ...


class LessonProgramme:
    def __init__(self, route: Route, asked: str | None, library: Library, learner: Learner) -> None:
        self.game, self._route, self._library = route.game, route, library
        self._rules = learner.settings.rules_for(self.game)
        names = route.names(library, self._rules)
        self._names, self.count = [*names, END], len(names)
        self.first = self._names.index(route.nearest(asked, names, learner))

    def title(self, pen: Pen) -> str:
        return self._route.title(pen)

    def item(self, place: int, seed: int) -> Item:
        step = self._route.entries[self._names[place]].step
        task = step.task(self._rules, seed)
        assert task is not None, "only steps that apply are presented"
        return Item(step, task)

    def prose(self, pen: Pen, place: int) -> list[Json]:
        if place < self.count:
            entry = self._route.entries[self._names[place]]
            return blocks.prose(pen, entry.lesson, entry.prose, self._rules)
        if lesson := self._route.lesson:
            return blocks.prose(pen, lesson, lesson.closing, self._rules)
        return [blocks.text(pen.say("tonight-done"))]

    def ways_on(self, pen: Pen) -> list[Json]:
        later = self._library.after(self._route.lesson) if self._route.lesson else None
        if later is None:
            return []
        label = words("next-lesson", title=later.heading(pen.voice.lang)[0])
        return [pen.link(label, address(later.key), id="next", primary=True)]

    def leave(self, pen: Pen) -> Json:
        return pen.link("present-leave", address(), id="leave")

    def path(self, place: int) -> tuple[str, ...]:
        return (*self._route.path, self._names[place])

    def pupils_path(self, place: int) -> tuple[str, ...]:
        return self.path(place) if place < self.count else self._route.path


class PositionProgramme:
    count, first = 1, 0

    def __init__(self, layout: Layout, learner: Learner) -> None:
        setup, self._layout, self.game = layout.setup, layout, layout.setup.game
        step, task = setup.step(layout.case, layout.task, learner.settings.rules_for(self.game))
        self._item = Item(step, task, setup.known(layout.case))

    def title(self, pen: Pen) -> str:
        return pen.say("present-position")

    def item(self, place: int, seed: int) -> Item:
        return self._item

    def prose(self, pen: Pen, place: int) -> list[Json]:
        return []

    def ways_on(self, pen: Pen) -> list[Json]:
        return [pen.link("present-set-up", address(self.game.name, SETUP), id="next", primary=True)]

    def leave(self, pen: Pen) -> Json:
        cards = Layout(self._layout.setup, self._layout.case).parts
        return pen.link("present-change", address(self.game.name, SETUP, *cards), id="leave")

    def path(self, place: int) -> tuple[str, ...]:
        return (self.game.name, CARDS, *self._layout.parts)

    def pupils_path(self, place: int) -> tuple[str, ...]:
        return position_path(self._layout)
