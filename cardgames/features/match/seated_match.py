"""A match, and who sits where. Its saved form is in docs/reference/formats.md."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, Self

from cardgames.core.coaching import LEVELS, Coach
from cardgames.core.errors import UnreadableError
from cardgames.core.game import Position
from cardgames.core.house import HouseRules
from cardgames.core.match import Match
from cardgames.core.record import LONGEST_RECORD
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.speech import words
from cardgames.ui.stored import read_stored

VERSION = 1
KIND = "cardgames-match"
PERSON = "person"
PLAYERS = (PERSON, *LEVELS)
PACES = {"slow": 2400, "steady": 1300, "quick": 250}
"""Milliseconds between one move of an opponent and the next."""


@dataclass(frozen=True)
class Decision:
    """What a seat chose to do, from one position up to a move that cannot be taken back."""

    at: int
    """Its place in the round's trail."""
    position: Position
    moves: tuple[Any, ...]


@dataclass(frozen=True)
class SeatedMatch:
    """A match with a person or a computer in each seat."""

    taught: TaughtGame
    seats: tuple[str, ...]
    trail: tuple[Match, ...]
    """The match at every moment of the present round."""
    pace: str = "steady"

    @classmethod
    def new(
        cls,
        taught: TaughtGame,
        rules: HouseRules,
        seats: Sequence[str],
        sides: int,
        seed: int,
        dealer: int | None = None,
    ) -> Self:
        game = taught.game
        partners = {"partners": sides < len(seats)} if game.has_partners else {}
        match = Match.new(game, rules, seed, dealer, players=len(seats), **partners)
        return cls(taught, tuple(seats), (match,))

    @property
    def match(self) -> Match:
        return self.trail[-1]

    @property
    def rules(self) -> HouseRules:
        return self.match.position.rules

    @property
    def coach(self) -> Coach:
        assert self.taught.coach is not None, "pages offer a coach only where there is one"
        return self.taught.coach

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if player == PERSON]

    @property
    def has_my_move(self) -> bool:
        """Whether there is anything to lose by throwing it away."""
        moved = any(each.position.turn in self.people for each in self.trail[:-1])
        return moved or self.match.round > 1

    @property
    def is_under_way(self) -> bool:
        return self.has_my_move and not self.match.over

    def open_moves(self) -> list[Match]:
        """This round as the others saw it. Moves that were taken back may name hidden cards."""
        seen: list[Match] = []
        for each in self.trail[: 1 + sum(not each.position.over for each in self.trail)]:
            turn = each.position.turn
            this_turn = takewhile(lambda other: other.position.turn == turn, reversed(seen))  # noqa: B023
            same = (n for n, other in enumerate(this_turn) if other.position == each.position)
            if (undone := next(same, None)) is None:
                seen.append(each)
            else:
                del seen[len(seen) - undone :]
        return seen

    def play(self, move: object) -> Self:
        return replace(self, trail=_extended(self.trail, self.match.play(move)))

    def opponents_move(self) -> Any:
        match = self.match
        if match.position.over:
            return match.moves()[0]  # An opponent always buys back in.
        seed = match.deal_seed + len(self.trail)
        return self.taught.opponent(match.position.view(match.turn), self.seats[match.turn], seed)

    def decisions(self, seat: int) -> list[Decision]:
        """This round's decisions by one seat, the unfinished one included."""
        table, found, start = self.taught.table(), [], 0
        in_play = [each for each in self.trail if not each.position.over]
        moves = [
            self.taught.game.read_move(each.played[-1]) for each in self.trail[1 : len(in_play) + 1]
        ]
        for end, move in enumerate(moves, start=1):
            if end == len(moves) or not table.can_take_back(move):
                if (position := self.trail[start].position).turn == seat:
                    found.append(Decision(start, position, tuple(moves[start:end])))
                start = end
        return found

    @property
    def can_take_back(self) -> bool:
        """Only against opponents that do not mind."""
        return len(self.people) == 1 and any(
            each.position.turn == self.people[0] and not each.position.over
            for each in self.trail[:-1]
        )

    def taken_back(self) -> Self:
        return self.up_to(self.decisions(self.people[0])[-1].at)

    def up_to(self, moves: int) -> Self:
        """As it stood after so many of this round's moves."""
        return replace(self, trail=self.trail[: moves + 1])

    def write(self, **more: object) -> str:
        """As a file or, with `more`, for the browser's shelf."""
        record = json.loads(self.match.record())
        data = {
            "kind": KIND,
            "version": VERSION,
            "seats": self.seats,
            "pace": self.pace,
            "record": record,
        }
        return json.dumps(data | more, separators=(",", ":"))

    @classmethod
    def read(cls, taught: TaughtGame, text: str) -> Self:
        """The match, with every move ruled on again."""
        data = read_fields(text)
        if data.get("kind") != KIND:
            raise UnreadableError(words("stored-foreign", what="match"))
        trail: tuple[Match, ...] = ()
        for match in Match.replayed(taught.game, json.dumps(data.get("record"))):
            trail = _extended(trail, match)
        match data:
            case {"seats": list(seats), "pace": str(pace)} if (
                len(seats) == trail[0].start.players
                and PERSON in seats
                and all(each in PLAYERS for each in seats)
                and pace in PACES
            ):
                return cls(taught, tuple(seats), trail, pace)
        raise UnreadableError(words("stored-damaged", what="match"))


def read_fields(text: str) -> dict[str, Any]:
    return read_stored(text, "match", VERSION, LONGEST_RECORD)


def _extended(trail: tuple[Match, ...], match: Match) -> tuple[Match, ...]:
    return (*trail, match) if trail and trail[-1].round == match.round else (match,)
