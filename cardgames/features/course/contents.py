"""`#scopa`: one game's lessons, practice and rulebook."""

from cardgames.core.game import Game
from cardgames.features.course.links import deck_link, missed_link, tonight_link, variant_links
from cardgames.features.course.practice import skill_links
from cardgames.features.course.today import today_link
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import Lesson
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.frame import rules_switch
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words


class ContentsPage:
    """One game's lessons and skills."""

    def __init__(self, game: Game, library: LessonLibrary, learner: Learner) -> None:
        self.game, self.path = game, (game.name,)
        self._library, self._learner = library, learner

    def draw(self, ui: ScreenBuilder) -> PageView:
        game = self.game
        listed = self._library.lessons(game).values()
        every = [each for each in listed if not each.advanced]
        later = [self._lesson(ui, each, each.number) for each in listed if each.advanced]
        lessons = [self._lesson(ui, each, each.number) for each in every if not each.by_teacher]
        # A teacher's are few and are today's work, so they come first. Their numbers are long.
        teachers = [self._lesson(ui, each, "★") for each in every if each.by_teacher]
        skills = skill_links(ui, game, self._learner)
        return {
            "title": ui.say(game.title),
            "blocks": [
                rules_switch(ui, game, self._learner, "page"),
                blocks.buttons(
                    *tonight_link(ui, self._library, game),
                    ui.link("play-a-match", f"play/{game.name}"),
                    *today_link(ui, GAMES[game.name], self._learner),
                    *missed_link(ui, game, self._learner),
                    *deck_link(ui, game),
                    ui.link("rulebook", f"{game.name}/rules"),
                    ui.link("progress", "progress"),
                ),
                *blocks.titled_links(ui, "own-lessons", teachers),
                blocks.heading(ui.say("lessons")),
                blocks.links(lessons),
                *blocks.titled_links(ui, "practice", skills, blocks.text(ui.say("practice-about"))),
                *(self._after_the_rules(ui, later) if later else []),
            ],
        }

    def _after_the_rules(self, ui: ScreenBuilder, lessons: list[Control]) -> list[Block]:
        """Set apart, so that a beginner's course is whole without it."""
        matches = variant_links(ui, self.game)
        return [
            blocks.heading(ui.say("after-the-rules")),
            blocks.text(ui.say("after-the-rules-about")),
            blocks.links(lessons),
            blocks.heading(ui.say("practice"), 3),
            blocks.links(skill_links(ui, self.game, self._learner, advanced=True)),
            *([blocks.buttons(*matches)] if matches else []),
        ]

    def _lesson(self, ui: ScreenBuilder, lesson: Lesson, mark: int | str) -> Control:
        title, about = lesson.heading(ui.voice.lang)
        left = self._library.steps_left(lesson, self._learner)
        state = None if left is None else ui.say("lesson-left", count=left)
        label = words("as-is", text=title)
        return ui.link(label, lesson.key, note=about, mark=mark, state=state, good=left == 0)
