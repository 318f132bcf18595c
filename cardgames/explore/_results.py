"""The result of a tournament, as numbers, a table and a plot."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from html import escape
from itertools import combinations
from statistics import fmean
from typing import TYPE_CHECKING

from cardgames.core.errors import ImpossibleError, unknown
from cardgames.core.players import Strategy, name_of
from cardgames.core.speech import words
from cardgames.explore._duels import Played, RoundRecord
from cardgames.explore._estimates import Estimate, estimate, share

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_HOW_TO_READ = (
    "Each figure is the row’s lead over the column, in points a round, with its 95% margin. "
    "Positive is better."
)
_CLEAR, _UNCLEAR = "#1f7a55", "#8a8a8a"


class Tournament:
    """What `tournament` found. In a notebook it shows itself as a table.

    `rounds` holds one plain dictionary for each round played, ready for a loop or for pandas.
    `seed` repeats the tournament.
    """

    def __init__(
        self, names: Sequence[str], duels: Iterable[Played], about: str, seed: int
    ) -> None:
        self.seed = seed
        self.rounds: list[RoundRecord] = []
        self._names, self._about = names, about
        self._duels: dict[tuple[str, str], list[list[RoundRecord]]] = defaultdict(list)
        self._seconds: dict[str, float] = defaultdict(float)
        self._moves = Counter[str]()
        for played in duels:
            first = played.rounds[0]
            self._duels[first["strategy"], first["opponent"]].append(played.rounds)
            self.rounds += played.rounds
            self._moves += played.effort.moves
            for name, seconds in played.effort.seconds.items():
                self._seconds[name] += seconds

    def lead(self, strategy: Strategy | str, opponent: Strategy | str) -> Estimate:
        """How many points a round `strategy` gained on `opponent`. Positive is always better."""
        name, deals = self._between(strategy, opponent)
        sign = 1 if deals[0][0]["strategy"] == name else -1
        return estimate([[sign * each["lead"] for each in deal] for deal in deals])

    def wins(self, strategy: Strategy | str, opponent: Strategy | str) -> Estimate:
        """The share of the rounds, or of the matches, that `strategy` won. A tie counts as half."""
        name, deals = self._between(strategy, opponent)
        winners = [{each["seating"]: each["winner"] for each in deal}.values() for deal in deals]
        return share([[0.5 if won is None else won == name for won in each] for each in winners])

    @property
    def ranking(self) -> list[str]:
        """The strategies' names, from the best average lead to the worst."""

        def average(name: str) -> float:
            return fmean(self.lead(name, other).mean for other in self._names if other != name)

        return sorted(self._names, key=average, reverse=True)

    def milliseconds(self, strategy: Strategy | str) -> float:
        """The mean processor time that `strategy` took to choose and make a move."""
        name = self._name(strategy)
        return 1000 * self._seconds[name] / self._moves[name]

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw each pair's lead with its interval, and return the matplotlib axes."""
        from matplotlib import pyplot as plt  # noqa: PLC0415 (It takes a second to load.)

        pairs = list(combinations(self.ranking, 2))
        if ax is None:
            _, ax = plt.subplots(figsize=(7, 1.4 + 0.4 * len(pairs)), layout="constrained")
        for row, pair in enumerate(pairs):
            lead = self.lead(*pair)
            colour = _CLEAR if _is_clear(lead) else _UNCLEAR
            ax.errorbar(lead.mean, row, xerr=lead.margin, fmt="o", color=colour, capsize=4)
        ax.axvline(0, color="black", linewidth=0.8)
        labels = [f"{one} over {other}" for one, other in pairs]
        ax.set_yticks(range(len(pairs)), labels, parse_math=False)
        ax.set_ylim(len(pairs) - 0.5, -0.5)
        ax.set_xlabel("Lead in points a round, with its 95% interval")
        ax.set_title(self._about, fontsize="medium", wrap=True)
        ax.spines[["top", "right"]].set_visible(False)
        return ax

    def _name(self, strategy: Strategy | str) -> str:
        name = name_of(strategy)
        if name not in self._names:
            raise unknown("strategy-not-playing", name, self._names)
        return name

    def _between(
        self, strategy: Strategy | str, opponent: Strategy | str
    ) -> tuple[str, list[list[RoundRecord]]]:
        one, other = self._name(strategy), self._name(opponent)
        if one == other:
            raise ImpossibleError(words("strategy-against-itself", name=one))
        return one, self._duels.get((one, other)) or self._duels[other, one]

    def __repr__(self) -> str:
        names = self.ranking
        rows = [["", *names]]
        rows += [[a, *("-" if a == b else str(self.lead(a, b)) for b in names)] for a in names]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = [
            "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
            for name, *cells in rows
        ]
        return "\n".join([self._about, *lines, _HOW_TO_READ])

    def _repr_html_(self) -> str:
        def cell(one: str, other: str) -> str:
            if one == other:
                return "<td></td>"
            lead = self.lead(one, other)
            shown = f"<b>{lead}</b>" if _is_clear(lead) else lead
            return f'<td style="white-space:nowrap">{shown}</td>'

        names = self.ranking
        head = "".join(f'<th scope="col">{escape(name)}</th>' for name in names)
        rows = "".join(
            f'<tr><th scope="row">{escape(one)}</th>{"".join(cell(one, b) for b in names)}</tr>'
            for one in names
        )
        return (
            f"<p><b>{escape(self._about)}</b></p><table><thead><tr><th></th>{head}</tr></thead>"
            f"<tbody>{rows}</tbody></table>"
            f"<p>{_HOW_TO_READ} A figure that is not in bold could be luck.</p>"
        )


def _is_clear(lead: Estimate) -> bool:
    return lead.low > 0 or lead.high < 0
