"""One learner's visit: what they have chosen and done, shared by every page they open."""

import time
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from cardgames.core.chance import read_seed
from cardgames.core.speech import Message, sentences
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.progress import Deed, DeedKind, Progress
from cardgames.tutor.settings import Settings
from cardgames.tutor.way_in import WayIn


@dataclass
class Learner:
    settings: Settings = field(default_factory=Settings)
    progress: Progress = field(default_factory=Progress)
    kept: dict[str, str] = field(default_factory=dict)
    """What else the browser stores, such as a saved match, as its own page wrote it."""
    seed: int | None = None
    """The seed that a link asked for. Without one, every deal is fresh."""
    notice: Message | None = None
    """Something to tell them on the next screen, such as a bad address."""
    erased: bool = False
    """They asked for what is stored to be replaced, even if it could not be read."""
    way_in: WayIn = field(default_factory=WayIn)
    download: dict[str, str] | None = None
    """A file for the browser to save, sent with the next screen alone."""
    company: "Company | None" = None
    clock: Callable[[], float] = time.time

    @property
    def now(self) -> int:
        return int(self.clock())

    def fresh_seed(self) -> int:
        return read_seed(self.seed)

    def did(self, kind: DeedKind, name: str) -> None:
        deed = Deed(kind, name, self.now)
        self.progress = self.progress.after(deed)
        if self.company:
            self.company.witness(deed)

    def tell(self, message: Message) -> None:
        if message != self.notice:
            self.notice = sentences(self.notice, message) if self.notice else message

    def hand_over(self, name: str, media_type: str, content: bytes) -> None:
        self.download = {"name": name, "type": media_type, "base64": b64encode(content).decode()}


class Company(Protocol):
    """A class that the learner sits in."""

    nickname: str

    def arrive(self, learner: Learner) -> None: ...
    def witness(self, deed: Deed) -> None: ...

    def follow(self, learner: Learner, path: tuple[str, ...], drawn: Json) -> None:
        """Told of each screen, once it is drawn."""

    def greeting(self, pen: Pen, learner: Learner, drawn: Json) -> list[Json] | None:
        """Blocks to show above the page."""
