"""Progress files that a teacher drops on the class summary, sent one at a time."""

import json
from collections import Counter

from cardgames.classroom.results import Results
from cardgames.core.errors import InputError, UnreadableError, quoted
from cardgames.core.speech import Message
from cardgames.pages import blocks
from cardgames.tutor.homework import Homework
from cardgames.tutor.names import isolated
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words
from cardgames.tutor.stored import LONGEST_STORED

MOST_FILES = 500


class DropBox:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._counts = Counter[str]()
        self._skipped: list[Message] = []

    def _take(self, sent: str) -> None:
        match json.loads(sent):
            case {"name": str(name), "text": str() | None as text, "first": bool(first)}:
                if first:
                    self._counts, self._skipped = Counter(), []
                try:
                    if text is None:
                        raise UnreadableError(words("drop-unread"))
                    self._counts[self._results.hand_in(Homework.read(text, name))] += 1
                except InputError as error:
                    named = isolated(quoted(name))
                    self._skipped.append(words("drop-skipped", name=named, cause=error.message))

    def report(self, pen: Pen) -> list[str]:
        counted = [pen.say(f"drop-{what}", count=count) for what, count in self._counts.items()]
        return [*counted, *map(pen.say, self._skipped)]

    def draw(self, pen: Pen) -> list[Json]:
        zone = {
            "kind": "drop",
            "label": pen.say("drop-here"),
            "limit": LONGEST_STORED,
            "most": MOST_FILES,
            "too_many": pen.say("drop-too-many", limit=MOST_FILES),
            "tap": pen.tap("homework", self._take, steady=True, typed=True),
        }
        looks = ["done"] * len(self._counts) + ["problem"] * len(self._skipped)
        return [
            blocks.heading(pen.say("drop-title")),
            blocks.text(pen.say("drop-about"), "about"),
            zone,
            *map(blocks.text, self.report(pen), looks),
        ]
