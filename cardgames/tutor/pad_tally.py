"""A pad's rounds, put to the game's own sheet one after another."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from cardgames.core.errors import InputError
from cardgames.core.game import Sheet
from cardgames.core.speech import Message, Who, listed
from cardgames.tutor.at_home import Entry
from cardgames.tutor.pad import Pad, Round
from cardgames.tutor.speech import words


@dataclass(frozen=True)
class Choice:
    seat: int
    move: str
    said: Message
    change: int
    """What it did to that seat's total."""


@dataclass(frozen=True)
class Line:
    """One round that counts."""

    before: Sheet
    after: Sheet
    """Before anyone's choice."""
    playing: Sequence[int]
    choices: tuple[Choice, ...]

    def points(self, seat: int) -> int | None:
        if seat not in self.playing:
            return None
        return self.after.totals[seat] - self.before.totals[seat]


@dataclass(frozen=True)
class Tally:
    """Rounds past `lines` wait: for a choice, for `fault` to be mended, or the match is over."""

    sheet: Sheet
    lines: tuple[Line, ...]
    fault: Message | None = None

    def before(self, place: int) -> Sheet | None:
        """The sheet that a round is added to, if the count gets that far."""
        if place < len(self.lines):
            return self.lines[place].before
        open_ = self.sheet.winner is None and self.sheet.asking is None
        return self.sheet if place == len(self.lines) and open_ else None


@lru_cache(maxsize=2)
def tally(pad: Pad) -> Tally:
    sheet = pad.scorer.blank(pad.house.rules, len(pad.names))
    lines: list[Line] = []
    for written in pad.rounds:
        if sheet.winner is not None or sheet.asking is not None:
            break
        try:
            after = pad.scorer.scored(sheet, written.entries)
        except InputError as error:
            return Tally(sheet, tuple(lines), error.message)
        settled, choices = _settled(after, written)
        lines.append(Line(sheet, after, pad.scorer.playing(sheet), choices))
        sheet = settled
    return Tally(sheet, tuple(lines))


def _settled(sheet: Sheet, written: Round) -> tuple[Sheet, tuple[Choice, ...]]:
    choices = []
    while (seat := sheet.asking) is not None and (move := written.choices[seat]):
        said, after = sheet.check(move).message, sheet.play(move)
        choices.append(Choice(seat, move, said, after.totals[seat] - sheet.totals[seat]))
        sheet = after
    return sheet, tuple(choices)


def entry_words(pad: Pad, entry: Entry) -> Message:
    if isinstance(entry, str):
        return pad.house.game.words(f"pad-mark-{entry}")
    return words("pad-blank") if entry is None else words("pad-count", count=entry)


def as_written(pad: Pad, written: Round, seats: Sequence[int]) -> Message:
    return listed(
        [words("pad-entry", who=Who(s), entry=entry_words(pad, written.entries[s])) for s in seats]
    )


def set_aside(pad: Pad, place: int) -> list[Message]:
    """What is written in a counted round but, since a correction, plays no part in it."""
    counted, written = tally(pad), pad.rounds[place]
    line, notes = counted.lines[place], []
    entered = (s for s, entry in enumerate(written.entries) if entry is not None)
    if out := [seat for seat in entered if seat not in line.playing]:
        notes.append(words("pad-aside-entries", entries=as_written(pad, written, out)))
    still_asking = counted.sheet.asking is not None and place == len(counted.lines) - 1
    asked = {choice.seat for choice in line.choices}
    for seat, move in enumerate(written.choices):
        if move and seat not in asked and not still_asking:
            choice = pad.house.game.words(f"pad-choice-{move}")
            notes.append(words("pad-aside-choice", who=Who(seat), choice=choice))
    return notes
