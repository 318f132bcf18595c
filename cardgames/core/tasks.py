"""What a learner can be asked to do. Games build these; the tutor runs them.

The learner always sits in seat 0.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from cardgames.core.cards import Cards
from cardgames.core.chance import Chance
from cardgames.core.errors import ImpossibleError
from cardgames.core.game import Game, Position
from cardgames.core.house import HouseRules
from cardgames.core.rulings import Rule, Ruling
from cardgames.core.showing import Ring, Row, Shown, Totals
from cardgames.core.speech import Message, words

Args = ParamSpec("Args")

CANNOT = "cannot"
"""The answer that a puzzle's goal is out of reach."""
MOST_POSITIONS = 5000


@dataclass(frozen=True)
class Mistake:
    """A wrong rule that people believe. `rule` is the true one; `skill` is where it is drilled."""

    id: str
    rule: Rule
    skill: str
    when: str = ""
    """The options under which it is wrong, such as `low_ace=1`. Elsewhere it is the rule."""

    @property
    def title(self) -> Message:
        return self.rule.words(f"mistake-{self.id}-title")

    def told(self, answer: object) -> Message:
        return self.rule.words(
            f"mistake-{self.id}", answer=answer if isinstance(answer, int) else 0
        )


@dataclass(frozen=True)
class Slip:
    """The answer or move that a wrong rule gives when it is run on the cards in play."""

    mistake: Mistake
    answer: object


@dataclass(frozen=True)
class Choice:
    key: str
    label: Message
    spot: str | None = None
    """`seat-2` or `middle` makes that place on the cloth the thing to tap, not a button."""
    lang: str | None = None
    """The label's language, if it is the same on every page."""


@dataclass(frozen=True)
class Question:
    """Answered by a choice's key, by cards from pickable rows (sorted), or by a whole number."""

    ask: Message
    show: tuple[Shown, ...]
    accepted: tuple[object, ...]
    """Every right answer."""
    ruling: Ruling
    """The worked answer. Its rule is the second hint."""
    look: Message
    """The first hint: where to look, without the answer."""
    skill: str | None = None
    choices: tuple[Choice, ...] = ()
    one_tap: bool = False
    """The answer is a single card, so tapping one answers."""
    numbers: Sequence[int] = ()
    """The few numbers that could be the answer. Each is a button, in place of the keypad."""
    slips: tuple[Slip, ...] = ()
    explain: Callable[[Any], Ruling | None] | None = None
    """A ruling on one particular answer, where that says more than the worked one."""
    after: tuple[Shown, ...] | None = None
    """What the cloth shows once the question is answered."""
    then: Task | None = None
    at_once: bool = False
    """Go on to `then` with no pause, as from one seat to the next in a deal."""
    maxim: Message | None = None
    """The second hint, where the question is about good play and no rule settles it."""
    redrawn: Callable[[str], Question] | None = None
    """The same question about another pattern of cards, where the answer rests on how they look."""

    def in_pattern(self, pattern: str) -> Question:
        """With the rulings and slips that fit this pattern, here and in the questions after it."""
        then = self.then.in_pattern(pattern) if isinstance(self.then, Question) else self.then
        if self.redrawn is None:
            return self if then is self.then else replace(self, then=then)
        its = self.redrawn(pattern)
        return replace(self, ruling=its.ruling, slips=its.slips, explain=its.explain, then=then)

    @property
    def form(self) -> str:
        if self.choices:
            return "watch" if self.choices == (ONWARD,) else "choose"
        return "pick" if isinstance(self.accepted[0], tuple) else "count"


@dataclass(frozen=True)
class Goal:
    """A test of where the learner's moves lead, so that every right answer passes."""

    ask: Message
    met: Callable[[Any, Any], bool]
    """Given the first position and the present one."""
    skill: str | None = None
    rule: Rule | None = None
    """The second hint. Without it, the rule that allows the first move of the answer."""
    look: Message | None = None
    plan: Callable[[Any], Sequence[Any] | None] | None = None
    """The next moves from a position, where trying every move would be slow."""
    cannot: Callable[[Any], Ruling] | None = None
    """Offers "It can't be done", and explains why it can or cannot."""
    explain: Callable[[Any, Any], Message | None] | None = None
    """More to say of a legal answer, given the first position and the one it leads to."""
    slips: Callable[[Any], Iterable[Slip]] = lambda position: ()
    every: bool = False
    """Each move that meets the goal must be found, and none is carried out."""
    opponent: Callable[[Any], Any] | None = None
    """Chooses the other seats' moves from their view, for a goal that takes many turns."""
    coach: Callable[[Any], Message] | None = None
    """What to ask at each moment of such a goal, in place of `ask`."""
    then: Callable[[Any], Task] | None = None
    """What to ask of the position in which the goal was met."""
    maxim: Message | None = None
    """The second hint, in place of any rule."""


