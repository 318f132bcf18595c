"""A class with no server: visitors share a room, and are told of changes as a host tells them."""

import json
from contextlib import contextmanager
from functools import partial

from cardgames.features.classroom.member import ClassMember
from cardgames.features.classroom.room import Invitation, Room, Visit
from cardgames.features.router import route
from cardgames.features.stores import feature_stores
from cardgames.games import GAMES
from cardgames.ui.session import Session
from tests.visitor import LIBRARY, NOW, Visitor, parts

INVITATION = Invitation("http://laptop.test:8866/", "BCD-FGH-JKM")


class Class:
    """A second one on the same results is the server after a restart."""

    def __init__(self, results, lessons=None):
        self.room, self.pushed, self.lessons = Room(results, 30, self), {}, lessons
        self.room.votes.open(NOW)
        self.open_to_network()

    def open_to_network(self):
        self.room.invite(INVITATION)

    def close_to_pupils(self):
        self.room.invite(None)

    def seat(self, device, address="", nickname=None, stored=None):
        visitor = Seated(self, device, address, stored)
        return visitor.tap("nickname", typed=nickname) if nickname else visitor

    def deliver(self):
        while self.pushed:
            visitor, address = self.pushed.popitem()
            visitor.hear(address)


class Seated(Visitor):
    def __init__(self, group, device, address, stored):
        self.group, self.visit = group, Visit(device, device == "teacher", self._push, True)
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
        return (
            json.dumps(self.screen, ensure_ascii=False).replace("\u2068", "").replace("\u2069", "")
        )


def carrying(visitor):
    """The address in their link to another device."""
    [link] = (each for each in parts(visitor.go("progress").screen) if each.get("kind") == "copy")
    return link["link"].partition("#")[2]


@contextmanager
def unwritable(results):
    """Root may write to a read-only file, but nobody can to a folder."""
    aside = results.path.with_name("aside")
    results.path.rename(aside)
    results.path.mkdir()
    yield
    results.path.rmdir()
    aside.rename(results.path)
