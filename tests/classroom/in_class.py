"""A class with no server: visitors share a room, and are told of changes as a host tells them."""

import csv
import io
import json
from base64 import b64decode
from contextlib import contextmanager
from functools import partial

from cardgames.features.classroom.member import ClassMember
from cardgames.features.classroom.room import ClassVisit, Invitation, Room
from cardgames.features.router import route
from cardgames.features.stores import feature_stores
from cardgames.features.tables.table_list import tables_of
from cardgames.games import GAMES
from cardgames.ui.session import Session
from tests.visitor import LIBRARY, NOW, Visitor, parts

INVITATION = Invitation("http://laptop.test:8866/", "BCD-FGH-JKM")


class Class:
    """A second one on the same results is the server after a restart."""

    def __init__(self, results, lessons=None, now=NOW):
        self.room, self.pushed, self.lessons = Room(results, 30, self), {}, lessons
        self.room.clock = lambda: now
        self.open_to_network()

    def open_to_network(self):
        self.room.results.check()
        self.room.take_chosen_class()
        self.room.invite(INVITATION)

    def close_to_pupils(self):
        self.change_code()
        self.room.invite(None)

    def change_code(self):
        for visit in self.room.visits:
            if not visit.is_teacher:
                visit.connected = False
                self.room.leave(visit)

    def has_a_seat(self, person):
        return tables_of(self.room).has_a_seat(person)

    def close_tables(self):
        tables_of(self.room).close_all()

    def tick(self):
        """A second passes."""
        self.room.tick()
        self.deliver()

    def seat(self, device, address="", nickname=None, stored=None):
        visitor = Seated(self, device, address, stored)
        return visitor.tap("nickname", typed=nickname) if nickname else visitor

    def deliver(self):
        while self.pushed:
            visitor, address = self.pushed.popitem()
            visitor.hear(address)


class Seated(Visitor):
    def __init__(self, group, device, address, stored):
        self.group, self.visit = group, ClassVisit(device, device == "teacher", self._push, True)
        library = LIBRARY.with_folder(group.lessons)
        session = Session(partial(route, library), GAMES, {}, stores=feature_stores())
        session.learner.classroom = ClassMember(group.room, self.visit, library)
        group.room.enter(self.visit)
        group.room.came_or_went(self.visit)
        super().__init__(address, stored, session)

    def _push(self, address):
        if self.visit.connected:
            self.group.pushed[self] = address or self.group.pushed.get(self)

    def send(self, **message):
        super().send(**message)
        self.group.deliver()
        return self

    def hear(self, address):
        if address:
            self.session.learner.classroom.be_led(self.session.learner)
        self.screen = self.session.refresh()
        self.stored.update(self.screen["store"])
        if address:
            self.go(address)

    def connect(self, connected):
        self.visit.connected = connected
        self._push(None)
        self.group.room.came_or_went(self.visit)
        self.group.deliver()
        return self

    def reloaded(self, group=None):
        self.connect(False).group.room.leave(self.visit)
        return (group or self.group).seat(
            self.visit.device, self.screen["address"], None, self.stored
        )

    def part(self, name):
        return next((each for each in parts(self.screen) if each.get("id") == name), None)

    @property
    def text(self):
        return text_of(self)


def text_of(visitor):
    shown = json.dumps(visitor.screen | {"store": None}, ensure_ascii=False)
    return shown.replace("\u2068", "").replace("\u2069", "")


def block(visitor, kind):
    return next((each for each in parts(visitor.screen) if each.get("kind") == kind), None)


def register(teacher):
    found = block(teacher, "register")
    return {row["name"]: row for row in found["rows"]} if found else {}


def saved(visitor):
    return b64decode(visitor.screen["download"]["base64"]).decode()


def spreadsheet(teacher):
    return list(csv.DictReader(io.StringIO(saved(teacher.tap("export")).removeprefix("\ufeff"))))


def drop(teacher, zone="homework", **files):
    sent = [{"name": f"{name}.json", "text": text, "modified": 0} for name, text in files.items()]
    return text_of(teacher.tap(zone, typed=json.dumps({"files": sent, "first": True})))


def handed_in(visitor, name):
    return saved(visitor.go("progress").tap("hand-in", typed=name))


def add_class(teacher, name, names):
    """Return its id."""
    teacher.go("teach/classes").tap("new-class", typed=name).tap("names", typed=names)
    return teacher.screen["address"].split("?")[0].rpartition("/")[2]


@contextmanager
def unwritable(results):
    """Root may write to a read-only file, but nobody can to a folder."""
    aside = results.path.with_name("aside")
    results.path.rename(aside)
    results.path.mkdir()
    yield
    results.path.rmdir()
    aside.rename(results.path)
