"""The players of a pad that is under way: new names for them, and someone who joins late."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from cardgames.core.errors import ImpossibleError, InputError, UnreadableError
from cardgames.core.speech import Message
from cardgames.features.pad.draft import RoundDraft
from cardgames.features.pad.pad import ScorePad
from cardgames.features.pad.store import PadStore
from cardgames.features.pad.tally import start_of, tally
from cardgames.ui import blocks
from cardgames.ui.blocks import LiveBox
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.counts import read_count
from cardgames.ui.game.scorer import side_counts
from cardgames.ui.names import LONGEST_NAME, isolated, read_name
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

_DRAFTS = "pad/players/"


def name_box(ui: ScreenBuilder, seat: int, value: str, typed: Callable[[str], None]) -> LiveBox:
    label, hint = ui.say("pad-name", number=seat + 1), ui.say("pad-player", number=seat + 1)
    return blocks.live_box(ui, f"name-{seat}", label, hint, value, typed)


def read_names(typed: Iterable[str], lang: str) -> tuple[str, ...]:
    """They must differ. One that is left out goes by its number."""
    names: list[str] = []
    for number, text in enumerate(typed, start=1):
        name = read_name(text) or words("pad-player", number=number).say(lang)
        if name.casefold() in (other.casefold() for other in names):
            raise UnreadableError(words("pad-name-twice", name=isolated(name)))
        names.append(name)
    return tuple(names)


class PlayersForm:
    """A box for each name and each late start, and a pair of boxes for a newcomer."""

    path = ("pad", "players")

    def __init__(self, store: PadStore, saved: Callable[[], None]) -> None:
        self._store, self._saved, self._drafts = store, saved, store.learner.drafts
        self._problem: Message | None = None

    def _type(self, box: str, typed: str) -> None:
        self._drafts.put(_DRAFTS + box, typed[: 10 * LONGEST_NAME])
        self._problem = None

    def _name(self, pad: ScorePad, seat: int) -> str:
        return self._drafts.get(f"{_DRAFTS}name-{seat}", *pad.names[seat : seat + 1])

    def _start(self, pad: ScorePad, seat: int) -> str:
        start = start_of(pad, seat) if seat < len(pad.names) else _offered(pad, seat)
        return self._drafts.get(f"{_DRAFTS}start-{seat}", "" if start is None else str(start))

    def draw(self, ui: ScreenBuilder) -> PageView:
        pad = self._store.pad
        assert pad, "the page closes this form when there is no pad"
        new = len(pad.names)

        def box(name: str, label: str, value: str) -> LiveBox:
            return blocks.live_box(ui, name, label, "", value, partial(self._type, name))

        boxes = [
            name_box(ui, seat, self._name(pad, seat), partial(self._type, f"name-{seat}"))
            for seat in range(new)
        ]
        for seat in range(pad.first_late, new):
            label = ui.say("pad-start-of", name=isolated(pad.names[seat]))
            boxes.append(box(f"start-{seat}", label, self._start(pad, seat)))
        parts: list[Block] = [blocks.live_boxes("save-players", *boxes)]
        if _has_room(pad):
            name = box(f"name-{new}", ui.say("pad-newcomer-name"), self._name(pad, new))
            start = box(f"start-{new}", ui.say("pad-starts-on"), self._start(pad, new))
            parts.append(blocks.heading(ui.say("pad-newcomer")))
            parts.append(blocks.live_boxes("save-players", name, start))
            if _offered(pad, new):
                parts.append(blocks.text(ui.say("pad-start-follows"), "about"))
        if self._problem:
            parts.append(blocks.text(ui.say(self._problem), "problem"))
        ways = [
            ui.button("save-players", "pad-rewrite", partial(self._save, pad), primary=True),
            ui.button("cancel", "pad-cancel", self._close),
        ]
        if pad.joining(len(pad.rounds)):
            off = words("pad-take-off", name=isolated(pad.names[-1]))
            ways.append(ui.button("take-off", off, partial(self._take_off, pad)))
        return {
            "title": ui.say("pad-players-title"),
            "steps": {"back": ui.link("pad-back", "pad")},
            "view": "players",
            "say": ui.say(self._problem) if self._problem else None,
            "blocks": [blocks.section("panel", *parts, blocks.buttons(*ways))],
        }

    def _save(self, pad: ScorePad) -> None:
        try:
            count = len(pad.names)
            count += _has_room(pad) and bool(read_name(self._name(pad, count)))
            typed = (self._name(pad, seat) for seat in range(count))
            names = read_names(typed, self._store.learner.settings.lang)
            late = tuple(self._read_start(pad, s, names[s]) for s in range(pad.first_late, count))
        except InputError as error:
            self._problem = error.message
            return
        self._store.put(replace(pad, names=names, late=late))
        self._close()

    def _read_start(self, pad: ScorePad, seat: int, name: str) -> int | None:
        """None for the score that is offered, which then follows any correction."""
        if seat < len(pad.names) and f"{_DRAFTS}start-{seat}" not in self._drafts:
            return pad.late[seat - pad.first_late]
        if (total := read_count(self._start(pad, seat))) is None:
            raise UnreadableError(words("pad-start-missing", name=isolated(name)))
        sheet = pad.scorer.blank(pad.house.rules, (*[0] * seat, total))
        if sheet.out or sheet.winner is not None:
            raise ImpossibleError(words("pad-start-too-high", name=isolated(name), total=total))
        return None if total == _offered(pad, seat) else total

    def _take_off(self, pad: ScorePad) -> None:
        """The last to join, who has yet to play."""
        self._store.put(replace(pad, names=pad.names[:-1], late=pad.late[:-1]))
        RoundDraft(pad, len(pad.rounds), self._drafts).type(len(pad.names) - 1, "")
        self._close()

    def _close(self) -> None:
        self._drafts.drop(_DRAFTS)
        self._saved()


def _offered(pad: ScorePad, seat: int) -> int | None:
    counted = tally(pad)
    return (
        counted.offered.get(seat) if seat < len(pad.names) else pad.scorer.late_start(counted.sheet)
    )


def _has_room(pad: ScorePad) -> bool:
    playing_on = tally(pad).before(len(pad.rounds)) is not None
    return playing_on and len(pad.names) + 1 in side_counts(pad.house.rules)
