"""A score pad holds only what people wrote on it. Totals are ruled afresh from that."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from cardgames.core.errors import ImpossibleError
from cardgames.tutor.at_home import SCORERS, Entry, Scorer
from cardgames.tutor.houses import House
from cardgames.tutor.kept import damaged, read_kept, read_rules
from cardgames.tutor.names import is_name
from cardgames.tutor.speech import words

VERSION = 1
MOST_ROUNDS = 500
LARGEST_COUNT = 999


@dataclass(frozen=True)
class Round:
    entries: tuple[Entry, ...]
    choices: tuple[str | None, ...]
    """What each side chose after this round. It stays even if a correction makes it needless."""


@dataclass(frozen=True)
class Pad:
    house: House
    names: tuple[str, ...]
    rounds: tuple[Round, ...] = ()

    @property
    def scorer(self) -> Scorer:
        return SCORERS[self.house.game]

    def written(self, place: int, entries: tuple[Entry, ...]) -> Self:
        """With one round corrected, or with a new one if `place` is just past the last."""
        if place < len(self.rounds):
            return self._with(place, replace(self.rounds[place], entries=entries))
        if place >= MOST_ROUNDS:
            raise ImpossibleError(words("pad-full", limit=MOST_ROUNDS))
        return replace(self, rounds=(*self.rounds, Round(entries, (None,) * len(entries))))

    def chosen(self, place: int, seat: int, choice: str) -> Self:
        old = self.rounds[place]
        choices = (*old.choices[:seat], choice, *old.choices[seat + 1 :])
        return self._with(place, replace(old, choices=choices))

    def without(self, place: int) -> Self:
        return replace(self, rounds=self.rounds[:place] + self.rounds[place + 1 :])

    def _with(self, place: int, new: Round) -> Self:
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
            }
        )


@lru_cache(maxsize=2)
def read_pad(text: str) -> Pad:
    fields = read_kept(text, "pad", VERSION)
    game, rules = read_rules(fields)
    match fields:
        case {"house": str(house), "names": list(names), "rounds": list(rounds)} if (
            (house == "" or is_name(house))
            and len(names) in SCORERS[game].columns(rules)
            and all(map(is_name, names))
        ):
            if len(rounds) > MOST_ROUNDS:
                raise ImpossibleError(words("pad-full", limit=MOST_ROUNDS))
            empty = Pad(House(game, rules, house), tuple(names))
            return replace(empty, rounds=tuple(_read_round(each, empty) for each in rounds))
    raise damaged()


def _read_round(fields: object, pad: Pad) -> Round:
    marks = (None, *pad.scorer.marks(pad.house.rules))
    match fields:
        case {"entries": list(entries), "choices": list(choices)} if (
            len(entries) == len(choices) == len(pad.names)
            and all(0 <= e <= LARGEST_COUNT if type(e) is int else e in marks for e in entries)
            and all(choice in (None, *pad.scorer.CHOICES) for choice in choices)
        ):
            return Round(tuple(entries), tuple(choices))
    raise damaged()
