"""An attempt at a puzzle: moves made at the game's table, each ruled on by the engine."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Self

from cardgames.core.errors import IllegalMoveError, UnreadableError
from cardgames.core.game import Game, Position
from cardgames.core.rulings import Event, Ruling
from cardgames.core.speech import Message, sentences
from cardgames.core.tasks import CANNOT, Puzzle, Task
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.table import Table, TableActions, worked
from cardgames.ui.scene import Control, Scene
from cardgames.ui.speech import words
from cardgames.ui.steps.attempt import Attempt, AttemptHooks, Remark, marks_of, narrated

YOU = 0


class PuzzleAttempt(Attempt):
    """Playing a puzzle's position until its goal is met."""

    def __init__(self, puzzle: Puzzle, table: Table[Any], hooks: AttemptHooks) -> None:
        super().__init__(hooks)
        self.puzzle, self.table = puzzle, table
        self.position = puzzle.position
        self._events: Sequence[Event] = ()
        self.found: list[Any] = []
        self._others_did: list[Event] = []

    @property
    def ask(self) -> Message:
        if self.puzzle.goal.coach:
            return self.puzzle.goal.coach(self.position)
        if not self.puzzle.goal.every:
            return self.puzzle.ask
        return sentences(self.puzzle.ask, words("found-so-far", count=len(self.found)))

    @property
    def then(self) -> Task | None:
        then = self.puzzle.goal.then
        return then(self.position) if then else None

    @property
    def _view(self) -> Any:
        return self.position.view(YOU)

    @property
    def waiting(self) -> bool:
        return not self.done and self.position.turn != YOU

    @property
    def _actions(self) -> TableActions | None:
        return None if self.done or self.waiting else TableActions(self.attempt, self.remind)

    def branch(self) -> Self:
        other = super().branch()
        other.table = deepcopy(self.table)
        return other

    def update(self) -> None:
        self.table.follow(self._view)

    def redo(self, kind: str, text: str, game: Game) -> None:
        if kind == CANNOT and self.puzzle.goal.cannot:
            self.give_up()
        elif kind == ("their" if self.waiting else "move"):
            (self.their_move if self.waiting else self.attempt)(game.read_move(text))
        else:
            raise UnreadableError(words("problem-restarted"))

    def scene(self, ui: ScreenBuilder) -> Scene:
        if self.waiting:
            ui.later("their-move", self.their_move)
        return self.table.scene(ui, self._view, self._events, self._actions)

    def buttons(self, ui: ScreenBuilder) -> list[Control]:
        buttons = self.table.buttons(ui, self._view, self._actions)
        if self.puzzle.goal.cannot:
            buttons.insert(0, ui.button(CANNOT, "cannot", self.give_up))
        return buttons

    def attempt(self, move: Any) -> None:
        self.hooks.acted(f"move {move}")
        before = self.position
        ruling = before.check(move)
        self.table.clear()
        self._events = ()
        if not ruling:
            self.refuse(
                ruling, move, self.puzzle.goal.slips(before), lambda task: self._solves(task, move)
            )
            return
        after = before.play(move)
        if self.puzzle.met(after):
            if self.puzzle.goal.every:
                self._find(move, ruling)
            else:
                self._advance(after, "right", after.events, self._explanation(after))
                self.done = True
        elif self._is_lost(move, after):
            said = self._explanation(after) or [words("not-the-task")]
            self.remark = Remark(
                "note", sentences(words("allowed-but"), *said), ruling.cards, ruling.rule
            )
            self.unaided = False
            self.hooks.slipped((), False)
        else:
            self._others_did = []
            self._advance(after, "note", after.events)

    def _solves(self, task: Task, move: Any) -> bool:
        """Whether the turn so far, with this move, is part of a right answer under other rules."""
        assert isinstance(task, Puzzle), "it is this puzzle under other rules"
        try:
            before = self.position.under(task.position.rules)
            after = before.play(move)
        except IllegalMoveError:
            return False
        if task.met(after):
            return True
        if task.turn_is_over(after):
            return task.goal.opponent is not None
        plan = task.plan(after)
        # A plan that begins by taking the move back is no credit to it.
        return bool(plan and after.play(plan[0]) != before)

    def _is_lost(self, move: Any, after: Position) -> bool:
        if self.puzzle.goal.opponent or self.table.can_take_back(move):
            return False
        return self.puzzle.turn_is_over(after) or self.puzzle.plan(after) is None

    def _explanation(self, after: Position) -> list[Message]:
        explain = self.puzzle.goal.explain
        more = explain(self.puzzle.position, after) if explain else None
        return [more] if more else []

    def _advance(
        self, after: Position, tone: str, told: Sequence[Event], more: Sequence[Message] = ()
    ) -> None:
        self.position, self._events, self.rung = after, after.events, 0
        marks = marks_of(after.events)
        self.remark = Remark(
            tone, sentences(narrated(told, YOU), *more), marks, told[-1].ruling.rule
        )

    def their_move(self, move: Any = None) -> None:
        opponent = self.puzzle.goal.opponent
        assert opponent is not None, "only a goal with an opponent outlasts the learner's turn"
        move = opponent(self.position.view(self.position.turn)) if move is None else move
        self.hooks.acted(f"their {move}")
        after = self.position.play(move)
        # Their whole turn stays on the screen, however quickly it went by.
        self._others_did = [*self._others_did, *after.events]
        self.done = self.puzzle.met(after)
        self._advance(after, "note", self._others_did)

    def _find(self, move: Any, ruling: Ruling) -> None:
        if move in self.found:
            self.remark = Remark("note", words("found-already"), ruling.cards)
            return
        self.found.append(move)
        self.rung, self.done = 0, not self.plan()
        more = words("found-them-all" if self.done else "found-one", count=len(self.found))
        self.remark = Remark("right", sentences(ruling.message, more), ruling.cards, ruling.rule)

    def give_up(self) -> None:
        assert self.puzzle.goal.cannot is not None, "the button is offered only then"
        self.hooks.acted(CANNOT)
        start = self.puzzle.position
        ruling = self.puzzle.goal.cannot(start)
        self.table.clear()
        if self.puzzle.plan(start) is None:
            # The ruling speaks of the cards as they were dealt, so any that were tried go back.
            self.position, self._events = start, ()
            self.remark = Remark("right", ruling.message, ruling.cards, ruling.rule)
            self.done = True
        else:
            self.refuse(
                ruling,
                CANNOT,
                self.puzzle.goal.slips(self.position),
                lambda task: isinstance(task, Puzzle) and task.plan(task.position) is None,
            )

    def plan(self) -> Sequence[Any] | None:
        """The worked answer's next moves, up to one that turns up a hidden card."""
        if self.puzzle.goal.every:
            start = self.position
            return [
                m for m in start.moves() if m not in self.found and self.puzzle.met(start.play(m))
            ][:1]
        plan = self.puzzle.plan(self.position)
        if plan is None:
            return None
        blind = next((n for n, move in enumerate(plan) if self.table.reveals(move)), len(plan))
        return plan[: blind + 1]

    def hint_at(self, rung: int) -> Remark:
        goal = self.puzzle.goal
        if self.waiting:
            return Remark("hint", words("wait-your-turn"))
        plan = self.plan()
        if not plan:
            assert goal.cannot is not None, "a puzzle that cannot be done offers to say so"
            key_ruling = goal.cannot(self.puzzle.position)
        else:
            key_ruling = self.position.check(plan[0])
        if rung == 1:
            if goal.look or not plan:
                return Remark("hint", goal.look or words("look-at-everything"))
            return Remark("hint", *self.table.look(self._view, plan))
        if rung == 2 and goal.maxim:
            return Remark("hint", goal.maxim)
        if rung == 2:
            rule = goal.rule or key_ruling.rule
            return Remark("hint", rule.text(self.position.rules), rule=rule)
        if not plan:
            return Remark(
                "hint", sentences(key_ruling.message, words("advise-cannot")), key_ruling.cards
            )
        return Remark("hint", *worked(self.table, self.position, plan))

    def next_tap(self) -> tuple[str, str | None]:
        if self.waiting:
            return "their-move", None
        plan = self.plan()
        return (self.table.next_tap(self._view, plan[0]) if plan else CANNOT), None
