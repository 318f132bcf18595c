"""The questions that a Scopa table asks its referee."""

from dataclasses import replace

from cardgames.core.cards import ITALIAN_SUITS, Card, Cards, without
from cardgames.core.disputes import (
    Case,
    Detail,
    Dispute,
    Fact,
    RefereeAnswer,
    SomeCards,
    choices,
    named,
)
from cardgames.core.notation import RanksAlone
from cardgames.core.rulings import Ruling
from cardgames.core.showing import Row, Totals
from cardgames.core.speech import Message, Who
from cardgames.core.speech import words as core_words
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.captures import FIFTEEN, captures, check_capture, told_apart
from cardgames.scopa.engine.deck import ACE, DECK, RE_BELLO, SETTEBELLO, total, words
from cardgames.scopa.engine.moves import Move
from cardgames.scopa.engine.round import Position
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import MOST_SWEEPS, of_rank, score_piles, tally

LARGEST_TABLE = 24  # The four dealt, and all twenty even cards, which never make 15.
MOST_SIDES = 5
WAYS_NAMED, WAYS_SHOWN = 2, 4
BEST_OF_EACH_SUIT = RanksAlone(assumed=words("dispute-best-assumed"), one_of_each_suit=True)


def what_it_takes(case: Case, rules: Rules) -> RefereeAnswer:
    card, table = case.card("card"), case.cards("table")
    every = captures(card, table, rules)
    ways = told_apart(every, case.lent)
    if not ways:
        laid = check_capture(card, (), table, rules)
        return replace(RefereeAnswer.of(laid, words("dispute-takes-nothing")), ok=None)
    # A legal capture reads the same with the rest of the table left out, and costs no search.
    rulings = [check_capture(card, way, way, rules) for way in ways[:WAYS_SHOWN]]
    if len(ways) <= WAYS_NAMED:
        verdict = words("dispute-takes", count=len(ways), first=ways[0], last=ways[-1])
    else:
        verdict = words("dispute-takes-many", count=len(ways), first=ways[0])
    working, cited = [ruling.message for ruling in rulings], [rulings[0].rule]
    if len(ways) > 1:
        working.append(words("dispute-one-way", more=max(0, len(ways) - WAYS_SHOWN)))
        cited.append(rulebook.CHOICE)
    if len(ways) < len(every):
        working.append(words("dispute-any-alike"))
        cited.append(rulebook.CHOICE)
    if (tempting := _tempting_sum(card, table, ways, rules)) is not None:
        working.append(tempting.message)
        cited.append(tempting.rule)
    marks = tuple(dict.fromkeys(each for ruling in rulings for each in ruling.cards))
    return RefereeAnswer(None, verdict, tuple(working), tuple(cited), marks, gist=ways)


def _tempting_sum(card: Card, table: Cards, ways: list[Cards], rules: Rules) -> Ruling | None:
    """Why a sum may not be taken beside an equal card: that is usually the dispute."""
    if rules.capture != "equal" or ways[0][0].rank != card.rank:
        return None
    sums = captures(card, tuple(other for other in table if other.rank < card.rank), rules)
    return check_capture(card, sums[0], table, rules) if sums else None


def may_it_take(case: Case, rules: Rules) -> RefereeAnswer:
    take = case.cards("take")
    ruling = check_capture(case.card("card"), take, case.cards("table"), rules)
    return RefereeAnswer.of(ruling, words("dispute-may-take-verdict", ok=ruling.ok, lays=not take))


def _ending(rules: Rules, card: Card, table: Cards, last: bool) -> Position:
    """Side 0 is to play, and side 1 made the last capture. Unless `last`, one more card follows."""
    follows = () if last else without(DECK.cards, (card, *table))[:1]
    return Position(rules, ((card,), follows), table, (), ((), ()), ((), ()), 0, 1, last_capture=1)


def was_it_a_scopa(case: Case, rules: Rules) -> RefereeAnswer:
    card, table = case.card("card"), case.cards("table")
    no = words("dispute-scopa-verdict", ok=False)
    capture = check_capture(card, table, table, rules)
    if not (capture and table):
        working = (words("dispute-table-not-swept"),) * bool(table) + (capture.message,)
        return RefereeAnswer(False, no, working, (rulebook.SCOPA, capture.rule), capture.cards)
    after = _ending(rules, card, table, case.yes("last")).play(Move(card, table))
    swept, made = after.events[1].ruling, bool(after.sweeps[0])
    return RefereeAnswer(
        made,
        words("dispute-scopa-verdict", ok=made),
        (capture.message, swept.message),
        (swept.rule, *(rulebook.SCOPE, rulebook.REFILL) * made),
        capture.cards,
    )


def _adds_up(case: Case) -> bool:
    """Whether the card and the table could be a scopa with no help from an ace's power."""
    played = total(case.cards("card"))
    return total(case.cards("table")) in (played, FIFTEEN - played)


def who_gets_leftovers(case: Case, rules: Rules) -> RefereeAnswer:
    # No card changes the answer, so any last card that takes nothing shows where they go.
    after = _ending(rules, SETTEBELLO, (RE_BELLO,), last=True).play(Move(SETTEBELLO))
    to = "play" if after.piles[0] else "capture"
    working = (words("dispute-leftovers-working", to=to), words("dispute-leftovers-count"))
    return RefereeAnswer(
        None, words("dispute-leftovers-verdict", to=to), working, (rulebook.LEFTOVERS,)
    )


def _sides(case: Case) -> int:
    return int(case.facts.get("sides", 2))


