"""A box to type in for each group of cards, with any fault beside the box that holds it."""

import json
from functools import partial

from cardgames.core.disputes import SomeCards
from cardgames.core.errors import UnreadableError
from cardgames.core.notation import FieldError, Reading
from cardgames.core.speech import words as core_words
from cardgames.features.referee.form import RefereeForm
from cardgames.features.referee.screens import CardsBox, TypingStep
from cardgames.features.referee.typed import read_boxes, text_in
from cardgames.games import GAMES
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.screen import PageView
from cardgames.ui.speech import words


class TypingView:
    """The boxes in which cards are typed."""

    def __init__(self, form: RefereeForm, learner: Learner) -> None:
        self._form, self._learner = form, learner
        self._fault: FieldError | None = None
        self._rewrites = 0
        """How often we have replaced the text. Otherwise the browser leaves its boxes alone."""

    def screen(self, ui: ScreenBuilder) -> PageView:
        deck = ui.button("deck", "referee-tap", self._close)
        block = self.block(ui) | {"prompt": ui.say("referee-type-them"), "buttons": [deck]}
        fault = ui.say(self._fault.message) if self._fault else None
        return {"view": "typing", "say": fault, "blocks": [block]}

    def block(self, ui: ScreenBuilder) -> TypingStep:
        form = self._form
        example = GAMES[form.game.name].emblem[0]
        long = core_words("card-alone", card=example).say(ui.voice.lang).lower()
        tips = [ui.say("referee-type-like", long=long, short=example.code)]
        alone = form.dispute.ranks_alone
        tips += [ui.say("referee-type-ranks")] * bool(alone and not alone.assumed)
        tips += [ui.say("referee-type-courts")] * bool(alone and alone.any_court)
        tips += [ui.say("referee-type-best")] * bool(alone and alone.one_of_each_suit)
        tips += [ui.say("referee-type-groups")] * any(box.grouped for box in form.boxes)
        return {
            "kind": "referee-boxes",
            "tip": " ".join(tips),
            "boxes": [self._box(ui, detail) for detail in form.boxes],
            "rewrites": self._rewrites,
            "answered": not (form.typing or form.edited),
            "keep": ui.tap("keep", self._keep, steady=True, typed=True),
            "ask": {
                "id": "ask",
                "label": ui.say("referee-ask"),
                "tap": ui.tap("ask", self._ask, steady=True, typed=True),
            },
            "buttons": [],
        }

    def _box(self, ui: ScreenBuilder, detail: SomeCards) -> CardsBox:
        fault = self._fault if self._fault and self._fault.field == detail.id else None
        readings = [
            ui.button(f"reading-{n}", each.label, partial(self._mean, detail.id, each))
            for n, each in enumerate(fault.readings if fault else ())
        ]
        return {
            "id": detail.id,
            "label": ui.say(detail.label),
            "text": text_in(self._form, detail),
            "fault": ui.say(fault.message) if fault else None,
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
        form = self._form
        before = {box.id: text_in(form, box) for box in form.boxes if box.id in texts}
        # Half a character, which only a browser can hold, could not be sent back.
        form.typed |= {n: texts[n].encode(errors="replace").decode() for n in before}
        form.edited |= any(form.typed[name] != text for name, text in before.items())

    def _ask(self, sent: str) -> None:
        self._keep(sent)
        self._read()

    def _mean(self, name: str, reading: Reading) -> None:
        self._form.typed |= {name: reading.text, **reading.also}
        self._rewrites += 1
        self._read()

    def _read(self) -> None:
        form, settings = self._form, self._learner.settings
        try:
            given = read_boxes(form, settings.lang, settings.rules_for(form.game))
        except FieldError as fault:
            self._fault = fault
            form.edit(None, typing=True)
        else:
            self._fault = None
            form.take(given)

    def _close(self) -> None:
        self._fault = None
        self._form.open_deck()
