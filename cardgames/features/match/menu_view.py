"""Behind the table: the log, a new match and its players, saving, and sharing the deal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardgames.core.coaching import LEVELS
from cardgames.core.errors import InputError
from cardgames.core.record import LONGEST_RECORD
from cardgames.features.match.deal_link import DealLink
from cardgames.features.match.seated_match import PERSON
from cardgames.features.match.shelf_view import ShelfView
from cardgames.features.match.so_far import above_table, move_log
from cardgames.features.match.state import MatchState
from cardgames.features.match.store import CurrentMatch, seats_for
from cardgames.ui import blocks
from cardgames.ui.address import Address
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.houses import rules_in_link
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import SEATS, words

_PACE_NAMES = {"slow": "pace-slow", "steady": "pace-steady", "quick": "pace-quick"}
_WARNINGS = {"on": "warn-on", "off": "warn-off"}
_PLAYER_NAMES = {
    "person": "player-person",
    "easy": "player-easy",
    "medium": "player-medium",
    "hard": "player-hard",
}


class MatchMenu:
    """The log, a new match, and saving."""

    def __init__(self, state: MatchState) -> None:
        self._state, self._store = state, state.store
        seated = state.store.seated
        self._shelf = None
        if isinstance(store := state.store, CurrentMatch):
            self._shelf = ShelfView(state, store, self._then_sit(store.resume))
        self._seats, self._sides = seated.seats, len(seated.match.sheet.totals)

    def draw(self, ui: ScreenBuilder) -> PageView:
        seated = self._store.seated
        paces = ui.options("pace", _PACE_NAMES, self._set_pace, seated.pace)
        switches = [blocks.switch(ui.say("pace"), paces)]
        if seated.taught.coach:
            warns = ui.options(
                "warn", _WARNINGS, self._set_warnings, "on" if seated.warns else "off"
            )
            switches.append(blocks.switch(ui.say("warn-me"), warns))
        panels = [blocks.section("panel", *move_log(ui, seated), *switches), self._new_match(ui)]
        back = self._state.button(ui, "table", "back-to-table", primary=seated.is_under_way)
        shown = [blocks.buttons(back), *(panels if seated.is_under_way else panels[::-1])]
        if self._shelf:
            shown += [*self._shelf.draw(ui), self._saving(ui, self._shelf.store)]
        return {"blocks": shown}

    def _set_warnings(self, choice: str) -> None:
        self._store.keep(replace(self._store.seated, warnings=choice == "on"))

    def _set_pace(self, pace: str) -> None:
        self._store.keep(replace(self._store.seated, pace=pace))

    def _new_match(self, ui: ScreenBuilder) -> Block:
        tables = [
            ui.button(
                f"table-{players}-{sides}",
                words("table-size", players=players, teams=sides < players),
                partial(self._set_table, players, sides),
                pressed=(players, sides) == (len(self._seats), self._sides),
            )
            for players, sides in self._store.seated.rules.tables
        ]
        seats = [
            blocks.switch(
                ui.say("seat-is", name=[*SEATS.values()][seat], partner=seat % self._sides == 0),
                ui.options(f"seat-{seat}", _PLAYER_NAMES, partial(self._set_seat, seat), player),
            )
            for seat, player in enumerate(self._seats[1:], start=1)
        ]
        start = ui.button(
            "start",
            "start-match",
            self._then_sit(lambda: self._store.start(self._seats, self._sides)),
            primary=True,
        )
        # A function that a notebook gave as the opponent keeps its seats.
        choices = [blocks.switch(ui.say("how-many"), tables), *seats] if self._shelf else []
        heading = blocks.heading(ui.say("new-match"))
        return blocks.section("panel", heading, *choices, blocks.buttons(start))

    def _set_table(self, players: int, sides: int) -> None:
        self._seats, self._sides = seats_for(players, self._seats), sides

    def _set_seat(self, seat: int, player: str) -> None:
        self._seats = (*self._seats[:seat], player, *self._seats[seat + 1 :])

    def _saving(self, ui: ScreenBuilder, store: CurrentMatch) -> Block:
        seated, name = self._store.seated, self._state.game.name
        link = DealLink.of(seated.match, self._state.at.viewer)
        rules = rules_in_link(self._state.learner, self._state.game, seated.rules)
        address = Address(("play", name, "deal", str(link)), rules)
        return blocks.section(
            "panel",
            blocks.heading(ui.say("save-and-share")),
            blocks.text(ui.say("match-saves-itself")),
            blocks.link_to_copy(ui, "deal-link", str(address)),
            blocks.save_and_open(
                ui,
                f"{name}-match.json",
                seated.write(),
                self._then_sit(store.open_file),
                LONGEST_RECORD,
            ),
        )

    def _then_sit(self, change: Callable[..., None]) -> Callable[..., None]:
        def act(*typed: str) -> None:
            try:
                change(*typed)
            except InputError as error:
                self._state.learner.tell(words("match-stays", cause=error.message))
            else:
                self._state.sit_down()

        return act


def level_switch(state: MatchState, ui: ScreenBuilder) -> Block | None:
    """Until a person has moved, the computers' level is chosen at the table itself."""
    store, seated = state.store, state.store.seated
    computers = [player for player in seated.seats if player != PERSON]
    if (
        seated.has_my_move
        or seated.challenge
        or not computers
        or not isinstance(store, CurrentMatch)
    ):
        return None

    def choose(level: str) -> None:
        seats = tuple(PERSON if player == PERSON else level for player in seated.seats)
        store.keep(replace(seated.up_to(0), seats=seats))
        state.sit_down()

    labels = {level: _PLAYER_NAMES[level] for level in LEVELS}
    chosen = computers[0] if len({*computers}) == 1 else None
    levels = ui.options("level", labels, choose, chosen, steady=True)
    return above_table("levels", blocks.switch(ui.say("level-is", count=len(computers)), levels))
