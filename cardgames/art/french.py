"""Where everything goes on the French cards."""

from cardgames.art.parts import INKS, tiled, use
from cardgames.core.cards import FRENCH_SUITS, Card

SIZE = (250, 350)
CARDS = (*(Card(rank, suit) for suit in FRENCH_SUITS for rank in range(1, 14)), Card(0, "joker"))

# Parts paint the suit's colour as `currentColor`. A page sets the variables for four colours.
_COLOURS = {
    "hearts": INKS["red"],
    "diamonds": f"var(--cg-diamonds,{INKS['red']})",
    "clubs": f"var(--cg-clubs,{INKS['black']})",
    "spades": INKS["black"],
}


def _sides(*ys: int) -> list[tuple[int, int]]:
    return [(x, y) for y in ys for x in (-25, 25)]


def _middle(*ys: int) -> list[tuple[int, int]]:
    return [(0, y) for y in ys]


# Measured from the centre of the card. Pips below it are upside down.
_LAYOUTS = {
    2: _middle(-110, 110),
    3: _middle(-110, 0, 110),
    4: _sides(-110, 110),
    5: _sides(-110, 110) + _middle(0),
    6: _sides(-120, 0, 120),
    7: _sides(-120, 0, 120) + _middle(-60),
    8: _sides(-120, 0, 120) + _middle(-60, 60),
    9: _sides(-132, -46, 46, 132) + _middle(0),
    10: _sides(-132, -43, 43, 132) + _middle(-88, 88),
}

_COURTS = {11: "jack", 12: "queen", 13: "king"}
_SECOND_COLOURS = {"hearts": "navy", "diamonds": "orange", "clubs": "green", "spades": "blue"}


def face(card: Card) -> str:
    if card.is_joker:
        return use("jester") + _both_ways(use("jester-index"))
    sign = card.suit.removesuffix("s")
    index = use(f"rank-{card.rank}", 37, 49) + use(sign, 37, 122, 0.5)
    return f'<g style="color:{_COLOURS[card.suit]}">{_field(card, sign)}{_both_ways(index)}</g>'


def back(ink: str) -> str:
    tiles = tiled("tile-french", range(41, 210, 24), range(45, 306, 26))
    return f'<g color="{INKS[ink]}">{use("ground-french")}{tiles}{use("rosette", 125, 175)}</g>'


def _field(card: Card, sign: str) -> str:
    x, y = SIZE[0] / 2, SIZE[1] / 2
    if card.rank == 1:
        return use("flourish", x, y) + use(sign, x, y, 1.05)
    if card.rank in _COURTS:
        return _court(card, sign)
    scale = 0.66 if card.rank <= 3 else 0.43
    return use("pip-panel") + "".join(
        use(sign, x + dx, y + dy, scale, 180 if dy > 0 else 0) for dx, dy in _LAYOUTS[card.rank]
    )


def _court(card: Card, sign: str) -> str:
    half = f'<g fill="{INKS[_SECOND_COLOURS[card.suit]]}">{use(_COURTS[card.rank])}</g>'
    if card.rank != 13:  # A king's beard covers his chest.
        half += f'<g color="#fff">{use(sign, 138, 158 if card.rank == 12 else 152, 0.18)}</g>'
    return use("court-panel") + _both_ways(half) + use("court-sash")


def _both_ways(half: str) -> str:
    return f'{half}<g transform="rotate(180 {SIZE[0] / 2:g} {SIZE[1] / 2:g})">{half}</g>'
