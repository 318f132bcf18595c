"""Render cards side by side as a PNG, to judge the drawings at the size they are played at.

    python scripts/contact_sheet.py sheet.png --deck trevisane --width 60
    python scripts/contact_sheet.py courts.png --ranks 8 9 10 --width 300 --columns 6
    python scripts/contact_sheet.py blind.png --shuffle 7 --key key.txt

A shuffled sheet labels its cards by position alone, for testing whether they can be named.
"""

import argparse
import random
import re
from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image, ImageDraw

from cardgames.art import ITALIAN_CARDS, back_id, french, size_of, sprite, symbol_id
from cardgames.art.patterns import NEAPOLITAN, PATTERNS

GAP, LABEL = 8, 16
FOUR_COLOURS = {"diamonds": "#1660b8", "clubs": "#17753a"}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("png", type=Path)
    parser.add_argument("--deck", choices=[*PATTERNS, "french"], default=NEAPOLITAN)
    parser.add_argument("--ranks", type=int, nargs="+", help="only these ranks (0 is the joker)")
    parser.add_argument("--backs", action="store_true", help="add the deck's backs")
    parser.add_argument("--width", type=int, default=60, help="of one card, in pixels")
    parser.add_argument("--columns", type=int, help="default: one suit a row")
    parser.add_argument("--four-colour", action="store_true")
    parser.add_argument("--shuffle", type=int, metavar="SEED", help="shuffle and hide the names")
    parser.add_argument("--key", type=Path, help="where to write the names of a shuffled sheet")
    args = parser.parse_args()
    if (args.shuffle is None) != (args.key is None):
        parser.error("--shuffle and --key go together")
    return args


def definitions(pattern: str, four_colour: bool) -> str:
    """With the CSS variables filled in, which resvg does not read."""
    sprites = "".join(sprite(name) for name in dict.fromkeys([NEAPOLITAN, pattern]))
    plain = re.sub(
        r"var\(--cg-(\w+),([^)]+)\)", lambda m: FOUR_COLOURS[m[1]] if four_colour else m[2], sprites
    )
    return "".join(re.findall("<defs>.*?</defs>", plain))


def main() -> None:
    args = arguments()
    is_french = args.deck == "french"
    pattern, cards = (NEAPOLITAN, french.CARDS) if is_french else (args.deck, ITALIAN_CARDS)
    names = [symbol_id(c, pattern) for c in cards if not args.ranks or c.rank in args.ranks]
    if args.backs:
        names += [
            back_id(back, pattern) for back in (["red", "blue"] if is_french else ["italian"])
        ]
    if args.shuffle is not None:
        random.Random(args.shuffle).shuffle(names)
    labels = [name.removeprefix("cg-").removesuffix(f"-{pattern}") for name in names]
    if args.key:
        args.key.write_text("".join(f"{n} {label}\n" for n, label in enumerate(labels, 1)))
        labels = [str(n) for n in range(1, len(names) + 1)]

    columns, (across, down) = args.columns or (13 if is_french else 10), size_of(cards[0], pattern)
    wide, tall = args.width, round(args.width * down / across)
    places = [
        (GAP + n % columns * (wide + GAP), GAP + n // columns * (tall + LABEL + GAP))
        for n in range(len(names))
    ]
    drawn = "".join(
        f'<use href="#{name}" x="{x}" y="{y}" width="{wide}" height="{tall}"/>'
        for name, (x, y) in zip(names, places, strict=True)
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{GAP + columns * (wide + GAP)}" '
        f'height="{places[-1][1] + tall + LABEL + GAP}">'
        f"{definitions(pattern, args.four_colour)}{drawn}</svg>"
    )
    sheet = Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(svg, background="#23583f"))))
    pen = ImageDraw.Draw(sheet)
    for label, (x, y) in zip(labels, places, strict=True):
        pen.text((x + wide / 2, y + tall + LABEL / 2), label, "white", anchor="mm", font_size=11)
    sheet.save(args.png)


if __name__ == "__main__":
    main()
