"""What a run of entries adds up to. Old entries are stored only in this form, as a summary."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import date, timedelta
from itertools import chain
from operator import add
from typing import Any, NamedTuple, TypeVar

from cardgames.ui.history.days import DailyHand, merged_days
from cardgames.ui.history.entry import Entry, EntryId, Outcome
from cardgames.ui.history.mastery import MistakeRecord, SkillRecord

CELL = "cell/"
"""Starts the name of a problem in a notebook's cell. Its `tried_key` follows."""
HELPED_WIN, UNAIDED_WIN = 1, 2

T = TypeVar("T")


class Answer(NamedTuple):
    """The first try at one problem of a test or of a homework."""

    at: int
    outcome: Outcome
    done: bool
    skill: str = ""


class WorkCounts(NamedTuple):
    """Counts of one game's work. Only first tries that tested a skill are `problems`."""

    problems: int = 0
    unaided: int = 0
    helped: int = 0
    rounds: int = 0
    rounds_won: int = 0
    matches: int = 0
    matches_won: int = 0

    def plus(self, other: "WorkCounts") -> "WorkCounts":
        return WorkCounts(*map(add, self, other))


def is_sitting(occasion: str) -> bool:
    """Whether this occasion has results of its own, whatever was tried before it."""
    return occasion.startswith(("test/", "homework/"))


def tried_key(name: str) -> str:
    return f"{zlib.crc32(name.encode(errors='replace')):08x}"


