"""What a teacher asks to have printed."""

from dataclasses import dataclass
from functools import cached_property

from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.speech import Message, Voice
from cardgames.printing.kits import KITS
from cardgames.printing.kits.kit import Kit
from cardgames.printing.speech import words
from cardgames.tutor.houses import House
from cardgames.tutor.pen import Pen

PAPERS = ("a4", "letter")
VERSIONS, MOST_VERSIONS = 4, 40


@dataclass(frozen=True)
class Order:
    house: House
    lang: str = "en"
    paper: str = "a4"
    versions: int = VERSIONS
    seed: int = 1
    title: str = ""
    """The name of the class, for the top of each page."""

    @property
    def game(self) -> Game:
        return self.house.game

    @property
    def rules(self) -> HouseRules:
        return self.house.rules

    @property
    def kit(self) -> Kit:
        return KITS[self.game]

    @cached_property
    def voice(self) -> Voice:
        """The pupil is "you", and the other seats are the tutor's animals."""
        return Pen(self.lang).voice

    def say(self, message: Message | str, /, **args: object) -> str:
        """A message, or one of the printed words by its key."""
        return (words(message, **args) if isinstance(message, str) else message).say(self.voice)
