"""Behind the table: the log, a new match and its company, saving, and sharing the deal."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from cardgames.core.errors import InputError
from cardgames.pages import blocks
from cardgames.tutor.address import Address
from cardgames.tutor.attempt import narrated
from cardgames.tutor.match.deal_link import DealLink
from cardgames.tutor.match.keeper import seats_for
from cardgames.tutor.match.sitting import PACES, PLAYERS
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import SEATS, words

if TYPE_CHECKING:
    from cardgames.pages.matches.page import PlayPage


class Menu:
    def __init__(self, page: PlayPage) -> None:
        self._page, self._keeper = page, page.keeper
        sitting = page.keeper.sitting
        self._seats, self._sides = sitting.seats, len(sitting.match.sheet.totals)

    def draw(self, pen: Pen) -> Json:
        sitting = self._keeper.sitting
        events = [each.position.events for each in sitting.trail[: self._in_play()]]
        log = {
            "kind": "log",
            "label": pen.say("log"),
            "lines": [pen.say(narrated(each, None)) for each in reversed(events) if each],
        }
        paces = [
            pen.button(
                f"pace-{pace}",
                f"pace-{pace}",
                partial(self._set_pace, pace),
                pressed=pace == sitting.pace,
            )
            for pace in PACES
        ]
        told = blocks.section(
            "panel", blocks.heading(pen.say("log")), log, _switch(pen.say("pace"), paces)
        )
        panels = [told, self._new_match(pen)]
        back = pen.button(
            "table", "back-to-table", self._page.show_table, primary=sitting.is_under_way
        )
        return {
            "blocks": [
                blocks.buttons(back),
                *(panels if sitting.is_under_way else panels[::-1]),
                self._saving(pen),
            ]
        }

    def _in_play(self) -> int:
        """Choices between rounds leave the last position as it was, so it is told only once."""
        return 1 + sum(not each.position.over for each in self._keeper.sitting.trail)

    def _set_pace(self, pace: str) -> None:
        self._keeper.keep(replace(self._keeper.sitting, pace=pace))

    def _new_match(self, pen: Pen) -> Json:
        tables = [
            pen.button(
                f"table-{players}-{sides}",
                words("table-size", players=players, teams=sides < players),
                partial(self._set_table, players, sides),
                pressed=(players, sides) == (len(self._seats), self._sides),
            )
            for players, sides in self._keeper.sitting.rules.tables
        ]
        seats = [
            _switch(
                pen.say(
                    "seat-is", name=words(f"seat-{SEATS[seat]}"), partner=seat % self._sides == 0
                ),
                [
                    pen.button(
                        f"seat-{seat}-{player}",
                        f"player-{player}",
                        partial(self._set_seat, seat, player),
                        pressed=player == self._seats[seat],
                    )
                    for player in PLAYERS
                ],
            )
            for seat in range(1, len(self._seats))
        ]
        start = pen.button(
            "start",
            "start-match",
            self._then_sit(lambda: self._keeper.start(self._seats, self._sides)),
            primary=True,
        )
        earlier = (
            [pen.button("earlier", "earlier-match", self._then_sit(self._keeper.back_to_earlier))]
            if self._keeper.earlier
            else []
        )
        return blocks.section(
            "panel",
            blocks.heading(pen.say("new-match")),
            _switch(pen.say("how-many"), tables),
            *seats,
            blocks.buttons(start, *earlier),
        )

    def _set_table(self, players: int, sides: int) -> None:
        self._seats, self._sides = seats_for(players, self._seats), sides

    def _set_seat(self, seat: int, player: str) -> None:
        self._seats = (*self._seats[:seat], player, *self._seats[seat + 1 :])

    def _saving(self, pen: Pen) -> Json:
        sitting, name = self._keeper.sitting, self._page.game.name
        link = DealLink.of(sitting.match, self._page.at.viewer)
        address = Address(("play", name, "deal", str(link)), (("rules", str(sitting.rules)),))
        return blocks.section(
            "panel",
            blocks.heading(pen.say("save-and-share")),
            blocks.text(pen.say("match-saves-itself")),
            blocks.link_to_copy(pen, "deal-link", str(address)),
            blocks.save_and_open(
                pen, f"{name}-match.json", sitting.write(), self._then_sit(self._keeper.open_file)
            ),
        )

    def _then_sit(self, change: Callable[..., None]) -> Callable[..., None]:
        def act(*typed: str) -> None:
            try:
                change(*typed)
            except InputError as error:
                self._page.learner.tell(words("match-stays", cause=error.message))
            else:
                self._page.sit_down()

        return act


def _switch(label: str, buttons: list[Json]) -> Json:
    return {"kind": "switch", "label": label, "buttons": buttons}
