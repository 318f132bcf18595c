"""Choosing fresh problems of a skill, so that each of its mistakes soon has a chance to show."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from cardgames.core.chance import Chance
from cardgames.core.drills import tells_apart
from cardgames.core.house import HouseRules
from cardgames.core.tasks import Mistake, Skill, Task
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.steps.step import Step, rules_under

_TRIES = 12


@dataclass(frozen=True)
class DrillPlace:
    """With a seed, all that it takes to set one generated problem again."""

    skill: str
    level: int
    number: int = 0
    suspects: tuple[str, ...] = ()
    """The mistakes that the problem is set for."""
    is_suspected: bool = True
    """The learner has seemed to make them before, so one more such answer bears that out."""

    def problem(self, taught: TaughtGame, in_force: HouseRules, seed: int) -> tuple[Step, Task]:
        drill = Drill(taught, taught.skills[self.skill], in_force, seed, self.number)
        return drill.next(self.level, [taught.mistakes[each] for each in self.suspects])


class Drill:
    """An endless supply of problems for one skill, starting from the one with this `number`."""

    def __init__(
        self, taught: TaughtGame, skill: Skill, in_force: HouseRules, seed: int, number: int = 0
    ) -> None:
        self.skill, self._in_force = skill, in_force
        self._rules = rules_under(skill.game, in_force, skill.under)
        self._chance = Chance("drill", skill.id, seed)
        traps = self._chance.shuffled(mistakes_of(taught, skill, self._rules))
        self._traps = islice(cycle([*traps, None]), number % (len(traps) + 1), None)
        if number:
            self._chance = Chance("drill", skill.id, seed, number)

    def next(self, level: int, suspects: Sequence[Mistake] = ()) -> tuple[Step, Task]:
        """A problem set for the next trap in turn or, given suspects, one that tells them apart."""
        skill = self.skill
        trap = suspects[0] if suspects else next(self._traps)
        for _ in range(_TRIES):
            problem = skill.problem(self._chance, level, self._rules, trap)
            step = Step(
                problem, bare=skill.bare, under=skill.under, deck="italian" if skill.bare else ""
            )
            task = step.task(self._in_force, 0)
            if trap is None or task is None or tells_apart(task, suspects or [trap]):
                break
        assert task is not None, "a skill's problems always apply"
        return step, task


def mistakes_of(taught: TaughtGame, skill: Skill, rules: HouseRules) -> list[Mistake]:
    """The skill's mistakes that are mistakes under these rules."""
    known = taught.mistakes.values()
    return [m for m in known if m.skill == skill.id and rules.has(m.when)]
