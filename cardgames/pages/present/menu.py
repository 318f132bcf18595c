"""Choosing what to present: the game and its rules, then a lesson or cards of one's own."""

from cardgames.core.game import Game
from cardgames.pages import blocks
from cardgames.pages.library import TONIGHT, Library
from cardgames.tutor.frame import rules_switch
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words

ROOT = ("teach", "present")
SETUP, CARDS = "setup", "cards"


def address(*parts: object) -> str:
    return "/".join((*ROOT, *map(str, parts)))


class MenuPage:
    game = None
    path = ROOT

    def __init__(self, library: Library, learner: Learner) -> None:
        self._library, self._learner = library, learner

    def draw(self, pen: Pen) -> Json:
        return {
            "title": pen.say("present-title"),
            "wide": True,
            "steps": {"back": pen.link("present-for-teachers", "teach")},
            "blocks": [
                blocks.text(pen.say("present-keys"), "about"),
                blocks.section("games", *(self._game(pen, s.game) for s in SUBJECTS.values())),
            ],
        }

    def _game(self, pen: Pen, game: Game) -> Json:
        lessons = [
            pen.link(
                words("as-is", text=lesson.heading(pen.voice.lang)[0]),
                address(game.name, number),
                mark="★" if lesson.own else number,
            )
            for number, lesson in self._library.lessons(game).items()
        ]
        return blocks.section(
            "questions",
            blocks.section("banner", blocks.emblem(game), blocks.heading(pen.say(game.title))),
            rules_switch(pen, game, self._learner, "page") | {"about": None},
            blocks.buttons(
                pen.link("tonight", address(game.name, TONIGHT)),
                pen.link("present-set-up", address(game.name, SETUP)),
            ),
            blocks.links(lessons),
        )
