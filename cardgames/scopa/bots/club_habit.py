"""How a club player is expected to play Scopone: count each rank, and mind the partner's cards."""

from collections.abc import Callable
from functools import lru_cache

from cardgames.scopa.bots.bits import OF_RANK, RANK, RANKS, SUIT, Sums, capture_finder, sweep_finder
from cardgames.scopa.bots.standing import usual_worths
from cardgames.scopa.engine.rules import Rules

# In points, tuned by self-play.
_TAKEN, _PLAYED, _OFFERED = 1.49, 0.87, -1.43  # Times the worth of the cards.
_SWEEP = 1.29
_RISK = (0, -1.0, -1.5, -2.1, -2.1)  # By how many cards that could sweep the table are out.
_SHOWN_RISK = -1.04  # The next player has laid that rank, and so may hold another.
_TAKER = -0.058  # For each card out that could take something.
_RANK, _OUT = -0.055, -0.076  # Low cards go down first, and those with few others out.
_DOUBLE, _PARTNERS = 0.54, 0.32
_CAN_WAIT = -0.41  # A pair that nobody else can take.
_DEALERS_SUM = -0.18
_TOO_EARLY = -0.24  # A capture with the last card but one.

_SUITS = OF_RANK[1]  # Times any coins, the cards of their ranks in every suit.

Held = tuple[int, int, float]
"""A card, its rank, and how much its holder happens to fancy playing it."""
Liking = tuple[float, int, int]
"""How good a play looks, its card, and what it takes."""
_Option = tuple[int, bool, float, int, int]
"""What it takes, whether by a sum, its liking so far, and who could then sweep, and take."""


class ClubHabit:
    def __init__(self, rules: Rules) -> None:
        worth, sweep = usual_worths(rules)
        self._worth, self._options = Sums(worth), _option_finder(rules)
        self._risk, self._shown_risk = [sweep * risk for risk in _RISK], sweep * _SHOWN_RISK

    def likings(
        self, table: int, cards: list[Held], hand: int, out: int, signs: tuple[int, int, bool]
    ) -> list[Liking]:
        """Each play of those `cards` that are in `hand`, whose holder has not seen `out`.

        The signs are the ranks laid by the partner, and by the next player, and whether we deal.
        """
        options, worth, risk = self._options(_shape(table)), self._worth, self._risk
        partners, rivals, deals = signs
        early = _TOO_EARLY if hand.bit_count() == 2 else 0
        found = []
        for card, rank, fancy in cards:
            if not card & hand:
                continue
            same = OF_RANK[rank]
            others = out & same
            for ranks, by_sum, plain, sweepers, takers in options[rank]:
                liking = plain + fancy + _TAKER * (out & takers).bit_count()
                if feared := out & sweepers:
                    liking += risk[feared.bit_count()] + (feared & rivals and self._shown_risk)
                if take := table & ranks:
                    liking += _TAKEN * worth[take] + _PLAYED * worth[card] + early
                    if by_sum:
                        liking += deals and _DEALERS_SUM
                    elif not others:
                        liking += _CAN_WAIT
                else:
                    if others:
                        liking += _OFFERED * worth[card] + _OUT * others.bit_count()
                        liking += others & partners and _PARTNERS
                    if hand & same != card:
                        liking += _DOUBLE
                found.append((liking, card, take))
        return found


def _shape(table: int) -> int:
    """The table with each rank's only card turned into a coin, so that few tables differ."""
    ranks = (table | table >> 10 | table >> 20 | table >> 30) & SUIT
    if ranks.bit_count() == table.bit_count():
        return ranks
    twice = _twice(table)
    return table & twice * _SUITS | ranks & ~twice


def _twice(table: int) -> int:
    """The coins of the ranks that are on the table more than once."""
    a, b, c, d = table, table >> 10, table >> 20, table >> 30
    return (a & b | c & d | (a | b) & (c | d)) & SUIT


@lru_cache(maxsize=8)
def _option_finder(rules: Rules) -> Callable[[int], list[list[_Option]]]:
    takes, (_, sweep) = capture_finder(rules), usual_worths(rules)
    sweepers = sweep_finder(rules)

    @lru_cache(maxsize=4096)
    def replies(shape: int) -> tuple[int, int]:
        found = takes(shape)
        return sweepers(shape), sum(OF_RANK[rank] for rank in RANKS if found[rank])

    @lru_cache(maxsize=4096)
    def options(shape: int) -> list[list[_Option]]:
        single, found = SUIT & ~_twice(shape), list[list[_Option]]([[]])
        for rank in RANKS:
            ways = [
                (
                    take | (take & single) * _SUITS,
                    RANK.get(take) != rank,
                    sweep * _SWEEP * bool(take == shape and OF_RANK[rank] & sweepers(shape)),
                    *replies(_shape(shape ^ take)),
                )
                for take in takes(shape)[rank]
            ]
            found.append(ways or [(0, False, _RANK * rank, *replies(shape | 1 << rank - 1))])
        return found

    return options
