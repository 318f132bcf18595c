"""A played round as a link, for a friend to play too. See docs/reference/formats.md."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any, Self

from cardgames.core.errors import InputError, UnreadableError
from cardgames.features.match.seated_match import SeatedMatch
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.names import is_name
from cardgames.ui.speech import words
from cardgames.ui.stored import packed, unpacked

VERSION = 1
LONGEST_CODE = 6000
_LONGEST_UNPACKED = 60_000
_OF_THE_DEAL = ("game", "rules", "players", "partners", "seed", "dealer")


@dataclass(frozen=True)
class PlayedRound:
    """How one person played the round. `name` may be empty."""

    seated: SeatedMatch
    name: str = ""


@dataclass(frozen=True)
class Challenge:
    """The sender's play of one round and, in a link that is sent back, the friend's too."""

    plays: tuple[PlayedRound, ...]

    def address(self) -> str:
        return f"play/{self.plays[0].seated.taught.game.name}/challenge/{self.write()}"

    def to_play(self) -> SeatedMatch:
        """The same cards, score and opponents, with no move made."""
        return replace(self.plays[0].seated.up_to(0), helped=(), challenge=self.write())

    def write(self) -> str:
        first = self.plays[0].seated
        fields = {name: getattr(first.match.start, name) for name in _OF_THE_DEAL}
        plays = [
            [each.name, each.seated.is_helped, ";".join(each.seated.match.played)]
            for each in self.plays
        ]
        text = json.dumps(
            [*fields.values(), first.seats, first.totals, plays], separators=(",", ":")
        )
        letters = packed(text)
        return f"{VERSION}.{len(letters)}.{letters}"

    @classmethod
    def read(cls, taught: TaughtGame, code: str) -> Self:
        """Every move is ruled on again, so a score comes from the engine and not from the link."""
        match _unpacked(code):
            case [*deal, seats, totals, list(plays)] if len(deal) == len(_OF_THE_DEAL) and len(
                plays
            ) in (1, 2):
                record = {"version": 1, **dict(zip(_OF_THE_DEAL, deal, strict=True))}
                fields = {"seats": seats, "totals": totals, "pace": "steady"}
                try:
                    return cls(tuple(_played(taught, fields, record, each) for each in plays))
                except InputError as error:
                    cause = words("challenge-unplayable", cause=error.message)
                    raise UnreadableError(cause) from error
        raise UnreadableError(words("challenge-damaged"))


def _played(
    taught: TaughtGame, fields: dict[str, Any], record: dict[str, Any], play: object
) -> PlayedRound:
    match play:
        case [str(name), bool(helped), str(moves)] if not name or is_name(name):
            more = {"helped": [1] * helped, "record": record | {"moves": moves.split(";")}}
            seated = SeatedMatch.from_fields(taught, fields | more)
            if seated.match.round == 1 and can_be_sent(seated):
                return PlayedRound(seated, name)
    raise UnreadableError(words("challenge-no-round"))


def can_be_sent(seated: SeatedMatch) -> bool:
    """Whether this is a finished round that one person played with computers."""
    people, match = seated.people, seated.match
    return match.position.over and len(people) == 1 and people[0] not in match.out_at_deal


def _unpacked(code: str) -> object:
    """A code states its length. So a cut is known, and a full stop after the link is no harm."""
    if len(code) > LONGEST_CODE:
        raise UnreadableError(words("stored-too-large", what="link", limit=LONGEST_CODE))
    version = re.match(r"([0-9]{1,4})\.", code)
    if version and int(version[1]) > VERSION:
        raise UnreadableError(words("stored-newer", what="link", version=version[1]))
    found = re.fullmatch(r"1\.([0-9]{1,4})\.(.*)", code)
    if re.fullmatch(r"[0-9.]*", code) or (found and len(found[2]) < int(found[1])):
        raise UnreadableError(words("challenge-cut"))
    try:
        return found and json.loads(unpacked(found[2][: int(found[1])], "link", _LONGEST_UNPACKED))
    except (InputError, ValueError, RecursionError) as error:
        raise UnreadableError(words("challenge-damaged")) from error
