"""A score pad holds only what people wrote on it. Totals are ruled afresh from that."""

import json
from dataclasses import dataclass, replace
from typing import Self

from cardgames.core.errors import ImpossibleError
from cardgames.games import GAMES
from cardgames.ui.game.scorer import PadEntry, PadScorer
from cardgames.ui.houses import NamedRules
from cardgames.ui.speech import words

VERSION = 3
MOST_ROUNDS = 500


@dataclass(frozen=True)
class PadRound:
    """What was written for one round."""

    entries: tuple[PadEntry, ...]
    """One for each side that had joined by then."""
    choices: tuple[str | None, ...]
    """What each side chose after this round. It stays even if a correction makes it needless."""


@dataclass(frozen=True)
class ScorePad:
    """The rules, names and rounds on a pad."""

    house: NamedRules
    names: tuple[str, ...]
    rounds: tuple[PadRound, ...] = ()
    late: tuple[int | None, ...] = ()
    """The totals on which the last few of `names` joined. None is whatever the game offers."""
    ended: bool = False
    """The players have agreed to stop."""
    begun: int = 0
    """In seconds since 1970, or 0 if that is not known."""
    unfinished: tuple[tuple[str, str], ...] = ()
    """The drafts of a half-filled round, while the pad lies among the earlier ones."""

    @property
    def scorer(self) -> PadScorer:
        return GAMES[self.house.game.name].scorer

    @property
    def first_late(self) -> int:
        return len(self.names) - len(self.late)

    def sides_in(self, place: int) -> int:
        """How many had joined by this round, which may be the one still to be written."""
        if place < 0:
            return self.first_late
        return len(self.rounds[place].entries if place < len(self.rounds) else self.names)

    def joining(self, place: int) -> dict[int, int | None]:
        """The seats that joined just before this round, with what `late` says of each."""
        seats = range(self.sides_in(place - 1), self.sides_in(place))
        return {seat: self.late[seat - self.first_late] for seat in seats}

    def written(self, place: int, entries: tuple[PadEntry, ...]) -> Self:
        """With one round corrected, or with a new one if `place` is just past the last."""
        if place < len(self.rounds):
            return self._with(place, replace(self.rounds[place], entries=entries))
        if place >= MOST_ROUNDS:
            raise ImpossibleError(words("pad-full", limit=MOST_ROUNDS))
        return replace(self, rounds=(*self.rounds, PadRound(entries, (None,) * len(entries))))

    def chosen(self, place: int, seat: int, choice: str) -> Self:
        old = self.rounds[place]
        choices = (*old.choices[:seat], choice, *old.choices[seat + 1 :])
        return self._with(place, replace(old, choices=choices))

    def without(self, place: int) -> Self:
        rounds = self.rounds[:place] + self.rounds[place + 1 :]
        return replace(self, rounds=rounds, ended=self.ended and bool(rounds))

    def _with(self, place: int, new: PadRound) -> Self:
        return replace(self, rounds=(*self.rounds[:place], new, *self.rounds[place + 1 :]))

    def write(self) -> str:
        return json.dumps(
            {
                "version": VERSION,
                "game": self.house.game.name,
                "rules": str(self.house.rules),
                "house": self.house.name,
                "names": self.names,
                "rounds": [{"entries": r.entries, "choices": r.choices} for r in self.rounds],
                "late": self.late,
                "ended": self.ended,
                "begun": self.begun,
                "unfinished": dict(self.unfinished),
            }
        )
