"""What a card may take from the table."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

from cardgames.core.cards import Card, Cards, missing, rank_alone
from cardgames.core.rulings import Ruling
from cardgames.core.speech import Message, addition, sentences
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.deck import ACE, total, words
from cardgames.scopa.engine.rules import Rules

FIFTEEN = 15
MOST_TOLD = 6


def captures(card: Card, table: Cards, rules: Rules) -> list[Cards]:
    """Every legal capture, the smallest first. With none, the card may be laid down."""
    if rules.ace_takes_all and takes_all(card, table, rules):
        return [tuple(table)]
    rank = card.rank
    needed = FIFTEEN - rank if rules.capture == "fifteen" else rank
    low, spare = [], -needed
    for other in table:
        if other.rank <= needed:
            low.append(other)
            spare += other.rank
    if spare < 0:
        return []
    if rules.capture == "equal" and (equals := [(other,) for other in low if other.rank == rank]):
        return list(equals)
    sums = _smallest_first(tuple(low), needed)
    if sums and rules.fewest_cards:
        return list(sums[: bisect_right(sums, len(sums[0]), key=len)])
    return list(sums)


@lru_cache(maxsize=64)
def _smallest_first(table: Cards, needed: int) -> tuple[Cards, ...]:
    """Remembered, since every move that is tried on a table is checked against the same sums."""
    return tuple(sorted(_sums(table, needed), key=len))


def takes_all(card: Card, table: Cards, rules: Rules) -> bool:
    """Whether this is an ace using its power to take the whole table."""
    if not (rules.ace_takes_all and card.rank == ACE and table):
        return False
    if all(other.rank != ACE for other in table):
        return True
    return len(table) > 1 and not rules.ace_blocks_ace  # A lone ace is taken as any equal card is.


def _sums(cards: Cards, needed: int) -> list[Cards]:
    """Built up from the last card back, so that a crowded table is not searched over and over."""
    making: list[list[Cards]] = [[()], *([] for _ in range(needed))]
    # As bits, the totals that the cards before each one can make. Other amounts lead nowhere.
    before = accumulate(cards, lambda bits, card: bits | bits << card.rank, initial=1)
    for card, makeable in reversed(list(zip(cards, before, strict=False))):
        for amount in range(needed, card.rank - 1, -1):
            if (rests := making[amount - card.rank]) and makeable >> (needed - amount) & 1:
                making[amount] = [(card, *rest) for rest in rests] + making[amount]
    return making[needed] if needed > 0 else []


def check_capture(card: Card, take: Cards, table: Cards, rules: Rules) -> Ruling:
    """Rule on playing `card` and taking `take`, which is empty for a card laid down."""
    if take and (absent := missing(take, table)):
        return rulebook.ONE_CARD.refuses("not-on-table", absent, cards=absent)
    options = captures(card, table, rules)
    if not take:
        if options:
            marks = (card, *options[0])
            return rulebook.MUST_TAKE.refuses("must-take", marks, card=card, take=options[0])
        no_take = "lays-fifteen" if rules.capture == "fifteen" else "lays-equal"
        key = no_take if table else "lays-on-empty"
        return rulebook.LAY.allows(key, (card,), card=card, value=card.rank)
    if tuple([other for other in table if other in take]) in options:
        return _allowed(card, take, table, rules)
    return _refused(card, take, table, options, rules)


def added_up(card: Card | None, take: Cards, rules: Rules) -> Cards:
    """The cards that a player adds together to see whether a capture works."""
    return (card, *take) if card and rules.capture == "fifteen" else take


def _facts(card: Card, take: Cards, rules: Rules) -> dict[str, object]:
    ranks = [each.rank for each in added_up(card, take, rules)]
    return {
        "card": card,
        "value": card.rank,
        "take": take,
        "blocks": rules.ace_blocks_ace,
        "sum": addition(ranks),
        "total": sum(ranks),
    }


def _allowed(card: Card, take: Cards, table: Cards, rules: Rules) -> Ruling:
    if takes_all(card, table, rules):
        rule, key = rulebook.ACE, "ace-takes-all"
    elif rules.capture == "fifteen":
        rule, key = rulebook.SUM, "takes-fifteen"
    elif len(take) == 1:
        rule, key = rulebook.EQUAL, "takes-equal"
    else:
        rule, key = rulebook.SUM, "takes-sum"
    return rule.allows(key, (card, *take), **_facts(card, take, rules))


def _refused(card: Card, take: Cards, table: Cards, options: list[Cards], rules: Rules) -> Ruling:
    facts, marks = _facts(card, take, rules), (card, *take)
    if takes_all(card, table, rules):
        return rulebook.ACE.refuses("ace-must-take-all", (card, *table), **facts)
    if rules.capture == "fifteen":
        if total(marks) != FIFTEEN:
            return rulebook.SUM.refuses("not-fifteen", marks, **facts)
    elif rules.ace_takes_all and card.rank == ACE:
        return rulebook.ACE.refuses("ace-takes-ace", (card, *options[0]), ace=options[0], **facts)
    elif len(take) == 1:
        return rulebook.EQUAL.refuses("not-equal", marks, **facts)
    elif all(other.rank == card.rank for other in take):
        return rulebook.CHOICE.refuses("only-one-equal", marks, **facts)
    elif total(take) != card.rank:
        return rulebook.SUM.refuses("wrong-sum", marks, **facts)
    elif len(options[0]) == 1:
        equal = options[0]
        return rulebook.SINGLE_FIRST.refuses("single-first", (card, *equal), equal=equal, **facts)
    return rulebook.CHOICE.refuses("fewest-cards", (card, *options[0]), fewer=options[0], **facts)


def told_apart(options: list[Cards], suitless: Cards) -> list[Cards]:
    """One of each set of captures that differ only in cards whose suits nobody has given."""
    ways: dict[Cards, Cards] = {}
    for take in options:
        seen = sorted(rank_alone(card) if card in suitless else card for card in take)
        ways.setdefault(tuple(seen), take)
    return list(ways.values())


def explain_options(card: Card, table: Cards, rules: Rules, suitless: Cards = ()) -> Message:
    """What this card can do on this table, and why a tempting sum is not among it."""
    every = captures(card, table, rules)
    options = told_apart(every, suitless)
    said = [check_capture(card, take, table, rules).message for take in options[:MOST_TOLD] or [()]]
    if len(options) > 1:
        said.insert(
            0, words("ways-to-take", count=len(options), card=card, all=len(options) <= MOST_TOLD)
        )
    if len(options) < len(every):
        said.append(words("dispute-any-alike"))
    if options and len(options[0]) == 1 and rules.capture == "equal":
        tempting = next((take for take in _sums(table, card.rank) if len(take) > 1), None)
        if tempting:
            said.append(check_capture(card, tempting, table, rules).message)
    return sentences(*said)
