"""What each of the coach's reasons claims, checked against the position with no coach code."""

from collections import Counter
from functools import cache

from cardgames.core.cards import Card
from cardgames.scala40 import Back, Discard, Lay, Swap, Take
from tests.scala40 import oracle
from tests.scala40.oracle import JOKER
from tests.scala40.situations import hands_left, hands_left_by_taking

PACK = [Card(rank, suit) for rank in range(1, 14) for suit in oracle.SUITS]


def costs(cards):
    return sum({0: 25, 1: 11}.get(card.rank, min(card.rank, 10)) for card in cards)


def counting_jokers(rules):
    return rules.jokers_per_meld * rules.jokers_in_opening


def best_opening(cards, rules, keep_one=False):
    return oracle.best_points(
        cards, rules.low_ace, keep_one, rules.high_ace, counting_jokers(rules)
    )


@cache
def thirds(*pair):
    if JOKER in pair:
        return set()
    return {card for card in PACK if oracle.layouts(tuple(sorted((*pair, card))))}


class Turn:
    """Some moves, really played."""

    def __init__(self, start, moves):
        self.start, self.moves, self.seat = start, moves, start.turn
        self.end = self.table = start
        for move in moves:
            self.end = self.end.play(move)
            self.table = self.table if isinstance(move, Discard) else self.end
        own = self.end.melds[len(start.melds) - start.so_far.new_melds :]
        self.laid = sum(meld.points(start.rules) for meld in own)
        if not start.rules.jokers_in_opening:
            # A joker added after the opening leaves it standing, so the order of play matters.
            self.laid = self.table.so_far.laid
        self.discard = moves[-1].card if isinstance(moves[-1], Discard) else None
        self.kept = self.end.hands[self.seat]
        self.closes = self.end.closer == self.seat
        self.opened = self.seat in self.end.opened
        added = Counter(self.on_table(self.end)) - Counter(self.on_table(start))
        self.down = [card for card in added.elements() if card != JOKER]
        self.jokers_down = self.on_table(self.end).count(JOKER) - self.on_table(start).count(JOKER)
        self.swaps = [
            (move.card, start.melds[move.meld].cards)
            for move in moves
            if isinstance(move, Swap) and move.meld < len(start.melds)
        ]

    @staticmethod
    def on_table(position):
        return [c for meld in position.melds for c in meld.cards]

    def fits(self, card):
        return any(meld.takes(card) for meld in self.end.melds)

    def to_come(self, card):
        hidden = [hand for seat, hand in enumerate(self.start.hands) if seat != self.seat]
        return any(card in cards for cards in (*hidden, self.start.stock))

    def melded(self, cards):
        return best_opening(cards, self.start.rules)

    def pays(self):
        alone = [card.rank for card in self.kept] == [1]
        return self.start.rules.lone_ace if alone else costs(self.kept)

    def room(self):
        return self.start.rules.limit - self.start.totals[self.seat]

    def near_closing(self, who):
        seat = who.seat
        return seat != self.seat and seat in self.start.opened and len(self.start.hands[seat]) <= 3

    def may_take(self, who):
        theirs = self.end
        return theirs.turn == who.seat and bool(theirs.check(Take()))

    def waits(self, pair, outs):
        return bool(outs) and set(outs) == {c for c in thirds(*pair) if self.to_come(c)}

    def lone(self, card):
        return card == self.discard and not any(thirds(card, other) for other in self.kept)

    def two_left(self, kept):
        loose = not any(card == JOKER or self.fits(card) for card in kept)
        same = sorted(kept) == sorted(self.kept)
        return same and len(kept) == 2 and loose and self.start.rules.final_discard


def cannot_take(position, card):
    """Brute force is too slow for a whole hand, where the oracle's melds settle it."""
    if card != position.discards[-1]:
        return False
    if position.is_open:
        return not hands_left_by_taking(position)
    hand, rules = (*position.hand, card), position.rules
    return not any(
        oracle.worth(way, rules.low_ace, rules.high_ace) + best_opening(rest, rules) >= 40
        for group in oracle.groups_in(hand, counting_jokers(rules))
        if card in group and len(rest := oracle.minus(hand, group)) > 1
        for way in oracle.layouts(group, rules.jokers_per_meld)
    )


def top(t):
    return t.start.discards[-1]


def must_draw(t, one_card):
    cause = len(t.start.hand) == 1 if one_card else not t.start.is_open
    return cause and not t.start.check(Take())


