"""The points of one round."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from cardgames.core.cards import ITALIAN_SUITS, Card, Cards, without
from cardgames.core.errors import ImpossibleError
from cardgames.core.notation import CardsText, TypedQuestion, read_numbers
from cardgames.core.rulings import Rule, Ruling
from cardgames.core.score_table import score_html, side_name
from cardgames.core.speech import Message, Who, addition, listed, sentences
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.deck import ACE, DECK, KING, RE_BELLO, SETTEBELLO, words
from cardgames.scopa.engine.rules import Rules

PRIMIERA_VALUES = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 8: 10, 9: 10, 10: 10}
MOST_PILES = 6
MOST_SWEEPS = len(DECK.cards) // 2
SHORTEST_NAPOLA = 3


@dataclass(frozen=True)
class Award:
    """One line of the score: what each side counted, and the points it got for that."""

    counts: tuple[int, ...]
    points: tuple[int, ...]
    ruling: Ruling
    tie_breaks: tuple[int, ...] = ()
    """The ranks that had to be counted as well, because the sevens were level."""

    @property
    def winner(self) -> int | None:
        """The side that got the most points from this line, or None."""
        return sole_leader(self.points)


@dataclass(frozen=True, repr=False)
class Score:
    """The count of one round. `points` has each side's total, and `awards` has each line of it."""

    awards: tuple[Award, ...]
    primiera: Award
    """Worked out even under rules that give it no point."""
    napoleone: int | None
    """The side that wins the match outright with all ten coins."""
    teams: bool
    doubt: Message | None = None
    """Why these piles and sweeps cannot both be right."""

    @property
    def points(self) -> tuple[int, ...]:
        """What each side scores for the round."""
        return tuple(map(sum, zip(*(award.points for award in self.awards), strict=True)))

    @property
    def message(self) -> Message:
        """The whole count, in words."""
        summary = words("round-points", counts=tally(self.points, self.teams))
        return sentences(*(award.ruling.message for award in self.awards), summary)

    def __repr__(self) -> str:
        return self.message.say()

    def _repr_html_(self) -> str:
        sides = [side_name(side, self.teams) for side in range(len(self.points))]
        lines = [(a.ruling.rule.title, [*a.points, a.ruling.message]) for a in self.awards]
        total = (words("column-total"), [*self.points, ""])
        return score_html([*sides, words("column-why")], [*lines, total])


def _too_many_sweeps(piles: Sequence[Cards], sweeps: Sequence[int]) -> Message | None:
    """A sweep wins at least the card played and one from the table."""
    for side, (pile, made) in enumerate(zip(piles, sweeps, strict=True)):
        if 2 * made > len(pile):
            return words("dispute-too-many-sweeps", who=Who(side), sweeps=made, least=2 * made)
    return None


def sole_leader(counts: Sequence[float]) -> int | None:
    """The place of the highest count. None if it is shared, or if every count is 0."""
    top = max(counts)
    return counts.index(top) if top > 0 and counts.count(top) == 1 else None


def tally(counts: Sequence[int], teams: bool) -> Message:
    """Each side's count, in words."""
    return listed([words("count-for", count=n, who=Who(s, teams)) for s, n in enumerate(counts)])


def coins_in(pile: Cards) -> Cards:
    """The cards of the coins suit."""
    return tuple(card for card in pile if card.suit == "coins")


def score(
    *piles: CardsText, sweeps: str | Sequence[int] = (), rules: Rules | str = "standard"
) -> Score:
    """Score piles as given. With one pile, the other side has the rest of the deck."""
    house = Rules.read(rules)

    def scored(question: TypedQuestion) -> Score:
        given = [group.cards for field in question.fields.values() for group in field.groups]
        return _score_given(given, sweeps, house)

    def ruling(question: TypedQuestion) -> object:
        score = scored(question)
        return score.points, score.primiera.counts

    fields = {f"pile {number}": pile for number, pile in enumerate(piles, start=1)}
    return scored(DECK.ask(fields, house, ruling))


def _score_given(given: list[Cards], sweeps: str | Sequence[int], rules: Rules) -> Score:
    if not 1 <= len(given) <= MOST_PILES:
        raise ImpossibleError(words("pile-count", count=len(given), limit=MOST_PILES))
    piles = given if len(given) > 1 else [*given, without(DECK.cards, given[0])]
    made = read_numbers(sweeps, "sweeps", 0, MOST_SWEEPS)
    if len(made) not in (0, len(given), len(piles)):
        raise ImpossibleError(words("sweeps-against-sides", sweeps=len(made), sides=len(piles)))
    return score_piles(piles, made + (0,) * (len(piles) - len(made)), rules)


def score_piles(
    piles: Sequence[Cards], sweeps: Sequence[int], rules: Rules, teams: bool = False
) -> Score:
    """Score one pile and one number of sweeps for each side."""
    judge = _Judge(piles, rules, teams)
    coins = [coins_in(pile) for pile in piles]
    primiera = judge.sevens() if rules.primiera == "sevens" else judge.primiera()
    awards = [
        judge.most(rulebook.CARDS, "most-cards", [len(pile) for pile in piles], piles),
        judge.most(rulebook.COINS, "most-coins", [len(held) for held in coins], coins),
        judge.holder(rulebook.SETTEBELLO, "has-settebello", SETTEBELLO),
    ]
    if rules.primiera != "none":
        awards.append(primiera)
    if rules.point_per_scopa:
        ruling = rulebook.SCOPE.allows("each-scopa", counts=tally(sweeps, teams), any=any(sweeps))
        awards.append(Award(tuple(sweeps), tuple(sweeps), ruling))
    if rules.most_scope:
        awards.append(judge.most(rulebook.SCOPE, "most-scope", sweeps, [()] * len(piles)))
    if rules.re_bello:
        awards.append(judge.holder(rulebook.RE_BELLO, "has-re-bello", RE_BELLO))
    napoleone = None
    if rules.napola:
        awards.append(napola := judge.napola())
        napoleone = napola.winner if KING in napola.counts else None
    return Score(tuple(awards), primiera, napoleone, teams, _too_many_sweeps(piles, sweeps))


