"""Weighing the plays of Scopone, where what each player has done says much about their hand."""

from collections.abc import Iterator
from itertools import islice
from math import exp
from statistics import fmean

from cardgames.core.chance import Chance
from cardgames.scopa.bots.bits import ALL, BIT, OF_RANK, RANK, each, mask
from cardgames.scopa.bots.board import Board, Play, State, as_move
from cardgames.scopa.bots.club_habit import ClubHabit, Held
from cardgames.scopa.bots.glance import Glance
from cardgames.scopa.bots.principles import PRINCIPLES
from cardgames.scopa.bots.weighing import Weighing
from cardgames.scopa.engine.sweeps import in_time

EFFORT = 14000
"""Roughly how many cards are played in thought for one move."""
_SEATS = 4
_MOST_SETS = 64  # Only a made-up table has more.
_MOST_PLAYS, _HEATS, _MOST_DEALS = 6, 3, 175
_HORIZON, _TO_THE_END = 10, 16  # In cards.
_FADING = 0.93  # Each later card says less about the first.
_IN_HAND = 0.4  # A card still in the hand is partly won already.
_TRUST, _LATE_TRUST = 0.23, 0.13  # The part of a play's value that habit decides.
_BLUR, _FANCY = 0.2, 0.25  # As in guess.py.
# A laid card makes another of its rank this much likelier in the same hand.
_PARTNERS_DOUBLE, _RIVALS_DOUBLE = 3.0, 1.8
_RETURN = 1.0  # Returning the partner's card also tells them something, which no play-out shows.
_FINE = 10**9

_Deal = list[list[Held]]


def suits(board: Board) -> bool:
    """Whether this is Scopone: two pairs, every card dealt, and captures by rank or sum."""
    rules = board.rules
    pairs = (len(board.view.hand_sizes), board.sides) == (_SEATS, 2)
    usual = rules.capture == "equal" and not rules.ace_takes_all
    dealt = rules.hand_size > 3 and not board.start.stock
    return pairs and usual and dealt and board.sets(board.start.table) <= _MOST_SETS


