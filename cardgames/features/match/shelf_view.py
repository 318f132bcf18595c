"""The other saved matches, in the menu: to carry on with, or to delete."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from cardgames.core.speech import Message, Who, listed, sentences
from cardgames.features.match.seated_match import PERSON
from cardgames.features.match.shelf import ShelfEntry
from cardgames.features.match.so_far import points_by_side
from cardgames.features.match.state import MatchState
from cardgames.features.match.store import CurrentMatch
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.houses import house_of
from cardgames.ui.screen import Block
from cardgames.ui.speech import words


class ShelfView:
    """Lists the matches with a person's move in them, and asks before deleting any."""

    def __init__(
        self, state: MatchState, store: CurrentMatch, resume: Callable[[str], None]
    ) -> None:
        self._state, self.store, self._shelf, self._resume = state, store, store.shelf, resume
        self._deleting: list[str] = []

    def draw(self, ui: ScreenBuilder) -> list[Block]:
        in_hand = self.store.name
        entries = [e for e in self._shelf.entries() if e.name != in_hand and e.stage != "dealt"]
        rows = [self._row(ui, place, each) for place, each in enumerate(entries)]
        if len(over := [each.name for each in entries if each.stage == "over"]) > 1:
            ask = ui.button("delete-finished", "shelf-delete-finished", partial(self._ask, over))
            rows.append(self._sure(ui) if self._deleting == over else blocks.buttons(ask))
        return [blocks.section("panel", blocks.heading(ui.say("shelf")), *rows)] if rows else []

    def _row(self, ui: ScreenBuilder, place: int, entry: ShelfEntry) -> Block:
        ask = partial(self._ask, [entry.name])
        ways = [ui.button(f"delete-{place}", "shelf-delete", ask)]
        about = [blocks.text(ui.say(entry.fault))] if entry.fault else []
        if entry.rules:
            title = house_of(self._state.learner, self._state.game, entry.rules).title
            over, people = entry.stage == "over", entry.seats.count(PERSON)
            ui.sit(entry.seats.index(PERSON) if people == 1 else None)
            stage = words(
                "shelf-match",
                rules=title,
                round=entry.round,
                over=over,
                challenge=bool(entry.challenge),
            )
            about = [
                blocks.text(ui.say(sentences(_players(entry), *_score(entry)))),
                blocks.text(ui.say(sentences(stage, *_day(entry))), "about"),
            ]
            label = words("shelf-open", over=over)
            ways.insert(0, ui.button(f"resume-{place}", label, partial(self._resume, entry.name)))
        actions = self._sure(ui) if self._deleting == [entry.name] else blocks.buttons(*ways)
        return blocks.section("saved-match", *about, actions)

    def _sure(self, ui: ScreenBuilder) -> Block:
        return blocks.caution(
            ui.say("shelf-delete-sure", count=len(self._deleting)),
            ui.button("delete-no", "shelf-delete-no", partial(self._ask, [])),
            ui.button("delete-yes", "shelf-delete-yes", self._delete, danger=True),
        )

    def _ask(self, names: list[str]) -> None:
        self._deleting = names

    def _delete(self) -> None:
        self._shelf.delete(*self._deleting)
        self._deleting = []


def _players(entry: ShelfEntry) -> Message:
    alone = entry.seats.count(PERSON) == 1
    others = [
        words("shelf-player", who=Who(seat), player=player)
        for seat, player in enumerate(entry.seats)
        if not (alone and player == PERSON)
    ]
    return words("shelf-players", players=listed(others), alone=alone)


def _score(entry: ShelfEntry) -> list[Message]:
    if len(entry.score) != entry.sides or entry.challenge:
        return []
    return [words("shelf-score", score=points_by_side(entry.score, len(entry.seats)))]


def _day(entry: ShelfEntry) -> list[Message]:
    with suppress(ValueError):
        day = date.fromisoformat(entry.day)
        return [words("shelf-day", day=day.day, month=day.month, year=str(day.year))]
    return []
