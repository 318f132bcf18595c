"""One step being done: its tasks in order, the hint ladder, and its entry in the history."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardgames.core.errors import UnreadableError
from cardgames.core.rulings import Rule
from cardgames.core.speech import sentences
from cardgames.core.tasks import (
    READ_FIRST,
    Mistake,
    Puzzle,
    Question,
    Skill,
    Task,
    asks_the_same,
    in_pattern,
    traps_in,
)
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.entry import EntryId, Outcome, first_try
from cardgames.ui.houses import house_of
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import RemarkView, StageView
from cardgames.ui.speech import words
from cardgames.ui.steps.attempt import LAST_RUNG, Attempt, AttemptHooks, Remark
from cardgames.ui.steps.drill import DrillPlace
from cardgames.ui.steps.puzzle_attempt import PuzzleAttempt
from cardgames.ui.steps.question_attempt import QuestionAttempt
from cardgames.ui.steps.step import Step

_HELP_RUNGS = {"worked": LAST_RUNG, "nudge": 1}
_KICKERS = {"worked": "help-worked", "nudge": "help-nudge", "none": "help-none"}


class StepRunner:
    """Takes a learner through one step's tasks, and records how it went."""

    def __init__(
        self,
        step: Step,
        task: Task,
        learner: Learner,
        seed: int,
        name: str = "",
        occasion: str = "",
    ) -> None:
        """The history knows a fixed problem by its `name`. A generated one has none."""
        self._learner, self._seed, self._name, self._occasion = learner, seed, name, occasion
        self._taught = learner.games[step.game.name]
        self._in_force = learner.settings.rules_for(step.game)
        self.drill_place: DrillPlace | None = None
        """Set once the step's own task has given way to a generated one."""
        self.serial = 0
        """Counts the tasks begun, so that the page knows a new one from a redrawn one."""
        self._begin(step, task)

    def _begin(self, step: Step, task: Task) -> None:
        task = in_pattern(task, self._learner.settings.pattern(step.deck))
        self.step, self._first, self.part = step, task, 0
        self.actions: list[str] = []
        """All that has been done in this problem, for `replay`."""
        self._rules = step.rules(self._in_force)
        self._hinted = self._missed = self._saw_answer = self.done = False
        self._made, self._avoided = set[str](), set[str]()
        self.entry_id: EntryId | None = None
        self.is_counted = False
        """The history's summary already stands for this problem, so it makes no entry."""
        self._has_mastered = False
        self.suspects: tuple[Mistake, ...] = ()
        """The mistakes that could each explain a wrong answer, until they are told apart."""
        self._start(task)

    def _start(self, task: Task) -> None:
        self.task, self.serial = task, self.serial + 1
        hooks = AttemptHooks(self._slipped, self._elsewhere, self.actions.append)
        self.attempt: Attempt = (
            PuzzleAttempt(task, self._taught.table(), hooks, self.step.help == "worked")
            if isinstance(task, Puzzle)
            else QuestionAttempt(task, self._taught, self._rules, hooks)
        )

    @property
    def parts(self) -> int:
        """How many questions the problem has in all. `part` counts those that are behind."""
        task, count = self._first, 1
        while isinstance(task, Question) and task.then:
            task, count = task.then, count + 1
        return count

    @property
    def skill(self) -> Skill | None:
        return self._taught.skills.get(self._first.skill or "")

    def _slipped(self, suspects: tuple[Mistake, ...], guessed: bool) -> None:
        self._missed = True
        # A guess is recorded only once a problem that was set to test it has borne it out.
        testing = place.suspects if (place := self.drill_place) and place.is_suspected else ()
        if len(suspects) == 1 and (not guessed or suspects[0].id in testing):
            self._made.add(suspects[0].id)
        elif suspects:
            self.suspects = suspects

    def _elsewhere(self, rule: Rule, fine: Callable[[Task], bool]) -> bool:
        """It is said once for each rule. That moment is noted, so that a reload says it too."""
        key, now = (
            f"aside/{self.step.game.name}/{rule.id}",
            f"{self._seed} {len(self.actions)} {self._name}",
        )
        if self._learner.drafts.get(key, now) != now or not self._is_fine_elsewhere(fine):
            return False
        self._learner.drafts.put(key, now)
        return True

    def _is_fine_elsewhere(self, fine: Callable[[Task], bool]) -> bool:
        game, first = self.step.game, self._first
        if isinstance(first, Question) and first.form == "watch" and first.ask != READ_FIRST:
            return False  # Under other rules there would have been other plays to watch.
        for preset in ("standard", game.house):
            other = game.rules.read(preset)
            if other == self._rules:
                continue
            task = self.step.exercise.build(other, self._seed)
            for _ in range(self.part):
                task = task.then if isinstance(task, Question) else None
            if task and asks_the_same(task, self.task) and fine(task):
                return True
        return False

    def update(self) -> None:
        """Move on from a task that has just been done."""
        self._settle()
        self.attempt.update()
        if self.is_tried and not self.is_counted:
            self._record()

    def _settle(self) -> None:
        attempt = self.attempt
        if self.done or not attempt.done:
            return
        if attempt.then is None:
            self._note_attempt()
            self.done = True
        elif isinstance(self.task, Question) and self.task.at_once:
            self._go_on()
            self.attempt.remark = attempt.remark
            self.serial -= 1

    def _note_attempt(self) -> None:
        attempt = self.attempt
        self._hinted |= not attempt.unaided
        self._saw_answer |= attempt.saw_answer
        if attempt.unaided and self.step.help == "none":
            self._avoided |= {slip.mistake.id for slip in traps_in(self.task)}

    def _tap_go_on(self) -> None:
        self.actions.append("on")
        self._go_on()

    def replay(self, actions: Sequence[str]) -> None:
        """Do again what was done before a reload."""
        for action in actions:
            kind, _, text = action.partition(" ")
            if self.done or self.attempt.done != (kind == "on"):
                raise UnreadableError(words("problem-restarted"))
            if kind == "on":
                self._tap_go_on()
            elif kind == "hint":
                self.attempt.climb()
            else:
                self.attempt.redo(kind, text, self.step.game)
            self._settle()

    def _go_on(self) -> None:
        then = self.attempt.then
        assert then is not None, "offered only when a task follows"
        self._note_attempt()
        self.part += 1
        self._start(then)

    def _record(self) -> None:
        learner, skill = self._learner, self.skill if self.step.help == "none" else None
        self.entry_id = self.entry_id or learner.new_id()
        entry = learner.entry(self.step.game, self._rules, self.entry_id)._replace(
            name="" if self.drill_place else self._name,
            occasion=self._occasion,
            outcome=self.outcome,
            done=self.done,
            skill=skill.id if skill else "",
            slipped=tuple(sorted(self._made)),
            avoided=tuple(sorted(self._avoided)),
        )
        before = learner.progress
        learner.record(entry)
        if skill:
            was, now = (each.standing(skill.key).mastered for each in (before, learner.progress))
            self._has_mastered |= now and not was
            if was and not now:
                learner.tell(words("mastery-lapsed", skill=skill.title))

    def another(self) -> None:
        """A fresh problem of the same kind, chosen to tell any suspected mistakes apart."""
        skill = self._taught.skills[self.suspects[0].skill] if self.suspects else self.skill
        assert skill is not None, "offered only for a step that has a skill"
        level = self._learner.progress.standing(skill.key).level
        number = self.drill_place.number + 1 if self.drill_place else 0
        self.drill_place = DrillPlace(skill.id, level, number, tuple(m.id for m in self.suspects))
        step, task = self.drill_place.problem(self._taught, self._in_force, self._seed)
        self._begin(replace(step, bare=step.bare or self.step.bare), task)

    @property
    def outcome(self) -> Outcome:
        """How the first try has gone."""
        return first_try(missed=self._missed, hinted=self._hinted or not self.attempt.unaided)

    @property
    def is_tried(self) -> bool:
        """Whether the first try is used up: by a hint, a wrong answer or the right one."""
        return self.done or self.outcome != "unaided"

    def draw(
        self,
        ui: ScreenBuilder,
        onward: Sequence[Control],
        links: Callable[[Rule], list[Control]] = lambda rule: [],
    ) -> StageView:
        """`onward` are the ways on once it is done. `links` lead from a ruling to its rule."""
        ui.use(self._learner.settings.look(self.step.game, self.step.deck, self.step.bare))
        attempt, remark = self.attempt, self.attempt.remark
        rung = _HELP_RUNGS.get(self.step.help)
        guide = attempt.hint_at(rung) if rung and not attempt.done else None
        pointing = remark if remark and (remark.tone != "note" or not guide) else guide
        solved = attempt.done and isinstance(attempt, PuzzleAttempt)
        ui.marks = list(pointing.cards if pointing else ())
        return {
            "serial": self.serial,
            "kicker": ui.say("fresh-problem" if self.drill_place else _KICKERS[self.step.help]),
            "asides": self._asides(ui),
            "task": ui.say("task-solved" if solved else attempt.ask),
            "guide": ui.say(guide.message) if guide else None,
            "remark": self._remark(ui, remark, links) if remark else None,
            "tone": pointing.tone if pointing else None,
            "scene": attempt.scene(ui) | {"title": ui.say("table")},
            "buttons": self._buttons(ui, onward),
        }

    def _asides(self, ui: ScreenBuilder) -> list[str]:
        asides = []
        if self._rules != self._in_force:
            key = "other-tables-named" if self.step.under == self._rules.preset else "other-tables"
            house = house_of(self._learner, self.step.game, self._rules)
            asides.append(ui.say(key, rules=house.title))
        if ui.voice.faces and not self.step.deck:
            asides.append(ui.say("french-key"))
        return asides

    def _remark(
        self, ui: ScreenBuilder, remark: Remark, links: Callable[[Rule], list[Control]]
    ) -> RemarkView:
        lead = remark.lead(self.attempt.rung)
        if self._has_mastered and self.skill:  # On a phone the ruling covers all that is above it.
            lead = sentences(lead, words("mastery-won", skill=self.skill.title))
        if maxim := self.task.maxim:  # No rule settles it, so none is named or linked to.
            return remark.draw(ui, [], words("lead-maxim") if remark.message == maxim else lead)
        return remark.draw(ui, links(remark.rule) if remark.rule else [], lead)

    def _buttons(self, ui: ScreenBuilder, onward: Sequence[Control]) -> list[Control]:
        attempt = self.attempt
        if not attempt.done:
            return [attempt.hint_button(ui), *attempt.buttons(ui)]
        if not self.done:
            return [ui.button("go-on", "go-on", self._tap_go_on, primary=True)]
        if self.suspects or (self.skill and self._saw_answer):
            label = "one-to-be-sure" if self.suspects else "one-like-it"
            others = [each | {"primary": False} for each in onward if each["id"] != "another"]
            return [*others, ui.button("another", label, self.another, primary=True)]
        return list(onward)

    def next_tap(self) -> tuple[str, str | None]:
        """What following the hints leads to next, until the step is done."""
        return ("go-on", None) if self.attempt.done else self.attempt.next_tap()
