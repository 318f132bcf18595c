"""Forty cards to cut out, at the size of a real deck of their pattern."""

from reportlab.lib.units import mm

from cardgames.art import ITALIAN_CARDS, size_of
from cardgames.features.printing.lettering import SOFT, text
from cardgames.features.printing.order import PrintOrder
from cardgames.features.printing.pdf_pages import PdfPages
from cardgames.features.printing.pictures import draw_card, height

_UNIT = mm / 5  # That of the drawings.
_TALLEST_SIDEWAYS = 85 * mm
_DOWN = 2
_BORDER = 1.5 * mm  # So that wandering scissors miss the picture.
_MARK = 4 * mm


def pdf(order: PrintOrder) -> bytes:
    pattern = order.pattern
    wide, tall = (length * _UNIT for length in size_of(ITALIAN_CARDS[0], pattern))
    # Two rows of the long cards need an upright page, which holds eight and not a whole suit.
    by_suit = tall <= _TALLEST_SIDEWAYS
    pages, across = PdfPages(order, "italian-deck", sideways=by_suit), 5 if by_suit else 4
    canvas, each_page = pages.canvas, across * _DOWN
    left, bottom = (pages.across - across * wide) / 2, (pages.down - _DOWN * tall) / 2 - 2 * mm
    xs = [left + column * wide for column in range(across + 1)]
    ys = [bottom + row * tall for row in range(_DOWN + 1)]
    count, inset = len(ITALIAN_CARDS) // each_page, 0 if by_suit else 6 * mm
    for number in range(1, count + 1):
        cards = ITALIAN_CARDS[(number - 1) * each_page : number * each_page]
        for place, card in enumerate(cards):
            row, column = divmod(place, across)
            x, y = xs[column] + _BORDER, ys[_DOWN - 1 - row] + height(card, _BORDER, pattern)
            draw_card(canvas, card, pattern, x, y, wide - 2 * _BORDER, edge=False)
        canvas.setStrokeColor(SOFT)
        canvas.setLineWidth(0.4)
        canvas.setDash(3, 2)
        canvas.lines([(x, ys[0] - _MARK, x, ys[-1] + _MARK) for x in xs])
        canvas.lines([(xs[0] - _MARK, y, xs[-1] + _MARK, y) for y in ys])
        lead = order.say("deck-page", number=number, pages=count)
        if by_suit:
            lead = order.say("deck-suit", suit=cards[0].suit, number=number, pages=count)
        head = text(order.say("deck-how"), 9, lead=lead)
        pages.put(head, left + inset, ys[-1] + _MARK + 7 * mm + inset, across * wide - 2 * inset)
        title = text(order.title, 9, colour=SOFT)
        pages.put(title, left + inset, ys[0] - _MARK - 1 * mm, across * wide - 2 * inset)
        canvas.showPage()
    return pages.done()
