"""A learner's go at one task: what every kind of task has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from cardgames.core.cards import Cards
from cardgames.core.rulings import Rule, Ruling
from cardgames.core.speech import Message, sentences
from cardgames.core.tasks import Mistake, Slip, Task
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words

LAST_RUNG = 3


@dataclass(frozen=True)
class Remark:
    """What the tutor is saying. The tone is `right`, `wrong`, `hint` or `note`."""

    tone: str
    message: Message
    cards: Cards = ()
    rule: Rule | None = None


@dataclass(frozen=True)
class Watcher:
    """Whoever set the task, and wants to know of wrong answers."""

    slipped: Callable[[tuple[Mistake, ...]], None]
    """Told of the wrong rules, if any, that give exactly a wrong answer."""
    elsewhere: Callable[[Callable[[Task], bool]], Message | None]
    """The name of other rules under which this task passes a test, if there are any."""


class Attempt(ABC):
    def __init__(self, watcher: Watcher) -> None:
        self.watcher = watcher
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
    def scene(self, pen: Pen) -> Json: ...

    @abstractmethod
    def buttons(self, pen: Pen) -> list[Json]: ...

    @abstractmethod
    def next_tap(self) -> tuple[str, str | None]:
        """What the worked answer says to tap next, and anything to type first."""

    def climb(self) -> None:
        """The next hint. After the last, the ladder starts again."""
        self.rung = self.rung % LAST_RUNG + 1
        self.remark = self.hint_at(self.rung)
        self.unaided = False
        self.saw_answer |= self.rung == LAST_RUNG

    def remind(self, message: Message) -> None:
        self.remark = Remark("note", message)

    def refuse(
        self, ruling: Ruling, answer: object, slips: Iterable[Slip], fine: Callable[[Task], bool]
    ) -> None:
        """Rule on a wrong answer, naming its mistake only if exactly one wrong rule gives it."""
        suspects = tuple(dict.fromkeys(slip.mistake for slip in slips if slip.answer == answer))
        said = [ruling.message]
        if len(suspects) == 1:
            said.insert(0, suspects[0].told(answer))
        if other := self.watcher.elsewhere(fine):
            said.append(words("right-elsewhere", rules=other))
        self.remark = Remark("wrong", sentences(*said), ruling.cards, ruling.rule)
        self.unaided = False
        self.watcher.slipped(suspects)
