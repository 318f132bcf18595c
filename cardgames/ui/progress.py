"""What a learner has done, has mastered and still gets wrong. See docs/reference/formats.md."""

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Callable, Mapping
from dataclasses import astuple, dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self, TypeGuard, TypeVar

from cardgames.core.errors import UnreadableError
from cardgames.core.tasks import HARDEST
from cardgames.ui.speech import words
from cardgames.ui.stored import LONGEST_STORED, read_stored, stored_damaged

VERSION = 1
KIND = "cardgames-progress"
IN_A_ROW = 3
DAY = 24 * 60 * 60
REVIEW_AFTER_DAYS = (1, 3, 7, 21)
_A_LITTLE_EARLY = DAY // 3  # So that "tomorrow" includes tomorrow at an earlier hour.
_CODE_START = "cg1."
_LARGEST_NUMBER = 10**11
MOST_MARKS = 20

T = TypeVar("T")
Outcome = Literal["unaided", "helped", "wrong"]
ProgressEventKind = Outcome | Literal["slipped", "avoided", "finished"]


class ProgressEvent(NamedTuple):
    """Something done: a go at a skill, a mistake made or avoided, or a step finished."""

    kind: ProgressEventKind
    name: str
    now: int
    problem: str = ""
    """The set problem that it happened in. A generated one has no name."""


@dataclass(frozen=True, order=True)
class SkillRecord:
    """How one skill stands. Times are in seconds since 1970."""

    seen: int = 0
    streak: int = 0
    level: int = 0
    passes: int = 0
    """Once for mastering it, and once more for each review on a later day."""
    due: int = 0

    @property
    def mastered(self) -> bool:
        return self.passes > 0

    @property
    def is_shaky(self) -> bool:
        return self.streak == 0 and not self.mastered

    def is_due(self, now: int) -> bool:
        return self.mastered and now >= self.due

    def after(self, outcome: Outcome, now: int) -> "SkillRecord":
        if outcome == "wrong":
            return SkillRecord(now, 0, max(self.level - 1, 0))
        if outcome == "helped":
            return replace(self, seen=now, streak=0)  # A hint takes nothing away that was won.
        streak = self.streak + 1
        # Harder after every second success, so mastery is never won on easy problems alone.
        better = replace(
            self, seen=now, streak=streak, level=min(self.level + (streak % 2 == 0), HARDEST)
        )
        if self.is_due(now) or (not self.mastered and streak >= IN_A_ROW):
            days = REVIEW_AFTER_DAYS[min(self.passes, len(REVIEW_AFTER_DAYS) - 1)]
            return replace(better, passes=self.passes + 1, due=now + days * DAY - _A_LITTLE_EARLY)
        return better


@dataclass(frozen=True, order=True)
class MistakeRecord:
    """How one named mistake stands."""

    seen: int = 0
    times: int = 0
    avoided: int = 0
    """Problems answered rightly since, on which it would have given a wrong answer."""

    @property
    def lingers(self) -> bool:
        return self.avoided < 2


