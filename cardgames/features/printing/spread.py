"""Rows of cards under their labels, the players round a table, and a table of scores."""

from collections.abc import Sequence
from functools import partial
from math import cos, sin, tau

from reportlab.lib.colors import white
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Flowable, Table

from cardgames.core.showing import Ring, Row, Totals
from cardgames.features.printing.lettering import INK, SOFT, font, text
from cardgames.features.printing.order import PrintOrder
from cardgames.features.printing.pdf_pages import LINE, WASH, grid
from cardgames.features.printing.pictures import draw_card, height, narrowed

_LABEL_SIZE, _LABEL = 8.5, 4.4 * mm
_GAP, _APART = 1.2 * mm, 6 * mm
_SMALLEST = 10.5 * mm
_BLANK = 8 * mm


class CardRows(Flowable):
    """Rows side by side, with cards up to `largest` wide. Too many for one line take two."""

    def __init__(
        self, order: PrintOrder, rows: Sequence[Row], width: float, largest: float, blanks: bool
    ) -> None:
        super().__init__()
        self._order, self._blanks, self.width = order, blanks, width
        self._labels = {
            row: stringWidth(order.say(row.label), font(bold=True), _LABEL_SIZE) for row in rows
        }
        fitting = partial(self._fitting, largest)
        self._lines = [rows]
        if len(rows) > 1 and fitting(self._lines) < min(largest, _SMALLEST):
            splits = [[rows[:cut], rows[cut:]] for cut in range(len(rows) - 1, 0, -1)]
            # The last row, which is the hand, gets a line to itself if it can.
            roomy = fitting(splits[0]) >= min(largest, _SMALLEST)
            self._lines = splits[0] if roomy else max(splits, key=fitting)
        self.card = fitting(self._lines)
        tall = height(next(card for row in rows for card in row.cards), self.card)
        self._line = _LABEL + tall + 1.5 * mm
        self.height = self._line * len(self._lines) + (_BLANK if blanks else -1.5 * mm)

    def _fitting(self, card: float, lines: Sequence[Sequence[Row]]) -> float:
        # Labels do not shrink, so some lines fit at no size.
        while card > 0 and any(
            sum(self._span(row, card) + _APART for row in line) - _APART > self.width
            for line in lines
        ):
            card -= 0.2 * mm
        return card

    def _span(self, row: Row, card: float) -> float:
        return max(self._labels[row], len(row.cards) * (card + _GAP) - _GAP)

    def draw(self) -> None:
        canvas, pattern = self.canv, self._order.pattern
        for number, line in enumerate(self._lines):
            x, top = 0.0, self.height - number * self._line
            for row in line:
                hand = number > 0 and row is line[-1]  # It must stand out from a crowded table.
                canvas.setFont(font(bold=hand), _LABEL_SIZE)
                canvas.setFillColor(INK if hand else SOFT)
                canvas.drawString(x, top - _LABEL_SIZE, self._order.say(row.label))
                for place, card in enumerate(row.cards):
                    left = x + place * (self.card + _GAP)
                    wide, foot = narrowed(card, self.card, pattern), top - self._line + 1.5 * mm
                    draw_card(canvas, card, pattern, left + (self.card - wide) / 2, foot, wide)
                    if self._blanks:
                        canvas.setStrokeColor(INK)
                        canvas.setLineWidth(0.8)
                        canvas.roundRect(left + 1 * mm, 0, self.card - 2 * mm, _BLANK, 3)
                x += self._span(row, self.card) + _APART


class SeatRing(Flowable):
    """Seen from above, with the pupil at the bottom."""

    def __init__(self, order: PrintOrder, ring: Ring, tall: float) -> None:
        super().__init__()
        self._order, self._ring = order, ring
        self.width, self.height = 76 * mm, tall

    def draw(self) -> None:
        canvas, order, seats = self.canv, self._order, len(self._ring.held)
        (x, y), (wide, high) = (self.width / 2, self.height / 2), (11 * mm, 2.9 * mm)
        across, down = x - wide, y - high
        canvas.setLineWidth(0.8)
        canvas.setStrokeColor(LINE)
        canvas.setFillColor(WASH)
        canvas.ellipse(x - across, y - down, x + across, y + down, fill=1)
        for seat in range(seats):
            turn = tau * seat / seats * (-1 if order.game.clockwise else 1)
            at_x, at_y = x + across * sin(turn), y - down * cos(turn)
            canvas.setStrokeColor(INK)
            canvas.setFillColor(white)
            canvas.roundRect(at_x - wide, at_y - high, 2 * wide, 2 * high, high, fill=1)
            canvas.setFillColor(INK)
            canvas.setFont(font(bold=True), 9.5)
            canvas.drawCentredString(at_x, at_y - 3.2, order.voice.names[seat])


def scores(order: PrintOrder, totals: Totals, width: float, size: float) -> Table:
    """A line for each player, which takes less of the page than a column."""
    head = [text(order.say(label), size - 1.5, align="centre") for label, _ in totals.lines]
    lines = [
        [text(name, size, bold=True), *(text(str(n), size, align="centre") for n in numbers)]
        for name, *numbers in zip(order.voice.names, *(n for _, n in totals.lines), strict=False)
    ]
    column = min(24 * mm, (width - 15 * mm) / len(head))
    return grid(
        [["", *head], *lines],
        [15 * mm, *[column] * len(head)],
        ("GRID", (0, 1), (-1, -1), 0.5, LINE),
        ("VALIGN", (0, 0), (-1, 0), "BOTTOM"),
        padding=(3, 2),
    )
