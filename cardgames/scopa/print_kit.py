"""Scopa on paper."""

from cardgames.core.cards import ITALIAN_SUITS, Card
from cardgames.core.showing import Row
from cardgames.scopa import GAME, Position, Rules, score
from cardgames.scopa.engine.deck import KING, words
from cardgames.ui.game.print_kit import (
    CLOSE,
    WORKSHEET,
    PlanPart,
    PrintKitRecipe,
    ScoreColumns,
    UnitLesson,
    WorksheetSlot,
)
from cardgames.ui.speech import words as ui_words

_POINTS = "cards coins settebello primiera scope napola re-bello"
_COLUMNS = {
    "cards": "column-cards",
    "coins": "column-coins",
    "settebello": "column-settebello",
    "primiera": "column-primiera",
    "scope": "column-scope",
    "re-bello": "column-re-bello",
    "napola": "column-napola",
}


def _gallery(rules: Rules) -> list[Row]:
    """Every value once, going round the suits so that the 7 is the settebello."""
    cards = (Card(rank, ITALIAN_SUITS[(rank - 7) % 4]) for rank in range(1, KING + 1))
    return [Row(words("kit-card", value=card.rank, suit=card.suit), (card,)) for card in cards]


def _rows(position: Position) -> list[Row]:
    return [
        Row(words("table"), position.table),
        Row(ui_words("your-hand"), position.hands[0]),
    ]


def _columns(rules: Rules) -> ScoreColumns:
    """One for each thing that the engine scores."""
    scored = dict.fromkeys(award.ruling.rule.id for award in score("7d", rules=rules).awards)
    return ScoreColumns([words(_COLUMNS[each]) for each in scored], [words("column-total")])


_PRIMIERA = (
    WorksheetSlot("primiera", "ask-primiera-total", when="primiera=points"),
    WorksheetSlot("primiera", "ask-point-primiera", when="primiera=sevens"),
    WorksheetSlot("winning", "ask-who-wins", when="primiera=none"),
)
_UNIT = (
    UnitLesson(
        "cards",
        words("unit-cards-title"),
        words("unit-cards-maths"),
        words("unit-cards-italian"),
        (words("say-worth"), words("say-coins"), words("say-deal"), words("say-cut")),
        words("unit-cards-do"),
        present=(1, 2),
        practise="cards dealing",
        sides=(
            (
                WorksheetSlot("cards", "ask-value"),
                WorksheetSlot("cards", "ask-suit"),
                WorksheetSlot("cards", "ask-worth"),
                WorksheetSlot("cards", "ask-value", 2),
                WorksheetSlot("dealing", "leads-ask"),
            ),
            (
                WorksheetSlot("cards", "ask-value", 2),
                WorksheetSlot("cards", "ask-worth", 2),
                WorksheetSlot("cards", "ask-suit", 2),
                WorksheetSlot("dealing", "cuts-ask deals-next-ask"),
            ),
        ),
    ),
    UnitLesson(
        "taking",
        words("unit-taking-title"),
        words("unit-taking-maths"),
        words("unit-taking-italian"),
        (words("say-your-turn"), words("say-seven"), words("say-take"), words("say-nothing")),
        words("unit-taking-do"),
        present=(3, 4),
        practise="captures choices",
        sides=(
            (
                WorksheetSlot("captures", "ask-what-it-takes"),
                WorksheetSlot("captures", "ask-what-it-takes", 1),
                WorksheetSlot("captures", "ask-is-it-fair"),
                WorksheetSlot("choices", "goal-plays-card ask-what-it-takes"),
                WorksheetSlot("choices", "ask-is-it-fair"),
            ),
            (
                WorksheetSlot("captures", "ask-what-it-takes", 2),
                WorksheetSlot("captures", "ask-is-it-fair", 2),
                WorksheetSlot("choices", "goal-plays-card ask-what-it-takes", 1),
                WorksheetSlot("choices", "ask-is-it-fair", 1),
                WorksheetSlot("choices", "goal-plays-card ask-what-it-takes", 2),
            ),
        ),
    ),
    UnitLesson(
        "sweeps",
        words("unit-sweeps-title"),
        words("unit-sweeps-maths"),
        words("unit-sweeps-italian"),
        (words("say-whose-turn"), words("say-lay-one"), words("say-sweep-it"), words("say-scopa")),
        words("unit-sweeps-do"),
        present=(5,),
        practise="sweeps leftovers",
        study=(11,),
        sides=(
            (
                WorksheetSlot("sweeps", "goal-sweeps"),
                *[WorksheetSlot("sweeps", "goal-sweeps-or-cannot", 1)] * 3,
                WorksheetSlot("leftovers", "ask-leftovers"),
            ),
            (
                *[WorksheetSlot("sweeps", "goal-sweeps-or-cannot", 2)] * 3,
                WorksheetSlot("leftovers", "ask-leftovers", 1),
            ),
        ),
    ),
    UnitLesson(
        "scoring",
        words("unit-scoring-title"),
        words("unit-scoring-maths"),
        words("unit-scoring-italian"),
        (words("say-most-coins"), words("say-settebello"), words("say-won")),
        words("unit-scoring-do"),
        present=(6, 7),
        practise="scoring winning",
        study=(10,),
        sides=(
            (
                WorksheetSlot("scoring", "ask-point-coins"),
                WorksheetSlot("scoring", "ask-scope-points"),
                WorksheetSlot("scoring", "ask-add-up", 1),
                *_PRIMIERA,
            ),
            (
                WorksheetSlot("scoring", "ask-point-coins", 1),
                WorksheetSlot("scoring", "ask-add-up", 2),
                *_PRIMIERA,
                WorksheetSlot("winning", "ask-who-wins", 1),
            ),
        ),
    ),
)

