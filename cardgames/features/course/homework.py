"""A progress file handed in to a teacher, and the mark that says whose progress it is."""

import json
import secrets
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Self

from cardgames.core.errors import UnreadableError
from cardgames.ui.history.entry import is_mark
from cardgames.ui.history.history import History
from cardgames.ui.history.progress import Progress
from cardgames.ui.learner import Learner
from cardgames.ui.names import LONGEST_NAME, read_name
from cardgames.ui.speech import words
from cardgames.ui.stored import read_stored, stored_damaged

VERSION = 1
_KEPT = "pupil"
_LATEST_TIME = 2**33  # Any system can show it as a date.


@dataclass(frozen=True)
class PupilMark:
    """Drawn at random once in each browser. Progress carries the marks of all that it came from."""

    text: str
    newcomer: bool = False
    """Someone else used this browser before."""

    @classmethod
    def of(cls, learner: Learner) -> Self:
        """This browser's."""
        if not learner.kept.get(_KEPT):
            cls.draw(learner, newcomer=False)
        fields = read_stored(learner.kept[_KEPT], "progress", VERSION)
        if not is_mark(mark := fields.get("mark")):
            raise stored_damaged("progress")
        return cls(mark, fields.get("newcomer") is True)

    @staticmethod
    def draw(learner: Learner, newcomer: bool) -> None:
        fields = {"version": VERSION, "mark": secrets.token_hex(8), "newcomer": newcomer}
        learner.kept[_KEPT] = json.dumps(fields)


@dataclass(frozen=True)
class HomeworkFile:
    """A pupil's progress under a nickname. The format is in docs/reference/formats.md."""

    progress: Progress
    nickname: str
    mark: str = ""
    """A plain progress file has none of its own, and goes by its file's name."""
    saved: int = 0

    @classmethod
    def of(cls, learner: Learner, typed_name: str) -> Self:
        if not (nickname := read_name(typed_name)):
            raise UnreadableError(words("pupil-no-name"))
        mark = PupilMark.of(learner)
        return cls(
            replace(learner.progress, place=learner.place).marked(mark.text),
            nickname,
            mark.text,
            learner.now,
        )

    @property
    def signed(self) -> bool:
        return bool(self.mark)

    @property
    def seen(self) -> int:
        """Guided steps have no time of their own, so then it is when the file was saved."""
        return min(self.progress.last_seen or self.saved, _LATEST_TIME)

    def write(self) -> str:
        signed = {"pupil": {"nickname": self.nickname, "mark": self.mark, "saved": self.saved}}
        return json.dumps(json.loads(History(self.progress).write()) | signed)

    @classmethod
    def read(cls, text: str, file_name: str, modified: int = 0) -> Self:
        if not text.lstrip().startswith("{"):
            raise UnreadableError(words("drop-other-kind"))
        name = read_name(PurePath(file_name).stem[:LONGEST_NAME])
        plain = cls(History.read(text).progress, name, saved=max(modified, 0))
        match json.loads(text).get("pupil"):
            case None:
                return plain
            case {"nickname": str(name), "mark": str(mark), **more} if is_mark(mark):
                saved = more.get("saved")
                dated = replace(plain, saved=saved) if type(saved) is int and saved > 0 else plain
                return cls(plain.progress.marked(mark), read_name(name), mark, dated.saved)
        raise stored_damaged("progress")
