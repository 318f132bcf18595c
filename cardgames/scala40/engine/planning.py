"""Exact search for every hand that a turn's table plays can leave.

The cards still held are packed into one integer. Each meld of the table, and each that could be
laid, is offered in turn to every hand reached so far, so the work grows with the number of
different hands and not with the orders of play. `check` has the last word on any plan.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgames.core.cards import Cards
from cardgames.scala40.engine import pieces
from cardgames.scala40.engine.cards import JOKER
from cardgames.scala40.engine.melds import Meld, longest_unsplit, melds_in
from cardgames.scala40.engine.moves import Discard, TablePlay
from cardgames.scala40.engine.pieces import Piece
from cardgames.scala40.engine.rules import OPENING_POINTS
from cardgames.scala40.engine.state import State
from cardgames.scala40.engine.trying import swaps

# From the lowest bit: the taken discard is played; jokers in hand; jokers that the opening has not
# spent; then each other card. Every count lies under a guard bit, which an overdraft clears.
_PAID, _HELD, _UNSPENT, _FIRST_CARD = 1, 1 << 1, 1 << 6, 11
_JOKER_GUARD, _CARD_GUARD, _CARD_BITS = 16, 4, 3

_Trail = tuple[int, Piece | None, "_Trail | None"]
"""The points laid, the last piece, and the trail before it. A plain tuple, for speed."""
_Reached = dict[int, _Trail]


class Plan(NamedTuple):
    left: Cards
    """The hand after the table plays, before any discard."""
    pieces: tuple[Piece, ...]

    def steps(self, state: State) -> tuple[TablePlay, ...]:
        return pieces.in_order(self.pieces, len(state.melds), state.rules)

    def whole_turn(self, state: State) -> tuple[TablePlay | Discard, ...]:
        """The steps, and the discard too if it closes the hand, since that may be refused."""
        return (*self.steps(state), *(map(Discard, self.left) if len(self.left) == 1 else ()))


def plans(state: State, *, swap: bool = True) -> Iterator[Plan]:
    """One plan for each hand that can be left with no duty unmet.

    Those that leave the fewest cards, jokers apart, come first. The rules may still refuse a plan
    that closes. One trick is left out, which no close needs: where a freed joker may be kept, an
    opened player could play a taken joker and swap it straight back.
    """
    return _Search(state, swap).plans()


class _Search:
    def __init__(self, state: State, swap: bool) -> None:
        self.state, self.owed = state, state.so_far.owed
        counts = Counter(state.hand)
        self.jokers = counts.pop(JOKER, 0)
        self.counts = counts
        self.unit = {c: 1 << (_FIRST_CARD + _CARD_BITS * n) for n, c in enumerate(sorted(counts))}
        self.ones = sum(self.unit.values())
        # A meld laid earlier in this turn is spent like a card, so that only one piece adds to it.
        self.own = {
            place: 1 << (_FIRST_CARD + _CARD_BITS * n)
            for n, place in enumerate(state.own_melds, len(counts))
        }
        self.guards = _CARD_GUARD * (self.ones + sum(self.own.values()))
        self.guards += _JOKER_GUARD * (_HELD + _UNSPENT)
        self.swap = swap
        self.freeable = [
            place
            for place, meld in enumerate(state.melds)
            if swap
            and (
                any(card in counts for card, _ in swaps(meld))
                or pieces.third_and_fourth(meld, counts)
            )
        ]
        self.held = frozenset(counts) | ({JOKER} if self.jokers or self.freeable else set())
        self.lent = sum(state.melds[place].cards.count(JOKER) for place in self.freeable)
        usable = (*counts, *[JOKER] * (self.jokers + self.lent))
        self.melds = list(melds_in(usable, longest_unsplit(state.rules), state.rules))
        was_open = state.turn in state.opened
        self.opening = not was_open and (not state.is_open or self.owed is not None)
        self.attach = was_open or state.rules.attach_at_once

    def plans(self) -> Iterator[Plan]:
        # Jokers that may yet be freed are lent at the start, and paid back once that is settled.
        loan = self.lent * _HELD
        whole = sum(self.unit[card] * count for card, count in self.counts.items())
        whole += sum(self.own.values())
        whole += self.guards + self.jokers * (_HELD + _UNSPENT) + (self.owed is None) * _PAID
        reached: _Reached = {whole + loan: (self.state.so_far.laid, None, None)}
        unopened: _Reached = {}
        if self.opening:
            self._lay_opening(reached)
            # Short of 40, a turn may end only with nothing laid, or by closing.
            unopened = {
                key - loan: trail
                for key, trail in reached.items()
                if trail[0] < OPENING_POINTS
                and (not (trail[1] or self.own) or self._naturals(key) + _count(key, _UNSPENT) <= 1)
                and _count(key - loan, _HELD) == _count(key, _UNSPENT)
            }
            reached = {k: t for k, t in reached.items() if t[0] >= OPENING_POINTS and k & _PAID}
        if reached:
            reached = self._play_on(reached, loan)
        ends = [(key, trail) for key, trail in (unopened | reached).items() if self._settled(key)]
        ends.sort(key=lambda end: (self._naturals(end[0]), -_count(end[0], _HELD)))
        given = set()
        for key, trail in ends:
            left = tuple(
                c for c, unit in self.unit.items() for _ in range(key // unit % _CARD_GUARD)
            )
            left += (JOKER,) * _count(key, _HELD)
            if left not in given:
                given.add(left)
                yield Plan(left, _pieces(trail))

    def _lay_opening(self, reached: _Reached) -> None:
        rules = self.state.rules
        melds = [meld for meld in self.melds if meld.cards.count(JOKER) <= self.jokers]
        offers = [Piece(meld, opens=True) for meld in melds]
        for place in self.own:
            meld = self.state.melds[place]
            offers += (
                Piece(meld, place, chain, opens=True)
                for chain in pieces.chains(meld, self.held)
                if pieces.lengthened(meld, chain).counts(rules) == meld.counts(rules)
            )
        if self.freeable or (self.jokers and not rules.jokers_in_opening):
            offers += [p for piece in offers for p in pieces.awaiting_a_joker(piece, self.held)]
        if self.owed == JOKER and self.swap:
            offers += (piece for meld in melds for piece in pieces.lending_a_joker(meld))
        self._lay(reached, offers)

    def _play_on(self, reached: _Reached, loan: int) -> _Reached:
        for place in self.freeable:
            self._add_to(reached, place)
        guards = self.guards
        reached = {k - loan: t for k, t in reached.items() if (k - loan) & guards == guards}
        melds: Iterable[Meld] = self.melds
        if self.opening:
            melds = (meld for meld in melds if self.freeable and JOKER in meld.cards)
        self._lay(reached, map(Piece, melds))
        for place in range(len(self.state.melds)):
            if place not in self.freeable:
                self._add_to(reached, place)
        return reached

    def _lay(self, reached: _Reached, offers: Iterable[Piece]) -> None:
        rules, guards = self.state.rules, self.guards
        worth = [(piece.points(rules), piece) for piece in offers]
        worth.sort(key=lambda offer: -offer[0])
        tried = set()
        for points, piece in worth:
            need, pays = price = self._price(piece)
            if price in tried:
                continue
            tried.add(price)
            twins = all(self.counts[card] != 1 for card in piece.cards)
            for _ in range(1 + twins):
                for key in [key for key in reached if (key - need) & guards == guards]:
                    trail, after = reached[key], (key - need) | pays
                    old = reached.get(after)
                    if old is None or (piece.opens and old[0] < trail[0] + points):
                        reached[after] = (trail[0] + points, piece, trail)

    def _add_to(self, reached: _Reached, place: int) -> None:
        attach = self.attach or place in self.own
        offers = pieces.additions(self.state.melds[place], place, self.held, attach, self.swap)
        prices = {self._price(piece): piece for piece in offers}
        before, guards = list(reached) if prices else [], self.guards
        for (need, pays), piece in prices.items():
            for key in [key for key in before if (key - need) & guards == guards]:
                if (after := (key - need) | pays) not in reached:
                    reached[after] = (0, piece, reached[key])

    def _price(self, piece: Piece) -> tuple[int, int]:
        """What the piece takes from a packed hand, and whether it plays the taken discard."""
        cards = piece.cards
        need = sum(self.unit.get(card, _HELD) for card in cards) - len(piece.swaps) * _HELD
        if piece.place in self.own:
            need += self.own[piece.place]
        if piece.opens:
            cards = piece.early
            need += cards.count(JOKER) * _UNSPENT
            if not piece.meld.counts(self.state.rules):
                return need, 0
        return need, _PAID if self.owed in cards else 0

    def _naturals(self, key: int) -> int:
        return (key & self.ones).bit_count() + 2 * (key >> 1 & self.ones).bit_count()

    def _settled(self, key: int) -> bool:
        """The taken discard and every freed joker have reached the table."""
        owed = self.state.so_far.jokers_owed + (self.owed == JOKER and not self.opening)
        kept = _count(key, _HELD) <= _count(key, _UNSPENT) - owed
        return bool(key & _PAID) and (kept or self.state.rules.keep_joker)


def _count(key: int, unit: int) -> int:
    return key // unit % _JOKER_GUARD


def _pieces(trail: _Trail) -> tuple[Piece, ...]:
    _, piece, before = trail
    return () if piece is None or before is None else (*_pieces(before), piece)
