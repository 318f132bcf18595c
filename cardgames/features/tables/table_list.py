"""All of a class's tables. A change counts only once it is in the results file."""

import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from cardgames.core.chance import Chance, read_seed
from cardgames.core.errors import ImpossibleError, InputError, quoted
from cardgames.core.house import HouseRules
from cardgames.features.classroom.name_holds import NameHolds
from cardgames.features.classroom.room import Room
from cardgames.features.tables.shared_table import SharedTable, fresh_deal
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.speech import words

log = logging.getLogger("cardgames")

MOST_TABLES, MOST_FOR_ONE = 200, 3
KEPT_FOR = 7 * 24 * 60 * 60  # Seconds since the last move.
ABANDONED_AFTER = 15 * 60  # Seconds with no move, if nobody has the table open.
_PREFIX = "tables/"
_CODES = range(1000, 10_000)


class TableList:
    """Finds, opens and changes tables, and tells the people at them."""

    def __init__(self, room: Room) -> None:
        self.room, self._lock = room, threading.RLock()
        self.group = room.group
        self._tables: dict[str, SharedTable] = {}
        self._changed_at: dict[str, int] = {}
        for code, (text, saved) in self.group.kept(_PREFIX, room.now - KEPT_FOR).items():
            try:
                self._tables[code], self._changed_at[code] = SharedTable.read(code, text), saved
            except InputError as error:
                log.warning("Table %s is left out: %s", code, error.say("en"))

    @property
    def all(self) -> list[SharedTable]:
        return list(self._tables.values())

    def get(self, code: str) -> SharedTable | None:
        return self._tables.get(code)

    def open(
        self, people: Sequence[str], taught: TaughtGame, rules: HouseRules, size: tuple[int, int]
    ) -> SharedTable:
        with self._lock:
            if len(self._tables) >= MOST_TABLES:
                self._make_room()
            code = secrets.choice([c for c in map(str, _CODES) if c not in self._tables])
            table = SharedTable(code, tuple(people), fresh_deal(taught, rules, size))
            self._put(code, table)
            return table

    def _make_room(self) -> None:
        """Close the table that has been abandoned for longest."""
        abandoned = [table.code for table in self.all if self._is_abandoned(table)]
        if not abandoned:
            raise ImpossibleError(words("tables-too-many", limit=MOST_TABLES))
        self._put(min(abandoned, key=self._changed_at.__getitem__), None)

    def _is_abandoned(self, table: SharedTable) -> bool:
        idle = self.room.now - self._changed_at[table.code] >= ABANDONED_AFTER
        return idle and not any(self.is_at(table.code, person) for person in table.playing)

    def change(self, code: str, act: Callable[[SharedTable], SharedTable | None]) -> None:
        """`act` is given the table as it is at this moment. One that nobody plays at is closed."""
        with self._lock:
            old = self._tables.get(code)
            if old is None:
                raise ImpossibleError(words("table-unknown", code=quoted(code)))
            if (new := act(old)) is not old:
                self._put(code, new if new and new.playing else None)
                self.room.tell({*old.people, *(new.people if new else ())})

    def _put(self, code: str, table: SharedTable | None) -> None:
        self.group.keep(_PREFIX + code, table.write() if table else None, self.room.now)
        self._changed_at[code], self.room.changed = self.room.now, True
        if table:
            self._tables = self._tables | {code: table}
        else:
            self._tables = {key: each for key, each in self._tables.items() if key != code}

    def join(self, code: str, person: str) -> None:
        """Someone who comes back takes over from their stand-in."""

        def seat(table: SharedTable) -> SharedTable:
            if person in table.people:
                return replace(table, away=table.away - {person}) if person in table.away else table
            if table.started or len(table.people) >= table.size[0]:
                raise ImpossibleError(words("table-started" if table.started else "table-full"))
            return replace(table, people=(*table.people, person))

        self.change(code, seat)

    def leave(self, code: str, person: str) -> None:
        def unseat(table: SharedTable) -> SharedTable:
            if table.started:
                return replace(table, away=table.away | {person})
            return replace(table, people=tuple(each for each in table.people if each != person))

        self.change(code, unseat)

    def start(self, code: str) -> None:
        self.change(code, lambda table: replace(table, started=True))

    def is_at(self, code: str, person: str) -> bool:
        """Whether they have this table's page open."""
        there = (v for v in self.room.visits if v.connected and v.path[:2] == ("table", code))
        return any(visit.person == person for visit in there)

    def has_a_seat(self, person: str) -> bool:
        return any(person in each.people and each.is_under_way for each in self.all)

    def _in_mid_match(self) -> dict[str, str]:
        """The code of each person's table, if its match is still being played."""
        going = (each for each in self.all if each.is_under_way and not self._is_abandoned(each))
        by_age = sorted(going, key=lambda each: self._changed_at[each.code])
        return {person: table.code for table in by_age for person in table.playing}

    def unseated(self) -> list[str]:
        """The pupils who are here, and not at a table that they are in the middle of a match at."""
        busy = {
            person
            for table in self.all
            for person in table.playing
            if table.is_under_way and self.is_at(table.code, person)
        }
        return [person for person in self.room.people_here if person not in busy]

    def seat_everyone(self, taught: TaughtGame, rules: HouseRules, size: tuple[int, int]) -> None:
        """Send back those who have strayed from a match, and shuffle the rest into even tables."""
        with self._lock:
            playing, waiting = self._in_mid_match(), self.unseated()
            for person in playing.keys() & waiting:
                self.room.tell([person], f"table/{playing[person]}")
            people = Chance(read_seed(None)).shuffled(p for p in waiting if p not in playing)
            self._clear_seats(set(people))
            count = -(-len(people) // size[0])
            for number in range(count):
                table = self.open(people[number::count], taught, rules, size)
                self.start(table.code)
                self.room.tell(table.people, f"table/{table.code}")

    def _clear_seats(self, people: set[str]) -> None:
        """They leave their old tables, and one at which nobody else is sitting closes."""
        for table in (each for each in self.all if each.playing & people):
            if any(self.is_at(table.code, person) for person in table.playing - people):
                for person in table.playing & people:
                    self.leave(table.code, person)
            else:
                self._put(table.code, None)

    def close_all(self) -> None:
        for table in self.all:
            self.change(table.code, lambda _: None)


_LISTS: WeakKeyDictionary[NameHolds, TableList] = WeakKeyDictionary()


def tables_of(room: Room) -> TableList:
    """The tables of the class that is in the room now."""
    with room.lock:
        if room.holds not in _LISTS:
            _LISTS[room.holds] = TableList(room)
        return _LISTS[room.holds]
