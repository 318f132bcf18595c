"""Whether taking the whole table is a scopa. Play, teaching, coach and opponents all ask here."""

from cardgames.core.cards import Card, Cards, without
from cardgames.core.rulings import Ruling
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.captures import FIFTEEN, captures, takes_all
from cardgames.scopa.engine.deck import DECK, KING, total
from cardgames.scopa.engine.rules import Rules


def check_sweep(card: Card, table: Cards, rules: Rules, last: bool = False) -> Ruling:
    """A yes if this card makes a scopa by taking this whole table. `last` is the round's last."""
    marks = (card,)
    if takes_all(card, table, rules) and not rules.ace_scopa:
        return rulebook.ACE.refuses("ace-no-scopa", marks)
    if not in_time(last, rules):
        return rulebook.LAST_CARD.refuses("last-card-no-scopa", marks, card=card)
    if last:
        return rulebook.LAST_CARD.allows("last-card-scopa", marks, card=card)
    return rulebook.SCOPA.allows("scopa", marks, card=card)


def in_time(last: bool, rules: Rules) -> bool:
    """Whether any card could make a scopa now, given whether it is the round's last."""
    return rules.last_card_scopa or not last


def clearing(table: Cards, rules: Rules) -> Cards:
    """Every other card that takes this whole table, with a scopa or without, the highest first."""
    if total(table) >= FIFTEEN and not rules.ace_takes_all:
        return ()
    whole = {
        card.rank
        for card in DECK.cards[:KING]
        if any(len(take) == len(table) for take in captures(card, table, rules))
    }
    others = without(DECK.cards, table)
    return tuple(sorted((card for card in others if card.rank in whole), reverse=True))


def sweepers(table: Cards, among: Cards, rules: Rules) -> Cards:
    """Those of these cards that would make a scopa on this table, the highest first."""
    found = clearing(table, rules)
    return tuple(card for card in found if card in among and check_sweep(card, table, rules))