KIT = PrintKitRecipe(
    GAME,
    sections={
        words("section-cards"): "suits values french-pack",
        words("section-dealing"): "players cut direction deal kings new-hands short-stock",
        words("section-turn"): "one-card equal sum single-first choice ace must-take lay",
        words("section-sweeps"): "scopa refill last-card leftovers",
        words("section-scoring"): f"{_POINTS} match",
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
            WorksheetSlot("cards", "ask-value", 2),
            WorksheetSlot("captures", "ask-what-it-takes", 1),
            WorksheetSlot("captures", "ask-is-it-fair", 1),
            WorksheetSlot("choices", "goal-plays-card ask-what-it-takes", 1),
            WorksheetSlot("sweeps", "goal-sweeps-or-cannot", 1),
        ),
        (
            WorksheetSlot("dealing", "cuts-ask leads-ask deals-next-ask"),
            WorksheetSlot("leftovers", "ask-leftovers"),
            WorksheetSlot("scoring", "ask-point-coins"),
            WorksheetSlot("scoring", "ask-add-up", 1),
            *_PRIMIERA,
        ),
    ),
    examples=(
        WorksheetSlot("captures", "goal-captures"),
        WorksheetSlot("choices", "ask-is-it-fair"),
        WorksheetSlot("sweeps", "goal-sweeps"),
    ),
    rows=_rows,
    one_move=True,
    columns=_columns,
    scoring=f"{_POINTS} match",
    lesson=(
        PlanPart(words("plan-cards-title"), words("plan-cards-do"), 5, "values", "cards"),
        PlanPart(
            words("plan-taking-title"),
            words("plan-taking-do"),
            10,
            "equal sum ace must-take scopa",
            "captures choices sweeps",
        ),
        WORKSHEET,
        PlanPart(
            words("plan-play-title"),
            words("plan-play-do"),
            15,
            "deal new-hands refill leftovers",
            "dealing",
        ),
        PlanPart(words("plan-count-title"), words("plan-count-do"), 5, skills="scoring"),
        CLOSE,
    ),
    unit=_UNIT,
    cut_out_deck=True,
    ticks={
        "ask-what-it-takes": ui_words("takes-nothing"),
        "goal-sweeps-or-cannot": ui_words("no-way"),
    },
    seatless={"ask-leftovers": words("left-on-table")},
)
