"""What a homework consists of, written as an address: `homework/scopa.4/scopa.captures/v1`."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self
from urllib.parse import quote, unquote

from cardgames.core.errors import ImpossibleError, UnreadableError, quoted
from cardgames.ui.address import Address
from cardgames.ui.houses import NAME_IN_LINK
from cardgames.ui.names import read_name
from cardgames.ui.settings import Settings
from cardgames.ui.speech import words

VERSION = 1
MOST_TASKS = 12
SET = "set"
NEW_HOMEWORK = ("teach", "homework", "new")


@dataclass(frozen=True)
class Assignment:
    """The tasks of one homework, and the rules under which they are done."""

    tasks: tuple[str, ...]
    """Each is `GAME.LESSON`, `GAME.SKILL`, or `set.` followed by a packed set of exercises."""
    rules: str = ""
    number: int = 1
    """It counts up when a class is given the same tasks again."""
    names: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    """Each game whose rules the teacher has named, and that name. The id leaves them out."""

    @property
    def parts(self) -> tuple[str, ...]:
        """The version comes last, so that a link cut short is never taken for a smaller one."""
        rules = [f"rules.{self.rules}"] if self.rules else []
        number = [f"again.{self.number}"] if self.number > 1 else []
        names = [f"{NAME_IN_LINK}.{game}.{quote(name, safe='')}" for game, name in self.names]
        return (*self.tasks, *rules, *names, *number, f"v{VERSION}")

    @property
    def id(self) -> str:
        return hashlib.sha256("/".join(replace(self, names=()).parts).encode()).hexdigest()[:10]

    def address(self, lang: str) -> str:
        """Where a pupil finds the checklist."""
        return str(Address(("homework", *self.parts), (("lang", lang),)))

    @classmethod
    def of(cls, tasks: Iterable[str], settings: Settings) -> Self:
        """In each game the lessons come first, in their order. A teacher's sets come last."""
        order = [*settings.games, SET]

        def place(task: str) -> tuple[int, int]:
            game, _, which = task.partition(".")
            is_lesson = game != SET and re.fullmatch("[0-9]{1,7}", which)
            return order.index(game) if game in order else 0, int(which) if is_lesson else 10**7

        return cls(tuple(sorted(tasks, key=place)), settings.rules_text())

    @classmethod
    def read(cls, parts: tuple[str, ...]) -> tuple[Self, tuple[str, ...]]:
        """The homework at the start of a path, and the parts that follow it."""
        end = next((n for n, part in enumerate(parts) if re.fullmatch("v[0-9]{1,6}", part)), None)
        if end is None:
            raise UnreadableError(words("homework-link-cut"))
        if int(parts[end][1:]) > VERSION:
            raise UnreadableError(words("homework-link-newer"))
        tasks, rules, number, names = list[str](), "", 1, dict[str, str]()
        for part in parts[:end]:
            kind, _, value = part.partition(".")
            if kind == "rules":
                rules = value
            elif kind == NAME_IN_LINK:
                game, _, name = value.partition(".")
                names[game] = read_name(unquote(name))
            elif kind == "again" and re.fullmatch("[0-9]{1,4}", value):
                number = int(value)
            elif value and part not in tasks:
                tasks.append(part)
            else:
                raise UnreadableError(words("homework-link-part", typed=quoted(part)))
        if not 0 < len(tasks) <= MOST_TASKS:
            raise ImpossibleError(words("homework-task-count", limit=MOST_TASKS))
        return cls(tuple(tasks), rules, number, tuple(names.items())), parts[end + 1 :]


def task_names(
    lessons: Iterable[str] = (), skills: Iterable[str] = (), sets: Iterable[str] = ()
) -> tuple[str, ...]:
    """From the keys of lessons (`scopa/4`) and skills (`scopa/captures`), and from packed sets."""
    keys = (key.replace("/", ".") for key in (*lessons, *skills))
    return (*keys, *(f"{SET}.{packed}" for packed in sets))


def set_homework_address(tasks: tuple[str, ...]) -> str:
    """The teacher's form for a new homework, with these tasks ticked."""
    return str(Address((*NEW_HOMEWORK, *tasks)))
