"""A match against a function, such as a pupil's first bot. It lasts as long as its widget."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from cardgames.core.chance import read_seed
from cardgames.core.coaching import LEVELS
from cardgames.core.house import HouseRules
from cardgames.features.library.library import LessonLibrary
from cardgames.features.match.page import MatchPage
from cardgames.features.match.seated_match import PERSON, SeatedMatch
from cardgames.features.match.store import MatchStore
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page, Router


def router_against(
    taught: TaughtGame,
    choose: Callable[[Any, int], Any],
    name: str,
    library: LessonLibrary,
    otherwise: Router,
) -> Router:
    """Serve `play/GAME` with `choose(view, seed)`, called `name`, in every other seat."""
    against = replace(taught, opponent=lambda view, level, seed: choose(view, seed))

    @cache
    def store_for(rules: HouseRules, seed: int | None) -> MatchStore:
        players, sides = rules.tables[0]
        seats = (PERSON, *[LEVELS[1]] * (players - 1))
        names = {n: f"{name} {n}" if players > 2 else name for n in range(1, players)}
        return MatchStore(SeatedMatch.new(against, rules, seats, sides, read_seed(seed)), names)

    def route(path: tuple[str, ...], learner: Learner) -> Page:
        if path[:2] != ("play", taught.game.name):
            return otherwise(path, learner)
        store = store_for(learner.settings.rules_for(taught.game), learner.seed)
        return MatchPage(store, library, learner, path[2:])

    return route
