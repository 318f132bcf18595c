"""What a teacher is asked for to set up a position, and what can then be asked of the class."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardgames.core.disputes import Case, Detail, Dispute, Finding
from cardgames.core.errors import ImpossibleError, InputError, quoted
from cardgames.core.game import Game, Position
from cardgames.core.house import HouseRules
from cardgames.core.speech import listed
from cardgames.core.tasks import Exercise, Goal, Puzzle
from cardgames.tutor.speech import words
from cardgames.tutor.steps import Step


@dataclass(frozen=True)
class Setup:
    game: Game
    details: tuple[Detail, ...]
    position: Callable[[Case, Any], Position]
    """Raises an `InputError` if no game under these rules could be like that."""
    goals: Callable[[Case, Any], Mapping[str, Goal]]
    """By the name that each has in a link."""
    known: Callable[[Case], tuple[int, ...]] = lambda case: ()
    """The other seats whose cards the teacher chose."""

    @cached_property
    def dispute(self) -> Dispute:
        """So that the referee's deck can gather the cards. It finds whether they are possible."""
        return Dispute("position", words, self.details, self._judge)

    def _judge(self, case: Case, rules: HouseRules) -> Finding:
        try:
            self.position(case, rules)
        except InputError as error:
            return Finding(False, words("present-impossible"), (error.message,), ())
        return Finding(True, words("present-choose-task"), (), ())

    def tasks(self, case: Case, rules: HouseRules) -> dict[str, Puzzle]:
        """Those that can be done here, or answered with "I can't"."""
        position = self.position(case, rules)
        posed = {name: Puzzle(position, goal) for name, goal in self.goals(case, position).items()}
        return {name: p for name, p in posed.items() if p.goal.cannot or p.plan(position)}

    def step(self, case: Case, goal: str, rules: HouseRules) -> tuple[Step, Puzzle]:
        if missing := self.dispute.relevant(case, rules)[1]:
            raise ImpossibleError(words("present-link-lacks", label=missing.label))
        tasks = self.tasks(case, rules)
        if goal not in tasks:
            known = listed(list(tasks), "or")
            raise ImpossibleError(words("present-no-task", typed=quoted(goal), known=known))
        puzzle = tasks[goal]
        return Step(Exercise.puzzle(self.game, puzzle.position, puzzle.goal)), puzzle


def asked(key: str) -> dict[str, Any]:
    """A detail's label and prompt."""
    return {"label": words(f"present-{key}-label"), "prompt": words(f"present-{key}-ask")}