def broken(t, meld):
    ready = set(meld) <= set(t.start.hand) and oracle.layouts(tuple(sorted(meld)))
    return ready and not set(meld) <= set(t.kept)


def splits(t, meld, made):
    return broken(t, meld) and set(meld) & set(made) and set(made) - {JOKER} <= set(t.down)


# Each is given the turn that the reason is about, then its facts.
NOTICES = {
    "look-discard": lambda t, card: card == top(t) and t.start.check(Take()),
    "must-draw": must_draw,
    "look-close": lambda t, count: count == len(t.start.hand) and t.closes,
    "look-forty": lambda t, short: not t.start.is_open and short == 40 - t.start.so_far.laid > 0,
    "look-table-joker": lambda t, meld: JOKER in meld and meld in [m.cards for m in t.start.melds],
    "look-joker": lambda t: JOKER in t.start.hand,
    "look-threat": lambda t, who, count: (
        t.near_closing(who) and len(t.start.hands[who.seat]) == count
    ),
    "look-next": lambda t, who: t.may_take(who),
    "look-table": lambda t: t.start.is_open,
    "look-pairs": lambda t: t.discard is not None,
    "look-owed": lambda t, card: t.start.so_far.owed == card,
    "look-freed": lambda t: t.start.so_far.jokers_owed > 0,
    "look-last-card": lambda t: (
        t.start.check(Discard(t.start.hand[0])).rule.id == "early-close" and len(t.start.hand) == 1
    ),
}
REASONS = {
    "must-draw": must_draw,
    "splits": lambda t, meld, made, kept: (
        splits(t, meld, made) and set(kept) == set(meld) & set(t.kept)
    ),
    "splits-to-open": lambda t, meld, made, points: (
        splits(t, meld, made)
        and not t.start.is_open
        and t.start.so_far.laid + t.melded(meld) + t.melded(oracle.minus(t.start.hand, meld))
        == points
        < 40
    ),
    "breaks-low": lambda t, meld, points: (
        broken(t, meld) and t.discard in meld and not t.opened and points == t.melded(meld)
    ),
    "breaks-last": lambda t, meld: (
        broken(t, meld) and sorted(meld) == sorted(t.table.hand) and not t.table.check(Lay(meld))
    ),
    "take-useless": lambda t, card: t.start.is_open and cannot_take(t.start, card),
    "take-short": lambda t, card: not t.start.is_open and cannot_take(t.start, card),
    "take-melds": lambda t, card, meld: (
        card == top(t) and card in meld and meld in [getattr(m, "cards", ()) for m in t.moves]
    ),
    "take-attaches": lambda t, card, meld: (
        card == top(t) and card in meld and meld in [m.cards for m in t.end.melds]
    ),
    "take-frees": lambda t, card: card == top(t) and card in [each for each, _ in t.swaps],
    "take-keeps": lambda t, card: card == top(t) and card in t.kept and t.start.rules.keep_discard,
    "take-stays": lambda t, card: (
        card == top(t) and card not in t.down and t.start.rules.keep_discard
    ),
    "take-spends-joker": lambda t, card: (
        card == top(t) and t.kept.count(JOKER) < t.start.hand.count(JOKER)
    ),
    "take-leaves-two": lambda t, card, kept: card == top(t) and t.two_left(kept),
    "closes": lambda t: t.closes,
    "opens": lambda t, points: not t.start.is_open and t.opened and points == t.laid >= 40,
    "cannot-open": lambda t, points, clean: (
        clean == (JOKER in t.start.hand and not t.start.rules.jokers_in_opening)
        and not t.opened
        and points == t.melded(t.start.hand) < 40
    ),
    "cannot-open-yet": lambda t: hands_left(t.start) == {tuple(sorted(t.start.hand))},
    "frees-joker": lambda t, card, meld: (card, meld) in t.swaps,
    "keeps-joker": lambda t: JOKER in t.kept,
    "keeps-a-spare": lambda t, card: (
        card in t.kept and t.fits(card) and t.start.rules.final_discard
    ),
    "sheds-joker": lambda t, who: t.near_closing(who) and t.jokers_down > 0,
    "lays": lambda t, count, points: (
        count == len(t.down) + max(t.jokers_down, 0)
        and points == costs(t.down) + 25 * max(t.jokers_down, 0)
    ),
    "dead-end": lambda t: t.moves == (Back(),) and not hands_left(t.start),
    "only-discard": lambda t, card: (
        {card} == {c for c in t.table.hand if t.table.check(Discard(c))}
    ),
    "no-gift": lambda t, card, who: (
        card in t.kept and t.fits(card) and t.may_take(who) and who.seat in t.start.opened
    ),
    "watches": lambda t, card, picked, who: (
        card in t.kept
        and (who.seat, picked) in t.start.pickups
        and thirds(card, picked)
        and t.may_take(who)
    ),
    "sheds": lambda t, card, points, who: (
        t.near_closing(who) and t.opened and card == t.discard and points == costs([card])
    ),
    "stays-in": lambda t, points, room: t.opened and points == t.pays() < room == t.room(),
    "twin": lambda t, card: card == t.discard and t.table.hand.count(card) == 2,
    "lone": lambda t, card, points: t.lone(card) and t.opened and points == costs([card]),
    "lone-unopened": lambda t, card: t.lone(card),
    "dead-pair": lambda t, pair, outs: (
        t.discard in pair
        and set(pair) <= set(t.table.hand)
        and set(outs) == thirds(*pair)
        and not any(t.to_come(card) or card in t.kept for card in outs)
    ),
    "keeps-pair": lambda t, card, pair, outs: (
        card == t.discard and set(pair) <= set(t.kept) and t.waits(pair, outs)
    ),
    "saves": lambda t, card, points: (
        t.opened and card == t.discard and points == costs(t.table.hand) - t.pays()
    ),
    "not-needed": lambda t, card: card == t.discard and t.melded(t.kept) == t.melded(t.table.hand),
}


