"""What the cards left in a hand cost."""

from dataclasses import dataclass, replace

from cardgames.core.cards import Card, Cards
from cardgames.core.notation import CardsText, Field, read_yes_no
from cardgames.core.rulings import Ruling
from cardgames.core.score_table import score_html, side_name
from cardgames.core.speech import addition, sentences
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import ACE, JOKER, words
from cardgames.scala40.engine.deck import DECK
from cardgames.scala40.engine.openings import checked_hand
from cardgames.scala40.engine.rules import STANDARD, Rules

UNOPENED_COST = 100


@dataclass(frozen=True, repr=False)
class Penalty:
    """What one hand costs, as `points`, with the `ruling` that explains it."""

    points: int
    ruling: Ruling

    def __repr__(self) -> str:
        return self.ruling.say()


@dataclass(frozen=True, repr=False)
class Score:
    """The count of one hand: `penalties` has one for each seat. Fewer points are better."""

    penalties: tuple[Penalty, ...]

    @property
    def points(self) -> tuple[int, ...]:
        """What the hand costs each seat."""
        return tuple(each.points for each in self.penalties)

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.penalties))

    def _repr_html_(self) -> str:
        lines = [
            (side_name(seat), [each.points, each.ruling.message])
            for seat, each in enumerate(self.penalties)
        ]
        return score_html([words("column-points"), words("column-why")], lines)


def cost(card: Card) -> int:
    """What a card left in the hand usually costs."""
    if card == JOKER:
        return 25
    return 11 if card.rank == ACE else min(card.rank, 10)


def costs(hand: Cards, rules: Rules) -> list[int]:
    """What each card costs in this hand."""
    if len(hand) == 1 and hand[0].rank == ACE:
        return [rules.lone_ace]
    return [cost(card) for card in hand]


def unopened_cost(in_one: bool, rules: Rules) -> int:
    """What a player pays who never opened. `in_one` means a close in one turn."""
    return UNOPENED_COST * (1 + (in_one and rules.one_turn_doubles and rules.doubles_hundred))


def penalty(cards: CardsText, rules: Rules | str = "standard", *, opened: bool = True) -> Penalty:
    """What a hand costs when someone else closes."""
    house, opened = Rules.read(rules), read_yes_no(opened, "opened")

    def counted(field: Field) -> Penalty:
        return count_hand(checked_hand(field.cards), opened, rules=house)

    return counted(DECK.read_field(cards, answer=lambda field: counted(field).points))


def count_hand(hand: Cards, opened: bool, in_one: bool = False, rules: Rules = STANDARD) -> Penalty:
    """`in_one` says that the round was closed in one turn."""
    if not opened:
        if (points := unopened_cost(in_one, rules)) == UNOPENED_COST:
            return Penalty(points, rulebook.UNOPENED.allows("never-opened", hand))
        return Penalty(points, rulebook.CLOSE_IN_ONE.allows("never-opened-doubled", hand))
    if not hand:
        return Penalty(0, rulebook.PENALTY.allows("nothing-to-count"))
    each = costs(hand, rules)
    points = sum(each)
    facts = {"cards": hand, "sum": addition(each), "points": points}
    ruling = rulebook.PENALTY.allows("hand-costs", hand, **facts)
    if in_one and rules.one_turn_doubles:
        points *= 2
        ruling = rulebook.CLOSE_IN_ONE.allows("hand-doubled", hand, double=points, **facts)
    if each[0] != cost(hand[0]):
        ruling = replace(ruling, message=sentences(words("lone-ace"), ruling.message))
    return Penalty(points, ruling)
