"""What a teacher asks to have printed."""

from dataclasses import dataclass
from functools import cached_property

from cardgames.art.patterns import NEAPOLITAN
from cardgames.core.errors import UnreadableError
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.notation import read_choice
from cardgames.core.speech import Message, Voice
from cardgames.games import GAMES
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.print_kit import PrintKitRecipe, UnitLesson
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.houses import NamedRules, house_of
from cardgames.ui.learner import Learner
from cardgames.ui.settings import Settings
from cardgames.ui.speech import words

EVERY_TOPIC = "all"
PAPERS = ("a4", "letter")
LIMITS = {"versions": (1, 40), "pupils": (5, 60), "minutes": (30, 120)}


@dataclass(frozen=True)
class PrintOrder:
    """The game, rules, language and paper for one kit."""

    house: NamedRules
    lang: str = "en"
    paper: str = "a4"
    versions: int = 4
    seed: int = 1
    title: str = ""
    """The name of the class, for the top of each page."""
    pupils: int = 28
    minutes: int = 45
    topic: str = ""
    """What the worksheets are about. With none, they have a little of everything."""
    pattern: str = NEAPOLITAN

    @property
    def game(self) -> Game:
        return self.house.game

    @property
    def rules(self) -> HouseRules:
        return self.house.rules

    @property
    def taught(self) -> TaughtGame:
        return GAMES[self.game.name]

    @property
    def kit(self) -> PrintKitRecipe:
        kit = self.taught.print_kit
        assert kit is not None, "only games with a kit are offered"
        return kit

    @property
    def unit_lesson(self) -> UnitLesson | None:
        return self.kit.topics.get(self.topic)

    @cached_property
    def voice(self) -> Voice:
        """The pupil is "you", and the other seats are the tutor's animals."""
        ui = ScreenBuilder(self.lang)
        ui.use(Settings(GAMES, deck=self.pattern).usual_look)
        return ui.voice

    def say(self, message: Message | str, /, **args: object) -> str:
        """A message, or one of the printed words by its key."""
        return (words(message, **args) if isinstance(message, str) else message).say(self.voice)

    def foot(self, key: str, **args: object) -> str:
        """The line that ties a worksheet to its key."""
        said = self.say(key, seed=str(self.seed), **args)
        return f"{self.say(self.unit_lesson.title)} · {said}" if self.unit_lesson else said


def order_in_force(learner: Learner, game: Game) -> PrintOrder:
    settings = learner.settings
    house = house_of(learner, game, settings.rules_for(game))
    return PrintOrder(house, settings.lang, pattern=settings.pattern())


def read_topic(game: Game, typed: str, name: str = "topic") -> str:
    kit = GAMES[game.name].print_kit
    topic = read_choice(typed, name, [EVERY_TOPIC, *(kit.topics if kit else ())])
    return "" if topic == EVERY_TOPIC else topic


def topic_titles(game: Game) -> dict[str, Message]:
    kit = GAMES[game.name].print_kit
    return {"": words("prints-every-topic")} | {e.topic: e.title for e in (kit.unit if kit else ())}


def printable_games(asked: TaughtGame | None = None) -> list[Game]:
    """The game that was asked for, or else all that have a kit."""
    if asked and asked.print_kit is None:
        raise UnreadableError(words("game-lacks-page", game=asked.game.title))
    return [each.game for each in ([asked] if asked else GAMES.values()) if each.print_kit]
