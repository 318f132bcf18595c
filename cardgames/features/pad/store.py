"""The pad under way and the earlier ones, which another tab may change at any time."""

import zlib
from dataclasses import replace
from itertools import count

from cardgames.core.errors import ImpossibleError, InputError
from cardgames.core.speech import Message
from cardgames.features.pad.draft import NEXT
from cardgames.features.pad.pad import ScorePad
from cardgames.features.pad.stored_pad import read_pad
from cardgames.ui.learner import Learner
from cardgames.ui.speech import words

MOST_EARLIER = 200
_EARLIER = "pad-"


class PadStore:
    """Loads and saves pads."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.refresh()

    def refresh(self) -> None:
        """Take up what is stored now."""
        self.text = self.learner.kept.get("pad", "")
        self.pad: ScorePad | None = None
        self.trouble: Message | None = None
        try:
            self.pad = read_pad(self.text) if self.text else None
        except InputError as error:
            self.trouble = words("pad-unreadable", cause=error.message)

    def check_unchanged(self) -> None:
        """Refuses if the pad is no longer the one that was on the screen."""
        if self.learner.kept.get("pad", "") != self.text:
            raise ImpossibleError(words("pad-changed"))

    def put(self, pad: ScorePad) -> None:
        self.check_unchanged()
        self.learner.kept["pad"] = pad.write()
        self.refresh()

    @property
    def earlier(self) -> dict[str, str]:
        """Each earlier pad as it is stored, by its id."""
        return {
            name.removeprefix(_EARLIER): text
            for name, text in self.learner.kept.items()
            if name.startswith(_EARLIER) and text
        }

    @property
    def worth_keeping(self) -> bool:
        """Whether anything is written on the pad under way. An unreadable one may have much."""
        return bool((self.pad.rounds or self._unfinished) if self.pad else self.text)

    @property
    def _unfinished(self) -> tuple[tuple[str, str], ...]:
        drafts = self.learner.drafts
        typed = ((key.removeprefix(NEXT), drafts.get(key)) for key in drafts.keys(NEXT))
        return tuple((name, text) for name, text in typed if text.strip())

    def start(self, pad: ScorePad) -> None:
        self.refresh()
        if self.worth_keeping and len(self.earlier) >= MOST_EARLIER:
            raise ImpossibleError(words("pad-earlier-full", limit=MOST_EARLIER))
        self._turn_to(pad.write())

    def reopen(self, pad_id: str) -> None:
        """An earlier pad changes places with the one under way."""
        self.refresh()
        if (text := self.earlier.get(pad_id)) is None:
            raise ImpossibleError(words("pad-earlier-gone"))
        self.remove(pad_id)
        self._turn_to(text)
        if (pad := self.pad) and pad.unfinished:
            for name, typed in pad.unfinished:
                self.learner.drafts.put(NEXT + name, typed)
            self.put(replace(pad, unfinished=()))

    def remove(self, pad_id: str) -> None:
        self.learner.kept[_EARLIER + pad_id] = ""

    def _turn_to(self, text: str) -> None:
        kept, earlier = self.learner.kept, {}
        if self.worth_keeping:
            old, unfinished = self.text, self._unfinished
            if self.pad and unfinished:
                old = replace(self.pad, unfinished=unfinished).write()
            # Named by its text, so that two browsers' pads can be brought together.
            numbers = count(zlib.crc32(old.encode(errors="replace")))
            names = (f"{_EARLIER}{number:08x}" for number in numbers)
            earlier[next(n for n in names if kept.get(n, "") in ("", old))] = old
        kept.update(earlier | {"pad": text})
        self.learner.drafts.drop("pad/")
        self.refresh()
