"""`#scopa/practice/captures`: endless problems of one skill, harder as they go well."""

from functools import partial

from cardgames.core.game import Game
from cardgames.core.tasks import Skill
from cardgames.features.course.links import from_ruling, practice_address
from cardgames.features.library.library import LessonLibrary
from cardgames.games import GAMES
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.mastery import IN_A_ROW, SkillRecord
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import PageView
from cardgames.ui.steps.drill import DrillPlace
from cardgames.ui.steps.saved_problem import ProblemPage, SavedProblem


class PracticePage(ProblemPage):
    """Endless problems of one skill."""

    problem: SavedProblem

    def __init__(self, skill: Skill, library: LessonLibrary, learner: Learner) -> None:
        self.game, self.path = skill.game, (skill.game.name, "practice", skill.id)
        self._skill, self._library, self._learner = skill, library, learner
        first = DrillPlace(skill.id, self._standing.level)
        self.problem = SavedProblem(learner, self.game, "/".join(self.path), first, "practice")

    @property
    def _standing(self) -> SkillRecord:
        return self._learner.progress.standing(self._skill.key)

    def draw(self, ui: ScreenBuilder) -> PageView:
        runner, standing = self.problem.runner, self._standing
        onward = [
            ui.link("enough", "progress"),
            ui.button("another", "next-problem", runner.another, primary=True),
        ]
        stage = runner.draw(ui, onward, partial(from_ruling, ui, self._library, self.game))
        stage["kicker"] = skill_state(ui, standing, self._learner.device_now) or ui.say(
            "practice-aim"
        )
        return {
            "title": ui.say(self._skill.title),
            "steps": {
                "done": [standing.mastered or n < standing.streak for n in range(IN_A_ROW)],
                "back": ui.link("all-lessons", self.game.name),
            },
            "stage": stage,
        }


def skill_links(
    ui: ScreenBuilder, game: Game, learner: Learner, advanced: bool = False
) -> list[Control]:
    found = []
    for skill in (s for s in GAMES[game.name].skills.values() if s.advanced == advanced):
        standing = learner.progress.standing(skill.key)
        state = skill_state(ui, standing, learner.device_now)
        good = standing.mastered and not standing.is_due(learner.device_now)
        found.append(ui.link(skill.title, practice_address(game, skill.id), state=state, good=good))
    return found


def skill_state(ui: ScreenBuilder, standing: SkillRecord, now: int) -> str | None:
    if standing.mastered:
        return ui.say("skill-due" if standing.is_due(now) else "skill-mastered")
    return (
        ui.say("skill-streak", streak=standing.streak, needed=IN_A_ROW) if standing.seen else None
    )
