"""What the rest of the package needs from a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, Self

from cardgames.core.cards import Cards
from cardgames.core.errors import unknown
from cardgames.core.house import HouseRules
from cardgames.core.notation import Deck
from cardgames.core.rulings import Event, Rule, Ruling
from cardgames.core.speech import Message, Words, words


class Position(Protocol):
    """One moment of one round. It is frozen: playing a move gives a new one."""

    GAME: ClassVar[str]

    @property
    def rules(self) -> HouseRules: ...
    @property
    def hands(self) -> tuple[Cards, ...]: ...
    @property
    def turn(self) -> int: ...
    @property
    def dealer(self) -> int: ...
    @property
    def over(self) -> bool: ...
    @property
    def events(self) -> tuple[Event, ...]:
        """What the last move brought about."""

    def moves(self) -> Sequence[Any]: ...
    def check(self, move: Any) -> Ruling: ...
    def play(self, move: Any) -> Self: ...
    def view(self, seat: int) -> Any: ...
    def score(self) -> Any:
        """Its `points` are what each side scores for the round as it stands."""

    def under(self, rules: Any) -> Self: ...
    def all_cards(self) -> Cards: ...


class Sheet(Protocol):
    """A match's running score, and any choice that players make between rounds."""

    @property
    def totals(self) -> tuple[int, ...]: ...
    @property
    def winner(self) -> int | None: ...
    @property
    def ruling(self) -> Ruling: ...
    @property
    def out(self) -> frozenset[int]:
        """The seats that have left the match."""

    @property
    def asking(self) -> int | None:
        """The seat that must choose before the next deal, if any."""

    def after(self, finished: Any) -> Self: ...
    def deal_after(self, finished: Any, seed: int) -> Position: ...
    def moves(self) -> Sequence[str]: ...
    def check(self, move: str) -> Ruling: ...
    def play(self, move: str) -> Self: ...


@dataclass(frozen=True, repr=False, eq=False)
class Game:
    """Each game's package exports one of these as `GAME`."""

    name: str
    words: Words
    deck: Deck
    rules: type[HouseRules]
    house: str
    """The preset that is offered beside the standard rules."""
    rulebook: Mapping[str, Rule]
    clockwise: bool
    has_partners: bool
    deal: Callable[..., Position]
    read_move: Callable[[str], object]
    new_sheet: Callable[[Any], Sheet]
    """The empty score sheet for a first deal."""
    points_are_penalties: bool = False
    """Whether a player wants as few points as possible."""

    @property
    def title(self) -> Message:
        """The game's name, as people say it."""
        return self.words("title")

    def rule(self, rule_id: str) -> Rule:
        """The clause of the rulebook that has this id."""
        if rule_id not in self.rulebook:
            raise unknown("unknown-rule", rule_id, self.rulebook)
        return self.rulebook[rule_id]

    def rules_name(self, rules: HouseRules) -> Message:
        """What to call these rules: the nearest preset, and how many changes it has."""
        preset = self.words(f"preset-{rules.preset}")
        changes = len(rules.changes)
        return words("preset-changed", preset=preset, changes=changes) if changes else preset

    def __repr__(self) -> str:
        return self.title.say()
