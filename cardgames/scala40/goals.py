"""What a Scala Quaranta puzzle can ask for."""

from cardgames.core.tasks import Goal
from cardgames.scala40.deck import words
from cardgames.scala40.round import Position


def opens() -> Goal:
    def met(start: Position, now: Position) -> bool:
        return start.turn in now.opened

    return Goal(words("goal-opens"), met, skill="opening")
