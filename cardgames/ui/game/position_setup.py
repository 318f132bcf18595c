"""What a teacher is asked for to set up a position, and what can then be asked of the class."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from cardgames.core.disputes import Case, Detail, Dispute, RefereeAnswer
from cardgames.core.errors import InputError
from cardgames.core.game import Game, Position
from cardgames.core.house import HouseRules
from cardgames.core.tasks import Goal, Puzzle
from cardgames.ui.speech import words


@dataclass(frozen=True)
class PositionSetup:
    """The cards and facts that make up a position of one game, and its possible tasks."""

    game: Game
    details: tuple[Detail, ...]
    keywords: Callable[[Case, Any], Mapping[str, str | int]]
    """What the game's `position` is given for these cards under these rules, as a lesson would."""
    make: Callable[..., Position]
    """Given those and the rules. Either may raise an `InputError` if no game could be like that."""
    goals: Callable[[Case, Any], Mapping[str, partial[Goal]]]
    """By the name that each has in a link. Each is a call to a goal in the game's `__all__`."""
    known: Callable[[Case], tuple[int, ...]] = lambda case: ()
    """The other seats whose cards the teacher chose."""

    @cached_property
    def dispute(self) -> Dispute:
        """So that the referee's deck can gather the cards. It finds whether they are possible."""
        return Dispute("position", words, self.details, self._judge)

    def position(self, case: Case, rules: HouseRules) -> Position:
        return self.make(rules=rules, **self.keywords(case, rules))

    def _judge(self, case: Case, rules: HouseRules) -> RefereeAnswer:
        try:
            self.position(case, rules)
        except InputError as error:
            return RefereeAnswer(False, words("present-impossible"), (error.message,), ())
        return RefereeAnswer(True, words("present-choose-task"), (), ())

    def tasks(self, case: Case, rules: HouseRules) -> dict[str, Puzzle]:
        """Those that can be done here, or answered with "I can't"."""
        position = self.position(case, rules)
        posed = {
            name: Puzzle(position, make()) for name, make in self.goals(case, position).items()
        }
        return {name: p for name, p in posed.items() if p.goal.cannot or p.plan(position)}
