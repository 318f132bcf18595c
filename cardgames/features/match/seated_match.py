"""A match, and who sits where. Its saved form is in docs/reference/formats.md."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import Any, Self

from cardgames.core.coaching import LEVELS, Coach
from cardgames.core.errors import UnreadableError
from cardgames.core.game import Position
from cardgames.core.house import HouseRules
from cardgames.core.match import Match
from cardgames.core.record import LONGEST_RECORD, Record
from cardgames.features.match.trails import Trail, extended, remember, trail_of
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.speech import words
from cardgames.ui.stored import read_stored

VERSION = 2
KIND = "cardgames-match"
PERSON = "person"
PLAYERS = (PERSON, *LEVELS)
PACES = {"slow": 2400, "steady": 1300, "quick": 250}
"""Milliseconds between one move of an opponent and the next."""
_OPTIONAL: dict[str, Any] = {"warnings": None, "helped": [], "totals": [], "challenge": ""}


@dataclass(frozen=True)
class Decision:
    """What a seat chose to do, from one position up to a move that cannot be taken back."""

    at: int
    """Its place in the round's trail."""
    position: Position
    moves: tuple[Any, ...]
    turn: int
    """How many turns, by anyone, came before the one that it is part of."""


@dataclass(frozen=True)
class SeatedMatch:
    """A match with a person or a computer in each seat."""

    taught: TaughtGame
    seats: tuple[str, ...]
    trail: Trail
    """The match at every moment of the present round."""
    pace: str = "steady"
    warnings: bool | None = None
    """Whether the coach speaks before a blunder. None leaves that to the opponents' level."""
    helped: tuple[int, ...] = ()
    """The rounds in which a person had help."""
    totals: tuple[int, ...] = ()
    """The score before the first deal, for a round that was cut out of a longer match."""
    challenge: str = ""
    """The code of the friend's challenge that this round answers."""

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

    def afresh(self, seats: Sequence[str], sides: int, seed: int) -> Self:
        """A new match under the same rules and at the same pace."""
        new = self.new(self.taught, self.rules, seats, sides, seed)
        return replace(new, pace=self.pace, warnings=self.warnings)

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
    def warns(self) -> bool:
        """Whether the coach asks before a move that clearly throws a point away."""
        if self.warnings is not None:
            return self.warnings
        sides = len(self.match.sheet.totals)
        ours = {seat % sides for seat in self.people}
        return any(p == LEVELS[0] and n % sides not in ours for n, p in enumerate(self.seats))

    @property
    def is_helped(self) -> bool:
        return self.match.round in self.helped

    @property
    def is_finished(self) -> bool:
        """A challenge is one round long."""
        return self.match.position.over if self.challenge else self.match.over

    def round_lead(self, side: int) -> int:
        """By how many points a side did better in this round than the best of the others."""
        sign = -1 if self.taught.game.points_are_penalties else 1
        points = [sign * int(each) for each in self.match.position.score().points]
        gone = {side, *self.match.out_at_deal}
        return points[side] - max(p for other, p in enumerate(points) if other not in gone)

    @property
    def round_winner(self) -> int | None:
        """The side that did best in the finished round, unless several did equally well."""
        sides = set(range(len(self.match.sheet.totals))) - self.match.out_at_deal
        return next((side for side in sides if self.round_lead(side) > 0), None)

    @property
    def positions(self) -> list[Position]:
        """This round's, from the deal to the last move."""
        in_play = sum(not each.position.over for each in self.trail)
        return [each.position for each in self.trail[: in_play + 1]]

    @property
    def has_my_move(self) -> bool:
        """Whether there is anything to lose by throwing it away."""
        moved = any(each.position.turn in self.people for each in self.trail[:-1])
        return moved or self.match.round > 1

    @property
    def is_under_way(self) -> bool:
        return self.has_my_move and not self.is_finished

    def open_moves(self) -> list[Match]:
        """This round as the others saw it. Moves that were taken back may name hidden cards."""
        seen: list[Match] = []
        for each in self.trail[: len(self.positions)]:
            turn = each.position.turn
            this_turn = takewhile(lambda other: other.position.turn == turn, reversed(seen))  # noqa: B023
            same = (n for n, other in enumerate(this_turn) if other.position == each.position)
            if (undone := next(same, None)) is None:
                seen.append(each)
            else:
                del seen[len(seen) - undone :]
        return seen

    def play(self, move: object) -> Self:
        return replace(self, trail=extended(self.trail, self.match.play(move)))

    def opponents_move(self) -> Any:
        match = self.match
        if match.position.over:
            return match.moves()[0]  # An opponent always buys back in.
        # Turns are counted, and not moves, so that a move taken back changes no answer.
        turns = sum(a.position.turn != b.position.turn for a, b in pairwise(self.trail))
        seed = match.deal_seed + turns + 1
        return self.taught.opponent(match.position.view(match.turn), self.seats[match.turn], seed)

    def decisions(self, seat: int) -> list[Decision]:
        """This round's decisions by one seat, the unfinished one included."""
        table, found, start, turn = self.taught.table(), [], 0, 0
        in_play = [each for each in self.trail if not each.position.over]
        moves = [
            self.taught.game.read_move(each.played[-1]) for each in self.trail[1 : len(in_play) + 1]
        ]
        for end, move in enumerate(moves, start=1):
            if end == len(moves) or not table.can_take_back(move):
                if (position := self.trail[start].position).turn == seat:
                    found.append(Decision(start, position, tuple(moves[start:end]), turn))
                turn += self.trail[end].position.turn != position.turn
                start = end
        return found

    @property
    def can_take_back(self) -> bool:
        """Only against computers, and only until the round's result is known."""
        alone = len(self.people) == 1 and not self.match.position.over
        return alone and any(each.position.turn in self.people for each in self.trail[:-1])

    def taken_back(self) -> Self:
        return self.up_to(self.decisions(self.people[0])[-1].at)

    def up_to(self, moves: int) -> Self:
        """As it stood after so many of this round's moves."""
        return replace(self, trail=self.trail[: moves + 1])

    def this_round(self) -> Self:
        """The present round alone, as a match that starts with the score that it was dealt at."""
        first = self.trail[0]
        start = replace(first.start, seed=first.deal_seed, dealer=first.position.dealer)
        trail = tuple(
            replace(each, start=start, round=1, played=each.played[len(first.played) :])
            for each in self.trail[: len(self.positions)]
        )
        totals = first.sheet.totals if any(first.sheet.totals) else ()
        helped = (1,) if self.is_helped else ()
        return replace(self, trail=trail, totals=totals, helped=helped, challenge="")

    def write(self, **more: object) -> str:
        """As a file or, with `more`, for the browser's shelf."""
        remember(self.trail, self.totals)
        data = {"kind": KIND, "version": VERSION, "seats": self.seats, "pace": self.pace}
        optional = {name: getattr(self, name) for name in _OPTIONAL}
        data |= {name: value for name, value in optional.items() if value or value is False}
        record = json.loads(self.match.record())
        return json.dumps(data | {"record": record} | more, separators=(",", ":"))

    @classmethod
    def read(cls, taught: TaughtGame, text: str) -> Self:
        """The match, with its moves ruled on again."""
        data = read_fields(text)
        if data.get("kind") != KIND:
            raise UnreadableError(words("stored-foreign", what="match"))
        return cls.from_fields(taught, data)

    @classmethod
    def from_fields(cls, taught: TaughtGame, data: dict[str, Any]) -> Self:
        record = Record.read(json.dumps(data.get("record")))
        match _OPTIONAL | data:
            case {
                "seats": list(seats),
                "pace": str(pace),
                "warnings": None | bool() as warnings,
                "helped": list(helped),
                "totals": list(totals),
                "challenge": str(challenge),
            } if (
                all(each in PLAYERS for each in seats)
                and pace in PACES
                and all(type(number) is int for number in (*helped, *totals))
            ):
                trail = trail_of(taught.game, record, tuple(totals))
                if len(seats) == record.players and PERSON in seats:
                    more = warnings, tuple(helped), tuple(totals), challenge
                    return cls(taught, tuple(seats), trail, pace, *more)
        raise UnreadableError(words("stored-damaged", what="match"))


def read_fields(text: str) -> dict[str, Any]:
    return read_stored(text, "match", VERSION, LONGEST_RECORD)
