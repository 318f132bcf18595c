"""Setting up Scopa: a hand, the table, and perhaps the next player's hand."""

from functools import partial

from cardgames.core.cards import codes, without
from cardgames.core.chance import Chance
from cardgames.core.disputes import Case, SomeCards
from cardgames.core.errors import ImpossibleError
from cardgames.core.tasks import Goal
from cardgames.scopa import GAME, Position, Rules, position
from cardgames.scopa.engine.deck import words
from cardgames.scopa.teaching import goals
from cardgames.ui.game.position_setup import PositionSetup

LARGEST_HAND, LARGEST_TABLE = 10, 12
_MOST_TO_FIND = 8

_DETAILS = (
    SomeCards(
        id="hand",
        label=words("present-hand-label"),
        prompt=words("present-hand-ask"),
        most=LARGEST_HAND,
    ),
    SomeCards(
        id="table",
        label=words("present-table-label"),
        prompt=words("present-table-ask"),
        least=0,
        most=LARGEST_TABLE,
        none=words("table-is-empty"),
    ),
    SomeCards(
        id="fox",
        label=words("present-fox-label"),
        prompt=words("present-fox-ask"),
        least=0,
        most=LARGEST_HAND,
        none=words("present-fox-none"),
    ),
)


def _keywords(case: Case, rules: Rules) -> dict[str, str | int]:
    hand, table, fox = case.cards("hand"), case.cards("table"), case.cards("fox")
    made = position(rules=rules, hand=hand, table=table)
    if not fox:
        return {"hand": codes(hand), "table": codes(table)}
    if len(hand) - len(fox) not in (0, 1):
        raise ImpossibleError(words("present-fox-count", yours=len(hand), count=len(fox)))
    spare = Chance("position").shuffled(without(GAME.deck.cards, hand + table + fox))
    rest = [spare[n * len(fox) :][: len(fox)] for n in range(len(made.hands) - 2)]
    # The dealer plays last, so only the dealer finds the others a card short.
    dealer = {"dealer": 0} if len(fox) < len(hand) else {}
    return {"hands": " / ".join(map(codes, (hand, fox, *rest))), "table": codes(table), **dealer}


def _goals(case: Case, made: Position) -> dict[str, partial[Goal]]:
    few = 1 < len(made.moves()) <= _MOST_TO_FIND
    return {
        "play": partial(goals.plays),
        "take": partial(goals.captures_any),
        **({"every": partial(goals.finds_every_move)} if few else {}),
        **({"scopa": partial(goals.sweeps, or_cannot=True)} if made.table else {}),
        "best": partial(goals.takes_best),
        # It guards against every unseen card, which would be unfair with Fox's hand on show.
        **({} if case.cards("fox") else {"safe": partial(goals.leaves_no_sweep)}),
    }


SETUP = PositionSetup(
    GAME, _DETAILS, _keywords, position, _goals, lambda case: (1,) if case.cards("fox") else ()
)
