"""Questions about cards alone: is this a meld, and can this hand open?"""

from dataclasses import dataclass, replace

from cardgames.core.cards import Cards
from cardgames.core.errors import ImpossibleError
from cardgames.core.notation import CardsText, split_groups
from cardgames.core.rulings import Ruling
from cardgames.core.speech import Message, listed, sentences
from cardgames.scala40 import rulebook
from cardgames.scala40.deck import DECK, HAND_SIZE, words
from cardgames.scala40.meld_rulings import check_meld
from cardgames.scala40.melds import arrange
from cardgames.scala40.rules import OPENING_POINTS, Rules
from cardgames.scala40.search import Melds, left_over, most_cards, most_points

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


def meld(cards: CardsText, rules: Rules | str = "standard") -> Verdict:
    """Whether these cards are one meld. In a run given in order, a joker stands where it is."""
    rules, given = Rules.read(rules), DECK.read(cards)
    found = arrange(given)
    melds = (found,) if found else ()
    return Verdict(melds, points_of(melds, rules), check_meld(given, rules))


def opening(cards: CardsText, rules: Rules | str = "standard") -> Verdict:
    """The best opening in a hand. Groups set apart by `/` are judged as they are grouped."""
    rules = Rules.read(rules)
    texts = split_groups(cards) if isinstance(cards, str) else [cards]
    groups = DECK.read_together(texts)
    hand = checked_hand(sum(groups, ()))
    if len(groups) > 1:
        return _as_grouped([group for group in groups if group], rules)
    keep_one = rules.final_discard and len(hand) == FULL_HAND
    melds = most_points(hand, rules, keep_one=keep_one)
    verdict = _verdict(melds, rules, "best")
    if not verdict and rules.close_under_40 and len(hand) >= HAND_SIZE:
        closing = most_cards(hand, keep_one=keep_one)
        if len(hand) - len(left_over(hand, closing)) >= HAND_SIZE:
            return _with(verdict, words("could-close", melds=with_points(closing, rules)))
    return verdict


def checked_hand(hand: Cards) -> Cards:
    if len(hand) > FULL_HAND:
        raise ImpossibleError(words("hand-too-big", count=len(hand), limit=FULL_HAND))
    return hand


def points_of(melds: Melds, rules: Rules) -> int:
    return sum(each.points(rules) for each in melds)


def with_points(melds: Melds, rules: Rules) -> Message:
    return listed([words("meld-worth", cards=m.cards, points=m.points(rules)) for m in melds])


def _verdict(melds: Melds, rules: Rules, how: str) -> Verdict:
    points = points_of(melds, rules)
    marks = tuple(card for each in melds for card in each.cards)
    facts = {"melds": with_points(melds, rules), "points": points, "short": OPENING_POINTS - points}
    if points >= OPENING_POINTS:
        return Verdict(melds, points, rulebook.OPENING.allows("can-open", marks, **facts))
    key = f"{how}-falls-short" if melds else "no-meld-at-all"
    return Verdict(melds, points, rulebook.OPENING.refuses(key, marks, **facts))


def _as_grouped(groups: list[Cards], rules: Rules) -> Verdict:
    melds = tuple(found for group in groups if (found := arrange(group)))
    verdict = _verdict(melds, rules, "grouped")
    laid = sum(map(len, groups))
    for group in groups:
        if not (fault := check_meld(group, rules)):
            message = words("bad-group", cards=group, cause=fault.message, points=verdict.points)
            return replace(verdict, ruling=replace(fault, message=message))
    if rules.final_discard and laid == FULL_HAND:
        ruling = rulebook.CLOSING.refuses(
            "none-to-discard", verdict.ruling.cards, points=verdict.points
        )
        return replace(verdict, ruling=ruling)
    if not verdict and rules.close_under_40 and laid >= HAND_SIZE:
        return _with(verdict, words("could-close", melds=with_points(melds, rules)))
    return verdict


def _with(verdict: Verdict, more: Message) -> Verdict:
    message = sentences(verdict.ruling.message, more)
    return replace(verdict, ruling=replace(verdict.ruling, message=message))
