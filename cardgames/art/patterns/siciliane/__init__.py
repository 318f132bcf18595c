"""The Sicilian pattern: small cards, with scenes between the pips and plinths that show rank."""

from itertools import cycle

from cardgames.art.layout import COURTS, Pip, centred, facing, inked, placed, rows
from cardgames.art.parts import use
from cardgames.core.cards import Card

SIZE = (250, 390)
BACK = "darkgreen"

ORNAMENTS = {
    "4d": ("tower", 1),
    "2c": ("dog", 1),
    "3c": ("house", 1),
    "4c": ("ship", 1),
    "2s": ("palm", 1),
    "4s": ("house", 1),
    "5s": ("ship-and-dog", 2),
    "2b": ("tower", 1),
    "4b": ("dog", 1),
    "5b": ("house-and-palm", 2),
}
MISREAD = {"1d": 10, "8d": 9, "8c": 9, "8s": 9, "8b": 9}
TRICKY = "1d 3d 2c 4c 5s 4b 8d 8s 9c 10b"

_ROUND = {
    2: rows((0,), (-112, 112), 1.3),
    3: [Pip(-56, -122, 1.1), Pip(0, 0, 1.3), Pip(56, 122, 1.1)],
    4: rows((-58, 58), (-120, 120), 1.02),
    5: [*rows((-60, 60), (-124, 124), 0.96), Pip(0, 0, 1.3)],
    6: rows((-58, 58), (-122, 0, 122)),
    7: [*rows((-64, 64), (-136, 40, 136), 0.86), Pip(0, -48, 0.86)],
}


def _long(turn: float) -> dict[int, list[Pip]]:
    return {
        2: rows((-76, 76), (0,)),
        4: facing((-78, 78), 94, 1, turn),
        5: [*facing((-80, 80), 106, 0.9, turn), Pip(0, 0, 1.05, 90)],
        6: facing((-74, 0, 74), 94, 1, turn),
        7: [*facing((-74, 0, 74), 108, 0.88, turn), Pip(0, 0, 1.05, 90)],
    }


_LAYOUTS = {
    "coins": _ROUND | {2: rows((0,), (-92, 92), 1.6)},
    "cups": _ROUND | {3: [Pip(-56, -104, 1.2), Pip(56, -104, 1.2), Pip(0, 108, 1.3)]},
    "swords": _long(180) | {3: [Pip(-72, 0), Pip(72, 0), Pip(0, 0, 1, 180)]},
    "batons": _long(0) | {3: [Pip(-72, 0), Pip(72, 0), Pip(0, 0, 1, 180)]},
}
_SCENES = {
    Card(2, "cups"): {"dog": Pip(0, -2, 0.95)},
    Card(3, "cups"): {"house": Pip(0, 0, 1.05)},
    Card(4, "coins"): {"tower": Pip(0, 6, 1.3)},
    Card(4, "cups"): {"ship": Pip(0, 2, 1.35)},
    Card(2, "swords"): {"palm-tree": Pip(0, 0, 1.4)},
    Card(4, "swords"): {"house": Pip(0, 0, 1.25)},
    Card(5, "swords"): {"ship": Pip(0, -92, 1.15), "dog": Pip(0, 92, 1.15)},
    Card(2, "batons"): {"tower": Pip(0, 40, 1.15)},
    Card(4, "batons"): {"dog": Pip(0, 0, 1.3)},
    Card(5, "batons"): {"house": Pip(0, -88, 1.15), "palm-tree": Pip(0, 88, 1.25)},
}
# The coins that bear a picture, by their place in the layout.
_STRUCK = {(2, 0): "-portrait", (2, 1): "-portrait", (3, 1): "-trinacria", (5, 4): "-portrait"}

_PLINTHS = {8: "red", 9: "gold", 10: "green"}
# The two colours of the 8, the 9 and the 10.
_DRESS = {
    "coins": (("blue", "red"), ("green", "red"), ("blue", "red")),
    "cups": (("green", "red"), ("blue", "red"), ("red", "blue")),
    "swords": (("red", "green"), ("red", "blue"), ("green", "red")),
    "batons": (("blue", "green"), ("red", "green"), ("red", "navy")),
}
_HANDS = {8: Pip(198, 160), 9: Pip(187, 121, 0.9), 10: Pip(201, 172)}
# Measured from the hand.
_HELD = {
    "coins": Pip(0, -48, 0.88),
    "cups": Pip(1, -54, 0.92),
    "swords": Pip(6, -59, 0.96, 6),
    "batons": Pip(6, -56, 0.96, 6),
}


def face(card: Card) -> str:
    sign = f"sic-{card.suit[:-1]}"
    if card.rank == 1:
        return centred(SIZE, use(f"sic-ace-{card.suit}"))
    if card.rank in COURTS:
        return f'<g transform="translate(4 0)scale(.95)">{_court(card, sign)}</g>'
    scenes = "".join(use(f"sic-{name}", *at) for name, at in _SCENES.get(card, {}).items())
    return centred(SIZE, scenes + _pips(card, sign))


def _pips(card: Card, sign: str) -> str:
    pips = _LAYOUTS[card.suit][card.rank]
    if card.suit == "coins":
        return "".join(use(sign + _STRUCK.get((card.rank, n), ""), *p) for n, p in enumerate(pips))
    if card.suit != "cups" and card.rank <= 3:
        sign += "-long"
    if card.suit == "batons":
        inks = cycle(("green", "red", "red", "green") if card.rank in (4, 5) else ("green", "red"))
        return "".join(inked(use(sign, *pip), ink) for pip, ink in zip(pips, inks, strict=False))
    return placed(sign, pips)


def _court(card: Card, sign: str) -> str:
    figure = inked(use(f"sic-{COURTS[card.rank]}"), *_DRESS[card.suit][card.rank - 8])
    held = use(sign, *_HELD[card.suit])
    held = inked(held, "green") if card.suit == "batons" else held
    held += use("palm" if card.suit in ("coins", "cups") else "fist")
    x, y, scale, _ = _HANDS[card.rank]
    scale *= 0.86 if card.rank == 9 and card.suit in ("swords", "batons") else 1
    holding = f'<g transform="translate({x} {y})scale({scale:g})">{held}</g>'
    return inked(use("plinth"), _PLINTHS[card.rank]) + holding + figure
