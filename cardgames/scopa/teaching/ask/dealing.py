"""Dealing: the cut, the first cards, the kings, and what happens when hands run out."""

from dataclasses import replace

from cardgames.core import deal_tasks
from cardgames.core.notation import CardsText, read_number, read_numbers
from cardgames.core.showing import Ring, Row
from cardgames.core.speech import Who
from cardgames.core.tasks import NO, YES, Question, Slip, chain, exercise
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.dealing import check_table, deal
from cardgames.scopa.engine.deck import words
from cardgames.scopa.engine.game import GAME
from cardgames.scopa.engine.round import REFILL_SIZE, Position
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.teaching import mistakes
from cardgames.scopa.teaching.ask.parts import (
    YOU,
    after_words,
    choices,
    some_cards,
    staged,
    yes_or_no,
)

SKILL = deal_tasks.SKILL


def ring_of(position: Position) -> Ring:
    held = tuple(map(len, position.hands))
    return Ring(position.dealer, held, len(position.stock), position.table)


def deals_again(rules: Rules) -> bool:
    """In Scopone the first deal gives out every card, so hands run out only as the round ends."""
    return rules.hand_size == Rules.hand_size


def _dealt(rules: Rules, dealer: int, players: int) -> Ring | None:
    """None where these rules have no game for so many."""
    players = read_number(players, "players", 2, 6)
    if all(seats != players for seats, _ in rules.tables):
        return None
    return ring_of(deal(rules, players, seed=dealer, dealer=dealer))


@exercise(GAME)
def who_cuts(rules: Rules, dealer: int, players: int = 4) -> Question | None:
    """Tap the player who cuts the deck."""
    dealt = _dealt(rules, dealer, players)
    return deal_tasks.who_cuts(GAME, dealt) if dealt else None


@exercise(GAME)
def who_leads(rules: Rules, dealer: int, players: int = 4) -> Question | None:
    """Tap the player who goes first."""
    dealt = _dealt(rules, dealer, players)
    return deal_tasks.who_leads(GAME, dealt) if dealt else None


@exercise(GAME)
def who_deals_next(rules: Rules, dealer: int, players: int = 4) -> Question | None:
    """Tap the player who deals the next round."""
    dealt = _dealt(rules, dealer, players)
    return deal_tasks.who_deals_next(GAME, dealt) if dealt else None


@exercise(GAME)
def first_cards(rules: Rules, dealer: int, players: int = 4) -> Question | None:
    """Give out the first cards, seat by seat."""
    dealt = _dealt(rules, dealer, players)
    return deal_tasks.first_cards(GAME, dealt) if dealt else None


def dealing_of(dealt: Ring) -> Question:
    return chain([deal_tasks.who_cuts(GAME, dealt), deal_tasks.first_cards(GAME, dealt)])


@exercise(GAME)
def cut_and_deal(rules: Rules, dealer: int, players: int = 4) -> Question | None:
    """Pick who cuts, and then give out the first cards."""
    dealt = _dealt(rules, dealer, players)
    return dealing_of(dealt) if dealt else None


@exercise(GAME)
def partner(rules: Rules, seat: int = YOU) -> Question:
    """Tap a player's partner, with four playing in pairs."""
    dealt = deal(rules, 4, partners=True, seed=0)
    players, sides = len(dealt.hands), len(dealt.piles)
    seat = read_number(seat, "seat", 0, players - 1)
    other = (seat + sides) % players
    return Question(
        ask=words("ask-partner", who=Who(seat)),
        show=(ring_of(dealt),),
        accepted=(f"seat-{other}",),
        ruling=rulebook.PLAYERS.allows("partner-is", who=Who(seat), other=Who(other)),
        look=words("look-for-partner"),
        choices=deal_tasks.seat_choices(players),
    )


