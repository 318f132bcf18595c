"""The lessons that a folder holds: `scopa/04-choices.ipynb` is Scopa's lesson 4.

A teacher's own lessons follow ours, under numbers of six digits.
"""

import logging
import os
import re
from copy import copy
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from cardgames.core.errors import InputError
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.features.library.notebook import TONIGHT, Lesson, LessonStep
from cardgames.games import GAMES
from cardgames.ui.learner import Learner

if TYPE_CHECKING:
    from cardgames.features.library.teacher.folder import TeacherFolder

log = logging.getLogger("cardgames")


class LessonLibrary:
    """Every lesson on offer: ours, and those in the `teachers` folder."""

    def __init__(self, folder: Path, teachers: Path | None = None) -> None:
        self._lessons = {name: _lessons_in(folder / name) for name in GAMES}
        paths = {name: folder / name / f"{TONIGHT}.ipynb" for name in GAMES}
        self._tonight = {
            name: Lesson(name, 0, path) for name, path in paths.items() if path.exists()
        }
        self._applies: dict[tuple[str, HouseRules], bool] = {}
        self._teachers = teachers
        self._teacher_folder: TeacherFolder | None = None

    def with_folder(self, teachers: Path | None) -> "LessonLibrary":
        """Our lessons are shared, and run once for everyone. The teacher's are read afresh."""
        if teachers is None:
            return self
        library = copy(self)
        library._teachers, library._teacher_folder, library._applies = teachers, None, {}
        return library

    def lessons(self, game: Game) -> dict[int, Lesson]:
        """Ours, and then the teacher's, in the order in which they are listed."""
        folder = self.teacher_folder()
        added = {e.number: e for e in folder.lessons if e.game == game.name} if folder else {}
        return {**self.built_in(game), **added}

    def built_in(self, game: Game) -> dict[int, Lesson]:
        return self._lessons[game.name]

    def after(self, lesson: Lesson) -> Lesson | None:
        listed = list(self.lessons(GAMES[lesson.game].game).values())
        return dict(pairwise(listed)).get(lesson)

    def teacher_folder(self, *, afresh: bool = False) -> "TeacherFolder | None":
        """The teacher's folder. It is read once, so that an open page never changes."""
        if self._teachers and (afresh or self._teacher_folder is None):
            from cardgames.features.library.teacher.folder import TeacherFolder  # noqa: PLC0415 (most have no such folder)

            self._teacher_folder = TeacherFolder(
                self._teachers, os.environ.get("CARDGAMES_RULES"), afresh=afresh
            )
            self._applies.clear()
        return self._teacher_folder

    def use_lessons_of(self, other: "LessonLibrary") -> list[str]:
        """Take the teacher's lessons as `other` has read them. Return the keys of edited ones."""
        mine, theirs = self._teacher_folder, other.teacher_folder()
        self._teacher_folder, self._applies = theirs, {}
        before = {each.key: each.source.digest for each in mine.lessons} if mine else {}
        now = {each.key: each.source.digest for each in theirs.lessons} if theirs else {}
        return [key for key, digest in before.items() if now.get(key) != digest]

    def applies(self, entry: LessonStep, rules: HouseRules) -> bool:
        if (entry.key, rules) not in self._applies:
            self._applies[entry.key, rules] = _builds(entry, rules)
        return self._applies[entry.key, rules]

    def steps_left(self, lesson: Lesson, learner: Learner) -> int | None:
        """None for a lesson not yet begun, which is then not even run."""
        done = learner.progress.done
        if not any(key.startswith(f"{lesson.key}/") for key in done):
            return None
        rules = learner.settings.rules_for(GAMES[lesson.game].game)
        try:
            return sum(e.key not in done and self.applies(e, rules) for e in lesson.entries)
        except InputError:
            if not lesson.by_teacher:
                raise
            return None  # The lesson has logged it, and the teacher's page names it.

    def tonight(self, game: Game) -> Lesson | None:
        """The short path, if the game has one."""
        return self._tonight.get(game.name)

    def teaching(self, game: Game, rule_id: str) -> Lesson | None:
        """The first lesson that states a rule."""
        return next(
            (each for each in self.built_in(game).values() if rule_id in each.rule_ids), None
        )


def _builds(entry: LessonStep, rules: HouseRules) -> bool:
    try:
        return entry.step.task(rules, 0) is not None
    except Exception as error:
        if not entry.lesson.by_teacher:
            raise
        # A pupil may choose rules that the teacher's lesson was never checked under.
        log.warning("%s is passed over under %s: %r", entry.key, rules, error)
        return False


def _lessons_in(folder: Path) -> dict[int, Lesson]:
    found = ((re.match(r"[0-9]+", path.name), path) for path in folder.glob("*.ipynb"))
    numbered = sorted((int(digits[0]), path) for digits, path in found if digits)
    return {number: Lesson(folder.name, number, path) for number, path in numbered}