@dataclass(frozen=True)
class Puzzle:
    """A position to play from, at its game's table."""

    position: Position
    goal: Goal

    @property
    def ask(self) -> Message:
        return self.goal.ask

    @property
    def skill(self) -> str | None:
        return self.goal.skill

    @property
    def maxim(self) -> Message | None:
        return self.goal.maxim

    @property
    def slips(self) -> tuple[Slip, ...]:
        return tuple(self.goal.slips(self.position))

    def met(self, position: Position) -> bool:
        return self.goal.met(self.position, position)

    def turn_is_over(self, position: Position) -> bool:
        return (
            position.over
            or position.turn != self.position.turn
            or any(
                event.kind == "deal" for event in position.events if position is not self.position
            )
        )

    def plan(self, now: Position) -> Sequence[Any] | None:
        """The fewest moves from `now` that meet the goal within this turn, if any do."""
        if self.goal.plan:
            return self.goal.plan(now)
        paths: deque[tuple[Position, tuple[Any, ...]]] = deque([(now, ())])
        seen = {now}
        while paths:
            position, path = paths.popleft()
            for move in position.moves():
                after = position.play(move)
                if self.met(after):
                    return (*path, move)
                if not self.turn_is_over(after) and after not in seen:
                    seen.add(after)
                    paths.append((after, (*path, move)))
            if len(seen) > MOST_POSITIONS:
                raise ImpossibleError(words("puzzle-too-big", limit=MOST_POSITIONS))
        return None


Task = Question | Puzzle


def in_pattern(task: Task, pattern: str) -> Task:
    """The task as it is set with this pattern of cards on the table."""
    return task.in_pattern(pattern) if isinstance(task, Question) else task


def asks_the_same(other: Task, task: Task) -> bool:
    """Whether a task built under other rules can be answered from what `task` shows."""
    if other.ask != task.ask:
        return False
    if isinstance(other, Puzzle):
        return isinstance(task, Puzzle) and _shows_no_more(other.position, task.position)
    return (
        isinstance(task, Question)
        and len(other.show) == len(task.show)
        and all(map(_shows_no_more, other.show, task.show))
    )


def _shows_no_more(other: Shown, shown: Shown) -> bool:
    if isinstance(other, Totals) and isinstance(shown, Totals):
        return all(line in shown.lines for line in other.lines)
    if isinstance(other, Row | Ring | Totals) or isinstance(shown, Row | Ring | Totals):
        return other == shown
    return bool(replace(other.view(0), rules=shown.rules) == shown.view(0))


def traps_in(task: Task) -> list[Slip]:
    """The slips that really are wrong here. A puzzle lists no others."""
    right = task.accepted if isinstance(task, Question) else ()
    return [slip for slip in task.slips if slip.answer not in right]


@dataclass(frozen=True)
class Exercise:
    """A task that is waiting for its rules and seed. It builds None where it does not apply."""

    game: Game
    build: Callable[[Any, int], Task | None] = field(repr=False)
    posed: Puzzle | None = field(default=None, repr=False)
    """The puzzle as it was set, to say why it cannot be solved where it builds None."""

    @staticmethod
    def puzzle(game: Game, position: Position, goal: Goal) -> Exercise:
        def build(rules: object, seed: int) -> Puzzle | None:
            puzzle = Puzzle(position.under(rules), goal)
            return puzzle if goal.cannot or puzzle.plan(puzzle.position) else None

        return Exercise(game, build, Puzzle(position, goal))


def exercise(
    game: Game,
) -> Callable[[Callable[Concatenate[Any, Args], Task | None]], Callable[Args, Exercise]]:
    """Turn `task(rules, ...)` into `task(...)`, whose rules are given when it is shown."""

    def decorate(make: Callable[Concatenate[Any, Args], Task | None]) -> Callable[Args, Exercise]:
        @wraps(make)
        def waiting(*args: Args.args, **kwargs: Args.kwargs) -> Exercise:
            return Exercise(game, lambda rules, seed: make(rules, *args, **kwargs))

        return waiting

    return decorate


def chain(questions: Sequence[Question]) -> Question:
    """Several questions asked one after another, as one task."""
    first, *rest = questions
    return replace(first, then=chain(rest)) if rest else first


def picked(cards: Cards) -> Cards:
    """Picked cards in the form in which answers are compared."""
    return tuple(sorted(cards))


YES, NO = Choice("yes", words("yes")), Choice("no", words("no"))
ONWARD = Choice("onward", words("watch-onward"))
"""As a question's only choice, it makes the question something to watch."""


READ_FIRST = words("read-first")


def after_reading(asked: Exercise) -> Exercise:
    """A screen on which to read a rule, with any rows of cards face down, and then the question."""

    def build(rules: HouseRules, seed: int) -> Task | None:
        task = asked.build(rules, seed)
        if not isinstance(task, Question):
            return task
        return Question(
            ask=READ_FIRST,
            show=tuple(replace(s, face_down=True) if isinstance(s, Row) else s for s in task.show),
            accepted=(ONWARD.key,),
            ruling=Ruling(True, task.ruling.rule, words("read-first-silence")),
            look=READ_FIRST,
            skill=task.skill,
            choices=(ONWARD,),
            then=task,
            at_once=True,
        )

    return Exercise(asked.game, build)


@dataclass(frozen=True)
class Skill:
    """Something to get good at, with an endless supply of problems."""

    id: str
    game: Game
    lesson: int
    problem: Callable[[Chance, int, Any, Mistake | None], Exercise]
    """Given chance, a level from 0 to `HARDEST`, the rules, and any mistake to set a trap for."""
    under: str = ""
    """Options that the skill needs. Other rules borrow them, as what other tables do."""
    bare: bool = False
    """The skill is reading the cards themselves, so they carry no number badge."""
    advanced: bool = False
    """It comes after the rules, and is no part of a beginner's course."""

    @property
    def key(self) -> str:
        return f"{self.game.name}/{self.id}"

    @property
    def title(self) -> Message:
        return self.game.words(f"skill-{self.id}")

    def comes_up(self, rules: HouseRules) -> bool:
        """Whether it is of use under these rules. Strategy is, to whoever chooses to learn it."""
        return self.advanced or rules.has(self.under)


HARDEST = 2
