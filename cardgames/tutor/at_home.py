"""What the house rules and the score pad need from each game."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from cardgames import scala40, scopa
from cardgames.core.game import Game, Sheet
from cardgames.core.house import HouseRules
from cardgames.core.showing import Row
from cardgames.core.speech import Message
from cardgames.scala40 import house_questions as scala40_questions
from cardgames.scala40 import pad as scala40_pad
from cardgames.scopa import house_questions as scopa_questions
from cardgames.scopa import pad as scopa_pad

Entry = int | str | None
"""What is written for one side in one round: a count, a mark such as "closed", or nothing."""


class Questions(Protocol):
    """A game's `house_questions` module. Between them, MAIN and MORE name every option."""

    @property
    def MAIN(self) -> Sequence[str]: ...  # noqa: N802
    @property
    def MORE(self) -> Sequence[str]: ...  # noqa: N802
    @property
    def USUAL(self) -> Mapping[str, Sequence[int]]:  # noqa: N802
        """The answers to offer where any number would do."""

    def answered(self, rules: Any, option: str, value: object) -> HouseRules: ...
    def example(self, option: str, rules: Any) -> tuple[tuple[Row, ...], Message]: ...


class Scorer(Protocol):
    """A game's `pad` module."""

    @property
    def QUICK(self) -> Sequence[int]:  # noqa: N802
        """Counts so common that each gets a button."""

    @property
    def CHOICES(self) -> Sequence[str]:  # noqa: N802
        """All that a sheet may ask a player between rounds."""

    def columns(self, rules: Any) -> Sequence[int]: ...
    def blank(self, rules: Any, sides: int) -> Sheet: ...
    def marks(self, rules: Any) -> Sequence[str]: ...
    def rivals(self, mark: str) -> Sequence[str]:
        """The marks that nobody else can have in a round in which someone has this one."""

    def playing(self, sheet: Any) -> Sequence[int]: ...
    def goal(self, rules: Any) -> Message: ...
    def advice(self, rules: Any) -> Message: ...
    def scored(self, sheet: Any, entries: Sequence[Entry]) -> Sheet: ...


QUESTIONS: Mapping[Game, Questions] = {scopa.GAME: scopa_questions, scala40.GAME: scala40_questions}
SCORERS: Mapping[Game, Scorer] = {scopa.GAME: scopa_pad, scala40.GAME: scala40_pad}
