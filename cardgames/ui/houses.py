"""A family's named rules: kept in the browser, or carried by a link."""

import base64
import json
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, count
from typing import Self

from cardgames.core.errors import ImpossibleError, InputError, UnreadableError, quoted
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.speech import Message
from cardgames.ui.game.taught import GameList
from cardgames.ui.learner import Learner
from cardgames.ui.names import LONGEST_NAME, is_name, named, read_name
from cardgames.ui.settings import Settings
from cardgames.ui.speech import words
from cardgames.ui.stored_rules import damaged, read_kept, read_rules

VERSION = 1
MOST_HOUSES = 6
LONGEST_CODE = 1000
NAME_IN_LINK = "house"


@dataclass(frozen=True)
class NamedRules:
    """A game's rules, with the name that a family gave them, if any."""

    game: Game
    rules: HouseRules
    name: str = ""

    @property
    def title(self) -> Message:
        return named(self.name) if self.name else self.game.rules_name(self.rules)

    @property
    def path(self) -> tuple[str, ...]:
        text = f"{self.rules}\n{self.name}".encode()
        code = base64.urlsafe_b64encode(_checksum(text) + text).decode().rstrip("=")
        return "house", self.game.name, str(VERSION), code

    @property
    def address(self) -> str:
        return "/".join(self.path)

    @classmethod
    def from_link(cls, game: Game, version: str, code: str) -> Self:
        if len(code) > LONGEST_CODE:
            raise UnreadableError(words("kept-stored-too-large", limit=LONGEST_CODE))
        if version != str(VERSION):
            newer = version.isdecimal() and len(version) < 10 and int(version) > VERSION
            key = "kept-stored-newer" if newer else "kept-stored-foreign"
            raise UnreadableError(words(key, version=quoted(version)))
        try:
            data = base64.b64decode(code + "=" * (-len(code) % 4), b"-_", validate=True)
            rules, name = data[4:].decode().split("\n")
        except ValueError as error:
            raise damaged() from error
        if data[:4] != _checksum(data[4:]):
            raise damaged()
        return cls(game, game.rules.read(rules), read_name(name))

    def clashes(self, other: Self) -> bool:
        """A name stands for one set of rules, and a set of rules goes by one name."""
        same = self.rules == other.rules or self.name.casefold() == other.name.casefold()
        return self.game == other.game and same


def _checksum(text: bytes) -> bytes:
    """So that a link that was cut short or mistyped never passes for other rules."""
    return zlib.crc32(text).to_bytes(4, "big")


@lru_cache(maxsize=4)
def read_houses(games: GameList, text: str) -> tuple[NamedRules, ...]:
    if not text:
        return ()
    listed = read_kept(text, "houses", VERSION).get("houses")
    if not isinstance(listed, list):
        raise damaged()
    houses: list[NamedRules] = []
    for fields in listed:
        game, rules = read_rules(games, fields)
        if not is_name(fields.get("name")):
            raise damaged()
        house = NamedRules(game, rules, fields["name"])
        if any(map(house.clashes, houses)):
            raise damaged()
        houses.append(house)
        _check_room(houses, game)
    return tuple(houses)


def _check_room(houses: Sequence[NamedRules], game: Game) -> None:
    if sum(house.game == game for house in houses) > MOST_HOUSES:
        raise ImpossibleError(words("house-too-many", limit=MOST_HOUSES, game=game.title))


def all_kept(learner: Learner) -> tuple[NamedRules, ...]:
    """Raises if what is stored cannot be read, so that nothing is written over it."""
    try:
        return read_houses(learner.games, learner.kept.get("houses", ""))
    except InputError as error:
        raise UnreadableError(words("house-unreadable", cause=error.message)) from error


def kept_for(learner: Learner, game: Game) -> list[NamedRules]:
    """The rules to offer. If they cannot be read there are none, and `#house` says why."""
    try:
        return [house for house in all_kept(learner) if house.game == game]
    except InputError:
        return []


def house_of(learner: Learner, game: Game, rules: HouseRules) -> NamedRules:
    """These rules, with their name if they are kept or a link has named them."""
    linked = NamedRules(game, rules, learner.linked_names.get((game.name, str(rules)), ""))
    return next((house for house in kept_for(learner, game) if house.rules == rules), linked)


def name_setting(game: Game, about: Game | None) -> str:
    """What a link calls the name of a game's rules, if its page is `about` that game or not."""
    return NAME_IN_LINK if game == about else f"{NAME_IN_LINK}.{game.name}"


def is_name_setting(setting: str) -> bool:
    return setting.partition(".")[0] == NAME_IN_LINK


def rules_in_link(learner: Learner, game: Game, rules: HouseRules) -> tuple[tuple[str, str], ...]:
    """The settings that carry these rules in a link, with their name if they have one."""
    name = house_of(learner, game, rules).name
    return ("rules", str(rules)), *[(NAME_IN_LINK, name)] * bool(name)


def every_games_rules_in_link(learner: Learner, settings: Settings) -> tuple[tuple[str, str], ...]:
    """The same, for a page that is about no one game."""
    games = (taught.game for taught in learner.games.values())
    houses = (house_of(learner, game, settings.rules_for(game)) for game in games)
    names = ((name_setting(house.game, None), house.name) for house in houses if house.name)
    return ("rules", settings.rules_text()), *names


def name_from_link(learner: Learner, game: Game, rules: str, typed: str) -> None:
    """A link cannot rename the learner's own rules, nor give their name to other rules."""
    house = NamedRules(game, game.rules.read(rules), read_name(typed))
    if house.name and not any(map(house.clashes, kept_for(learner, game))):
        learner.linked_names[game.name, rules] = house.name


def keep_linked_names(learner: Learner) -> None:
    """A link's rules have become the learner's own, so their names are kept if there is room."""
    for name, taught in learner.games.items():
        rules = learner.preferences.unborrowed.rules_for(taught.game)
        house = NamedRules(taught.game, rules, learner.linked_names.get((name, str(rules)), ""))
        with suppress(InputError):
            if house.name and not any(map(house.clashes, all_kept(learner))):
                keep(learner, house)


def keep(learner: Learner, house: NamedRules) -> None:
    """Keep these rules, in place of any that clash with them."""
    if not house.name:
        raise UnreadableError(words("house-needs-name"))
    houses = [*(other for other in all_kept(learner) if not house.clashes(other)), house]
    _check_room(houses, house.game)
    _store(learner, houses)


def forget(learner: Learner, house: NamedRules) -> None:
    _store(learner, [other for other in all_kept(learner) if other != house])


def merge_houses(games: GameList, ours: str, theirs: str) -> str:
    """Join two browsers' named rules. Other rules under a name that is taken get a number."""
    houses = list(read_houses(games, ours))
    for house in read_houses(games, theirs):
        if not any((each.game, each.rules) == (house.game, house.rules) for each in houses):
            numbered = (f"{house.name[: LONGEST_NAME - 3].strip()} {n}" for n in count(2))
            named = (replace(house, name=name) for name in chain([house.name], numbered))
            houses.append(next(each for each in named if not any(map(each.clashes, houses))))
            _check_room(houses, house.game)
    return _written(houses)


def _store(learner: Learner, houses: Sequence[NamedRules]) -> None:
    learner.kept["houses"] = _written(houses)


def _written(houses: Sequence[NamedRules]) -> str:
    listed = [{"game": h.game.name, "name": h.name, "rules": str(h.rules)} for h in houses]
    return json.dumps({"version": VERSION, "houses": listed})
