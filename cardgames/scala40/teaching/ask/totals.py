"""Questions about the score sheet.

Totals are written for a limit of 101. Under another limit all of them are moved to match.
"""

from dataclasses import replace

from cardgames.core.deal_tasks import seat_choices
from cardgames.core.errors import ImpossibleError
from cardgames.core.notation import read_number, read_numbers
from cardgames.core.rulings import Ruling
from cardgames.core.showing import Totals
from cardgames.core.speech import Who, sentences
from cardgames.core.tasks import NO, YES, Choice, Question, Slip, exercise
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import words
from cardgames.scala40.engine.game import GAME
from cardgames.scala40.engine.rules import USUAL_LIMIT, Rules
from cardgames.scala40.engine.sheet import BUY_BACK, MOST_POINTS, Sheet
from cardgames.scala40.teaching.ask.parts import YOU, against, miscounts, yes_or_no
from cardgames.scala40.teaching.mistakes import known

_NOBODY = Choice("nobody", words("choice-nobody"))


def _players(sheet: Sheet) -> tuple[Choice, ...]:
    return tuple(replace(choice, spot=None) for choice in seat_choices(len(sheet.totals)))


def _key(seat: int | None) -> str:
    return _NOBODY.key if seat is None else f"seat-{seat}"


def _scored(rules: Rules, before: str, hand: str) -> tuple[Sheet, Totals]:
    """The sheet after a hand, and the two lines that add up to it."""
    shift = (rules.out_at or USUAL_LIMIT) - USUAL_LIMIT
    totals = tuple(max(n + shift, 0) for n in read_numbers(before, "before", 0, USUAL_LIMIT - 1))
    points = read_numbers(hand, "hand", 0, MOST_POINTS)
    lines = ((words("line-before"), totals), (words("line-this-hand"), points))
    return Sheet(rules, totals).add(points), Totals(lines)


def _with_total(lines: Totals, sheet: Sheet, label: str = "line-total") -> Totals:
    return Totals((*lines.lines, (words(label), sheet.totals)))


