"""`cardgames referee`: one question about some cards, answered with its reason."""

import argparse
import json
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from cardgames import scala40, scopa
from cardgames.app import advise as advice
from cardgames.core.cards import Card
from cardgames.core.game import Game
from cardgames.core.notation import Question, read_question
from cardgames.core.speech import LANGUAGES, Message, sentences
from cardgames.scopa.captures import captures, check_capture, explain_options

Answer = tuple[Message, dict[str, object]]
"""The explanation, and the further keys of the JSON."""


def add_command(commands: Any) -> None:
    about = "rule on some cards and say why"
    referee = commands.add_parser("referee", help=about, description=about)
    questions = referee.add_subparsers(required=True, metavar="QUESTION")

    def question(answer: Callable[[argparse.Namespace], Answer]) -> argparse.ArgumentParser:
        parser: argparse.ArgumentParser = questions.add_parser(
            answer.__name__, help=answer.__doc__, description=answer.__doc__
        )
        parser.add_argument(
            "--rules",
            default="standard",
            metavar="PRESET",
            help='a preset and any options, such as "alley target=31"',
        )
        parser.add_argument("--lang", type=str.lower, choices=LANGUAGES, default="en")
        parser.add_argument("--json", action="store_true", help="answer in JSON")
        parser.set_defaults(run=partial(_run, answer))
        return parser

    parser = question(capture)
    parser.add_argument("--table", required=True, metavar="CARDS", help='such as "7d 4s 3b"')
    parser.add_argument("--play", required=True, metavar="CARD", help="the card played")
    parser.add_argument("--take", metavar="CARDS", help='a capture to rule on; "" lays the card')
    parser = question(score)
    parser.add_argument(
        "--pile",
        required=True,
        action="append",
        metavar="CARDS",
        help="once for each side; with one pile, the other side has the rest",
    )
    parser.add_argument("--sweeps", default="", metavar="N,N", help="each side's scope")
    advice.add_arguments(question(advise))
    question(meld).add_argument("cards", metavar="CARDS", help='such as "5h 6h JK"')
    question(opening).add_argument("cards", metavar="CARDS", help="a hand, or groups split by /")
    parser = question(penalty)
    parser.add_argument("cards", metavar="CARDS", help="the cards left in the hand")
    parser.add_argument("--unopened", action="store_true", help="the player never opened")


def _run(answer: Callable[[argparse.Namespace], Answer], args: argparse.Namespace) -> int:
    message, facts = answer(args)
    explanation = message.say(args.lang)
    print(json.dumps({**facts, "explanation": explanation}) if args.json else explanation)
    return 0


def _codes(groups: Iterable[Iterable[Card]]) -> list[list[str]]:
    return [[card.code for card in group] for group in groups]


def _ruled(
    game: Game,
    args: argparse.Namespace,
    fields: Mapping[str, str],
    judge: Callable[[Question, Any], Answer],
) -> Answer:
    """Read the fields together, and say the cards back unless they were plain codes."""
    rules = game.rules.read(args.rules)
    asked = read_question(
        game.deck,
        fields,
        args.lang,
        rules,
        lambda question: judge(question, rules)[1],
        one=["play"],
        apart=["take"],
    )
    message, facts = judge(asked, rules)
    return (sentences(asked.as_read, message) if asked.as_read else message), facts


def capture(args: argparse.Namespace) -> Answer:
    """Scopa: what can this card take?"""

    def judge(asked: Question, rules: scopa.Rules) -> Answer:
        (card,), table = asked["play"].cards, asked["table"].cards
        facts: dict[str, object] = {"options": _codes(captures(card, table, rules))}
        if args.take is None:
            return explain_options(card, table, rules), facts
        ruling = check_capture(card, asked["take"].cards, table, rules)
        return ruling.message, {**facts, "legal": ruling.ok}

    take = {} if args.take is None else {"take": args.take}
    return _ruled(scopa.GAME, args, {"table": args.table, "play": args.play, **take}, judge)


def score(args: argparse.Namespace) -> Answer:
    """Scopa: what do these piles score?"""

    def judge(asked: Question, rules: scopa.Rules) -> Answer:
        scored = scopa.score(*asked.fields.values(), sweeps=args.sweeps, rules=rules)
        primiera = {"totals": scored.primiera.counts, "winner": scored.primiera.winner}
        return scored.message, {"points": scored.points, "primiera": primiera}

    piles = {f"pile {number}": pile for number, pile in enumerate(args.pile, start=1)}
    return _ruled(scopa.GAME, args, piles, judge)


def advise(args: argparse.Namespace) -> Answer:
    """Scopa: what should I play?"""

    def judge(asked: Question, _: scopa.Rules) -> Answer:
        return advice.advise(argparse.Namespace(**{**vars(args), **asked.fields}))

    piles = {name: pile for name in ("mine", "theirs") if (pile := getattr(args, name))}
    return _ruled(scopa.GAME, args, {"hand": args.hand, "table": args.table, **piles}, judge)


def meld(args: argparse.Namespace) -> Answer:
    """Scala Quaranta: is this a meld, and what is it worth?"""

    def judge(asked: Question, rules: scala40.Rules) -> Answer:
        verdict = scala40.meld(asked["cards"], rules)
        return verdict.ruling.message, {"legal": bool(verdict), "points": verdict.points}

    return _ruled(scala40.GAME, args, {"cards": args.cards}, judge)


def opening(args: argparse.Namespace) -> Answer:
    """Scala Quaranta: can this hand open?"""

    def judge(asked: Question, rules: scala40.Rules) -> Answer:
        verdict = scala40.opening(asked["cards"], rules)
        melds = _codes(each.cards for each in verdict.melds)
        facts = {"can_open": bool(verdict), "points": verdict.points, "melds": melds}
        return verdict.ruling.message, facts

    return _ruled(scala40.GAME, args, {"cards": args.cards}, judge)


def penalty(args: argparse.Namespace) -> Answer:
    """Scala Quaranta: what does this hand cost?"""

    def judge(asked: Question, _: scala40.Rules) -> Answer:
        counted = scala40.penalty(asked["cards"], opened=not args.unopened)
        return counted.ruling.message, {"points": counted.points}

    return _ruled(scala40.GAME, args, {"cards": args.cards}, judge)
