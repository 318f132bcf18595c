"""Questions about Scopa, for `quiz`. Every answer is worked out from the cards and the rules."""

from cardgames.scopa.teaching.ask.dealing import (
    cut_and_deal,
    first_cards,
    last_deal,
    new_hands,
    partner,
    redeal,
    time_to_deal,
    who_cuts,
    who_deals_next,
    who_leads,
)
from cardgames.scopa.teaching.ask.first_steps import (
    first_capture,
    first_pictures,
    first_primiera,
    first_suits,
    last_sweeps,
)
from cardgames.scopa.teaching.ask.phrases import what_is_said
from cardgames.scopa.teaching.ask.primiera import best_card, best_in_each_suit, primiera_total
from cardgames.scopa.teaching.ask.reading import find_suit, find_value, stand_ins, values
from cardgames.scopa.teaching.ask.rounds import short_game, whole_round
from cardgames.scopa.teaching.ask.scoring import add_up, fox_claims, score_round, who_scores
from cardgames.scopa.teaching.ask.sweeping import after_scopa, is_it_scopa, leftovers
from cardgames.scopa.teaching.ask.tactics import is_it_luck, last_hand, still_out, who_can_sweep
from cardgames.scopa.teaching.ask.taking import is_it_fair, what_it_takes, which_rule
from cardgames.scopa.teaching.ask.winning import scope_points, who_wins

__all__ = [
    "add_up",
    "after_scopa",
    "best_card",
    "best_in_each_suit",
    "cut_and_deal",
    "find_suit",
    "find_value",
    "first_capture",
    "first_cards",
    "first_pictures",
    "first_primiera",
    "first_suits",
    "fox_claims",
    "is_it_fair",
    "is_it_luck",
    "is_it_scopa",
    "last_deal",
    "last_hand",
    "last_sweeps",
    "leftovers",
    "new_hands",
    "partner",
    "primiera_total",
    "redeal",
    "scope_points",
    "score_round",
    "short_game",
    "stand_ins",
    "still_out",
    "time_to_deal",
    "values",
    "what_is_said",
    "what_it_takes",
    "which_rule",
    "who_can_sweep",
    "who_cuts",
    "who_deals_next",
    "who_leads",
    "who_scores",
    "who_wins",
    "whole_round",
]


def __dir__() -> list[str]:
    return __all__
