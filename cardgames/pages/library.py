"""The lessons that a folder holds: `scopa/04-choices.ipynb` is Scopa's lesson 4."""

import re
from pathlib import Path

from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.pages.notebook import Entry, Lesson
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.learner import Learner

TONIGHT = "tonight"
"""The cell tag that puts a step on the short path."""


class Library:
    def __init__(self, folder: Path, own: Path | None = None) -> None:
        self._lessons = {name: _lessons_in(folder / name) for name in SUBJECTS}
        self._applies: dict[tuple[str, HouseRules], bool] = {}

    def lessons(self, game: Game) -> dict[int, Lesson]:
        return self._lessons[game.name]

    def applies(self, entry: Entry, rules: HouseRules) -> bool:
        if (entry.key, rules) not in self._applies:
            self._applies[entry.key, rules] = entry.step.task(rules, 0) is not None
        return self._applies[entry.key, rules]

    def steps_left(self, lesson: Lesson, learner: Learner) -> int | None:
        """None for a lesson not yet begun, which is then not even run."""
        done = learner.progress.done
        if not any(key.startswith(f"{lesson.key}/") for key in done):
            return None
        rules = learner.settings.rules_for(SUBJECTS[lesson.game].game)
        return sum(e.key not in done and self.applies(e, rules) for e in lesson.entries)

    def tonight(self, game: Game) -> list[Entry]:
        tagged = (
            lesson
            for lesson in self.lessons(game).values()
            if any(TONIGHT in c.tags for c in lesson.cells)
        )
        return [entry for lesson in tagged for entry in lesson.entries if TONIGHT in entry.tags]

    def teaching(self, game: Game, rule_id: str) -> Lesson | None:
        """The first lesson that states a rule."""
        return next(
            (each for each in self.lessons(game).values() if rule_id in each.rule_ids), None
        )


def _lessons_in(folder: Path) -> dict[int, Lesson]:
    found = ((re.match(r"[0-9]+", path.name), path) for path in folder.glob("*.ipynb"))
    numbered = sorted((int(digits[0]), path) for digits, path in found if digits)
    return {number: Lesson(folder.name, number, path) for number, path in numbered}
