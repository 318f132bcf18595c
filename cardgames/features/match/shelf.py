"""A game's saved matches, each under a name of its own. See docs/reference/formats.md."""

import json
import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from cardgames.core.errors import ImpossibleError, InputError
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.match import DEAL
from cardgames.core.record import LONGEST_RECORD, MOST_MOVES, Record
from cardgames.core.speech import Message
from cardgames.features.match.seated_match import VERSION, SeatedMatch, read_fields
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.learner import Learner
from cardgames.ui.speech import words

MOST_UNPLAYED = 5


@dataclass(frozen=True)
class ShelfEntry:
    """What can be told of a saved match without playing it through."""

    name: str
    touched: int = 0
    """The match that was last opened or played has the highest."""
    rules: HouseRules | None = None
    fault: Message | None = None
    """Why it cannot be read. Then it has no rules."""
    seed: int = 0
    players: int = 0
    round: int = 0
    moves: int = 0
    stage: str = "playing"
    """`dealt` until a person has moved, then `playing`, then `over`."""


class MatchShelf:
    """Lists, loads, saves and deletes one game's matches."""

    def __init__(self, taught: TaughtGame, learner: Learner) -> None:
        self._taught, self._kept = taught, learner.kept
        self._first_name = f"match-{taught.game.name}"
        self._take_out_earlier()

    def _take_out_earlier(self) -> None:
        """The first release kept one match, with the one before it inside."""
        with suppress(InputError):  # It is then listed as unreadable.
            fields = read_fields(self._kept.get(self._first_name, ""))
            if isinstance(earlier := fields.pop("earlier", None), str):
                self._kept[self._name_for(earlier)] = earlier
                self._kept[self._first_name] = json.dumps(
                    {"version": VERSION, **fields, "touched": 1}
                )

    def _name_for(self, text: str) -> str:
        number = zlib.crc32(text.encode(errors="replace"))
        names = (f"{self._first_name}-{each:08x}" for each in count(number))
        return next(name for name in names if not self._kept.get(name))

    def entries(self) -> list[ShelfEntry]:
        """The latest first."""
        ours = (n for n in self._kept if f"{n}-".startswith(f"{self._first_name}-"))
        found = (
            _entry(self._taught.game, name, self._kept[name]) for name in ours if self._kept[name]
        )
        return sorted(found, key=lambda each: (each.touched, each.name), reverse=True)

    def text(self, name: str) -> str:
        return self._kept.get(name, "")

    def load(self, name: str) -> tuple[SeatedMatch, dict[str, str]]:
        """The match, and how each person has arranged their hand, by seat."""
        text = self.text(name)
        seated, hands = SeatedMatch.read(self._taught, text), read_fields(text).get("hands")
        return seated, {k: str(v) for k, v in hands.items()} if isinstance(hands, dict) else {}

    def save(self, name: str | None, seated: SeatedMatch, hands: dict[str, str]) -> str:
        """As the latest. With no `name` it is a new one. Returns its name."""
        others = [each for each in self.entries() if each.name != name]
        stage = "over" if seated.match.over else "playing" if seated.has_my_move else "dealt"
        touched = 1 + max((each.touched for each in others), default=0)
        text = seated.write(touched=touched, stage=stage, hands=hands)
        if len(text) > LONGEST_RECORD or len(seated.match.played) > MOST_MOVES:
            raise ImpossibleError(words("match-too-long"))
        name = name or self._name_for(text)
        self._kept[name] = text
        self.delete(*[each.name for each in others if each.stage == "dealt"][MOST_UNPLAYED:])
        return name

    def delete(self, *names: str) -> None:
        self._kept |= dict.fromkeys(names, "")


@lru_cache(maxsize=128)
def _entry(game: Game, name: str, text: str) -> ShelfEntry:
    try:
        fields = read_fields(text)
        record = Record.read(json.dumps(fields.get("record")))
        rules, touched = game.rules.read(record.rules), fields.get("touched")
    except InputError as error:
        return ShelfEntry(name, fault=error.message)
    return ShelfEntry(
        name,
        touched if isinstance(touched, int) else 0,
        rules,
        None,
        record.seed,
        record.players,
        1 + record.moves.count(DEAL),
        len(record.moves),
        str(fields.get("stage", "playing" if record.moves else "dealt")),
    )
