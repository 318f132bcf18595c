"""What the browser says when a drag ends. It names cards and places, and never a move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from cardgames.ui.builder import ScreenBuilder

Carried = TypeVar("Carried")


@dataclass(frozen=True)
class Drop(Generic[Carried]):
    """A card from the hand, let go over a place."""

    card: Carried
    place: str
    """The id of a card, a meld or a pile, or `cloth` for anywhere else on the table."""
    after: bool
    """It was let go over the right half of that place."""
    onto: bool
    """It was let go over the middle of that place, and not at its edge."""


def on_drop(
    ui: ScreenBuilder,
    name: str,
    cards: Mapping[str, Carried],
    act: Callable[[Drop[Carried]], object],
    steady: bool = False,
) -> str | None:
    """A tap that takes a drop, typed as `CARD PLACE before|after onto|edge`. `cards` are by id."""

    def dropped(typed: str) -> None:
        match typed.split():
            case [card, place, side, depth] if card in cards:
                act(Drop(cards[card], place, side == "after", depth == "onto"))

    return ui.tap(name, dropped, steady=steady, typed=True)
