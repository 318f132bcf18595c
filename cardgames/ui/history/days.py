"""How each day's hand went, at one letter a day, so that many years take little room."""

import re
from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache
from itertools import count, zip_longest
from typing import NamedTuple

from cardgames.core.tasks import HARDEST
from cardgames.ui.history.entry import OUTCOMES, Outcome, is_day

Days = Mapping[str, str]
"""A year's letters, under a key such as `scopa/2027/0`, which ends in the level."""
LEVELS = range(HARDEST + 1)
YEAR_OF_LETTERS = re.compile("[-uhwUHW]{0,366}")
_NOT_TRIED, _SOLVED = "-", "uhw"  # A capital stands for a hand that was tried and not solved.
_NAME = re.compile(r"(\w+)/today/([0-9-]+)/([0-9])")


class DailyHand(NamedTuple):
    """One game's hand of one day, at one level."""

    game: str
    day: date
    level: int

    @classmethod
    def named(cls, name: str) -> "DailyHand | None":
        found = _NAME.fullmatch(name)
        if not (found and is_day(found[2])):
            return None
        return cls(found[1], date.fromisoformat(found[2]), int(found[3]))

    @property
    def name(self) -> str:
        return f"{self.game}/today/{self.day}/{self.level}"

    @property
    def _place(self) -> tuple[str, int]:
        return f"{self.game}/{self.day.year}/{self.level}", self.day.timetuple().tm_yday - 1

    def _letter(self, days: Days) -> str:
        key, place = self._place
        return days.get(key, "")[place : place + 1] or _NOT_TRIED

    def is_tried(self, days: Days) -> bool:
        return self._letter(days) != _NOT_TRIED

    def solved(self, days: Days) -> Outcome | None:
        """How its first try went, once it has been solved."""
        return dict(zip(_SOLVED, OUTCOMES, strict=True)).get(self._letter(days))

    def note(self, days: dict[str, str], outcome: Outcome, *, done: bool) -> None:
        """Write a try into `days`. The first try's outcome stays."""
        (key, place), old = self._place, self._letter(days)
        letter = outcome[0].upper() if old == _NOT_TRIED else old
        year = days.get(key, "").ljust(place, _NOT_TRIED)
        days[key] = year[:place] + (letter.lower() if done else letter) + year[place + 1 :]


def merged_days(ours: Days, theirs: Days) -> dict[str, str]:
    """Where both have a try at one hand, the worse one is taken to have come first."""

    def letter(pair: tuple[str, str]) -> str:
        worst = max((each.upper() for each in pair), key="-UHW".index)
        return worst.lower() if any(each in _SOLVED for each in pair) else worst

    both = {
        key: "".join(map(letter, zip_longest(ours[key], theirs[key], fillvalue=_NOT_TRIED)))
        for key in ours.keys() & theirs.keys()
    }
    return {**ours, **theirs, **both}


def streak(days: Days, game: str, today: date) -> int:
    """Count the days in a row with a hand solved, at any level. Today's can still be done."""
    return _streak(tuple(each for each in days.items() if each[0].startswith(game)), game, today)


@lru_cache(maxsize=64)
def _streak(years: tuple[tuple[str, str], ...], game: str, today: date) -> int:
    days = dict(years)

    def is_solved(ago: int) -> bool:
        day = today - timedelta(days=ago)
        return any(DailyHand(game, day, level).solved(days) for level in LEVELS)

    start = 0 if is_solved(0) else 1
    return next(ago for ago in count(start) if not is_solved(ago)) - start
