"""Scopa's options and presets."""

from dataclasses import dataclass
from typing import Any, ClassVar

from cardgames.core.errors import ImpossibleError, quoted
from cardgames.core.house import HouseRules
from cardgames.core.notation import read_number, read_yes_no
from cardgames.core.speech import listed
from cardgames.scopa.engine.deck import DECK, words

# For each seating, the tables it allows as (players, sides). The first match is the default.
_TABLES = {
    "teams": ((2, 2), (3, 3), (4, 2), (6, 2)),
    "alone": ((2, 2), (3, 3), (4, 4), (5, 5), (4, 2)),
    "pairs": ((4, 2),),
}


@dataclass(frozen=True, repr=False)
class Rules(HouseRules):
    """The rules of one table. `Rules.read("alley target=31")` gives a preset with changes.

    The options are described in docs/reference/rules.md.
    """

    seating: str = "teams"
    hand_size: int = 3
    table_size: int = 4
    kings_redeal: bool = True
    refill: bool = False
    short_stock: bool = False
    last_card_scopa: bool = False
    leftovers: str = "capture"
    capture: str = "equal"
    fewest_cards: bool = False
    ace_takes_all: bool = False
    primiera: str = "points"
    point_per_scopa: bool = True
    most_scope: bool = False
    napola: bool = False
    re_bello: bool = False
    target: int = 11
    ace_scopa: bool = False
    napola_grows: bool = True
    primiera_courts: str = "ten"
    sixes_break_tie: bool = False
    aces_break_tie: bool = False
    ace_blocks_ace: bool = True

    AMENDS: ClassVar[dict[str, str]] = {}
    CHOICES: ClassVar[dict[str, tuple[object, ...] | range]] = {
        "seating": tuple(_TABLES),
        "hand_size": (3, 9, 10),
        "table_size": (4, 0),
        "leftovers": ("capture", "play"),
        "capture": ("equal", "fifteen"),
        "primiera": ("points", "sevens", "none"),
        "target": range(1, 1001),
        "primiera_courts": ("ten", "ranked"),
    }
    NEEDS: ClassVar[dict[str, str]] = {
        "ace_scopa": "ace_takes_all=yes",
        "ace_blocks_ace": "ace_takes_all=yes",
        "napola_grows": "napola=yes",
        "primiera_courts": "primiera=points",
        "sixes_break_tie": "primiera=sevens",
        "aces_break_tie": "primiera=sevens sixes_break_tie=yes",
    }
    NAMES: ClassVar[dict[str, str]] = {
        "classiche": "standard",
        "vicolo": "alley",
        "scopone scientifico": "scopone-10",
        "scopa a quindici": "quindici",
        "scopa a 15": "quindici",
        "scopa d'assi": "asso-piglia-tutto",
    }
    GAME_NAMES: ClassVar[tuple[str, ...]] = ("scopa",)
    OTHER_GAMES: ClassVar[tuple[str, ...]] = (
        "Cirulla",
        "Escoba",
        "Scopa a perdere",
        "Scopa a 11",
        "Scopa a undici",
    )
    PRESETS: ClassVar[dict[str, dict[str, Any]]] = {
        "standard": {},
        "alley": {
            "seating": "alone",
            "kings_redeal": False,
            "refill": True,
            "short_stock": True,
            "last_card_scopa": True,
            "leftovers": "play",
            "primiera": "none",
            "point_per_scopa": False,
            "most_scope": True,
            "target": 21,
        },
        "scopone": {"seating": "pairs", "hand_size": 9},
        "scopone-10": {"seating": "pairs", "hand_size": 10, "table_size": 0, "target": 21},
        "quindici": {"capture": "fifteen"},
        "asso-piglia-tutto": {"ace_takes_all": True},
    }

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.ace_takes_all and self.capture == "fifteen":
            raise ImpossibleError(words("ace-against-fifteen"))
        if self.refill and not self.short_stock:
            raise ImpossibleError(words("refill-needs-short-stock"))
        to_deal = len(DECK.cards) - self.table_size
        for players, _ in self.tables:
            each_deal = players * self.hand_size
            if each_deal > to_deal:
                raise ImpossibleError(words("deck-too-small", players=players, each=self.hand_size))
            if to_deal % each_deal and not self.short_stock:
                raise ImpossibleError(words("uneven-deal", players=players, each=self.hand_size))

    @property
    def tables(self) -> tuple[tuple[int, int], ...]:
        """Every way to sit down, as (players, sides)."""
        return _TABLES[self.seating]

    def table_for(self, players: int | None, partners: bool | None) -> tuple[int, int]:
        """The (players, sides) that match what was asked for. None asks for the usual."""
        if players is not None and type(players) is not int:
            players = read_number(players, "players", 2, 6)
        if partners is not None:
            partners = read_yes_no(partners, "partners")
        for seats, sides in self.tables:
            if players in (None, seats) and partners in (None, sides < seats):
                return seats, sides
        tables = [words("table-of", players=seats, partners=s < seats) for seats, s in self.tables]
        raise ImpossibleError(
            words(
                "no-such-table",
                players=quoted(self.tables[0][0] if players is None else players),
                partners="any" if partners is None else partners,
                tables=listed(tables, "or"),
            )
        )
