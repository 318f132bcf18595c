"""A game's saved matches, each under a name of its own. See docs/reference/formats.md."""

import json
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Any

from cardgames.core.errors import ImpossibleError, InputError
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.match import DEAL
from cardgames.core.record import LONGEST_RECORD, MOST_MOVES, Record
from cardgames.core.speech import Message
from cardgames.features.match.deal_link import DealLink
from cardgames.features.match.seated_match import PACES, PLAYERS, VERSION, SeatedMatch, read_fields
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.learner import Learner
from cardgames.ui.speech import words

MOST_UNPLAYED = 5
MATCH_ID = re.compile("[0-9a-f]{8}")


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
    deal: DealLink | None = None
    """The link that would start it."""
    seats: tuple[str, ...] = ()
    sides: int = 0
    round: int = 0
    stage: str = "playing"
    """`dealt` until a person has moved, then `playing`, then `over`."""
    revision: int = 0
    """Counts the changes, so that two tabs can tell whose copy is the newer."""
    day: str = ""
    """When it last changed, as YYYY-MM-DD. Earlier releases noted neither this nor the score."""
    score: tuple[int, ...] = ()
    pace: str = "steady"
    warnings: bool | None = None
    challenge: str = ""


class MatchShelf:
    """Lists, loads, saves and deletes one game's matches."""

    def __init__(self, taught: TaughtGame, learner: Learner) -> None:
        self._taught, self._learner, self._kept = taught, learner, learner.kept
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

    def id_of(self, name: str) -> str:
        """What stands for a match in an address."""
        return name.removeprefix(self._first_name).removeprefix("-") or "00000000"

    def entry(self, name: str | None) -> ShelfEntry | None:
        text = self.text(name) if name else ""
        return _entry(self._taught.game, name, text) if text else None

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

    def save(
        self, name: str | None, seated: SeatedMatch, hands: dict[str, str], revision: int
    ) -> str:
        """As the latest. With no `name` it is a new one. Returns its name."""
        before, others = self.entry(name), [each for each in self.entries() if each.name != name]
        unchanged = before and before.revision == revision
        text = seated.write(
            touched=1 + max((each.touched for each in others), default=0),
            stage="over" if seated.is_finished else "playing" if seated.has_my_move else "dealt",
            revision=revision,
            day=before.day if before and unchanged else str(self._learner.today),
            score=seated.match.sheet.totals,
            hands=hands,
        )
        if len(text) > LONGEST_RECORD or len(seated.match.played) > MOST_MOVES:
            raise ImpossibleError(words("match-too-long"))
        name = name or self._name_for(text)
        self._kept[name] = text
        self.delete(*[each.name for each in others if each.stage == "dealt"][MOST_UNPLAYED:])
        return name

    def delete(self, *names: str) -> None:
        self._kept.update(dict.fromkeys(names, ""))


@lru_cache(maxsize=128)
def _entry(game: Game, name: str, text: str) -> ShelfEntry:
    try:
        fields = read_fields(text)
        record = Record.read(json.dumps(fields.get("record")))
        rules = game.rules.read(record.rules)
    except InputError as error:
        return ShelfEntry(name, fault=error.message)

    def field(key: str, otherwise: Any) -> Any:
        return fields[key] if type(fields.get(key)) is type(otherwise) else otherwise

    players, dealer, warnings = record.players, record.dealer, fields.get("warnings")
    seats = tuple(each for each in field("seats", []) if each in PLAYERS)
    score = tuple(each for each in field("score", []) if type(each) is int)
    sides = next((s for p, s in rules.tables if p == players and (s < p) == record.partners), 0)
    return ShelfEntry(
        name,
        touched=field("touched", 0),
        rules=rules,
        seed=record.seed,
        deal=None if dealer is None else DealLink(players, sides, dealer, record.seed),
        seats=seats,
        sides=sides,
        round=1 + record.moves.count(DEAL),
        stage=field("stage", "playing" if record.moves else "dealt"),
        revision=field("revision", 0),
        day=field("day", ""),
        score=score,
        pace=fields["pace"] if field("pace", "") in PACES else "steady",
        warnings=warnings if isinstance(warnings, bool) else None,
        challenge=field("challenge", ""),
    )
