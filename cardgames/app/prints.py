"""`cardgames print`: a teacher's kit, as PDFs in a folder."""

import argparse
import sys
from pathlib import Path
from typing import Any

from cardgames.core.chance import read_seed
from cardgames.core.errors import ImpossibleError, UnreadableError
from cardgames.core.game import Game
from cardgames.core.notation import read_choice, read_number
from cardgames.core.speech import LANGUAGES
from cardgames.printing import MOST_VERSIONS, PAPERS, VERSIONS, Order, misprints, papers_for
from cardgames.printing.speech import words
from cardgames.tutor.games import SUBJECTS, subject
from cardgames.tutor.houses import House
from cardgames.tutor.names import LONGEST_NAME, read_name
from cardgames.tutor.settings import Settings


def add_command(commands: Any) -> None:
    about = "write rule cards, worksheets, keys, score sheets, lesson plans and a deck as PDFs"
    parser = commands.add_parser("print", help=about, description=about)
    parser.add_argument("--out", required=True, metavar="DIR", help="a new or existing folder")
    parser.add_argument("--game", help=f"{' or '.join(SUBJECTS)} (default: both)")
    parser.add_argument("--rules", default="standard", metavar="PRESETS", help="such as alley,farm")
    parser.add_argument("--lang", type=_tidy, choices=LANGUAGES, default="en")
    parser.add_argument("--paper", default=PAPERS[0], help="a4 (the default) or letter")
    parser.add_argument(
        "--versions",
        default=VERSIONS,
        metavar="N",
        help=f"of the worksheet, up to {MOST_VERSIONS} (default: {VERSIONS})",
    )
    parser.add_argument("--seed", default=1, metavar="N", help="another gives other problems")
    parser.add_argument(
        "--title",
        default="",
        metavar="TEXT",
        help=f"a class name for every page, up to {LONGEST_NAME} characters",
    )
    parser.set_defaults(run=_run)


def _tidy(typed: str) -> str:
    return typed.strip().lower()


def _run(args: argparse.Namespace) -> int:
    orders = _orders(args)
    folder = _folder(args.out)
    for order in orders:
        print(order.say(words("wrote-kit", game=order.game.title, rules=order.house.title)))
        for paper in papers_for(order):
            path = folder / paper.file_name
            made = paper.pdf()
            try:
                path.write_bytes(made)
            except OSError as error:
                raise _unwritable(path, error) from error
            print(f"  {path}")
    if warning := misprints(orders[0]):
        print(warning.say(args.lang), file=sys.stderr)
    return 0


def _orders(args: argparse.Namespace) -> list[Order]:
    games = [each.game for each in SUBJECTS.values()] if args.game is None else [_game(args.game)]
    settings = Settings().with_rules(args.rules, games[0] if args.game else None)
    return [
        Order(
            House(game, settings.rules_for(game)),
            args.lang,
            read_choice(args.paper, "--paper", PAPERS),
            read_number(args.versions, "--versions", 1, MOST_VERSIONS),
            read_seed(args.seed),
            read_name(args.title),
        )
        for game in games
    ]


def _game(typed: str) -> Game:
    """By its name or its title, however it is spaced."""

    def squeezed(text: str) -> str:
        return "".join(filter(str.isalnum, text.lower()))

    for name, each in SUBJECTS.items():
        if squeezed(typed) in (name, squeezed(each.game.title.say())):
            return each.game
    return subject(typed).game


def _folder(typed: str) -> Path:
    if not typed.strip():
        raise UnreadableError(words("folder-missing"))
    folder = Path(typed)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise ImpossibleError(words("folder-is-a-file", folder=typed)) from error
    except OSError as error:
        raise _unwritable(folder, error) from error
    return folder


def _unwritable(path: Path, error: OSError) -> ImpossibleError:
    return ImpossibleError(words("cannot-write", path=str(path), cause=str(error.strerror)))
