"""The addresses that pages give one another."""

from cardgames.core.game import Game
from cardgames.core.rulings import Rule
from cardgames.pages.library import Library
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words


def rule_address(game: Game, rule: Rule) -> str:
    return f"{game.name}/rules/{rule.id}"


def practice_address(game: Game, skill: str) -> str:
    return f"{game.name}/practice/{skill}"


def from_ruling(pen: Pen, library: Library, game: Game, rule: Rule) -> list[Json]:
    """From a ruling to its entry in the rulebook, and to the lesson that teaches it."""
    found = [pen.link("see-the-rule", rule_address(game, rule))]
    if lesson := library.teaching(game, rule.id):
        found.append(pen.link(words("lesson-number", number=lesson.number), lesson.key))
    return found
