"""A round as a list of turns. A turn is all that one player does before the next one plays."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgames.core.game import Position
from cardgames.core.rulings import Event


@dataclass(frozen=True)
class Turn:
    """One player's turn, without any move that they took back."""

    positions: tuple[Position, ...]
    """The position before the turn, and then the position after each of its moves."""

    @property
    def before(self) -> Position:
        return self.positions[0]

    @property
    def after(self) -> Position:
        return self.positions[-1]

    @property
    def seat(self) -> int:
        return self.before.turn

    @property
    def events(self) -> list[Event]:
        return [event for each in self.positions[1:] for event in each.events]


def turns_of(positions: Sequence[Position]) -> list[Turn]:
    """Split one round's positions into turns. The last turn may be unfinished."""
    turns, current = [], [positions[0]]
    for position in positions[1:]:
        if position in current:
            del current[current.index(position) + 1 :]
            continue
        current.append(position)
        if position.over or position.turn != current[0].turn:
            turns.append(Turn(tuple(current)))
            current = [position]
    return [*turns, Turn(tuple(current))] if current[1:] else turns
