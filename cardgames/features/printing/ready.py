"""The kits that a static site carries as finished PDFs, since a browser cannot make them."""

from dataclasses import replace

from cardgames.art.patterns import PATTERNS
from cardgames.core.speech import LANGUAGES
from cardgames.features.printing.files import DECK, KitFile, kit_files
from cardgames.features.printing.order import PrintOrder, printable_games
from cardgames.games import GAMES
from cardgames.ui.houses import NamedRules
from cardgames.ui.settings import Settings

READY_FOLDER = "prints"


def ready_orders(given: str) -> list[PrintOrder]:
    """Each game's standard and house rules and the `given` ones, in every language."""
    own = Settings(GAMES).with_rules(given)
    return [
        PrintOrder(NamedRules(game, rules), lang)
        for game in printable_games()
        for rules in dict.fromkeys(
            [game.rules.read(), game.rules.read(game.house), own.rules_for(game)]
        )
        for lang in LANGUAGES
    ]


def ready_files(order: PrintOrder, pattern: str) -> list[KitFile]:
    """A site has the cut-out deck in every pattern, and the rest with Neapolitan cards."""
    deck = KitFile(DECK, replace(order, pattern=pattern))
    return [deck if each.kind == DECK else each for each in kit_files(order)]


def every_ready_file(given: str) -> list[KitFile]:
    files = (f for order in ready_orders(given) for p in PATTERNS for f in ready_files(order, p))
    return list({each.file_name: each for each in files}.values())
