"""The fixed baseline that other players are measured against. It must never be tuned."""

from cardgames.core.cards import Card, Cards, without
from cardgames.scopa.engine.deck import KING, SETTEBELLO, total
from cardgames.scopa.engine.moves import Move
from cardgames.scopa.engine.round import View


def greedy(view: View) -> Move:
    """The move that looks best at once, with no thought for the cards still out."""
    return max(view.moves(), key=lambda move: appeal(move, view.table))


def appeal(move: Move, table: Cards) -> float:
    if move.take:
        left = without(table, move.take)
        gain: float = sum(map(_worth, (move.card, *move.take))) + 10 * (not left)
    else:
        left, gain = (*table, move.card), -_worth(move.card) / 2
    return gain - 3 * (1 <= total(left) <= KING)


def _worth(card: Card) -> int:
    coin, seven, six = card.suit == "coins", card.rank == 7, card.rank == 6
    return 1 + 2 * coin + 3 * seven + six + 8 * (card == SETTEBELLO)
