"""The parts that cards are made of, read from `drawings/*.svg` and from each pattern's folder.

A part is a child of a file's root, with an id. Files name their colours with the CSS keywords in
`INKS`, which keeps them readable, and get the decks' own shades as they are loaded.
"""

import re
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

INKS = {
    "black": "#1d1a1c",
    "white": "#fff",
    "ivory": "#fdf3d7",
    "red": "#d3222a",
    "darkred": "#93161f",
    "gold": "#f9c623",
    "orange": "#dd9214",
    "green": "#23914a",
    "darkgreen": "#13602f",
    "lightgreen": "#8cc863",
    "blue": "#2a74c4",
    "navy": "#1b4384",
    "lightblue": "#a3d0f2",
    "peachpuff": "#fbd9b8",
    "salmon": "#f2a48c",
    "sienna": "#8a4a21",
    "tan": "#b7a592",
    "gray": "#8b7967",
    "dimgray": "#4d4038",
    "silver": "#dfe2e6",
    "lightgray": "#c3c9d0",
    "slategray": "#828c97",
    "peru": "#bd7a3c",
}

_REFERENCE = re.compile(r'href="#([^"]+)"')
_SHARED = Path(__file__).parent / "drawings"


@cache
def parts(folder: Path = _SHARED) -> dict[str, str]:
    """The markup of every part that is drawn in a folder, by id."""
    drawings = (fromstring(file.read_bytes()) for file in sorted(folder.glob("*.svg")))
    return {part.attrib["id"]: _markup(part) for drawing in drawings for part in drawing}


def needed_by(markup: str, folder: Path) -> dict[str, str]:
    """The parts that some markup uses, at any depth, from the shared ones and a folder's own."""
    known, found = parts() | parts(folder), dict[str, str]()
    waiting = _REFERENCE.findall(markup)
    while waiting:
        name = waiting.pop()
        if name not in found:
            found[name] = known[name]
            waiting += _REFERENCE.findall(found[name])
    return found


def use(part: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Draw a part with its origin at (x, y), turned clockwise by `turn` degrees."""
    steps = [
        f"translate({x:g} {y:g})" if x or y else "",
        f"rotate({turn:g})" if turn else "",
        f"scale({scale:g})" if scale != 1 else "",
    ]
    transform = f' transform="{"".join(steps)}"' if any(steps) else ""
    return f'<use href="#cg-{part}"{transform}/>'


def tiled(part: str, xs: range, ys: range) -> str:
    """Draw a part at every point of a grid."""
    return "".join(f'<use href="#cg-{part}" x="{x}" y="{y}"/>' for y in ys for x in xs)


def _markup(element: Element) -> str:
    tag = element.tag.rpartition("}")[2]
    attributes = "".join(
        f' {name}="{INKS.get(value) or " ".join(value.split())}"' for name, value in element.items()
    )
    children = "".join(map(_markup, element))
    return f"<{tag}{attributes}>{children}</{tag}>" if children else f"<{tag}{attributes}/>"
