"""Reading the cards: their suits and what they are worth."""

from dataclasses import replace
from functools import partial

from cardgames.art.patterns import NEAPOLITAN, pattern_named
from cardgames.core.cards import ITALIAN_SUITS, Card, Cards
from cardgames.core.chance import Chance
from cardgames.core.notation import CardsText, read_choice, read_number
from cardgames.core.rulings import Ruling
from cardgames.core.showing import Row
from cardgames.core.speech import Message
from cardgames.core.tasks import Exercise, Question, Slip, chain, exercise, picked
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.deck import ACE, DECK, FRENCH_FACES, KING, words
from cardgames.scopa.engine.game import GAME
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.teaching import mistakes
from cardgames.scopa.teaching.ask.parts import picking, some_cards

JACK, FRENCH_KING = 8, 13
EAGLE = DECK.read_one("1d")
_DRILLED_SUITS = {"batons": "6s 6b 3s 3b 8b 9s", "swords": "2s 2b 7b 5s 10s 1b"}


def _reading(card: Card, pattern: str) -> Message:
    if ornament := pattern_named(pattern).ORNAMENTS.get(card.code):
        return words("read-ornament", card=card, value=card.rank, ornament=ornament[0])
    if card.rank == ACE:
        return words("read-ace", card=card, suit=card.suit)
    return words("read-picture" if card.rank >= JACK else "read-signs", card=card, value=card.rank)


def _misreadings(card: Card, pattern: str) -> tuple[Slip, ...]:
    drawn = pattern_named(pattern)
    _, extra = drawn.ORNAMENTS.get(card.code, ("", 0))
    misread = drawn.MISREAD.get(card.code, card.rank)
    return (
        Slip(mistakes.ORNAMENTS, card.rank + extra),
        Slip(mistakes.EAGLE_IS_TWO, misread if card.rank == ACE else card.rank),
        Slip(mistakes.JACK_IS_KING, misread if card.rank == JACK else card.rank),
        Slip(mistakes.PAST_TEN, FRENCH_FACES[card].rank),
    )


def _value(card: Card, pattern: str = NEAPOLITAN) -> Question:
    return Question(
        ask=words("ask-value"),
        show=(Row(words("row-your-card"), (card,)),),
        accepted=(card.rank,),
        ruling=Ruling(True, rulebook.VALUES, _reading(card, pattern), (card,)),
        look=words("look-at-picture" if card.rank >= JACK else "look-at-signs"),
        skill="cards",
        numbers=range(ACE, KING + 1),
        slips=_misreadings(card, pattern),
        redrawn=partial(_value, card),
    )


@exercise(GAME)
def values(rules: Rules, cards: CardsText) -> Question:
    """What each of these Italian cards is worth, one after another."""
    return chain([_value(card) for card in some_cards(cards)])


@exercise(GAME)
def stand_ins(rules: Rules, cards: CardsText) -> Question:
    """What each card is worth when a 52-card pack stands in. For a step with `deck="french"`."""
    return chain(
        [
            replace(
                _value(card),
                ruling=rulebook.FRENCH_PACK.allows(
                    "read-stand-in", (card,), card=card, value=card.rank
                ),
                look=words("look-at-corner"),
                numbers=range(ACE, FRENCH_KING + 1),
                slips=(Slip(mistakes.PAST_TEN, FRENCH_FACES[card].rank),),
                redrawn=None,
            )
            for card in some_cards(cards)
        ]
    )


@exercise(GAME)
def find_suit(rules: Rules, suit: str, cards: CardsText) -> Question:
    """Pick every card of one suit."""
    suit, laid = read_choice(suit, "suit", ITALIAN_SUITS), some_cards(cards)
    right = tuple(card for card in laid if card.suit == suit)
    ruling = rulebook.SUITS.allows("found-suit", right, suit=suit, cards=right)

    def stray(wrong: Cards) -> Message:
        return words("other-suit", card=wrong, suit=suit)

    return Question(
        ask=words("ask-suit", suit=suit),
        show=(Row(words("table"), laid, pickable=True),),
        accepted=(picked(right),),
        ruling=ruling,
        look=words("look-for-suit", suit=suit),
        skill="cards",
        explain=picking(right, ruling, stray),
    )


@exercise(GAME)
def find_value(rules: Rules, value: int, cards: CardsText) -> Question:
    """Pick every card that is worth this much."""
    return _worth(read_number(value, "value", ACE, KING), some_cards(cards))


def _worth(value: int, laid: Cards, pattern: str = NEAPOLITAN) -> Question:
    right = tuple(card for card in laid if card.rank == value)
    ruling = rulebook.VALUES.allows("found-value", right, value=value, cards=right)
    seen: dict[Slip, None] = {}
    for misread in zip(*(_misreadings(card, pattern) for card in laid), strict=True):
        chosen = (card for card, slip in zip(laid, misread, strict=True) if slip.answer == value)
        seen[Slip(misread[0].mistake, picked(tuple(chosen)))] = None
    return Question(
        ask=words("ask-worth", value=value),
        show=(Row(words("table"), laid, pickable=True),),
        accepted=(picked(right),),
        ruling=ruling,
        look=words("look-at-pictures" if value >= JACK else "look-at-each-sign"),
        skill="cards",
        # Picking nothing is too easy to do by accident to be blamed on a wrong rule.
        slips=tuple(slip for slip in seen if slip.answer),
        explain=picking(right, ruling, lambda wrong: _reading(wrong[0], pattern)),
        redrawn=partial(_worth, value, laid),
    )


def deck_drill(deck: str) -> Exercise:
    """About two minutes on what misleads in one pattern, or in a French pack, in a fresh order."""

    def build(rules: Rules, seed: int) -> Question:
        chance = Chance("deck", seed)
        if deck == "french":
            tricky = chance.shuffled(DECK.read("1d 7d 8d 8s 9c 9b 10c 10s"))
            parts = [stand_ins((card,)) for card in tricky]
        else:
            tricky = chance.shuffled(DECK.read(pattern_named(deck).TRICKY))
            parts = [values((card,)) for card in tricky]
            parts += [
                find_suit(s, chance.shuffled(DECK.read(c))) for s, c in _DRILLED_SUITS.items()
            ]
        asked = [part.build(rules, seed) for part in parts]
        # One slip in a dozen hard cards should not count against the skill of reading cards.
        return chain([replace(each, skill=None) for each in asked if isinstance(each, Question)])

    return Exercise(GAME, build)
