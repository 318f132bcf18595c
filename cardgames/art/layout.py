"""Ways of placing parts on an Italian card. Everything is measured from the card's centre."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgames.art.parts import INKS, use

Size = tuple[int, int]

COURTS = {8: "fante", 9: "cavallo", 10: "re"}


class Pip(NamedTuple):
    """Where one suit sign goes."""

    x: float
    y: float
    scale: float = 1
    turn: float = 0


def rows(xs: tuple[float, ...], ys: tuple[float, ...], scale: float = 1) -> list[Pip]:
    return [Pip(x, y, scale) for y in ys for x in xs]


def facing(xs: tuple[float, ...], y: float, scale: float, turn: float = 0) -> list[Pip]:
    """A row in the top half, and the same row upside down in the bottom half."""
    return [Pip(x, -y, scale, turn) for x in xs] + [Pip(x, y, scale, 180 - turn) for x in xs]


def placed(sign: str, pips: Iterable[Pip]) -> str:
    return "".join(use(sign, *pip) for pip in pips)


def inked(drawing: str, main: str, second: str = "black") -> str:
    """Parts paint the `main` ink as their inherited fill, and the `second` as `currentColor`."""
    return f'<g fill="{INKS[main]}" color="{INKS[second]}">{drawing}</g>'


def both_ways(half: str) -> str:
    return f'{half}<g transform="rotate(180)">{half}</g>'


def mirrored(drawing: str) -> str:
    return f'<g transform="scale(-1 1)">{drawing}</g>'


def centred(size: Size, drawing: str) -> str:
    return f'<g transform="translate({size[0] / 2:g} {size[1] / 2:g})">{drawing}</g>'
