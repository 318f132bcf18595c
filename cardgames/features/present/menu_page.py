"""Choosing what to present: the game and its rules, then a lesson or cards of one's own."""

from cardgames.core.game import Game
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import TONIGHT
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.frame import rules_switch
from cardgames.ui.learner import Learner
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

ROOT = ("teach", "present")
OWN_SETS = ("teach", "exercises")
SETUP, CARDS, KEEP = "setup", "cards", "keep"


def address(*parts: object) -> str:
    return "/".join((*ROOT, *map(str, parts)))


class PresentMenuPage:
    """What can be presented."""

    game = None
    path = ROOT

    def __init__(self, library: LessonLibrary, learner: Learner) -> None:
        self._library, self._learner = library, learner

    def draw(self, ui: ScreenBuilder) -> PageView:
        keys = blocks.text(ui.say("present-keys"), "about")
        games = blocks.section("games", *(self._game(ui, s.game) for s in GAMES.values()))
        return blocks.teachers_page(ui, "present-title", keys, games)

    def _game(self, ui: ScreenBuilder, game: Game) -> Block:
        can_set_up = GAMES[game.name].position_setup is not None
        lessons = [
            ui.link(
                words("as-is", text=lesson.heading(ui.voice.lang)[0]),
                address(game.name, number),
                mark="★" if lesson.by_teacher else number,
            )
            for number, lesson in self._library.lessons(game).items()
        ]
        return blocks.section(
            "questions",
            blocks.section(
                "banner", blocks.emblem(GAMES[game.name]), blocks.heading(ui.say(game.title))
            ),
            rules_switch(ui, game, self._learner, "page") | {"about": None},
            blocks.buttons(
                *[ui.link("tonight", address(game.name, TONIGHT))]
                * bool(self._library.tonight(game)),
                *[ui.link("present-set-up", address(game.name, SETUP))] * can_set_up,
                *[ui.link("present-own-sets", "/".join(OWN_SETS), f"sets-{game.name}")]
                * can_set_up,
            ),
            blocks.links(lessons),
        )
