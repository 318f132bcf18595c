"""`#teach/print/GAME` on a static site: the kits that were made when it was built."""

import shlex
from functools import partial

from cardgames.art.patterns import NEAPOLITAN
from cardgames.core.game import Game
from cardgames.features.printing.order import PrintOrder, printable_games, topic_titles
from cardgames.features.printing.ready import READY_FOLDER, ready_files, ready_orders
from cardgames.features.printing.worksheet_page import worksheet_address
from cardgames.features.site.device import on_a_computer
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.built_site import BuiltSite
from cardgames.ui.frame import rules_switch, setting_switch
from cardgames.ui.learner import Learner
from cardgames.ui.screen import Block, PageView


class ReadyFile(Block):
    """A file that lies beside the site's page."""

    id: str
    label: str
    href: str
    failed: str


class ReadyPrintsPage:
    """Offers the kit for the rules and language in force, if there is one."""

    def __init__(self, learner: Learner, site: BuiltSite, path: tuple[str, ...]) -> None:
        self._learner, self._orders = learner, ready_orders(site.rules)
        self.game = printable_games(GAMES.named(path[0]) if path else None)[0]

    @property
    def path(self) -> tuple[str, ...]:
        return ("teach", "print", self.game.name)

    def _choose(self, game: Game) -> None:
        self.game = game

    def draw(self, ui: ScreenBuilder) -> PageView:
        settings = self._learner.settings
        wanted = (self.game, settings.rules_for(self.game), settings.lang)
        order = next((o for o in self._orders if (o.game, o.rules, o.lang) == wanted), None)
        games = [
            ui.button(
                f"game-{game.name}",
                game.title,
                partial(self._choose, game),
                pressed=game == self.game,
            )
            for game in printable_games()
        ]
        choices = blocks.section(
            "panel",
            blocks.heading(ui.say("prints-choose")),
            blocks.switch(ui.say("prints-game"), games),
            rules_switch(ui, self.game, self._learner, "print"),
            setting_switch(ui, "lang", self._learner, "print"),
        )
        files = blocks.section(
            "panel",
            blocks.heading(ui.say("prints-download")),
            *(
                _files(ui, order, settings.pattern())
                if order
                else [blocks.text(ui.say("prints-none-ready"))]
            ),
        )
        topics = [
            ui.link(title, worksheet_address(self.game, topic))
            for topic, title in topic_titles(self.game).items()
        ]
        by_topic = blocks.section(
            "panel",
            blocks.heading(ui.say("prints-by-topic")),
            blocks.text(ui.say("prints-by-topic-about"), "about"),
            blocks.buttons(*topics),
        )
        command = ["cardgames", "print", "--out", "kit", "--game", self.game.name]
        command += ["--rules", settings.rules_text(self.game), "--lang", settings.lang]
        command += ["--deck", settings.pattern()] * (settings.pattern() != NEAPOLITAN)
        more = blocks.section(
            "panel", *on_a_computer(ui, "site-prints-need-computer", shlex.join(command))
        )
        halves = (blocks.section("half", each) for each in (choices, files))
        page = blocks.teachers_page(
            ui, "prints-title", blocks.section("halves", *halves), by_topic, more
        )
        return page | {"view": "print"}


def _files(ui: ScreenBuilder, order: PrintOrder, pattern: str) -> list[Block]:
    rows = [
        blocks.section(
            "print-file",
            ReadyFile(
                kind="ready-file",
                id=paper.kind,
                label=ui.say(paper.title),
                href=f"{READY_FOLDER}/{paper.file_name}",
                failed=ui.say("prints-not-fetched"),
            ),
            blocks.text(ui.say(paper.about), "about"),
        )
        for paper in ready_files(order, pattern)
    ]
    return [*rows, blocks.text(ui.say("prints-ready-about"), "about")]
