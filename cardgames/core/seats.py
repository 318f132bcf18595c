"""Seats are numbered from 0 in the order of play, whichever way round the table that goes."""

from collections.abc import Sequence

from cardgames.core.cards import Cards


def from_seat(first: int, players: int) -> list[int]:
    """Every seat once, in the order of play, starting with `first`."""
    return [(first + step) % players for step in range(players)]


def deal_out(
    stock: Cards, order: Sequence[int], each: int, players: int
) -> tuple[tuple[Cards, ...], Cards]:
    """Give cards singly to the seats in `order`, while they last. Returns hands and stock."""
    dealt = stock[: each * len(order)]
    hands = {seat: dealt[place :: len(order)] for place, seat in enumerate(order)}
    return tuple(hands.get(seat, ()) for seat in range(players)), stock[len(dealt) :]


def with_seat(groups: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    """The same hands or piles, with one of them changed."""
    changed = list(groups)
    changed[seat] = cards
    return tuple(changed)
