"""A set of positions with the teacher's words, as a file and as one part of a link.

The format is in docs/reference/formats.md. It holds cards, names of tasks and text, and no code.
"""

import json
import zlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

from cardgames.core.errors import InputError, UnreadableError
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.speech import Message
from cardgames.core.tasks import Puzzle
from cardgames.features.present.link import TeacherPosition
from cardgames.games import GAMES
from cardgames.ui.names import tidied
from cardgames.ui.screen import Block
from cardgames.ui.speech import words
from cardgames.ui.steps.step import Step
from cardgames.ui.stored import packed, unpacked
from cardgames.ui.stored_rules import damaged, read_kept

VERSION = 1
MOST_EXERCISES, LONGEST_TITLE, LONGEST_WORDS = 25, 60, 300
LONGEST_CODE = 12_000  # It leaves room in an address for the rest of a homework.


class OwnWords(Block):
    """What a teacher wrote, shown letter for letter."""

    text: str


def read_words(typed: str, limit: int = LONGEST_WORDS) -> str:
    if len(text := tidied(typed)) > limit:
        raise UnreadableError(words("set-words-long", length=len(text), limit=limit))
    return text


@dataclass(frozen=True)
class OwnExercise:
    """A position with its task, and what the teacher says about it."""

    game: Game
    parts: tuple[str, ...]
    """The position, as in a link."""
    words: str = ""

    @cached_property
    def position(self) -> TeacherPosition:
        return TeacherPosition.read(self.game, self.parts)

    @property
    def name(self) -> str:
        """It goes by its cards and task, so new words or a new order lose no pupil's work."""
        return "/".join(("position", self.game.name, *self.parts))

    @property
    def id(self) -> str:
        return f"{zlib.crc32(self.name.encode()):08x}"

    @property
    def prose(self) -> list[Block]:
        return [OwnWords(kind="own-words", text=self.words)] if self.words else []

    def misfit(self, rules: HouseRules) -> Message | None:
        """Why it cannot be set under these rules, if it cannot."""
        posed = _posed(self.game.name, self.parts, rules)
        return posed if isinstance(posed, Message) else None

    def posed(self, rules: HouseRules) -> tuple[Step, Puzzle]:
        posed = _posed(self.game.name, self.parts, rules)
        if isinstance(posed, Message):
            raise UnreadableError(posed)
        return posed

    def step(self, rules: HouseRules) -> Step:
        return self.posed(rules)[0]


@lru_cache(maxsize=8 * MOST_EXERCISES)
def _posed(game: str, parts: tuple[str, ...], rules: HouseRules) -> tuple[Step, Puzzle] | Message:
    """Finding out takes a search, and the editor asks about every exercise at every key."""
    try:
        return TeacherPosition.read(GAMES[game].game, parts).step(rules)
    except InputError as error:
        return error.message


@dataclass(frozen=True)
class ExerciseSet:
    """It has no rules of its own: each exercise is judged under the rules in force."""

    game: Game
    title: str = ""
    items: tuple[OwnExercise, ...] = ()

    def __post_init__(self) -> None:
        if len(self.items) > MOST_EXERCISES:
            raise UnreadableError(words("set-full", limit=MOST_EXERCISES))
        if len({each.parts for each in self.items}) < len(self.items):
            raise UnreadableError(words("set-repeated"))
        if len(self.pack()) > LONGEST_CODE:
            raise UnreadableError(words("set-too-large"))

    @property
    def heading(self) -> Message:
        return words("as-is", text=self.title) if self.title else words("set-untitled")

    def fitting(self, rules: HouseRules) -> dict[int, OwnExercise]:
        """Those that can be set under these rules, by their numbers from 1."""
        return {n: each for n, each in enumerate(self.items, start=1) if not each.misfit(rules)}

    def write(self) -> str:
        fields = {
            "version": VERSION,
            "game": self.game.name,
            "title": self.title,
            "exercises": [{"position": "/".join(e.parts), "words": e.words} for e in self.items],
        }
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            match read_kept(text, "exercises", VERSION):
                case {"game": str(name), "title": str(title), "exercises": list(saved)}:
                    game = GAMES.named(name).game
                    items = tuple(_exercise(game, each) for each in saved[: MOST_EXERCISES + 1])
                    return cls(game, read_words(title, LONGEST_TITLE), items)
            raise UnreadableError(words("set-other-kind"))
        except InputError as error:
            raise UnreadableError(words("set-unreadable", cause=error.message)) from error

    def pack(self) -> str:
        return packed(self.write())

    @classmethod
    def unpack(cls, code: str) -> Self:
        try:
            text = unpacked(code, "exercises")
        except InputError as error:
            raise UnreadableError(words("set-link-cut")) from error
        return cls.read(text)


def _exercise(game: Game, saved: object) -> OwnExercise:
    match saved:
        case {"position": str(position), "words": str(said)}:
            return read_exercise(game, position, said)
    raise damaged()


def read_exercise(game: Game, position: str, said: str = "") -> OwnExercise:
    return OwnExercise(game, _checked(game.name, position), read_words(said))


@lru_cache(maxsize=50 * MOST_EXERCISES)
def _checked(game: str, position: str) -> tuple[str, ...]:
    read = TeacherPosition.read(GAMES[game].game, tuple(position.split("/")))
    if not read.task:
        raise damaged()
    return read.parts
