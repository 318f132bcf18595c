"""Scopa on paper."""

from cardgames.core.cards import ITALIAN_SUITS, Card
from cardgames.core.showing import Row
from cardgames.printing.kits.kit import Kit, Part, ScoreColumns, Slot
from cardgames.printing.speech import words
from cardgames.scopa import GAME, Position, Rules, score
from cardgames.scopa.deck import KING
from cardgames.tutor.speech import words as tutor_words

_POINTS = "cards coins settebello primiera scope napola re-bello"


def _gallery(rules: Rules) -> list[Row]:
    """Every value once, going round the suits so that the 7 is the settebello."""
    cards = (Card(rank, ITALIAN_SUITS[(rank - 7) % 4]) for rank in range(1, KING + 1))
    return [Row(words("scopa-card", value=card.rank, suit=card.suit), (card,)) for card in cards]


def _rows(position: Position) -> list[Row]:
    return [
        Row(tutor_words("table"), position.table),
        Row(tutor_words("your-hand"), position.hands[0]),
    ]


def _columns(rules: Rules) -> ScoreColumns:
    """One for each thing that the engine scores."""
    scored = dict.fromkeys(award.ruling.rule.id for award in score("7d", rules=rules).awards)
    return ScoreColumns([words(f"column-{each}") for each in scored], [words("column-total")])


KIT = Kit(
    GAME,
    sections={
        "cards": "suits values french-pack",
        "dealing": "players cut direction deal kings new-hands short-stock",
        "turn": "one-card equal sum single-first choice ace must-take lay",
        "sweeps": "scopa refill last-card leftovers",
        "scoring": f"{_POINTS} match",
    },
    idle={
        "kings": "table_size=0",
        "short-stock": "short_stock=no",
        "ace": "ace_takes_all=no",
        "primiera": "primiera=none",
        "napola": "napola=no",
        "re-bello": "re_bello=no",
    },
    gallery=_gallery,
    sides=(
        (
            Slot("cards", "ask-value", 2),
            Slot("captures", "ask-what-it-takes", 1),
            Slot("captures", "ask-is-it-fair", 1),
            Slot("choices", "goal-plays-card ask-what-it-takes", 1),
            Slot("sweeps", "goal-sweeps-or-cannot", 1),
        ),
        (
            Slot("dealing", "cuts-ask leads-ask deals-next-ask"),
            Slot("leftovers", "ask-leftovers"),
            Slot("scoring", "ask-point-coins"),
            Slot("scoring", "ask-add-up", 1),
            Slot("primiera", "ask-primiera-total", when="primiera=points"),
            Slot("winning", "ask-who-wins", when="primiera=sevens"),
            Slot("winning", "ask-who-wins", when="primiera=none"),
        ),
    ),
    examples=(
        Slot("captures", "goal-captures"),
        Slot("choices", "ask-is-it-fair"),
        Slot("sweeps", "goal-sweeps"),
    ),
    rows=_rows,
    one_move=True,
    columns=_columns,
    scoring=f"{_POINTS} match",
    lesson=(
        Part("scopa-cards", 5, "values", "cards"),
        Part("scopa-taking", 10, "equal sum ace must-take scopa", "captures choices sweeps"),
        Part("worksheet", 8),
        Part("scopa-play", 15, "deal new-hands refill leftovers", "dealing"),
        Part("scopa-count", 5, skills="scoring"),
        Part("close", 2),
    ),
    cut_out_deck=True,
)
