"""`#teach/tables`: seating the whole class, and how each table is getting on."""

from functools import partial

from cardgames.features.classroom.room import Room
from cardgames.features.library.library import LessonLibrary
from cardgames.features.tables.parts import names_at, seat_list, size_switch, state_of
from cardgames.features.tables.routes import member_of
from cardgames.features.tables.shared_table import SharedTable
from cardgames.features.tables.table_list import TableList, tables_of
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.frame import rules_switch
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    return None if path else SeatingPage(member_of(learner).room, learner)


class SeatingPage:
    """It shows no cards."""

    game = None
    path = ("teach", "tables")

    def __init__(self, room: Room, learner: Learner) -> None:
        self._room, self._learner = room, learner
        self._taught, self._chosen = next(iter(GAMES.values())), (4, 2)
        self._closing: tuple[str, ...] = ()
        """Their codes, while the teacher is asked whether they are sure."""

    @property
    def _tables(self) -> TableList:
        return tables_of(self._room)

    @property
    def _size(self) -> tuple[int, int]:
        """The one that was chosen, or the nearest that these rules allow."""
        sizes = self._learner.settings.rules_for(self._taught.game).tables
        return min(sizes, key=lambda each: (abs(each[0] - self._chosen[0]), each != self._chosen))

    def draw(self, ui: ScreenBuilder) -> PageView:
        tables, game = self._tables.all, self._taught.game
        rules, waiting = self._learner.settings.rules_for(game), len(self._tables.unseated())
        games = [
            ui.button(
                f"game-{name}",
                each.game.title,
                partial(setattr, self, "_taught", each),
                steady=True,
                pressed=each is self._taught,
            )
            for name, each in GAMES.items()
        ]
        seat = partial(self._tables.seat_everyone, self._taught, rules, self._size)
        close_all = partial(self._ask, *(each.code for each in tables))
        seating = blocks.section(
            "panel",
            blocks.section(
                "table-choices",
                blocks.switch(ui.say("tables-game"), games),
                size_switch(ui, rules, self._size, partial(setattr, self, "_chosen")),
                rules_switch(ui, game, self._learner, "tables"),
            ),
            blocks.text(ui.say("tables-waiting", count=waiting), "about"),
            blocks.buttons(
                ui.button("seat-all", "tables-seat-all", seat if waiting else None, primary=True),
                ui.link("tables-play-too", "table"),
                ui.button("close-all", "tables-close-all", close_all if tables else None),
            ),
        )
        listed = blocks.section("table-list", *(self._table(ui, each) for each in tables))
        above = self._sure(ui) if self._closing else seating
        page = blocks.teachers_page(ui, "teach-tables", above, listed)
        return page | {"view": f"closing {bool(self._closing)}"}

    def _table(self, ui: ScreenBuilder, table: SharedTable) -> Block:
        ui.names = names_at(ui, self._tables, table)
        ui.sit(None)
        close = ui.button(f"close-{table.code}", "tables-close", partial(self._ask, table.code))
        return blocks.section(
            "panel",
            blocks.heading(ui.say(table.title)),
            blocks.text(state_of(ui, table)),
            seat_list(ui, table),
            blocks.buttons(close),
        )

    def _sure(self, ui: ScreenBuilder) -> Block:
        asked = words("tables-close-sure", count=len(self._closing), code=self._closing[0])
        return blocks.caution(
            ui.say(asked),
            ui.button("close-no", "tables-close-no", self._ask),
            ui.button("close-yes", "tables-close-yes", self._close, danger=True),
        )

    def _ask(self, *codes: str) -> None:
        self._closing = codes

    def _close(self) -> None:
        for code in filter(self._tables.get, self._closing):
            self._tables.change(code, lambda table: None)
        self._closing = ()