def weigh(board: Board, seed: int, also: Play | None, whim: float) -> Weighing:
    """Try the likeliest plays in heats, each for the better half of those in the one before."""
    search = Playouts(board)
    looks = search.looks()
    shortlist = sorted(looks, key=lambda play: -looks[play])[:_MOST_PLAYS]
    deals = search.deals(Chance("scopone-guess", seed), whim)
    trust = _LATE_TRUST if search.to_the_end else _TRUST
    by_deal: dict[Play, list[float]] = {p: [] for p in [*shortlist, *([also] if also else [])]}
    running, size = list(by_deal), len(shortlist)
    for _ in range(_HEATS):
        count = min(EFFORT // _HEATS // ((search.horizon + 1) * size + 3), _MOST_DEALS)
        for deal in islice(deals, count):
            for play in running:
                by_deal[play].append((1 - trust) * search.value(play, deal) + trust * looks[play])
        size = max(2, (size + 1) // 2)
        running = [play for play in running if play in shortlist]
        running = sorted(running, key=lambda play: -sum(by_deal[play]))[:size]
    # A play that dropped out is measured against the winner on the guesses that both met.
    best = by_deal[running[0]]
    leads = {p: fmean(best) + fmean(v) - fmean(best[: len(v)]) for p, v in by_deal.items()}
    return Weighing(leads, by_deal, False, shortlist)


class Playouts:
    """Guesses at the three hidden hands, and how each would go on."""

    def __init__(self, board: Board) -> None:
        self.board, self.habit, self.glance = board, ClubHabit(board.rules), Glance(board)
        self.to_the_end = len(board.order) <= _TO_THE_END
        self.horizon = len(board.order) if self.to_the_end else _HORIZON
        self.lead = board.standing.likely(board.start.piles, board.start.sweeps)
        self.laid = [0] * _SEATS
        """For each seat, the cards of every rank that it has laid."""
        for seat, move, _ in board.view.since_deal:
            self.laid[seat] |= 0 if move.take else OF_RANK[move.card.rank]

    def _signs(self, seat: int, laid: list[int]) -> tuple[int, int, bool]:
        return laid[seat - 2], laid[seat - 3], (seat - self.board.view.dealer) % 2 == 0

    def looks(self) -> dict[Play, float]:
        board = self.board
        signs = self._signs(board.view.seat, self.laid)
        found = self.habit.likings(
            board.start.table, _plain(board.hand), board.hand, board.unseen, signs
        )
        looks = {(card, take): liking for liking, card, take in found}
        for play in looks:
            looks[play] += _RETURN * bool(PRINCIPLES["compagno"](board.view, as_move(play)))
        return looks

    def odds(self, whim: float) -> list[dict[int, float]]:
        """For each seat, how well holding each unseen card would fit the plays that it made."""
        view, unseen = self.board.view, each(self.board.unseen)
        odds = [dict.fromkeys(unseen, 1.0) for _ in range(_SEATS)]
        laid, known = [0] * _SEATS, [0] * _SEATS
        for seat, move, _ in view.since_deal:
            known[seat] |= BIT[move.card]
        for seat, move, cards in view.since_deal:
            table, played, signs = mask(cards), BIT[move.card], self._signs(seat, laid)
            out = self.board.unseen | self.board.hand | sum(known) - known[seat]
            double = _RIVALS_DOUBLE if (seat - view.seat) % 2 else _PARTNERS_DOUBLE
            for card in unseen if seat != view.seat else ():
                found = self.habit.likings(
                    table, _plain(card | played), known[seat] | card, out & ~card, signs
                )
                other, chosen = (max(f[0] for f in found if f[1] == c) for c in (card, played))
                fits = 1 / (1 + exp(min((other - chosen) / _BLUR, 50)))
                if RANK[card] == RANK[played]:
                    odds[seat][card] *= 1 if move.take else double
                    fits = min(2 * fits, 1)
                odds[seat][card] *= whim + (1 - whim) * fits
            known[seat] ^= played
            laid[seat] |= 0 if move.take else OF_RANK[move.card.rank]
        return odds

    def deals(self, chance: Chance, whim: float) -> Iterator[_Deal]:
        """Endless guesses. Two hidden cards change hands as often as the odds allow."""
        view, below = self.board.view, chance.below
        cards = list(chance.shuffled(each(self.board.unseen)))
        seats = [s for s, n in enumerate(view.hand_sizes) if s != view.seat for _ in range(n)]
        # The seat's own odds are all even, so they serve for any cards that are out of play.
        odds, size = self.odds(whim), len(cards)
        fit = [odds[seat] for seat in [*seats, *[view.seat] * (size - len(seats))]]
        own, swaps = each(self.board.hand), 20 * size
        while True:
            for _ in range(swaps):
                a, b = divmod(below(size * size), size)
                one, other = cards[a], cards[b]
                gain = fit[a][other] * fit[b][one] / (fit[a][one] * fit[b][other])
                if gain >= 1 or below(_FINE) < gain * _FINE:
                    cards[a], cards[b] = other, one
            deal: _Deal = [[] for _ in range(_SEATS)]
            for seat, card in zip([view.seat] * len(own) + seats, own + cards, strict=False):
                deal[seat].append((card, RANK[card], below(_FINE) * _FANCY / _FINE))
            yield deal
            swaps = 2 * size

    def value(self, play: Play, deal: _Deal) -> float:
        """The lead after this play, if everyone goes on by habit."""
        board, likings, worth = self.board, self.habit.likings, self.glance.worth
        _, table, start_piles, start_sweeps, last, _, shown = board.start
        piles, sweeps, laid = list(start_piles), list(start_sweeps), list(self.laid)
        hands = [sum([held[0] for held in cards]) for cards in deal]
        share, final = board.standing.share, len(board.order) - 1
        (card, take), gain, weight = play, 0.0, 1.0
        for played, seat in enumerate(board.order[: self.horizon]):
            hand, side = hands[seat], seat % 2
            if played:
                out = ALL ^ shown ^ hand
                _, card, take = max(likings(table, deal[seat], hand, out, self._signs(seat, laid)))
            hands[seat], shown, won = hand ^ card, shown | card, -_IN_HAND * worth[card]
            if take:
                table, last = table ^ take, side
                piles[side] |= card | take
                won += worth[card] + worth[take]
                if (
                    not table
                    and card & board.sweepers(take)
                    and in_time(played == final, board.rules)
                ):
                    sweeps[side] += 1
                    won += self.glance.sweep
            else:
                table |= card
                laid[seat] |= OF_RANK[RANK[card]]
            gain, weight = gain + weight * share[side] * won, weight * _FADING
        if self.to_the_end:
            return board.result(State(0, table, tuple(piles), tuple(sweeps), last, 0, shown))
        return board.stakes.likely(self.lead + gain, piles, sweeps)


def _plain(cards: int) -> list[Held]:
    return [(card, RANK[card], 0.0) for card in each(cards)]
