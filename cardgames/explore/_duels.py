"""Two strategies play one deal, or one match, from every side of the table."""

from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import TypedDict

from cardgames.core.match import Match
from cardgames.core.players import Player
from cardgames.core.record import Record
from cardgames.explore._playing import Effort, rounds, seeded
from cardgames.games import GAMES


class RoundRecord(TypedDict):
    """One round, as `strategy` saw it. Points are averages where a strategy had several sides."""

    strategy: str
    opponent: str
    seed: int
    """The seed of the deal, or of the match."""
    seating: int
    """Which time this deal or match was being played, from 0."""
    round: int
    dealer: str
    points: float
    opponent_points: float
    lead: float
    winner: str | None
    """Who won the round, or in a tournament of matches, the whole match. None for a tie."""


@dataclass
class Played:
    """The rounds of a duel, and what each strategy spent on its moves."""

    rounds: list[RoundRecord] = field(default_factory=list)
    effort: Effort = field(default_factory=Effort)


@dataclass(frozen=True)
class Duel:
    """Everything that another process needs in order to play some deals of a tournament."""

    table: Record
    """The game, the rules and the players. Its own seed is not used."""
    whole_matches: bool
    one: Player
    other: Player

    def play(self, seed: int) -> Played:
        start = Match.replay(GAMES[self.table.game].game, replace(self.table, seed=seed).write())
        played = Played()
        for seating, sides in enumerate(self._seatings(len(start.sheet.totals))):
            with seeded(seed, seating):
                each_round = rounds(start, sides, played.effort)
                ends = list(each_round) if self.whole_matches else [next(each_round)]
            won = ends[-1].winner if self.whole_matches else None
            for end in ends:
                if record := self._record(end, sides, seating):
                    if won is not None:
                        record["winner"] = sides[won].name
                    played.rounds.append(record)
        return played

    def _record(self, end: Match, sides: list[Player], seating: int) -> RoundRecord | None:
        """None if one of the strategies had gone out of the match before this round."""
        points = [
            (s, p) for s, p in enumerate(end.position.score().points) if s not in end.out_at_deal
        ]
        ours = [each for side, each in points if sides[side] is self.one]
        theirs = [each for side, each in points if sides[side] is self.other]
        if not (ours and theirs):
            return None
        own, other = fmean(ours), fmean(theirs)
        lead = other - own if end.game.points_are_penalties else own - other
        return RoundRecord(
            strategy=self.one.name,
            opponent=self.other.name,
            seed=end.start.seed,
            seating=seating,
            round=end.round,
            dealer=sides[end.position.dealer % len(sides)].name,
            points=own,
            opponent_points=other,
            lead=lead,
            winner=self.one.name if lead > 0 else self.other.name if lead < 0 else None,
        )

    def _seatings(self, sides: int) -> list[list[Player]]:
        """Each strategy takes each side alone, while the other has all the rest."""
        pairs = [(self.one, self.other), (self.other, self.one)][: 1 if sides == 2 else 2]
        return [
            [alone if side == place else rest for side in range(sides)]
            for alone, rest in pairs
            for place in range(sides)
        ]
