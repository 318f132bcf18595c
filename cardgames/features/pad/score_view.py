"""A pad that is under way: the next round to write, a choice to make, or a round to correct."""

from dataclasses import replace
from functools import partial

from cardgames.core.errors import InputError
from cardgames.core.speech import Message, Who, sentences
from cardgames.features.pad import entries_view, history_view
from cardgames.features.pad.draft import CORRECTION, FROM_REFEREE, RoundDraft
from cardgames.features.pad.links import referee_address
from cardgames.features.pad.pad import ScorePad
from cardgames.features.pad.store import PadStore
from cardgames.features.pad.tally import set_aside, tally
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words


class ScoreView:
    """A pad's totals and rounds, and the round being written."""

    def __init__(self, store: PadStore) -> None:
        self._store, self._seen = store, store.pad
        self.correcting: int | None = None
        """The place of the round that is open to be corrected."""
        self._removing = False
        self._entries = entries_view.EntriesView()
        self._news: Message | None = None

    def follow(self, pad: ScorePad) -> None:
        """A correction ends if another tab has changed that round or an earlier one."""
        seen, self._seen = self._seen, pad
        if self.correcting is None:
            return
        upto = self.correcting + 1
        if upto > len(pad.rounds):
            self._settle()
        so_far = replace(pad, rounds=pad.rounds[:upto])
        if seen and replace(seen, rounds=seen.rounds[:upto]) != so_far:
            self._settle()
            self._store.learner.tell(words("pad-changed"))

    def draw(self, ui: ScreenBuilder, pad: ScorePad) -> PageView:
        history_view.use_names(ui, pad)
        place = len(pad.rounds) if self.correcting is None else self.correcting
        game, draft = pad.house.game, RoundDraft(pad, place, self._store.learner.drafts)
        if draft.old:
            view, task = f"correct-{place}", self._correction(ui, pad, draft)
        else:
            view = f"{len(pad.rounds)}-{tally(pad).sheet.asking}-{pad.ended}"
            task = self._task(ui, pad, draft)
        history = [
            blocks.heading(ui.say(game.words("pad-rounds"))),
            history_view.rounds(ui, pad, self._correct),
            blocks.text(ui.say("pad-rounds-about"), "about"),
            history_view.export(ui, pad, self._store.learner),
        ]
        said = self._entries.problem or (_removal(draft) if self._removing else self._news)
        return {
            "title": ui.say("pad-title-of", game=game.title),
            "rules": ui.say(pad.house.title),
            "wide": True,
            "view": view,
            "say": ui.say(said) if said else None,
            "blocks": [
                blocks.section(
                    "halves",
                    blocks.section("half", history_view.board(ui, pad), *task),
                    blocks.section(
                        "half",
                        *([blocks.section("panel", *history)] if pad.rounds else []),
                        blocks.buttons(*self._onward(ui, pad)),
                    ),
                )
            ],
        }

    def _onward(self, ui: ScreenBuilder, pad: ScorePad) -> list[Control]:
        counted = tally(pad)
        over = counted.sheet.winner is not None
        ways = [
            ui.link("pad-players", "pad/players"),
            ui.link("pad-see-rules", pad.house.address, name="pad-rules"),
        ]
        if over or self._store.earlier:
            ways.append(ui.link("pad-earlier", "pad/earlier"))
        if pad.ended:
            again = partial(self._put, replace(pad, ended=False), words("pad-played-on"))
            ways.insert(0, ui.button("play-on", "pad-play-on", again))
        elif pad.rounds and not counted.fault and pad.scorer.ended(counted.sheet) != counted.sheet:
            end = partial(self._put, replace(pad, ended=True), words("pad-written"))
            ways.insert(0, ui.button("end", "pad-end", end))
        return [*ways, ui.link("pad-new", "pad/new", primary=over)]

    def _task(self, ui: ScreenBuilder, pad: ScorePad, draft: RoundDraft) -> list[Block]:
        game, counted = pad.house.game, tally(pad)
        sheet, reached = counted.sheet, len(counted.lines)
        waiting = _waiting(pad)
        caution: list[Block] = [blocks.text(ui.say(waiting))] if waiting else []
        if counted.fault:
            label = game.words("pad-correct", number=reached + 1)
            mend = ui.button("mend", label, partial(self._correct, reached), primary=True)
            caution.append(blocks.buttons(mend))
        task: list[Block] = [blocks.section("caution", *caution)] if caution else []
        if (seat := sheet.asking) is not None:
            ways = [
                ui.button(
                    move,
                    game.words(f"pad-choice-{move}"),
                    partial(
                        self._put, pad.chosen(reached - 1, seat, move), sheet.check(move).message
                    ),
                    primary=place == 0,
                )
                for place, move in enumerate(sheet.moves())
            ]
            asked = blocks.heading(ui.say(game.words("pad-choose", who=Who(seat))))
            return [blocks.section("panel", asked, blocks.buttons(*ways)), *task]
        if sheet.winner is not None or waiting:
            return task
        ways = [ui.button("write", "pad-write", partial(self._save, draft), primary=True)]
        if pad.scorer.at_table and len(draft.playing) > 1:
            ways.append(ui.link("pad-ask-referee", "pad/count", name="count"))
        elif (counting := pad.scorer.counting) and not pad.scorer.at_table:
            address = referee_address(draft, counting.question, self._store.learner)
            ways.append(ui.link("pad-ask-referee", address, name="count"))
        return [
            blocks.section(
                "panel",
                blocks.heading(ui.say(game.words("pad-round-number", number=draft.place + 1))),
                *self._entries.draw(ui, draft),
                blocks.buttons(*ways),
            )
        ]

    def _correction(self, ui: ScreenBuilder, pad: ScorePad, draft: RoundDraft) -> list[Block]:
        game = pad.house.game
        title = blocks.heading(ui.say(game.words("pad-correct", number=draft.place + 1)))
        if self._removing:
            remove = partial(self._remove, draft)
            ways = blocks.buttons(
                ui.button("remove", "pad-remove-no", self._toggle_removing),
                ui.button("remove-yes", "pad-remove-yes", remove, danger=True),
            )
            return [blocks.section("caution", title, blocks.text(ui.say(_removal(draft))), ways)]
        ways = blocks.buttons(
            ui.button("write", "pad-rewrite", partial(self._save, draft), primary=True),
            ui.button("cancel", "pad-cancel", partial(self._cancel, draft)),
            ui.button("remove", "pad-remove", self._toggle_removing),
        )
        parts = [*self._entries.draw(ui, draft), *entries_view.choices(ui, draft)]
        if draft.differs:
            parts.append(blocks.text(ui.say("pad-unsaved"), "about"))
        return [blocks.section("panel", title, *parts, ways)]

    def _settle(self) -> None:
        self.correcting, self._removing = None, False
        self._entries.problem = self._news = None

    def _correct(self, place: int) -> None:
        self._settle()
        self._store.learner.drafts.drop(CORRECTION)  # Any that is left was abandoned.
        self.correcting = place

    def _cancel(self, draft: RoundDraft) -> None:
        draft.forget()
        self._settle()

    def _toggle_removing(self) -> None:
        self._removing, self._entries.problem = not self._removing, None

    def _save(self, draft: RoundDraft) -> None:
        self._store.check_unchanged()
        try:
            written = draft.written_down()
        except InputError as error:
            self._entries.problem = error.message
            return
        self._put(written, words("pad-rewritten" if draft.old else "pad-written"))
        draft.forget()

    def _remove(self, draft: RoundDraft) -> None:
        self._put(draft.pad.without(draft.place), words("pad-removed"))
        self._store.learner.drafts.drop(FROM_REFEREE)  # Later rounds have new numbers.

    def write(self, pad: ScorePad) -> None:
        """Save the pad with a round that was counted elsewhere, and say how the match stands."""
        self._put(pad, words("pad-written"))

    def _put(self, pad: ScorePad, done: Message) -> None:
        before = self._seen
        self._store.put(pad)
        self._store.learner.drafts.drop(CORRECTION)
        self._settle()
        standing = words("pad-standing", totals=history_view.totals(pad))
        news = [done, standing, tally(pad).sheet.ruling.message, _waiting(pad)]
        self._news = sentences(*filter(None, news))
        if before and _aside(pad) > _aside(before):
            self._store.learner.tell(words("pad-some-aside"))


def _removal(draft: RoundDraft) -> Message:
    return draft.pad.house.game.words("pad-remove-sure", number=draft.place + 1)


def _aside(pad: ScorePad) -> int:
    return sum(len(set_aside(pad, place)) for place in range(len(tally(pad).lines)))


def _waiting(pad: ScorePad) -> Message | None:
    """Why some rounds on the pad do not count, if any do not."""
    counted, game = tally(pad), pad.house.game
    reached = len(counted.lines)
    if counted.fault:
        return game.words("pad-needs-mending", number=reached + 1, cause=counted.fault)
    if reached == len(pad.rounds):
        return None
    key = "pad-after-the-end" if counted.sheet.asking is None else "pad-after-the-choice"
    return game.words(key, number=reached)
