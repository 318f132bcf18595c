"""The questions that find a family's Scopa: one for each option, with cards to try it on."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from cardgames.core.errors import ImpossibleError
from cardgames.core.rulings import Rule
from cardgames.core.showing import Row
from cardgames.core.speech import Message, Who, listed, sentences
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.dealing import check_table, deal, position
from cardgames.scopa.engine.deck import DECK, words
from cardgames.scopa.engine.game import GAME
from cardgames.scopa.engine.round import Position
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import score
from cardgames.scopa.engine.sheet import Sheet
from cardgames.ui.game.house_questions import Example, HouseQuestions

# What an answer cannot do without, beyond a short stock.
_NEEDS: dict[tuple[str, object], dict[str, object]] = {
    ("hand_size", 9): {"seating": "pairs"},
    ("hand_size", 10): {"seating": "pairs", "table_size": 0},
}
_SHORT_STOCK_MENDS = ("refill-needs-short-stock", "uneven-deal")
_CLASHES = {
    "ace-against-fifteen": "house-ace-against-fifteen",
    "refill-needs-short-stock": "house-refill-needs-short-stock",
    "deck-too-small": "house-deck-too-small",
    "uneven-deal": "house-uneven-deal",
}


def answered(rules: Rules, option: str, value: object) -> Rules:
    """The rules with this answer and whatever it needs. A clash is refused in a family's words."""
    options: dict[str, Any] = asdict(rules) | _NEEDS.get((option, value), {}) | {option: value}
    if option != "short_stock":
        # A short stock comes with the answer that needs it, and goes with it too.
        wanted = rules.short_stock and not _runs_short(asdict(rules))
        options["short_stock"] = wanted or _runs_short(options)
    try:
        return Rules(**options)
    except ImpossibleError as error:
        clash = error.message
        raise ImpossibleError(words(_CLASHES[clash.key], **clash.args)) from error


def _runs_short(options: dict[str, Any]) -> bool:
    try:
        Rules.read(**options | {"short_stock": False})
    except ImpossibleError as error:
        return error.message.key in _SHORT_STOCK_MENDS
    return False


def _taker(rules: Rules) -> str:
    """The card that takes table cards worth 7."""
    return "8c" if rules.capture == "fifteen" else "7c"


def _rows(start: Position) -> tuple[Row, ...]:
    return Row(words("house-you-play"), start.hand), Row(words("table"), start.table)


def _told(after: Position, *rules: Rule) -> Message:
    return sentences(
        *(event.ruling.message for event in after.events if event.ruling.rule in rules)
    )


def _refill(rules: Rules) -> Example:
    start = position(rules=rules, hand=_taker(rules), table="4s 3b", stock="2d 5c 6s 1b")
    after = start.play(start.moves()[0])
    if not after.table:
        return _rows(start), rulebook.REFILL.text(rules)
    return (*_rows(start), Row(words("table"), after.table)), _told(after, rulebook.REFILL)


def _last_turn(rules: Rules, card: str, table: str, rule: Rule) -> Example:
    start = position(rules=rules, hand=card, table=table, stock="", dealer=0, last_capture=1)
    return _rows(start), _told(start.play(start.moves()[0]), rule)


def _first_move(rules: Rules, card: str, table: str) -> Example:
    start = position(rules=rules, hand=card, table=table)
    return _rows(start), start.check(start.moves()[0]).message


def _ace_sweep(rules: Rules) -> Example:
    aces = Rules.read(rules, ace_takes_all=True, capture="equal")
    start = position(rules=aces, hand="1c 5s", table="4s 7d 9b")
    return _rows(start), _told(start.play(start.moves()[0]), rulebook.ACE, rulebook.SCOPA)


def _fewest(rules: Rules) -> Example:
    start = position(rules=rules, hand=_taker(rules), table="5s 4d 2b 1c")
    return _rows(start), start.check(f"{_taker(rules)} takes 4d 2b 1c").message


