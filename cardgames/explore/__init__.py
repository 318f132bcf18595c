"""Experiments for a notebook: play strategies against one another, and see which is better."""

from cardgames.core.players import StrategyError
from cardgames.explore._estimates import Estimate
from cardgames.explore._organising import play_match, play_round, tournament
from cardgames.explore._results import Tournament

__all__ = ["Estimate", "StrategyError", "Tournament", "play_match", "play_round", "tournament"]


def __dir__() -> list[str]:
    return __all__
