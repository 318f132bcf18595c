"""The pieces that a turn is built from: a new meld, or everything added to one on the table."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgames.core.cards import Card, Cards
from cardgames.scala40.engine.cards import JOKER
from cardgames.scala40.engine.melds import Meld
from cardgames.scala40.engine.moves import Attach, Lay, Swap, TablePlay
from cardgames.scala40.engine.rules import Rules
from cardgames.scala40.engine.trying import attachments, swaps

Chain = tuple[tuple[Card, str | None], ...]
"""Cards to attach, in order, each with its end."""


class Piece(NamedTuple):
    meld: Meld
    place: int | None = None
    """Where the meld lies on the table. A new one has no place yet."""
    first: Chain = ()
    """What is attached before any swap: toward the 40, or as a set's third suit."""
    swaps: Cards = ()
    chain: Chain = ()
    """What is attached once every joker has been freed."""
    opens: bool = False
    """It is part of the opening, so it is laid before any joker can be freed."""

    @property
    def cards(self) -> Cards:
        """Everything that leaves the hand."""
        return (*self.early, *self.swaps, *(card for card, _ in self.chain))

    @property
    def early(self) -> Cards:
        """The cards that it plays before any swap."""
        return self.meld.cards if self.place is None else tuple(card for card, _ in self.first)

    def points(self, rules: Rules) -> int:
        """What it adds toward the 40."""
        if self.place is None:
            return self.meld.opening_points(rules)
        longer = lengthened(self.meld, self.first)
        return longer.opening_points(rules) - self.meld.opening_points(rules)


def lengthened(meld: Meld, chain: Chain) -> Meld:
    for card, end in chain:
        meld = meld.attached(card)[end]
    return meld


def chains(meld: Meld, held: frozenset[Card], so_far: Chain = ()) -> Iterator[Chain]:
    """Every way to lengthen a meld, the low end before the high one."""
    ends = [end for _, end in so_far]
    for card, end, longer in attachments(meld):
        # Three cards on one end could be laid as a run of their own, unless two are jokers.
        there = [card, *(other for other, at in so_far if at == end)]
        needed = len(there) < 3 or (len(there) == 3 and there.count(JOKER) == 2)
        if card in held and needed and (end != "low" or "high" not in ends):
            chain = (*so_far, (card, end))
            yield chain
            yield from chains(longer, held, chain)


def additions(
    meld: Meld, place: int, held: frozenset[Card], attach: bool, swap: bool
) -> Iterator[Piece]:
    """Every way to play on one meld of the table."""

    def after(now: Meld, piece: Piece) -> Iterator[Piece]:
        if attach:
            yield from (piece._replace(chain=chain) for chain in chains(now, held))
        for card, made in swaps(now) if swap else ():
            if card in held:
                freeing = piece._replace(swaps=(*piece.swaps, card))
                yield freeing
                yield from after(made, freeing)

    yield from after(meld, Piece(meld, place))
    if attach and swap and (both := third_and_fourth(meld, held)):
        third = ((both[0], None),)
        yield from after(lengthened(meld, third), Piece(meld, place, third))


def third_and_fourth(meld: Meld, held: Iterable[Card]) -> Cards:
    """The two suits that together free a set's joker, where one alone does not."""
    both = tuple(card for card in meld.stands_for if card in held)
    return both if len(both) == 2 and not (meld.is_run or swaps(meld)) else ()


def awaiting_a_joker(piece: Piece, held: frozenset[Card]) -> Iterator[Piece]:
    """A piece of the opening, lengthened afterwards with a joker that could not be in it."""
    for chain in chains(lengthened(piece.meld, piece.first), held):
        if all(card == JOKER for card in {end: card for card, end in reversed(chain)}.values()):
            yield piece._replace(chain=chain)


def lending_a_joker(meld: Meld) -> Iterator[Piece]:
    """A taken joker must be in the opening, but may be swapped straight out of it again."""
    card = meld.naturals[-1]
    cards = tuple(JOKER if other == card else other for other in meld.cards)
    lent = replace(meld, cards=cards)
    if len(lent.naturals) > 1 and cards.count(JOKER) <= meld.jokers.most and lent.swapped(card):
        yield Piece(lent, swaps=(card,), opens=True)


def in_order(pieces: Iterable[Piece], melds_down: int, rules: Rules) -> tuple[TablePlay, ...]:
    """The opening, then the swaps, so that every freed joker is in hand when it is needed."""
    pieces = _joined(list(pieces), rules)
    new = sorted((piece for piece in pieces if piece.place is None), key=lambda p: not p.opens)
    down = [(piece.place, piece) for piece in pieces if piece.place is not None]
    placed = [*down, *enumerate(new, melds_down)]
    return (
        *(Attach(card, place, end) for place, p in down if p.opens for card, end in p.first),
        *(Lay(piece.meld.cards) for piece in new if piece.opens),
        *(Attach(card, place, end) for place, p in down if not p.opens for card, end in p.first),
        *(Swap(card, place) for place, piece in placed for card in piece.swaps),
        *(Lay(piece.meld.cards) for piece in new if not piece.opens),
        *(Attach(card, place, end) for place, piece in placed for card, end in piece.chain),
    )


def _joined(pieces: list[Piece], rules: Rules) -> list[Piece]:
    """Runs that meet are laid as one, as a player would lay them."""
    runs = [p for p in pieces if p.meld.is_run and p.place is None and not (p.swaps or p.chain)]
    for lower in runs:
        for upper in runs:
            whole = lower.meld.joined(upper.meld)
            alike = not lower.opens or lower.meld.counts(rules) == upper.meld.counts(rules)
            if whole and alike and upper.opens == lower.opens:
                pieces.remove(lower)
                pieces.remove(upper)
                return _joined([lower._replace(meld=whole), *pieces], rules)
    return pieces
