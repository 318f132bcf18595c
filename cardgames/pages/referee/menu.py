"""The referee's first screen: every question of every game, one tap away."""

from cardgames.core.game import Game
from cardgames.pages import blocks
from cardgames.tutor.frame import rules_switch
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.referee.questions import DISPUTES


class MenuPage:
    game = None
    path = ("referee",)

    def __init__(self, learner: Learner) -> None:
        self._learner = learner

    def draw(self, pen: Pen) -> Json:
        return {
            "title": pen.say("referee-title"),
            "wide": True,
            "blocks": [
                blocks.section("games", *(self._questions(pen, game) for game in DISPUTES)),
                blocks.buttons(pen.link("referee-house", "house"), pen.link("referee-pad", "pad")),
            ],
        }

    def _questions(self, pen: Pen, game: Game) -> Json:
        links = [pen.link(each.title, f"referee/{game.name}/{each.id}") for each in DISPUTES[game]]
        return blocks.section(
            "questions",
            blocks.section("banner", blocks.emblem(game), blocks.heading(pen.say(game.title))),
            rules_switch(pen, game, self._learner, "page") | {"about": None},
            blocks.buttons(*links),
        )
