"""The eight principles of Scopone: which of them a legal move follows, from what a seat can see.

Following a principle does not make a move the best. Only the search says that.
"""

from collections import Counter
from collections.abc import Callable

from cardgames.core.cards import Cards, without
from cardgames.scopa.engine.captures import captures
from cardgames.scopa.engine.deck import DECK
from cardgames.scopa.engine.moves import Move
from cardgames.scopa.engine.round import View
from cardgames.scopa.engine.sweeps import sweepers

Ranks = tuple[int, ...]


def followed(view: View, move: Move) -> dict[str, Ranks]:
    """Each principle that this move follows, with the ranks that it is about."""
    if len(view.piles) == len(view.hand_sizes) or view.rules.capture != "equal":
        return {}
    return {name: ranks for name, check in PRINCIPLES.items() if (ranks := check(view, move))}


def odd_ranks(view: View, move: Move | None = None) -> Ranks:
    """The ranks with one or three cards still in play, now or after this move."""
    won = (move.card, *move.take) if move and move.take else ()
    gone = Counter(card.rank for card in sum(view.piles, won))
    return tuple(sorted(rank for rank, count in gone.items() if count % 2))


def unpaired(view: View, move: Move) -> Ranks:
    """The ranks that this move makes odd, if it leaves more of them odd than there were."""
    before, after = odd_ranks(view), odd_ranks(view, move)
    return tuple(rank for rank in after if rank not in before and len(after) > len(before))


def deals(view: View) -> bool:
    """Whether the seat is on the dealer's side, which plays the last card."""
    return (view.seat - view.dealer) % len(view.piles) == 0


def _pariglio(view: View, move: Move) -> Ranks:
    """The dealer's side takes like with like, and so makes no rank odd."""
    alike = [card.rank for card in move.take] == [move.card.rank]
    return (move.card.rank,) if alike and deals(view) else ()


def _spariglio(view: View, move: Move) -> Ranks:
    """The other side takes a sum that leaves more ranks odd. These are the new ones."""
    return () if deals(view) else unpaired(view, move)


def _quarantotto(view: View, move: Move) -> Ranks:
    """The dealer's side remembers the odd ranks, and takes a sum that makes these even again."""
    before, after = odd_ranks(view), odd_ranks(view, move)
    if not deals(view) or len(after) >= len(before):
        return ()
    return tuple(rank for rank in before if rank not in after)


def _doppia(view: View, move: Move) -> Ranks:
    """Lay a rank that is held twice or more."""
    twice = sum(card.rank == move.card.rank for card in view.hand) > 1
    return (move.card.rank,) if twice and not move.take else ()


def _compagno(view: View, move: Move) -> Ranks:
    """Lay again the rank that the partner has just laid and lost, while one is still unseen."""
    if len(view.since_deal) < 2 or move.take:
        return ()
    (seat, laid, _), (_, reply, _) = view.since_deal[-2:]
    partner = seat != view.seat and (seat - view.seat) % len(view.piles) == 0
    lost = partner and not laid.take and laid.card in reply.take
    again = lost and move.card.rank == laid.card.rank
    return (move.card.rank,) if again and move.card.rank in _ranks(_unseen(view)) else ()


def _mulinello(view: View, move: Move) -> Ranks:
    """Sweep the one card that an opponent had to lay after a sweep, so the next must lay too."""
    if len(view.since_deal) < 2 or not move.take or move.take != view.table:
        return ()
    swept, laid = view.since_deal[-2:]
    return (move.card.rank,) if swept.move.take and not laid.table else ()


def _sette(view: View, move: Move) -> Ranks:
    """Win a seven, or lay another card and keep a lone seven that could only have been laid."""
    if move.take:
        return (7,) if any(card.rank == 7 for card in (move.card, *move.take)) else ()
    sevens = [card for card in view.hand if card.rank == 7]
    kept = len(sevens) == 1 and move.card != sevens[0]
    return (7,) if kept and not captures(sevens[0], view.table, view.rules) else ()


def _franca(view: View, move: Move) -> Ranks:
    """Leave a card that only this seat can match, on a table that no unseen card can sweep."""
    table = without(view.table, move.take) if move.take else (*view.table, move.card)
    unseen = _unseen(view)
    only_mine = _ranks(table) & _ranks(without(view.hand, [move.card])) - _ranks(unseen)
    if not only_mine or sweepers(table, unseen, view.rules):
        return ()
    return tuple(sorted(only_mine))


def _unseen(view: View) -> Cards:
    return without(DECK.cards, sum(view.piles, view.table + view.hand))


def _ranks(cards: Cards) -> set[int]:
    return {card.rank for card in cards}


PRINCIPLES: dict[str, Callable[[View, Move], Ranks]] = {
    "pariglio": _pariglio,
    "spariglio": _spariglio,
    "quarantotto": _quarantotto,
    "doppia": _doppia,
    "compagno": _compagno,
    "mulinello": _mulinello,
    "sette": _sette,
    "franca": _franca,
}
