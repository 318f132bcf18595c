"""The worksheet: one sheet of two sides for each version."""

from collections.abc import Sequence
from functools import partial

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from cardgames.features.printing.exercises import INDENT, numbered, to_answer
from cardgames.features.printing.lettering import INK, text
from cardgames.features.printing.order import PrintOrder
from cardgames.features.printing.pdf_pages import PdfPages, grid
from cardgames.features.printing.problems import WorksheetProblem, worksheet


def pdf(order: PrintOrder) -> bytes:
    pages = PdfPages(order, "worksheets")
    for version in range(1, order.versions + 1):
        first = 1
        for side, problems in enumerate(worksheet(order, version), start=1):
            pages.start(
                order.say("version", version=version),
                order.foot("worksheet-foot", version=version, side=side),
            )
            if side == 1:
                pages.add(_name_line(order, pages.width), 6 * mm)
            pages.fill(partial(_side, pages, problems, first), spread=12 * mm)
            first += len(problems)
    return pages.done()


def _side(
    pages: PdfPages, problems: Sequence[WorksheetProblem], first: int, scale: float
) -> list[list[Flowable]]:
    bodies = (to_answer(pages.order, problem, pages.width - INDENT, scale) for problem in problems)
    return numbered(bodies, pages.width, first)


def _name_line(order: PrintOrder, width: float) -> Flowable:
    return grid(
        [[text(order.say("name"), 10), "", text(order.say("date"), 10)]],
        [width * 0.66, width * 0.04, width * 0.3],
        ("VALIGN", (0, 0), (-1, -1), "BOTTOM"),
        *(("LINEBELOW", (column, 0), (column, 0), 0.6, INK) for column in (0, 2)),
        heights=[6.5 * mm],
        padding=(0, 1),
    )
