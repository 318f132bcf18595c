"""The ways in which some chosen cards can go on the table. Only possible ones are offered."""

from collections.abc import Callable
from dataclasses import dataclass

from cardgames.core.cards import Card, Cards
from cardgames.core.speech import Message
from cardgames.scala40.engine.cards import words
from cardgames.scala40.engine.melds import Meld, arrangements
from cardgames.scala40.engine.moves import Attach, Lay, Move, Swap
from cardgames.scala40.engine.rules import Rules

_ENDS = {"low": "attach-low", "high": "attach-high", None: "attach-to-set"}


@dataclass(frozen=True)
class Placement:
    """One of several moves that the same taps could mean, and the meld that it would make."""

    move: Move
    label: Message
    cards: Cards


def ways_to_lay(cards: Cards, rules: Rules) -> list[Placement]:
    """From the lowest meld that these cards make to the highest."""
    return [
        Placement(Lay(m.cards), words("way-to-lay", cards=m.cards, points=m.points(rules)), m.cards)
        for m in reversed(arrangements(tuple(sorted(cards)), rules))
    ]


def ways_to_add(card: Card, number: int, meld: Meld) -> list[Placement]:
    ways = [
        Placement(Attach(card, number, end), words(_ENDS[end]), longer.cards)
        for end, longer in meld.attached(card).items()
    ]
    if swapped := meld.swapped(card):
        ways.append(Placement(Swap(card, number), words("swap-joker"), swapped.cards))
    return ways


def misfit(card: Card, number: int, meld: Meld) -> Move:
    """What was most likely meant by a card that does not fit, for the engine to rule on."""
    swaps = any(card.rank == wanted.rank for wanted in meld.stands_for)
    return Swap(card, number) if swaps else Attach(card, number)


def possible(ways: list[Placement], allows: Callable[[Move], object]) -> list[Placement]:
    """Those that are allowed. If none is, the first is left for the engine to refuse."""
    return [way for way in ways if allows(way.move)] or ways[:1]
