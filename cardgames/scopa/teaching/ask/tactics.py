"""Playing well: which cards are still out, what they threaten, and whether care pays."""

from functools import lru_cache

from cardgames.core.cards import without
from cardgames.core.chance import Chance
from cardgames.core.notation import CardsText, read_number
from cardgames.core.showing import Row, Totals
from cardgames.core.tasks import Question, exercise, picked
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.captures import takes_all
from cardgames.scopa.engine.dealing import deal
from cardgames.scopa.engine.deck import ACE, DECK, KING, total, words, working
from cardgames.scopa.engine.game import GAME
from cardgames.scopa.engine.moves import Move
from cardgames.scopa.engine.round import Position
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import of_rank
from cardgames.scopa.engine.sweeps import sweepers
from cardgames.scopa.teaching.ask.dealing import deals_again
from cardgames.scopa.teaching.ask.parts import FOX, YOU, choices, in_deck_order, picking, some_cards
from cardgames.scopa.teaching.prizes import wanted, won_by, worth

DEALS = 10


@exercise(GAME)
def still_out(rules: Rules, value: int, seen: CardsText) -> Question:
    """Pick the cards of one value that are not among those seen."""
    value, gone = read_number(value, "value", ACE, KING), some_cards(seen)
    four = of_rank(DECK.cards, value)
    right = tuple(card for card in four if card not in gone)
    ruling = rulebook.SUITS.allows("still-out", right, cards=right)
    return Question(
        ask=words("ask-still-out"),
        show=(Row(words("row-seen"), gone), Row(words("row-still-out"), four, pickable=True)),
        accepted=(picked(right),),
        ruling=ruling,
        look=words("look-for-value", value=value),
        skill="tactics",
        explain=picking(right, ruling, lambda wrong: words("already-seen", card=wrong)),
    )


@exercise(GAME)
def who_can_sweep(rules: Rules, table: CardsText, seen: CardsText) -> Question | None:
    """How many cards still unseen would sweep this table."""
    laid, gone = DECK.read_together([some_cards(table), seen])
    every = sweepers(laid, DECK.cards, rules)
    if any(takes_all(card, laid, rules) for card in every):
        return None  # The question is about the table's total, and an ace would not care.
    out = tuple(card for card in every if card not in gone)
    facts = {"sum": working(laid), "total": total(laid), "out": out}
    if every:
        marks = tuple(card for card in gone if card in every)
        ruling = rulebook.SCOPA.allows("sweepers", marks, value=every[0].rank, **facts)
    else:
        ruling = rulebook.SCOPA.allows("no-sweepers", laid, **facts)
    return Question(
        ask=words("ask-who-can-sweep"),
        show=(Row(words("table"), laid), Row(words("row-seen"), gone)),
        accepted=(str(len(out)),),
        ruling=ruling,
        look=words("look-for-sweepers"),
        skill="tactics",
        choices=choices("choice-0", "choice-1", "choice-2", "choice-3", "choice-4"),
    )


def careful_move(position: Position) -> Move:
    order = wanted(position.rules)
    return max(position.moves(), key=lambda move: worth(won_by(move), order))


@exercise(GAME)
def last_hand(rules: Rules, seed: int) -> Question | None:
    """Work out Fox's last hand, in a round for two that is played up to there."""
    if (2, 2) not in rules.tables or not deals_again(rules):
        return None
    position = deal(rules, 2, seed=seed)
    while position.stock:
        position = position.play(careful_move(position))
    seen = in_deck_order(sum(position.piles, position.table + position.hands[YOU]))
    right, chance = without(DECK.cards, seen), Chance("last hand", seed)
    offered = in_deck_order(right + chance.shuffled(seen)[: 6 - len(right)])
    ruling = rulebook.SUITS.allows("fox-must-hold", right, cards=right)
    return Question(
        ask=words("ask-last-hand"),
        show=(
            Row(words("row-seen"), seen),
            Row(words("row-fox-might-hold"), offered, pickable=True),
        ),
        accepted=(picked(right),),
        ruling=ruling,
        look=words("look-for-gaps"),
        explain=picking(right, ruling, lambda wrong: words("already-seen", card=wrong)),
    )


@lru_cache(maxsize=16)
def _care_against_chance(rules: Rules) -> tuple[int, int]:
    """The points of a careful side and a careless one, each playing both sides of every deal."""
    points = [0, 0]
    for seed in range(DEALS):
        for careful in (YOU, FOX):
            position, chance = deal(rules, seed=seed), Chance("careless", seed)
            while not position.over:
                is_careful = position.turn % 2 == careful
                move = (
                    careful_move(position) if is_careful else chance.shuffled(position.moves())[0]
                )
                position = position.play(move)
            scored = position.score().points
            points[YOU] += scored[careful]
            points[FOX] += scored[1 - careful]
    return points[YOU], points[FOX]


@exercise(GAME)
def is_it_luck(rules: Rules) -> Question:
    """Guess how careful play fares against random play. The rounds are really played."""
    yours, foxs = _care_against_chance(rules)
    close = abs(yours - foxs) * 10 <= yours + foxs
    rounds = 2 * DEALS
    return Question(
        ask=words("ask-luck", rounds=rounds),
        show=(Row(words("row-same-cards"), DECK.cards[:6], face_down=True),),
        accepted=("level" if close else "you-by-far" if yours > foxs else "fox-by-far",),
        ruling=rulebook.CHOICE.allows("luck-result", rounds=rounds, yours=yours, foxs=foxs),
        look=words("look-at-luck"),
        choices=choices("choice-you-by-far", "choice-level", "choice-fox-by-far"),
        after=(Totals(((words("line-total"), (yours, foxs)),)),),
    )
