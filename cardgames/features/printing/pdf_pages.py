"""A PDF in the making: its paper, the head and foot of each page, and fitting things in."""

from collections.abc import Callable, Sequence
from io import BytesIO
from typing import Any

from reportlab.lib.colors import Color
from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Table

from cardgames.features.printing.lettering import ACCENT, SOFT, font, text
from cardgames.features.printing.order import PrintOrder
from cardgames.features.printing.pictures import draw_card, narrowed

MARGIN, GUTTER = 14 * mm, 7 * mm
LINE, WASH = Color(0.6, 0.6, 0.6), Color(0.94, 0.94, 0.94)

_SIZES = {"a4": A4, "letter": LETTER}
_HEAD, _FOOT = 17 * mm, 16 * mm
_SCALES = [step / 100 for step in range(100, 59, -2)]

Layout = Callable[[float], Sequence[Sequence[Flowable]]]
"""Given a scale of up to 1, what goes on the page, in groups that a column may not part."""


class PdfPages:
    """Lays things out on the pages of one PDF."""

    def __init__(self, order: PrintOrder, kind: str, *, sideways: bool = False) -> None:
        self.order, self._kind, self._file = order, kind, BytesIO()
        size = _SIZES[order.paper]
        self.across, self.down = landscape(size) if sideways else size
        self.width = self.across - 2 * MARGIN
        self.top = self.down - MARGIN
        """Where the next thing goes."""
        self.canvas = Canvas(
            self._file,
            (self.across, self.down),
            invariant=True,  # No date, so the same order gives the same bytes.
            pageCompression=True,
            initialFontName=font(),  # type: ignore[arg-type]
            lang=order.lang,
        )
        self.canvas.setTitle(f"{order.say(order.game.title)} · {order.say(kind)}")
        self.canvas.setAuthor("cardgames")
        self.canvas.setSubject(order.say(order.game.title))

    @property
    def room(self) -> float:
        return self.top - _FOOT

    def start(self, corner: str = "", foot: str = "") -> None:
        """Head a page. `corner` is said large on the right, such as a worksheet's version."""
        order, canvas = self.order, self.canvas
        top = self.down - MARGIN
        for place, card in enumerate(order.taught.emblem):
            canvas.saveState()
            canvas.translate(MARGIN + (6 + 3.4 * place) * mm, top - 14 * mm)
            canvas.rotate(14 - 14 * place)
            wide = narrowed(card, 8 * mm, order.pattern)
            draw_card(canvas, card, order.pattern, -wide / 2, 0, wide)
            canvas.restoreState()
        left, width = MARGIN + 24 * mm, self.width - 24 * mm
        title = f"{order.say(order.game.title)} · {order.say(self._kind)}"
        self.put(text(title, 18, bold=True, colour=ACCENT), left, top + 1 * mm, width)
        self.put(text(corner, 12, bold=True, align="right"), left, top - 1.1 * mm, width)
        for said, align, x in (
            (order.say(order.house.title), "left", left),
            (order.title, "right", left + width / 2),
        ):
            self.put(text(said, 10, colour=SOFT, align=align), x, top - 8 * mm, width / 2)
        canvas.setStrokeColor(ACCENT)
        canvas.setLineWidth(1.4)
        canvas.line(MARGIN, top - _HEAD, MARGIN + self.width, top - _HEAD)
        self.put(text(foot, 8, colour=SOFT), MARGIN, _FOOT - 2 * mm, self.width)
        self.top = top - _HEAD - 3.5 * mm

    def put(self, thing: Flowable, x: float, top: float, width: float) -> float:
        """Hang it from `top`. Gives its height."""
        height: float = thing.wrapOn(self.canvas, width, self.down)[1]
        thing.drawOn(self.canvas, x, top - height)
        return height

    def add(self, thing: Flowable, gap: float = 3 * mm) -> None:
        self.top -= self.put(thing, MARGIN, self.top, self.width) + gap

    def height(self, things: Sequence[Flowable], width: float) -> float:
        return sum(
            thing.wrapOn(self.canvas, width, self.down)[1]
            + thing.getSpaceBefore()
            + thing.getSpaceAfter()
            for thing in things
        )

    def fill(self, layout: Layout, *, columns: int = 1, spread: float = 0) -> None:
        """Finish the page, as large as fits. Up to `spread` of spare room follows each group."""
        width = (self.width - GUTTER * (columns - 1)) / columns
        for scale in _SCALES:
            groups = layout(scale)
            heights = [self.height(group, width) for group in groups]
            if places := _places(heights, self.room, columns):
                break
        else:
            raise ValueError(f"The {self._kind} does not fit its page under {self.order.rules}.")
        spare = min(spread, (self.room - sum(heights)) / len(groups)) if spread else 0
        tops = [self.top] * columns
        for group, column in zip(groups, places, strict=True):
            for thing in group:
                tops[column] -= thing.getSpaceBefore() if tops[column] < self.top else 0
                tops[column] -= self.put(
                    thing, MARGIN + column * (width + GUTTER), tops[column], width
                )
                tops[column] -= thing.getSpaceAfter()
            tops[column] -= spare
        self.canvas.showPage()

    def done(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()


def _places(heights: Sequence[float], room: float, columns: int) -> list[int] | None:
    """The column of each group, or None if they overflow the last."""
    places, column, used = [], 0, 0.0
    for height in heights:
        if used + height > room:
            column, used = column + 1, 0
        used += height
        places.append(column)
    return places if column < columns else None


def heading(said: str, size: float, width: float) -> Table:
    """A heading with a line under it."""
    made = grid(
        [[text(said, size, bold=True, colour=ACCENT)]],
        [width],
        ("LINEBELOW", (0, 0), (-1, -1), 0.6, ACCENT),
        padding=(0, 1),
    )
    made.spaceBefore, made.spaceAfter = size * 0.5, size * 0.3
    return made


def grid(
    cells: Sequence[Sequence[object]],
    widths: Sequence[float],
    *style: Any,
    heights: Sequence[float | None] | None = None,
    padding: tuple[float, float] = (4, 4),
) -> Table:
    whole, (sides, ends) = ((0, 0), (-1, -1)), padding
    usual = [
        ("FONTNAME", *whole, font()),
        ("VALIGN", *whole, "TOP"),
        *((f"{side}PADDING", *whole, sides) for side in ("LEFT", "RIGHT")),
        *((f"{end}PADDING", *whole, ends) for end in ("TOP", "BOTTOM")),
    ]
    return Table(
        [list(row) for row in cells], widths, heights, style=[*usual, *style], hAlign="LEFT"
    )
