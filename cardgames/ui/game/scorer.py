"""How a game's rounds are written on a score pad."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardgames.core.disputes import Case, RefereeAnswer
from cardgames.core.game import Sheet
from cardgames.core.house import HouseRules
from cardgames.core.speech import Message

PadEntry = int | str | None
"""What is written for one side in one round: a count, a mark such as "closed", or nothing."""

AWAY = "away"
"""The mark of a side that sat the round out. Every scorer gives it no points."""

NOBODY = "nobody"
"""A choice in a `TableQuestion`, beside each side's number."""


@dataclass(frozen=True)
class PadCount:
    """A count that can go on the pad: one entry for one hand, or one for each side."""

    entries: Sequence[PadEntry]
    lines: Sequence[tuple[Message, Sequence[int]]] = ()
    """Where each side's points come from."""
    closing: str | None = None
    """The mark that whoever ended the round must have, for this count to score as it should."""
    label: Message | None = None
    """What a hand scores, if that is not just its entry."""


@dataclass(frozen=True)
class PadCounting:
    """The referee's question whose answer can be written on the pad."""

    question: str
    count: Callable[[Case, Any, Callable[[Case], RefereeAnswer]], PadCount | None]
    """From what was asked, the rules and the judge of it."""
    sides: str = ""
    """The fact by which the referee is told how many sides there are, if it asks."""


@dataclass(frozen=True)
class TableQuestion:
    """One thing that people count. It takes one of `choices`, or else a number for each side."""

    id: str
    prompt: Message
    choices: Mapping[str, Message] = field(default_factory=dict)
    quick: Sequence[int] = ()
    total: int = 0
    """What the sides' numbers add up to, if that is known."""
    usual: str = ""
    referee: str = ""
    """The referee's question that works the answer out."""


@dataclass(frozen=True)
class TableCounting:
    """How a whole round is scored from a few things that people count."""

    questions: Callable[[Any, int, Mapping[str, str]], Iterable[TableQuestion]]
    """From the rules, the number of sides and the choices so far."""
    counted: Callable[[Any, Mapping[str, Sequence[int]], Mapping[str, str]], PadCount]
    """From the rules, the numbers and the choices. Raises an `InputError` if they cannot be."""
    worked_out: Callable[[RefereeAnswer], str | None]
    """The choice that the referee's answer comes to, if it settles the matter."""


@dataclass(frozen=True)
class PadScorer:
    """Turns what people write on a pad into a game's score sheet."""

    blank: Callable[[Any, tuple[int, ...]], Sheet]
    """A sheet from its rules and its totals."""
    scored: Callable[[Any, Sequence[PadEntry]], Sheet]
    """The sheet after a round. Raises an `InputError` if no round could end that way."""
    goal: Callable[[Any], Message]
    advice: Callable[[Any], Message]
    """What to write, under these rules."""
    quick: Sequence[int] = ()
    """Counts so common that each gets a button."""
    choices: Sequence[str] = ()
    """All that a sheet may ask a player between rounds."""
    marks: Callable[[Any], Sequence[str]] = lambda rules: ()
    rivals: Callable[[str], Sequence[str]] = lambda mark: (mark,)
    """The marks that nobody else can have in a round in which someone has this one.

    The first is the ordinary one.
    """
    late_start: Callable[[Any], int] = lambda sheet: 0
    """The total that is suggested for someone who joins this sheet late."""
    ended: Callable[[Any], Sheet] = lambda sheet: sheet
    """The sheet once the players agree to stop. It is the same if only the rules can end it."""
    counting: PadCounting | None = None
    at_table: TableCounting | None = None


def side_counts(rules: HouseRules) -> list[int]:
    """How many columns a pad may have."""
    return sorted({sides for _, sides in rules.tables})


def still_playing(sheet: Sheet) -> list[int]:
    return [side for side in range(len(sheet.totals)) if side not in sheet.out]
