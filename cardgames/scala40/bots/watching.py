"""What a careful player has noticed: the cards still to come, and how the others stand."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from statistics import fmean

from cardgames.core.cards import Card, Cards
from cardgames.scala40.engine.cards import JOKER
from cardgames.scala40.engine.deck import DECK
from cardgames.scala40.engine.melds import Meld
from cardgames.scala40.engine.trying import attachments, completing, swaps
from cardgames.scala40.engine.turns import next_seat
from cardgames.scala40.engine.view import View

NEAR_CLOSING = 3
"""An opened player with this many cards or fewer may close at any moment."""

_GOING_OUT = 25.0  # What reaching the limit costs beyond the points themselves.
_PAST_THE_LIMIT = 0.3  # More points then hurt only because the hand may yet get cheaper.
_DOUBT = 10.0  # How far a rival's penalty may be from the usual one, either way.
_USUAL_LOSS, _IN_DANGER = 20.0, 50

_COPIES = Counter(DECK.cards)


def seen(view: View) -> Cards:
    """The seat's hand, the table, and the discards that have not been shuffled back."""
    return (*view.hand, *(card for meld in view.melds for card in meld.cards), *view.pile)


def rivals(view: View) -> list[int]:
    return [s for s in range(len(view.hand_sizes)) if s != view.seat and s not in view.out]


@dataclass(frozen=True)
class Fits:
    """The cards, jokers apart, that the table would take."""

    cards: frozenset[Card]
    freeing: frozenset[Card]
    followers: frozenset[tuple[Card, Card]]
    """A card that attaches, and one that would attach only after it."""

    def loose(self, hand: Cards) -> list[Card]:
        """The cards that could not go down by themselves. Of two twins, only one is sure to."""
        return [
            card
            for place, card in enumerate(hand)
            if card != JOKER and (card not in self.cards or card in hand[:place])
        ]


@lru_cache(maxsize=256)
def fits(melds: tuple[Meld, ...]) -> Fits:
    freeing = frozenset(card for meld in melds for card, _ in swaps(meld))
    first = [each for meld in melds for each in attachments(meld) if each[0] != JOKER]
    cards = freeing.union(card for card, _, _ in first)
    followers = frozenset(
        (card, second)
        for card, _, longer in first
        for second, _, _ in attachments(longer)
        if second not in cards and second != JOKER
    )
    return Fits(cards, freeing, followers)


@dataclass(frozen=True)
class Watch:
    unseen: Counter[Card]
    total: int
    time_left: float
    """The turns that the others are likely to need before one of them closes."""
    prize: float
    """What a rival is likely to be left holding, in points."""
    threat: int | None
    """The rival who is nearest to closing, if one is near."""
    taker: int | None
    """The next player, if the rules let that player take a discard."""
    taker_opened: bool
    taker_size: int
    picked: Cards
    """What that player has taken from the pile."""
    room: float
    """The points that would put the seat out of the match."""
    stakes: float
    """How much the hand matters, beside one with no limit in sight."""
    near_limit: bool
    """Whether this hand may well put somebody out."""

    def like_a_pickup(self, card: Card) -> Card | None:
        return next((p for p in reversed(self.picked) if completing(card, p)), None)


def watch(view: View) -> Watch:
    unseen = _COPIES - Counter(seen(view))
    sizes, rules = view.hand_sizes, view.rules
    near = [s for s in rivals(view) if s in view.opened and sizes[s] <= NEAR_CLOSING]
    after = next_seat(view.seat, len(sizes), view.out)
    opened = after in view.opened
    may_take = (opened or rules.open_with_discard) and (
        sizes[after] > 1 or not rules.one_card_draws
    )
    standings = [_standing(sizes[seat], seat in view.opened) for seat in rivals(view)]
    prizes = [points for _, points in standings]
    rooms = [room(view, seat) for seat in (view.seat, *rivals(view))]
    prize = fmean(felt(p, left, _DOUBT) for p, left in zip(prizes, rooms[1:], strict=True))
    return Watch(
        unseen,
        max(unseen.total(), 1),
        time_left=1 / sum(1 / turns for turns, _ in standings),
        prize=prize,
        threat=min(near, key=lambda seat: sizes[seat], default=None),
        taker=after if may_take else None,
        taker_opened=opened,
        taker_size=sizes[after],
        picked=tuple(c for seat, c in view.pickups if seat == after and may_take and c != JOKER),
        room=rooms[0],
        stakes=(felt(_USUAL_LOSS, rooms[0], _DOUBT) + prize) / (_USUAL_LOSS + fmean(prizes)),
        near_limit=min(rooms) <= _IN_DANGER,
    )


def room(view: View, seat: int) -> float:
    """The points that would put a seat out for good. Where it could buy back in, none would."""
    limit = view.rules.out_at
    may_return = view.rules.buy_back and len(rivals(view)) > 1
    return limit - view.totals[seat] if view.totals and limit and not may_return else inf


def felt(points: float, room: float, doubt: float = 0) -> float:
    """What a penalty, give or take `doubt`, costs in the match."""
    over = points - room
    chance = min(max((over + doubt + 1) / (2 * doubt + 1), 0), 1)
    return points + chance * _GOING_OUT - (1 - _PAST_THE_LIMIT) * max(over, 0)


def _standing(size: int, opened: bool) -> tuple[float, float]:
    """For a hand seen from the back: the turns that it needs, and what it pays if it loses."""
    return (4.0 + size, 3.0 + 3 * size) if opened else (18.0, 45.0)
