"""`#teach/worksheet/GAME/TOPIC/SET`: a worksheet or its key, for the browser to print."""

from dataclasses import replace
from itertools import count

from cardgames.core.chance import LARGEST_SEED, read_seed
from cardgames.core.game import Game
from cardgames.features.library.library import LessonLibrary
from cardgames.features.printing.order import (
    EVERY_TOPIC,
    order_in_force,
    printable_games,
    read_topic,
)
from cardgames.features.printing.problems import worksheet
from cardgames.features.printing.sheet import KEY, Numbered, sheet, sheet_controls
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page
from cardgames.ui.screen import PageView


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    """The page for what follows `teach/worksheet` in the address."""
    usual = (printable_games()[0].name, EVERY_TOPIC, "1")
    name, topic, seed, *rest = (*path, *usual[len(path) :])
    if rest not in ([], [KEY]):
        return None
    game = printable_games(GAMES.named(name))[0]
    return WorksheetPage(game, read_topic(game, topic), read_seed(seed), bool(rest), learner)


def worksheet_address(game: Game, topic: str, seed: int = 1) -> str:
    return f"teach/worksheet/{game.name}/{topic or EVERY_TOPIC}/{seed}"


class WorksheetPage:
    """It holds the same problems as version 1 of the PDF with this topic and set."""

    def __init__(self, game: Game, topic: str, seed: int, is_key: bool, learner: Learner) -> None:
        self.game, self._is_key, self._learner = game, is_key, learner
        self._address = worksheet_address(game, topic, seed)
        self.path = (*self._address.split("/"), *[KEY] * is_key)
        self._order = replace(order_in_force(learner, game), seed=seed, topic=topic)
        numbers = count(1)
        self._sides = [
            [Numbered(next(numbers), problem) for problem in side]
            for side in worksheet(self._order, 1)
        ]

    def draw(self, ui: ScreenBuilder) -> PageView:
        order, game = self._order, self.game
        title = ui.say((order.unit_lesson or game).title)
        if self._is_key:
            foot = ui.say("key-foot", seed=str(order.seed), version=1)
            every = [each for side in self._sides for each in side]
            sheets = [sheet(ui, order, title, every, is_key=True, foot=foot)]
        else:
            sheets = [
                sheet(
                    ui,
                    order,
                    title,
                    problems,
                    is_key=False,
                    foot=ui.say("worksheet-foot", seed=str(order.seed), version=1, side=side),
                    signed=side == 1,
                )
                for side, problems in enumerate(self._sides, start=1)
            ]
        others = worksheet_address(game, order.topic, order.seed % LARGEST_SEED + 1)
        return {
            "title": ui.say("answer-key" if self._is_key else "worksheets"),
            "steps": {"back": ui.link("unit-title", f"teach/unit/{game.name}")},
            "blocks": [
                *sheet_controls(ui, self._address, self._is_key),
                blocks.section("printable", *sheets),
                blocks.buttons(ui.link("prints-other", others, name="other-problems")),
            ],
        }
