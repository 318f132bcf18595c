"""Scoring a round from its two piles: point by point, and then the total."""

from dataclasses import dataclass, replace
from functools import cached_property

from cardgames.core.cards import ITALIAN_SUITS, Cards, without
from cardgames.core.errors import ImpossibleError
from cardgames.core.notation import CardsText, read_choice, read_numbers
from cardgames.core.rulings import Rule
from cardgames.core.showing import Row, Totals
from cardgames.core.speech import Who, listed
from cardgames.core.tasks import Question, Slip, chain, exercise
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.deck import DECK, total, words
from cardgames.scopa.engine.game import GAME
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import (
    MOST_SWEEPS,
    Award,
    Score,
    best_of_each_suit,
    coins_in,
    of_rank,
    score_piles,
    sole_leader,
)
from cardgames.scopa.teaching import mistakes
from cardgames.scopa.teaching.ask.parts import FOX, YOU, after_words, choices
from cardgames.scopa.teaching.ask.primiera import wrong_winners

POINTS = {
    "cards": ("ask-point-cards", "look-at-cards"),
    "coins": ("ask-point-coins", "look-at-coins"),
    "settebello": ("ask-point-settebello", "look-at-settebello"),
    "primiera": ("ask-point-primiera", "look-at-primiera"),
    "re-bello": ("ask-point-re-bello", "look-at-re-bello"),
    "napola": ("ask-point-napola", "look-at-napola"),
}
_LINES = {
    "cards": "line-cards",
    "coins": "line-coins",
    "settebello": "line-settebello",
    "primiera": "line-primiera",
    "scope": "line-scope",
    "re-bello": "line-re-bello",
    "napola": "line-napola",
}
_SIDES = {YOU: "you", FOX: "fox", None: "nobody"}
_CAN_TIE = (rulebook.CARDS, rulebook.COINS, rulebook.PRIMIERA)


@dataclass(frozen=True)
class Count:
    """The end of a round between the learner's side and Fox's."""

    rules: Rules
    piles: tuple[Cards, ...]
    scope: tuple[int, ...] = (0, 0)
    teams: bool = False

    @classmethod
    def read(
        cls, rules: Rules, yours: CardsText, foxs: CardsText | None, scope: tuple[int, int] = (0, 0)
    ) -> "Count":
        mine, theirs = DECK.read_together([yours, foxs or ""])
        made = read_numbers(scope, "scope", 0, MOST_SWEEPS)
        if len(made) != 2:
            raise ImpossibleError(words("sweeps-against-sides", sweeps=len(made), sides=2))
        return cls(rules, (mine, without(DECK.cards, mine) if foxs is None else theirs), made)

    @cached_property
    def score(self) -> Score:
        return score_piles(self.piles, self.scope, self.rules, self.teams)

    def award(self, point: str) -> Award | None:
        return next((each for each in self.score.awards if each.ruling.rule.id == point), None)

    def points_for(self, rule: Rule) -> int:
        return sum(each.points[YOU] for each in self.score.awards if each.ruling.rule == rule)

    def scope_slips(self, others: int) -> tuple[Slip, ...]:
        """The learner's points with the scope counted in each way, on top of these others."""

        def counted(each: bool) -> int:
            rules = replace(self.rules, point_per_scopa=each, most_scope=not each)
            return others + replace(self, rules=rules).points_for(rulebook.SCOPE)

        if self.rules.point_per_scopa:
            return (Slip(mistakes.MOST_SCOPE, counted(each=False)),)
        return (Slip(mistakes.EACH_SCOPA, counted(each=True)),)

    def shown_counts(self, award: Award) -> tuple[int, ...]:
        """A primiera that lacks a suit counts for nothing."""
        if award.ruling.rule != rulebook.PRIMIERA or self.rules.primiera != "points":
            return award.counts
        whole = (
            len(best_of_each_suit(pile, self.rules)) == len(ITALIAN_SUITS) for pile in self.piles
        )
        return tuple(count * ok for count, ok in zip(award.counts, whole, strict=True))

    def is_tied(self, award: Award) -> bool:
        yours, theirs = self.shown_counts(award)
        return award.ruling.rule in _CAN_TIE and yours == theirs > 0 and award.winner is None


