"""Questions about cards alone: is this a meld, and can this hand open?"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from cardgames.art.notebook import table_html
from cardgames.core.cards import Cards
from cardgames.core.errors import ImpossibleError
from cardgames.core.notation import CardsText, Field, Group
from cardgames.core.rulings import Ruling
from cardgames.core.speech import Message, listed, sentences
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import HAND_SIZE, JOKER, words
from cardgames.scala40.engine.deck import DECK
from cardgames.scala40.engine.meld_rulings import check_meld, describe
from cardgames.scala40.engine.melds import Meld, arrangements
from cardgames.scala40.engine.rules import OPENING_POINTS, Rules
from cardgames.scala40.engine.search import Melds, most_cards, most_points
from cardgames.scala40.engine.stand_ins import as_named, best_melds, misplaced

FULL_HAND = HAND_SIZE + 1


@dataclass(frozen=True, repr=False)
class Verdict:
    """Some melds, their worth and the ruling on them. It is true when the ruling is a yes."""

    melds: Melds
    points: int
    ruling: Ruling

    def __bool__(self) -> bool:
        return self.ruling.ok

    def __repr__(self) -> str:
        return self.ruling.say()

    def _repr_html_(self) -> str:
        rows = [(words("meld-number", number=n), m.cards) for n, m in enumerate(self.melds, 1)]
        return table_html(self.ruling.message, rows)


def meld(cards: CardsText, rules: Rules | str = "standard") -> Verdict:
    """Whether these cards are one meld. In a run given in order, a joker stands where it is."""
    return _asked(_meld, cards, Rules.read(rules))


def opening(cards: CardsText, rules: Rules | str = "standard") -> Verdict:
    """The best opening in a hand. Groups set apart by `/` are judged as they are grouped."""
    return _asked(_opening, cards, Rules.read(rules))


def _asked(judge: Callable[[Field, Rules], Verdict], cards: CardsText, rules: Rules) -> Verdict:
    def ruling(field: Field) -> object:
        verdict = judge(field, rules)
        return bool(verdict), verdict.points

    return judge(DECK.read_field(cards, rules, ruling), rules)


def _meld(field: Field, rules: Rules) -> Verdict:
    group = field.whole
    found = as_named(group, rules)
    if found is None:
        return Verdict((), 0, _why_not(group, rules))
    verdict = Verdict((found,), found.points(rules), describe(found, rules))
    for other in () if group.stand_ins else arrangements(group.cards, rules):
        if other.stands_for != found.stands_for and len(other.stands_for) == 1:
            other_end = words("joker-other-end", card=other.stands_for, points=other.points(rules))
            return _with(verdict, other_end)
    return verdict


def _why_not(group: Group, rules: Rules) -> Ruling:
    refusal = misplaced(group, rules)
    return check_meld(group.cards, rules) if refusal is None else refusal


def _opening(field: Field, rules: Rules) -> Verdict:
    hand = checked_hand(field.cards)
    if len(field.groups) > 1:
        return as_grouped([group for group in field.groups if group.cards], rules)
    keep_one = rules.final_discard and len(hand) == FULL_HAND
    melds = best_melds(
        field.whole,
        lambda cards, keep: most_points(cards, rules, keep_one=keep),
        lambda each: each.opening_points(rules),
        keep_one,
        rules,
    )
    verdict = _verdict(melds, hand, rules, "best-falls-short")
    for named in field.whole.stand_ins:
        if not any(named in each.stands_for for each in melds):
            verdict = _with(verdict, words("joker-left-out", card=named))
    if not verdict and (closing := closing_melds(field.whole, rules)):
        return _with(verdict, words("could-close", melds=with_points(closing, rules)))
    return verdict


def closing_melds(hand: Group, rules: Rules) -> Melds:
    """The melds that lay a whole hand at once, where that may be done with less than 40."""
    if len(hand.cards) < HAND_SIZE or not rules.close_under_40:
        return ()
    melds = best_melds(
        hand,
        lambda cards, keep: most_cards(cards, rules, keep_one=keep),
        lambda each: len(each.cards),
        rules.final_discard and len(hand.cards) == FULL_HAND,
        rules,
    )
    return melds if sum(len(each.cards) for each in melds) >= HAND_SIZE else ()


def checked_hand(hand: Cards) -> Cards:
    if len(hand) > FULL_HAND:
        raise ImpossibleError(words("hand-too-big", count=len(hand), limit=FULL_HAND))
    return hand


def points_of(melds: Melds, rules: Rules) -> int:
    return sum(each.points(rules) for each in melds)


def with_points(melds: Melds, rules: Rules) -> Message:
    return listed([words("meld-worth", cards=m.cards, points=m.points(rules)) for m in melds])


def jokers_idle(cards: Cards, rules: Rules) -> bool:
    """Whether there is a joker here that cannot help toward the 40."""
    return JOKER in cards and not rules.jokers_in_opening


def _verdict(laid: Melds, cards: Cards, rules: Rules, falls_short: str) -> Verdict:
    melds = tuple(each for each in laid if each.counts(rules))
    points, clean = points_of(melds, rules), jokers_idle(cards, rules)
    marks = tuple(card for each in melds for card in each.cards)
    facts = {"melds": with_points(melds, rules), "points": points, "short": OPENING_POINTS - points}
    if points >= OPENING_POINTS:
        ruling = rulebook.OPENING.allows("can-open", marks, **facts)
    else:
        key = falls_short if melds else "no-meld-at-all"
        ruling = rulebook.OPENING.refuses(key, marks, clean=clean, **facts)
    verdict = Verdict(melds, points, ruling)
    return _with(verdict, words("jokers-do-not-count")) if clean else verdict


def as_grouped(groups: list[Group], rules: Rules) -> Verdict:
    """Whether laying just these groups opens."""
    melds = tuple(found for group in groups if (found := as_named(group, rules)))
    cards = tuple(card for group in groups for card in group.cards)
    verdict, laid = _verdict(melds, cards, rules, "grouped-falls-short"), len(cards)
    for group in groups:
        if as_named(group, rules) is None:
            fault = _why_not(group, rules)
            message = words(
                "bad-group", cards=group.cards, cause=fault.message, points=verdict.points
            )
            return replace(verdict, ruling=replace(fault, message=message))
    if rules.final_discard and laid == FULL_HAND:
        ruling = rulebook.CLOSING.refuses(
            "none-to-discard", verdict.ruling.cards, points=verdict.points
        )
        return replace(verdict, ruling=ruling)
    if not verdict and rules.close_under_40 and laid >= HAND_SIZE:
        return _with(verdict, words("could-close", melds=with_points(melds, rules)))
    if not verdict and (moved := _opens_with_jokers_moved(melds, rules)):
        return _with(verdict, moved)
    return verdict


def _opens_with_jokers_moved(melds: Melds, rules: Rules) -> Message | None:
    def worth(meld: Meld) -> int:
        return meld.opening_points(rules)

    best = [max((each, *arrangements(each.cards, rules)), key=worth) for each in melds]
    if (points := sum(map(worth, best))) < OPENING_POINTS:
        return None
    moved = tuple(card for each in best if each not in melds for card in each.stands_for)
    return words("joker-moved-opens", cards=moved, count=len(moved), points=points)


def _with(verdict: Verdict, more: Message) -> Verdict:
    message = sentences(verdict.ruling.message, more)
    return replace(verdict, ruling=replace(verdict.ruling, message=message))
