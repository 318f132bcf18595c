"""The boxes and buttons in which a round is written."""

from collections.abc import Iterator
from functools import partial
from typing import TypedDict

from cardgames.core.speech import Message, Who
from cardgames.features.pad import sums
from cardgames.features.pad.draft import RoundDraft
from cardgames.features.pad.tally import entry_words, tally
from cardgames.ui import blocks
from cardgames.ui.blocks import Switch
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.scorer import AWAY
from cardgames.ui.names import named
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block


class SideEntry(TypedDict):
    """One side's box and buttons, for the round that is being written."""

    id: str
    name: str
    label: str
    value: str
    sum: str | None
    invalid: bool
    away: bool
    tap: str | None
    quick: list[Control]
    marks: list[Control]


class RoundEntries(Block):
    enter: str
    rows: list[SideEntry]


class SittingOut(Switch):
    """The names to tap, folded away until they are wanted."""

    open: bool


class EntriesView:
    """A box for each side. Any change to one takes away the problem that is on show."""

    def __init__(self) -> None:
        self.problem: Message | None = None
        """Why the round could not be written down."""

    @property
    def _at_fault(self) -> int | None:
        who = self.problem.args.get("who") if self.problem else None
        return who.seat if isinstance(who, Who) else None

    def _type(self, draft: RoundDraft, seat: int, text: str) -> None:
        self.problem = None
        draft.type(seat, sums.with_plus_signs(text))

    def _mark(self, draft: RoundDraft, seat: int, mark: str) -> None:
        self.problem = None
        draft.mark(seat, mark)

    def draw(self, ui: ScreenBuilder, draft: RoundDraft) -> list[Block]:
        pad, seats = draft.pad, draft.seats
        rows = [self._row(ui, draft, seat) for seat in seats]
        shown: list[Block] = [
            blocks.text(ui.say(pad.scorer.advice(pad.house.rules)), "about"),
            RoundEntries(kind="entries", enter="write", rows=rows),
        ]
        if draft.closing:
            told = ui.say("pad-from-closing", mark=entry_words(pad, draft.closing))
            shown.append(blocks.text(told, "about"))
        if len(seats) > 2 or any(row["away"] for row in rows):
            shown.append(self._sitting_out(ui, draft))
        if self.problem:
            shown.append(blocks.text(ui.say(self.problem), "problem"))
        return shown

    def _row(self, ui: ScreenBuilder, draft: RoundDraft, seat: int) -> SideEntry:
        pad, name = draft.pad, f"side-{seat}"
        marked, typed = draft.marked(seat), draft.typed(seat)
        write = partial(self._type, draft, seat)
        quick = {str(count): entry_words(pad, count) for count in pad.scorer.quick}
        marks = {mark: entry_words(pad, mark) for mark in pad.scorer.marks(pad.house.rules)}
        return {
            "id": name,
            "name": pad.names[seat],
            "label": ui.say("pad-points-for", who=Who(seat)),
            "value": typed,
            "sum": sums.worked(typed),
            "invalid": self._at_fault == seat,
            "away": marked == AWAY,
            "tap": ui.tap(name, write, steady=True, typed=True),
            "quick": ui.options(name, quick, write, typed, steady=True),
            "marks": ui.options(name, marks, partial(self._mark, draft, seat), marked, steady=True),
        }

    def _sitting_out(self, ui: ScreenBuilder, draft: RoundDraft) -> SittingOut:
        names = [
            ui.button(
                f"side-{seat}-{AWAY}",
                named(draft.pad.names[seat]),
                partial(self._mark, draft, seat, AWAY),
                steady=True,
                pressed=draft.marked(seat) == AWAY,
            )
            for seat in draft.seats
        ]
        left_blank = self._at_fault is not None and not draft.typed(self._at_fault)
        last_time = any(AWAY in each.entries for each in draft.pad.rounds[: draft.place][-1:])
        return {
            "kind": "sitting-out",
            "label": ui.say("pad-who-sits-out"),
            "buttons": names,
            "open": left_blank or last_time or any(each["pressed"] for each in names),
        }


def choices(ui: ScreenBuilder, draft: RoundDraft) -> Iterator[Switch]:
    """The choices that followed a round, which can be corrected with it."""
    lines, game = tally(draft.pad).lines, draft.pad.house.game
    labels = {move: game.words(f"pad-choice-{move}") for move in draft.pad.scorer.choices}
    for made in lines[draft.place].choices if draft.place < len(lines) else ():
        seat, chosen = made.seat, draft.choice(made.seat) or made.move
        moves = ui.options(f"side-{seat}", labels, partial(draft.choose, seat), chosen, steady=True)
        yield blocks.switch(ui.say(game.words("pad-choose", who=Who(seat))), moves)
