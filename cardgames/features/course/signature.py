"""Who is using this browser, as far as a teacher is concerned."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Self

from cardgames.ui.learner import Learner
from cardgames.ui.names import is_name
from cardgames.ui.speech import words
from cardgames.ui.stored import read_stored, stored_damaged
from cardgames.ui.stores import Store

VERSION = 2
MOST_TURNS = 100


@dataclass(frozen=True)
class Signature:
    """Children may take turns at one browser, and each has their own homework in it."""

    names: tuple[str, ...] = ("",)
    """One for each of them. It is empty until they have handed something in."""
    turn: int = 0
    row: str = ""
    """The pupil of a live class whose progress this browser holds."""

    @property
    def name(self) -> str:
        return self.names[self.turn]

    def signed(self, name: str) -> Self:
        names = (name if turn == self.turn else each for turn, each in enumerate(self.names))
        return replace(self, names=tuple(names))

    def passed_to(self, turn: int) -> Self:
        """The turn after the last one is somebody new."""
        return replace(self, names=self.names + ("",) * (turn == len(self.names)), turn=turn)

    @classmethod
    def of(cls, learner: Learner) -> Self:
        return cls.read(learner.kept.get(SIGNATURE.name, ""))

    @classmethod
    def read(cls, text: str) -> Self:
        match read_stored(text, "progress", VERSION) if text else {"mark": ""}:
            case {"mark": _}:  # Version 1 held no name.
                return cls()
            case {"names": list(names), "turn": int(turn), "row": str(row)} if 0 <= turn < len(
                names
            ) and all(each == "" or is_name(each) for each in names):
                return cls(tuple(names), turn, row)
        raise stored_damaged("progress")

    def keep(self, learner: Learner) -> None:
        learner.kept[SIGNATURE.name] = json.dumps({"version": VERSION, **asdict(self)})


SIGNATURE: Store = Store(
    "pupil", VERSION, words("store-signature"), Signature.read, lambda ours, theirs: ours
)
