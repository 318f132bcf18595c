"""A game with everything that the pages need to show it, and a list of such games."""

from collections import UserDict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from cardgames.core.cards import Card, Cards
from cardgames.core.coaching import Coach
from cardgames.core.disputes import Dispute
from cardgames.core.errors import unknown
from cardgames.core.game import Game
from cardgames.core.reviewing import ReviewGuide
from cardgames.core.speech import Message
from cardgames.core.tasks import Exercise, Mistake, Skill, Slip
from cardgames.ui.game.guest_kit import GuestKit
from cardgames.ui.game.house_questions import HouseQuestions
from cardgames.ui.game.position_setup import PositionSetup
from cardgames.ui.game.print_kit import PrintKitRecipe
from cardgames.ui.game.referee_command import RefereeCommand
from cardgames.ui.game.scorer import PadScorer
from cardgames.ui.game.table import Table


@dataclass(frozen=True)
class StarterLesson:
    """What `cardgames new-lesson` writes for a game."""

    how_to_write_cards: Message
    steps: Mapping[str, tuple[Message, str, str]]
    """By cell id: the prose, the id of the rule to state, and the exercise as Python."""


@dataclass(frozen=True, eq=False)
class TaughtGame:
    """A game's engine with its table, opponents and lessons. Pages leave out what it lacks."""

    game: Game
    table: Callable[[], Table[Any]]
    opponent: Callable[[Any, str, int], Any]
    """A computer's next move, from its view, its level and a seed."""
    scorer: PadScorer
    house_questions: HouseQuestions
    emblem: Cards
    """The few cards that stand for the game."""
    back: str = "italian"
    worth: Callable[[Card], int] | None = None
    """The number badge, for cards that show no number of their own."""
    french_faces: Mapping[Card, Card] = field(default_factory=dict)
    deck_drill: Callable[[str], Exercise] | None = None
    """A short drill on what misleads in a deck, for a game that is played with several."""
    coach: Coach | None = None
    review_guide: ReviewGuide = field(default_factory=ReviewGuide)
    skills: Mapping[str, Skill] = field(default_factory=dict)
    daily_skills: Sequence[Sequence[str]] = ()
    """For each level of today's hand, from the easiest, the skills that take turns to set it."""
    variants: Mapping[str, Message] = field(default_factory=dict)
    """Presets that are games of their own, each with the words of the link that starts a match."""
    mistakes: Mapping[str, Mistake] = field(default_factory=dict)
    slips: Callable[[Any], Iterable[Slip]] = lambda position: ()
    """The refused moves that a wrong rule would allow in a position."""
    disputes: Sequence[Dispute] = ()
    referee_commands: Sequence[RefereeCommand] = ()
    position_setup: PositionSetup | None = None
    print_kit: PrintKitRecipe | None = None
    guest_kit: GuestKit | None = None
    starter: StarterLesson | None = None


class GameList(UserDict[str, TaughtGame]):
    """The games on offer by name, in the order in which pages list them."""

    __hash__ = object.__hash__  # So that what is read with a list can be cached.

    def add(self, package: str) -> None:
        taught: TaughtGame = import_module(f"{package}.taught").TAUGHT
        self[taught.game.name] = taught

    def named(self, name: str) -> TaughtGame:
        """By a name that someone typed."""
        if name.lower() not in self:
            raise unknown("unknown-game", name, self)
        return self[name.lower()]

    def titled(self, typed: str) -> TaughtGame:
        """By name or title: `scala40`, `Scala 40` and `scala-quaranta` are one game."""
        for name, each in self.items():
            if _letters(typed) in (name, _letters(each.game.title.say())):
                return each
        return self.named(typed)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))
