"""The Trevisane pattern: long cards, with curved swords, crossed staves and two-headed courts."""

from cardgames.art.layout import COURTS, Pip, both_ways, centred, inked, mirrored, placed, rows
from cardgames.art.parts import INKS, use
from cardgames.art.patterns.trevisane.curved_swords import curved_swords
from cardgames.art.patterns.trevisane.mottoes import motto
from cardgames.core.cards import Card

SIZE = (245, 520)
BACK = "blue"

ORNAMENTS = {
    "2d": ("flower", 1),
    "4d": ("shield", 1),
    "2c": ("flower", 1),
    "4c": ("flower", 1),
    "2s": ("flower", 1),
    "4s": ("flower", 1),
    "6s": ("flower", 1),
}
MISREAD = {"1d": 8, "1s": 10, "8d": 10, "8c": 10, "8s": 10, "8b": 10}
TRICKY = "1d 1s 4s 7s 5b 6b 8b 8s 9c 10d"

_ROUND = {
    2: rows((0,), (-130, 130), 1.5),
    3: rows((0,), (-156, 0, 156), 1.2),
    4: rows((-54, 54), (-136, 136)),
    5: [*rows((-54, 54), (-144, 144)), Pip(0, 0, 1.1)],
    6: rows((-54, 54), (-146, 0, 146)),
    7: [*rows((-57, 57), (-162, 48, 162), 0.9), Pip(0, -57, 0.9)],
}
# How far each stave of one slant lies from the centre, by the number of pairs.
_STAVES = {1: (0,), 2: (-15, 15), 3: (-25, 0, 25)}
# The two colours of the 8, the 9 and the 10.
_DRESS = {
    "coins": (("red", "blue"), ("blue", "red"), ("red", "blue")),
    "cups": (("blue", "red"), ("red", "blue"), ("blue", "red")),
    "swords": (("red", "green"), ("green", "red"), ("red", "navy")),
    "batons": (("green", "red"), ("red", "green"), ("green", "red")),
}
# Where the sign and the hand go: on foot, and on horseback.
_HELD = {
    "coins": ((Pip(68, -128, 0.82), Pip(74, -78)), (Pip(38, -206, 0.76), Pip(20, -162))),
    "cups": ((Pip(73, -142, 1), Pip(74, -78)), (Pip(24, -206, 0.68), Pip(20, -162))),
    "swords": ((Pip(76, -143, 0.97, 3), Pip(73, -77)), (Pip(51, -192, 0.7, 48), Pip(16, -160))),
    "batons": ((Pip(76, -134, 1.05, 3), Pip(73, -77)), (Pip(47, -187, 0.74, 49), Pip(16, -160))),
}


def face(card: Card) -> str:
    if card.rank in COURTS:
        return centred(SIZE, _court(card) + use("tre-frame"))
    # The shared numerals have an A for the ace.
    numeral = use(f"rank-{card.rank}" if card.rank > 1 else "tre-one", -99, -231, 0.42)
    corners = f'<g color="{INKS["black"]}">{both_ways(numeral)}</g>'
    return centred(SIZE, _picture(card) + corners + use("tre-frame"))


def _picture(card: Card) -> str:
    if card.rank == 1:
        return use(f"tre-ace-{card.suit}") + motto(card.suit, 186)
    pairs, odd = divmod(card.rank, 2)
    if card.suit == "swords":
        middle = use("tre-sword-long") if odd else use("tre-bloom", scale=1.3)
        return curved_swords(pairs) + middle
    if card.suit == "batons":
        return _staves(pairs, odd)
    between = use("tre-bloom", turn=90) if card.rank in (2, 4) else ""
    if card == Card(4, "coins"):
        between = use("tre-arms")
    return between + placed(f"tre-{card.suit[:-1]}", _ROUND[card.rank])


def _staves(pairs: int, odd: int) -> str:
    slanting = [use("tre-baton-long", x, 0, 0.92, 14) for x in _STAVES[pairs]]
    crossed = "".join(stave + mirrored(stave) for stave in slanting)
    sprigs = both_ways(use("tre-sprig", 22 + 12 * pairs, 0, 1.1 - pairs / 9, 90))
    return sprigs + inked(crossed + use("tre-baton-long", scale=1.02) * odd, "red")


def _court(card: Card) -> str:
    held, hand = _HELD[card.suit][card.rank == 9]
    figure = inked(use(f"tre-{COURTS[card.rank]}"), *_DRESS[card.suit][card.rank - 8])
    sign = use(f"tre-{card.suit[:-1]}", *held)
    holding = inked(sign, "red") if card.suit == "batons" else sign
    grip = use("palm" if card.suit in ("coins", "cups") else "fist", *hand)
    return both_ways(figure + holding + grip) + use("tre-divide")
