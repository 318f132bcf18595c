"""The calls that make the steps of a lesson."""

from dataclasses import dataclass
from types import ModuleType
from typing import TYPE_CHECKING, Any

from cardgames.core.chance import Chance
from cardgames.core.errors import UnreadableError, unknown
from cardgames.core.game import Game, Position
from cardgames.core.house import HouseRules
from cardgames.core.notation import read_choice, split_words
from cardgames.core.phrases import heard
from cardgames.core.tasks import Exercise, Goal, Task, after_reading
from cardgames.games import GAMES
from cardgames.ui.session import Session
from cardgames.ui.speech import words
from cardgames.ui.steps import step as steps
from cardgames.ui.steps.cell_page import CellPage

if TYPE_CHECKING:
    from cardgames.hosts.jupyter.widget import TutorWidget


class _Displayable:
    def widget(
        self, *, rules: str | None = None, lang: str | None = None, seed: int | None = None
    ) -> "TutorWidget":
        """A widget of its own, for a `VBox` or `interact`."""
        from cardgames.hosts.jupyter.widget import TutorWidget  # noqa: PLC0415 (a site has no Jupyter)

        assert isinstance(self, steps.Step | steps.RuleText)
        given = {"rules": rules, "lang": lang, "seed": seed}
        start = {name: str(value) for name, value in given.items() if value is not None}
        session = Session(
            lambda path, learner: CellPage(self, learner), GAMES, start, alone=self.game
        )
        return TutorWidget(session, repr(self), whole_page=False)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return self.widget()._repr_mimebundle_(**kwargs)


@dataclass(frozen=True, repr=False)
class DisplayedStep(steps.Step, _Displayable):
    """A step that shows itself in a notebook's cell."""


@dataclass(frozen=True, repr=False)
class DisplayedRule(steps.RuleText, _Displayable):
    """A rule that shows itself in a notebook's cell."""


def quiz(
    question: Exercise,
    *,
    help: str = "none",  # noqa: A002 (the word that a lesson's author expects)
    bare: bool = False,
    when: str = "",
    under: str = "",
    deck: str = "",
    hear: str = "",
    read_first: bool = False,
) -> DisplayedStep:
    """A question from a game's `ask`.

    help:  "worked" shows the answer to copy, and "nudge" shows where to look.
    bare:  no number badges.
    when:  options such as "refill=yes". Under rules without them the step is passed over.
    under: options or a preset to borrow, shown as what other tables do.
    deck:  "french", or a pattern such as "trevisane", whatever the learner has chosen. With
           "italian" the cards are Italian ones, in the learner's own pattern.
    hear:  Italian words that Fox says in place of the task.
    read_first: a screen for reading the rule comes before the question.
    """
    if not isinstance(question, Exercise):
        raise UnreadableError(words("call-question"))
    asked = heard(hear, question) if hear else question
    step = DisplayedStep(
        after_reading(asked) if read_first else asked, help, bare, when, under, deck
    )
    task = step.task(step.game.rules.read(), 0)  # A mistyped card is named here, in its own cell.
    skills = GAMES[step.game.name].skills
    if task and task.skill and task.skill not in skills:
        raise unknown("unknown-skill", task.skill, skills)
    return step


def puzzle(position: Position, goal: Goal, **how: Any) -> DisplayedStep:
    """A position to play from until the goal is met. It takes the same options as `quiz`."""
    if getattr(position, "GAME", None) not in GAMES:
        raise UnreadableError(words("call-position"))
    if not isinstance(goal, Goal):
        raise UnreadableError(words("call-goal"))
    game = GAMES[position.GAME].game
    if any(goal.ask.words == other.game.words != game.words for other in GAMES.values()):
        raise UnreadableError(words("call-other-game", game=game.title))
    return quiz(Exercise.puzzle(game, position, goal), **how)


def fresh(game: ModuleType, skill: str, mistakes: str = "") -> Exercise:
    """New cards each time, for `quiz`: a problem of this skill, set to catch one of `mistakes`."""
    taught = GAMES[_game_of(game).name]
    if skill not in taught.skills:
        raise unknown("unknown-skill", skill, taught.skills)
    known = {each.id: each for each in taught.mistakes.values() if each.skill == skill}
    traps = [known[read_choice(each, "mistakes", list(known))] for each in split_words(mistakes)]
    practised = taught.skills[skill]

    def build(rules: HouseRules, seed: int) -> Task | None:
        if not rules.has(practised.under):
            return None
        chance = Chance("fresh", skill, seed)
        trap = next((each for each in chance.shuffled(traps) if rules.has(each.when)), None)
        return practised.problem(chance, 1, rules, trap).build(rules, 0)

    return Exercise(taught.game, build)


def _game_of(module: ModuleType) -> Game:
    if not isinstance(game := getattr(module, "GAME", None), Game):
        raise UnreadableError(words("call-game"))
    return game


def rule(game: ModuleType, name: str, *, under: str = "") -> DisplayedRule:
    """One rule of `scopa` or `scala40`, worded from the rules in force."""
    played = _game_of(game)
    steps.rules_under(played, played.rules.read(), under)  # Mistyped options are named here.
    return DisplayedRule(played, played.rule(name), under)