@dataclass(frozen=True)
class Progress:
    """Every key starts with its game: `scopa/4/two-sums`, `scopa/captures`."""

    done: frozenset[str] = frozenset()
    skills: Mapping[str, SkillRecord] = field(default_factory=dict)
    mistakes: Mapping[str, MistakeRecord] = field(default_factory=dict)
    place: str = ""
    marks: frozenset[str] = field(default=frozenset(), compare=False)
    """One for each browser that it has been in. They tell a teacher that it is one pupil's."""

    def marked(self, *marks: str) -> Self:
        return replace(self, marks=frozenset(sorted({*self.marks, *marks})[:MOST_MARKS]))

    def standing(self, skill: str) -> SkillRecord:
        return self.skills.get(skill, SkillRecord())

    def after(self, event: ProgressEvent) -> Self:
        match event.kind:
            case "finished":
                return replace(self, done=self.done | {event.name})
            case "slipped":
                return self.slipped(event.name, event.now)
            case "avoided":
                return self.avoided(event.name, event.now)
            case outcome:
                return self.tried(event.name, outcome, event.now)

    def tried(self, skill: str, outcome: Outcome, now: int) -> Self:
        return replace(
            self, skills={**self.skills, skill: self.standing(skill).after(outcome, now)}
        )

    def slipped(self, mistake: str, now: int) -> Self:
        habit = MistakeRecord(now, self.mistakes.get(mistake, MistakeRecord()).times + 1)
        return replace(self, mistakes={**self.mistakes, mistake: habit})

    def avoided(self, mistake: str, now: int) -> Self:
        if mistake not in self.mistakes:
            return self
        old = self.mistakes[mistake]
        habit = replace(old, seen=now, avoided=old.avoided + 1)
        return replace(self, mistakes={**self.mistakes, mistake: habit})

    def merged(self, other: "Progress") -> "Progress":
        """Every step done in either, a skill's further record, and a mistake's later one."""
        return Progress(
            self.done | other.done,
            _best(self.skills, other.skills, lambda each: (each.passes, each)),
            _best(self.mistakes, other.mistakes, lambda each: each),
            max((bool(each.place), each.last_seen, each.place) for each in (self, other))[-1],
        ).marked(*self.marks, *other.marks)

    @property
    def last_seen(self) -> int:
        times = [each.seen for each in self.skills.values()]
        return max([*times, *(each.seen for each in self.mistakes.values())], default=0)

    @property
    def fingerprint(self) -> str:
        """The same for the same work, wherever the learner stopped."""
        return hashlib.sha256(
            replace(self, place="", marks=frozenset()).write().encode()
        ).hexdigest()

    def write(self) -> str:
        data = {
            "kind": KIND,
            "version": VERSION,
            "place": self.place,
            "done": sorted(self.done),
            "skills": {name: astuple(each) for name, each in sorted(self.skills.items())},
            "mistakes": {name: astuple(each) for name, each in sorted(self.mistakes.items())},
        }
        if self.marks:
            data["marks"] = sorted(self.marks)
        return json.dumps(data, separators=(",", ":"))

    @classmethod
    def read(cls, text: str) -> Self:
        data = read_stored(text, "progress", VERSION)
        if data.get("kind") != KIND:
            raise UnreadableError(words("stored-foreign", what="progress"))
        done, place = data.get("done"), data.get("place")
        if not isinstance(done, list) or not all(isinstance(each, str) for each in [place, *done]):
            raise stored_damaged("progress")
        skills = {name: SkillRecord(*row) for name, row in _rows(data.get("skills"), 5).items()}
        mistakes = {
            name: MistakeRecord(*row) for name, row in _rows(data.get("mistakes"), 3).items()
        }
        if any(each.level > HARDEST for each in skills.values()):
            raise stored_damaged("progress")
        marks = data.get("marks", [])
        if not isinstance(marks, list) or not all(map(is_mark, marks)):
            raise stored_damaged("progress")
        return cls(frozenset(done), skills, mistakes, str(place)).marked(*marks)

    def code(self) -> str:
        """The same as `write`, squeezed to fit in a link."""
        packed = base64.urlsafe_b64encode(zlib.compress(self.write().encode(), 9))
        return _CODE_START + packed.decode().rstrip("=")

    @classmethod
    def read_code(cls, typed: str) -> Self:
        """From a code, or a link that holds one, however it was wrapped on its way here."""
        if len(typed) > LONGEST_STORED:
            raise UnreadableError(words("stored-too-large", what="progress", limit=LONGEST_STORED))
        found = re.search(r"(?i)cg([0-9]{1,4})\.([A-Za-z0-9_-]*)", "".join(typed.split()))
        if found is None:
            raise UnreadableError(words("stored-foreign", what="progress"))
        if int(found[1]) > 1:
            raise UnreadableError(words("stored-newer", what="progress", version=found[1]))
        unpacker = zlib.decompressobj()
        try:
            packed = base64.urlsafe_b64decode(found[2] + "==")
            text = unpacker.decompress(packed, LONGEST_STORED + 1).decode()
        except (ValueError, zlib.error) as error:
            raise stored_damaged("progress") from error
        if not unpacker.eof and len(text) <= LONGEST_STORED:
            raise stored_damaged("progress")
        return cls.read(text)


def is_mark(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{16}", value) is not None


def _rows(found: object, length: int) -> dict[str, list[int]]:
    if not isinstance(found, dict):
        raise stored_damaged("progress")
    for row in found.values():
        if not isinstance(row, list) or len(row) != length:
            raise stored_damaged("progress")
        if not all(type(number) is int and 0 <= number < _LARGEST_NUMBER for number in row):
            raise stored_damaged("progress")
    return found


def _best(ours: Mapping[str, T], theirs: Mapping[str, T], rank: Callable[[T], Any]) -> dict[str, T]:
    return {**ours, **{k: max(each, ours.get(k, each), key=rank) for k, each in theirs.items()}}
