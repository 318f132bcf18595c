"""The cards of `cardgames.art` as vectors. A file holds each card once, however often it shows.

Only as much SVG is read as the art uses. General converters take ten times as long over a deck.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder
from reportlab.lib.colors import Color, HexColor, linearlyInterpolatedColor, white
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from cardgames.art import card_svg, size_of, symbol_id
from cardgames.art.patterns import NEAPOLITAN
from cardgames.core.cards import Card

_STEP = re.compile(r"(\w+)\(([^)]*)\)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_INHERITED = ("fill", "stroke", "color", "stroke-width", "stroke-dasharray", "stroke-linecap")
_NON_ZERO = 1  # The way that SVG fills a path that crosses itself.
_CAPS = {"butt": 0, "round": 1, "square": 2}


def height(card: Card, width: float, pattern: str = NEAPOLITAN) -> float:
    across, down = size_of(card, pattern)
    return width * down / across


def narrowed(card: Card, width: float, pattern: str) -> float:
    """The width at which a card is no taller than a Neapolitan one of this width."""
    return width * min(1, height(card, 1) / height(card, 1, pattern))


def draw_card(
    canvas: Canvas, card: Card, pattern: str, x: float, y: float, width: float, *, edge: bool = True
) -> None:
    """With its lower left corner at (x, y)."""
    name, (across, down) = symbol_id(card, pattern), size_of(card, pattern)
    if not canvas.hasForm(name):
        canvas.beginForm(name, 0, 0, across, down)
        canvas.transform(1, 0, 0, -1, 0, down)
        canvas.setLineJoin(1)
        _Painter(canvas, card, pattern).paint()
        canvas.endForm()
    canvas.saveState()
    canvas.translate(x, y)
    canvas.scale(width / across, width / across)
    canvas.doForm(name)
    if edge:
        canvas.setStrokeGray(0.2)
        canvas.setLineWidth(0.6 * across / width)
        canvas.roundRect(0, 0, across, down, across * 0.07)
    canvas.restoreState()


class _Painter:
    def __init__(self, canvas: Canvas, card: Card, pattern: str) -> None:
        self._canvas = canvas
        parts, _blank, self._face, _edge = fromstring(card_svg(card, pattern=pattern))
        self._parts = {f"#{part.get('id')}": part for part in parts}
        self._beneath: Color = white

    def paint(self) -> None:
        self._draw(self._face, {})

    def _draw(self, element: Element, inherited: Mapping[str, str]) -> None:
        own = dict(element.items())
        if "style" in own:
            own["color"] = _plain(own["style"].removeprefix("color:"))
        ui = {**inherited, **{key: own[key] for key in _INHERITED if key in own}}
        canvas, tag = self._canvas, element.tag.rpartition("}")[2]
        canvas.saveState()
        for step, numbers in _STEP.findall(own.get("transform", "")):
            _move(canvas, step, _numbers(numbers))
        if tag == "use":
            canvas.translate(float(own.get("x", 0)), float(own.get("y", 0)))
            self._draw(self._parts[own["href"]], ui)
        elif tag == "g":
            for child in element:
                self._draw(child, ui)
        else:
            geometry = tuple(item for item in own.items() if item[0] != "transform")
            self._shape(_outline(tag, geometry), ui, float(own.get("opacity", 1)))
        canvas.restoreState()

    def _shape(self, path: PDFPathObject, ui: Mapping[str, str], opacity: float) -> None:
        canvas, (fill, stroke) = self._canvas, (_ink(ui, part) for part in ("fill", "stroke"))
        if fill is not None:
            if opacity == 1:
                self._beneath = fill
            # A tint is mixed with the colour under it, since printers are poor at transparency.
            canvas.setFillColorRGB(
                *linearlyInterpolatedColor(self._beneath, fill, 0, 1, opacity).rgb()
            )
        if stroke is not None:
            canvas.setStrokeColorRGB(*stroke.rgb())
            canvas.setLineWidth(float(ui["stroke-width"]))
            canvas.setLineCap(_CAPS[ui["stroke-linecap"]])
            if "stroke-dasharray" in ui:
                canvas.setDash(_numbers(ui["stroke-dasharray"]))
        canvas.drawPath(path, stroke is not None, fill is not None, _NON_ZERO)


def _plain(colour: str) -> str:
    """A CSS variable's own default: paper has no four-colour setting."""
    return colour.rpartition(",")[2].removesuffix(")")


def _ink(ui: Mapping[str, str], part: str) -> Color | None:
    colour = ui["color"] if ui[part] == "currentColor" else ui[part]
    return None if colour == "none" else HexColor("#ffffff" if colour == "#fff" else colour)


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def _move(canvas: Canvas, step: str, numbers: list[float]) -> None:
    match step, numbers:
        case "translate", [x, *y]:
            canvas.translate(x, y[0] if y else 0)
        case "scale", [x, *y]:
            canvas.scale(x, y[0] if y else x)
        case "rotate", [turn, *centre]:
            x, y_centre = centre or (0, 0)
            canvas.translate(x, y_centre)
            canvas.rotate(turn)
            canvas.translate(-x, -y_centre)
        case _:
            raise ValueError(f"The art uses {step}{numbers}, which cannot be printed.")


@cache
def _outline(tag: str, attributes: tuple[tuple[str, str], ...]) -> PDFPathObject:
    shapes, tracer = PathBuilder(), _Tracer()
    if not shapes.add_path_from_element(Element(tag, dict(attributes))):
        raise ValueError(f"The art uses <{tag}>, which cannot be printed.")
    parse_path(shapes.paths[0], tracer)
    return tracer.path


class _Tracer(BasePen):  # type: ignore[misc]
    """fontTools turns arcs and quadratic curves into the cubic ones that PDF has."""

    def __init__(self) -> None:
        super().__init__()
        self.path = PDFPathObject()

    def _moveTo(self, point: Any) -> None:  # noqa: N802
        self.path.moveTo(*point)

    def _lineTo(self, point: Any) -> None:  # noqa: N802
        self.path.lineTo(*point)

    def _curveToOne(self, first: Any, second: Any, end: Any) -> None:  # noqa: N802
        self.path.curveTo(*first, *second, *end)

    def _closePath(self) -> None:  # noqa: N802
        self.path.close()
