"""A round of Scopa played with real cards, as it is written on a score pad."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from cardgames.core.disputes import Case, RefereeAnswer
from cardgames.core.errors import ImpossibleError
from cardgames.core.speech import Message, Who
from cardgames.core.speech import words as core_words
from cardgames.scopa.engine.counts import COINS, Counts, score_counts
from cardgames.scopa.engine.deck import DECK, KING, words
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import (
    MOST_SWEEPS,
    SHORTEST_NAPOLA,
    Score,
    longest_napola,
    score,
)
from cardgames.scopa.engine.sheet import Sheet
from cardgames.ui.game.scorer import (
    NOBODY,
    PadCount,
    PadCounting,
    PadEntry,
    PadScorer,
    TableCounting,
    TableQuestion,
)

NAPOLEONE = "napoleone"
QUICK = 5
"""How many likely numbers get a button."""


def marks(rules: Rules) -> tuple[str, ...]:
    return (NAPOLEONE,) if rules.napola and rules.napola_grows else ()


def goal(rules: Rules) -> Message:
    return words("pad-goal", target=rules.target)


def advice(rules: Rules) -> Message:
    return words("pad-advice")


def points_range(rules: Rules) -> range:
    """What all the sides together can score in a round that does not end the match outright."""
    # The settebello and the re bello cannot be tied, so somebody always gets those.
    least = 1 + rules.re_bello
    contested = 2 + (rules.primiera != "none") + rules.most_scope
    napola = min(longest_napola(rules), KING - 1) * rules.napola
    most = least + contested + napola + MOST_SWEEPS * rules.point_per_scopa
    return range(least, most + 1)


def scored(sheet: Sheet, entries: Sequence[PadEntry]) -> Sheet:
    """The sheet after a round. Each side's entry is its points, or the mark for all ten coins."""
    points = [entry if isinstance(entry, int) else 0 for entry in entries]
    if NAPOLEONE in entries:
        return _all_coins(sheet, entries, points)
    if None in entries:
        raise ImpossibleError(words("pad-missing", who=Who(entries.index(None))))
    possible = points_range(sheet.rules)
    if sum(points) > possible[-1]:
        raise ImpossibleError(words("pad-too-many", total=sum(points), most=possible[-1]))
    if sum(points) < possible[0]:
        raise ImpossibleError(words("pad-too-few", re_bello=sheet.rules.re_bello))
    return sheet.add(points)


def _all_coins(sheet: Sheet, entries: Sequence[PadEntry], points: list[int]) -> Sheet:
    if entries.count(NAPOLEONE) > 1:
        raise ImpossibleError(words("pad-coins-twice"))
    # The match is over, so only what the coins themselves are sure to score is written down.
    coins = score(" ".join(f"{rank}d" for rank in range(1, KING + 1)), rules=sheet.rules)
    side = entries.index(NAPOLEONE)
    points[side] = coins.points[0]
    return replace(sheet.add(points), napoleone=side)


def _as_count(scored: Score) -> PadCount:
    sides = enumerate(scored.points)
    lines = [(award.ruling.rule.title, award.points) for award in scored.awards]
    return PadCount(
        [NAPOLEONE if side == scored.napoleone else points for side, points in sides],
        [*lines, (words("dispute-total"), scored.points)],
    )


def counted(case: Case, rules: Rules, judge: Callable[[Case], RefereeAnswer]) -> PadCount | None:
    found = judge(case)
    return None if found.doubt else replace(_as_count(found.counted), lines=())


def table_questions(rules: Rules, sides: int, chosen: Mapping[str, str]) -> Iterator[TableQuestion]:
    """What people count at the table, as far as it scores under these rules."""
    who = {str(side): core_words("just", item=Who(side)) for side in range(sides)}
    or_nobody = who | {NOBODY: words("table-count-nobody")}
    fewest = len(COINS) // sides - QUICK // 2
    yield TableQuestion("cards", words("table-count-cards"), total=len(DECK.cards))
    yield TableQuestion(
        "coins", words("table-count-coins"), quick=range(fewest, fewest + QUICK), total=len(COINS)
    )
    yield TableQuestion("settebello", words("table-count-settebello"), who)
    if rules.re_bello:
        yield TableQuestion("re-bello", words("table-count-re-bello"), who)
    if rules.napola:
        yield TableQuestion("napola", words("table-count-napola"), or_nobody)
        if chosen.get("napola") in who and rules.napola_grows:
            lengths = range(SHORTEST_NAPOLA, longest_napola(rules) + 1)
            numbers = {str(n): core_words("just", item=n) for n in lengths}
            yield TableQuestion("napola-length", words("table-count-napola-length"), numbers)
    if rules.point_per_scopa or rules.most_scope:
        yield TableQuestion("sweeps", words("table-count-sweeps"), quick=range(QUICK), usual="0")
    if rules.primiera != "none":
        yield TableQuestion(
            "primiera", words("table-count-primiera"), or_nobody, referee="primiera"
        )


def table_count(
    rules: Rules, numbers: Mapping[str, Sequence[int]], chosen: Mapping[str, str]
) -> PadCount:
    def side(name: str) -> int | None:
        return None if chosen.get(name, NOBODY) == NOBODY else int(chosen[name])

    length = int(chosen.get("napola-length", SHORTEST_NAPOLA))
    counts = Counts(
        numbers["cards"],
        numbers["coins"],
        numbers.get("sweeps", [0] * len(numbers["cards"])),
        int(chosen["settebello"]),
        side("primiera"),
        side("re-bello"),
        side("napola"),
        0 if side("napola") is None else length,
    )
    return _as_count(score_counts(counts, rules))


def primiera_winner(found: RefereeAnswer) -> str | None:
    if found.counted is None:
        return None
    return NOBODY if found.counted.winner is None else str(found.counted.winner)


SCORER = PadScorer(
    Sheet,
    scored,
    goal,
    advice,
    quick=range(QUICK),
    marks=marks,
    counting=PadCounting("score", counted, sides="sides"),
    at_table=TableCounting(table_questions, table_count, primiera_winner),
)
