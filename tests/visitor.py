"""A learner with no browser: sends the tutor the same messages, and reads its screens."""

import logging
from datetime import datetime
from itertools import count

from cardgames.features.library.folder import lessons_folder
from cardgames.features.library.library import LessonLibrary
from cardgames.features.router import route
from cardgames.features.stores import feature_stores
from cardgames.games import GAMES
from cardgames.ui.session import Session, log
from tests.games import WHOLE_COURSES

LIBRARY = LessonLibrary(lessons_folder())
MAIN_RULES = [
    (name, preset)
    for name, each in WHOLE_COURSES.items()
    for preset in ("standard", each.game.house)
]
MOST_TAPS = 3000
# A visitor's clock stands still, so that no test depends on the date or on a second passing.
NOW = int(datetime(2026, 6, 15, 12).timestamp())


class _Failures(logging.Handler):
    def emit(self, record):
        if record.exc_info:
            raise record.exc_info[1]


def new_session(library=LIBRARY):
    return Session(lambda path, who: route(library, path, who), GAMES, {}, stores=feature_stores())


class Visitor:
    """`stored` stands for the browser's storage; give two visitors the same one for two tabs."""

    def __init__(self, address="", stored=None, session=None, clock=None):
        """`clock` is the device's time and its minutes east of Greenwich."""
        self.session, self.clock = session or new_session(), clock
        self.session.learner.clock = lambda: NOW
        self.stored = {} if stored is None else stored
        self._known, self._numbers = {}, count()
        self.send(kind="hello", address=address)

    def send(self, **message):
        news = {name: text for name, text in self.stored.items() if text != self._known.get(name)}
        log.addHandler(failures := _Failures())
        try:
            self.screen = self.session.receive(
                {
                    "clock": self.clock,
                    **message,
                    "view": "test",
                    "number": next(self._numbers),
                    "stored": news,
                }
            )
        finally:
            log.removeHandler(failures)
        self.stored.update(self.screen["store"])
        self._known = dict(self.stored)
        return self

    def go(self, address):
        return self.send(kind="go", address=address)

    def back_to(self, address):
        """By the browser's Back or Forward."""
        return self.send(kind="go", address=address, returning=True)

    def reloaded(self):
        return Visitor(self.screen["address"], self.stored, clock=self.clock)

    @property
    def saved_match(self):
        return self.stored[self.session.page.state.store.name]

    def tap(self, *names, typed=""):
        for name in names:
            found = [each for each in parts(self.screen) if each.get("tap") == name]
            if found:
                self.send(kind="tap", tap=name, typed=typed, screen=self.screen["screen"])
            else:
                links = [
                    each for each in parts(self.screen) if each.get("id") == name and "href" in each
                ]
                assert links, f"{name} is not offered at {self.screen['address']}"
                self.go(links[0]["href"])
        return self

    @property
    def runner(self):
        return self.session.page.runner

    @property
    def progress(self):
        return self.session.learner.progress

    @property
    def history(self):
        return self.session.learner.history

    @property
    def remark(self):
        return self.screen["stage"]["remark"]

    def follow_hints(self, asking=False):
        """Do what the worked answer says until the step is done. `asking` reads each rung too."""
        for _ in range(MOST_TAPS):
            if self.runner.done:
                return self
            if asking and not self.runner.attempt.done and not self.runner.attempt.rung:
                for _ in range(3):
                    assert self.tap("hint").remark["text"]
            name, typed = self.runner.next_tap()
            before = self.remark
            self.tap(name, typed=typed or "")
            assert not self.screen["notice"]
            assert self.remark in (None, before) or self.remark["tone"] != "wrong", self.remark[
                "text"
            ]
        raise AssertionError(f"The hints go round in circles at {self.screen['address']}")


def parts(data):
    """Every dictionary in a screen, at any depth."""
    left = [data]
    while left:
        each = left.pop()
        if isinstance(each, dict):
            yield each
            left += reversed(each.values())
        elif isinstance(each, list):
            left += reversed(each)
