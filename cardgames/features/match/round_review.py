"""What a finished round teaches one seat: its mistakes, its big swings, and a habit to work on."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from time import monotonic

from cardgames.core.coaching import Coach, Judgement
from cardgames.core.reviewing import Habit
from cardgames.core.speech import Message
from cardgames.features.match.seated_match import Decision, SeatedMatch
from cardgames.features.match.turns import turns_of
from cardgames.ui.speech import words

MOST_REVIEWED = 3
MOST_OF_A_KIND = 2
SECONDS_AT_A_TIME = 0.1


@dataclass(frozen=True)
class CostlyTurn:
    """A turn that threw points away, with the decision in it that threw away the most."""

    decision: Decision
    judgement: Judgement
    cost: float

    @property
    def turn(self) -> int:
        return self.decision.turn

    @property
    def kind(self) -> str:
        return self.judgement.drawbacks[0].kind


class RoundReview:
    """Call `judge_some` until `is_ready`. Turns are numbered from 0, whoever played them."""

    def __init__(self, seated: SeatedMatch, seat: int) -> None:
        self._seated, self._seat, self._guide = seated, seat, seated.taught.review_guide
        self.turns = turns_of(seated.positions)
        self.decisions = seated.decisions(seat)
        self.judged: list[Judgement] = []
        moments = [seated.positions[0], *(turn.after for turn in self.turns)]
        self.leads = [round(seated.coach.lead(each.view(seat)), 2) for each in moments]
        changes = enumerate(after - before for before, after in pairwise(self.leads))
        self.swings = {n: change for n, change in changes if abs(change) >= self._guide.big_swing}

    @property
    def is_ready(self) -> bool:
        return len(self.judged) == len(self.decisions)

    def judge_some(self) -> None:
        """A few decisions at a time, so that the page never waits long."""
        until, totals = monotonic() + SECONDS_AT_A_TIME, self._seated.trail[0].sheet.totals
        while not self.is_ready and monotonic() < until:
            decision = self.decisions[len(self.judged)]
            self.judged.append(_judge(self._seated.coach, decision, totals))

    @cached_property
    def costly(self) -> dict[int, CostlyTurn]:
        found: dict[int, list[tuple[Decision, Judgement]]] = {}
        for decision, judgement in zip(self.decisions, self.judged, strict=True):
            if judgement.cost:
                found.setdefault(decision.turn, []).append((decision, judgement))
        return {
            turn: CostlyTurn(*max(each, key=lambda p: p[1].cost), sum(j.cost for _, j in each))
            for turn, each in found.items()
        }

    @cached_property
    def mistakes(self) -> list[CostlyTurn]:
        """The dearest first. A mistake whose harm lasts counts once, however often it was made."""
        found: dict[object, CostlyTurn] = {}
        for each in sorted(self.costly.values(), key=lambda each: -each.cost):
            found.setdefault(each.kind if self._lasts(each) else each.turn, each)
        return list(found.values())

    @cached_property
    def to_retry(self) -> dict[int, CostlyTurn]:
        """The dearest mistakes, by turn. One kind of mistake never takes every place."""
        seen, chosen = Counter[str](), []
        for mistake in self.mistakes:
            seen[mistake.kind] += 1
            if seen[mistake.kind] <= MOST_OF_A_KIND:
                chosen.append(mistake)
        return {each.turn: each for each in sorted(chosen[:MOST_REVIEWED], key=lambda c: c.turn)}

    @property
    def thrown_away(self) -> float:
        return sum(mistake.cost for mistake in self.mistakes)

    @property
    def habit(self) -> Habit | None:
        """The one that would have saved the most points."""
        habits = self._guide.habits

        def saves(habit: Habit) -> float:
            return sum(each.cost for each in self.mistakes if habits.get(each.kind) is habit)

        neglected = [habits[each.kind] for each in self.mistakes if each.kind in habits]
        return max(neglected, key=saves, default=self._guide.usual_habit)

    def _lasts(self, mistake: CostlyTurn) -> bool:
        habit = self._guide.habits.get(mistake.kind)
        return habit is not None and habit.lasting

    def why_it_swung(self, turn: int) -> Message | None:
        played = self.turns[turn]
        views = played.before.view(self._seat), played.after.view(self._seat)
        return self._guide.swing(*views, self.swings[turn] > 0)

    def to_blame(self, turn: int) -> CostlyTurn | None:
        """This turn or the seat's last before it, if costly. Or else a mistake whose harm lasts."""
        last = max((each.turn for each in self.decisions if each.turn < turn), default=-1)
        lasting = (each for each in self.costly.values() if each.turn < turn and self._lasts(each))
        dearest = max(lasting, key=lambda each: each.cost, default=None)
        blamed = self.costly.get(turn) or self.costly.get(last) or dearest
        if blamed and self._lasts(blamed):
            # It counts once, so name the time that the review marks, unless that is still to come.
            counted = next(each for each in self.mistakes if each.kind == blamed.kind)
            return counted if counted.turn <= turn else blamed
        return blamed

    def verdict_on_swing(self, turn: int) -> Message:
        points = rounded(abs(self.swings[turn]))
        if self.swings[turn] > 0:
            return words("swing-for-you", points=points)
        if blamed := self.to_blame(turn):
            return words("swing-after-mistake", points=points, number=blamed.turn + 1)
        return words("swing-bad-luck", points=points)


@lru_cache(maxsize=2048)
def _judge(coach: Coach, decision: Decision, totals: tuple[int, ...]) -> Judgement:
    """Positions compare equal whatever the match's score, so `totals` tells them apart."""
    return coach.judge(decision.position.view(decision.position.turn), decision.moves)


def rounded(points: float) -> float:
    """A small number keeps a decimal, or it would be called nothing."""
    return round(points, 1) if points < 1 else round(points)
