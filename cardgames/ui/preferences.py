"""Whose settings are in force: a link's, a notebook's, the server's or the learner's own.

Only the learner's own are stored. The format is in docs/reference/formats.md.
"""

import json

from cardgames.core.game import Game
from cardgames.ui.settings import Settings, read_choices
from cardgames.ui.stored import read_stored, stored_damaged

VERSION = 2
Choices = dict[str, str]


class Preferences:
    """The settings from each source. `in_force` is what they add up to."""

    def __init__(self, usual: Settings) -> None:
        self._usual = self.in_force = usual
        self._mine: dict[str, tuple[str, int]] = {}
        """Each with when it was chosen."""
        self._served: dict[str, tuple[str, int]] = {}
        self._fixed: Choices = {}
        self.from_link: Choices = {}
        """Those of this visit's links that differ from what would otherwise be in force."""
        self._before_link = self._mine, self.from_link
        self._borrowed: Choices = {}

    def serve(self, choices: Choices, since: int) -> None:
        """The server's or a teacher's. They beat what the learner chose before `since`."""
        self._served = self._served | {name: (value, since) for name, value in choices.items()}
        self._settle()

    def fix(self, choices: Choices) -> None:
        """What a notebook asked for in one widget."""
        self._fixed |= choices
        self._settle()

    def choose(self, choices: Choices, now: int) -> None:
        """The learner's own choice, which beats every other."""
        for name, value in choices.items():
            later = max(now, self._served.get(name, ("", 0))[1] + 1)
            self._mine = self._mine | {name: (value, later)}
            self._fixed.pop(name, None)
        self.from_link = {k: value for k, value in self.from_link.items() if k not in choices}
        self._settle()

    def follow_link(self, choices: Choices, now: int) -> None:
        """They hold for this visit, and are stored only where the learner never chose."""
        self._before_link = self._mine, self.from_link
        self.from_link = self.from_link | choices
        self.choose({k: value for k, value in choices.items() if k not in self._mine}, now)

    def borrow(self, choices: Choices, now: int) -> None:
        """Until `give_back`. What they replace becomes the learner's own, if nothing was."""
        usual = self.in_force.choices()
        self.follow_link({name: usual[name] for name in choices}, now)
        self.follow_link(choices, now)
        self._borrowed |= choices

    def give_back(self) -> None:
        self.from_link = dict(
            each for each in self.from_link.items() if each not in self._borrowed.items()
        )
        self._borrowed = {}
        self._settle()

    def undo_link(self) -> None:
        """The last link turned out to be unreadable, so its settings do not count either."""
        self._mine, self.from_link = self._before_link
        self._settle()

    def drop_link(self) -> None:
        self.from_link = {}
        self._settle()

    def _settle(self) -> None:
        mine = {k: each for k, each in self._mine.items() if each[1] > self._served_since(k)}
        chosen = {name: value for name, (value, _) in (self._served | mine).items()}
        usual = self._usual.with_choices(chosen | self._fixed)
        self.from_link = dict(
            item for item in self.from_link.items() if item not in usual.choices().items()
        )
        self.in_force = usual.with_choices(self.from_link)

    def _served_since(self, name: str) -> int:
        return self._served[name][1] if name in self._served else -1

    def link_settings(self, about: Game | None) -> tuple[tuple[str, str], ...]:
        """What the address of a page `about` a game must carry, to show the same after a reload."""
        named = self.from_link.items()
        return tuple(sorted(("rules" if about and k == about.name else k, v) for k, v in named))

    def write(self) -> str:
        return json.dumps({"version": VERSION, "chosen": self._mine}) if self._mine else ""

    def read(self, text: str) -> None:
        """Take the learner's own from what the browser stores."""
        games, mine = self._usual.games, dict[str, tuple[str, int]]()
        fields = read_stored(text, "settings", VERSION) if text else {}
        match fields:
            case {"chosen": dict(chosen)}:
                for name, each in chosen.items():
                    match each:
                        case [str(value), int(when)]:
                            mine[name] = value, when
                        case _:
                            raise stored_damaged("settings")
            case _:  # Version 1 holds every setting, with no times.
                for name, typed in fields.items():
                    mine |= {k: (v, 0) for k, v in read_choices(games, name, typed, None).items()}
        self._usual.with_choices({name: value for name, (value, _) in mine.items()})
        self._mine = mine
        self._settle()
