"""The pocket crib: the rules in force, with three questions for the family."""

from collections.abc import Callable, Sequence
from typing import TypedDict

from cardgames.core.errors import ImpossibleError
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.speech import Message
from cardgames.features.houses.wording import differing, question, statement, unbroken
from cardgames.games import GAMES
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.houses import house_of
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block
from cardgames.ui.speech import words

_QUESTIONS = 3


class CribCards(TypedDict):
    faces: list[str]
    label: str


class CribLine(TypedDict):
    lead: str
    text: str


class Crib(Block):
    """The browser draws it twice from this: on the page, and as a picture to save."""

    title: str
    cards: list[CribCards]
    lines: list[CribLine]
    save: str
    failed: str
    file_name: str
    play: Control


def unsaid(
    game: Game, rules: HouseRules, said: Callable[[HouseRules], Sequence[Message]]
) -> list[Message]:
    """Each difference from the standard rules that makes no difference to what is `said`."""
    standard = game.rules.read()

    def is_said(option: str) -> bool:
        try:
            other = rules.read(rules, **{option: getattr(standard, option)})
        except ImpossibleError:
            return False
        return [each.say() for each in said(other)] != [each.say() for each in said(rules)]

    options = (each for each in differing(game, rules, standard) if not is_said(each))
    return [statement(game, each, getattr(rules, each)) for each in options]


def _in_both_languages(asked: Message) -> Message:
    """The guest and the family may not share a language."""
    return words("crib-question", english=asked.say("en"), italian=asked.say("it"))


def crib_blocks(ui: ScreenBuilder, game: Game, learner: Learner) -> list[Block]:
    taught, rules = GAMES[game.name], learner.settings.rules_for(game)
    kit = taught.guest_kit
    assert kit is not None, "a game with a short path has a guest's kit"
    ui.use(learner.settings.look(game))
    lines = [(ui.say(lead), [text]) for lead, text in kit.crib(rules)]
    others = unsaid(game, rules, lambda each: [text for _, text in kit.crib(each)])
    lines.append((ui.say("crib-also"), others))
    lines += [
        (ui.say("crib-ask", number=number), [_in_both_languages(question(game, option))])
        for number, option in enumerate(taught.house_questions.main[:_QUESTIONS], start=1)
    ]
    crib: Crib = {
        "kind": "crib",
        "title": f"{ui.say(game.title)} · {ui.say(house_of(learner, game, rules).title)}",
        "cards": [
            {"faces": [ui.face(card) for card in row.cards], "label": ui.say(row.label)}
            for row in kit.cards(rules)
        ],
        "lines": [
            {"lead": lead, "text": unbroken(" ".join(map(ui.say, said)))}
            for lead, said in lines
            if said
        ],
        "save": ui.say("crib-save"),
        "failed": ui.say("crib-not-saved"),
        "file_name": f"{game.name}-crib.png",
        "play": ui.link("play-a-match", f"play/{game.name}", primary=True),
    }
    return [crib]
