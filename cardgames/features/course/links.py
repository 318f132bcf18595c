"""The addresses that pages give one another."""

from cardgames.core.game import Game
from cardgames.core.rulings import Rule
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import TONIGHT
from cardgames.games import GAMES
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.speech import words
from cardgames.ui.stored_texts import StoredTexts

DAILY_DONE = "place/daily-done"
"""The draft that holds the last date on which the five minutes were finished."""


def rule_address(game: Game, rule: Rule) -> str:
    return f"{game.name}/rules/{rule.id}"


def practice_address(game: Game, skill: str) -> str:
    return f"{game.name}/practice/{skill}"


def from_ruling(ui: ScreenBuilder, library: LessonLibrary, game: Game, rule: Rule) -> list[Control]:
    """From a ruling to its entry in the rulebook, and to the lesson that teaches it."""
    found = [ui.link("see-the-rule", rule_address(game, rule))]
    if lesson := library.teaching(game, rule.id):
        found.append(ui.link(words("lesson-number", number=lesson.number), lesson.key))
    return found


def tonight_link(ui: ScreenBuilder, library: LessonLibrary, game: Game) -> list[Control]:
    """The link to the short path, if the game's lessons make one."""
    link = ui.link("tonight-button", f"{game.name}/{TONIGHT}", primary=True)
    return [link] if library.tonight(game) else []


def variant_links(ui: ScreenBuilder, game: Game) -> list[Control]:
    variants = GAMES[game.name].variants.items()
    return [ui.link(label, f"play/{game.name}/{preset}") for preset, label in variants]


def missed_link(ui: ScreenBuilder, game: Game, learner: Learner) -> list[Control]:
    """To the moves from their own matches that wait to be tried again, if there are any."""
    store = learner.kept.store_of("missed")
    waiting = len(StoredTexts(learner.kept, store).keys(f"{game.name}/")) if store else 0
    link = ui.link(words("missed-link", count=waiting), f"play/{game.name}/again")
    return [link] if waiting else []


def deck_link(ui: ScreenBuilder, game: Game) -> list[Control]:
    """For a game that is played with several decks."""
    return [ui.link("which-deck", "deck", name="which-deck")] if GAMES[game.name].deck_drill else []
