"""The round that is being filled in: what has been typed and tapped so far."""

from collections.abc import Sequence

from cardgames.core.errors import InputError, UnreadableError
from cardgames.core.speech import Who
from cardgames.features.pad.pad import ScorePad
from cardgames.features.pad.tally import scored, tally
from cardgames.ui.counts import LONGEST_COUNT, read_count
from cardgames.ui.game.scorer import AWAY, PadCount, PadEntry, still_playing
from cardgames.ui.speech import words
from cardgames.ui.stored_texts import StoredTexts

NEXT, CORRECTION = "pad/next/", "pad/correction/"
FROM_REFEREE = "pad/referee/"
"""Which rounds were written from which of the referee's counts."""


class RoundDraft:
    """For the round at `place`, which is new if it is just past the pad's last.

    What is typed lies in the browser's drafts, and so outlasts the page.
    """

    def __init__(self, pad: ScorePad, place: int, drafts: StoredTexts) -> None:
        self.place, self.old = place, pad.rounds[place] if place < len(pad.rounds) else None
        self.pad, self._drafts = pad, drafts
        self._start = f"{CORRECTION}{place}/" if self.old else NEXT

    def _written(self, seat: int) -> str:
        """A mark's name after a colon, or else what was typed after a space."""
        entry = self.old.entries[seat] if self.old else None
        before = f":{entry}" if isinstance(entry, str) else f" {'' if entry is None else entry}"
        return self._drafts.get(f"{self._start}{seat}", before)

    def typed(self, seat: int) -> str:
        return "" if self.marked(seat) else self._written(seat)[1:]

    def marked(self, seat: int) -> str | None:
        marks = (AWAY, *self.pad.scorer.marks(self.pad.house.rules))
        return next((mark for mark in marks if self._written(seat) == f":{mark}"), None)

    def choice(self, seat: int) -> str | None:
        chosen = self._drafts.get(f"{self._start}choice-{seat}")
        return chosen if chosen in self.pad.scorer.choices else None

    def choose(self, seat: int, choice: str) -> None:
        self._drafts.put(f"{self._start}choice-{seat}", choice)

    def forget(self) -> None:
        self._drafts.drop(self._start)

    @property
    def seats(self) -> list[int]:
        """Who has a score to write. Where the count has not got this far, anyone may."""
        before, joined = tally(self.pad).before(self.place), self.pad.sides_in(self.place)
        return list(range(joined)) if before is None else still_playing(before)

    @property
    def playing(self) -> list[int]:
        return [seat for seat in self.seats if self.marked(seat) != AWAY]

    @property
    def differs(self) -> bool:
        """Whether a correction holds anything other than what is on the pad."""
        try:
            return self.written_down() != self.pad
        except InputError:
            return bool(self._drafts.keys(self._start))

    @property
    def closing(self) -> str | None:
        """The unusual way in which the referee was told that this round ended, if any."""
        mark = self._drafts.get(f"{self._start}closing")
        return mark if mark in self.pad.scorer.marks(self.pad.house.rules) else None

    def type(self, seat: int, text: str) -> None:
        self._drafts.put(f"{self._start}{seat}", f" {text[: LONGEST_COUNT + 1]}")

    def mark(self, seat: int, mark: str) -> None:
        """A second tap takes the mark off. One that only one side can have moves across."""
        if (closing := self.closing) and mark in self.pad.scorer.rivals(closing):
            # The ordinary mark only says who closed. Tapped again, it overrules the referee.
            if self.marked(seat) == closing:
                self._drafts.drop(f"{self._start}closing")
            else:
                mark = closing
        if self.marked(seat) == mark:
            self.type(seat, "")
            return
        for other in range(self.pad.sides_in(self.place)):
            if mark != AWAY and self.marked(other) in self.pad.scorer.rivals(mark):
                self.type(other, "")
        self._drafts.put(f"{self._start}{seat}", f":{mark}")

    def has(self, seat: int, count: PadCount) -> bool:
        """Whether this hand is in a side's box, and would score as it was counted."""
        same = (self.marked(seat) or self.typed(seat)) == str(count.entries[0])
        return same and (not count.closing or self._ending(count.closing) == count.closing)

    def _ending(self, mark: str) -> str:
        """Which of this mark and its rivals the round has so far."""
        rivals = self.pad.scorer.rivals(mark)
        marked = (each for each in map(self.marked, self.seats) if each in rivals)
        return next(marked, None) or self.closing or rivals[0]

    def toggle(self, seat: int, count: PadCount) -> None:
        """Put the referee's count of a hand in a side's box, or take it out if it is there."""
        if self.has(seat, count):
            self.type(seat, "")
            return
        entry = count.entries[0]
        self._drafts.put(f"{self._start}{seat}", f"{':' if isinstance(entry, str) else ' '}{entry}")
        if count.closing:
            rivals = self.pad.scorer.rivals(count.closing)
            self._drafts.put(f"{self._start}closing", count.closing * (count.closing != rivals[0]))
            for closer in (each for each in self.seats if self.marked(each) in rivals):
                self._drafts.put(f"{self._start}{closer}", f":{count.closing}")

    def with_whole(self, entries: Sequence[PadEntry]) -> ScorePad:
        """The pad with one of these entries for each who is playing, whatever has been typed."""
        given, pad = dict(zip(self.playing, entries, strict=True)), self.pad
        whole = tuple(given.get(seat, AWAY) for seat in range(pad.sides_in(self.place)))
        if (before := tally(pad).before(self.place)) is not None:
            scored(pad, before, whole)
        return pad.written(self.place, whole)

    def written_down(self) -> ScorePad:
        """The pad with this round on it. A refusal names the side at fault, if any, as `who`."""
        pad, seats = self.pad, self.seats
        kept = self.old.entries if self.old else (None,) * len(pad.names)
        entries = tuple(self._entry(s) if s in seats else kept[s] for s in range(len(kept)))
        if (before := tally(pad).before(self.place)) is not None:
            scored(pad, before, entries)
        pad = pad.written(self.place, entries)
        for seat in seats:
            if choice := self.choice(seat):
                pad = pad.chosen(self.place, seat, choice)
        return pad

    def _entry(self, seat: int) -> PadEntry:
        try:
            entry = self.marked(seat) or read_count(self.typed(seat))
        except InputError as error:
            message = words("pad-look-at", who=Who(seat), cause=error.message)
            raise UnreadableError(message) from error
        return self.closing if entry == 0 and self.closing else entry
