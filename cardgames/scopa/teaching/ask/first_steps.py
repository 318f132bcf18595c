"""First steps for someone who knows no card game. Each shows a thing before it asks for it."""

from dataclasses import replace

from cardgames.core.cards import Cards
from cardgames.core.notation import CardsText
from cardgames.core.rulings import Rule
from cardgames.core.showing import Row
from cardgames.core.speech import Message, Who
from cardgames.core.tasks import ONWARD, Exercise, Goal, Puzzle, Question, chain, exercise
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.dealing import position
from cardgames.scopa.engine.deck import DECK, words
from cardgames.scopa.engine.game import GAME
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import best_of_each_suit, primiera_value
from cardgames.scopa.teaching.ask.parts import FOX, YOU
from cardgames.scopa.teaching.ask.primiera import best_in_each_suit
from cardgames.scopa.teaching.ask.reading import find_suit, values
from cardgames.scopa.teaching.ask.scoring import who_scores
from cardgames.scopa.teaching.ask.sweeping import is_it_scopa
from cardgames.scopa.teaching.wrong_takes import refused_moves


def _shown_first(said: Message, rows: list[Row], rule: Rule, then: Question) -> Question:
    return Question(
        ask=said,
        show=tuple(rows),
        accepted=(ONWARD.key,),
        ruling=rule.allows("watch-silence", ()),
        look=words("watch-look"),
        skill=then.skill,
        choices=(ONWARD,),
        then=then,
        at_once=True,
    )


def _question(made: Exercise, rules: Rules) -> Question:
    question = made.build(rules, 0)
    assert isinstance(question, Question), "it is asked only under rules that have it"
    return question


@exercise(GAME)
def first_capture(rules: Rules) -> Puzzle:
    """One card in the hand, with a task that names each tap."""
    table = "2b 10d 7s" if rules.capture == "fifteen" else "2b 5d 7s"
    ask = words("first-capture", capture=rules.capture)
    goal = Goal(ask, lambda start, now: now.piles != start.piles, "captures", slips=refused_moves)
    return Puzzle(position(rules=rules, hand="5c", table=table), goal)


@exercise(GAME)
def first_suits(rules: Rules, suit: str, cards: CardsText) -> Question:
    """One card of each suit under its name, and then `find_suit`."""
    rows = [Row(words("first-suit", suit=c.suit), (c,)) for c in DECK.read("3d 3c 3s 2b")]
    asked = _question(find_suit(suit, cards), rules)
    return _shown_first(words("first-suits"), rows, rulebook.SUITS, asked)


@exercise(GAME)
def first_pictures(rules: Rules, cards: CardsText) -> Question:
    """An ace and the three pictures under their names, and then `values`."""
    rows = [Row(words("crib-card", card=c, value=c.rank), (c,)) for c in DECK.read("1d 8s 9c 10d")]
    asked = _question(values(cards), rules)
    return _shown_first(words("first-pictures"), rows, rulebook.VALUES, asked)


@exercise(GAME)
def last_sweeps(rules: Rules, first: CardsText, second: CardsText) -> Question | None:
    """Two tables are swept, with a hand's last card and then the round's. Is each a scopa?"""
    built = (
        is_it_scopa(first, "hand").build(rules, 0),
        is_it_scopa(second, "round").build(rules, 0),
    )
    asked = [each for each in built if isinstance(each, Question)]
    return chain(asked) if asked else None


@exercise(GAME)
def first_primiera(rules: Rules, yours: CardsText, foxs: CardsText) -> Question | None:
    """The primiera's values, the best of each suit, and who wins, with each value on its card."""
    if rules.primiera != "points":
        return None

    def valued(label: Message, cards: Cards, pickable: bool = False) -> Row:
        numbers = tuple(primiera_value(card, rules) for card in cards)
        return Row(label, cards, pickable=pickable, numbers=numbers)

    piles = DECK.read_together([yours, foxs])
    winner = replace(
        _question(who_scores("primiera", yours, foxs), rules),
        ask=words("first-primiera-winner"),
        show=tuple(
            valued(words("row-took", who=Who(seat)), best_of_each_suit(piles[seat], rules))
            for seat in (YOU, FOX)
        ),
    )
    best = replace(
        _question(best_in_each_suit(yours), rules),
        ask=words("first-primiera-best"),
        show=(valued(words("row-you-took"), piles[YOU], pickable=True),),
        then=winner,
    )
    order = valued(words("first-primiera-order"), DECK.read("7c 6c 1c 5c 4c 3c 2c 10c 9c 8c"))
    return _shown_first(words("first-primiera"), [order], rulebook.PRIMIERA, best)
