"""`#scopa/practice/captures`: endless problems of one skill, harder as they go well."""

from functools import partial

from cardgames.core.game import Game
from cardgames.core.tasks import Skill
from cardgames.pages.library import Library
from cardgames.pages.links import from_ruling, practice_address
from cardgames.tutor.drilling import Drill
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.progress import IN_A_ROW, Standing
from cardgames.tutor.stage import Stage


class PracticePage:
    def __init__(self, skill: Skill, library: Library, learner: Learner) -> None:
        self.game, self.path = skill.game, (skill.game.name, "practice", skill.id)
        self._skill, self._library, self._learner = skill, library, learner
        rules, seed = learner.settings.rules_for(self.game), learner.fresh_seed()
        drill = Drill(skill, rules, seed)
        self.stage = Stage(*drill.next(self._standing.level), learner, seed)
        self.stage.drill = drill

    @property
    def _standing(self) -> Standing:
        return self._learner.progress.standing(self._skill.key)

    def draw(self, pen: Pen) -> Json:
        onward = [
            pen.link("enough", "progress"),
            pen.button("another", "next-problem", self.stage.another, primary=True),
        ]
        stage = self.stage.draw(pen, onward, partial(from_ruling, pen, self._library, self.game))
        standing = self._standing
        return {
            "title": pen.say(self._skill.title),
            "steps": {
                "done": [standing.mastered or n < standing.streak for n in range(IN_A_ROW)],
                "back": pen.link("all-lessons", self.game.name),
            },
            "stage": stage
            | {"kicker": _state(pen, standing, self._learner.now) or pen.say("practice-aim")},
        }


def skill_links(pen: Pen, game: Game, learner: Learner) -> list[Json]:
    found = []
    for skill in SUBJECTS[game.name].skills.values():
        standing = learner.progress.standing(skill.key)
        state = _state(pen, standing, learner.now)
        good = standing.mastered and not standing.is_due(learner.now)
        found.append(
            pen.link(skill.title, practice_address(game, skill.id), state=state, good=good)
        )
    return found


def _state(pen: Pen, standing: Standing, now: int) -> str | None:
    if standing.mastered:
        return pen.say("skill-due" if standing.is_due(now) else "skill-mastered")
    return (
        pen.say("skill-streak", streak=standing.streak, needed=IN_A_ROW) if standing.seen else None
    )