def who_has_primiera(case: Case, rules: Rules) -> RefereeAnswer:
    piles = [case.cards(f"best{side + 1}") for side in range(_sides(case))]
    if rules.primiera == "sevens" and rules.sixes_break_tie:
        # A six that is nobody's best card lies under the seven of its suit.
        shown = sum(piles, ())
        under = [[Card(6, card.suit) for card in pile if card.rank == 7] for pile in piles]
        piles = [
            (*pile, *(c for c in sixes if c not in shown))
            for pile, sixes in zip(piles, under, strict=True)
        ]
    award = score_piles(piles, [0] * len(piles), rules).primiera
    working: tuple[Message, ...] = (award.ruling.message,)
    if award.tie_breaks and case.lent and len(piles) > 2:
        # Whose seven a hidden six lies under depends on the suits.
        return RefereeAnswer(None, words("dispute-primiera-sixes"), (), (rulebook.PRIMIERA,))
    if ACE in award.tie_breaks and len(of_rank(sum(piles, ()), ACE)) < len(ITALIAN_SUITS):
        # An ace can lie under a seven or under a six, so the best cards do not show whose it is.
        return RefereeAnswer(
            None, words("dispute-primiera-aces"), (), (rulebook.PRIMIERA,), award.ruling.cards
        )
    if rules.primiera == "none":
        verdict, working = words("dispute-no-primiera"), (words("dispute-if-counted"), *working)
    elif award.winner is None:
        verdict = words("dispute-primiera-nobody")
    else:
        verdict = words("dispute-primiera-to", who=Who(award.winner))
    return RefereeAnswer(
        None, verdict, working, (rulebook.PRIMIERA,), award.ruling.cards, counted=award
    )


def score_the_round(case: Case, rules: Rules) -> RefereeAnswer:
    last = _sides(case) - 1
    piles = [case.cards(f"pile{side + 1}") for side in range(last)]
    given = {card for pile in piles for card in pile}
    piles.append(tuple(card for card in DECK.cards if card not in given))
    sweeps = [int(case.facts[f"sweeps{side + 1}"]) for side in range(len(piles))]
    scored = score_piles(piles, sweeps, rules)
    if scored.napoleone is None:
        verdict = words("dispute-score-verdict", counts=tally(scored.points, teams=False))
    else:
        verdict = words("napoleone-wins", who=Who(scored.napoleone))
    lines = [(award.ruling.rule.title, award.points) for award in scored.awards]
    # Marking every card that was counted would mark them all, so only single cards are marked.
    singled_out = (
        a for a in scored.awards if a.ruling.rule not in (rulebook.CARDS, rulebook.COINS)
    )
    return RefereeAnswer(
        None,
        verdict,
        tuple(award.ruling.message for award in scored.awards),
        tuple(award.ruling.rule for award in scored.awards),
        tuple(dict.fromkeys(card for award in singled_out for card in award.ruling.cards)),
        (Row(words("dispute-rest-of-deck", who=Who(last)), piles[-1]),),
        Totals((*lines, (words("dispute-total"), scored.points))),
        doubt=scored.doubt,
        counted=scored,
    )


def _numbers(low: int, high: int) -> dict[str, Message]:
    return {str(n): core_words("just", item=n) for n in range(low, high + 1)}


def _cards_of(side: int, name: str, others: int) -> Detail:
    """One side's cards, needed only if so many `others` come after it."""
    return SomeCards(
        id=f"{name}{side + 1}",
        **named(words, name, who=Who(side)),
        matters=lambda case: side + others < _sides(case),
        least=0,
        most=len(DECK.cards),
        none=words("dispute-no-cards"),
    )


def _sweeps_of(side: int) -> Detail:
    return Fact(
        id=f"sweeps{side + 1}",
        **named(words, "sweeps", who=Who(side)),
        matters=lambda case: side < _sides(case),
        choices=_numbers(0, MOST_SWEEPS),
    )


_CARD = SomeCards(id="card", **named(words, "card"))
_TABLE = SomeCards(
    id="table",
    **named(words, "table"),
    least=0,
    most=LARGEST_TABLE,
    none=words("dispute-table-none"),
)
_TAKE = SomeCards(
    id="take",
    **named(words, "taken"),
    least=0,
    most=LARGEST_TABLE,
    none=words("dispute-taken-none"),
    among="table",
)
_LAST = Fact(
    id="last",
    **named(words, "last"),
    matters=lambda case: _adds_up(case) or total(case.cards("card")) == ACE,
    optional=lambda case, rules: (
        not (_adds_up(case) or rules.has("ace_takes_all=yes ace_scopa=yes"))
    ),
    usual="no",
    choices=choices(words, "last"),
)
_SIDES = Fact(id="sides", **named(words, "sides"), choices=_numbers(2, MOST_SIDES))
_BEST = [_cards_of(side, "best", others=0) for side in range(MOST_SIDES)]
_PILES = [_cards_of(side, "pile", others=1) for side in range(MOST_SIDES - 1)]
_SWEEPS = [_sweeps_of(side) for side in range(MOST_SIDES)]

DISPUTES = (
    Dispute("take", words, (_CARD, _TABLE), what_it_takes, RanksAlone()),
    Dispute("may-take", words, (_CARD, _TABLE, _TAKE), may_it_take, RanksAlone()),
    Dispute("scopa", words, (_CARD, _TABLE, _LAST), was_it_a_scopa, RanksAlone()),
    Dispute("leftovers", words, (), who_gets_leftovers),
    Dispute("primiera", words, (_SIDES, *_BEST), who_has_primiera, BEST_OF_EACH_SUIT),
    Dispute("score", words, (_SIDES, *_PILES, *_SWEEPS), score_the_round),
)
