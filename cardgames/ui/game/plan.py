"""Advice that stays on the table: the moves of a turn, ticked off as they are made."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cardgames.core.cards import Cards
from cardgames.core.game import Position
from cardgames.core.speech import Message
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.table import Table
from cardgames.ui.scene import PlanStep

SHOWING_PACE = 1000
"""Milliseconds between the moves that "Show me" makes."""


@dataclass(frozen=True)
class Plan:
    """The moves that are left to make from a position, and those that have been made."""

    position: Position
    moves: tuple[Any, ...]
    done: tuple[Message, ...] = ()
    earlier: "Plan | None" = None

    def after(self, move: Any, position: Position, table: Table[Any]) -> "Plan | None":
        """What is left once a move has led to `position`. None if that ends or leaves the plan."""
        if self.earlier and self.earlier.position == position and move not in self.moves[:1]:
            return self.earlier
        for place, planned in enumerate(self.moves):
            rest = self.moves[:place] + self.moves[place + 1 :]
            if rest and _played(self.position, [planned]) == position:
                if place and _played(position, rest) is None:
                    return None
                made = table.outline(self.position.view(self.position.turn), planned)
                return Plan(position, rest, (*self.done, made), self)
        return None

    def cards(self, table: Table[Any]) -> Cards:
        """The cards of the move to make now."""
        return table.advise(self.position.view(self.position.turn), self.moves[0], True)[1]

    def steps(self, ui: ScreenBuilder, table: Table[Any], brief: bool = False) -> list[PlanStep]:
        """The checklist. Unless it is `brief`, the move to make now is said in full."""
        steps: list[PlanStep] = [{"text": ui.say(each), "state": "done"} for each in self.done]
        position = self.position
        for place, move in enumerate(self.moves):
            if place:
                position = position.play(self.moves[place - 1])
            view = position.view(position.turn)
            said = table.outline(view, move) if place or brief else table.name(view, move)
            steps.append({"text": ui.say(said), "state": "later" if place else "now"})
        return steps


def _played(position: Position, moves: Sequence[Any]) -> Position | None:
    for move in moves:
        if not position.check(move):
            return None
        position = position.play(move)
    return position
