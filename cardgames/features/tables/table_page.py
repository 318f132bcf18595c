"""`#table/CODE`: waiting for the others, and then the match from one's own seat."""

from functools import partial

from cardgames.core.errors import InputError
from cardgames.features.classroom.member import ClassMember
from cardgames.features.library.library import LessonLibrary
from cardgames.features.match.page import MatchPage
from cardgames.features.tables.lobby_page import LobbyPage
from cardgames.features.tables.parts import names_at, seat_list, size_switch
from cardgames.features.tables.seat_store import SeatStore
from cardgames.features.tables.shared_table import SharedTable
from cardgames.features.tables.table_list import tables_of
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.houses import house_of
from cardgames.ui.learner import Learner
from cardgames.ui.qr import qr_code
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

_LOOK_FOR_ABSENTEES = 2000  # Milliseconds.


class TablePage:
    """The list of tables, or one of them. Taps lead from one to the other."""

    def __init__(
        self, member: ClassMember, library: LessonLibrary, learner: Learner, code: str = ""
    ) -> None:
        self._member, self._library, self._learner = member, library, learner
        self._asked = code
        """The table in the address, which has to wait until the pupil has picked a name."""
        self._begin()

    def _begin(self) -> None:
        self._tables, self._person = tables_of(self._member.room), self._member.visit.person
        self._lobby = LobbyPage(self._tables, self._person, self._learner, self.sit_at)
        self._table: SharedTable | None = None
        self.match: MatchPage | None = None
        if self._person and self._asked:
            code, self._asked = self._asked, ""
            try:
                self.sit_at(code)
            except InputError as error:
                self._learner.tell(error.message)

    game = None  # The table's rules are not this learner's to change.

    @property
    def path(self) -> tuple[str, ...]:
        code = self._table.code if self._table else self._asked
        return ("table", code) if code else ("table",)

    def sit_at(self, code: str) -> None:
        self._tables.join(code, self._person)
        self._table, self.match = self._tables.get(code), None

    def _leave(self, code: str) -> None:
        self._tables.leave(code, self._person)
        self._table = None

    def update(self) -> None:
        if (self._tables, self._person) != (
            tables_of(self._member.room),
            self._member.visit.person,
        ):
            self._begin()
        if self._table is None:
            return
        table = self._table = self._tables.get(self._table.code)
        if table is None or self._person not in table.people:
            self._table = None
            self._learner.tell(words("table-closed"))
        elif table.started:
            if self.match is None:
                seat = table.people.index(self._person)
                store = SeatStore(self._tables, table, seat, self._learner)
                self.match = MatchPage(store, self._library, self._learner)
            self._follow(self.match)

    def _follow(self, page: MatchPage) -> None:
        """Within a round, the cards that this person has picked up stay as they are."""
        state = page.state
        dealt = state.store.seated.trail[0]
        if state.store.catch_up():
            if state.store.seated.trail[0] is dealt:
                state.at.moved()
            else:
                state.sit_down()
        if state.view != "menu":  # This page has a menu of its own.
            page.update_views()

    def draw(self, ui: ScreenBuilder) -> PageView:
        table = self._table
        if table is None:
            return self._lobby.draw(ui)
        game, ui.names = table.seated.taught.game, names_at(ui, self._tables, table)
        ui.sit(table.people.index(self._person))
        page: PageView = {
            "title": ui.say(table.title),
            "rules": ui.say(house_of(self._learner, game, table.seated.rules).title),
            "view": table.code,
        }
        if self.match is None:
            return page | {"blocks": self._waiting(ui, table)}
        if self._person in table.away or self.match.state.view == "menu":
            menu = self._menu(ui, table, self.match)
            return page | {"view": f"{table.code} menu", "blocks": [menu]}
        return self._playing(ui, table, self.match)

    def _waiting(self, ui: ScreenBuilder, table: SharedTable) -> list[Block]:
        def resize(size: tuple[int, int]) -> None:
            def fitted(now: SharedTable) -> SharedTable:
                return now if now.started or len(now.people) > size[0] else now.resized(size)

            self._tables.change(table.code, fitted)

        invitation, code = self._tables.room.invitation, table.code
        square = []
        if invitation and invitation.reachable:
            square = [qr_code(ui, f"{invitation.link}#table/{code}")]
        told = blocks.section(
            "directions", blocks.text(ui.say("table-tell-code")), blocks.text(code, "typed")
        )
        sizes = size_switch(ui, table.seated.rules, table.size, resize, len(table.people))
        start = ui.button("start", "table-start", partial(self._tables.start, code), primary=True)
        leave = ui.button("leave", "table-leave", partial(self._leave, code))
        return [
            blocks.section("joining.table-code", *square, told),
            blocks.section("panel", seat_list(ui, table), sizes, blocks.buttons(leave, start)),
        ]

    def _menu(self, ui: ScreenBuilder, table: SharedTable, match: MatchPage) -> Block:
        code, away = table.code, self._person in table.away

        def back() -> None:
            self._tables.join(code, self._person)
            match.state.show("table")

        return blocks.section(
            "panel",
            *([blocks.heading(ui.say("table-stood-in"))] if away else []),
            seat_list(ui, table),
            blocks.text(ui.say("table-leave-about"), "about"),
            blocks.buttons(
                ui.button("leave", "table-leave", partial(self._leave, code)),
                ui.button("table", "back-to-table", back, primary=True),
            ),
        )

    def _playing(self, ui: ScreenBuilder, table: SharedTable, match: MatchPage) -> PageView:
        seated = match.state.store.seated
        page, now = match.draw(ui), seated.match
        if ui.auto is None or not ui.auto["tap"].startswith("their-"):
            return page
        # The match's page takes every other seat for a computer's, and has set it a time to move.
        auto, ui.auto = ui.auto, None
        move, holder = ui.taps.pop(auto["tap"]), table.person_in(now.turn)
        if holder is None or not table.is_in_round_of(seated):
            # Every phone does this. The number makes all but the first come to nothing.
            ui.later(f"their-move-{len(now.played)}", move.act, auto["wait"], steady=True)
            return page
        ui.later("refresh", lambda: None, _LOOK_FOR_ABSENTEES, steady=True)
        if not self._tables.is_at(table.code, holder):
            label = words("table-stand-in", name=ui.voice.names[now.turn])
            stand_in = partial(self._stand_in, table.code, holder)
            button = ui.button("stand-in", label, stand_in, steady=True, primary=True)
            if "stage" in page:
                page["stage"]["buttons"] = [button]
            else:
                page["blocks"].insert(0, blocks.buttons(button))
        elif "blocks" in page:
            waiting = ui.say("table-waiting-for", name=ui.voice.names[now.turn])
            page["blocks"].insert(0, blocks.text(waiting, "pitch"))
        return page

    def _stand_in(self, code: str, person: str) -> None:
        if not self._tables.is_at(code, person):
            self._tables.leave(code, person)
