"""Questions about dealing, the stock and a deal that went wrong."""

from dataclasses import replace

from cardgames.core import deal_tasks
from cardgames.core.cards import Cards
from cardgames.core.rulings import Ruling
from cardgames.core.showing import Ring, Row
from cardgames.core.speech import Who, sentences
from cardgames.core.tasks import NO, YES, Question, exercise
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import HAND_SIZE, words
from cardgames.scala40.engine.dealing import check_first_discard, deal
from cardgames.scala40.engine.deck import DECK
from cardgames.scala40.engine.game import GAME
from cardgames.scala40.engine.moves import Discard, Draw
from cardgames.scala40.engine.round import Position
from cardgames.scala40.engine.rules import Rules
from cardgames.scala40.teaching.ask.parts import FOX, YOU, yes_or_no


def _dealt(rules: Rules, dealer: int, players: int) -> Ring:
    dealt = deal(rules, players, seed=dealer, dealer=dealer)
    return Ring(dealt.dealer, tuple(map(len, dealt.hands)), len(dealt.stock), dealt.discards)


@exercise(GAME)
def who_cuts(rules: Rules, dealer: int = YOU, players: int = 4) -> Question:
    """Tap the player who cuts the deck."""
    return deal_tasks.who_cuts(GAME, _dealt(rules, dealer, players))


@exercise(GAME)
def first_cards(rules: Rules, dealer: int = YOU, players: int = 4) -> Question:
    """Give out the first cards, seat by seat."""
    return deal_tasks.first_cards(GAME, _dealt(rules, dealer, players))


@exercise(GAME)
def who_leads(rules: Rules, dealer: int = YOU, players: int = 4) -> Question:
    """Tap the player who goes first."""
    return deal_tasks.who_leads(GAME, _dealt(rules, dealer, players))


@exercise(GAME)
def who_deals_next(rules: Rules, dealer: int = YOU, players: int = 4) -> Question:
    """Tap the player who deals the next round."""
    return deal_tasks.who_deals_next(GAME, _dealt(rules, dealer, players))


@exercise(GAME)
def turned_up(rules: Rules, card: str) -> Question:
    """Say whether this card, turned up after the deal, stays to start the discard pile."""
    turned = (DECK.read_one(card),)
    ruling = check_first_discard(turned, rules)
    return Question(
        ask=words("ask-turned-up"),
        show=(Row(words("row-turned-up"), turned),),
        accepted=yes_or_no(ruling.ok),
        ruling=ruling,
        look=words("look-turned-up"),
        choices=(YES, NO),
    )


@exercise(GAME)
def fourteenth(rules: Rules) -> Question:
    """Count Fox's cards and, where the rules burn one, pick it."""
    dealt = deal(rules, seed=0, dealer=FOX)
    hand = (*dealt.hands[FOX], dealt.stock[0])
    misdealt = replace(dealt, hands=(dealt.hands[YOU], hand), stock=dealt.stock[1:])
    burning = misdealt.check_burn(FOX)
    counted = words("one-too-many", count=len(hand), right=HAND_SIZE)
    return Question(
        ask=words("ask-how-many-held"),
        show=(_backs(hand),),
        accepted=(len(hand),),
        ruling=Ruling(
            True, rulebook.FOURTEENTH, counted if burning else sentences(counted, burning.message)
        ),
        look=words("look-how-many-held"),
        then=_burn(misdealt) if burning else None,
    )


def _backs(hand: Cards, pickable: bool = False) -> Row:
    return Row(words("hand-of", who=Who(FOX)), hand, face_down=True, pickable=pickable)


def _burn(misdealt: Position) -> Question:
    hand = misdealt.hands[FOX]
    return Question(
        ask=words("ask-burn"),
        show=(_backs(hand, pickable=True),),
        accepted=tuple((card,) for card in hand),
        ruling=rulebook.FOURTEENTH.allows("burn-any"),
        look=words("look-burn"),
        one_tap=True,
        explain=lambda cards: misdealt.burn(FOX, hand.index(cards[0])).events[0].ruling,
        # Face down, the hand looks the same whichever card has gone.
        after=(_backs(misdealt.burn(FOX, 0).hands[FOX]),),
    )


@exercise(GAME)
def new_stock(rules: Rules, players: int = 4) -> Question:
    """The stock's last card has been drawn, and the turn has ended."""
    dealt = deal(rules, players, seed=0, dealer=YOU)
    drawn = replace(dealt, stock=dealt.stock[:1], discards=dealt.stock[1:] + dealt.discards)
    drawn = drawn.play(Draw())
    after = drawn.play(next(move for move in drawn.moves() if isinstance(move, Discard)))
    return Question(
        ask=words("ask-new-stock", count=len(drawn.discards) + 1),
        show=(Row(words("row-top-discard"), after.discards),),
        accepted=(len(after.stock),),
        ruling=after.events[-1].ruling,
        look=words("look-new-stock"),
    )
