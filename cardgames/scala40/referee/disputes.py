"""The questions that a Scala Quaranta table asks its referee."""

from dataclasses import replace

from cardgames.core.cards import Cards
from cardgames.core.disputes import Case, Dispute, Fact, RefereeAnswer, SomeCards, choices, named
from cardgames.core.notation import Field, Group, RanksAlone
from cardgames.core.showing import Row
from cardgames.core.speech import Message, sentences
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import ACE, HAND_SIZE, JOKER, words
from cardgames.scala40.engine.deck import DECK
from cardgames.scala40.engine.meld_rulings import check_meld
from cardgames.scala40.engine.melds import HIGH_ACE, SHORTEST, arrange, arrangements
from cardgames.scala40.engine.openings import FULL_HAND, as_grouped, closing_melds, opening
from cardgames.scala40.engine.rules import OPENING_POINTS, Rules
from cardgames.scala40.referee.suits import FOR_MELDS
from cardgames.scala40.referee.turns import (
    any_hand_will_do,
    does_it_attach,
    fits_the_meld,
    is_banned,
    may_i_discard,
    may_i_take,
    may_keep,
    meld_rows,
    still_opens,
    still_takes,
    table_with,
)

LARGEST_TABLE = 80


def is_it_a_meld(case: Case, rules: Rules) -> RefereeAnswer:
    cards = case.cards("cards")
    ruling, meld = check_meld(cards, rules), arrange(cards, rules)
    if meld is None:
        return RefereeAnswer.of(ruling, words("dispute-no-meld"))
    elsewhere = [
        words("joker-other-end", card=other.stands_for, points=other.points(rules))
        for other in arrangements(cards, rules)
        if other != meld and len(other.stands_for) == 1
    ]
    verdict = words("dispute-meld-verdict", run=meld.is_run, points=meld.points(rules))
    found = RefereeAnswer.of(ruling, verdict, *elsewhere)
    return replace(found, rules=(*found.rules, rulebook.VALUES))


def can_it_open(case: Case, rules: Rules) -> RefereeAnswer:
    hand, groups = case.cards("hand"), case.groups["hand"]
    grouped = len(groups) > 1
    given = Field(tuple(map(Group, groups)) if grouped else (Group(hand, case.stand_ins),))
    best, kept = opening(given, rules), list[Message]()
    if grouped and (loose := [cards for cards in groups if arrange(cards, rules) is None]):
        # The question is about the hand, so cards that are no meld may simply stay in it.
        laid = Field(tuple(Group(cards) for cards in groups if cards not in loose))
        without_them = as_grouped(list(laid.groups), rules)
        if without_them or _closes_short(laid, rules):
            given, best = laid, without_them
            kept = [_stays_in_hand(cards, rules) for cards in loose]
    short = OPENING_POINTS - best.points
    gist: object = None
    cited = [best.ruling.rule]
    if best:
        verdict, gist = words("dispute-opens", points=best.points), "opens"
    elif best.ruling.rule != rulebook.OPENING:
        verdict = words("dispute-not-as-grouped")
    elif _closes_short(given, rules):
        verdict = words("dispute-closes-short", points=best.points)
        cited.append(rulebook.CLOSE_IN_ONE)
    else:
        verdict = words("dispute-falls-short", points=best.points, short=short)
    if any(meld.low == ACE for meld in best.melds):
        cited.append(rulebook.ACE)
    working = [best.ruling.message, *kept]
    all_but_one = sum(len(meld.cards) for meld in best.melds) == HAND_SIZE < len(hand)
    if all_but_one and not grouped and rules.final_discard:
        working.append(words("dispute-one-kept"))
    rows: tuple[Row, ...] = () if grouped else meld_rows(best.melds, rules)
    return RefereeAnswer(
        bool(best), verdict, tuple(working), tuple(cited), best.ruling.cards, rows, gist=gist
    )


def _stays_in_hand(cards: Cards, rules: Rules) -> Message:
    why = [check_meld(cards, rules).message] * (len(cards) >= SHORTEST)
    return sentences(*why, words("dispute-stays-in-hand", cards=cards))


def _closes_short(given: Field, rules: Rules) -> bool:
    if len(given.groups) > 1:
        return rules.close_under_40 and len(given.cards) >= HAND_SIZE
    return bool(closing_melds(given.whole, rules))


