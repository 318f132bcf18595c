"""The small steps of a turn. A meld is named by its place on the table, counted from 0."""

import re
from dataclasses import dataclass
from functools import lru_cache

from cardgames.core.cards import Card, Cards, codes
from cardgames.core.errors import UnreadableError, quoted, unknown
from cardgames.core.notation import checked_length, read_choice, read_number
from cardgames.scala40.engine.cards import words
from cardgames.scala40.engine.deck import DECK


@dataclass(frozen=True)
class Draw:
    """Draw the top card of the stock."""

    def __repr__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Take:
    """Take the top discard."""

    def __repr__(self) -> str:
        return "take"


@dataclass(frozen=True)
class Lay:
    """Lay `cards` on the table as a new meld."""

    cards: Cards

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", DECK.read(self.cards))

    def __repr__(self) -> str:
        return f"lay {codes(self.cards)}"


@dataclass(frozen=True)
class Attach:
    """Add `card` to a meld on the table. `meld` is its place there, counted from 0."""

    card: Card
    meld: int
    end: str | None = None
    """`low` or `high`. Needed only where both ends of a run would take the card."""

    def __post_init__(self) -> None:
        _read_fields(self)
        if self.end is not None:
            object.__setattr__(self, "end", read_choice(self.end, "end", ("low", "high")))

    def __repr__(self) -> str:
        return f"attach {self.card} to {self.meld} {self.end or ''}".strip()


@dataclass(frozen=True)
class Swap:
    """Put a card in a joker's place, and take the joker."""

    card: Card
    meld: int

    def __post_init__(self) -> None:
        _read_fields(self)

    def __repr__(self) -> str:
        return f"swap {self.card} in {self.meld}"


@dataclass(frozen=True)
class Discard:
    """Discard `card`, which ends the turn."""

    card: Card

    def __post_init__(self) -> None:
        _read_fields(self)

    def __repr__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True)
class Back:
    """Take back the last step of this turn."""

    def __repr__(self) -> str:
        return "back"


def _read_fields(move: Attach | Swap | Discard) -> None:
    """A move made in Python may give its card and its meld as text."""
    if not isinstance(move.card, Card):
        object.__setattr__(move, "card", DECK.read_one(move.card))
    if not isinstance(move, Discard) and type(move.meld) is not int:
        object.__setattr__(move, "meld", read_number(move.meld, "meld", 0, 999))


TablePlay = Lay | Attach | Swap
Move = Draw | Take | TablePlay | Discard | Back

_PLAIN: dict[str, Move] = {"draw": Draw(), "take": Take(), "back": Back()}
_ON_A_MELD = re.compile(r"(?i)(\S+) (?:to |in )?([0-9]{1,3})(?: (low|high))?")


# The same few moves are listed again and again, so each is made once.
known_lay = lru_cache(maxsize=1024)(Lay)
known_discard = lru_cache(maxsize=64)(Discard)


def cards_of(move: TablePlay | Discard) -> Cards:
    """The cards that a move plays from the hand."""
    return move.cards if isinstance(move, Lay) else (move.card,)


def read_move(move: Move | str) -> Move:
    """The move that this text names."""
    if isinstance(move, Move):
        return move
    text = " ".join(checked_length(str(move)).split())
    typed, _, rest = text.partition(" ")
    verb = typed.lower()
    if verb in _PLAIN and not rest:
        return _PLAIN[verb]
    if verb == "lay":
        return Lay(DECK.read(rest))
    if verb == "discard":
        return Discard(DECK.read_one(rest))
    if verb not in ("attach", "swap"):
        raise unknown(
            "unknown-move",
            text if verb in _PLAIN else typed,
            [*_PLAIN, "lay", "attach", "swap", "discard"],
        )
    parts = _ON_A_MELD.fullmatch(rest)
    if parts is None:
        raise UnreadableError(words("how-to-attach", typed=quoted(text)))
    card, meld = DECK.read_one(parts[1]), int(parts[2])
    return Swap(card, meld) if verb == "swap" else Attach(card, meld, parts[3])
