"""A match against a function, such as a pupil's first bot. It lasts as long as its widget."""

from dataclasses import replace
from functools import cache
from typing import Any

from cardgames.core.chance import read_seed
from cardgames.core.coaching import LEVELS
from cardgames.core.game import Position
from cardgames.core.house import HouseRules
from cardgames.core.players import Player
from cardgames.features.library.library import LessonLibrary
from cardgames.features.match.page import MatchPage
from cardgames.features.match.seated_match import PERSON, SeatedMatch
from cardgames.features.match.store import MatchStore
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page, Router


def router_against(
    taught: TaughtGame,
    player: Player,
    library: LessonLibrary,
    otherwise: Router,
    start: Position | None = None,
) -> Router:
    """Serve `play/GAME` with `player` in every other seat. `start` replaces the first deal."""

    class MatchAgainstPlayer(SeatedMatch):
        def opponents_move(self) -> Any:
            def choose(view: Any, level: str, seed: int) -> Any:
                return player.play(self.match.position, seed)[0]

            theirs = replace(self, taught=replace(taught, opponent=choose))
            return SeatedMatch.opponents_move(theirs)

    @cache
    def store_for(rules: HouseRules, seed: int | None) -> MatchStore:
        players, sides = rules.tables[0]
        if start:
            players, sides = len(start.hands), len(taught.game.new_sheet(start).totals)
        others = [seat for seat in range(players) if seat != (start.turn if start else 0)]
        seats = [LEVELS[1] if seat in others else PERSON for seat in range(players)]
        seated = MatchAgainstPlayer.new(taught, rules, seats, sides, read_seed(seed))
        if start:
            seated = replace(seated, trail=(replace(seated.match, position=start),))
        names = {
            seat: f"{player.name} {number}" if others[1:] else player.name
            for number, seat in enumerate(others, start=1)
        }
        return MatchStore(seated, names)

    def route(path: tuple[str, ...], learner: Learner) -> Page:
        if path[:2] != ("play", taught.game.name):
            return otherwise(path, learner)
        rules = start.rules if start else learner.settings.rules_for(taught.game)
        return MatchPage(store_for(rules, learner.seed), library, learner, path[2:])

    return route
