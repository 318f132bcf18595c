"""The running score of a Scopa match."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from cardgames.core.errors import IllegalMoveError, ImpossibleError
from cardgames.core.notation import read_numbers
from cardgames.core.rulings import Ruling
from cardgames.core.speech import Who
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.dealing import deal
from cardgames.scopa.engine.deck import words
from cardgames.scopa.engine.round import Position
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import sole_leader, tally

MOST_POINTS = 999


@dataclass(frozen=True)
class Sheet:
    """The running score of a Scopa match. `totals` has one number for each side."""

    rules: Rules
    totals: tuple[int, ...]
    teams: bool = False
    napoleone: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", Rules.read(self.rules))
        object.__setattr__(self, "totals", read_numbers(self.totals, "totals", 0, 10**6))
        if len(self.totals) < 2:
            raise ImpossibleError(words("points-against-sides", given=len(self.totals), sides=2))

    @classmethod
    def for_round(cls, first: Position) -> Self:
        """The empty sheet for a match that starts with this deal."""
        return cls(first.rules, (0,) * len(first.piles), len(first.piles) < len(first.hands))

    @property
    def winner(self) -> int | None:
        """The side that has won the match, or None while it goes on."""
        if self.napoleone is not None:
            return self.napoleone
        return sole_leader(self.totals) if max(self.totals) >= self.rules.target else None

    @property
    def ruling(self) -> Ruling:
        """How the match stands, in words."""
        target, top = self.rules.target, max(self.totals)
        facts = {"target": target, "top": top, "counts": tally(self.totals, self.teams)}
        if self.winner is None:
            return rulebook.MATCH.allows("level" if top >= target else "play-on", **facts)
        who = Who(self.winner, self.teams)
        if self.napoleone is not None:
            return rulebook.NAPOLA.allows("napoleone-wins", who=who)
        rivals = sum(total >= target for total in self.totals) > 1
        return rulebook.MATCH.allows("highest-wins" if rivals else "wins", who=who, **facts)

    def add(self, points: Sequence[int]) -> Self:
        """The sheet after a round in which the sides scored these points."""
        if self.winner is not None:
            raise IllegalMoveError(replace(self.ruling, ok=False))
        scored = read_numbers(points, "points", 0, MOST_POINTS)
        if len(scored) != len(self.totals):
            raise ImpossibleError(
                words("points-against-sides", given=len(scored), sides=len(self.totals))
            )
        return replace(self, totals=tuple(map(sum, zip(self.totals, scored, strict=True))))

    def after(self, finished: Position) -> Self:
        """The sheet once this finished round has been scored."""
        score = finished.score()
        return replace(self.add(score.points), napoleone=score.napoleone)

    def deal_after(self, finished: Position, seed: int) -> Position:
        """Deal the round that follows this finished one."""
        players = len(finished.hands)
        dealer = (finished.dealer + 1) % players
        dealt = deal(self.rules, players, partners=self.teams, seed=seed, dealer=dealer)
        return replace(dealt, totals=self.totals)

    # Nobody leaves a match of Scopa, or has anything to choose between its rounds.

    @property
    def out(self) -> frozenset[int]:
        """The seats that have left the match: in Scopa, none."""
        return frozenset()

    @property
    def asking(self) -> None:
        """The seat that must choose before the next deal: in Scopa, none."""
        return None

    def moves(self) -> Sequence[str]:
        """The choices between rounds: in Scopa, none."""
        return ()

    def check(self, move: str) -> Ruling:
        """Refuse, since Scopa has no choice between rounds."""
        return replace(self.ruling, ok=False)

    def play(self, move: str) -> Self:
        """Raise `IllegalMoveError`, since Scopa has no choice between rounds."""
        raise IllegalMoveError(self.check(move))
