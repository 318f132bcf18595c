"""A learner's tries at one task: what every kind of task has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Self

from cardgames.core.cards import Card, Cards, missing
from cardgames.core.game import Game
from cardgames.core.rulings import Event, Rule, Ruling
from cardgames.core.speech import Message, Who, sentences
from cardgames.core.tasks import Mistake, Slip, Task
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.scene import Control, Scene
from cardgames.ui.screen import RemarkView
from cardgames.ui.speech import words

LAST_RUNG = 3
_LEADS = {"right": "lead-right", "wrong": "lead-wrong", "hint": "lead-hint", "note": "lead-note"}


@dataclass(frozen=True)
class Remark:
    """What the tutor is saying. The tone is `right`, `wrong`, `hint` or `note`."""

    tone: str
    message: Message
    cards: Cards = ()
    rule: Rule | None = None

    def lead(self, rung: int = 0) -> Message:
        return words(_LEADS[self.tone], rung=rung)

    def draw(
        self, ui: ScreenBuilder, links: list[Control], lead: Message | None = None
    ) -> RemarkView:
        said = ui.say(lead or self.lead())
        return {"tone": self.tone, "lead": said, "text": ui.say(self.message), "links": links}


def marks_of(events: Iterable[Event]) -> Cards:
    """The cards that these events speak of. One that two of them name counts once."""
    marks: list[Card] = []
    for event in events:
        marks += missing(event.ruling.cards, marks)
    return tuple(marks)


def narrated(events: Sequence[Event], viewer: int | None) -> Message:
    """Events in order. Another player's move starts with their name, if it does not give it."""
    said, speaker = [], viewer
    for event in events:
        message = event.ruling.message
        if event.seat != speaker and "who" not in message.args:
            said.append(words("by-whom", who=Who(event.seat)))
        said.append(message)
        speaker = event.seat
    return sentences(*said) if said else words("as-is", text="")


def suspects_of(answer: object, slips: Iterable[Slip]) -> tuple[Mistake, ...]:
    """The wrong rules that give exactly this answer."""
    return tuple(dict.fromkeys(slip.mistake for slip in slips if slip.answer == answer))


def refusal(ruling: Ruling, answer: object, suspects: Sequence[Mistake], *more: Message) -> Remark:
    """A mistake is named only if no other would explain the answer as well."""
    named = [suspects[0].told(answer)] if len(suspects) == 1 else []
    return Remark("wrong", sentences(*named, ruling.message, *more), ruling.cards, ruling.rule)


@dataclass(frozen=True)
class AttemptHooks:
    """What an attempt tells and asks whoever set its task."""

    slipped: Callable[[tuple[Mistake, ...], bool], None]
    """Told of the wrong rules that give exactly a wrong answer, and whether they are a guess."""
    elsewhere: Callable[[Rule, Callable[[Task], bool]], bool]
    """Whether to say, of this rule, that the task passes a test under other rules."""
    acted: Callable[[str], None] = lambda action: None
    """Told of each move, answer and hint, as a line that `redo` takes."""


class Attempt(ABC):
    """A learner's tries and hints at one task."""

    def __init__(self, hooks: AttemptHooks) -> None:
        self.hooks = hooks
        self.remark: Remark | None = None
        self.rung = 0
        self.done = False
        self.unaided = True
        self.saw_answer = False

    @property
    @abstractmethod
    def ask(self) -> Message: ...

    @property
    @abstractmethod
    def then(self) -> Task | None:
        """The task that follows, once this one is done."""

    @abstractmethod
    def hint_at(self, rung: int) -> Remark:
        """Rung 1 is where to look, 2 is the rule, and 3 is the worked answer."""

    @abstractmethod
    def scene(self, ui: ScreenBuilder) -> Scene: ...

    @abstractmethod
    def buttons(self, ui: ScreenBuilder) -> list[Control]: ...

    @abstractmethod
    def next_tap(self) -> tuple[str, str | None]:
        """What the worked answer says to tap next, and anything to type first."""

    @abstractmethod
    def update(self) -> None:
        """Bring the table up to date with the last move."""

    @abstractmethod
    def redo(self, kind: str, text: str, game: Game) -> None:
        """Make a move or give an answer again, from a saved problem."""

    def branch(self) -> Self:
        """A copy, to be carried on without changing this one."""
        other = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | set | dict):
                setattr(other, name, copy(value))
        return other

    def hint_button(self, ui: ScreenBuilder) -> Control:
        return ui.button("hint", "hint", self.climb, icon="hint", rung=self.rung)

    def climb(self) -> None:
        """The next hint. After the last, the ladder starts again."""
        self.hooks.acted("hint")
        self.rung = self.rung % LAST_RUNG + 1
        self.remark = self.hint_at(self.rung)
        self.unaided = False
        self.saw_answer |= self.rung == LAST_RUNG

    def remind(self, message: Message) -> None:
        self.remark = Remark("note", message)

    def refuse(
        self, ruling: Ruling, answer: object, slips: Iterable[Slip], fine: Callable[[Task], bool]
    ) -> None:
        """Rule on a wrong answer. `fine` says whether a task under other rules would accept it."""
        suspects = suspects_of(answer, slips)
        elsewhere = [words("right-elsewhere")] if self.hooks.elsewhere(ruling.rule, fine) else []
        self.remark = refusal(ruling, answer, suspects, *elsewhere)
        self.unaided = False
        # A number, cards or a move show the mistake itself. Anyone may tap the wrong button.
        self.hooks.slipped(suspects, isinstance(answer, str))
