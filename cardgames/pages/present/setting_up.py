"""`#teach/present/scopa/setup`: tapping out a position, and choosing the task."""

from cardgames.core.disputes import Fact, SomeCards
from cardgames.core.house import HouseRules
from cardgames.pages.present.menu import CARDS, ROOT, SETUP, address
from cardgames.pages.referee.cloth import as_read
from cardgames.pages.referee.steps import cards_step, fact_step
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.present.link import Layout
from cardgames.tutor.referee.enquiry import Enquiry


class SetupPage:
    def __init__(self, layout: Layout, learner: Learner) -> None:
        self.game, self._setup, self._learner = layout.setup.game, layout.setup, learner
        self._enquiry = Enquiry(self.game, layout.setup.dispute, layout.case)

    @property
    def path(self) -> tuple[str, ...]:
        return (*ROOT, self.game.name, SETUP, *Layout(self._setup, self._enquiry.given).parts)

    def draw(self, pen: Pen) -> Json:
        enquiry, settings = self._enquiry, self._learner.settings
        rules = settings.rules_for(self.game)
        pen.use(settings.look(self.game))
        step = enquiry.step(rules)
        if isinstance(step, SomeCards):
            drawn = cards_step(pen, enquiry, step, rules, referee=False)
            if step.most > 1:
                held = len(enquiry.given.cards(step.id))
                drawn["blocks"][0]["prompt"] += " " + pen.say("present-so-far", count=held)
        elif isinstance(step, Fact):
            drawn = fact_step(pen, enquiry, step, rules)
        else:
            drawn = self._tasks(pen, rules)
        back = pen.link("present-title", address())
        return {"title": pen.say("present-set-up"), "steps": {"back": back}, **drawn}

    def _tasks(self, pen: Pen, rules: HouseRules) -> Json:
        """What could be asked of these cards, or why they cannot be."""
        setup, case = self._setup, self._enquiry.given
        found = setup.dispute.judge(case, rules)
        choices = [
            pen.link(
                puzzle.ask,
                address(self.game.name, CARDS, *Layout(setup, case, name).parts),
                id=f"task-{name}",
            )
            for name, puzzle in (setup.tasks(case, rules) if found.ok else {}).items()
        ]
        block = {
            "kind": "referee-fact",
            "prompt": " ".join(map(pen.say, (found.verdict, *found.working))),
            "choices": choices,
            "read": as_read(pen, self._enquiry, case, setup.details),
            "buttons": [],
        }
        return {"view": "tasks", "blocks": [block]}
