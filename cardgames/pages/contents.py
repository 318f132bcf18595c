"""`#scopa`: one game's lessons, practice and rulebook."""

from cardgames.core.game import Game
from cardgames.pages import blocks
from cardgames.pages.library import TONIGHT, Library
from cardgames.pages.notebook import Lesson
from cardgames.pages.practice import skill_links
from cardgames.tutor.frame import rules_switch
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words


class ContentsPage:
    def __init__(self, game: Game, library: Library, learner: Learner) -> None:
        self.game, self.path = game, (game.name,)
        self._library, self._learner = library, learner

    def draw(self, pen: Pen) -> Json:
        game = self.game
        every = self._library.lessons(game).values()
        lessons = [self._lesson(pen, each, each.number) for each in every if not each.own]
        # A teacher's are few and are today's work, so they come first. Their numbers are long.
        own = [self._lesson(pen, each, "★") for each in every if each.own]
        return {
            "title": pen.say(game.title),
            "blocks": [
                rules_switch(pen, game, self._learner, "page"),
                blocks.buttons(
                    pen.link("tonight-button", f"{game.name}/{TONIGHT}", primary=True),
                    pen.link("play-a-match", f"play/{game.name}"),
                    pen.link("rulebook", f"{game.name}/rules"),
                    pen.link("progress", "progress"),
                ),
                *([blocks.heading(pen.say("own-lessons")), blocks.links(own)] if own else []),
                blocks.heading(pen.say("lessons")),
                blocks.links(lessons),
                blocks.heading(pen.say("practice")),
                blocks.text(pen.say("practice-about")),
                blocks.links(skill_links(pen, game, self._learner)),
            ],
        }

    def _lesson(self, pen: Pen, lesson: Lesson, mark: int | str) -> Json:
        title, about = lesson.heading(pen.voice.lang)
        left = self._library.steps_left(lesson, self._learner)
        state = None if left is None else pen.say("lesson-left", count=left)
        return pen.link(
            words("as-is", text=title),
            lesson.key,
            note=about,
            mark=mark,
            state=state,
            good=left == 0,
        )
