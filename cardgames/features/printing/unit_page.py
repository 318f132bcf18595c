"""`#teach/unit/GAME`: a plan of four lessons, each with its presentation, sheet and homework."""

from collections.abc import Iterable

from cardgames.core.game import Game
from cardgames.core.speech import Message, listed
from cardgames.features.course.homework_link import set_homework_address, task_names
from cardgames.features.library.library import LessonLibrary
from cardgames.features.printing.order import order_in_force, printable_games
from cardgames.features.printing.sheet import print_button
from cardgames.features.printing.worksheet_page import worksheet_address
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.frame import rules_switch
from cardgames.ui.game.print_kit import UnitLesson
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

PRESENTING, WRITING, PLAYING = 15, 10, 20
"""The minutes of each part of a lesson."""


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    """The page for what follows `teach/unit` in the address."""
    if path[1:]:
        return None
    return UnitPage(printable_games(GAMES.named(path[0]) if path else None)[0], library, learner)


class UnitPage:
    """A game's unit, to read, to print, and to start each part from."""

    def __init__(self, game: Game, library: LessonLibrary, learner: Learner) -> None:
        self.game, self.path = game, ("teach", "unit", game.name)
        self._lessons, self._learner = library.built_in(game), learner

    def draw(self, ui: ScreenBuilder) -> PageView:
        game, order = self.game, order_in_force(self._learner, self.game)
        others = [
            ui.link(words("unit-other", game=each.title), f"teach/unit/{each.name}")
            for each in printable_games()
            if each != game
        ]
        kit = ui.link("unit-kit", f"teach/print/{game.name}")
        plan = blocks.section(
            "printable.unit",
            blocks.heading(f"{ui.say(game.title)} · {ui.say('unit-title')}"),
            blocks.text(ui.say("unit-about", minutes=PRESENTING + WRITING + PLAYING)),
            *(self._lesson(ui, n, each) for n, each in enumerate(order.kit.unit, start=1)),
        )
        return blocks.teachers_page(
            ui,
            "unit-title",
            blocks.section("side-by-side", blocks.buttons(*others, kit), print_button(ui)),
            rules_switch(ui, game, self._learner, "unit") | {"about": None},
            plan,
        )

    def _title(self, ui: ScreenBuilder, number: int) -> str:
        return self._lessons[number].heading(ui.voice.lang)[0]

    def _lesson(self, ui: ScreenBuilder, number: int, lesson: UnitLesson) -> Block:
        name = self.game.name
        present = [
            ui.link(
                words("unit-present-link", title=self._title(ui, n)), f"teach/present/{name}/{n}"
            )
            for n in lesson.present
        ]
        sheet = worksheet_address(self.game, lesson.topic)
        shown = _quoted(self._title(ui, n) for n in lesson.present)
        return blocks.section(
            "panel",
            blocks.heading(ui.say("unit-lesson", number=number, title=lesson.title), 3),
            _part(ui.say("unit-maths"), ui.say(lesson.maths)),
            _part(ui.say("unit-italian"), ui.say(lesson.italian)),
            _part(ui.say("unit-phrases"), " ".join(_phrase(ui, each) for each in lesson.phrases)),
            _part(
                ui.say("unit-present", minutes=PRESENTING),
                ui.say("unit-present-do", lessons=shown),
                *present,
            ),
            _part(
                ui.say("unit-worksheet", minutes=WRITING),
                ui.say("unit-worksheet-do"),
                ui.link("unit-worksheet-link", sheet, name=f"worksheet-{number}"),
            ),
            _part(ui.say("unit-tables", minutes=PLAYING), ui.say(lesson.activity)),
            self._homework(ui, number, lesson),
        )

    def _homework(self, ui: ScreenBuilder, number: int, lesson: UnitLesson) -> Block:
        skills = [GAMES[self.game.name].skills[each] for each in lesson.practise.split()]
        said = [ui.say("unit-homework-practise", skills=_quoted(each.title for each in skills))]
        if lesson.study:
            titles = _quoted(self._title(ui, n) for n in lesson.study)
            said.append(ui.say("unit-homework-study", lessons=titles))
        tasks = task_names(
            lessons=[self._lessons[n].key for n in lesson.study], skills=[s.key for s in skills]
        )
        return _part(
            ui.say("unit-homework"),
            " ".join([*said, ui.say("unit-homework-paper")]),
            ui.link("unit-homework-link", set_homework_address(tasks), name=f"homework-{number}"),
        )


def _part(lead: str, said: str, *links: Control) -> Block:
    beside = [blocks.text(said), *([blocks.buttons(*links)] if links else [])]
    return blocks.section("unit-part", blocks.text(lead, "unit-lead"), *beside)


def _quoted(titles: Iterable[Message | str]) -> Message:
    return listed([words("quoted", item=title) for title in titles])


def _phrase(ui: ScreenBuilder, phrase: Message) -> str:
    """In Italian, with its meaning on a page in any other language."""
    said = f"«{phrase.say('it')}»"
    return said if ui.voice.lang == "it" else f"{said} ({ui.say(phrase)})"
