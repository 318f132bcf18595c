"""A question put to the whole class, and each pupil's vote on it."""

import json
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cardgames.core.cards import Card
from cardgames.core.errors import ImpossibleError
from cardgames.core.speech import Message
from cardgames.features.classroom.classes import SchoolClass
from cardgames.ui.speech import words
from cardgames.ui.stored import read_stored

VERSION = 2
KEPT_FOR = 30 * 60  # Seconds, in case the tutor is stopped without ending the class.
_PREFIX = "votes/"
_END_OF_TIME = 2**62


@dataclass(frozen=True)
class Ballot:
    """What the phones show."""

    key: str
    """The same for the same question and options, even after a restart."""
    question: Message
    options: tuple[Message, ...]
    right: int | None = None
    """It is set while the teacher is showing the answer."""
    faces: Mapping[Card, Card] = field(default_factory=dict)
    """The deck on the projector, by which cards are named."""


@dataclass(frozen=True)
class _Votes:
    by_person: dict[str, int] = field(default_factory=dict)
    closed: bool = False
    saved: int = 0


class BallotBox:
    """Holds a class's votes. A vote counts only once it is in the results file."""

    def __init__(self, group: SchoolClass) -> None:
        self._group, self._lock = group, threading.Lock()
        self._votes: dict[str, _Votes] = {}

    def open(self, now: int) -> None:
        """Take up the votes of a class that was cut short."""
        with self._lock:
            self._votes = {}
            for key, (text, saved) in self._group.kept(_PREFIX, now - KEPT_FOR).items():
                fields = read_stored(text, "progress", VERSION)
                self._votes[key] = _Votes(fields["votes"], fields.get("closed", False), saved)

    def _on(self, key: str, now: int) -> _Votes:
        votes = self._votes.get(key, _Votes())
        return votes if now - votes.saved < KEPT_FOR else _Votes()

    def on(self, ballot: Ballot, now: int) -> dict[str, int]:
        """Each person's option."""
        return self._on(ballot.key, now).by_person

    def has_voted(self, person: str, now: int) -> bool:
        return any(person in self._on(key, now).by_person for key in list(self._votes))

    def is_closed(self, ballot: Ballot, now: int) -> bool:
        return ballot.right is not None or self._on(ballot.key, now).closed

    def cast(self, ballot: Ballot, person: str, option: int, now: int) -> None:
        with self._lock:
            if self.is_closed(ballot, now):
                raise ImpossibleError(words("vote-too-late"))
            self._save(ballot.key, _Votes(self.on(ballot, now) | {person: option}, saved=now))

    def close(self, ballot: Ballot, now: int) -> None:
        """The answer has been shown. A question that nobody has voted on stays open."""
        with self._lock:
            votes = self._on(ballot.key, now)
            if votes.by_person and not votes.closed:
                self._save(ballot.key, replace(votes, closed=True))

    def _save(self, key: str, votes: _Votes) -> None:
        text = json.dumps({"version": VERSION, "votes": votes.by_person, "closed": votes.closed})
        self._group.keep(_PREFIX + key, text, votes.saved)
        self._votes[key] = votes

    def clear(self, ballot: Ballot | None = None) -> None:
        """Forget the votes on one question, or on all of them."""
        with self._lock:
            if ballot:
                self._group.keep(_PREFIX + ballot.key, None, 0)
                self._votes.pop(ballot.key, None)
            else:
                self._votes = {}
                self._group.kept(_PREFIX, since=_END_OF_TIME)