@exercise(GAME)
def who_is_winning(rules: Rules, totals: str) -> Question:
    """Tap the player who is leading, given each seat's total."""
    limit = rules.out_at or MOST_POINTS + 1
    written = read_numbers(totals, "totals", 0, max(limit, USUAL_LIMIT) - 1)
    if max(written) >= limit:
        written = tuple(n * limit // USUAL_LIMIT for n in written)
    sheet = Sheet(rules, written)
    least, most, leaders = min(sheet.totals), max(sheet.totals), sheet.leaders
    last = [seat for seat, total in enumerate(sheet.totals) if total == most != least]
    return Question(
        ask=words("ask-who-is-winning"),
        show=(_with_total(Totals(()), sheet),),
        accepted=tuple(map(_key, leaders)),
        ruling=rulebook.PLAYERS.allows("lowest-leads", who=Who(leaders[0]), total=least),
        look=words("look-who-is-winning"),
        skill="match",
        choices=_players(sheet),
        slips=tuple(Slip(known.HIGH_SCORE_WINS, _key(seat)) for seat in last),
    )


@exercise(GAME)
def goes_out(rules: Rules, before: str, hand: str, seat: int = YOU) -> Question | None:
    """Say whether this round's score puts the player in `seat` out of the match."""
    if not rules.out_at:
        return None
    sheet, lines = _scored(rules, before, hand)
    seat = read_number(seat, "seat", 0, len(sheet.totals) - 1)
    out, total = seat in sheet.out, sheet.totals[seat]
    facts = {"who": Who(seat), "total": total, "limit": rules.limit, "out": out}
    return Question(
        ask=words("ask-goes-out", who=Who(seat)),
        show=(lines,),
        accepted=yes_or_no(out),
        ruling=rulebook.MATCH.allows("total-against-limit", **facts),
        look=words("look-totals", limit=rules.limit),
        skill="match",
        choices=(YES, NO),
        slips=against(out, [known.LIMIT_IS_SAFE] if total == rules.limit else []),
        after=(_with_total(lines, sheet),),
    )


@exercise(GAME)
def who_wins(rules: Rules, before: str, hand: str) -> Question:
    """Say who has won the match, if anyone, once `hand` is added to the totals `before`."""
    sheet, lines = _scored(rules, before, hand)
    if not rules.out_at:
        return _who_ends_best(sheet.ended(), lines)
    lenient = replace(sheet, totals=tuple(n - (n == rules.limit) for n in sheet.totals))
    slips = [Slip(known.LIMIT_IS_SAFE, _key(lenient.winner))]
    if sheet.out:
        slips.append(Slip(known.HIGH_SCORE_WINS, _key(sheet.totals.index(max(sheet.totals)))))
    if rules.buy_back:
        slips.append(Slip(known.ALWAYS_RETURN, _NOBODY.key))
    ruling = sheet.ruling
    if sheet.winner is None and sheet.out:
        ruling = rulebook.MATCH.allows(
            "several-still-in", count=len(sheet.still_in), limit=rules.limit
        )
    return Question(
        ask=words("ask-who-wins"),
        show=(_with_total(lines, sheet),),
        accepted=(_key(sheet.winner),),
        ruling=ruling,
        look=words("look-who-is-in", limit=rules.limit),
        skill="match",
        choices=(*_players(sheet), _NOBODY),
        slips=tuple(slip for slip in slips if slip.answer != _key(sheet.winner)),
    )


def _who_ends_best(sheet: Sheet, lines: Totals) -> Question:
    highest = _key(sheet.totals.index(max(sheet.totals)))
    return Question(
        ask=words("ask-who-ends-best"),
        show=(lines,),
        accepted=(_key(sheet.winner),),
        ruling=sheet.ruling,
        look=words("look-who-is-winning"),
        skill="match",
        choices=(*_players(sheet), _NOBODY),
        slips=(Slip(known.HIGH_SCORE_WINS, highest),),
        after=(_with_total(lines, sheet),),
    )


@exercise(GAME)
def buys_back(rules: Rules, before: str, hand: str) -> Question | None:
    """May the learner, who has just gone out, return? If so, on what score?"""
    if not rules.out_at:
        return None
    sheet, lines = _gone_out(rules, before, hand)
    may = YOU in sheet.waiting
    if may:
        ruling = rulebook.BUY_BACK.allows("you-may-return", count=len(sheet.still_in))
    elif rules.buy_back:
        ruling = Ruling(
            False, rulebook.BUY_BACK, sentences(words("too-late"), sheet.ruling.message)
        )
    else:
        ruling = rulebook.BUY_BACK.refuses("out-for-good", total=sheet.totals[YOU])
    return Question(
        ask=words("ask-buys-back"),
        show=(lines,),
        accepted=yes_or_no(may),
        ruling=ruling,
        look=words("look-who-is-in", limit=rules.limit),
        skill="match",
        choices=(YES, NO),
        slips=against(may, [known.ALWAYS_RETURN] if rules.buy_back and not may else []),
        then=_return_score(sheet, lines) if may else None,
    )


@exercise(GAME)
def return_score(rules: Rules, before: str, hand: str) -> Question | None:
    """Say on what score you buy back in. It is passed over if you may not return."""
    if not rules.out_at:
        return None
    sheet, lines = _gone_out(rules, before, hand)
    return _return_score(sheet, lines) if YOU in sheet.waiting else None


def _gone_out(rules: Rules, before: str, hand: str) -> tuple[Sheet, Totals]:
    sheet, lines = _scored(rules, before, hand)
    if YOU not in sheet.out:
        raise ImpossibleError(words("question-needs-you-out", total=sheet.totals[YOU]))
    return sheet, _with_total(lines, sheet)


def _return_score(sheet: Sheet, lines: Totals) -> Question:
    score = sheet.return_score
    return Question(
        ask=words("ask-return-score"),
        show=(Totals(lines.lines[-1:]),),
        accepted=(score,),
        ruling=rulebook.BUY_BACK.allows("you-return", score=score, limit=sheet.rules.limit),
        look=words("look-who-is-in", limit=sheet.rules.limit),
        skill="match",
        slips=miscounts({known.RETURN_ON_LOWEST: min(sheet.totals)}, score),
        after=(_with_total(Totals(lines.lines[-1:]), sheet.play(BUY_BACK), "line-now"),),
    )
