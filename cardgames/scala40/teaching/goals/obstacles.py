"""Why a goal is out of reach, told from the cards."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from cardgames.core.cards import without
from cardgames.core.rulings import Rule, Ruling
from cardgames.core.speech import listed, sentences
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import JOKER, words
from cardgames.scala40.engine.meld_rulings import check_meld, check_swap
from cardgames.scala40.engine.melds import SHORTEST, melds_in
from cardgames.scala40.engine.moves import Take
from cardgames.scala40.engine.openings import jokers_idle, points_of
from cardgames.scala40.engine.round import Position
from cardgames.scala40.engine.search import most_points
from cardgames.scala40.teaching.goals.planning import closing_paths, turn_paths
from cardgames.scala40.teaching.mistakes.shapes import false_melds


def to_laying(start: Position, kind: str, points: int) -> Ruling:
    """Points at the group that comes nearest to being a meld."""
    none = words("cannot-lay", kind=kind, points=points)
    groups = [
        group
        for _, group in false_melds(start.hand, start.rules)
        if kind in ("meld", "set" if group[0].rank == group[-1].rank else "run")
    ]
    if (borrowing := _borrowing(start, kind, points)) is not None:
        return replace(borrowing, message=sentences(none, borrowing.message))
    if not groups or points:
        return Ruling(False, rulebook.MELD, none)
    group = max(groups, key=len)
    fault = check_meld(group, start.rules)
    why = words("only-a-pair", cards=group) if len(group) < SHORTEST else fault.message
    return replace(fault, message=sentences(none, why))


def _borrowing(start: Position, kind: str, points: int) -> Ruling | None:
    """The refusal of a meld that lacks only a card which lies on the table, if there is one."""
    # A card from a long meld tempts most, since a meld would still be left there.
    for laid in sorted(start.melds, key=lambda meld: -len(meld.cards)):
        for card in laid.naturals:
            for meld in melds_in((*start.hand, card), rules=start.rules):
                wanted = kind in ("meld", "run" if meld.is_run else "set")
                if (
                    wanted
                    and meld.points(start.rules) >= points
                    and card not in start.hand
                    and card in meld.cards
                ):
                    held = without(meld.cards, [card])
                    return rulebook.ATTACH.refuses(
                        "cannot-borrow", meld.cards, cards=held, card=card
                    )
    return None


def to_attaching(start: Position) -> Ruling:
    if (unopened := _unopened(start, rulebook.ATTACH)) is not None:
        return unopened
    if not start.is_open and not start.rules.attach_at_once:
        return rulebook.ATTACH.refuses("cannot-attach-yet")
    fitting = tuple(card for card in start.hand if any(m.attached(card) for m in start.melds))
    return rulebook.ATTACH.refuses("cannot-attach", fitting, cards=fitting)


def to_swapping(start: Position) -> Ruling:
    if (unopened := _unopened(start, rulebook.SWAP)) is not None:
        return unopened
    wanted = tuple(card for meld in start.melds for card in meld.stands_for)
    held = tuple(card for card in wanted if card in start.hand)
    if not held:
        return rulebook.SWAP.refuses("cannot-swap", (JOKER,), wanted=listed(wanted, "or"))
    tries = [
        check_swap(card, meld) for meld in start.melds for card in held if card in meld.stands_for
    ]
    if not any(tries):
        return tries[0]
    return rulebook.FREED_JOKER.refuses("cannot-place-joker", (*held, JOKER), card=held[0])


def to_taking(start: Position) -> Ruling:
    top, ruling = start.discards[-1:], start.check(Take())
    if not ruling:
        return ruling.rule.refuses("cannot-take", top, card=top, opened=start.is_open)
    if start.is_open:
        tempting = any(meld.takes(top[0]) for meld in start.melds) or any(
            top[0] in meld.cards for meld in melds_in(start.hand + top, rules=start.rules)
        )
        return rulebook.TAKE_DISCARD.refuses("cannot-use-discard", top, card=top, fits=tempting)
    melds = most_points((*start.hand, *top), start.rules, using=top[0])
    points = points_of(melds, start.rules)
    return rulebook.TAKE_UNOPENED.refuses(
        "cannot-open-with",
        top,
        card=top,
        points=points,
        clean=jokers_idle(start.hand + top, start.rules),
    )


@lru_cache(maxsize=4)
def to_closing(start: Position) -> Ruling:
    def closings(**options: bool) -> Iterator[Position]:
        rules = start.rules.read(start.rules, **options)
        return (end for _, end in closing_paths(start.under(rules)))

    if any(closings(early_close=True)):
        return rulebook.EARLY_CLOSE.refuses("cannot-close-early")
    if short := list(closings(close_under_40=True)):
        earlier = len(start.melds) - start.so_far.new_melds
        points = max(
            sum(m.opening_points(start.rules) for m in end.melds[earlier:]) for end in short
        )
        return rulebook.CLOSE_IN_ONE.refuses("cannot-close-short", points=points)
    if any(closings(final_discard=False)):
        return rulebook.CLOSING.refuses("cannot-close-bare", start.hand)
    left = min((end.hands[start.turn] for _, end in turn_paths(start)), key=len, default=())
    return rulebook.CLOSING.refuses("cannot-close", left, cards=left)


def _unopened(start: Position, rule: Rule) -> Ruling | None:
    if start.is_open or any(end.is_open for _, end in turn_paths(start) if end.so_far.drawn):
        return None
    points = points_of(most_points(start.hand, start.rules), start.rules)
    return rule.refuses(
        "cannot-until-opened", points=points, clean=jokers_idle(start.hand, start.rules)
    )
