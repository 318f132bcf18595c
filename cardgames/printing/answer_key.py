"""The key: a page for each version of the worksheet, with the engine's reasons."""

from collections.abc import Sequence
from functools import partial

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from cardgames.printing.exercises import key, numbered
from cardgames.printing.lettering import SOFT, text
from cardgames.printing.order import Order
from cardgames.printing.page import Pages
from cardgames.printing.problems import Problem, worksheet


def pdf(order: Order) -> bytes:
    pages = Pages(order, "answer-key")
    for version in range(1, order.versions + 1):
        pages.start(
            order.say("version", version=version),
            order.say("key-foot", seed=str(order.seed), version=version),
        )
        problems = [problem for side in worksheet(order, version) for problem in side]
        pages.fill(partial(_answers, pages, problems), spread=4 * mm)
    return pages.done()


def _answers(pages: Pages, problems: Sequence[Problem], scale: float) -> list[list[Flowable]]:
    order, size = pages.order, 10.5 * scale

    def answer(problem: Problem) -> list[Flowable]:
        return [text(order.say(problem.ask), size - 1, colour=SOFT), *key(order, problem, size)]

    return [
        [numbered(number, answer(problem), pages.width)]
        for number, problem in enumerate(problems, start=1)
    ]
