"""What each task of a homework asks for, and how far a pupil's answers have got with it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from cardgames.core.errors import ImpossibleError, quoted
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.speech import Message
from cardgames.core.tasks import Skill
from cardgames.features.course.homework_code import BEGUN, FINISHED, HIGHEST_SCORE, NOT_BEGUN
from cardgames.features.course.homework_link import SET, Assignment
from cardgames.features.exercises.sets import ExerciseSet, OwnExercise
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import Lesson, Prose
from cardgames.features.library.prose import prose_blocks
from cardgames.games import GAMES
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.progress import Answer
from cardgames.ui.screen import Block
from cardgames.ui.settings import Settings
from cardgames.ui.speech import words
from cardgames.ui.steps.step import Step

PROBLEMS_OF_A_SKILL = 5
Answers = Mapping[str, Answer]


@dataclass(frozen=True)
class SetProblem:
    """One fixed problem of a task. `name` is what the history knows it by."""

    name: str
    step: Step
    prose: Callable[[ScreenBuilder], list[Block]]

    @property
    def is_scored(self) -> bool:
        """A guided step shows its own answer."""
        return self.step.help == "none"


@dataclass(frozen=True)
class HomeworkTask:
    """A lesson or a set of exercises, with its problems, or a skill to practise."""

    game: Game
    title: Message
    problems: tuple[SetProblem, ...] = ()
    skill: Skill | None = None

    @property
    def size(self) -> int:
        return PROBLEMS_OF_A_SKILL if self.skill else len(self.problems)

    @property
    def out_of(self) -> int:
        """The highest score."""
        scored = self.size if self.skill else sum(each.is_scored for each in self.problems)
        return min(scored, HIGHEST_SCORE)

    def _answers(self, answers: Answers) -> list[Answer]:
        if self.skill is None:
            return [answers[each.name] for each in self.problems if each.name in answers]
        # A fixed problem's name has a slash in it, and a generated problem has only an id.
        drilled = (each for name, each in answers.items() if "/" not in name)
        return sorted(
            (each for each in drilled if each.skill == self.skill.key), key=lambda a: a.at
        )

    def done(self, answers: Answers) -> int:
        return min(sum(each.done for each in self._answers(answers)), self.size)

    def state(self, answers: Answers) -> int:
        """Return it as a code holds it. The score counts first tries that were right unaided."""
        if self.done(answers) < self.size:
            return BEGUN if self._answers(answers) else NOT_BEGUN
        scored = [answers[each.name] for each in self.problems if each.is_scored]
        first = scored or self._answers(answers)[: self.out_of]
        return FINISHED + min(sum(each.outcome == "unaided" for each in first), self.out_of)


def rules_of(assignment: Assignment) -> Settings:
    return Settings(GAMES).with_rules(assignment.rules)


def tasks_of(assignment: Assignment, library: LessonLibrary, lang: str) -> list[HomeworkTask]:
    settings = rules_of(assignment)
    return [read_task(name, library, settings, lang) for name in assignment.tasks]


def task_title(name: str, library: LessonLibrary, lang: str) -> Message:
    """This does not run the lesson, and names even a task that this tutor does not have."""
    kind, _, which = name.partition(".")
    if kind == SET:
        return ExerciseSet.unpack(which).heading
    if kind in GAMES and (skill := GAMES[kind].skills.get(which)):
        return words("practise", skill=skill.title)
    lesson = _lesson(name, library)
    return words("as-is", text=lesson.heading(lang)[0] if lesson else name)


def read_task(name: str, library: LessonLibrary, settings: Settings, lang: str) -> HomeworkTask:
    (kind, _, which), title = name.partition("."), task_title(name, library, lang)
    if kind == SET:
        exercises = ExerciseSet.unpack(which)
        game, rules = exercises.game, settings.rules_for(exercises.game)
        problems = [_own_problem(each, rules) for each in exercises.fitting(rules).values()]
    elif kind in GAMES and (skill := GAMES[kind].skills.get(which)):
        return HomeworkTask(skill.game, title, skill=skill)
    elif lesson := _lesson(name, library):
        game, rules = GAMES[kind].game, settings.rules_for(GAMES[kind].game)
        problems = [
            SetProblem(
                each.counts_as,
                each.step,
                partial(_lesson_prose, lesson, each.prose, rules),
            )
            for each in lesson.entries
            if library.applies(each, rules)
        ]
    else:
        raise ImpossibleError(words("homework-task-unknown", typed=quoted(name)))
    if not problems:
        raise ImpossibleError(words("homework-task-empty", title=title))
    return HomeworkTask(game, title, tuple({each.name: each for each in problems}.values()))


def _lesson(name: str, library: LessonLibrary) -> Lesson | None:
    game, _, number = name.partition(".")
    lessons = library.lessons(GAMES[game].game) if game in GAMES else {}
    return next((each for n, each in lessons.items() if str(n) == number), None)


def _own_problem(exercise: OwnExercise, rules: HouseRules) -> SetProblem:
    return SetProblem(exercise.name, exercise.step(rules), lambda ui: exercise.prose)


def _lesson_prose(
    lesson: Lesson, prose: Prose, rules: HouseRules, ui: ScreenBuilder
) -> list[Block]:
    return prose_blocks(ui, lesson, prose, rules)


def state_said(task: HomeworkTask, state: int) -> Message:
    if state < FINISHED:
        return words("homework-begun" if state == BEGUN else "homework-not-begun")
    if not task.out_of:
        return words("homework-done")
    return words("homework-score", score=state - FINISHED, out_of=task.out_of)


def assignment_title(assignment: Assignment, library: LessonLibrary, lang: str) -> Message:
    titles = (task_title(name, library, lang).say(lang) for name in assignment.tasks)
    return words("as-is", text=" · ".join(titles))


def has_teachers_lesson(assignment: Assignment, library: LessonLibrary) -> bool:
    lessons = (_lesson(name, library) for name in assignment.tasks)
    return any(each and each.by_teacher for each in lessons)
