"""Rules, rulings and events: how an engine explains itself."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING

from cardgames.core.cards import Cards
from cardgames.core.speech import Message, Voice, Words

if TYPE_CHECKING:
    from cardgames.core.house import HouseRules


@dataclass(frozen=True)
class Rule:
    """One clause of a rulebook. Its id joins the ruling, the words, the lesson and the test."""

    id: str
    words: Words

    @property
    def title(self) -> Message:
        return self.words(f"rule-{self.id}-title")

    def text(self, rules: "HouseRules", noted: bool = False) -> Message:
        """The rule as it stands under these house rules. `noted` marks what we added to it."""
        return self.words(f"rule-{self.id}", noted=noted, **asdict(rules))

    def allows(self, key: str, marks: Cards = (), /, **args: object) -> "Ruling":
        return Ruling(True, self, self.words(key, **args), tuple(marks))

    def refuses(self, key: str, marks: Cards = (), /, **args: object) -> "Ruling":
        return Ruling(False, self, self.words(key, **args), tuple(marks))

    def __repr__(self) -> str:
        return f"Rule({self.id!r})"


@dataclass(frozen=True)
class Ruling:
    """A yes or a no, with its rule, its sentence and the cards to point at."""

    ok: bool
    rule: Rule
    message: Message
    cards: Cards = ()

    def say(self, voice: Voice | str = "en") -> str:
        return self.message.say(voice)

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return self.say()


@dataclass(frozen=True)
class Event:
    """Something that happened in the open. It never names a hidden card."""

    kind: str
    seat: int
    ruling: Ruling

    def __repr__(self) -> str:
        return self.ruling.say()
