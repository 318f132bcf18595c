"""The lessons that a folder holds: `scopa/04-choices.ipynb` is Scopa's lesson 4.

A teacher's own lessons follow ours, under numbers of six digits.
"""

import logging
import os
import re
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from cardgames.classroom.seats import SEAT_VARIABLE
from cardgames.core.errors import InputError
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.pages.notebook import Entry, Lesson
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.learner import Learner

if TYPE_CHECKING:
    from cardgames.pages.own.shelf import Shelf

log = logging.getLogger("cardgames")

TONIGHT = "tonight"
"""The cell tag that puts a step on the short path."""


class Library:
    def __init__(self, folder: Path, own: Path | None = None) -> None:
        self._lessons = {name: _lessons_in(folder / name) for name in SUBJECTS}
        self._applies: dict[tuple[str, HouseRules], bool] = {}
        self._own = own
        self._shelf: Shelf | None = None

    def lessons(self, game: Game) -> dict[int, Lesson]:
        """Ours, and then the teacher's, in the order in which they are listed."""
        shelf = self.shelf()
        own = {e.number: e for e in shelf.lessons if e.game == game.name} if shelf else {}
        return {**self.built_in(game), **own}

    def built_in(self, game: Game) -> dict[int, Lesson]:
        return self._lessons[game.name]

    def after(self, lesson: Lesson) -> Lesson | None:
        listed = list(self.lessons(SUBJECTS[lesson.game].game).values())
        return dict(pairwise(listed)).get(lesson)

    def shelf(self, *, afresh: bool = False) -> "Shelf | None":
        """The teacher's folder. It is read once, so that an open page never changes."""
        if self._own and (afresh or self._shelf is None):
            from cardgames.pages.own.shelf import Shelf  # noqa: PLC0415 (most have no such folder)

            if _waits_for_a_pupil():
                return None
            self._shelf = Shelf(self._own, os.environ.get("CARDGAMES_RULES"), afresh=afresh)
            self._applies.clear()
        return self._shelf

    def applies(self, entry: Entry, rules: HouseRules) -> bool:
        if (entry.key, rules) not in self._applies:
            self._applies[entry.key, rules] = _builds(entry, rules)
        return self._applies[entry.key, rules]

    def steps_left(self, lesson: Lesson, learner: Learner) -> int | None:
        """None for a lesson not yet begun, which is then not even run."""
        done = learner.progress.done
        if not any(key.startswith(f"{lesson.key}/") for key in done):
            return None
        rules = learner.settings.rules_for(SUBJECTS[lesson.game].game)
        try:
            return sum(e.key not in done and self.applies(e, rules) for e in lesson.entries)
        except InputError:
            if not lesson.own:
                raise
            return None  # The lesson has logged it, and the teacher's page names it.

    def tonight(self, game: Game) -> list[Entry]:
        tagged = (
            lesson
            for lesson in self.built_in(game).values()
            if any(TONIGHT in c.tags for c in lesson.cells)
        )
        return [entry for lesson in tagged for entry in lesson.entries if TONIGHT in entry.tags]

    def teaching(self, game: Game, rule_id: str) -> Lesson | None:
        """The first lesson that states a rule."""
        return next(
            (each for each in self.built_in(game).values() if rule_id in each.rule_ids), None
        )


def _waits_for_a_pupil() -> bool:
    """A class's kernel rehearses pages long before anyone comes, and lessons may change by then."""
    note = os.environ.get(SEAT_VARIABLE)
    return bool(note and not Path(note).exists())


def _builds(entry: Entry, rules: HouseRules) -> bool:
    try:
        return entry.step.task(rules, 0) is not None
    except Exception as error:
        if not entry.lesson.own:
            raise
        # A pupil may choose rules that the teacher's lesson was never checked under.
        log.warning("%s is passed over under %s: %r", entry.key, rules, error)
        return False


def _lessons_in(folder: Path) -> dict[int, Lesson]:
    found = ((re.match(r"[0-9]+", path.name), path) for path in folder.glob("*.ipynb"))
    numbered = sorted((int(digits[0]), path) for digits, path in found if digits)
    return {number: Lesson(folder.name, number, path) for number, path in numbered}
