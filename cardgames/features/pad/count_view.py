"""`#pad/count`: a round's points, worked out from what the players count."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cardgames.core.errors import InputError
from cardgames.core.speech import Message, Who
from cardgames.features.pad import history_view
from cardgames.features.pad.draft import RoundDraft
from cardgames.features.pad.entries_view import RoundEntries, SideEntry
from cardgames.features.pad.links import referee_address
from cardgames.features.pad.pad import ScorePad
from cardgames.features.pad.store import PadStore
from cardgames.features.pad.table_count import TableCount
from cardgames.features.pad.tally import tally
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.scorer import TableQuestion
from cardgames.ui.scene import TotalsView
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words


class PointsTable(Block, TotalsView):
    """What each side gets for each thing that was counted."""


class CountView:
    """Every question on one screen, with the points below as soon as all are answered."""

    path = ("pad", "count")

    def __init__(self, store: PadStore, write: Callable[[ScorePad], None]) -> None:
        self._store, self._write = store, write
        self._problem: Message | None = None

    @property
    def count(self) -> TableCount | None:
        """None unless the pad is waiting for a round that can be counted in this way."""
        pad, drafts = self._store.pad, self._store.learner.drafts
        if not pad or not pad.scorer.at_table or tally(pad).before(len(pad.rounds)) is None:
            return None
        count = TableCount(RoundDraft(pad, len(pad.rounds), drafts), pad.scorer.at_table, drafts)
        return count if len(count.seats) > 1 else None

    def take_answer(self, name: str, choice: str) -> None:
        """The referee's, to a question that it was asked to work out."""
        if count := self.count:
            for question in count.questions:
                if question.referee == name and choice in question.choices:
                    count.choose(question, choice)

    def draw(self, ui: ScreenBuilder) -> PageView:
        count = self.count
        assert count, "the page closes this view when there is nothing to count"
        pad, game = count.draft.pad, count.draft.pad.house.game
        history_view.use_names(ui, pad)
        ui.voice = replace(ui.voice, names=[ui.voice.names[seat] for seat in count.seats])
        asked = [self._question(ui, count, question) for question in count.questions]
        ending = _points(ui, count)
        if self._problem:
            ending.append(blocks.text(ui.say(self._problem), "problem"))
        ways = [ui.button("write", "pad-write", partial(self._save, count), primary=True)]
        if counting := pad.scorer.counting:
            address = referee_address(count.draft, counting.question, self._store.learner)
            ways.append(ui.link("pad-pick-cards", address, name="pick"))
        return {
            "title": ui.say(game.words("pad-round-number", number=count.draft.place + 1)),
            "rules": ui.say(pad.house.title),
            "steps": {"back": ui.link("pad-back", "pad")},
            "view": "count",
            "say": ui.say(self._problem) if self._problem else None,
            "blocks": [blocks.section("counting", *asked, *ending, blocks.buttons(*ways))],
        }

    def _question(self, ui: ScreenBuilder, count: TableCount, question: TableQuestion) -> Block:
        prompt, parts = ui.say(question.prompt), list[Block]()
        if question.choices:
            choose, chosen = partial(self._do, count.choose, question), count.chosen(question)
            options = ui.options(question.id, question.choices, choose, chosen, steady=True)
            parts.append(blocks.switch(prompt, options))
        else:
            rows = [self._row(ui, count, question, side) for side in count.asked(question)]
            parts += [blocks.heading(prompt), RoundEntries(kind="entries", enter="", rows=rows)]
        if question.total:
            last = Who(len(count.seats) - 1)
            rest = words("pad-count-the-rest", who=last)
            with suppress(InputError):
                rest = words("pad-count-rest", who=last, count=count.numbers(question)[-1])
            parts.append(blocks.text(ui.say(rest), "about"))
        if question.referee:
            address = referee_address(count.draft, question.referee, self._store.learner)
            parts.append(blocks.buttons(ui.link("pad-work-it-out", address, name="work-out")))
        return blocks.section("counted", *parts)

    def _row(
        self, ui: ScreenBuilder, count: TableCount, question: TableQuestion, side: int
    ) -> SideEntry:
        name, typed = f"{question.id}-{side}", count.typed(question, side)
        write = partial(self._do, count.type, question, side)
        quick = {str(n): words("pad-count", count=n) for n in question.quick}
        return {
            "id": name,
            "name": count.draft.pad.names[count.seats[side]],
            "label": ui.say("pad-entry", who=Who(side), entry=question.prompt),
            "value": typed,
            "sum": None,
            "invalid": False,
            "away": False,
            "tap": ui.tap(name, write, steady=True, typed=True),
            "quick": ui.options(name, quick, write, typed or question.usual, steady=True),
            "marks": [],
        }

    def _do(self, act: Callable[..., None], *answer: object) -> None:
        self._problem = None
        act(*answer)

    def _save(self, count: TableCount) -> None:
        self._store.check_unchanged()
        try:
            written = count.draft.with_whole(count.counted().entries)
        except InputError as error:
            self._problem = error.message
            return
        self._write(written)
        count.draft.forget()


def _points(ui: ScreenBuilder, count: TableCount) -> list[Block]:
    try:
        lines = count.counted().lines
    except InputError:
        return []  # A number may be half typed. Writing it down says what is wrong.
    table: PointsTable = {
        "kind": "totals",
        "title": ui.say("score"),
        "head": list(ui.voice.names),
        "lines": [{"label": ui.say(label), "numbers": list(points)} for label, points in lines],
    }
    return [table]
