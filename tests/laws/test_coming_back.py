"""People come back over days: second sittings, links, two time zones, backups and full storage.

What the tutor then says of them is checked against a plain model of the answers that they gave.
"""

import random
from base64 import b64decode
from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

import pytest

from cardgames.games import GAMES
from cardgames.ui.history import history
from tests.ui.answering import answer
from tests.visitor import LIBRARY, NOW, Visitor, parts

STEPS = 45
ZONES = (-8 * 60, 60)
SKILLS = {"scopa": ["captures", "sweeps"], "scala40": ["values", "sets"]}


@dataclass
class Model:
    """Only what the learner did. It shares no code with the history."""

    tries: dict = field(default_factory=lambda: defaultdict(list))
    seen: set = field(default_factory=set)
    days: dict = field(default_factory=dict)
    test: list | None = None

    def tried(self, runner, outcome, fixed=None):
        if fixed not in self.seen and runner.skill and runner.step.help == "none":
            self.tries[runner.skill.key].append(outcome)
        self.seen |= {fixed} - {None}

    def mastered(self):
        since_wrong = {k: " ".join(each).rpartition("wrong")[2] for k, each in self.tries.items()}
        return {key for key, run in since_wrong.items() if "unaided unaided unaided" in run}

    def streak(self, today):
        days = 0
        while today - timedelta(days=days) in self.days:
            days += 1
        return days


class Person:
    """They never touch a setting."""

    def __init__(self, game, seed):
        self.game, self.chance, self.model = game, random.Random(seed), Model()
        self.visitor = Visitor(f"{game}/1", clock=[NOW, ZONES[0]])
        self.saved = None
        """While storage is full: what the browser last saved, and the model as it was then."""
        self.backups = []

    @property
    def today(self):
        seconds, east = self.visitor.clock
        return datetime.fromtimestamp(seconds + 60 * east, UTC).date()

    def solve(self, fixed=None):
        self.visitor.clock[0] += 20
        outcome = answer(self.visitor, self.chance.choice(["unaided"] * 4 + ["helped", "wrong"]))
        self.model.tried(self.visitor.runner, outcome, fixed)
        return outcome

    def practise(self):
        self.visitor.go(f"{self.game}/practice/{self.chance.choice(SKILLS[self.game])}")
        self.solve()

    def do_a_step(self):
        step = self.chance.choice(LIBRARY.lessons(GAMES[self.game].game)[3].entries[:5])
        self.visitor.go(step.key)
        self.solve(self.visitor.screen["address"])

    def do_todays_hand(self):
        self.visitor.go(f"{self.game}/today/easy")
        first = self.model.days.setdefault(self.today, self.solve(self.today))
        screen = self.visitor.tap("today-result").screen
        line = next(each["link"] for each in parts(screen) if each.get("kind") == "copy")
        assert line.count("★") == 3 - ["unaided", "helped", "wrong"].index(first)
        days = self.model.streak(self.today)
        assert ("Day 1." if days == 1 else f"{days} days in a row.") in line

    def sit_the_test(self):
        self.visitor.go(LIBRARY.tonight(GAMES[self.game].game).test_keys[0])
        self.model.test = []
        while self.visitor.runner:
            self.model.test.append(self.solve())
            self.visitor.tap("next")

    def sleep(self):
        self.visitor.clock = [self.visitor.clock[0] + 20 * 60 * 60, self.chance.choice(ZONES)]

    def follow_a_friends_link(self):
        link = f"{self.game}/rules?rules={GAMES[self.game].game.house}&lang=it"
        assert Visitor(link, self.visitor.stored, clock=self.visitor.clock).screen["link_bar"]

    def reload(self):
        stored = self.visitor.stored
        if self.saved:
            stored, self.model = deepcopy(self.saved)
        self.visitor = Visitor("", stored, clock=self.visitor.clock)

    def fill_or_free_storage(self):
        self.saved = None if self.saved else deepcopy((self.visitor.stored, self.model))

    def save_or_open_a_backup(self):
        self.visitor.go("progress")
        if self.backups:
            self.visitor.tap("file", typed=self.chance.choice(self.backups))
        if not self.saved:
            self.backups.append(
                b64decode(self.visitor.tap("save").screen["download"]["base64"]).decode()
            )

    def check(self):
        visitor, model = self.visitor, self.model
        assert {
            k for k, each in visitor.progress.skills.items() if each.mastered
        } == model.mastered()
        tries = [outcome for each in model.tries.values() for outcome in each]
        totals = visitor.progress.totals()
        assert (totals.problems, totals.unaided) == (len(tries), tries.count("unaided"))
        if model.test:
            said = f"{model.test.count('unaided')} of {len(model.test)} right first time"
            assert said in str(visitor.go(f"{self.game}/tonight/done").screen)
        assert not visitor.stored.get("settings")
        for name, text in visitor.stored.items():
            assert not text or visitor.session.learner.kept.store_of(name).read(text) is not None


@pytest.mark.parametrize("game", SKILLS)
@pytest.mark.parametrize("seed", [0, 6])
@pytest.mark.slow
def test_every_result_follows_from_the_answers_that_were_given(game, seed, monkeypatch):
    monkeypatch.setattr(history, "MOST_ENTRIES", 12)
    monkeypatch.setattr(history, "FOLDED_AT_ONCE", 4)
    person = Person(game, seed)
    acts = [*[person.practise] * 5, *[person.do_todays_hand, person.sleep, person.reload] * 2]
    acts += [person.do_a_step, person.sit_the_test, person.follow_a_friends_link]
    acts += [person.fill_or_free_storage, person.save_or_open_a_backup]
    for act in person.chance.choices(acts, k=STEPS):
        act()
        person.check()