def best_of_each_suit(pile: Cards, rules: Rules) -> Cards:
    """The cards of a pile that count for the primiera."""
    suits = ([card for card in pile if card.suit == suit] for suit in ITALIAN_SUITS)
    return tuple(max(cards, key=partial(primiera_value, rules=rules)) for cards in suits if cards)


def primiera_value(card: Card, rules: Rules) -> int:
    """What a card counts for the primiera."""
    ranked = card.rank > 7 and rules.primiera_courts == "ranked"
    return card.rank if ranked else PRIMIERA_VALUES[card.rank]


def counted_ranks(rules: Rules) -> tuple[int, ...]:
    """The ranks that decide a primiera by sevens. Each one breaks a tie in the one before."""
    if not rules.sixes_break_tie:
        return (7,)
    return (7, 6, ACE) if rules.aces_break_tie else (7, 6)


def of_rank(pile: Cards, rank: int) -> Cards:
    """The cards of one rank."""
    return tuple(card for card in pile if card.rank == rank)


@dataclass(frozen=True)
class _Judge:
    piles: Sequence[Cards]
    rules: Rules
    teams: bool

    def _point_to(self, side: int | None) -> tuple[int, ...]:
        return tuple(int(other == side) for other in range(len(self.piles)))

    def _verdict(self, counts: Sequence[int]) -> Message:
        leader = sole_leader(counts)
        if leader is not None:
            return words("point-to", who=Who(leader, self.teams))
        return words("point-tied" if any(counts) else "point-unclaimed")

    def most(self, rule: Rule, key: str, counts: Sequence[int], cards: Sequence[Cards]) -> Award:
        marks = tuple(
            c for n, held in zip(counts, cards, strict=True) if n == max(counts) for c in held
        )
        ruling = rule.allows(
            key, marks, counts=tally(counts, self.teams), verdict=self._verdict(counts)
        )
        return Award(tuple(counts), self._point_to(sole_leader(counts)), ruling)

    def holder(self, rule: Rule, key: str, card: Card) -> Award:
        counts = [int(card in pile) for pile in self.piles]
        ruling = rule.allows(key, (card,), card=card, verdict=self._verdict(counts))
        return Award(tuple(counts), tuple(counts), ruling)

    def sevens(self) -> Award:
        level, steps, marks = list(range(len(self.piles))), list[Message](), list[Card]()
        ranks, any_held = counted_ranks(self.rules), False
        for rank in ranks:
            held = {side: of_rank(self.piles[side], rank) for side in level}
            most = max(map(len, held.values()))
            shown = [words("count-for", count=len(held[s]), who=Who(s, self.teams)) for s in level]
            steps.append(words("counting-rank", rank=rank, counts=listed(shown)))
            level = [side for side in level if len(held[side]) == most]
            marks += (card for side in (level if rank == 7 else held) for card in held[side])
            any_held |= most > 0
            if len(level) == 1:
                break
        points = tuple(int(any_held and side in level) for side in range(len(self.piles)))
        ruling = Ruling(
            True, rulebook.PRIMIERA, sentences(*steps, self._verdict(points)), tuple(marks)
        )
        sevens = tuple(len(of_rank(pile, 7)) for pile in self.piles)
        return Award(sevens, self._point_to(sole_leader(points)), ruling, ranks[1 : len(steps)])

    def primiera(self) -> Award:
        best = [best_of_each_suit(pile, self.rules) for pile in self.piles]
        values = [[primiera_value(card, self.rules) for card in cards] for cards in best]
        totals = tuple(map(sum, values))
        whole = [len(cards) == len(ITALIAN_SUITS) for cards in best]
        valid = [total if ok else 0 for total, ok in zip(totals, whole, strict=True)]
        lines = [
            words(
                "primiera-sum" if ok else "primiera-lacks-suit",
                who=Who(side, self.teams),
                sum=addition(values[side]),
                total=totals[side],
            )
            for side, ok in enumerate(whole)
        ]
        ruling = rulebook.PRIMIERA.allows(
            "primiera", sum(best, ()), sums=listed(lines), verdict=self._verdict(valid)
        )
        return Award(totals, self._point_to(sole_leader(valid)), ruling)

    def napola(self) -> Award:
        runs = [_coins_from_ace(pile)[: longest_napola(self.rules)] for pile in self.piles]
        points = tuple(len(run) if len(run) >= SHORTEST_NAPOLA else 0 for run in runs)
        side = sole_leader(points)
        if side is None:
            return Award(points, points, rulebook.NAPOLA.allows("no-napola"))
        key = "napoleone" if points[side] == KING else "napola"
        who = Who(side, self.teams)
        ruling = rulebook.NAPOLA.allows(
            key, runs[side], who=who, last=runs[side][-1], points=points[side]
        )
        return Award(points, points, ruling)


def longest_napola(rules: Rules) -> int:
    """How many coins in a row can score."""
    return KING if rules.napola_grows else SHORTEST_NAPOLA


def _coins_from_ace(pile: Cards) -> Cards:
    coins = sorted(coins_in(pile))
    return tuple(card for rank, card in enumerate(coins, start=1) if card.rank == rank)
