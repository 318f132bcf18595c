"""A problem that is stored as it goes, so that a reload or Back finds it as it was left."""

import json
from dataclasses import astuple, dataclass, replace
from typing import Self

from cardgames.core.chance import read_seed
from cardgames.core.errors import InputError, UnreadableError
from cardgames.core.game import Game
from cardgames.core.tasks import HARDEST, Task
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.history.entry import EntryId, is_count, is_mark
from cardgames.ui.history.progress import is_sitting
from cardgames.ui.learner import Learner
from cardgames.ui.speech import words
from cardgames.ui.steps.drill import DrillPlace
from cardgames.ui.steps.puzzle_attempt import PuzzleAttempt
from cardgames.ui.steps.runner import StepRunner
from cardgames.ui.steps.step import Step


@dataclass(frozen=True)
class ProblemRecord:
    """A problem's cards and what has been done with them. See docs/reference/formats.md."""

    seed: int
    entry_id: EntryId | None = None
    drill: DrillPlace | None = None
    actions: tuple[str, ...] = ()
    hand: str = ""
    done: bool = False

    def write(self) -> str:
        return json.dumps(astuple(self), separators=(",", ":"))

    @classmethod
    def read(cls, text: str, taught: TaughtGame) -> Self:
        try:
            seed, known_as, drill, actions, hand, done = json.loads(text)
            # Version 1 has a yes or a no in place of the id.
            has_id = isinstance(known_as, list) and is_mark(known_as[0]) and is_count(known_as[1])
            entry_id = EntryId(*known_as) if has_id else None
            if drill:
                skill, level, number, suspects, *more = drill
                ids = tuple(taught.mistakes[each].id for each in suspects)
                level, number = range(HARDEST + 1).index(level), abs(int(number))
                drill = DrillPlace(taught.skills[skill].id, level, number, ids, all(more))
            return cls(
                read_seed(seed), entry_id, drill or None, tuple(map(str, actions)), str(hand), done
            )
        except (ValueError, TypeError, LookupError, OverflowError, RecursionError) as error:
            raise UnreadableError(words("problem-restarted")) from error


class SavedProblem:
    """A step's runner, kept in step with storage. It counts once, by its first try.

    It starts from a step, or for practice from a generated problem. It is stored under `name`, and
    the history knows a step by that name too, unless it `counts_as` another.
    """

    runner: StepRunner

    def __init__(
        self,
        learner: Learner,
        game: Game,
        name: str,
        start: Step | DrillPlace,
        occasion: str,
        counts_as: str = "",
    ) -> None:
        self._learner, self._start, self._occasion = learner, start, occasion
        self._name = counts_as or name
        self._taught, self._rules = learner.games[game.name], learner.settings.rules_for(game)
        self._key = f"{name} {self._rules}" + ("" if learner.seed is None else f" {learner.seed}")
        if occasion.startswith("homework/"):
            self._key += f" {occasion}"
        # In a test or a homework a step has one result, so it is not dealt again once it is done.
        self._load(learner.returning or (is_sitting(occasion) and isinstance(start, Step)))

    def restart(self) -> None:
        self._learner.problems.put(self._key)
        self._load(resume_finished=False)

    def _load(self, resume_finished: bool) -> None:
        self._stored, record = self._learner.problems.get(self._key), None
        try:
            record = ProblemRecord.read(self._stored, self._taught) if self._stored else None
            if record and (resume_finished or not record.done):
                self._run(record)
                return
        except InputError:
            self._learner.tell(words("problem-restarted"))
        self._run(self._next_after(record))

    def _next_after(self, last: ProblemRecord | None) -> ProblemRecord:
        learner, start = self._learner, self._start
        if isinstance(start, Step):
            return ProblemRecord(learner.fresh_seed())
        # A link's seed must not bring the same problems round again.
        number = last.drill.number + 1 if last and last.drill else start.number
        return ProblemRecord(learner.fresh_seed(), drill=replace(start, number=number))

    def _run(self, record: ProblemRecord) -> None:
        start, self._seed = self._start, record.seed
        task: Task | None
        if record.drill:
            step, task = record.drill.problem(self._taught, self._rules, record.seed)
            step = replace(step, bare=step.bare or (isinstance(start, Step) and start.bare))
        elif isinstance(start, Step):
            step, task = start, start.task(self._rules, record.seed)
        else:
            raise UnreadableError(words("problem-restarted"))
        assert task is not None, "only steps that apply are opened"
        runner = StepRunner(step, task, self._learner, record.seed, self._name, self._occasion)
        runner.drill_place = record.drill
        runner.replay(record.actions)
        if record.entry_id and not self._learner.history.summary.covers(record.entry_id):
            runner.entry_id = record.entry_id
        else:
            runner.is_counted = runner.done or (runner.is_tried and record.drill is not None)
        if record.hand and isinstance(runner.attempt, PuzzleAttempt):
            runner.attempt.table.arrange(record.hand)
        self.runner = runner

    def update(self) -> None:
        learner = self._learner
        if learner.problems.get(self._key, self._stored) != self._stored:
            self._load(resume_finished=True)  # Another tab has gone on with it.
        runner = self.runner
        runner.update()
        # The id is stored before any answer, so that an answer that is sent twice counts once.
        runner.entry_id = runner.entry_id or (None if runner.is_counted else learner.new_id())
        attempt, actions = runner.attempt, tuple(runner.actions)
        hand = attempt.table.arrangement if isinstance(attempt, PuzzleAttempt) else ""
        record = ProblemRecord(
            self._seed, runner.entry_id, runner.drill_place, actions, hand, runner.done
        )
        if (text := record.write()) != self._stored:
            learner.problems.put(self._key, text)
            self._stored = text


class ProblemPage:
    """The base of a page that shows a saved problem."""

    problem: SavedProblem | None = None

    @property
    def runner(self) -> StepRunner | None:
        return self.problem.runner if self.problem else None

    def update(self) -> None:
        if self.problem:
            self.problem.update()
