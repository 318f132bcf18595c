"""The aces' proverbs, lettered in strokes so that they need no font."""

from cardgames.art.parts import use

_MOTTOES = {
    "coins": ("NON VAL SAPER A CHI", "HA FORTUNA CONTRA"),
    "cups": ("PER UN PUNTO MARTIN", "PERSE LA CAPA"),
    "swords": ("NON TI FIDAR DI ME", "SE IL CUOR TI MANCA"),
    "batons": ("SE TI PERDI", "TUO DANNO"),
}
# Each letter is 7 wide and 13 high, and is drawn from its lower left corner.
_LETTERS = {
    "A": "l3.5-13l3.5 13m-6-4h5",
    "C": "m7-2c-9 9-9-18 0-9",
    "D": "v-13c9-1 9 14 0 13",
    "E": "m6.5 0h-6v-13h6m-6 6h5",
    "F": "m.5 0v-13h6m-6 6h5",
    "H": "v-13m7 0v13m-7-7h7",
    "I": "m3.5 0v-13m-2 0h4m-4 13h4",
    "L": "m6.5 0h-6v-13",
    "M": "v-13l3.5 9l3.5-9v13",
    "N": "v-13l7 13v-13",
    "O": "m3.5 0c-5 0-5-13 0-13s5 13 0 13",
    "P": "v-13c9-1 9 8 0 7.5",
    "R": "v-13c9-1 9 7 1 7l6 6",
    "S": "m0-2c5 6 11-2 3.5-4.5s-1.5-10.5 3-4.5",
    "T": "m3.5 0v-13m-3.5 0h7",
    "U": "m0-13v9c0 5.5 7 5.5 7 0v-9",
    "V": "m0-13l3.5 13l3.5-13",
}
_STEP = 10


def motto(suit: str, y: int) -> str:
    """On a scroll, whose middle is at `y`."""
    strokes = "".join(
        f"M{(place - len(line) / 2) * _STEP + 1.5:g} {foot}{_LETTERS[letter]}"
        for line, foot in zip(_MOTTOES[suit], (y - 4, y + 17), strict=True)
        for place, letter in enumerate(line)
        if letter != " "
    )
    return f'{use("tre-scroll", 0, y)}<path stroke-width="1.7" d="{strokes}"/>'
