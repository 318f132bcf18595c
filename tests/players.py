"""Seeded players for the laws and the soak, and every table that they can sit at."""

from cardgames.core.match import Match
from cardgames.games import GAMES
from cardgames.scala40 import Attach, Back, Discard, Draw, Lay, Swap, Take
from cardgames.scala40.engine.search import most_cards, most_points

TABLES = [
    (name, preset, players, sides < players)
    for name, taught in GAMES.items()
    for preset in taught.game.rules.PRESETS
    for players, sides in taught.game.rules.read(preset).tables
]
"""Each is (game, preset, players, partners)."""


def new_match(name, rules, players, partners, seed) -> Match:
    game = GAMES[name].game
    seating = {"partners": partners} if game.has_partners else {}
    return Match.new(game, rules, seed, players=players, **seating)


def choose(match, chance):
    """A move for whoever is to play. Random play would hardly ever close a hand of Scala."""
    position = match.position
    if position.over or position.GAME != "scala40":
        return pick(match.moves(), chance)
    if position.events and position.events[0].kind == "back":
        return _give_up(position, chance)
    if chance.below(40) == 0:
        return pick(position.moves(), chance)
    if not position.so_far.drawn:
        return Take() if _wants_discard(position) else Draw()
    plays = (move for move in _table_plays(position, chance) if position.check(move))
    return next(plays, None) or _discard(position, chance) or Back()


def pick(items, chance):
    return items[chance.below(len(items))]


def _give_up(position, chance):
    if position.undo:
        return Back()
    return _discard(position, chance) if position.so_far.drawn else Draw()


def _wants_discard(position):
    top = position.discards[-1]
    if not position.check(Take()):
        return False
    hand = (*position.hand, top)
    if not position.is_open:
        return _opening(position, hand, top) != ()
    fits = any(meld.takes(top) for meld in position.melds)
    return fits or most_cards(hand, keep_one=True, using=top) != ()


def _opening(position, hand, using):
    melds = most_points(hand, position.rules, keep_one=True, using=using)
    points = position.so_far.laid + sum(meld.points(position.rules) for meld in melds)
    return melds if points >= 40 else ()


def _table_plays(position, chance):
    hand, owed = position.hand, position.so_far.owed
    if not position.is_open:
        yield from (Lay(meld.cards) for meld in _opening(position, hand, owed))
        return
    melds = most_cards(hand, keep_one=position.rules.final_discard, using=owed)
    yield from (Lay(meld.cards) for meld in melds)
    for card in [owed] if owed else hand:
        for place, meld in enumerate(position.melds):
            first = meld.cards[1] if meld.cards[0].is_joker else meld.cards[0]
            if card.is_joker or card.rank == first.rank or card.suit == first.suit:
                if meld.swapped(card) and chance.below(2):
                    yield Swap(card, place)
                yield from (Attach(card, place, end) for end in meld.attached(card))


def _discard(position, chance):
    hand = position.hand

    def friends(card):
        if card.is_joker:
            return len(hand)
        return sum(
            0 < abs(other.rank - card.rank) <= 2
            if other.suit == card.suit
            else other.rank == card.rank
            for other in hand
        )

    loneliest = sorted(chance.shuffled(hand), key=friends)
    return next((Discard(card) for card in loneliest if position.check(Discard(card))), None)