def _who_scores(count: Count, point: str) -> Question | None:
    award = count.award(point)
    if award is None:
        return None
    slips = [Slip(mistakes.TIES_SCORE, "both")] if count.is_tied(award) else []
    if point == "coins":
        richer = sole_leader([total(coins_in(pile)) for pile in count.piles])
        slips.append(Slip(mistakes.COINS_BY_VALUE, _SIDES[richer]))
    by_sevens = point == "primiera" and count.rules.primiera == "sevens"
    if point == "primiera":
        winners = wrong_winners(count.piles, count.rules)
        slips += [Slip(mistake, _SIDES[side]) for mistake, side in winners.items()]
    sides = [Who(side, count.teams) for side in (YOU, FOX)]
    ask, look = POINTS[point]
    return Question(
        ask=words(ask),
        show=tuple(Row(words("row-took", who=who), count.piles[who.seat]) for who in sides),
        accepted=(_SIDES[award.winner],),
        ruling=award.ruling,
        look=words("look-at-sevens" if by_sevens else look),
        skill="primiera" if point == "primiera" else "scoring",
        choices=(
            *choices("choice-you", "choice-fox", teams=count.teams),
            *choices("choice-both", "choice-nobody"),
        ),
        slips=tuple(slips),
    )


def _add_up(count: Count) -> Question:
    awards = {award.ruling.rule: award for award in count.score.awards}
    points = count.score.points[YOU]
    parts = [
        words("points-for", points=count.points_for(rule), point=rule.id)
        for rule in awards
        if count.points_for(rule)
    ]
    ruling = rulebook.SCOPE.allows("your-points", parts=listed(parts), points=points)
    ties = [rule for rule, award in awards.items() if count.is_tied(award)]
    if ties:
        tied = listed([words("point-name", point=rule.id) for rule in ties])
        ruling = after_words(words("tied-points", points=tied), ruling)
    lines = []
    for rule, award in awards.items():
        lines.append((words(_LINES[rule.id]), count.shown_counts(award)))
        for rank in award.tie_breaks:
            held = tuple(len(of_rank(pile, rank)) for pile in count.piles)
            lines.append((words("line-tie-break", rank=rank), held))
    return Question(
        ask=words("ask-add-up", teams=count.teams),
        show=(Totals(tuple(lines)),),
        accepted=(points,),
        ruling=ruling,
        look=words("look-line-by-line"),
        skill="scoring",
        slips=(
            Slip(mistakes.TIES_SCORE, points + len(ties)),
            *count.scope_slips(points - count.points_for(rulebook.SCOPE)),
        ),
    )


def scoring_of(count: Count) -> list[Question]:
    asked = (_who_scores(count, point) for point in POINTS)
    return [*(question for question in asked if question), _add_up(count)]


@exercise(GAME)
def who_scores(
    rules: Rules, points: str, yours: CardsText, foxs: CardsText | None = None
) -> Question | None:
    """Who gets each of these points, such as "cards coins". Fox has the rest unless told."""
    count = Count.read(rules, yours, foxs)
    named = [read_choice(point, "points", [*POINTS]) for point in points.split() or [points]]
    asked = [question for point in named if (question := _who_scores(count, point))]
    return chain(asked) if asked else None


@exercise(GAME)
def fox_claims(
    rules: Rules, point: str, yours: CardsText, foxs: CardsText | None = None
) -> Question | None:
    """Fox claims one point. Is that right?"""
    point = read_choice(point, "point", [*POINTS])
    question = _who_scores(Count.read(rules, yours, foxs), point)
    if question is None:
        return None

    def verdict(answer: object) -> str:
        return "right" if answer in ("fox", "both") else "wrong"

    right = verdict(question.accepted[0])
    ruling = after_words(
        words("fox-is-right" if right == "right" else "fox-is-wrong"), question.ruling
    )
    return replace(
        question,
        ask=words("ask-fox-claims", point=point),
        accepted=(right,),
        ruling=ruling,
        choices=choices("choice-right", "choice-wrong"),
        slips=tuple(Slip(slip.mistake, verdict(slip.answer)) for slip in question.slips),
    )


@exercise(GAME)
def add_up(rules: Rules, yours: CardsText, scope: tuple[int, int] = (0, 0)) -> Question:
    """The learner's points, from a sheet of what each side counted."""
    return _add_up(Count.read(rules, yours, None, scope))


@exercise(GAME)
def score_round(rules: Rules, yours: CardsText, scope: tuple[int, int] = (0, 0)) -> Question:
    """Every point in turn, and then the learner's total."""
    return chain(scoring_of(Count.read(rules, yours, None, scope)))
