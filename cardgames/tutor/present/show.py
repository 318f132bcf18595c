"""One step in front of a room: forward and back, a beat at a time. It records no progress."""

from dataclasses import dataclass, replace

from cardgames.core.chance import Chance
from cardgames.core.house import HouseRules
from cardgames.core.tasks import Puzzle, Task
from cardgames.tutor.answering import Answering
from cardgames.tutor.attempt import Remark, Watcher
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.playing import Playing
from cardgames.tutor.present.acting import Go, give, step_on
from cardgames.tutor.present.ballot import Ballot, Option, for_puzzle, for_question
from cardgames.tutor.steps import Step

_NOBODY = Watcher(lambda suspects: None, lambda fine: None)


@dataclass
class Beat:
    """All that one press of "forward" changes."""

    go: Go
    part: int = 0
    """Which of the step's tasks this is."""
    ballot: Ballot | None = None
    posed: Go | None = None
    """The go as it stood when the ballot was drawn up."""
    about: object = None
    """The state of play that the ballot belongs to."""
    revealed: bool = False

    def branch(self) -> "Beat":
        return replace(self, go=self.go.branch())

    @property
    def state(self) -> object:
        return (self.go.position, len(self.go.found)) if isinstance(self.go, Playing) else ()


class Show:
    def __init__(self, step: Step, task: Task, rules: HouseRules, seed: int, asking: bool) -> None:
        self.step, self.rules, self.asking = step, step.rules(rules), asking
        self._seed = seed
        self.now = self._begin(task, 0)
        self._beats: list[Beat] = []
        self._keep()

    def _begin(self, task: Task, part: int) -> Beat:
        subject = SUBJECTS[self.step.game.name]
        if isinstance(task, Puzzle):
            return Beat(Playing(task, subject.table(), _NOBODY), part)
        return Beat(Answering(task, subject, self.rules, _NOBODY), part)

    def settle(self) -> None:
        """Catch up with whatever the teacher has tried on the cloth."""
        now, go = self.now, self.now.go
        if not self.asking:
            now.ballot, now.revealed = None, False
            if isinstance(go, Answering) and go.done and go.question.at_once and go.then:
                self.now = self._begin(go.then, now.part + 1)
                self.now.go.remark = go.remark
        elif go.done:
            now.revealed = True
        elif now.ballot is None or now.about != now.state:
            chance = Chance("ask", self._seed, now.part, go.ask.key, self._cards_in_play())
            now.ballot = (
                for_puzzle(go, chance)
                if isinstance(go, Playing)
                else for_question(go.question, chance)
            )
            now.posed, now.about, now.revealed = go.branch(), now.state, False

    def _cards_in_play(self) -> object:
        """Keeps the right answer from being the same letter at every step."""
        go = self.now.go
        if isinstance(go, Playing):
            return go.position.hands, len(go.found)
        return go.question.ruling.say()

    def _keep(self) -> None:
        self.settle()
        self._beats.append(self.now.branch())

    @property
    def _strayed(self) -> bool:
        """Whether the teacher has tried something since the last beat."""
        return self.now.go.remark not in (None, self._beats[-1].go.remark)

    @property
    def _right_option(self) -> Option | None:
        options = self.now.ballot.options if self.now.ballot else ()
        return next((option for option in options if option.right), None)

    def forward(self) -> bool:
        """False if the step is over, and nothing has changed."""
        self.settle()
        now, go = self.now, self.now.go
        then = go.then if go.done else None
        if go.done and then is None:
            return False
        if self._strayed:
            self._keep()
        if then:
            self.now = self._begin(then, now.part + 1)
        elif self._right_option and not now.revealed:
            self._reveal()
        elif now.revealed and isinstance(go, Playing) and not go.waiting:
            now.ballot = go.remark = None
        else:
            step_on(go)
        self._keep()
        return True

    def _reveal(self) -> None:
        assert self._right_option is not None, "only a ballot with options is revealed"
        give(self.now.go, self._right_option.answer)
        self.now.about, self.now.revealed = self.now.state, True

    def back(self) -> bool:
        """False at the very start of the step."""
        if not self._strayed:
            if len(self._beats) == 1:
                return False
            self._beats.pop()
        self.now = self._beats[-1].branch()
        return True

    def ask(self, asking: bool) -> None:
        """To ask takes back an answer that has been shown, and anything said about it."""
        self.asking = asking
        if not asking:
            return
        now, go = self.now, self.now.go
        afresh = go.done or isinstance(go, Answering)
        if afresh:
            self.now = self._begin(go.puzzle if isinstance(go, Playing) else go.question, now.part)
        else:
            go.remark, go.rung = None, 0
        self._beats = [
            beat
            for beat in self._beats
            if beat.part < now.part or not (afresh or beat.state == now.state)
        ]
        self._keep()

    def ruling_on(self, option: Option) -> Remark | None:
        """What the engine would have said to an option, when it was offered."""
        assert self.now.posed is not None, "options come only with a ballot"
        go = self.now.posed.branch()
        give(go, option.answer)
        return go.remark

    @property
    def is_long(self) -> bool:
        """A whole round is under way."""
        go = self.now.go
        return isinstance(go, Playing) and bool(go.puzzle.goal.opponent) and not go.done

    def play_out(self) -> None:
        """The rest of a whole round, as one beat."""
        while self.is_long:
            step_on(self.now.go)
        self.now.ballot = None
        self._keep()