def _points(rules: Rules, rule: Rule, *piles: str, swept: bool = False) -> Example:
    """What one rule gives for two piles. With `swept`, each card shown has made a scopa."""
    read = DECK.read_together(piles)
    label = "house-sweeps-of" if swept else "pile-of"
    rows = tuple(Row(words(label, who=Who(side)), pile) for side, pile in enumerate(read))
    scored = score(*read, sweeps=[len(pile) * swept for pile in read], rules=rules)
    said = [award.ruling.message for award in scored.awards if award.ruling.rule == rule]
    return rows, sentences(*said) if said else rule.text(rules)


def _sweeps(rules: Rules) -> Example:
    return _points(rules, rulebook.SCOPE, "7c 5b 9s", "6d", swept=True)


def _kings(rules: Rules) -> Example:
    table = DECK.read("10d 10c 10s 4b")
    return (Row(words("table"), table),), check_table(table, rules).message


def _seating(rules: Rules) -> Example:
    tables = [words("table-of", players=seats, partners=s < seats) for seats, s in rules.tables]
    return (), words("house-tables", tables=listed(tables, "or"))


def _hand(rules: Rules) -> Example:
    dealt = deal(rules, seed=1, dealer=1)
    return (Row(words("hand-of", who=Who(0)), dealt.hands[0]),), _told(dealt, rulebook.DEAL)


def _table(rules: Rules) -> Example:
    dealt = deal(rules, seed=1, dealer=1)
    return (Row(words("table"), dealt.table),), _told(dealt, rulebook.DEAL)


_EXAMPLES: dict[str, Callable[[Rules], Example]] = {
    "refill": _refill,
    "last_card_scopa": lambda rules: _last_turn(rules, _taker(rules), "5d 2s", rulebook.LAST_CARD),
    "leftovers": lambda rules: _last_turn(rules, "2b", "7d 5c", rulebook.LEFTOVERS),
    "primiera": lambda rules: _points(rules, rulebook.PRIMIERA, "7d 7c 7s 10b", "6d 6c 6s 7b"),
    "point_per_scopa": _sweeps,
    "target": lambda rules: ((), Sheet(rules, (17, 9)).ruling.message),
    "primiera_courts": lambda rules: _points(
        Rules.read(rules, primiera="points"), rulebook.PRIMIERA, "7d 7c 6s 10b", "6d 8c 7s 7b"
    ),
    "sixes_break_tie": lambda rules: _points(
        Rules.read(rules, primiera="sevens"), rulebook.PRIMIERA, "7d 7c 6d 6s 6b", "7s 7b 6c"
    ),
    "aces_break_tie": lambda rules: _points(
        Rules.read(rules, primiera="sevens", sixes_break_tie=True),
        rulebook.PRIMIERA,
        "7d 7c 6d 6c 1d",
        "7s 7b 6s 6b",
    ),
    "most_scope": _sweeps,
    "re_bello": lambda rules: _points(rules, rulebook.RE_BELLO, "10d 4c", "10s 5d"),
    "napola": lambda rules: _points(rules, rulebook.NAPOLA, "1d 2d 3d 4d", "5d 7d"),
    "napola_grows": lambda rules: _points(
        Rules.read(rules, napola=True), rulebook.NAPOLA, "1d 2d 3d 4d 5d", "6d 7d"
    ),
    "capture": lambda rules: _first_move(rules, "7c", "7d 5s 3b"),
    "fewest_cards": _fewest,
    "ace_takes_all": lambda rules: _first_move(rules, "1c", "4s 7d 9b"),
    "ace_scopa": _ace_sweep,
    "ace_blocks_ace": lambda rules: _first_move(
        Rules.read(rules, ace_takes_all=True, capture="equal"), "1c", "1s 6b"
    ),
    "kings_redeal": _kings,
    "seating": _seating,
    "hand_size": _hand,
    "table_size": _table,
    "short_stock": lambda rules: ((), rulebook.SHORT_STOCK.text(rules)),
}

QUESTIONS = HouseQuestions(
    GAME,
    ("refill", "last_card_scopa", "leftovers", "primiera", "point_per_scopa", "target"),
    _EXAMPLES,
    {"target": (11, 16, 21, 31)},
    answered,
)
