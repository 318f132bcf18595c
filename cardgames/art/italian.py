"""Where everything goes on the forty Neapolitan cards."""

from typing import NamedTuple

from cardgames.art.parts import INKS, tiled, use
from cardgames.core.cards import ITALIAN_SUITS, Card

SIZE = (255, 410)
CARDS = tuple(Card(rank, suit) for suit in ITALIAN_SUITS for rank in range(1, 11))


class Pip(NamedTuple):
    """A suit sign, measured from the centre of the card."""

    x: float
    y: float
    scale: float = 1
    turn: float = 0


def _rows(xs: tuple[float, ...], ys: tuple[float, ...], scale: float = 1) -> list[Pip]:
    return [Pip(x, y, scale) for y in ys for x in xs]


def _facing(xs: tuple[float, ...], y: float, scale: float, turn: float = 0) -> list[Pip]:
    """A row in the top half, and the same row upside down in the bottom half."""
    return [Pip(x, -y, scale, turn) for x in xs] + [Pip(x, y, scale, 180 - turn) for x in xs]


_ROUND = {
    2: _rows((0,), (-94, 94), 1.56),
    3: [Pip(-40, -124, 1.2), Pip(40, 0, 1.2), Pip(-40, 124, 1.2)],
    4: _rows((-59, 59), (-118, 118), 1.04),
    5: [*_rows((-61, 61), (-130, 130), 0.98), Pip(0, 0, 1.3)],
    6: _rows((-59, 59), (-128, 0, 128), 1.02),
    7: [*_rows((-63, 63), (-143, 43, 143), 0.9), Pip(0, -50, 0.9)],
}

_LAYOUTS = {
    "coins": _ROUND,
    "cups": _ROUND,
    "swords": {
        2: _rows((-52, 52), (0,)),
        3: [Pip(-68, 0, 0.96, -3), Pip(68, 0, 0.96, 3), Pip(0, 0, 1, 180)],
        4: [
            Pip(-50, -101, 1.03, 155),
            Pip(50, -101, 1.03, 205),
            Pip(-50, 101, 1.03, 25),
            Pip(50, 101, 1.03, -25),
        ],
        5: [*_facing((-78, 78), 108, 0.92, 180), Pip(0, 0, 1.1, 90)],
        6: _facing((-74, 0, 74), 103, 0.96, 180),
        7: [*_facing((-74, 0, 74), 113, 0.88, 180), Pip(0, 0, 1.05, 90)],
    },
    "batons": {
        2: [Pip(-54, 0), Pip(54, 0, 1, 180)],
        3: [Pip(0, 0, 1.06, -29), Pip(0, 0, 1.06, 29), Pip(0, 0, 1.04)],
        4: _facing((-54, 54), 102, 0.98),
        5: [*_facing((-62, 62), 112, 0.9), Pip(0, 0, 1.1, 90)],
        6: _facing((-76, 0, 76), 103, 0.96),
        7: [*_facing((-74, 0, 74), 114, 0.87), Pip(0, 0, 1.05, 90)],
    },
}

# Ornaments, drawn under and over the pips.
_UNDER = {
    Card(4, "coins"): "emblem",
    Card(4, "cups"): "emblem",
    Card(4, "swords"): "flowers",
    Card(5, "swords"): "scenes",
}
_OVER = {
    Card(2, "swords"): "ribbon-two",
    Card(3, "swords"): "ribbon-three",
    Card(3, "batons"): "mask",
}

_COURTS = {8: "fante", 9: "cavallo", 10: "re"}


def face(card: Card) -> str:
    if card.rank == 1:
        return use(f"ace-{card.suit}")
    if card.rank in _COURTS:
        return use(f"{_COURTS[card.rank]}-{card.suit}")
    sign = card.suit.removesuffix("s")
    if card.suit in ("swords", "batons") and card.rank <= 3:
        sign += "-long"
    under = use(_UNDER[card]) if card in _UNDER else ""
    over = use(_OVER[card]) if card in _OVER else ""
    pips = "".join(use(sign, *pip) for pip in _LAYOUTS[card.suit][card.rank])
    return _centred(under + pips + over)


def back() -> str:
    tiles = tiled("tile-italian", range(-85, 86, 34), range(-162, 163, 36))
    studs = tiled("stud", range(-68, 69, 34), range(-144, 145, 36))
    pattern = _centred(tiles + studs + use("rosette"))
    return f'<g color="{INKS["darkred"]}">{use("ground-italian")}{pattern}</g>'


def _centred(drawing: str) -> str:
    return f'<g transform="translate({SIZE[0] / 2:g} {SIZE[1] / 2:g})">{drawing}</g>'
