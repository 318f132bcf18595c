"""Render cards side by side as a PNG, to judge the drawings at the size they are played at.

    python scripts/contact_sheet.py sheet.png --deck italian --width 60
    python scripts/contact_sheet.py courts.png --ranks 8 9 10 --width 300 --columns 6
    python scripts/contact_sheet.py blind.png --shuffle 7 --key key.txt

A shuffled sheet labels its cards by position alone, for testing whether they can be named.
"""

import argparse
import random
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from cardgames.art import french, italian, sprite, symbol_id

Entry = tuple[str, tuple[int, int]]  # a symbol's id and its size

DECKS = {
    "italian": (italian.CARDS, italian.SIZE, ["cg-back-italian"]),
    "french": (french.CARDS, french.SIZE, ["cg-back-red", "cg-back-blue"]),
}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("png", type=Path)
    parser.add_argument("--deck", choices=DECKS, default="italian")
    parser.add_argument("--ranks", type=int, nargs="+", help="only these ranks (0 is the joker)")
    parser.add_argument("--backs", action="store_true", help="add the deck's backs")
    parser.add_argument("--width", type=int, default=60, help="of one card, in pixels")
    parser.add_argument("--columns", type=int, help="default: one suit a row")
    parser.add_argument("--four-colour", action="store_true")
    parser.add_argument("--shuffle", type=int, metavar="SEED", help="shuffle and hide the names")
    parser.add_argument("--key", type=Path, help="where to write the names of a shuffled sheet")
    parser.add_argument("--browser", default=shutil.which("chromium"), help="path to Chromium")
    args = parser.parse_args()
    if (args.shuffle is None) != (args.key is None):
        parser.error("--shuffle and --key go together")
    return args


def page(entries: list[Entry], labels: list[str], args: argparse.Namespace) -> str:
    columns = args.columns or (10 if args.deck == "italian" else 13)
    colours = "--cg-diamonds:#1660b8;--cg-clubs:#17753a" if args.four_colour else ""
    cells = "".join(
        f'<div><svg viewBox="0 0 {across} {down}" width="{args.width}" style="display:block">'
        f'<use href="#{name}"/></svg>{label}</div>'
        for (name, (across, down)), label in zip(entries, labels, strict=True)
    )
    return (
        f'<body style="margin:0">{sprite()}<main style="display:inline-grid;gap:8px;padding:12px;'
        f"grid-template-columns:repeat({columns},{args.width}px);background:#23583f;color:#fff;"
        f'font:10px/16px sans-serif;text-align:center;{colours}">{cells}</main>'
    )


def main() -> None:
    args = arguments()
    cards, size, backs = DECKS[args.deck]
    names = [symbol_id(card) for card in cards if not args.ranks or card.rank in args.ranks]
    if args.backs:
        names += backs
    if args.shuffle is not None:
        random.Random(args.shuffle).shuffle(names)
    labels = [name.removeprefix("cg-") for name in names]
    if args.key:
        args.key.write_text("".join(f"{n} {label}\n" for n, label in enumerate(labels, 1)))
        labels = [str(n) for n in range(1, len(names) + 1)]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=args.browser)
        tab = browser.new_page()
        tab.set_content(page([(name, size) for name in names], labels, args))
        tab.locator("main").screenshot(path=args.png)
        browser.close()


if __name__ == "__main__":
    main()
