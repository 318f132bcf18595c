"""Scala Quaranta on paper."""

from cardgames.core.showing import Row
from cardgames.scala40 import GAME, Position, Rules, cards, meld
from cardgames.scala40.engine.cards import words
from cardgames.ui.game.print_kit import (
    CLOSE,
    WORKSHEET,
    PlanPart,
    PrintKitRecipe,
    ScoreColumns,
    UnitLesson,
    WorksheetSlot,
)

_MELDS = {"set": "9h 9c 9s", "run": "10d Jd Qd Kd", "ace": "As 2s 3s", "joker": "5c JK 7c"}


def _gallery(rules: Rules) -> list[Row]:
    return [
        Row(words("kit-meld", kind=kind, points=meld(laid, rules).points), cards(laid))
        for kind, laid in _MELDS.items()
    ]


def _rows(position: Position) -> list[Row]:
    top = [] if position.so_far.drawn else [Row(words("top-discard"), position.discards[-1:])]
    melds = [Row(words("row-on-table"), each.cards) for each in position.melds]
    # In suits, as a player would hold them: on paper they cannot be moved about.
    hand = sorted(position.hands[0], key=lambda card: (card.is_joker, card.suit, card.rank))
    return [*top, *melds, Row(words("hand-so-far", opened=0 in position.opened), tuple(hand))]


_MATCH = WorksheetSlot(
    "match", "ask-goes-out ask-buys-back ask-return-score ask-who-wins ask-who-ends-best"
)
_JOKER_MELD = (
    WorksheetSlot("jokers", "ask-find-meld", 1, "jokers_per_meld=1"),
    WorksheetSlot("jokers", "goal-frees-joker", when="jokers_per_meld!=1"),
)
_UNIT = (
    UnitLesson(
        "melds",
        words("unit-melds-title"),
        words("unit-melds-maths"),
        words("unit-melds-italian"),
        (words("say-deal"), words("say-your-turn"), words("say-set"), words("say-run")),
        words("unit-melds-do"),
        present=(1, 2),
        practise="dealing sets runs",
        sides=(
            (
                WorksheetSlot("sets", "ask-meld-kind"),
                WorksheetSlot("sets", "ask-find-meld"),
                WorksheetSlot("runs", "ask-completes"),
                WorksheetSlot("runs", "ask-find-meld"),
                WorksheetSlot("dealing", "leads-ask"),
            ),
            (
                WorksheetSlot("sets", "ask-meld-kind", 1),
                WorksheetSlot("sets", "ask-find-meld", 1),
                WorksheetSlot("runs", "ask-completes", 1),
                WorksheetSlot("runs", "ask-find-meld", 1),
                WorksheetSlot("dealing", "cuts-ask deals-next-ask"),
            ),
        ),
    ),
    UnitLesson(
        "opening",
        words("unit-opening-title"),
        words("unit-opening-maths"),
        words("unit-opening-italian"),
        (words("say-worth"), words("say-open"), words("say-lay"), words("say-discard")),
        words("unit-opening-do"),
        present=(3, 4),
        practise="values opening",
        sides=(
            (
                WorksheetSlot("values", "ask-worth"),
                *[WorksheetSlot("values", "ask-worth", 1)] * 2,
                *[WorksheetSlot("opening", "goal-opens")] * 2,
            ),
            (
                WorksheetSlot("values", "ask-worth", 2),
                WorksheetSlot("opening", "ask-most-points", 1),
                WorksheetSlot("opening", "goal-opens", 1),
                WorksheetSlot("opening", "goal-opens", 2),
            ),
        ),
    ),
    UnitLesson(
        "jokers",
        words("unit-jokers-title"),
        words("unit-jokers-maths"),
        words("unit-jokers-italian"),
        (words("say-whose-turn"), words("say-swap"), words("say-take"), words("say-discard")),
        words("unit-jokers-do"),
        present=(5, 6),
        practise="jokers discards",
        study=(11,),
        sides=(
            (
                *_JOKER_MELD,
                WorksheetSlot("jokers", "goal-frees-joker"),
                *[WorksheetSlot("discards", "goal-uses-discard")] * 2,
            ),
            (
                *_JOKER_MELD,
                WorksheetSlot("jokers", "goal-frees-joker", 1),
                WorksheetSlot("discards", "goal-uses-discard", 1),
            ),
        ),
    ),
    UnitLesson(
        "closing",
        words("unit-closing-title"),
        words("unit-closing-maths"),
        words("unit-closing-italian"),
        (words("say-attach"), words("say-close"), words("say-points"), words("say-out")),
        words("unit-closing-do"),
        present=(7, 8),
        practise="attaching counting match",
        study=(10,),
        sides=(
            (
                WorksheetSlot("attaching", "goal-attaches"),
                WorksheetSlot("attaching", "goal-closes"),
                WorksheetSlot("counting", "ask-your-cost"),
                WorksheetSlot("counting", "ask-your-cost", 1),
            ),
            (
                WorksheetSlot("attaching", "goal-attaches goal-closes", 1),
                WorksheetSlot("counting", "ask-your-cost", 2),
                _MATCH,
            ),
        ),
    ),
)

KIT = PrintKitRecipe(
    GAME,
    sections={
        words("section-dealing"): "players cut direction deal joker-up fourteenth",
        words(
            "section-turn"
        ): "turn take-discard take-unopened one-card discard-fitting discard-joker restock",
        words("section-melds"): "set run one-joker values ace opening attach swap freed-joker",
        words("section-closing"): "closing early-close close-in-one void",
        words("section-scoring"): "penalty unopened match buy-back",
    },
    idle={"fourteenth": "burn_fourteenth=no", "buy-back": "limit=none"},
    gallery=_gallery,
    sides=(
        (
            WorksheetSlot("dealing", "cuts-ask leads-ask deals-next-ask"),
            WorksheetSlot("sets", "ask-meld-kind", 1),
            WorksheetSlot("runs", "ask-find-meld", 1),
            WorksheetSlot("values", "ask-worth", 1),
            WorksheetSlot("opening", "goal-opens"),
            WorksheetSlot("counting", "ask-your-cost"),
        ),
        (
            WorksheetSlot("discards", "goal-uses-discard"),
            WorksheetSlot("jokers", "goal-frees-joker"),
            WorksheetSlot("attaching", "goal-attaches goal-closes"),
            _MATCH,
        ),
    ),
    examples=(
        WorksheetSlot("runs", "ask-completes"),
        WorksheetSlot("values", "ask-worth"),
        WorksheetSlot("opening", "goal-opens"),
    ),
    rows=_rows,
    one_move=False,
    columns=lambda rules: ScoreColumns([], [words("column-round"), words("column-total")]),
    scoring="penalty unopened close-in-one match buy-back",
    lesson=(
        PlanPart(words("plan-melds-title"), words("plan-melds-do"), 6, "set run", "sets"),
        PlanPart(
            words("plan-opening-title"),
            words("plan-opening-do"),
            8,
            "values opening",
            "values opening",
        ),
        WORKSHEET,
        PlanPart(
            words("plan-play-title"), words("plan-play-do"), 17, "direction turn closing", "dealing"
        ),
        PlanPart(
            words("plan-count-title"), words("plan-count-do"), 4, "penalty unopened", "counting"
        ),
        CLOSE,
    ),
    unit=_UNIT,
)
