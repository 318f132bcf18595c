"""One entry of a history: a try at a problem, a slip in a match, or a finished round or match."""

import json
import re
from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple, TypeGuard, get_args

from cardgames.ui.stored import stored_damaged

Outcome = Literal["unaided", "helped", "wrong"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
"""From the best to the worst."""
EntryKind = Literal["problem", "slip", "round", "match"]
Result = Literal["", "won", "drawn", "lost"]
LARGEST_NUMBER = 10**11
LONGEST_TEXT = 1000
_CHOICES = {"kind": get_args(EntryKind), "outcome": OUTCOMES, "result": get_args(Result)}


def first_try(*, missed: bool, hinted: bool) -> Outcome:
    """Decide how a first try went. It is `missed` if an answer was refused or missed the aim."""
    return "wrong" if missed else "helped" if hinted else "unaided"


class EntryId(NamedTuple):
    """A device's random mark, and a counter that goes up on that device."""

    device: str
    number: int


class Entry(NamedTuple):
    """Something that happened. Entries sort by their time."""

    at: int
    """The device's time, in seconds since 1970."""
    device: str
    number: int
    day: str
    """The device's date, such as `2027-01-02`."""
    game: str
    rules: str
    kind: EntryKind = "problem"
    name: str = ""
    """Which step, day's hand, round or match it was. A generated problem has no name."""
    occasion: str = ""
    """Such as `lesson`, `practice`, `today`, `test/SITTING` or `homework/ID`."""
    outcome: Outcome = "unaided"
    done: bool = False
    skill: str = ""
    """The skill that it tested. A guided step tests none."""
    slipped: tuple[str, ...] = ()
    """The named mistakes that were made."""
    avoided: tuple[str, ...] = ()
    """The named mistakes that would have given a wrong answer, and were not made."""
    opponent: str = ""
    result: Result = ""
    thrown: float | None = None
    """The points that were thrown away in a round, once it has been reviewed."""

    @property
    def key(self) -> tuple[int, str, str]:
        """Two tabs can draw one number at the same moment, so the name is part of the key."""
        return self.number, self.device, self.name or self.skill

    def joined(self, other: "Entry") -> "Entry":
        """Join two reports of one entry. The result is the same in either order."""
        first, last = sorted((self, other), key=lambda each: each[:7])
        return first._replace(
            outcome=max(first.outcome, last.outcome, key=OUTCOMES.index),
            done=first.done or last.done,
            slipped=tuple(sorted({*first.slipped, *last.slipped})),
            avoided=tuple(sorted({*first.avoided, *last.avoided})),
            thrown=max((e.thrown for e in (first, last) if e.thrown is not None), default=None),
        )


def is_mark(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{16}", value) is not None


def is_count(value: object) -> TypeGuard[int]:
    return type(value) is int and 0 <= value < LARGEST_NUMBER


def is_day(value: object) -> TypeGuard[str]:
    try:
        return isinstance(value, str) and str(date.fromisoformat(value)) == value
    except ValueError:
        return False


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def read_entries(rows: object) -> tuple[Entry, ...]:
    """Read a list of entries as JSON gives it back."""
    if not isinstance(rows, list):
        raise stored_damaged("progress")
    return tuple(map(_read_entry, rows))


def _read_entry(row: object) -> Entry:
    if not isinstance(row, list) or len(row) != len(Entry._fields):
        raise stored_damaged("progress")
    entry = Entry(*row)
    lists: tuple[object, ...] = entry.slipped, entry.avoided
    if not (
        all(type(each) is list for each in lists)
        and is_count(entry.at)
        and is_count(entry.number)
        and is_mark(entry.device)
        and is_day(entry.day)
        and type(entry.done) is bool
        and all(getattr(entry, field) in known for field, known in _CHOICES.items())
        and _are_texts([entry.game, entry.rules, entry.name, entry.occasion, entry.skill])
        and _are_texts([entry.opponent, *entry.slipped, *entry.avoided])
        and (entry.thrown is None or _is_points(entry.thrown))
    ):
        raise stored_damaged("progress")
    return entry._replace(slipped=tuple(entry.slipped), avoided=tuple(entry.avoided))


def _are_texts(values: Iterable[object]) -> bool:
    return all(type(each) is str and len(each) <= LONGEST_TEXT for each in values)


def _is_points(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < 10**6
