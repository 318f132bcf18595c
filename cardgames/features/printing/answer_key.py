"""The key: a page for each version of the worksheet, with the engine's reasons."""

from collections.abc import Sequence
from functools import partial

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from cardgames.features.printing.exercises import key, numbered
from cardgames.features.printing.lettering import SOFT, text
from cardgames.features.printing.order import PrintOrder
from cardgames.features.printing.pdf_pages import PdfPages
from cardgames.features.printing.problems import WorksheetProblem, worksheet


def pdf(order: PrintOrder) -> bytes:
    pages = PdfPages(order, "answer-key")
    for version in range(1, order.versions + 1):
        pages.start(
            order.say("version", version=version),
            order.foot("key-foot", version=version),
        )
        problems = [problem for side in worksheet(order, version) for problem in side]
        pages.fill(partial(_answers, pages, problems), spread=4 * mm)
    return pages.done()


def _answers(
    pages: PdfPages, problems: Sequence[WorksheetProblem], scale: float
) -> list[list[Flowable]]:
    order, size = pages.order, 10.5 * scale

    def answer(problem: WorksheetProblem) -> list[Flowable]:
        return [text(order.say(problem.ask), size - 1, colour=SOFT), *key(order, problem, size)]

    return numbered(map(answer, problems), pages.width)