@dataclass(frozen=True)
class Progress:
    """A step, a skill and a mistake go by keys such as `scopa/4/two-sums` and `scopa/captures`."""

    done: set[str] = field(default_factory=set)
    skills: dict[str, SkillRecord] = field(default_factory=dict)
    mistakes: dict[str, MistakeRecord] = field(default_factory=dict)
    place: str = ""
    """Where the learner was when this summary left their browser."""
    tried: dict[str, None] = field(default_factory=dict)
    """The `tried_key` of other fixed problems that have had their first try, the latest last."""
    days: dict[str, str] = field(default_factory=dict)
    sittings: dict[str, dict[str, Answer]] = field(default_factory=dict)
    """The answers of the latest tests and homework, by occasion and then by problem."""
    weeks: dict[str, WorkCounts] = field(default_factory=dict)
    """By `MONDAY GAME DEVICE`. Devices count apart, so that a merge counts nothing twice."""
    beaten: dict[str, int] = field(default_factory=dict)
    """The best win of a match against each opponent, by a key such as `scopa/hard`."""
    folded: dict[str, int] = field(default_factory=dict)
    """The last number of each device that this summary stands for."""

    def standing(self, skill: str) -> SkillRecord:
        return self.skills.get(skill, SkillRecord())

    def has_started(self, game: str) -> bool:
        """Whether a step has been finished, a problem tried or a round played in this game."""
        keys = chain(self.skills, self.done, self.days)
        return any(key.startswith(f"{game}/") for key in keys) or self.totals(game).rounds > 0

    def covers(self, entry: Entry | EntryId) -> bool:
        return entry.number <= self.folded.get(entry.device, -1)

    @property
    def last_seen(self) -> int:
        times = [each.seen for each in self.skills.values()]
        return max([*times, *(each.seen for each in self.mistakes.values())], default=0)

    def by_week(self, game: str = "") -> dict[date, WorkCounts]:
        """The totals of one game, or of all, by each week's Monday. The earliest comes first."""
        found: dict[date, WorkCounts] = {}
        for key, totals in sorted(self.weeks.items()):
            if not game or key.split(" ")[1] == game:
                monday = date.fromisoformat(key[:10])
                found[monday] = found.get(monday, WorkCounts()).plus(totals)
        return found

    def totals(self, game: str = "") -> WorkCounts:
        return WorkCounts(*map(sum, zip(*self.by_week(game).values(), strict=True)))

    def after(self, entries: Iterable[Entry]) -> "Progress":
        """Return a copy with these entries counted, in the order given."""
        parts = {each.name: getattr(self, each.name) for each in fields(self)}
        copied: dict[str, Any] = {n: v.copy() for n, v in parts.items() if type(v) in (set, dict)}
        later = replace(self, **copied)
        for entry in entries:
            later._count(entry)
        return later

    def _count(self, entry: Entry) -> None:
        game, won, outcome = entry.game, int(entry.result == "won"), entry.outcome
        if entry.kind == "round":
            self._add(entry, WorkCounts(rounds=1, rounds_won=won))
        elif entry.kind == "match":
            self._add(entry, WorkCounts(matches=1, matches_won=won))
            if won and entry.opponent:
                key, win = f"{game}/{entry.opponent}", UNAIDED_WIN - (outcome != "unaided")
                self.beaten[key] = max(win, self.beaten.get(key, 0))
        elif self._note_try(entry):
            if entry.skill:
                key = f"{game}/{entry.skill}"
                self.skills[key] = self.standing(key).after(outcome, entry.at)
                self._add(entry, WorkCounts(1, int(outcome == "unaided"), int(outcome == "helped")))
            for mistake in {*entry.slipped, *entry.avoided}:
                key, made = f"{game}/{mistake}", mistake in entry.slipped
                if made or key in self.mistakes:
                    old = self.mistakes.get(key, MistakeRecord())
                    self.mistakes[key] = old.after(entry.at, made=made)

    def _note_try(self, entry: Entry) -> bool:
        """Return whether it was a first try, since no other counts for or against a skill."""
        name = entry.name
        first_in_sitting = is_sitting(entry.occasion) and self._note_answer(entry)
        if not name:
            return True
        if hand := DailyHand.named(name):
            first = not hand.is_tried(self.days)
            hand.note(self.days, entry.outcome, done=entry.done)
            return first
        key = name.removeprefix(CELL) if name.startswith(CELL) else tried_key(name)
        first = name not in self.done and key not in self.tried
        if entry.done and (entry.occasion == "lesson" or is_sitting(entry.occasion)):
            self.done.add(name)
        else:
            self.tried[key] = None
        # Each sitting of a test deals new cards.
        return first_in_sitting if entry.occasion.startswith("test/") else first

    def _note_answer(self, entry: Entry) -> bool:
        answers = self.sittings.get(entry.occasion, {})
        key = entry.name or f"{entry.device}.{entry.number}"
        skill = entry.skill and f"{entry.game}/{entry.skill}"
        first = answers.get(key, Answer(entry.at, entry.outcome, entry.done, skill))
        self.sittings[entry.occasion] = answers | {
            key: first._replace(done=first.done or entry.done)
        }
        return key not in answers

    def _add(self, entry: Entry, totals: WorkCounts) -> None:
        day = date.fromisoformat(entry.day)
        key = f"{day - timedelta(days=day.weekday())} {entry.game} {entry.device}"
        self.weeks[key] = self.weeks.get(key, WorkCounts()).plus(totals)

    def trimmed(self, sittings: int, tried: int) -> "Progress":
        """Keep only so many of the two things that would otherwise grow without end."""
        by_time = sorted(self.sittings.items(), key=lambda each: max(each[1].values()).at)
        latest = dict.fromkeys(list(self.tried)[-tried:])
        return replace(self, sittings=dict(by_time[-sittings:]), tried=latest)

    def _follows(self, other: "Progress") -> bool:
        """Whether this summary stands for all the entries that the other one does."""
        covered = (self.covers(EntryId(*each)) for each in other.folded.items())
        return bool(other.folded) and all(covered)

    def merged(self, other: "Progress") -> "Progress":
        """Join two summaries. Nothing counts twice, and the order makes no difference."""
        # An old backup must not bring back a mastery that has since been lost.
        is_one_line = self._follows(other) or other._follows(self)

        def further(*two: SkillRecord) -> SkillRecord:
            return max(two, key=lambda each: (0 if is_one_line else each.passes, each))

        return Progress(
            self.done | other.done,
            _joined(self.skills, other.skills, further),
            _joined(self.mistakes, other.mistakes, max),
            max((bool(each.place), each.last_seen, each.place) for each in (self, other))[-1],
            self.tried | other.tried,
            merged_days(self.days, other.days),
            _joined(self.sittings, other.sittings, lambda a, b: _joined(a, b, _first_answer)),
            _joined(self.weeks, other.weeks, lambda *two: WorkCounts(*map(max, *two))),
            _joined(self.beaten, other.beaten, max),
            _joined(self.folded, other.folded, max),
        )


def _first_answer(one: Answer, other: Answer) -> Answer:
    return min(one, other)._replace(done=one.done or other.done)


def _joined(ours: Mapping[str, T], theirs: Mapping[str, T], join: Callable[..., T]) -> dict[str, T]:
    both = {key: join(ours[key], theirs[key]) for key in ours.keys() & theirs.keys()}
    return {**ours, **theirs, **both}
