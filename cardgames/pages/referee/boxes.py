"""A box to type in for each group of cards, with any fault beside the box that holds it."""

import json
from functools import partial

from cardgames.core.disputes import SomeCards
from cardgames.core.errors import UnreadableError
from cardgames.core.notation import FieldError, Reading
from cardgames.core.speech import words as core_words
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.referee.enquiry import Enquiry
from cardgames.tutor.referee.typed import read_boxes, text_in
from cardgames.tutor.speech import words


class Boxes:
    def __init__(self, enquiry: Enquiry, learner: Learner) -> None:
        self._enquiry, self._learner = enquiry, learner
        self._fault: FieldError | None = None
        self._rewrites = 0
        """How often we have replaced the text. Otherwise the browser leaves its boxes alone."""

    def screen(self, pen: Pen) -> Json:
        deck = pen.button("deck", "referee-tap", self._close)
        form = self.form(pen) | {"prompt": pen.say("referee-type-them"), "buttons": [deck]}
        fault = pen.say(self._fault.message) if self._fault else None
        return {"view": "typing", "say": fault, "blocks": [form]}

    def form(self, pen: Pen) -> Json:
        enquiry = self._enquiry
        example = SUBJECTS[enquiry.game.name].emblem[0]
        long = core_words("card-alone", card=example).say(pen.voice.lang).lower()
        tips = [pen.say("referee-type-like", long=long, short=example.code)]
        tips += [pen.say("referee-type-groups")] * any(box.grouped for box in enquiry.boxes)
        return {
            "kind": "referee-boxes",
            "tip": " ".join(tips),
            "boxes": [self._box(pen, detail) for detail in enquiry.boxes],
            "rewrites": self._rewrites,
            "keep": pen.tap("keep", self._keep, steady=True, typed=True),
            "ask": {
                "label": pen.say("referee-ask"),
                "tap": pen.tap("ask", self._ask, steady=True, typed=True),
            },
            "buttons": [],
        }

    def _box(self, pen: Pen, detail: SomeCards) -> Json:
        fault = self._fault if self._fault and self._fault.field == detail.id else None
        readings = [
            pen.button(f"reading-{n}", each.label, partial(self._mean, detail.id, each))
            for n, each in enumerate(fault.readings if fault else ())
        ]
        return {
            "id": detail.id,
            "label": pen.say(detail.label),
            "text": text_in(self._enquiry, detail),
            "fault": pen.say(fault.message) if fault else None,
            "readings": readings,
        }

    def _keep(self, sent: str) -> None:
        """The browser sends all its boxes at once, as JSON."""
        try:
            texts = json.loads(sent)
        except (ValueError, RecursionError) as error:
            raise UnreadableError(words("referee-boxes-lost")) from error
        if not isinstance(texts, dict) or not all(isinstance(t, str) for t in texts.values()):
            raise UnreadableError(words("referee-boxes-lost"))
        names = [box.id for box in self._enquiry.boxes if box.id in texts]
        # Half a character, which only a browser can hold, could not be sent back.
        self._enquiry.typed |= {n: texts[n].encode(errors="replace").decode() for n in names}

    def _ask(self, sent: str) -> None:
        self._keep(sent)
        self._read()

    def _mean(self, name: str, reading: Reading) -> None:
        self._enquiry.typed |= {name: reading.text, **reading.also}
        self._rewrites += 1
        self._read()

    def _read(self) -> None:
        enquiry, settings = self._enquiry, self._learner.settings
        try:
            given = read_boxes(enquiry, settings.lang, settings.rules_for(enquiry.game))
        except FieldError as fault:
            self._fault = fault
            enquiry.edit(None, typing=True)
        else:
            self._fault = None
            enquiry.take(given)

    def _close(self) -> None:
        self._fault = None
        self._enquiry.edit(self._enquiry.boxes[0])
