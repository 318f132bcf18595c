"""Scala Quaranta's questions for `cardgames referee`."""

from argparse import ArgumentParser, Namespace
from functools import partial

from cardgames import scala40
from cardgames.core.notation import RanksAlone, TypedQuestion
from cardgames.scala40.engine.melds import SHORTEST
from cardgames.scala40.referee.suits import FOR_MELDS
from cardgames.ui.game.referee_command import Answer, RefereeCommand, ruled


def meld(args: Namespace) -> dict[str, object]:
    """Scala Quaranta: is this a meld, and what is it worth?"""

    def judge(asked: TypedQuestion, rules: scala40.Rules) -> Answer:
        verdict = scala40.meld(asked["cards"], rules)
        return verdict.ruling.message, {"legal": bool(verdict), "points": verdict.points}

    def long_enough(asked: TypedQuestion) -> bool:
        return len(asked["cards"].cards) >= SHORTEST

    return ruled(scala40.GAME, args, {"cards": args.cards}, judge, FOR_MELDS, long_enough)


def opening(args: Namespace) -> dict[str, object]:
    """Scala Quaranta: can this hand open?"""

    def judge(asked: TypedQuestion, rules: scala40.Rules) -> Answer:
        verdict = scala40.opening(asked["cards"], rules)
        melds = [each.cards for each in verdict.melds]
        facts = {"can_open": bool(verdict), "points": verdict.points, "melds": melds}
        return verdict.ruling.message, facts

    return ruled(scala40.GAME, args, {"cards": args.cards}, judge, FOR_MELDS)


def penalty(args: Namespace) -> dict[str, object]:
    """Scala Quaranta: what does this hand cost?"""

    def judge(asked: TypedQuestion, rules: scala40.Rules) -> Answer:
        counted = scala40.penalty(asked["cards"], rules, opened=not args.unopened)
        return counted.ruling.message, {"points": counted.points}

    return ruled(scala40.GAME, args, {"cards": args.cards}, judge, RanksAlone(any_court=True))


def _cards_argument(about: str, parser: ArgumentParser) -> None:
    parser.add_argument("cards", metavar="CARDS", help=about)


def _penalty_arguments(parser: ArgumentParser) -> None:
    _cards_argument("the cards left in the hand", parser)
    parser.add_argument("--unopened", action="store_true", help="the player never opened")


COMMANDS = (
    RefereeCommand(meld, partial(_cards_argument, 'such as "5h 6h JK"')),
    RefereeCommand(opening, partial(_cards_argument, "a hand, or groups split by /")),
    RefereeCommand(penalty, _penalty_arguments),
)
