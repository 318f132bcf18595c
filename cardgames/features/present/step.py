"""One step in front of a room: forward and back, a press at a time. It records no progress."""

from dataclasses import dataclass, replace

from cardgames.core.chance import Chance
from cardgames.core.house import HouseRules
from cardgames.core.tasks import Puzzle, Task
from cardgames.features.present.moves import AnyAttempt, give, step_on
from cardgames.features.present.poll import Poll, PollOption, for_puzzle, for_question
from cardgames.games import GAMES
from cardgames.ui.steps.attempt import AttemptHooks, Remark
from cardgames.ui.steps.puzzle_attempt import PuzzleAttempt
from cardgames.ui.steps.question_attempt import QuestionAttempt
from cardgames.ui.steps.step import Step

_NOBODY = AttemptHooks(lambda suspects, guessed: None, lambda rule, fine: False)


@dataclass
class SlideState:
    """All that one press of "forward" changes."""

    attempt: AnyAttempt
    part: int = 0
    """Which of the step's tasks this is."""
    poll: Poll | None = None
    posed: AnyAttempt | None = None
    """The attempt as it stood when the poll was drawn up."""
    about: object = None
    """The state of play that the poll belongs to."""
    revealed: bool = False

    def branch(self) -> "SlideState":
        return replace(self, attempt=self.attempt.branch())

    @property
    def state(self) -> object:
        if isinstance(self.attempt, PuzzleAttempt):
            return self.attempt.position, len(self.attempt.found)
        return ()


class PresentedStep:
    """One step on the projector, with the presses that led here."""

    def __init__(self, step: Step, task: Task, rules: HouseRules, seed: int, asking: bool) -> None:
        self.step, self.rules, self.asking = step, step.rules(rules), asking
        self._seed = seed
        self.now = self._begin(task, 0)
        self._history: list[SlideState] = []
        self._keep()

    def _begin(self, task: Task, part: int) -> SlideState:
        taught = GAMES[self.step.game.name]
        if isinstance(task, Puzzle):
            return SlideState(PuzzleAttempt(task, taught.table(), _NOBODY), part)
        return SlideState(QuestionAttempt(task, taught, self.rules, _NOBODY), part)

    def settle(self) -> None:
        """Catch up with whatever the teacher has tried on the cloth."""
        now, attempt = self.now, self.now.attempt
        if not self.asking:
            now.poll, now.revealed = None, False
            if (
                isinstance(attempt, QuestionAttempt)
                and attempt.done
                and attempt.question.at_once
                and attempt.then
            ):
                self.now = self._begin(attempt.then, now.part + 1)
                self.now.attempt.remark = attempt.remark
        elif attempt.done:
            now.revealed = True
        elif now.poll is None or now.about != now.state:
            chance = Chance("ask", self._seed, now.part, attempt.ask.key, self._cards_in_play())
            now.poll = (
                for_puzzle(attempt, chance)
                if isinstance(attempt, PuzzleAttempt)
                else for_question(attempt.question, chance)
            )
            now.posed, now.about, now.revealed = attempt.branch(), now.state, False

    def _cards_in_play(self) -> object:
        """Keeps the right answer from being the same letter at every step."""
        attempt = self.now.attempt
        if isinstance(attempt, PuzzleAttempt):
            return attempt.position.hands, len(attempt.found)
        return attempt.question.ruling.say()

    def update(self) -> None:
        self.settle()
        self.now.attempt.update()

    def _keep(self) -> None:
        self.settle()
        self._history.append(self.now.branch())

    @property
    def _strayed(self) -> bool:
        """Whether the teacher has tried something since the last press."""
        return self.now.attempt.remark not in (None, self._history[-1].attempt.remark)

    def forward(self) -> bool:
        """False if the step is over, and nothing has changed."""
        self.settle()
        now, attempt = self.now, self.now.attempt
        then = attempt.then if attempt.done else None
        if attempt.done and then is None:
            return False
        if self._strayed:
            self._keep()
        right = next((each for each in now.poll.options if each.right), None) if now.poll else None
        if then:
            self.now = self._begin(then, now.part + 1)
        elif right and not now.revealed:
            give(attempt, right.answer)
            now.about, now.revealed = now.state, True
        elif now.revealed and isinstance(attempt, PuzzleAttempt) and not attempt.waiting:
            now.poll = attempt.remark = None
        else:
            step_on(attempt)
        self._keep()
        return True

    def back(self) -> bool:
        """False at the very start of the step."""
        if not self._strayed:
            if len(self._history) == 1:
                return False
            self._history.pop()
        self.now = self._history[-1].branch()
        return True

    def ask(self, asking: bool) -> None:
        """To ask takes back an answer that has been shown, and anything said about it."""
        self.asking = asking
        if not asking:
            return
        now, attempt = self.now, self.now.attempt
        afresh = attempt.done or isinstance(attempt, QuestionAttempt)
        if afresh:
            task = attempt.puzzle if isinstance(attempt, PuzzleAttempt) else attempt.question
            self.now = self._begin(task, now.part)
        else:
            attempt.remark, attempt.rung = None, 0
        self._history = [
            earlier
            for earlier in self._history
            if earlier.part < now.part or not (afresh or earlier.state == now.state)
        ]
        self._keep()

    def ruling_on(self, option: PollOption) -> Remark | None:
        """What the engine would have said to an option, when it was offered."""
        assert self.now.posed is not None, "options come only with a poll"
        attempt = self.now.posed.branch()
        give(attempt, option.answer)
        return attempt.remark

    @property
    def is_long(self) -> bool:
        """A whole round is under way."""
        attempt = self.now.attempt
        return (
            isinstance(attempt, PuzzleAttempt)
            and bool(attempt.puzzle.goal.opponent)
            and not attempt.done
        )

    def play_out(self) -> None:
        """The rest of a whole round, as one press."""
        while self.is_long:
            step_on(self.now.attempt)
        self.now.poll = None
        self._keep()
