"""An attempt at a puzzle: moves made at the game's table, each ruled on by the engine."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import lru_cache
from typing import Any, Self

from cardgames.core.errors import IllegalMoveError, UnreadableError
from cardgames.core.game import Game, Position
from cardgames.core.rulings import Event, Ruling
from cardgames.core.speech import Message, sentences
from cardgames.core.tasks import CANNOT, Puzzle, Task
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.plan import SHOWING_PACE, Plan
from cardgames.ui.game.table import Table, TableActions
from cardgames.ui.scene import Control, Scene
from cardgames.ui.speech import words
from cardgames.ui.steps.attempt import LAST_RUNG, Attempt, AttemptHooks, Remark, marks_of, narrated

YOU = 0


class PuzzleAttempt(Attempt):
    """Playing a puzzle's position until its goal is met."""

    def __init__(
        self, puzzle: Puzzle, table: Table[Any], hooks: AttemptHooks, guided: bool = False
    ) -> None:
        """A `guided` attempt shows its worked answer on the cards without being asked."""
        super().__init__(hooks)
        self.puzzle, self.table, self._guided = puzzle, table, guided
        table.in_play = puzzle.goal.opponent is not None
        self._shown: Plan | None = None
        self._showing = False
        """Whether the shown plan is playing itself."""
        self.position = puzzle.position
        self._plan_from: Callable[[Any], Sequence[Any] | None] = lru_cache(maxsize=4)(puzzle.plan)
        self._events: Sequence[Event] = ()
        self._is_untried = True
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
        if self.done or self.waiting:
            return None
        lit = self._shown.moves[0] if self._shown else None
        return TableActions(self.attempt, self.remind, allows=self.position.check, lit=lit)

    def branch(self) -> Self:
        other = super().branch()
        other.table = deepcopy(self.table)
        return other

    def update(self) -> None:
        self.table.follow(self._view)
        self.table.in_play &= not self.done
        if self.done or self.waiting or not (self._guided or self.rung == LAST_RUNG):
            self._shown, self._showing = None, False
        elif not self._shown and (moves := self.plan()):
            self._shown = Plan(self.position, tuple(moves))
            self.table.gather(moves)

    def redo(self, kind: str, text: str, game: Game) -> None:
        if self.rung == LAST_RUNG:
            self.update()  # The answer that was shown stays through the moves that follow it.
        if kind == CANNOT and self.puzzle.goal.cannot:
            self.give_up()
        elif kind == ("their" if self.waiting else "move"):
            (self.their_move if self.waiting else self.attempt)(game.read_move(text))
        else:
            raise UnreadableError(words("problem-restarted"))

    def scene(self, ui: ScreenBuilder) -> Scene:
        if self.waiting:
            ui.later("their-move", self.their_move)
        shown = self._shown
        if shown and self._showing:
            ui.later("showing", self._show_me, SHOWING_PACE)
        if shown and not (self.remark and self.remark.tone == "wrong"):
            ui.marks = list(shown.cards(self.table))
        # The last play that was watched is told with the puzzle that follows it.
        told = self._is_untried and self.remark and self.remark.tone == "note"
        events = self.table.notable(self.position.events) if told else self._events
        scene = self.table.scene(ui, self._view, events, self._actions)
        if shown and (shown.done or shown.moves[1:]):
            scene["plan"] = shown.steps(ui, self.table, brief=True)
        return scene

    def buttons(self, ui: ScreenBuilder) -> list[Control]:
        buttons = self.table.buttons(ui, self._view, self._actions)
        if self._shown and self.rung == LAST_RUNG:
            buttons.insert(0, ui.button("show-me", "show-me", self._show_me))
        elif self.puzzle.goal.cannot and not self._shown:
            buttons.insert(0, ui.button(CANNOT, "cannot", self.give_up))
        return buttons

    def _show_me(self) -> None:
        assert self._shown is not None, "offered only with a plan"
        self.attempt(self._shown.moves[0])
        self._showing = self._shown is not None

    def attempt(self, move: Any) -> None:
        self.hooks.acted(f"move {move}")
        before = self.position
        ruling = before.check(move)
        self.table.clear()
        self._events, self._showing, self._is_untried = (), False, False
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
            shown, rung = self._shown and self._shown.after(move, after, self.table), self.rung
            self._advance(after, "note", after.events)
            if shown:
                self._shown, self.rung = shown, rung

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
        return self.puzzle.turn_is_over(after) or self._plan_from(after) is None

    def _explanation(self, after: Position) -> list[Message]:
        explain = self.puzzle.goal.explain
        more = explain(self.puzzle.position, after) if explain else None
        return [more] if more else []

    def _advance(
        self, after: Position, tone: str, told: Sequence[Event], more: Sequence[Message] = ()
    ) -> None:
        self.position, self._events, self.rung, self._shown = after, after.events, 0, None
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
        self.rung, self.done, self._shown = 0, not self.plan(), None
        more = words("found-them-all" if self.done else "found-one", count=len(self.found))
        self.remark = Remark("right", sentences(ruling.message, more), ruling.cards, ruling.rule)

    def give_up(self) -> None:
        assert self.puzzle.goal.cannot is not None, "the button is offered only then"
        self.hooks.acted(CANNOT)
        start = self.puzzle.position
        self.table.clear()
        if self._plan_from(start) is None:
            ruling = self.puzzle.goal.cannot(start)
            # The ruling speaks of the cards as they were dealt, so any that were tried go back.
            self.position, self._events = start, ()
            self.remark = Remark("right", ruling.message, ruling.cards, ruling.rule)
            self.done = True
        else:
            self.refuse(
                self.puzzle.goal.cannot(self.position),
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
        plan = self._plan_from(self.position)
        if plan is None:
            return None
        blind = next((n for n, move in enumerate(plan) if self.table.reveals(move)), len(plan))
        return plan[: blind + 1]

    def _next_moves(self) -> Sequence[Any] | None:
        return self._shown.moves if self._shown else self.plan()

    def hint_at(self, rung: int) -> Remark:
        goal = self.puzzle.goal
        if self.waiting:
            return Remark("hint", words("wait-your-turn"))
        plan = self._next_moves()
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
        return Remark("hint", *self.table.advise(self._view, plan[0], brief=False))

    def next_tap(self) -> tuple[str, str | None]:
        if self.waiting:
            return "their-move", None
        plan = self._next_moves()
        return (self.table.next_tap(self._view, plan[0]) if plan else CANNOT), None
