"""Whose a kernel is. It is warmed before anyone comes, so the server leaves it a note."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

SEAT_VARIABLE = "CARDGAMES_SEAT"


@dataclass(frozen=True)
class Invitation:
    """What a teacher shows the class. Only a teacher's seat holds it."""

    page: str
    code: str
    size: int
    reachable: bool = True
    """By devices other than the teacher's own."""

    @property
    def link(self) -> str:
        return f"{self.page}?token={self.code}"


@dataclass(frozen=True)
class Seat:
    device: str
    """A hash of the browser's cookie. Pupils may share an IP address."""
    invitation: Invitation | None = None

    def write(self, note: Path) -> None:
        # A teacher's kernel may be listing the notes at this moment.
        draft = note.with_suffix(".draft")
        draft.write_text(json.dumps(asdict(self)), encoding="utf-8")
        draft.replace(note)

    @classmethod
    def read(cls, note: Path) -> Self:
        data = json.loads(note.read_text(encoding="utf-8"))
        return cls(data["device"], data["invitation"] and Invitation(**data["invitation"]))


def note_in(folder: Path, name: str) -> Path:
    return folder / f"{name}.seat"


def pupils_beside(note: Path) -> set[str]:
    """The devices of the pupils who have a seat in the same class now."""
    seats = []
    for other in note.parent.glob("*.seat"):
        try:
            seats.append(Seat.read(other))
        except FileNotFoundError:
            continue  # They left while we looked.
    return {seat.device for seat in seats if seat.invitation is None}
