"""A simulation: how many problems clear a learner's mistakes, by `#daily` and in a fixed order.

Each learner has been through one game's short path, and holds four of its named mistakes. They
answer by a mistake that they hold whenever a problem lets it show, and otherwise rightly. A ruling
cures the mistake half of the time. Each night a cured mistake may come back, and every problem on
which it is avoided halves that chance. Both ways get the same number of problems a day.
"""

import random
from itertools import count, cycle
from statistics import fmean

from cardgames.core.tasks import traps_in
from cardgames.games import GAMES
from cardgames.ui.history.mastery import DAY
from cardgames.ui.steps.drill import mistakes_of
from tests.benchmarks.report import compare
from tests.ui.answering import give
from tests.visitor import NOW, Visitor

LEARNERS, HELD, CURED, FORGOTTEN, A_DAY, MOST = 40, 4, 0.5, 0.2, 8, 400


class SimulatedLearner:
    def __init__(self, game, seed):
        taught, self.chance = GAMES[game], random.Random(f"{game} {seed}")
        self.skills = [each for each in taught.skills.values() if not each.advanced]
        known = [m for s in self.skills for m in mistakes_of(taught, s, taught.game.rules.read())]
        self.held, self.cured = set(self.chance.sample(known, HELD)), {}
        self.visitor, self.problems = Visitor(f"{game}/tonight?seed={seed}", clock=[NOW, 0]), 0
        while not self.visitor.screen["address"].startswith(f"{game}/tonight/done"):
            if self.visitor.runner:
                self.solve(counted=False)
            self.visitor.tap("next")

    def solve(self, counted=True):
        runner = self.visitor.runner
        traps = traps_in(runner.task) if runner.step.help == "none" else []
        if slip := next((each for each in traps if each.mistake in self.held), None):
            give(self.visitor, slip.answer)
            if counted and self.chance.random() < CURED:
                self.held.remove(slip.mistake)
                self.cured[slip.mistake] = FORGOTTEN
        else:
            for mistake in {each.mistake for each in traps} & set(self.cured):
                self.cured[mistake] /= 2
        self.visitor.follow_hints()
        self.problems += counted

    def sleep(self):
        self.visitor.clock[0] += DAY
        for mistake, chance in sorted(self.cured.items(), key=lambda each: each[0].id):
            if self.chance.random() < chance:
                self.held.add(mistake)
                del self.cured[mistake]

    @property
    def goes_on(self):
        return self.held and self.problems < MOST


def by_daily(learner):
    while learner.goes_on:
        visitor = learner.visitor.go("daily")
        while visitor.runner and learner.goes_on:
            learner.solve()
            visitor.tap("next")
        if learner.goes_on:
            learner.sleep()
    return learner.problems


def in_fixed_order(learner):
    """Each skill in turn until three in a row are right, round and round."""
    for skill in cycle(learner.skills):
        visitor, in_a_row = learner.visitor.go(f"{skill.game.name}/practice/{skill.id}"), 0
        for _ in count():
            learner.solve()
            in_a_row = in_a_row + 1 if visitor.runner.outcome == "unaided" else 0
            if not learner.goes_on:
                return learner.problems
            if learner.problems % A_DAY == 0:
                learner.sleep()
            if in_a_row == 3:
                break
            visitor.tap("another")
    raise AssertionError("The skills go round for ever")


def run(learners=LEARNERS):
    met = []
    for game in GAMES:
        daily, fixed = (
            fmean(way(SimulatedLearner(game, seed)) for seed in range(learners))
            for way in (by_daily, in_fixed_order)
        )
        met.append(compare(f"{game}: problems to clear four mistakes", daily, fixed, 1, "  "))
    return all(met)
