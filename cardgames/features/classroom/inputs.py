"""Two ways in which a teacher brings in much at once: a box for many lines, and a drop of files."""

import json
from collections.abc import Callable
from typing import NamedTuple

from cardgames.core.speech import Message
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.screen import Block
from cardgames.ui.speech import words

MOST_FILES = 500
LARGEST_FILE = 3_000_000  # Bytes. It leaves room in the largest message that a class server takes.


class LinesBlock(Block):
    id: str
    label: str
    hint: str
    button: str
    value: str
    serial: int
    tap: str | None


class LinesBox:
    """A box whose lines go to `take`, which returns those that must stay to be put right."""

    def __init__(self, name: str, take: Callable[[str], str]) -> None:
        self._name, self._take, self._text, self._serial = name, take, "", 0

    def _send(self, typed: str) -> None:
        self._text, self._serial = typed, self._serial + 1
        self._text = self._take(typed)

    def draw(self, ui: ScreenBuilder, label: Message, hint: Message, button: Message) -> LinesBlock:
        return {
            "kind": "lines",
            "id": self._name,
            "label": ui.say(label),
            "hint": ui.say(hint),
            "button": ui.say(button),
            "value": self._text,
            "serial": self._serial,
            "tap": ui.tap(self._name, self._send, steady=True, typed=True),
        }


class DropZone(Block):
    label: str
    limit: int
    most: int
    too_many: str
    tap: str | None


class DroppedFile(NamedTuple):
    """A folder, or a file that is too large, has no text."""

    name: str
    text: str | None
    modified: int


def drop_zone(
    ui: ScreenBuilder, name: str, label: Message, take: Callable[[list[DroppedFile], bool], None]
) -> DropZone:
    """The files come in batches, and `take` is told whether a batch is the first of its drop."""

    def receive(sent: str) -> None:
        match json.loads(sent):
            case {"files": list(files), "first": bool(first)} if len(files) <= MOST_FILES:
                take([*filter(None, map(_file, files))], first)

    return {
        "kind": "drop",
        "label": ui.say(label),
        "limit": LARGEST_FILE,
        "most": MOST_FILES,
        "too_many": ui.say(words("drop-too-many", limit=MOST_FILES)),
        "tap": ui.tap(name, receive, steady=True, typed=True),
    }


def _file(sent: object) -> DroppedFile | None:
    match sent:
        case {"name": str(name), "text": str() | None as text, "modified": int(modified)}:
            return DroppedFile(name, text, modified)
    return None
