"""One question: a step for each thing that it needs, and then the answer."""

from dataclasses import replace
from string import ascii_uppercase

from cardgames.core.disputes import Fact, SomeCards
from cardgames.pages.referee.answer import answer
from cardgames.pages.referee.boxes import Boxes
from cardgames.pages.referee.steps import cards_step, fact_step
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.referee.enquiry import Enquiry
from cardgames.tutor.referee.link import path_of
from cardgames.tutor.speech import SEATS


class QuestionPage:
    def __init__(self, enquiry: Enquiry, learner: Learner) -> None:
        self.game, self._enquiry, self._learner = enquiry.game, enquiry, learner
        self._boxes = Boxes(enquiry, learner)

    @property
    def path(self) -> tuple[str, ...]:
        return path_of(self._enquiry)

    def draw(self, pen: Pen) -> Json:
        enquiry, settings = self._enquiry, self._learner.settings
        rules = settings.rules_for(self.game)
        pen.use(settings.look(self.game))
        # An answer is read by the whole table, so no side is "you".
        sides = [pen.say("referee-side", letter=each) for each in ascii_uppercase[: len(SEATS)]]
        pen.voice = replace(pen.voice, names=sides, you=None)
        step = enquiry.step(rules)
        if enquiry.typing:
            drawn = self._boxes.screen(pen)
        elif isinstance(step, SomeCards):
            drawn = cards_step(pen, enquiry, step, rules)
        elif isinstance(step, Fact):
            drawn = fact_step(pen, enquiry, step, rules)
        else:
            drawn = answer(pen, enquiry, self._learner, self._boxes)
        return {
            "title": pen.say(enquiry.dispute.title),
            "steps": {"back": pen.link("referee-questions", "referee")},
            **drawn,
        }
