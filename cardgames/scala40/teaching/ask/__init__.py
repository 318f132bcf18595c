"""Questions about Scala Quaranta, for `quiz`. See docs/reference/scala40-tasks.md."""

from cardgames.scala40.teaching.ask.deals import (
    first_cards,
    fourteenth,
    new_stock,
    turned_up,
    who_cuts,
    who_deals_next,
    who_leads,
)
from cardgames.scala40.teaching.ask.first_steps import first_discard, first_meld, watch_a_turn
from cardgames.scala40.teaching.ask.hands import fox_scores, hand_cost, void_hand
from cardgames.scala40.teaching.ask.melds import (
    completes,
    find_meld,
    fits,
    fox_counts,
    meld_kind,
    most_points,
    worth,
)
from cardgames.scala40.teaching.ask.phrases import what_is_said
from cardgames.scala40.teaching.ask.rounds import short_game, whole_hand
from cardgames.scala40.teaching.ask.totals import (
    buys_back,
    goes_out,
    return_score,
    who_is_winning,
    who_wins,
)
from cardgames.scala40.teaching.ask.turns import referee

__all__ = [
    "buys_back",
    "completes",
    "find_meld",
    "first_cards",
    "first_discard",
    "first_meld",
    "fits",
    "fourteenth",
    "fox_counts",
    "fox_scores",
    "goes_out",
    "hand_cost",
    "meld_kind",
    "most_points",
    "new_stock",
    "referee",
    "return_score",
    "short_game",
    "turned_up",
    "void_hand",
    "watch_a_turn",
    "what_is_said",
    "who_cuts",
    "who_deals_next",
    "who_is_winning",
    "who_leads",
    "who_wins",
    "whole_hand",
    "worth",
]


def __dir__() -> list[str]:
    return __all__
