"""Whose settings are in force: a page's, a link's, a notebook's, the server's or the learner's.

Only the learner's own are stored.
"""

import json
from functools import partial

from cardgames.core.game import Game
from cardgames.ui.game.taught import GameList
from cardgames.ui.settings import Settings, read_choices
from cardgames.ui.speech import words
from cardgames.ui.stored import read_stored, stored_damaged
from cardgames.ui.stores import Kept, Store

VERSION = 2
BORROWED = "under"
"""In an address, this names the rules of the match or pad that the page is about."""
Choices = dict[str, str]
Chosen = dict[str, tuple[str, int]]
"""Each setting's value, and when it was chosen."""


class Preferences:
    """The settings from each source. `in_force` is what they add up to."""

    def __init__(self, usual: Settings) -> None:
        self._usual = self.in_force = self.unborrowed = usual
        read = partial(_read, usual.games)
        self.store = Store(
            "settings",
            VERSION,
            words("store-settings"),
            read,
            lambda ours, theirs: _write(_later(read(ours), read(theirs))),
        )
        self._kept = Kept([self.store])
        self._mine: Chosen = {}
        self._served: Chosen = {}
        self._fixed: Choices = {}
        self.from_link: Choices = {}
        """Those of this visit's links that differ from what would otherwise be in force."""
        self._before_link = self._mine, self.from_link
        self._borrowed: Choices = {}

    def keep_in(self, kept: Kept) -> None:
        self._kept = kept

    def load(self) -> None:
        """Take the learner's own from what the browser stores."""
        self._mine = _read(self._usual.games, self._kept.get(self.store.name, ""))
        self._settle()

    def serve(self, choices: Choices, since: int) -> None:
        """Take the server's or a teacher's. They beat what the learner chose before `since`."""
        self._served = self._served | {name: (value, since) for name, value in choices.items()}
        self._settle()

    def fix(self, choices: Choices) -> None:
        """Take what a notebook asked for in one widget."""
        self._fixed |= choices
        self._settle()

    def choose(self, choices: Choices, now: int) -> None:
        """Take the learner's own choice, which beats every other."""
        for name, value in choices.items():
            later = max(now, self._served.get(name, ("", 0))[1] + 1)
            self._keep(self._mine | {name: (value, later)})
            self._fixed.pop(name, None)
            self._borrowed.pop(name, None)
        self.from_link = {k: value for k, value in self.from_link.items() if k not in choices}
        self._settle()

    def follow_link(self, choices: Choices, now: int, *, browser_is_new: bool) -> None:
        """A link's settings hold for this visit. A browser that holds nothing keeps them."""
        self._before_link = self._mine, self.from_link
        self.from_link = self.from_link | choices
        self.choose(choices if browser_is_new else {}, now)

    def undo_link(self) -> None:
        """The last link turned out to be unreadable, so its settings do not count either."""
        mine, self.from_link = self._before_link
        self._keep(mine)
        self._settle()

    def drop_link(self) -> None:
        self.from_link = {}
        self._settle()

    def borrow(self, choices: Choices) -> None:
        """Put a match's or a pad's own rules in force, until the learner leaves its pages."""
        self._borrowed |= choices
        self._settle()

    def give_back(self) -> None:
        if self._borrowed:
            self._borrowed = {}
            self._settle()

    def _keep(self, mine: Chosen) -> None:
        if mine != self._mine:
            self._mine, self._kept[self.store.name] = mine, _write(mine)

    def _settle(self) -> None:
        mine = {k: each for k, each in self._mine.items() if each[1] > self._served_since(k)}
        chosen = {name: value for name, (value, _) in (self._served | mine).items()}
        usual = self._usual.with_choices(chosen | self._fixed)
        self.from_link = _differing(self.from_link, usual)
        self.unborrowed = usual.with_choices(self.from_link)
        self._borrowed = _differing(self._borrowed, self.unborrowed)
        self.in_force = self.unborrowed.with_choices(self._borrowed)

    def _served_since(self, name: str) -> int:
        return self._served[name][1] if name in self._served else -1

    @property
    def shown_from_link(self) -> Choices:
        """The settings of a link that are in force on this page."""
        return {k: value for k, value in self.from_link.items() if k not in self._borrowed}

    def borrowed_settings(self) -> Choices:
        return {BORROWED: ",".join(self._borrowed.values())} if self._borrowed else {}

    def link_settings(self, about: Game | None) -> tuple[tuple[str, str], ...]:
        """What the address of a page `about` a game must carry, to show the same after a reload."""
        named = (self.from_link | self.borrowed_settings()).items()
        return tuple(sorted(("rules" if about and k == about.name else k, v) for k, v in named))


def _differing(choices: Choices, usual: Settings) -> Choices:
    return dict(item for item in choices.items() if item not in usual.choices().items())


def _later(ours: Chosen, theirs: Chosen) -> Chosen:
    return ours | {k: each for k, each in theirs.items() if each[1] > ours.get(k, ("", -1))[1]}


def _write(mine: Chosen) -> str:
    return json.dumps({"version": VERSION, "chosen": mine}) if mine else ""


def _read(games: GameList, text: str) -> Chosen:
    mine = Chosen()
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
    Settings(games).with_choices({name: value for name, (value, _) in mine.items()})
    return mine
