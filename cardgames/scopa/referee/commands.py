"""Scopa's questions for `cardgames referee`."""

from argparse import ArgumentParser, Namespace

from cardgames import scopa
from cardgames.core.cards import missing
from cardgames.core.disputes import Case
from cardgames.core.errors import UnreadableError, quoted
from cardgames.core.notation import RanksAlone, TypedQuestion
from cardgames.core.speech import sentences, words
from cardgames.scopa.engine.captures import captures, check_capture, explain_options, told_apart
from cardgames.scopa.engine.rulebook import ONE_CARD
from cardgames.scopa.referee import advise as advice
from cardgames.scopa.referee.disputes import BEST_OF_EACH_SUIT, who_has_primiera
from cardgames.ui.game.referee_command import Answer, RefereeCommand, ruled


def capture(args: Namespace) -> dict[str, object]:
    """Scopa: what can this card take?"""

    def judge(asked: TypedQuestion, rules: scopa.Rules) -> Answer:
        played, table = asked["play"].cards, asked["table"].cards
        if len(played) > 1:
            return ONE_CARD.text(rules), {"options": [], "legal": False}
        if not played:
            raise UnreadableError(words("one-card", typed=quoted(args.play), count=0))
        (card,) = played
        facts: dict[str, object] = {"options": told_apart(captures(card, table, rules), asked.lent)}
        if args.take is None:
            return explain_options(card, table, rules, asked.lent), facts
        ruling = check_capture(card, asked["take"].cards, table, rules)
        return ruling.message, {**facts, "legal": ruling.ok}

    def likely(asked: TypedQuestion) -> bool:
        taken = asked.fields.get("take", ())
        return len(asked["play"].cards) == 1 and not missing(taken, asked["table"])

    take = {} if args.take is None else {"take": args.take}
    fields = {"table": args.table, "play": args.play, **take}
    return ruled(scopa.GAME, args, fields, judge, RanksAlone(), likely)


def score(args: Namespace) -> dict[str, object]:
    """Scopa: what do these piles score?"""

    def judge(asked: TypedQuestion, rules: scopa.Rules) -> Answer:
        if asked.lent:
            return _primiera_alone(asked, rules)
        scored = scopa.score(*asked.fields.values(), sweeps=args.sweeps, rules=rules)
        primiera = {"totals": scored.primiera.counts, "winner": scored.primiera.winner}
        said = sentences(*filter(None, (scored.message, scored.doubt)))
        return said, {"points": scored.points, "primiera": primiera}

    piles = {f"pile {number}": pile for number, pile in enumerate(args.pile, start=1)}
    return ruled(scopa.GAME, args, piles, judge, BEST_OF_EACH_SUIT if len(piles) > 1 else None)


def _primiera_alone(asked: TypedQuestion, rules: scopa.Rules) -> Answer:
    best = {f"best{n}": (pile.cards,) for n, pile in enumerate(asked.fields.values(), start=1)}
    found = who_has_primiera(Case(best, {"sides": str(len(best))}, lent=asked.lent), rules)
    award = found.counted
    primiera = award and {"totals": award.counts, "winner": award.winner}
    return sentences(found.verdict, *found.working), {"points": None, "primiera": primiera}


def advise(args: Namespace) -> dict[str, object]:
    """Scopa: what should I play?"""

    def judge(asked: TypedQuestion, _: scopa.Rules) -> Answer:
        return advice.advise(Namespace(**{**vars(args), **asked.fields}))

    piles = {name: pile for name in ("mine", "theirs") if (pile := getattr(args, name))}
    return ruled(scopa.GAME, args, {"hand": args.hand, "table": args.table, **piles}, judge)


def _capture_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--table", required=True, metavar="CARDS", help='such as "7d 4s 3b"')
    parser.add_argument("--play", required=True, metavar="CARD", help="the card played")
    parser.add_argument("--take", metavar="CARDS", help='a capture to rule on; "" lays the card')


def _score_arguments(parser: ArgumentParser) -> None:
    about = "once for each side; with one pile, the other side has the rest"
    parser.add_argument("--pile", required=True, action="append", metavar="CARDS", help=about)
    parser.add_argument("--sweeps", default="", metavar="N,N", help="each side's scope")


COMMANDS = (
    RefereeCommand(capture, _capture_arguments),
    RefereeCommand(score, _score_arguments),
    RefereeCommand(advise, advice.add_arguments),
)