@exercise(GAME)
def redeal(rules: Rules, table: CardsText) -> Question | None:
    """Whether play may start with these cards face up."""
    laid = some_cards(table)
    if not rules.table_size:
        return None
    ruling = check_table(laid, rules)
    return Question(
        ask=words("ask-redeal"),
        show=(Row(words("table"), laid),),
        accepted=("play-on" if ruling else "deal-again",),
        ruling=ruling,
        look=words("look-for-kings") if rules.kings_redeal else words("look-at-kings-rule"),
        skill=SKILL,
        choices=choices("choice-play-on", "choice-deal-again"),
    )


def _hands_run_out(
    rules: Rules, table: CardsText, dealer: int, players: int, stock: int
) -> tuple[Ring, Position] | None:
    """The dealer lays the last of these table cards, and the engine deals from the stock."""
    *rest, last = laid = some_cards(table)
    dealer = read_number(dealer, "dealer", 0, players - 1)
    hands = tuple((last,) if seat == dealer else () for seat in range(players))
    before = staged(rules, hands, tuple(rest), stock=stock, turn=dealer)
    if not deals_again(rules) or before.moves()[0].take:
        return None
    return Ring(dealer, (0,) * players, stock, laid), before.play(before.moves()[0])


@exercise(GAME)
def new_hands(rules: Rules, table: CardsText, dealer: int = YOU) -> Question | None:
    """How many cards go to the table when the hands are dealt again."""
    found = _hands_run_out(rules, table, dealer, 4, stock=24)
    if found is None:
        return None
    ring, after = found
    return Question(
        ask=words("ask-new-hands"),
        show=(ring,),
        accepted=(str(len(after.table) - len(ring.face_up)),),
        ruling=after.events[-1].ruling,
        look=words("look-at-new-hands"),
        skill=SKILL,
        choices=choices("choice-0", "choice-3", "choice-4"),
        slips=(Slip(mistakes.TABLE_AGAIN, str(REFILL_SIZE)),),
        after=(ring_of(after),),
    )


@exercise(GAME)
def last_deal(rules: Rules, table: CardsText, dealer: int, players: int = 4) -> Question | None:
    """How many cards the learner gets from the end of the stock, short if the rules allow it."""
    if (dealt := _dealt(rules, dealer, players)) is None:
        return None
    players = len(dealt.held)
    stock = players + 2 if rules.short_stock else players * rules.hand_size
    found = _hands_run_out(rules, table, dealer, players, stock)
    if found is None:
        return None
    ring, after = found
    got = len(after.hands[YOU])
    return Question(
        ask=words("ask-short-deal" if rules.short_stock else "ask-last-deal", left=stock),
        show=(ring,),
        accepted=(str(got),),
        ruling=after_words(words("you-get", count=got), after.events[-1].ruling),
        look=words("look-at-last-deal", who=Who(ring.dealer)),
        skill=SKILL,
        choices=choices("choice-1", "choice-2", "choice-3"),
        after=(ring_of(after),),
    )


@exercise(GAME)
def time_to_deal(rules: Rules, held: str, table: CardsText) -> Question | None:
    """Whether new hands are due, given how many cards each seat holds. The last to play deals."""
    counts, laid = read_numbers(held, "held", 0, 1), some_cards(table)
    players = read_number(len(counts), "players", 2, 6)
    if not deals_again(rules):
        return None
    waiting = [seat for seat in range(players) if counts[seat]]
    dealer = next((seat for seat in waiting if not counts[(seat + 1) % players]), YOU)
    if waiting:
        ruling = rulebook.NEW_HANDS.refuses("not-yet", who=Who(dealer))
    else:
        ruling = rulebook.NEW_HANDS.allows("new-hands", each=rules.hand_size)
    ring = Ring(dealer, counts, players * rules.hand_size, laid)
    return Question(
        ask=words("ask-time-to-deal"),
        show=(ring,),
        accepted=(yes_or_no(ruling.ok),),
        ruling=ruling,
        look=words("look-at-hands"),
        skill=SKILL,
        choices=(YES, NO),
        slips=(Slip(mistakes.EARLY_DEAL, yes_or_no(not all(counts))),),
        after=(replace(ring, held=(rules.hand_size,) * players, stock=0),) if ruling else None,
    )
