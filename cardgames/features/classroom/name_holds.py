"""Which device holds which name in a live class."""

import json
import threading
from collections import Counter
from collections.abc import Callable

from cardgames.core.errors import ImpossibleError
from cardgames.features.classroom import rows
from cardgames.features.classroom.classes import SchoolClass
from cardgames.features.classroom.votes import KEPT_FOR
from cardgames.ui.speech import words
from cardgames.ui.stored import read_stored

VERSION = 1
MOST_ADDED_BY_A_DEVICE = 50
_KEPT = "names"
_LONGEST = 1_000_000


class NameHolds:
    """The class list, and who has picked each name. Pupils are known by the ids of their rows.

    `has_stake` tells whether a pupil has a seat at a table or a vote.
    """

    def __init__(self, group: SchoolClass, has_stake: Callable[[int], bool]) -> None:
        self._group, self._has_stake, self._lock = group, has_stake, threading.RLock()
        self.names: dict[int, str] = {}
        self.requests: dict[str, int] = {}
        """The name that each device is waiting for the teacher to give it."""
        self.worked: set[int] = set()
        self._holders: dict[int, str] = {}
        self._using: dict[str, int] = {}
        self._last_device: dict[int, str] = {}
        self._added = Counter[str]()

    def open(self, now: int) -> None:
        """After a restart in mid-lesson, devices carry on under their names."""
        self.reload()
        if kept := self._group.kept(_KEPT, 0).get(""):
            fields = read_stored(kept[0], "progress", VERSION, _LONGEST)
            self._last_device = {int(pupil): device for pupil, device in fields["last"].items()}
            if now - self._group.last_active() < KEPT_FOR:
                self._using = fields["using"]

    def reload(self) -> None:
        """The teacher has changed the class list."""
        with self._lock:
            self.names = {each.id: each.name for each in self._group.pupils() if each.name}
            self.requests = {d: pupil for d, pupil in self.requests.items() if pupil in self.names}

    def pupil_at(self, device: str) -> int | None:
        """A device that was away since a restart holds its name again once it is back."""
        with self._lock:
            if (pupil := self._using.get(device)) is None or pupil not in self.names:
                return None
            self._holders[pupil] = device
            return pupil

    def is_held(self, pupil: int) -> bool:
        return pupil in self._holders

    def pick_typed(self, device: str, name: str, now: int) -> None:
        """The name is added unless it is on the list."""
        with self._lock:
            if self._added[device] >= MOST_ADDED_BY_A_DEVICE:
                raise ImpossibleError(words("device-full", limit=MOST_ADDED_BY_A_DEVICE))
            with self._group.changing() as file:
                found = rows.called(file, self._group.id, name)
                pupil = found or rows.add(file, self._group.id, name)
            self._added[device] += not found
            self.names = {pupil: name} | self.names
            self.pick(device, pupil, now)

    def pick(self, device: str, pupil: int, now: int) -> None:
        with self._lock:
            if pupil in self._holders:
                free = self._holders[pupil] == device
            else:
                free = self._last_device.get(pupil) == device or not self._has_stake(pupil)
            if free:
                self.give(device, pupil, now)
            else:
                self.requests = self.requests | {device: pupil}

    def give(self, device: str, pupil: int, now: int) -> None:
        with self._lock:
            using = {d: each for d, each in self._using.items() if each != pupil}
            self._save(using | {device: pupil}, self._last_device | {pupil: device}, now)
            self._holders[pupil] = device
            self.withdraw(device)

    def withdraw(self, device: str) -> None:
        with self._lock:
            self.requests = {d: pupil for d, pupil in self.requests.items() if d != device}

    def step_aside(self, device: str, now: int) -> None:
        """The device keeps the name for its owner's return, unless it was picked by mistake."""
        with self._lock:
            pupil = self._using.get(device, 0)
            self._save(
                {d: p for d, p in self._using.items() if d != device}, self._last_device, now
            )
            if not (pupil in self.worked or self._has_stake(pupil)):
                self._holders.pop(pupil, None)

    def free(self, pupil: int, now: int) -> None:
        with self._lock:
            self._save({d: p for d, p in self._using.items() if p != pupil}, self._last_device, now)
            self._holders.pop(pupil, None)

    def follow_merge(self, kept: int, gone: int, now: int) -> None:
        """Whoever was working under the name that has gone carries on under the other."""
        with self._lock:
            if gone in self._holders and kept not in self._holders:
                self.give(self._holders.pop(gone), kept, now)

    def free_all(self, now: int) -> None:
        with self._lock:
            self._holders, self._using, self.requests, self.worked = {}, {}, {}, set()
            self._save({}, self._last_device, now)

    def _save(self, using: dict[str, int], last: dict[int, str], now: int) -> None:
        self._group.keep(_KEPT, json.dumps({"version": VERSION, "using": using, "last": last}), now)
        self._using, self._last_device = using, last
