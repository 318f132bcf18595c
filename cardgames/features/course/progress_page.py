"""`#progress`: what is learnt, what still goes wrong, what to do next, and how to carry it."""

from cardgames.core.game import Game
from cardgames.core.speech import Message
from cardgames.core.tasks import Mistake
from cardgames.features.course import progress_pictures as pictures
from cardgames.features.course.carrying import Carrying
from cardgames.features.course.homework import hand_in_panel
from cardgames.features.course.links import practice_address
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import TONIGHT
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.mastery import MistakeRecord
from cardgames.ui.learner import Learner
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

_MOST_MISTAKES_LISTED = 5


class ProgressPage:
    """What has been learnt, and ways to move it to another device."""

    game = None
    path = ("progress",)

    def __init__(self, library: LessonLibrary, learner: Learner, code: str | None = None) -> None:
        self._library, self._learner = library, learner
        self._carrying = Carrying(learner)
        if code:
            self._carrying.bring_code(code)

    def draw(self, ui: ScreenBuilder) -> PageView:
        started = sorted(GAMES, key=lambda name: not self._learner.progress.has_started(name))
        games = [self._game(ui, GAMES[name].game) for name in started]
        return {
            "title": ui.say("progress"),
            "wide": True,
            "blocks": [
                blocks.section("games", *games),
                hand_in_panel(ui, self._learner),
                *self._carrying.draw(ui),
            ],
        }

    def _game(self, ui: ScreenBuilder, game: Game) -> Block:
        learner = self._learner
        lessons = {n: each for n, each in self._library.lessons(game).items() if not each.advanced}
        left = {n: self._library.steps_left(each, learner) for n, each in lessons.items()}
        finished = sum(count == 0 for count in left.values())
        steps = sum(key.startswith(f"{game.name}/") for key in learner.progress.done)
        habits = [
            ui.link(
                m.title,
                practice_address(game, m.skill),
                name=m.id,
                state=ui.say("times", count=habit.times),
            )
            for m, habit in self._lingering(game)[:_MOST_MISTAKES_LISTED]
        ]
        onward = ui.link(*self._next(ui, game, left), name=f"next-{game.name}", primary=True)
        title = blocks.heading(ui.say(game.title))
        if not learner.progress.has_started(game.name):
            return blocks.section(
                "panel", title, blocks.text(ui.say("game-not-started")), blocks.buttons(onward)
            )
        return blocks.section(
            "panel",
            title,
            *pictures.skills_at_a_glance(ui, game, learner),
            *pictures.first_tries(ui, game, learner),
            *pictures.wins(ui, game, learner),
            *pictures.points_thrown(ui, game, learner),
            *blocks.titled_links(ui, "still-wrong", habits, level=3),
            blocks.text(ui.say("lessons-finished", steps=steps, done=finished, count=len(lessons))),
            blocks.buttons(onward),
        )

    def _lingering(self, game: Game) -> list[tuple[Mistake, MistakeRecord]]:
        made = self._learner.progress.mistakes
        known = ((m, made.get(f"{game.name}/{m.id}")) for m in GAMES[game.name].mistakes.values())
        lingering = [(mistake, habit) for mistake, habit in known if habit and habit.lingers]
        return sorted(lingering, key=lambda pair: -pair[1].times)

    def _next(
        self, ui: ScreenBuilder, game: Game, left: dict[int, int | None]
    ) -> tuple[Message, str]:
        """Advice, never a lock: a review, then a mistake, then a lesson, then a skill."""
        learner, skills = self._learner, GAMES[game.name].skills
        rules, of = learner.settings.rules_for(game), learner.progress.standing
        standing = {skill: of(skill.key) for skill in skills.values() if skill.comes_up(rules)}
        if due := next((s for s in standing if standing[s].is_due(learner.device_now)), None):
            return words("next-review", skill=due.title), practice_address(game, due.id)
        if lingering := self._lingering(game):
            skill = skills[lingering[0][0].skill]
            return words("next-practise", skill=skill.title), practice_address(game, skill.id)
        if all(count is None for count in left.values()) and self._library.tonight(game):
            return words("tonight-button"), f"{game.name}/{TONIGHT}"
        if number := next((n for n, count in left.items() if count != 0), None):
            lesson = self._library.lessons(game)[number]
            return words("next-lesson", title=lesson.heading(ui.voice.lang)[0]), lesson.key
        if not standing:
            return words("play-a-match"), f"play/{game.name}"
        weakest = min(standing, key=lambda s: (standing[s].mastered, s.advanced, standing[s].seen))
        return words("next-practise", skill=weakest.title), practice_address(game, weakest.id)
