"""A still picture of the cards in any game's scene. Code hosts show a PNG, but not always SVG."""

import math
import re
from collections.abc import Iterator, Sequence
from html import escape
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pymupdf_fonts
import resvg_py
from PIL import Image

from cardgames.art import sprite
from cardgames.ui.scene import CardView, RingView, Scene, SeatView, Stack, Zone

WIDTH, MARGIN, GAP = 660, 16, 18
CARD_WIDTH, CARD_HEIGHT, CARD_STEP = 56, 90, 60
LINE, LETTER = 22, 7  # The height of a line of text, and about the width of a letter.
CLOTH, BADGE = "#1f5a43", "#ffd75e"
COLOURS = 24


class Piece(NamedTuple):
    """Some SVG, drawn from (0, 0), and the room that it takes."""

    width: int
    height: int
    svg: str

    def at(self, x: float, y: float) -> str:
        return f'<g transform="translate({round(x)} {round(y)})">{self.svg}</g>'


def scene_svg(scene: Scene) -> str | None:
    """None if nothing lies on the cloth."""
    lines = [line for pieces in _bands(scene) for line in _wrapped(pieces)]
    if not lines:
        return None
    drawn, y = [], MARGIN
    for line in lines:
        drawn.append(line.at((WIDTH - line.width) / 2, y))
        y += line.height + 8
    # The rasteriser knows no CSS variables, so each gives way to its usual value.
    cards = re.sub(r"var\(--[\w-]+,([^)]+)\)", r"\1", sprite().partition(">")[2])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y + 8}">'
        f'<rect width="100%" height="100%" fill="{CLOTH}"/>{"".join(drawn)}{cards}'
    )


def png(svg: str) -> bytes:
    """With few colours, so that a lesson's dozen pictures stay small."""
    with TemporaryDirectory() as folder:
        font = Path(folder, "font.ttf")
        font.write_bytes(pymupdf_fonts.myfont("figo"))
        drawn = resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_files=[str(font)])
    picture = Image.open(BytesIO(drawn)).convert("RGB")
    saved = BytesIO()
    picture.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(saved, "PNG", optimize=True)
    return saved.getvalue()


def in_words(scene: Scene) -> str:
    """The picture, for someone who cannot see it."""
    ring = scene.get("ring")
    seats = [f"{seat['label']}, {seat['where']}" for seat in ring["seats"]] if ring else []
    zones = [
        f"{zone['title']}: {', '.join(card['label'] for card in zone['cards'])}"
        for band in _zones(scene)
        for zone in band
        if zone["cards"]
    ]
    return ". ".join([*seats, *zones])


def _zones(scene: Scene) -> list[list[Zone]]:
    """From the far side of the table to the near one."""
    melds: list[Zone] = [
        {"id": meld["id"], "title": f"Meld {number}", "cards": meld["cards"]}
        for number, meld in enumerate(scene["melds"]["melds"] if "melds" in scene else (), start=1)
    ]
    bands = [
        scene.get("others", []),
        [*scene.get("stacks", []), scene.get("spread")],
        melds,
        [scene.get("strip", {}).get("zone")],
        [scene.get("hand")],
        scene.get("rows", []),
    ]
    return [[zone for zone in band if zone] for band in bands]


def _bands(scene: Scene) -> Iterator[list[Piece]]:
    yield [_text(seat["label"]) for seat in scene.get("seats", [])]
    yield [_ring(scene["ring"])] if "ring" in scene else []
    for band in _zones(scene):
        yield [_zone(zone) for zone in band]
    yield [_text(scene["you"]["label"])] if "you" in scene else []


def _wrapped(pieces: Sequence[Piece]) -> list[Piece]:
    """Side by side, in as many lines as they need."""
    lines: list[Piece] = []
    for piece in pieces:
        if lines and (x := lines[-1].width + GAP) + piece.width <= WIDTH - 2 * MARGIN:
            _, height, svg = lines.pop()
            lines.append(Piece(x + piece.width, max(height, piece.height), svg + piece.at(x, 0)))
        else:
            lines.append(piece)
    return lines


def _stacked(*pieces: Piece) -> Piece:
    width, y, drawn = max(piece.width for piece in pieces), 0, []
    for piece in pieces:
        drawn.append(piece.at((width - piece.width) / 2, y))
        y += piece.height
    return Piece(width, y, "".join(drawn))


def _text(text: str, colour: str = "#fff") -> Piece:
    width = LETTER * len(text)
    looks = f'font-family="FiraGO" font-size="14" text-anchor="middle" fill="{colour}"'
    return Piece(width, LINE, f'<text x="{width / 2}" y="15" {looks}>{escape(text)}</text>')


def _card(card: CardView) -> Piece:
    face = f'<use href="#{card["face"]}" width="{CARD_WIDTH}" height="{CARD_HEIGHT}"/>'
    drawn = Piece(CARD_WIDTH, CARD_HEIGHT, face)
    return _stacked(drawn, _text(str(card["badge"]), BADGE)) if card.get("badge") else drawn


def _zone(zone: Zone | Stack) -> Piece:
    title = _text(f"{zone['title']}: {zone['count']}" if "count" in zone else zone["title"])
    cards = [_card(card) for card in zone["cards"]]
    if not cards:
        return _stacked(title, _text(zone.get("empty", "—")))
    most = (WIDTH - 2 * MARGIN) // CARD_STEP
    each = math.ceil(len(cards) / math.ceil(len(cards) / most))
    rows = [cards[start : start + each] for start in range(0, len(cards), each)]
    return _stacked(title, *map(_row, rows))


def _row(cards: Sequence[Piece]) -> Piece:
    drawn = "".join(card.at(place * CARD_STEP, 0) for place, card in enumerate(cards))
    return Piece(len(cards) * CARD_STEP - 4, max(card.height for card in cards) + 4, drawn)


def _seat(seat: SeatView) -> Piece:
    name = f"{seat['name']}: {seat['count']}" if seat["count"] else seat["name"]
    return _stacked(_text(name), *([_text(seat["dealer"], BADGE)] if seat["dealer"] else []))


def _ring(ring: RingView) -> Piece:
    """Seat 0 is at the bottom, and clockwise from there goes to the left."""
    width, height = WIDTH - 2 * MARGIN, 280
    (middle,) = _wrapped(
        [_zone(z) for z in (ring["stock"], ring["middle"]) if z["cards"]] or [_text("")]
    )
    edge = 'fill="none" stroke="#fff" stroke-opacity=".5"'
    drawn = [
        f'<ellipse cx="{width / 2}" cy="{height / 2}" rx="225" ry="92" {edge}/>',
        middle.at((width - middle.width) / 2, (height - middle.height) / 2),
    ]
    for number, seat in enumerate(map(_seat, ring["seats"])):
        angle = 2 * math.pi * number / len(ring["seats"]) * (-1 if ring["clockwise"] else 1)
        x, y = width / 2 + 275 * math.sin(angle), height / 2 + 118 * math.cos(angle)
        drawn.append(seat.at(x - seat.width / 2, y - seat.height / 2))
    return Piece(width, height, "".join(drawn))
