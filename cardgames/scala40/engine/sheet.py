"""The running score of a match: totals, going out and buying back in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from cardgames.core.errors import IllegalMoveError, ImpossibleError, enforce
from cardgames.core.notation import read_numbers
from cardgames.core.rulings import Ruling
from cardgames.core.speech import Who, listed, sentences
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import words
from cardgames.scala40.engine.dealing import deal
from cardgames.scala40.engine.round import Position
from cardgames.scala40.engine.rules import PLAYERS, Rules
from cardgames.scala40.engine.turns import next_seat

BUY_BACK, LEAVE = "buy-back", "leave"
MOST_POINTS = 999


@dataclass(frozen=True)
class Sheet:
    """The running score of a match. `totals` has one number for each seat, and low is good."""

    rules: Rules
    totals: tuple[int, ...]
    waiting: tuple[int, ...] = ()
    """The seats that have just gone out and have yet to say whether they buy back in."""
    rounds_left: int | None = None
    """With no limit, the rounds still to play. None while the players may stop when they like."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", Rules.read(self.rules))
        object.__setattr__(self, "totals", read_numbers(self.totals, "totals", 0, 10**6))
        if len(self.totals) not in PLAYERS:
            raise ImpossibleError(words("no-such-table", players=len(self.totals)))

    @classmethod
    def for_round(cls, first: Position) -> Self:
        """The empty sheet for a match that starts with this deal."""
        rules = first.rules
        return cls(rules, (0,) * len(first.hands), (), None if rules.out_at else rules.rounds)

    @property
    def out(self) -> frozenset[int]:
        """The seats that have reached the limit."""
        limit = self.rules.out_at
        return frozenset(s for s, total in enumerate(self.totals) if limit and total >= limit)

    @property
    def still_in(self) -> list[int]:
        """The seats that are under the limit."""
        return [seat for seat in range(len(self.totals)) if seat not in self.out]

    @property
    def leaders(self) -> list[int]:
        """The seats that share the lowest total."""
        return [seat for seat, total in enumerate(self.totals) if total == min(self.totals)]

    @property
    def winner(self) -> int | None:
        """The last one in or, when no round is left, the one with the lowest total."""
        left = self.leaders if self.rounds_left == 0 else self.still_in
        return left[0] if len(left) == 1 else None

    def ended(self) -> Self:
        """The sheet when players with no limit agree to stop. If level, nobody has won yet."""
        return self if self.rules.out_at else replace(self, rounds_left=0)

    @property
    def asking(self) -> int | None:
        """The seat that must now say whether it buys back in, or None."""
        return self.waiting[0] if self.waiting else None

    @property
    def return_score(self) -> int:
        """The total on which a player comes back in: the highest of those still in."""
        return max(self.totals[seat] for seat in self.still_in)

    @property
    def ruling(self) -> Ruling:
        """How the match stands, in words."""
        if not (limit := self.rules.out_at):
            return self._lowest_total()
        if self.winner is not None:
            who, total = Who(self.winner), self.totals[self.winner]
            return rulebook.MATCH.allows("wins", who=who, total=total, limit=limit)
        if self.waiting:
            offers = (
                words(
                    "may-return",
                    who=Who(s),
                    total=self.totals[s],
                    score=self.return_score,
                    limit=limit,
                )
                for s in self.waiting
            )
            return Ruling(True, rulebook.BUY_BACK, sentences(*offers))
        gone = [words("gone-out", who=Who(s), total=self.totals[s]) for s in sorted(self.out)]
        key = "some-out" if gone else "nobody-out"
        return rulebook.MATCH.allows(key, gone=listed(gone), limit=limit)

    def _lowest_total(self) -> Ruling:
        total, left = min(self.totals), self.rounds_left
        if self.winner is not None:
            return rulebook.MATCH.allows("lowest-wins", who=Who(self.winner), total=total)
        if left is None:
            return rulebook.MATCH.allows("no-limit")
        if left:
            return rulebook.MATCH.allows("rounds-left", count=left)
        return rulebook.MATCH.allows("lowest-level", total=total)

    def add(self, points: Sequence[int]) -> Self:
        """The sheet after a hand that cost the seats these points."""
        if self.winner is not None or self.waiting:
            raise IllegalMoveError(replace(self.ruling, ok=False))
        costs = read_numbers(points, "points", 0, MOST_POINTS)
        if len(costs) != len(self.totals):
            raise ImpossibleError(
                words("points-against-seats", given=len(costs), seats=len(self.totals))
            )
        if all(costs[seat] for seat in self.still_in):
            raise ImpossibleError(words("nobody-closed"))
        totals = tuple(
            total + costs[s] * (s not in self.out) for s, total in enumerate(self.totals)
        )
        after = replace(self, totals=totals, rounds_left=self.rounds_left and self.rounds_left - 1)
        if after.winner is None and self.rules.buy_back:
            return replace(after, waiting=tuple(sorted(after.out - self.out)))
        return after

    def after(self, finished: Position) -> Self:
        """The sheet once this finished round has been scored."""
        return self if finished.ending == "void" else self.add(finished.score().points)

    def deal_after(self, finished: Position, seed: int) -> Position:
        """Deal the round that follows this finished one."""
        players, dealer = len(self.totals), finished.dealer
        if finished.ending != "void":
            dealer = next_seat(dealer, players, self.out)
        dealt = deal(self.rules, players, seed=seed, dealer=dealer, out=self.out)
        return replace(dealt, totals=self.totals)

    def moves(self) -> Sequence[str]:
        """The choices open to the seat that `asking` names."""
        return (BUY_BACK, LEAVE) if self.waiting else ()

    def check(self, move: str) -> Ruling:
        """The ruling on `"buy-back"` or `"leave"`."""
        if self.asking is None:
            return rulebook.BUY_BACK.refuses("nobody-to-return", buy_back=self.rules.buy_back)
        who = Who(self.asking)
        if move == BUY_BACK:
            return rulebook.BUY_BACK.allows("returns", who=who, score=self.return_score)
        if move == LEAVE:
            return rulebook.BUY_BACK.allows("leaves", who=who)
        return rulebook.BUY_BACK.refuses("choose-first", who=who)

    def play(self, move: str) -> Self:
        """The choice of the seat that `asking` names: `"buy-back"` or `"leave"`."""
        enforce(self.check(move))
        totals = list(self.totals)
        if move == BUY_BACK:
            totals[self.waiting[0]] = self.return_score
        return replace(self, totals=tuple(totals), waiting=self.waiting[1:])
