"""Problems about the cards themselves, the deal, and what is left on the table."""

from cardgames.art.patterns.italian import ORNAMENTS
from cardgames.core.cards import ITALIAN_SUITS, Cards
from cardgames.core.tasks import Exercise
from cardgames.scopa.engine.deck import DECK, KING
from cardgames.scopa.teaching import ask
from cardgames.scopa.teaching.ask.reading import EAGLE, JACK
from cardgames.scopa.teaching.drills.pack import Pack


def _reading(pack: Pack, first: Cards) -> Exercise:
    return ask.values(first + pack.draw(1 + pack.level))


def any_cards(pack: Pack) -> Exercise:
    return _reading(pack, pack.draw())


def ornament(pack: Pack) -> Exercise:
    return _reading(pack, pack.take(DECK.read_one(pack.one_of(*ORNAMENTS))))


def eagle(pack: Pack) -> Exercise:
    cards = pack.take(EAGLE)
    among = pack.mixed(cards, pack.worth(2), pack.draw(2 + 2 * pack.level))
    return pack.one_of(_reading(pack, cards), ask.find_value(2, among))


def jack(pack: Pack) -> Exercise:
    card = pack.worth(JACK)
    among = pack.mixed(card, pack.worth(KING), pack.draw(2 + 2 * pack.level, low=5))
    return pack.one_of(_reading(pack, card), ask.find_value(KING, among))


def picture(pack: Pack) -> Exercise:
    return _reading(pack, pack.draw(low=JACK))


def suit(pack: Pack) -> Exercise:
    wanted = pack.one_of(*ITALIAN_SUITS)
    return ask.find_suit(wanted, pack.mixed(pack.draw(suit=wanted), pack.draw(4 + 2 * pack.level)))


def _seating(pack: Pack) -> tuple[int, int]:
    """A dealer and a number of players. At first the learner deals, or a neighbour does."""
    players = pack.one_of(*(seats for seats, _ in pack.rules.tables if 2 < seats <= 4 + pack.level))
    return pack.between(0, players - 1 if pack.level else 1), players


def way_round(pack: Pack) -> Exercise:
    asked = pack.one_of(ask.who_cuts, ask.who_leads, ask.who_deals_next, ask.first_cards)
    return asked(*_seating(pack))


def hands_run_out(pack: Pack) -> Exercise:
    return ask.new_hands(pack.draw(pack.between(1, 3)), pack.between(0, 3))


def hand_still_held(pack: Pack) -> Exercise:
    _, players = _seating(pack)
    waiting, start = pack.between(0, players - 1 - pack.level // 2), pack.between(0, players - 1)
    held = " ".join(str(int((seat - start) % players < waiting)) for seat in range(players))
    return ask.time_to_deal(held, pack.draw(pack.between(1, 3)))


def kings(pack: Pack) -> Exercise:
    count = pack.between(2, 3 + pack.level // 2)
    others = pack.draw(4 - count, low=JACK if pack.level else 1, high=KING - 1)
    return ask.redeal(pack.mixed(pack.worth(KING, count), others))


def stock_runs_out(pack: Pack) -> Exercise:
    return ask.last_deal(pack.draw(2), *_seating(pack))


def after_a_scopa(pack: Pack) -> Exercise:
    players = pack.one_of(*(seats for seats, _ in pack.rules.tables if seats <= 4 + pack.level))
    short = pack.rules.short_stock and pack.level
    stock = pack.between(1, 24) if short else 3 * players * pack.between(1, 8 // players)
    return ask.after_scopa(players, stock)


def leftovers(pack: Pack) -> Exercise:
    took, played = pack.between(0, 2), pack.between(0, 2)
    return ask.leftovers(pack.draw(pack.between(1, 2 + pack.level)), took, played)
