"""The Piacentine pattern: tall cards in a frame, with two-headed courts."""

from cardgames.art.layout import COURTS, Pip, both_ways, centred, facing, inked, placed, rows
from cardgames.art.parts import use
from cardgames.core.cards import Card

SIZE = (250, 470)
BACK = "navy"

ORNAMENTS = {
    "4d": ("arms", 1),
    "2s": ("garland", 1),
    "3s": ("garland", 1),
    "5s": ("plant", 1),
    "3b": ("ribbon", 1),
}
MISREAD = {"1d": 10, "1s": 8, "8d": 10, "8c": 10, "8s": 10, "8b": 10}
TRICKY = "1d 2d 4d 1s 5s 3b 8c 9b 9d 10s"

_ROUND = {
    2: rows((0,), (-104, 104), 1.6),
    3: rows((0,), (-144, 0, 144), 1.14),
    4: rows((-56, 56), (-138, 138), 1.02),
    5: [*rows((-56, 56), (-146, 146)), Pip(0, 0, 1.24)],
    6: rows((-56, 56), (-146, 0, 146)),
    7: [*rows((-59, 59), (-165, 52, 165), 0.92), Pip(0, -57, 0.92)],
}


_LONG = {
    4: facing((-52, 52), 111, 1.02),
    5: [*facing((-74, 74), 120, 0.95), Pip(0, 0, 1.05, 90)],
    6: facing((-72, 0, 72), 111, 1),
    7: [*facing((-72, 0, 72), 125, 0.9), Pip(0, 0, 1.05, 90)],
}
_LAYOUTS = {
    "coins": _ROUND,
    "cups": _ROUND,
    "swords": {
        **_LONG,
        2: rows((-50, 50), (0,)),
        3: [Pip(-68, 0), Pip(68, 0), Pip(0, 0, 1, 180)],
        5: [*facing((-76, 76), 111, 1), Pip(0, -100, 1.08)],
    },
    "batons": {
        **_LONG,
        2: [Pip(-52, 0), Pip(52, 0, 1, 180)],
        3: [Pip(0, 0, 1, -21), Pip(0, 0, 1, 21), Pip(0, 0, 1.02)],
    },
}
_WOODS = ("red", "green", "orange")
_DECORATED = {
    Card(4, "coins"): "pia-arms",
    Card(2, "swords"): "pia-garland",
    Card(3, "swords"): "pia-garland",
    Card(5, "swords"): "pia-plant",
    Card(3, "batons"): "pia-knot",
}
# The two colours of the 8, the 9 and the 10.
_DRESS = {
    "coins": (("blue", "red"), ("red", "green"), ("red", "blue")),
    "cups": (("red", "green"), ("green", "red"), ("blue", "red")),
    "swords": (("green", "red"), ("blue", "red"), ("red", "green")),
    "batons": (("red", "blue"), ("red", "blue"), ("green", "red")),
}
# Where the sign and the hand go: on foot, and on horseback.
_HELD = {
    "coins": ((Pip(69, -104, 0.84), Pip(74, -54)), (Pip(38, -182, 0.76), Pip(20, -138))),
    "cups": ((Pip(72, -110, 0.94), Pip(74, -54)), (Pip(26, -182, 0.72), Pip(20, -138))),
    "swords": ((Pip(76, -120, 0.95, 3), Pip(73, -53)), (Pip(52, -168, 0.7, 48), Pip(16, -136))),
    "batons": ((Pip(76, -118, 0.98, 3), Pip(73, -53)), (Pip(50, -163, 0.7, 52), Pip(16, -136))),
}


def face(card: Card) -> str:
    return centred(SIZE, _picture(card) + use("pia-frame"))


def _picture(card: Card) -> str:
    sign = f"pia-{card.suit[:-1]}"
    if card.rank == 1:
        return use(f"pia-ace-{card.suit}")
    if card.rank in COURTS:
        return _court(card, sign)
    if card.suit in ("swords", "batons") and card.rank <= 3:
        sign += "-long"
    elif card == Card(2, "coins"):
        sign += "-large"
    pips = _LAYOUTS[card.suit][card.rank]
    drawn = placed(sign, pips)
    if card.suit == "batons":
        drawn = "".join(inked(use(sign, *pip), _WOODS[n % 3]) for n, pip in enumerate(pips))
    return drawn + (use(_DECORATED[card]) if card in _DECORATED else "")


def _court(card: Card, sign: str) -> str:
    held, hand = _HELD[card.suit][card.rank == 9]
    figure = inked(use(f"pia-{COURTS[card.rank]}"), *_DRESS[card.suit][card.rank - 8])
    holding = inked(use(sign, *held), "green") if card.suit == "batons" else use(sign, *held)
    grip = use("palm" if card.suit in ("coins", "cups") else "fist", *hand)
    return both_ways(figure + holding + grip) + use("pia-divide")
