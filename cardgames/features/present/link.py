"""A teacher's position as parts of a path: `hand.7c-2b/table.7d-4s-3b/fox.none/task.play/v1`.

The version comes last, so that a link cut short is never taken for a smaller position.
"""

import re
from dataclasses import dataclass, replace

from cardgames.core.disputes import Case, Fact, SomeCards
from cardgames.core.errors import ImpossibleError, UnreadableError, quoted
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.notation import read_choice
from cardgames.core.speech import listed
from cardgames.core.tasks import Exercise, Puzzle, Task
from cardgames.features.referee.form import checked_size
from cardgames.games import GAMES
from cardgames.ui.game.position_setup import PositionSetup
from cardgames.ui.speech import words
from cardgames.ui.steps.step import Step

VERSION = 1
LONGEST_LINK = 600
_NO_CARDS, _TASK = "none", "task"


@dataclass(frozen=True)
class TeacherPosition:
    """The cards as far as they have been given, and the task once it is chosen."""

    setup: PositionSetup
    case: Case
    task: str = ""

    @property
    def parts(self) -> tuple[str, ...]:
        values = {**self.case.facts, _TASK: self.task}
        for name, groups in self.case.groups.items():
            written = ("-".join(card.code for card in group) for group in groups)
            values[name] = "_".join(written) or _NO_CARDS
        names = [*(detail.id for detail in self.setup.details), _TASK]
        parts = [f"{name}.{values[name]}" for name in names if values.get(name)]
        return (*parts, f"v{VERSION}") if parts else ()

    @property
    def known(self) -> tuple[int, ...]:
        return self.setup.known(self.case)

    def step(self, rules: HouseRules) -> tuple[Step, Puzzle]:
        setup, case, goal = self.setup, self.case, self.task
        if missing := setup.dispute.relevant(case, rules)[1]:
            raise ImpossibleError(words("present-link-lacks", label=missing.label))
        tasks = setup.tasks(case, rules)
        if goal not in tasks:
            known = listed(list(tasks), "or")
            raise ImpossibleError(words("present-no-task", typed=quoted(goal), known=known))
        puzzle = tasks[goal]
        posed = Exercise.puzzle(setup.game, puzzle.position, puzzle.goal)

        def build(other: HouseRules, seed: int) -> Task | None:
            # Under other rules the same cards may be impossible, or too rich to search.
            return posed.build(other, seed) if setup.dispute.judge(case, other).ok else None

        return Step(replace(posed, build=build)), puzzle

    @classmethod
    def read(cls, game: Game, parts: tuple[str, ...]) -> "TeacherPosition":
        setup, case = GAMES[game.name].position_setup, Case()
        if setup is None:
            raise UnreadableError(words("game-lacks-page", game=game.title))
        values = _values(parts, [*(detail.id for detail in setup.details), _TASK]) if parts else {}
        for detail in setup.details:
            value = values.get(detail.id)
            if value and isinstance(detail, Fact):
                case = case.with_fact(detail.id, read_choice(value, detail.id, [*detail.choices]))
            elif value and isinstance(detail, SomeCards):
                groups = [] if value == _NO_CARDS else value.replace("-", " ").split("_")
                read = checked_size(detail, tuple(game.deck.read_together(groups)))
                case = case.with_cards(detail.id, read)
        game.deck.read_together(map(case.cards, case.groups))  # No card may come too often.
        return cls(setup, case, values.get(_TASK, ""))


def _values(parts: tuple[str, ...], known: list[str]) -> dict[str, str]:
    if (length := sum(map(len, parts))) > LONGEST_LINK:
        raise UnreadableError(words("referee-link-long", length=length, limit=LONGEST_LINK))
    *named, last = (part.lower() for part in parts)
    if not re.fullmatch(r"v[1-9][0-9]{0,5}", last):
        raise UnreadableError(words("referee-link-cut"))
    if int(last[1:]) > VERSION:
        raise UnreadableError(words("referee-link-newer", version=last[1:]))
    values: dict[str, str] = {}
    for part in named:
        found = re.fullmatch(r"([a-z]+)\.([a-z0-9]+(?:[-_][a-z0-9]+)*)", part)
        if not found or found[1] not in known or found[1] in values:
            raise UnreadableError(words("present-link-part", typed=quoted(part)))
        values[found[1]] = found[2]
    return values