def what_it_costs(case: Case, rules: Rules) -> RefereeAnswer:
    table = table_with(rules, case.cards("hand"), opened="yes" if case.yes("opened") else "no")
    closed = replace(table, turn=1, ending="closed-in-one" if case.yes("sudden") else "closed")
    counted = closed.score().penalties[0]
    found = RefereeAnswer.of(counted.ruling, words("dispute-cost-verdict", points=counted.points))
    return replace(found, ok=None, counted=counted)


def fourteen_dealt(case: Case, rules: Rules) -> RefereeAnswer:
    cited = (rulebook.FOURTEENTH, rulebook.DEAL)
    if not case.yes("begun"):
        return RefereeAnswer(
            None, words("dispute-deal-again"), (words("dispute-not-begun"),), cited
        )
    ruling = table_with(rules, DECK.cards[:FULL_HAND], opened="no").check_burn(0)
    working = words("dispute-burn-working") if ruling else ruling.message
    return RefereeAnswer(None, words("dispute-burn-verdict", burn=ruling.ok), (working,), cited)


def _opened(case: Case) -> bool:
    return case.yes("opened")


def _two_cards_and_one_fits(case: Case) -> bool:
    return len(case.cards("hand")) == 1 and "melds" in case and is_banned(case, Rules())


_OPENED = Fact(id="opened", **named(words, "opened"), choices=choices(words, "opened"))
_MELDS = SomeCards(
    id="melds",
    **named(words, "melds"),
    least=0,
    most=LARGEST_TABLE,
    none=words("dispute-melds-none"),
    grouped=True,
)

_ATTACH = (
    SomeCards(id="card", **named(words, "joiner")),
    SomeCards(id="meld", **named(words, "target"), most=HIGH_ACE),
    replace(_OPENED, matters=fits_the_meld, choices=choices(words, "when", ("yes", "now", "no"))),
)
_TAKE = (
    _OPENED,
    SomeCards(id="card", **named(words, "top")),
    SomeCards(id="hand", **named(words, "held"), most=HAND_SIZE, optional=any_hand_will_do),
    replace(_MELDS, matters=_opened, optional=may_keep),
)
_DISCARD = (
    SomeCards(id="card", **named(words, "thrown")),
    replace(_MELDS, matters=lambda case: JOKER not in case.cards("card")),
    SomeCards(
        id="hand",
        **named(words, "rest"),
        least=0,
        most=HAND_SIZE,
        none=words("dispute-rest-none"),
        optional=lambda case, rules: not is_banned(case, rules),
    ),
    replace(_OPENED, matters=_two_cards_and_one_fits),
    Fact(
        id="played",
        **named(words, "played"),
        matters=lambda case: "hand" in case and not case.cards("hand"),
        choices=choices(words, "played"),
    ),
    Fact(
        id="taken",
        **named(words, "fresh"),
        optional=lambda case, rules: True,
        choices=choices(words, "fresh"),
        usual="no",
    ),
)
_COST = (
    _OPENED,
    SomeCards(id="hand", **named(words, "left"), most=FULL_HAND, matters=_opened),
    Fact(
        id="sudden",
        **named(words, "sudden"),
        optional=lambda case, rules: (
            not (rules.one_turn_doubles and (_opened(case) or rules.doubles_hundred))
        ),
        choices=choices(words, "sudden"),
        usual="no",
    ),
)
_LAID = SomeCards(id="cards", **named(words, "laid"), most=HIGH_ACE)
_HAND = SomeCards(
    id="hand", **named(words, "hand"), most=FULL_HAND, grouped=True, loose_jokers=True
)
_BEGUN = Fact(id="begun", **named(words, "begun"), choices=choices(words, "begun"))

DISPUTES = (
    Dispute("meld", words, (_LAID,), is_it_a_meld, FOR_MELDS),
    Dispute("open", words, (_HAND,), can_it_open, FOR_MELDS, still_opens),
    Dispute("attach", words, _ATTACH, does_it_attach),
    Dispute("take", words, _TAKE, may_i_take, stands=still_takes),
    Dispute("discard", words, _DISCARD, may_i_discard),
    Dispute("cost", words, _COST, what_it_costs, RanksAlone(any_court=True)),
    Dispute("fourteen", words, (_BEGUN,), fourteen_dealt),
)
