"""A pad's rounds, put to the game's own sheet one after another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from cardgames.core.errors import ImpossibleError, InputError
from cardgames.core.game import Sheet
from cardgames.core.speech import Message, Who, listed
from cardgames.features.pad.pad import PadRound, ScorePad
from cardgames.ui.game.scorer import AWAY, PadEntry, still_playing
from cardgames.ui.speech import words


@dataclass(frozen=True)
class ChoiceAfterRound:
    """What a player chose between rounds, such as buying back in."""

    seat: int
    move: str
    said: Message
    change: int
    """What it did to that seat's total."""


@dataclass(frozen=True)
class CountedRound:
    """One round that counts."""

    before: Sheet
    after: Sheet
    """Before anyone's choice."""
    playing: Sequence[int]
    choices: tuple[ChoiceAfterRound, ...]

    def points(self, seat: int) -> int | None:
        if seat not in self.playing:
            return None
        return self.after.totals[seat] - self.before.totals[seat]


@dataclass(frozen=True)
class PadTally:
    """Rounds past `lines` wait: for a choice, for `fault` to be mended, or the match is over."""

    sheet: Sheet
    lines: tuple[CountedRound, ...]
    offered: Mapping[int, int]
    """What the game gave each latecomer to start on, as far as the count has got."""
    fault: Message | None = None

    def before(self, place: int) -> Sheet | None:
        """The sheet that a round is added to, if the count gets that far."""
        if place < len(self.lines):
            return self.lines[place].before
        return self.sheet if place == len(self.lines) and _is_open(self.sheet) else None

    def total(self, seat: int) -> int | None:
        """None for someone who joined later than the count has got."""
        return self.sheet.totals[seat] if seat < len(self.sheet.totals) else None


def _is_open(sheet: Sheet) -> bool:
    return sheet.winner is None and sheet.asking is None


@lru_cache(maxsize=2)
def tally(pad: ScorePad) -> PadTally:
    sheet = pad.scorer.blank(pad.house.rules, (0,) * pad.first_late)
    lines: list[CountedRound] = []
    offered: dict[int, int] = {}
    while _is_open(sheet):
        for seat, typed in pad.joining(len(lines)).items():
            offered[seat] = pad.scorer.late_start(sheet)
            start = offered[seat] if typed is None else typed
            sheet = pad.scorer.blank(pad.house.rules, (*sheet.totals, start))
        if len(lines) == len(pad.rounds):
            return PadTally(pad.scorer.ended(sheet) if pad.ended else sheet, tuple(lines), offered)
        written = pad.rounds[len(lines)]
        try:
            after = scored(pad, sheet, written.entries)
        except InputError as error:
            return PadTally(sheet, tuple(lines), offered, error.message)
        settled, choices = _settled(after, written)
        lines.append(CountedRound(sheet, after, still_playing(sheet), choices))
        sheet = settled
    return PadTally(sheet, tuple(lines), offered)


def scored(pad: ScorePad, sheet: Sheet, entries: Sequence[PadEntry]) -> Sheet:
    if sum(entries[seat] != AWAY for seat in still_playing(sheet)) < 2:
        raise ImpossibleError(words("pad-too-many-away"))
    return pad.scorer.scored(sheet, entries)


def _settled(sheet: Sheet, written: PadRound) -> tuple[Sheet, tuple[ChoiceAfterRound, ...]]:
    choices = []
    while (seat := sheet.asking) is not None and (move := written.choices[seat]):
        said, after = sheet.check(move).message, sheet.play(move)
        choices.append(ChoiceAfterRound(seat, move, said, after.totals[seat] - sheet.totals[seat]))
        sheet = after
    return sheet, tuple(choices)


def entry_words(pad: ScorePad, entry: PadEntry) -> Message:
    if entry == AWAY:
        return words("pad-away")
    if isinstance(entry, str):
        return pad.house.game.words(f"pad-mark-{entry}")
    return words("pad-blank") if entry is None else words("pad-count", count=entry)


def start_of(pad: ScorePad, seat: int) -> int | None:
    """A latecomer's first total. None if it follows from rounds that do not count as yet."""
    typed = pad.late[seat - pad.first_late]
    return tally(pad).offered.get(seat) if typed is None else typed


def joined(pad: ScorePad, seat: int) -> Message:
    if (total := start_of(pad, seat)) is None:
        return words("pad-joined-later", who=Who(seat))
    return words("pad-joined", who=Who(seat), total=total)


def side_entry(pad: ScorePad, seat: int, entry: PadEntry) -> Message:
    return words("pad-entry", who=Who(seat), entry=entry_words(pad, entry))


def as_written(pad: ScorePad, written: PadRound, seats: Sequence[int]) -> Message:
    return listed([side_entry(pad, seat, written.entries[seat]) for seat in seats])


def set_aside(pad: ScorePad, place: int) -> list[Message]:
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
