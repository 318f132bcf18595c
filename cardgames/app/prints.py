"""`cardgames print`: a teacher's kit, as PDFs in a folder."""

import argparse
import sys

from cardgames.app.flags import add_lang
from cardgames.app.folders import output_folder, unwritable
from cardgames.art.patterns import NEAPOLITAN, PATTERNS
from cardgames.core.chance import read_seed
from cardgames.core.notation import read_choice, read_number
from cardgames.features.printing.files import kit_files, misprints
from cardgames.features.printing.order import (
    EVERY_TOPIC,
    LIMITS,
    PAPERS,
    PrintOrder,
    printable_games,
    read_topic,
    topic_titles,
)
from cardgames.games import GAMES
from cardgames.ui.houses import NamedRules
from cardgames.ui.names import LONGEST_NAME, read_name
from cardgames.ui.settings import Settings
from cardgames.ui.speech import words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, metavar="DIR", help="a new or existing folder")
    parser.add_argument("--game", help=f"{' or '.join(GAMES)} (default: both)")
    parser.add_argument("--rules", default="standard", metavar="PRESETS", help="such as alley,farm")
    add_lang(parser, "the language to print in", "en")
    parser.add_argument("--deck", default=NEAPOLITAN, help=f"one of {', '.join(PATTERNS)}")
    parser.add_argument("--paper", default=PAPERS[0], help="a4 (the default) or letter")
    parser.add_argument(
        "--versions",
        default=PrintOrder.versions,
        metavar="N",
        help=f"of the worksheet, up to {LIMITS['versions'][1]} (default: %(default)s)",
    )
    parser.add_argument(
        "--topic", default=EVERY_TOPIC, help="of the worksheets, such as taking (default: all)"
    )
    parser.add_argument("--seed", default=1, metavar="N", help="another gives other problems")
    parser.add_argument(
        "--title",
        default="",
        metavar="TEXT",
        help=f"a class name for every page, up to {LONGEST_NAME} characters",
    )
    for name, usual in (("pupils", PrintOrder.pupils), ("minutes", PrintOrder.minutes)):
        about = "for the lesson plan, from {} to {} (default: {})".format(*LIMITS[name], usual)
        parser.add_argument(f"--{name}", default=usual, metavar="N", help=about)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    orders = _orders(args)
    folder = output_folder(args.out)
    for order in orders:
        print(order.say(words("wrote-kit", game=order.game.title, rules=order.house.title)))
        for paper in kit_files(order):
            path = folder / paper.file_name
            made = paper.pdf()
            try:
                path.write_bytes(made)
            except OSError as error:
                raise unwritable(path, error) from error
            print(f"  {path}")
    if warning := misprints(orders[0]):
        print(warning.say(args.lang), file=sys.stderr)
    return 0


def _orders(args: argparse.Namespace) -> list[PrintOrder]:
    games = printable_games(None if args.game is None else GAMES.titled(args.game))
    # A topic belongs to one game, so it chooses that game.
    games = [game for game in games if args.topic.lower() in topic_titles(game)] or games
    settings = Settings(GAMES).with_rules(args.rules, games[0] if args.game else None)
    return [
        PrintOrder(
            NamedRules(game, settings.rules_for(game)),
            args.lang,
            read_choice(args.paper, "--paper", PAPERS),
            read_number(args.versions, "--versions", *LIMITS["versions"]),
            read_seed(args.seed),
            read_name(args.title),
            read_number(args.pupils, "--pupils", *LIMITS["pupils"]),
            read_number(args.minutes, "--minutes", *LIMITS["minutes"]),
            read_topic(game, args.topic, "--topic"),
            read_choice(args.deck, "--deck", PATTERNS),
        )
        for game in games
    ]
