"""`#scopa/rules`: the rules in force, and for each one a worked example from the lessons."""

from dataclasses import replace
from functools import partial

from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.rulings import Rule
from cardgames.pages import blocks
from cardgames.pages.library import Library
from cardgames.pages.links import from_ruling, rule_address
from cardgames.pages.notebook import Entry
from cardgames.tutor.frame import rules_switch
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words
from cardgames.tutor.stage import Stage
from cardgames.tutor.steps import RuleText


class RulebookPage:
    def __init__(self, game: Game, learner: Learner) -> None:
        self.game, self.path, self._learner = game, (game.name, "rules"), learner

    def draw(self, pen: Pen) -> Json:
        game = self.game
        rules, standard = self._learner.settings.rules_for(game), game.rules.read()
        other = game.rules.read(game.house) if rules == standard else standard
        entries = []
        for rule in game.rulebook.values():
            said = pen.say(rule.text(rules))
            differs = pen.say("tables-differ") if said != pen.say(rule.text(other)) else None
            entries.append(
                pen.link(
                    rule.title,
                    rule_address(game, rule),
                    note=pen.say(rule.text(rules, noted=True)),
                    state=differs,
                )
            )
        return {
            "title": pen.say("rulebook-of", game=game.title),
            "steps": {"back": pen.link("all-lessons", game.name)},
            "blocks": [
                rules_switch(pen, game, self._learner, "page"),
                blocks.text(pen.say("rulebook-about")),
                blocks.links(entries),
            ],
        }


class RulePage:
    def __init__(self, game: Game, rule: Rule, library: Library, learner: Learner) -> None:
        self.game, self.path = game, (game.name, "rules", rule.id)
        self._rule, self._library = rule, library
        self._rules, seed = learner.settings.rules_for(game), learner.fresh_seed()
        self._entry = example(library, game, rule, self._rules)
        self.stage: Stage | None = None
        if self._entry and (task := self._entry.step.task(self._rules, seed)):
            self.stage = Stage(replace(self._entry.step, help="worked"), task, learner, seed)

    def draw(self, pen: Pen) -> Json:
        back = pen.link("rulebook", f"{self.game.name}/rules")
        page = {"title": pen.say(self._rule.title), "steps": {"back": back}}
        said = [blocks.rule_text(pen, self._rule, self._rules)]
        if self._entry is None or self.stage is None:
            return page | {"blocks": said}
        lesson = pen.link(words("lesson-number", number=self._entry.lesson.number), self._entry.key)
        stage = self.stage.draw(
            pen,
            [lesson, back | {"primary": True}],
            partial(from_ruling, pen, self._library, self.game),
        )
        return page | {"stage": stage | {"prose": said, "kicker": pen.say("worked-example")}}


def example(library: Library, game: Game, rule: Rule, rules: HouseRules) -> Entry | None:
    """The first step that a lesson sets straight after stating this rule."""
    for lesson in library.built_in(game).values():
        for entry in lesson.entries if rule.id in lesson.rule_ids else ():
            stated = any(isinstance(part, RuleText) and part.rule == rule for part in entry.prose)
            if stated and library.applies(entry, rules):
                return entry
    return None
