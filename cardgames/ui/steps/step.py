"""The two things that a lesson's cell can be worth: a step to do, or a rule to read."""

from dataclasses import dataclass

from cardgames.art.patterns import PATTERNS
from cardgames.core.errors import ImpossibleError
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.notation import read_choice
from cardgames.core.rulings import Rule
from cardgames.core.speech import Message
from cardgames.core.tasks import Exercise, Task
from cardgames.ui.builder import ScreenBuilder

HELP = ("worked", "nudge", "none")


def rules_under(game: Game, rules: HouseRules, under: str) -> HouseRules:
    """The rules in force, with the options in `under` changed. A preset replaces them whole.

    `primiera!=none` leaves any other value alone, and changes that one to the standard value.
    """
    if not under or rules.has(under):
        return rules
    if "!=" in under:
        option = under.partition("!=")[0].strip()
        return game.rules.read(rules, **{option: getattr(game.rules.read(), option)})
    if "=" not in under.split(maxsplit=1)[0]:
        return game.rules.read(under)
    try:
        return game.rules.read(f"{rules} {under}")
    except ImpossibleError:
        # The options cannot go with these rules, so they are shown with the standard ones.
        return game.rules.read(under)


@dataclass(frozen=True, repr=False)
class Step:
    """Frozen, and with no widget in it. Rules, language and seed are given when it is shown."""

    exercise: Exercise
    help: str = "none"
    bare: bool = False
    when: str = ""
    under: str = ""
    deck: str = ""

    def __post_init__(self) -> None:
        read_choice(self.help, "help", HELP)
        read_choice(self.deck or "italian", "deck", (*PATTERNS, "french"))
        self.game.rules.read().has(self.when)
        self.rules(self.game.rules.read())

    @property
    def game(self) -> Game:
        return self.exercise.game

    def rules(self, in_force: HouseRules) -> HouseRules:
        return rules_under(self.game, in_force, self.under)

    def task(self, in_force: HouseRules, seed: int) -> Task | None:
        """None where the step does not apply to these rules."""
        return self.exercise.build(self.rules(in_force), seed) if in_force.has(self.when) else None

    def __repr__(self) -> str:
        for preset in self.game.rules.PRESETS:
            if task := self.task(self.game.rules.read(preset), 0):
                return f"<Step ({preset}): {ScreenBuilder('en').say(task.ask)}>"
        return f"<Step for {self.when or 'other rules'}>"


@dataclass(frozen=True, repr=False)
class RuleText:
    """One rule, worded from the rules in force."""

    game: Game
    rule: Rule
    under: str = ""

    def text(self, in_force: HouseRules) -> Message:
        return self.rule.text(rules_under(self.game, in_force, self.under))

    def __repr__(self) -> str:
        return f"<Rule (standard): {self.text(self.game.rules.read())}>"
