"""`#teach/print/GAME-TOPIC/PAPER/VERSIONS/SET/CLASS`: a game's kit, with one tap for each file."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import Any, Unpack
from zipfile import ZipFile

from cardgames.core.chance import LARGEST_SEED, read_seed
from cardgames.core.errors import InputError
from cardgames.core.notation import read_choice, read_number
from cardgames.core.speech import Message
from cardgames.features.library.library import LessonLibrary
from cardgames.features.printing.files import KitFile, kit_files, misprints
from cardgames.features.printing.order import (
    EVERY_TOPIC,
    LIMITS,
    PAPERS,
    PrintOrder,
    order_in_force,
    printable_games,
    read_topic,
    topic_titles,
)
from cardgames.features.printing.ready_page import ReadyPrintsPage
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.blocks import Switch
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.built_site import built_site
from cardgames.ui.frame import rules_switch, setting_switch
from cardgames.ui.learner import Learner
from cardgames.ui.names import LONGEST_NAME, read_name
from cardgames.ui.page import Page
from cardgames.ui.scene import Control, Looks
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

_USUAL_VERSIONS = (1, 2, 3, PrintOrder.versions, 6)
_USUAL_PLAN = {"pupils": PrintOrder.pupils, "minutes": PrintOrder.minutes}
_PLAN_LABELS = {"pupils": "prints-pupils", "minutes": "prints-minutes"}


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    """The page for what follows `teach/print` in the address."""
    site = built_site()
    return ReadyPrintsPage(learner, site, path) if site else PrintPage(learner, path)


class PrintPage:
    """Its choices are in its address, so they outlast a reload and a change of rules."""

    def __init__(self, learner: Learner, path: tuple[str, ...]) -> None:
        usual = (printable_games()[0].name, PAPERS[0], str(PrintOrder.versions), "1")
        game, paper, versions, seed, *title = (*path, *usual[len(path) :])
        game, _, topic = game.partition("-")
        self._learner, self.game = learner, printable_games(GAMES.named(game))[0]
        self._topic = read_topic(self.game, topic or EVERY_TOPIC)
        paper, *plan = paper.split("-", 2)  # As in `a4-24-60`: the pupils, then the minutes.
        given = zip(_USUAL_PLAN, plan, strict=False)
        self._plan = _USUAL_PLAN | {k: read_number(typed, k, *LIMITS[k]) for k, typed in given}
        self._paper = read_choice(paper, "paper", PAPERS)
        self._versions = read_number(versions, "versions", *LIMITS["versions"])
        self._seed = read_seed(seed)
        self._title = read_name("/".join(title))
        self._typed = {"class": self._title} | {name: str(n) for name, n in self._plan.items()}
        self._faults: dict[str, Message] = {}

    @property
    def path(self) -> tuple[str, ...]:
        plan = "".join(f"-{each}" for each in self._plan.values()) * (self._plan != _USUAL_PLAN)
        chosen = (
            "-".join(filter(None, (self.game.name, self._topic))),
            self._paper + plan,
            str(self._versions),
            str(self._seed),
            self._title,
        )
        return ("teach", "print", *filter(None, chosen))

    def update(self) -> None:
        if self._topic not in topic_titles(self.game):
            self._topic = ""  # It was the other game's.

    def _order(self) -> PrintOrder:
        return replace(
            order_in_force(self._learner, self.game),
            paper=self._paper,
            versions=self._versions,
            seed=self._seed,
            title=self._title,
            topic=self._topic,
            pupils=self._plan["pupils"],
            minutes=self._plan["minutes"],
        )

    def draw(self, ui: ScreenBuilder) -> PageView:
        halves = (
            blocks.section("half", blocks.section("panel", *inside))
            for inside in (self._choices(ui), self._files(ui))
        )
        page = blocks.teachers_page(ui, "prints-title", blocks.section("halves", *halves))
        # A choice changes the address, but must not move the focus.
        return page | {"view": "print"}

    def _choices(self, ui: ScreenBuilder) -> list[Block]:
        games = {game: game.title for game in printable_games()}
        papers = {"a4": words("prints-a4"), "letter": words("prints-letter")}
        counts = {
            n: words("as-is", text=str(n)) for n in sorted({*_USUAL_VERSIONS, self._versions})
        }
        topics = self._switch(ui, "prints-topic", topic_titles(self.game), self._topic)

        def box(name: str, label: str, hint: str = "") -> blocks.LiveBox:
            typing = partial(self._type, name)
            return blocks.live_box(ui, name, ui.say(label), hint, self._typed[name], typing)

        return [
            blocks.heading(ui.say("prints-choose")),
            self._switch(ui, "prints-game", games, self.game),
            rules_switch(ui, self.game, self._learner, "print"),
            setting_switch(ui, "lang", self._learner, "print"),
            blocks.section("topics", topics),
            self._switch(ui, "prints-paper", papers, self._paper),
            self._switch(ui, "prints-versions", counts, self._versions),
            # Each key has already been heard, so Enter has nothing left to do.
            blocks.live_boxes("plan-done", *(box(*each) for each in _PLAN_LABELS.items())),
            blocks.live_boxes(
                "class-done", box("class", "prints-class", ui.say("prints-class-hint"))
            ),
            *(blocks.text(ui.say(fault), "problem") for fault in self._faults.values()),
        ]

    def _switch(
        self, ui: ScreenBuilder, title: str, offered: Mapping[Any, Message], chosen: object
    ) -> Switch:
        name = title.removeprefix("prints-")
        attribute = name if name == "game" else f"_{name}"
        buttons = [
            ui.button(
                f"{name}-{getattr(value, 'name', value) or EVERY_TOPIC}",
                label,
                partial(setattr, self, attribute, value),
                steady=True,
                pressed=value == chosen,
            )
            for value, label in offered.items()
        ]
        return blocks.switch(ui.say(title), buttons)

    def _type(self, name: str, typed: str) -> None:
        typed = self._typed[name] = typed[: 10 * LONGEST_NAME]
        self._faults.pop(name, None)
        try:
            if name in self._plan:
                label = words(_PLAN_LABELS[name]).say(self._learner.settings.lang)
                self._plan[name] = read_number(typed, label, *LIMITS[name])
            else:
                self._title = read_name(typed)
        except InputError as error:
            self._faults[name] = error.message

    def _files(self, ui: ScreenBuilder) -> list[Block]:
        def button(
            name: str, label: Message | str, act: Callable[[], None], **looks: Unpack[Looks]
        ) -> Control:
            # Steady, so that a teacher can tap the next file while the last is still being made.
            return ui.button(name, label, None if self._faults else act, steady=True, **looks)

        files = [
            blocks.section(
                "print-file",
                blocks.buttons(button(paper.kind, paper.title, partial(self._download, paper))),
                blocks.text(ui.say(paper.about), "about"),
            )
            for paper in kit_files(self._order())
        ]
        return [
            blocks.heading(ui.say("prints-download")),
            *files,
            blocks.buttons(button("all", "prints-all", self._download_all, primary=True)),
            blocks.text(ui.say("prints-set", seed=str(self._seed)), "about"),
            blocks.buttons(ui.button("other-problems", "prints-other", self._next_set)),
        ]

    def _next_set(self) -> None:
        self._seed = self._seed % LARGEST_SEED + 1

    def _download(self, paper: KitFile) -> None:
        self._hand_over(paper.file_name, "application/pdf", paper.pdf())

    def _download_all(self) -> None:
        with ZipFile(made := BytesIO(), "w") as archive:
            for paper in kit_files(self._order()):
                archive.writestr(paper.file_name, paper.pdf())
        self._hand_over(f"{self.game.name}-kit.zip", "application/zip", made.getvalue())

    def _hand_over(self, name: str, media_type: str, content: bytes) -> None:
        self._learner.hand_over(name, media_type, content)
        if warning := misprints(self._order()):
            self._learner.tell(warning)
