"""The rules in force on one page, in the rulebook's own words."""

from collections.abc import Sequence
from functools import partial

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from cardgames.core.rulings import Rule
from cardgames.core.showing import Row
from cardgames.features.printing.lettering import text
from cardgames.features.printing.order import PrintOrder
from cardgames.features.printing.pdf_pages import GUTTER, MARGIN, PdfPages, heading
from cardgames.features.printing.pictures import draw_card, height, narrowed

_DIFFERS = "*"


def pdf(order: PrintOrder) -> bytes:
    pages = PdfPages(order, "rule-card")
    rules = order.kit.in_force(" ".join(order.kit.sections.values()), order.rules)
    pages.start(foot=order.say("rule-card-foot") if any(_differs(order, r) for r in rules) else "")
    gallery(pages, order.kit.gallery(order.rules), 8.5)
    pages.fill(partial(_sections, pages), columns=2)
    return pages.done()


def stated(order: PrintOrder, rule: Rule, size: float, mark: str = "") -> Flowable:
    """A rule, after its title in bold."""
    title = order.say(rule.title)
    lead = mark + (title if title.endswith("!") else f"{title}.")
    return text(order.say(rule.text(order.rules)), size, lead=lead, after=size * 0.32)


def _differs(order: PrintOrder, rule: Rule) -> bool:
    return order.say(rule.text(order.rules)) != order.say(rule.text(order.game.rules.read()))


def _sections(pages: PdfPages, scale: float) -> list[Sequence[Flowable]]:
    order, size, groups = pages.order, 11 * scale, list[Sequence[Flowable]]()
    for name, ids in order.kit.sections.items():
        first, *rest = (
            stated(order, rule, size, f"{_DIFFERS} " * _differs(order, rule))
            for rule in order.kit.in_force(ids, order.rules)
        )
        title = heading(order.say(name), size + 2, (pages.width - GUTTER) / 2)
        groups += [[title, first], *([each] for each in rest)]
    return groups


def gallery(pages: PdfPages, rows: Sequence[Row], size: float) -> None:
    """Groups of cards right across the page, each with its caption under it."""
    order = pages.order
    count = sum(len(row.cards) for row in rows)
    apart, gap = (2.5 * mm if count == len(rows) else 7 * mm), 0.8 * mm
    card = (pages.width - apart * (len(rows) - 1) - gap * (count - len(rows))) / count
    x, bottom, caption = MARGIN, pages.top - height(rows[0].cards[0], card), 0.0
    for row in rows:
        for place, each in enumerate(row.cards):
            wide = narrowed(each, card, order.pattern)
            left = x + place * (card + gap) + (card - wide) / 2
            draw_card(pages.canvas, each, order.pattern, left, bottom, wide)
        span = len(row.cards) * (card + gap) - gap
        label = text(order.say(row.label), size, bold=True, align="centre")
        caption = max(caption, pages.put(label, x - apart / 2, bottom - 1 * mm, span + apart))
        x += span + apart
    pages.top = bottom - caption - 4 * mm
