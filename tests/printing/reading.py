"""Reading a PDF back: its words, and the cards that it draws."""

import re
from io import BytesIO

from pypdf import PdfReader

from cardgames.core.cards import Card
from cardgames.features.printing.files import KitFile
from cardgames.features.printing.order import PrintOrder
from cardgames.games import GAMES
from cardgames.ui.houses import NamedRules
from tests.games import games_with

PRESETS = [
    (name, preset)
    for name, each in games_with("print_kit").items()
    for preset in each.game.rules.PRESETS
]


def order_for(name, rules="standard", house="", **choices):
    game = GAMES[name].game
    return PrintOrder(NamedRules(game, game.rules.read(rules), house), **choices)


def pages_of(made):
    return PdfReader(BytesIO(made), strict=True).pages


def printed(kind, order):
    return pages_of(KitFile(kind, order).pdf())


def squeezed(text):
    """With no spaces, since a line may break anywhere and a suit sign is in another font."""
    return "".join(text.split())


def words_on(*pages):
    return squeezed("".join(page.extract_text() for page in pages))


def cards_on(page):
    drawn = re.findall(rb"cg-(\w+)-(\d+) Do", page.get_contents().get_data())
    return [Card(int(rank), suit.decode()) for suit, rank in drawn]
