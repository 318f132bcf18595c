"""The shape of a game's kit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.rulings import Rule
from cardgames.core.showing import Row
from cardgames.core.speech import Message
from cardgames.ui.speech import words


class WorksheetSlot(NamedTuple):
    """A place on a worksheet, for a problem of this skill that asks one of these things."""

    skill: str
    asks: str
    level: int = 0
    when: str = ""
    """The options under which it is set."""


class PlanPart(NamedTuple):
    """A part of the lesson."""

    title: Message
    activity: Message
    minutes: int
    rules: str = ""
    """The ids of the rules to read out."""
    skills: str = ""
    """The skills whose lessons can be projected instead."""


WORKSHEET = PlanPart(words("worksheet-title"), words("worksheet-do"), 8)
CLOSE = PlanPart(words("close-title"), words("close-do"), 2)


class UnitLesson(NamedTuple):
    """One lesson of a game's unit. Its topic has a worksheet of its own."""

    topic: str
    """Its name in addresses and in the names of files."""
    title: Message
    maths: Message
    italian: Message
    phrases: Sequence[Message]
    """Things said at the table, as in a guest's kit."""
    activity: Message
    present: Sequence[int]
    """The numbers of the lessons to project."""
    practise: str
    """The skills to set as homework, with spaces between."""
    sides: Sequence[Sequence[WorksheetSlot]]
    study: Sequence[int] = ()
    """The numbers of any lessons to set as homework."""


class ScoreColumns(NamedTuple):
    """A score sheet has a line for each round, with these columns and then some for each side."""

    shared: Sequence[Message]
    each: Sequence[Message]


@dataclass(frozen=True)
class PrintKitRecipe:
    """What a game puts on its rule card, worksheets, score sheet and lesson plan."""

    game: Game
    sections: Mapping[Message, str]
    """The rule card: each heading, and the ids of its rules with spaces between."""
    idle: Mapping[str, str]
    """By a rule's id: the options under which it has nothing to say, and is left out."""
    gallery: Callable[[Any], Sequence[Row]]
    """The pictures at the top of the rule card."""
    sides: Sequence[Sequence[WorksheetSlot]]
    """The front and the back of a worksheet."""
    examples: Sequence[WorksheetSlot]
    rows: Callable[[Any], Sequence[Row]]
    """A position as rows of cards."""
    one_move: bool
    """A turn is a single move, so a key can list them all. Otherwise a puzzle is a yes or no."""
    columns: Callable[[Any], ScoreColumns]
    scoring: str
    """The ids of the rules at the foot of the score sheet."""
    lesson: Sequence[PlanPart]
    unit: Sequence[UnitLesson] = ()
    cut_out_deck: bool = False
    ticks: Mapping[str, Message] = field(default_factory=dict)
    """By the key of a task's question: a box to tick where there may be nothing to circle."""
    seatless: Mapping[str, Message] = field(default_factory=dict)
    """Likewise: a label for the cards in the middle, where the seats round them do not matter."""

    @property
    def topics(self) -> dict[str, UnitLesson]:
        return {lesson.topic: lesson for lesson in self.unit}

    def in_force(self, ids: str, rules: HouseRules) -> list[Rule]:
        return [
            self.game.rule(each)
            for each in ids.split()
            if not (each in self.idle and rules.has(self.idle[each]))
        ]
