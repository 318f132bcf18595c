"""`#teach/homework/new`: ticking the tasks of a homework. The ticks are kept in the address."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardgames.core.errors import ImpossibleError
from cardgames.core.speech import Message
from cardgames.features.classroom.classes import SchoolClass, classes_in
from cardgames.features.classroom.desk import TeachersDesk
from cardgames.features.classroom.set_homework import SetHomework, add_homework, classes_with
from cardgames.features.course.homework_link import (
    MOST_TASKS,
    NEW_HOMEWORK,
    SET,
    Assignment,
    task_names,
)
from cardgames.features.exercises.sets import LONGEST_CODE, ExerciseSet
from cardgames.features.exercises.shelf import saved_sets
from cardgames.features.homework.tasks import PROBLEMS_OF_A_SKILL, tasks_of
from cardgames.features.library.library import LessonLibrary
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.frame import rules_switch
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.houses import house_of
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

_CLASS = "class."
_LONGEST_TASKS = LONGEST_CODE + 3000  # The rest of an address is for its rules and a place.


class NewHomeworkForm:
    """`opened` is told the class and the id of the homework, once it has been set."""

    def __init__(
        self,
        desk: TeachersDesk,
        library: LessonLibrary,
        parts: tuple[str, ...],
        opened: Callable[[str, str], None],
    ) -> None:
        self._desk, self._library, self._learner, self._opened = desk, library, desk.learner, opened
        self._ticked = list(dict.fromkeys(p for p in parts if not p.startswith(_CLASS)))
        self._classes = [part.removeprefix(_CLASS) for part in parts if part.startswith(_CLASS)]
        self._given_sets = [task for task in self._ticked if task.startswith(f"{SET}.")]

    @property
    def path(self) -> tuple[str, ...]:
        return (*NEW_HOMEWORK, *(_CLASS + each for each in self._classes), *self._ticked)

    def _groups(self) -> list[SchoolClass]:
        every = classes_in(self._desk.results)
        return [each for each in every if str(each.id) in self._classes or not every[1:]]

    def draw(self, ui: ScreenBuilder) -> PageView:
        games = blocks.section("games", *(self._game(ui, each) for each in GAMES.values()))
        about = blocks.text(ui.say("new-about", limit=MOST_TASKS), "pitch")
        ready = self._ticked and self._groups()
        missing = "new-tick-a-class" if self._ticked else "new-tick-a-task"
        button = ui.button("set", "new-set", self._set if ready else None, primary=True)
        said = ui.say("new-count", count=len(self._ticked)) if ready else ui.say(missing)
        return {
            "title": ui.say("new-title"),
            "wide": True,
            "view": "new",
            "steps": {"back": ui.link("teach-homework", "teach/homework")},
            "blocks": [
                about,
                *self._class_ticks(ui),
                games,
                self._own(ui),
                blocks.section("set-bar", blocks.text(said), blocks.buttons(button)),
            ],
        }

    def _class_ticks(self, ui: ScreenBuilder) -> list[Block]:
        every = classes_in(self._desk.results)
        ticks = [
            ui.button(
                f"class-{each.id}",
                each.title,
                partial(_toggle, self._classes, str(each.id)),
                steady=True,
                pressed=str(each.id) in self._classes,
            )
            for each in every
        ]
        switch = blocks.switch(ui.say("new-classes"), ticks)
        return [blocks.section("panel.ticks.in-a-row", switch)] if every[1:] else []

    def _game(self, ui: ScreenBuilder, taught: TaughtGame) -> Block:
        game, lang = taught.game, ui.voice.lang
        lessons = {
            task_names([each.key])[0]: words("as-is", text=f"{mark}. {each.heading(lang)[0]}")
            for number, each in self._library.lessons(game).items()
            for mark in ["★" if each.by_teacher else number]
        }
        skills = {task_names(skills=[s.key])[0]: s.title for s in taught.skills.values()}
        return blocks.section(
            "panel",
            blocks.heading(ui.say(game.title)),
            rules_switch(ui, game, self._learner, "homework") | {"about": None},
            self._ticks(ui, ui.say("new-lessons"), lessons),
            self._ticks(ui, ui.say("new-skills", count=PROBLEMS_OF_A_SKILL), skills),
        )

    def _own(self, ui: ScreenBuilder) -> Block:
        given = {ExerciseSet.unpack(task.partition(".")[2]): task for task in self._given_sets}
        saved = (each for each in saved_sets(self._learner).values() if each.items)
        sets = {each: task_names(sets=[each.pack()])[0] for each in saved} | given
        titles = {task: each.heading for each, task in sets.items()}
        return blocks.section(
            "panel",
            blocks.heading(ui.say("new-own")),
            *([self._ticks(ui, ui.say("new-own-sets"), titles)] if titles else []),
            blocks.buttons(ui.link("new-write-own", "teach/exercises")),
        )

    def _ticks(self, ui: ScreenBuilder, label: str, titles: dict[str, Message]) -> Block:
        ticks = [
            ui.button(
                f"tick-set-{place}" if task.startswith(f"{SET}.") else f"tick-{task}",
                title,
                partial(self._tick, task),
                steady=True,
                pressed=task in self._ticked,
            )
            for place, (task, title) in enumerate(titles.items(), start=1)
        ]
        return blocks.section("ticks", *[blocks.switch(label, ticks)] if ticks else [])

    def _tick(self, task: str) -> None:
        if task not in self._ticked and len(self._ticked) >= MOST_TASKS:
            raise ImpossibleError(words("homework-task-count", limit=MOST_TASKS))
        if task not in self._ticked and sum(map(len, [*self._ticked, task])) > _LONGEST_TASKS:
            raise ImpossibleError(words("new-too-long"))
        _toggle(self._ticked, task)

    def _set(self) -> None:
        learner, groups = self._learner, self._groups()
        assignment = Assignment.read(Assignment.of(self._ticked, learner.settings).parts)[0]
        # This refuses what cannot be done.
        tasks = tasks_of(assignment, self._library, learner.settings.lang)
        games = dict.fromkeys(task.game for task in tasks)
        houses = (house_of(learner, game, learner.settings.rules_for(game)) for game in games)
        assignment = replace(
            assignment, names=tuple((h.game.name, h.name) for h in houses if h.name)
        )
        with self._desk.results.changing() as file:
            while classes_with(file, assignment.id).keys() & {each.id for each in groups}:
                assignment = replace(assignment, number=assignment.number + 1)
            for each in groups:
                add_homework(file, each.id, SetHomework(assignment, str(learner.today)))
        self._opened(str(groups[0].id), assignment.id)


def _toggle(ticked: list[str], name: str) -> None:
    if name in ticked:
        ticked.remove(name)
    else:
        ticked.append(name)
