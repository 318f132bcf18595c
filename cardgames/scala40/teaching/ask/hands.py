"""Questions about what a hand costs."""

from dataclasses import replace

from cardgames.core.cards import Cards
from cardgames.core.showing import Row
from cardgames.core.speech import Who
from cardgames.core.tasks import Question, chain, exercise
from cardgames.scala40.engine.cards import words
from cardgames.scala40.engine.dealing import position
from cardgames.scala40.engine.deck import DECK
from cardgames.scala40.engine.game import GAME
from cardgames.scala40.engine.moves import Discard
from cardgames.scala40.engine.openings import checked_hand
from cardgames.scala40.engine.round import Position
from cardgames.scala40.engine.rules import Rules
from cardgames.scala40.engine.scoring import count_hand
from cardgames.scala40.engine.turns import IDLE_STOCKS_TO_VOID
from cardgames.scala40.teaching.ask.parts import FOX, YOU, fox_claims, miscounts
from cardgames.scala40.teaching.mistakes import known
from cardgames.scala40.teaching.mistakes.counts import miscounted_hand


def _cost(hand: Cards, seat: int, *, opened: bool, in_one: bool, rules: Rules) -> Question:
    doubled = in_one and rules.one_turn_doubles
    counted = count_hand(hand, opened, in_one, rules)
    if opened:
        totals = {each: total * (1 + doubled) for each, total in miscounted_hand(hand).items()}
    else:
        totals = {known.UNOPENED_COUNTS: count_hand(hand, True, rules=rules).points}
    return Question(
        ask=words(
            "ask-your-cost" if seat == YOU else "ask-foxes-cost", opened=opened, in_one=in_one
        ),
        show=(Row(words("hand-of", who=Who(seat)), hand),),
        accepted=(counted.points,),
        ruling=counted.ruling,
        look=words("look-cost"),
        skill="counting",
        slips=miscounts(totals, counted.points),
    )


@exercise(GAME)
def hand_cost(rules: Rules, cards: str, *, opened: bool = True, in_one: bool = False) -> Question:
    """`in_one` says that Fox closed in a single turn."""
    return _cost(checked_hand(DECK.read(cards)), YOU, opened=opened, in_one=in_one, rules=rules)


@exercise(GAME)
def fox_scores(rules: Rules, cards: str, mistake: str) -> Question:
    """Fox counts a hand by the wrong rule of this mistake. Say whether Fox is right."""
    hand = checked_hand(DECK.read(cards))
    count = _cost(hand, FOX, opened=True, in_one=False, rules=rules)
    return fox_claims(count, miscounted_hand(hand), mistake, "ask-fox-scores")


def _void(ended: Position) -> Question:
    counted = ended.score().penalties[YOU]
    return Question(
        ask=words("ask-void"),
        show=(Row(words("hand-of", who=Who(YOU)), ended.hands[YOU]),),
        accepted=(counted.points,),
        ruling=counted.ruling,
        look=words("look-void"),
    )


@exercise(GAME)
def void_hand(rules: Rules, cards: str) -> Question:
    """The second idle stock runs out as the learner discards the last of these cards."""
    made = position(rules=rules, hand=cards, opened=[YOU, FOX], drawn="yes")
    last = replace(
        made, stock=(), discards=made.stock + made.discards, idle_stocks=IDLE_STOCKS_TO_VOID
    )
    return _void(last.play(Discard(last.hand[-1])))


def scoring_of(ended: Position) -> Question:
    if ended.closer is None:
        return _void(ended)
    in_one = ended.ending == "closed-in-one"
    return chain(
        [
            _cost(hand, seat, opened=seat in ended.opened, in_one=in_one, rules=ended.rules)
            for seat, hand in enumerate(ended.hands)
            if seat != ended.closer
        ]
    )