def dearer(t, best, points, least):
    return t.opened and best.opened and points == t.pays() > least == best.pays()


# These are given the turn as it was played, and the best one.
DRAWBACKS = {
    "missed-take": lambda t, best, card: card == top(t) and best.moves[0] == Take() != t.moves[0],
    "missed-close": lambda t, best: best.closes and not t.closes,
    "missed-opening": lambda t, best, points: best.opened and not t.opened and points == best.laid,
    "missed-swap": lambda t, best, meld: not t.swaps and meld in [m for _, m in best.swaps],
    "threw-joker": lambda t, best: t.discard == JOKER != best.discard,
    "spent-joker": lambda t, best: (
        t.jokers_down > 0 and best.kept.count(JOKER) > t.kept.count(JOKER)
    ),
    "left-in-hand": lambda t, best, count: (
        count == len(t.on_table(best.end)) - len(t.on_table(t.end)) > 0
    ),
    "left-with-two": lambda t, best, kept: t.two_left(kept) and len(best.kept) > 2,
    "gave": lambda t, best, card, who: (
        card == t.discard != best.discard
        and t.fits(card)
        and t.may_take(who)
        and who.seat in t.start.opened
    ),
    "broke-meld": lambda t, best, card, points, before: (
        card == t.discard and points == t.melded(t.kept) < before == t.melded(best.kept)
    ),
    "broke-pair": lambda t, best, card, pair, outs: (
        card == t.discard
        and set(pair) - set(t.kept) == {card}
        and set(pair) <= set(best.kept)
        and t.waits(pair, outs)
    ),
    "risked-match": lambda t, best, points, least: (
        dearer(t, best, points, least) and least < t.room() <= points
    ),
    "kept-dear": dearer,
    "kept-dear-late": lambda t, best, who, points, least: (
        t.near_closing(who) and dearer(t, best, points, least)
    ),
}
WORSE = {
    "worse-no-close": DRAWBACKS["missed-close"],
    "worse-no-take": lambda t, best, card: card == top(t) and best.closes,
    "worse-passes": lambda t, best, card: card == top(t) and best.moves[0] == Take() != t.moves[0],
    "worse-no-opening": DRAWBACKS["missed-opening"],
    "worse-throws-joker": DRAWBACKS["threw-joker"],
    "worse-no-joker": lambda t, best: t.kept.count(JOKER) < best.kept.count(JOKER),
    "worse-more-cards": lambda t, best, count: count == len(t.kept) - len(best.kept) > 0,
    "worse-two-left": DRAWBACKS["left-with-two"],
    "worse-gives": DRAWBACKS["gave"],
    "worse-melds": DRAWBACKS["broke-meld"],
    "worse-pair": DRAWBACKS["broke-pair"],
    "worse-dearer": dearer,
}
"""These are given a turn that was only thought of, and the best one."""
