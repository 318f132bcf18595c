"""Rules, rulings and events: how an engine explains itself."""

from dataclasses import Field, asdict, dataclass
from typing import Any, ClassVar, Protocol

from cardgames.core.cards import Cards
from cardgames.core.speech import Message, Voice, Words, sentences


class RuleOptions(Protocol):
    """House rules, as far as the wording of a rule needs them."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def amendments(self, rule_id: str) -> dict[str, object]: ...


def option_text(words: Words, option: str, value: object) -> Message:
    """One option's value, as a sentence in a family's words."""
    return words(f"house-{option.replace('_', '-')}", value=value)


@dataclass(frozen=True)
class Rule:
    """One clause of a rulebook. Its id joins the ruling, the words, the lesson and the test."""

    id: str
    words: Words

    @property
    def title(self) -> Message:
        """The rule's heading."""
        return self.words(f"rule-{self.id}-title")

    def text(self, rules: RuleOptions, noted: bool = False) -> Message:
        """The rule as it stands under these house rules. `noted` marks what we added to it."""
        added = (option_text(self.words, *each) for each in rules.amendments(self.id).items())
        return sentences(self.words(f"rule-{self.id}", noted=noted, **asdict(rules)), *added)

    def allows(self, key: str, marks: Cards = (), /, **args: object) -> "Ruling":
        """A yes under this rule, with its message and the cards to point at."""
        return Ruling(True, self, self.words(key, **args), tuple(marks))

    def refuses(self, key: str, marks: Cards = (), /, **args: object) -> "Ruling":
        """A no under this rule, with its message and the cards to point at."""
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
        """The ruling as a sentence, in "en" or "it"."""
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
