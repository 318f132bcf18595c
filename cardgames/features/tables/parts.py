"""What the pages of shared tables have in common."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import islice

from cardgames.core.house import HouseRules
from cardgames.features.tables.shared_table import SharedTable
from cardgames.features.tables.table_list import TableList
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.names import isolated
from cardgames.ui.screen import Block
from cardgames.ui.speech import SEATS, words


def names_at(ui: ScreenBuilder, tables: TableList, table: SharedTable) -> dict[int, str]:
    """By seat. The teacher goes by their seat's animal, as computers do.

    A name that another seat goes by too is told apart by the number of its seat.
    """
    given = map(tables.room.name_of, table.people)
    names = {seat: name for seat, name in enumerate(given) if name}
    animals = map(ui.say, islice(SEATS.values(), table.size[0]))
    used = Counter(names.get(seat, animal).casefold() for seat, animal in enumerate(animals))
    return {
        seat: isolated(name if used[name.casefold()] == 1 else f"{name} ({seat + 1})")
        for seat, name in names.items()
    }


def seat_list(ui: ScreenBuilder, table: SharedTable) -> Block:
    def said(seat: int) -> str:
        name = ui.voice.names[seat]
        if table.person_in(seat):
            return name
        if seat < len(table.people):
            return ui.say("table-seat-away", name=name)
        return (
            ui.say("table-seat-computer", name=name) if table.started else ui.say("table-seat-free")
        )

    seats = range(table.size[0])
    looks = ("taken" if table.person_in(seat) else "about" for seat in seats)
    return blocks.section("seat-list", *map(blocks.text, map(said, seats), looks))


def size_switch(
    ui: ScreenBuilder,
    rules: HouseRules,
    chosen: tuple[int, int],
    choose: Callable[[tuple[int, int]], None],
    fewest: int = 0,
) -> Block:
    sizes = [
        ui.button(
            f"size-{players}-{sides}",
            words("table-size", players=players, teams=sides < players),
            partial(choose, (players, sides)) if players >= fewest else None,
            steady=True,
            pressed=(players, sides) == chosen,
        )
        for players, sides in rules.tables
    ]
    return blocks.switch(ui.say("how-many"), sizes)


def state_of(ui: ScreenBuilder, table: SharedTable) -> str:
    match = table.seated.match
    if not table.started:
        return ui.say("table-not-started")
    score = " – ".join(map(str, match.sheet.totals))
    return ui.say("table-finished" if match.over else "table-round", round=match.round, score=score)
