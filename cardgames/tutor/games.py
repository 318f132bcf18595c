"""The games that the tutor teaches. A new game is one more entry here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cardgames import scala40, scopa
from cardgames.core.cards import Card, Cards
from cardgames.core.coaching import Coach
from cardgames.core.errors import unknown
from cardgames.core.game import Game
from cardgames.core.tasks import Mistake, Skill, Slip
from cardgames.scala40.coach import COACH as SCALA40_COACH
from cardgames.scala40.drills import SKILLS as SCALA40_SKILLS
from cardgames.scala40.mistakes import MISTAKES as SCALA40_MISTAKES
from cardgames.scala40.mistakes.turns import move_slips as scala40_slips
from cardgames.scopa.coach import COACH as SCOPA_COACH
from cardgames.scopa.deck import FRENCH_FACES
from cardgames.scopa.drills import SKILLS as SCOPA_SKILLS
from cardgames.scopa.mistakes import MISTAKES as SCOPA_MISTAKES
from cardgames.scopa.wrong_takes import refused_moves as scopa_slips
from cardgames.tutor.tables.scala40 import Scala40Table
from cardgames.tutor.tables.scopa import ScopaTable
from cardgames.tutor.tables.table import Table


@dataclass(frozen=True, eq=False)
class Subject:
    """A game, with all that it takes to teach it."""

    game: Game
    table: Callable[[], Table[Any]]
    skills: Mapping[str, Skill]
    mistakes: Mapping[str, Mistake]
    slips: Callable[[Any], Iterable[Slip]]
    """The refused moves that a wrong rule would allow in a position."""
    coach: Coach
    emblem: Cards
    back: str
    worth: Callable[[Card], int] | None = None
    """The number badge, for cards that show no number of their own."""
    french_faces: Mapping[Card, Card] = field(default_factory=dict)


SUBJECTS = {
    "scopa": Subject(
        scopa.GAME,
        ScopaTable,
        SCOPA_SKILLS,
        SCOPA_MISTAKES,
        scopa_slips,
        SCOPA_COACH,
        emblem=scopa.cards("1c 7d 9s"),
        back="italian",
        worth=lambda card: card.rank,
        french_faces=FRENCH_FACES,
    ),
    "scala40": Subject(
        scala40.GAME,
        Scala40Table,
        SCALA40_SKILLS,
        SCALA40_MISTAKES,
        scala40_slips,
        SCALA40_COACH,
        emblem=scala40.cards("Qh Kh JK"),
        back="blue",
    ),
}


def subject(name: str) -> Subject:
    if name.lower() not in SUBJECTS:
        raise unknown("game", name, SUBJECTS)
    return SUBJECTS[name.lower()]
