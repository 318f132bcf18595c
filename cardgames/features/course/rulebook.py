"""`#scopa/rules`: the rules in force, and for each one a worked example from the lessons."""

from dataclasses import replace
from functools import partial

from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.rulings import Rule
from cardgames.features.course.links import from_ruling, rule_address
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import LessonStep
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.frame import rules_switch
from cardgames.ui.learner import Learner
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words
from cardgames.ui.steps.saved_problem import ProblemPage, SavedProblem
from cardgames.ui.steps.step import RuleText


class RulebookPage:
    """Every rule of a game, as the rules in force have it."""

    def __init__(self, game: Game, learner: Learner) -> None:
        self.game, self.path, self._learner = game, (game.name, "rules"), learner

    def draw(self, ui: ScreenBuilder) -> PageView:
        game = self.game
        rules, standard = self._learner.settings.rules_for(game), game.rules.read()
        other = game.rules.read(game.house) if rules == standard else standard
        entries = []
        for rule in game.rulebook.values():
            said = ui.say(rule.text(rules))
            differs = ui.say("tables-differ") if said != ui.say(rule.text(other)) else None
            note = ui.say(rule.text(rules, noted=True))
            entries.append(ui.link(rule.title, rule_address(game, rule), note=note, state=differs))
        return {
            "title": ui.say("rulebook-of", game=game.title),
            "steps": {"back": ui.link("all-lessons", game.name)},
            "blocks": [
                rules_switch(ui, game, self._learner, "page"),
                blocks.text(ui.say("rulebook-about")),
                blocks.links(entries),
            ],
        }


class RulePage(ProblemPage):
    """One rule, with a worked example."""

    def __init__(self, game: Game, rule: Rule, library: LessonLibrary, learner: Learner) -> None:
        self.game, self.path = game, (game.name, "rules", rule.id)
        self._rule, self._library = rule, library
        self._rules = learner.settings.rules_for(game)
        self._entry = example(library, game, rule, self._rules)
        if self._entry:
            step = replace(self._entry.step, help="worked")
            self.problem = SavedProblem(learner, game, "/".join(self.path), step, "rulebook")

    def draw(self, ui: ScreenBuilder) -> PageView:
        back = ui.link("rulebook", f"{self.game.name}/rules")
        page: PageView = {"title": ui.say(self._rule.title), "steps": {"back": back}}
        said: list[Block] = [blocks.rule(ui.say(self._rule.text(self._rules, noted=True)))]
        if self._entry is None or self.runner is None:
            return page | {"blocks": said}
        lesson = ui.link(words("lesson-number", number=self._entry.lesson.number), self._entry.key)
        links = partial(from_ruling, ui, self._library, self.game)
        stage = self.runner.draw(ui, [lesson, back | {"primary": True}], links)
        return page | {"stage": stage | {"prose": said, "kicker": ui.say("worked-example")}}


def example(library: LessonLibrary, game: Game, rule: Rule, rules: HouseRules) -> LessonStep | None:
    """The first step that a lesson sets straight after stating this rule."""
    for lesson in library.built_in(game).values():
        for entry in lesson.entries if rule.id in lesson.rule_ids else ():
            stated = any(isinstance(part, RuleText) and part.rule == rule for part in entry.prose)
            if stated and library.applies(entry, rules):
                return entry
    return None
