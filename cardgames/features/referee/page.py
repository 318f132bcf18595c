"""One question: a step for each thing that it needs, and then the answer."""

from dataclasses import replace
from string import ascii_uppercase

from cardgames.core.cards import rank_alone
from cardgames.core.disputes import Fact, SomeCards
from cardgames.features.pad.from_referee import PadOffer
from cardgames.features.referee.answer_view import answer
from cardgames.features.referee.form import RefereeForm
from cardgames.features.referee.link import path_of
from cardgames.features.referee.step_views import cards_step, fact_step
from cardgames.features.referee.typing_view import TypingView
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.screen import PageView
from cardgames.ui.speech import SEATS


class RefereePage:
    """One question to the referee, from its cards to its answer."""

    def __init__(self, form: RefereeForm, learner: Learner) -> None:
        self.game, self._form, self._learner = form.game, form, learner
        self._boxes = TypingView(form, learner)
        self._pad = PadOffer(learner, form.game, form.dispute, form.for_pad)

    @property
    def path(self) -> tuple[str, ...]:
        return path_of(self._form)

    def draw(self, ui: ScreenBuilder) -> PageView:
        form, settings = self._form, self._learner.settings
        rules = settings.rules_for(self.game)
        ui.use(settings.look(self.game))
        # An answer is read by the whole table, so no side is "you".
        sides = [ui.say("referee-side", letter=each) for each in ascii_uppercase[: len(SEATS)]]
        names = self._pad.names(form.given)
        ui.voice = replace(ui.voice, names=[*names, *sides[len(names) :]], you=None)
        step, faces = form.step(rules), ui.voice.faces
        if not isinstance(step, SomeCards):
            hidden = {card: rank_alone(faces.get(card, card)) for card in form.hidden_suits}
            ui.voice = replace(ui.voice, faces={**faces, **hidden})
        if form.typing:
            drawn = self._boxes.screen(ui)
        elif isinstance(step, SomeCards):
            drawn = cards_step(ui, form, step, rules)
        elif isinstance(step, Fact):
            drawn = fact_step(ui, form, step, rules)
        else:
            drawn = answer(ui, form, self._learner, self._boxes, self._pad)
        back = (
            ui.link("referee-back", "pad/count")
            if form.for_pad
            else ui.link("referee-questions", "referee")
        )
        return {
            "title": ui.say(form.dispute.title),
            "steps": {"back": back},
            **drawn,
        }
