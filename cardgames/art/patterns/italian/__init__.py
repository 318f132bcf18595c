"""The Neapolitan pattern. Its drawings are among the shared ones, since the others borrow them."""

from cardgames.art.layout import COURTS, Pip, centred, facing, placed, rows
from cardgames.art.parts import use
from cardgames.core.cards import Card

SIZE = (255, 410)
BACK = "darkred"

ORNAMENTS = {
    "4d": ("shield", 1),
    "4c": ("shield", 1),
    "4s": ("flowers", 4),
    "5s": ("scenes", 2),
    "3b": ("mask", 1),
}
MISREAD = {"1d": 2, "8d": 10, "8c": 10, "8s": 10, "8b": 10}
TRICKY = "1d 4d 4s 5s 3b 7s 1b 8c 9s 10d"

_ROUND = {
    2: rows((0,), (-94, 94), 1.56),
    3: [Pip(-40, -124, 1.2), Pip(40, 0, 1.2), Pip(-40, 124, 1.2)],
    4: rows((-59, 59), (-118, 118), 1.04),
    5: [*rows((-61, 61), (-130, 130), 0.98), Pip(0, 0, 1.3)],
    6: rows((-59, 59), (-128, 0, 128), 1.02),
    7: [*rows((-63, 63), (-143, 43, 143), 0.9), Pip(0, -50, 0.9)],
}

_LAYOUTS = {
    "coins": _ROUND,
    "cups": _ROUND,
    "swords": {
        2: rows((-52, 52), (0,)),
        3: [Pip(-68, 0, 0.96, -3), Pip(68, 0, 0.96, 3), Pip(0, 0, 1, 180)],
        4: [
            Pip(-50, -101, 1.03, 155),
            Pip(50, -101, 1.03, 205),
            Pip(-50, 101, 1.03, 25),
            Pip(50, 101, 1.03, -25),
        ],
        5: [*facing((-78, 78), 108, 0.92, 180), Pip(0, 0, 1.1, 90)],
        6: facing((-74, 0, 74), 103, 0.96, 180),
        7: [*facing((-74, 0, 74), 113, 0.88, 180), Pip(0, 0, 1.05, 90)],
    },
    "batons": {
        2: [Pip(-54, 0), Pip(54, 0, 1, 180)],
        3: [Pip(0, 0, 1.06, -29), Pip(0, 0, 1.06, 29), Pip(0, 0, 1.04)],
        4: facing((-54, 54), 102, 0.98),
        5: [*facing((-62, 62), 112, 0.9), Pip(0, 0, 1.1, 90)],
        6: facing((-76, 0, 76), 103, 0.96),
        7: [*facing((-74, 0, 74), 114, 0.87), Pip(0, 0, 1.05, 90)],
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


def face(card: Card) -> str:
    if card.rank == 1:
        return use(f"ace-{card.suit}")
    if card.rank in COURTS:
        return use(f"{COURTS[card.rank]}-{card.suit}")
    sign = card.suit.removesuffix("s")
    if card.suit in ("swords", "batons") and card.rank <= 3:
        sign += "-long"
    under = use(_UNDER[card]) if card in _UNDER else ""
    over = use(_OVER[card]) if card in _OVER else ""
    pips = placed(sign, _LAYOUTS[card.suit][card.rank])
    return centred(SIZE, under + pips + over)
