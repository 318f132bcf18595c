"""A learner's history: the latest entries in full, and a summary of the older ones."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from cardgames.core.errors import UnreadableError
from cardgames.ui.history.entry import Entry, compact, read_entries
from cardgames.ui.history.progress import Progress
from cardgames.ui.history.summary_text import (
    LONGEST_PROGRESS,
    VERSION,
    read_summary,
    summary_fields,
)
from cardgames.ui.speech import words
from cardgames.ui.stored import packed, unpacked

MOST_ENTRIES = 1000
FOLDED_AT_ONCE = 100
WEEKS_IN_A_SHORT_CODE = 60
"""Each game and each device has weeks of its own."""


@dataclass(frozen=True)
class History:
    """It never changes: each method returns another. Every result is read from `progress`."""

    summary: Progress = Progress()  # noqa: RUF009 (nothing changes a summary once it is made)
    entries: tuple[Entry, ...] = ()
    """The earliest comes first. One that the summary covers is not counted again."""

    @classmethod
    def of(cls, entries: Iterable[Entry], summary: Progress | None = None) -> "History":
        """Make one from entries in any order. An entry that comes twice counts once."""
        found: dict[object, Entry] = {}
        for entry in entries:
            key = entry.key
            found[key] = found[key].joined(entry) if key in found else entry
        return cls(summary or Progress(), tuple(sorted(found.values(), key=lambda e: e[:3])))

    @cached_property
    def progress(self) -> Progress:
        return self._counted(self._before_last, self.entries[-1:])

    @cached_property
    def _before_last(self) -> Progress:
        return self._counted(self.summary, self.entries[:-1])

    def _counted(self, start: Progress, entries: Iterable[Entry]) -> Progress:
        return start.after(each for each in entries if not self.summary.covers(each))

    def find(self, entry: Entry) -> Entry | None:
        """Return what is already known of this entry."""
        same = (each for each in reversed(self.entries) if each.number == entry.number)
        return next((each for each in same if each.key == entry.key), None)

    def named(self, name: str) -> Entry | None:
        """Return the earliest of the entries with this name that are still held in full."""
        return next((each for each in self.entries if each.name == name), None)

    def with_entry(self, entry: Entry) -> "History":
        """Add an entry, or add to what is known of it."""
        old, entries = self.find(entry), self.entries
        entry = old.joined(entry) if old else entry
        if entry == old:
            return self
        # An answer nearly always comes last, and then the earlier ones need not be counted again.
        if old and old is entries[-1] and old.at == entry.at:
            before, entries = self._before_last, entries[:-1]
        elif not old and (not entries or entries[-1][:3] < entry[:3]):
            before = self.progress
        else:
            return History.of([*entries, entry], self.summary)._bounded()
        later = History(self.summary, (*entries, entry))
        vars(later)["_before_last"] = before
        return later._bounded()

    def merged(self, other: "History") -> "History":
        both = self.entries + other.entries
        return History.of(both, self.summary.merged(other.summary))._bounded()

    def _bounded(self) -> "History":
        history = self
        while len(history.entries) > MOST_ENTRIES:
            # A summary stands for all of a device's numbers up to some last one.
            device = history.entries[0].device
            numbers = sorted(each.number for each in history.entries if each.device == device)
            history = history._folded({device: numbers[:FOLDED_AT_ONCE][-1]})
        return history

    def _folded(self, last: dict[str, int]) -> "History":
        old = [each for each in self.entries if each.number <= last.get(each.device, -1)]
        summary = self._counted(self.summary, old)
        folded = summary.folded | {d: max(n, summary.folded.get(d, 0)) for d, n in last.items()}
        left = (each for each in self.entries if each.number > last.get(each.device, -1))
        return History(
            replace(summary, folded=folded).trimmed(sittings=60, tried=2000), tuple(left)
        )

    def write(self) -> str:
        entries = {"entries": self.entries} if self.entries else {}
        return compact(summary_fields(self.summary) | entries)

    @classmethod
    def read(cls, text: str) -> "History":
        """Read what `write` wrote, or the progress of an earlier release."""
        summary, rows = read_summary(text)
        return cls.of(read_entries(rows), summary)._bounded()

    @cached_property
    def short_code(self) -> str:
        """A `code` with the totals of the latest weeks alone, which is quick to make."""
        every = self.progress.weeks
        weeks = {key: every[key] for key in sorted(every)[-WEEKS_IN_A_SHORT_CODE:]}
        return self._code(replace(self.progress, weeks=weeks))

    def code(self, place: str = "") -> str:
        """Return a summary of all of it, squeezed to fit in a link."""
        return self._code(replace(self.progress, place=place))

    def _code(self, progress: Progress) -> str:
        folded = dict(self.summary.folded)
        for entry in self.entries:
            if entry.number > folded.get(entry.device, -1):
                folded[entry.device] = entry.number
        summary = replace(progress, folded=folded).trimmed(sittings=4, tried=100)
        return f"cg{VERSION}.{packed(History(summary).write())}"

    @classmethod
    def read_code(cls, typed: str) -> "History":
        """Read a code, or a link that holds one, however it was wrapped on its way here."""
        if len(typed) > LONGEST_PROGRESS:
            limit = LONGEST_PROGRESS
            raise UnreadableError(words("stored-too-large", what="progress", limit=limit))
        found = re.search(r"(?i)cg([0-9]{1,4})\.([A-Za-z0-9_-]*)", "".join(typed.split()))
        if found is None:
            raise UnreadableError(words("stored-foreign", what="progress"))
        if int(found[1]) > VERSION:
            raise UnreadableError(words("stored-newer", what="progress", version=found[1]))
        return cls.read(unpacked(found[2], "progress", LONGEST_PROGRESS))
