"""What the score pad asks when a round of Scopa is counted at the table."""

from collections.abc import Iterator, Mapping, Sequence

from cardgames.core.speech import Who
from cardgames.core.speech import words as core_words
from cardgames.scopa.engine.counts import COINS, Counts, score_counts
from cardgames.scopa.engine.deck import DECK, words
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import SHORTEST_NAPOLA, Score, longest_napola
from cardgames.ui.game.scorer import NOBODY, TableQuestion

QUICK = 5
"""How many likely numbers get a button."""


def questions(rules: Rules, sides: int, chosen: Mapping[str, str]) -> Iterator[TableQuestion]:
    """Only what scores under these rules."""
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


def scored(rules: Rules, numbers: Mapping[str, Sequence[int]], chosen: Mapping[str, str]) -> Score:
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
    return score_counts(counts, rules)
