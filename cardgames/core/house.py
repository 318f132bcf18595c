"""House rules are flat named options. A preset is one value of them."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from functools import cache, cached_property, lru_cache
from typing import Any, ClassVar, Self

from cardgames.core.errors import UnreadableError, quoted, unknown
from cardgames.core.notation import checked_length
from cardgames.core.speech import listed, words
from cardgames.core.typed_rules import read_rules, refuse_other_games

_LACKING = re.compile(r"([\w-]+)\s*!=\s*([^\s,;+]+)")


@dataclass(frozen=True, repr=False)
class HouseRules:
    """A game's subclass gives each option as a field, whose default is the standard rule."""

    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]]
    NAMES: ClassVar[Mapping[str, str]] = {}
    """What else players call the presets."""
    GAME_NAMES: ClassVar[tuple[str, ...]] = ()
    """What players call the game itself, as in "scopa con napola"."""
    OTHER_GAMES: ClassVar[tuple[str, ...]] = ()
    """Related games that no rules here can make."""
    CHOICES: ClassVar[Mapping[str, tuple[object, ...] | range]]
    """The values allowed for each option that is not a yes or no. A tuple may hold a range."""
    NEEDS: ClassVar[Mapping[str, str]] = {}
    """Options that matter only beside others, each with those others, as `has` reads them."""
    AMENDS: ClassVar[Mapping[str, str]] = {}
    """Options that the rulebook's words leave out, each with the id of the rule that it changes."""

    def __post_init__(self) -> None:
        for option in fields(self):
            value = getattr(self, option.name)
            numbers, named = self.allowed(option.name)
            if type(value) is int and value in numbers:
                continue
            if not any(type(value) is type(each) and value == each for each in named):
                shown: list[object] = [_written(each) for each in named]
                if numbers:
                    low, high = str(numbers[0]), str(numbers[-1])
                    shown.insert(0, words("number-between", low=low, high=high))
                choices = listed(shown, "or")
                raise UnreadableError(
                    words("bad-value", option=option.name, typed=quoted(value), choices=choices)
                )

    @classmethod
    @cache
    def allowed(cls, option: str) -> tuple[range, tuple[object, ...]]:
        """The span of numbers that an option may take, often empty, and its other values."""
        choices = cls.CHOICES.get(option, (True, False))
        parts = (choices,) if isinstance(choices, range) else choices
        numbers = next((part for part in parts if isinstance(part, range)), range(0))
        return numbers, tuple(part for part in parts if part is not numbers)

    @classmethod
    def read(cls, rules: "Self | str" = "standard", /, **options: object) -> Self:
        """Rules from a preset's name and any changes to it, as in `alley target=31`."""
        if isinstance(rules, cls):
            if not options:
                return rules
            chosen = asdict(rules)
        elif not options and isinstance(rules, str) and rules in cls.PRESETS:
            return cls._preset(rules)
        else:
            preset, changes = cls._parts(str(rules))
            chosen = {**cls.PRESETS[preset or "standard"], **changes}
        known = [option.name for option in fields(cls)]
        for name in options:
            if name not in known:
                raise unknown("unknown-option", name, known)
        return cls(**chosen | options)

    @classmethod
    @cache
    def _preset(cls, name: str) -> Self:
        return cls(**cls.PRESETS[name])

    @classmethod
    @lru_cache(maxsize=256)  # Every lesson's steps ask the same few questions of the rules.
    def _parts(cls, text: str) -> tuple[str | None, Mapping[str, object]]:
        defaults = {option.name: option.default for option in fields(cls)}
        refuse_other_games(text, cls.OTHER_GAMES)
        return read_rules(text, cls.PRESETS, defaults, cls.NAMES, cls.GAME_NAMES)

    def has(self, options: str) -> bool:
        """Whether these rules have options, such as `refill=yes target!=11`, or are this preset."""
        if lacking := _LACKING.search(checked_length(options)):
            rest = options.replace(lacking[0], "")
            return not self.has("=".join(lacking.groups())) and self.has(rest)
        preset, changes = self._parts(options)
        if preset:
            return self == self.read(options)
        return all(getattr(self, name) == value for name, value in changes.items())

    def matters(self, option: str) -> bool:
        """Whether this option makes any difference beside the others."""
        return self.has(self.NEEDS.get(option, ""))

    @property
    def tables(self) -> tuple[tuple[int, int], ...]:
        """Every way to sit down, as (players, sides). The first is the usual one."""
        raise NotImplementedError

    def amendments(self, rule_id: str) -> dict[str, object]:
        """The options in `AMENDS` that change this rule from what its words say."""
        return {
            option: getattr(self, option)
            for option, amended in self.AMENDS.items()
            if amended == rule_id and getattr(self, option) != getattr(type(self), option)
        }

    def differences(self, other: Self) -> dict[str, tuple[object, object]]:
        """Each option on which two sets of rules differ, with our value and theirs."""
        return {
            option.name: (ours, theirs)
            for option in fields(self)
            if (ours := getattr(self, option.name)) != (theirs := getattr(other, option.name))
        }

    @cached_property
    def preset(self) -> str:
        """The preset that these rules are nearest to."""
        return min(self.PRESETS, key=lambda name: len(self.differences(self._preset(name))))

    @property
    def changes(self) -> dict[str, object]:
        """The options that differ from `preset`."""
        differences = self.differences(self._preset(self.preset))
        return {option: ours for option, (ours, _) in differences.items()}

    def __repr__(self) -> str:
        return " ".join([self.preset, *(f"{k}={_written(v)}" for k, v in self.changes.items())])


def _written(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
