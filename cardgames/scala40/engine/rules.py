"""Scala Quaranta's options and presets."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from cardgames.core.house import HouseRules

OPENING_POINTS = 40
USUAL_LIMIT = 101
PLAYERS = range(2, 7)


class JokerRules(NamedTuple):
    """The options that decide what a meld may hold and give up. Each meld carries them."""

    most: int = 1
    from_three: bool = True


@dataclass(frozen=True, repr=False)
class Rules(HouseRules):
    """The rules of one table. `Rules.read("farm limit=201")` gives a preset with changes.

    The options are described in docs/reference/rules.md.
    """

    low_ace: int = 1
    open_with_discard: bool = False
    one_card_draws: bool = False
    final_discard: bool = True
    early_close: bool = False
    close_under_40: bool = True
    discard_fitting: bool = False
    discard_joker: bool = False
    bury_joker: bool = True
    buy_back: bool = False
    burn_fourteenth: bool = False
    limit: int | str = USUAL_LIMIT
    keep_joker: bool = False
    attach_at_once: bool = True
    one_turn_doubles: bool = False
    rounds: int = 5
    keep_discard: bool = False
    high_ace: int = 11
    lone_ace: int = 11
    jokers_in_opening: bool = True
    jokers_per_meld: int = 1
    joker_from_three: bool = True
    doubles_hundred: bool = False

    AMENDS: ClassVar[dict[str, str]] = {}
    CHOICES: ClassVar[dict[str, tuple[object, ...] | range]] = {
        "low_ace": (1, 11),
        "limit": (range(51, 1001), "none"),
        "rounds": range(1, 101),
        "high_ace": (11, 10),
        "lone_ace": (11, 1),
        "jokers_per_meld": (1, 2),
    }
    NEEDS: ClassVar[dict[str, str]] = {
        "rounds": "limit=none",
        "buy_back": "limit!=none",
        "doubles_hundred": "one_turn_doubles=yes",
    }
    NAMES: ClassVar[dict[str, str]] = {"classiche": "standard", "fattoria": "farm"}
    GAME_NAMES: ClassVar[tuple[str, ...]] = ("scala 40", "scala quaranta")
    PRESETS: ClassVar[dict[str, dict[str, Any]]] = {
        "standard": {},
        "farm": {
            "low_ace": 11,
            "open_with_discard": True,
            "one_card_draws": True,
            "final_discard": False,
            "early_close": True,
            "close_under_40": False,
            "discard_fitting": True,
            "discard_joker": True,
            "bury_joker": False,
            "buy_back": True,
            "burn_fourteenth": True,
        },
    }

    @cached_property
    def jokers(self) -> JokerRules:
        """The options that decide what a meld may hold."""
        return JokerRules(self.jokers_per_meld, self.joker_from_three)

    @property
    def out_at(self) -> int | None:
        """The total that puts a player out, if any does."""
        return self.limit if isinstance(self.limit, int) else None

    @property
    def tables(self) -> tuple[tuple[int, int], ...]:
        """Every way to sit down, as (players, sides). Everyone plays alone."""
        return tuple((players, players) for players in PLAYERS)


STANDARD = Rules()
