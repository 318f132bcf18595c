"""A table whose match the host owns. Its saved form is in docs/reference/formats.md."""

import json
from dataclasses import dataclass, replace
from typing import Self

from cardgames.core.chance import read_seed
from cardgames.core.coaching import LEVELS
from cardgames.core.errors import UnreadableError
from cardgames.core.house import HouseRules
from cardgames.core.record import LONGEST_RECORD
from cardgames.core.speech import Message
from cardgames.features.match.seated_match import PERSON, SeatedMatch
from cardgames.games import GAMES
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.speech import words
from cardgames.ui.stored import read_stored

VERSION = 1
COMPUTER = LEVELS[1]
"""The level that fills an empty seat, or stands in."""


def fresh_deal(taught: TaughtGame, rules: HouseRules, size: tuple[int, int]) -> SeatedMatch:
    """`size` is the number of players and of sides."""
    return SeatedMatch.new(taught, rules, [PERSON] * size[0], size[1], read_seed(None))


@dataclass(frozen=True)
class SharedTable:
    """People take the first seats, in the order in which they came. Computers take the rest."""

    code: str
    people: tuple[str, ...]
    seated: SeatedMatch
    """Until the match starts, only its rules and size count."""
    started: bool = False
    away: frozenset[str] = frozenset()
    """The people for whom a computer is standing in."""

    @property
    def title(self) -> Message:
        return words("table-title", game=self.seated.taught.game.title, code=self.code)

    @property
    def size(self) -> tuple[int, int]:
        return len(self.seated.seats), len(self.seated.match.sheet.totals)

    def resized(self, size: tuple[int, int]) -> Self:
        """With a fresh deal."""
        return replace(self, seated=fresh_deal(self.seated.taught, self.seated.rules, size))

    @property
    def is_under_way(self) -> bool:
        return self.started and not self.seated.match.over

    def is_in_round_of(self, seated: SeatedMatch) -> bool:
        return self.seated.trail[0] is seated.trail[0]

    def person_in(self, seat: int) -> str | None:
        """The person who plays this seat's cards now, or None for a computer."""
        person = self.people[seat] if seat < len(self.people) else None
        return None if person in self.away else person

    @property
    def playing(self) -> set[str]:
        return set(self.people) - self.away

    def write(self) -> str:
        table = {"people": self.people, "away": sorted(self.away), "started": self.started}
        about = {"version": VERSION, "game": self.seated.taught.game.name, **table}
        return json.dumps(about | {"match": self.seated.write()})

    @classmethod
    def read(cls, code: str, text: str) -> Self:
        match read_stored(text, "match", VERSION, 2 * LONGEST_RECORD):
            case {
                "game": str(game),
                "people": list(people),
                "away": list(away),
                "started": bool(started),
                "match": str(saved),
            }:
                seated = SeatedMatch.read(GAMES.named(game), saved)
                return cls(
                    code, tuple(map(str, people)), seated, started, frozenset(map(str, away))
                )
        raise UnreadableError(words("stored-damaged", what="match"))
