"""A pupil's checklist for one homework, and the page on which they hand it in."""

from functools import partial

from cardgames.core.errors import InputError
from cardgames.features.classroom.member import class_of
from cardgames.features.classroom.set_homework import classes_with
from cardgames.features.course.homework import name_field, usual_name
from cardgames.features.course.homework_code import BEGUN, FINISHED
from cardgames.features.course.signature import MOST_TURNS, Signature
from cardgames.features.homework.pupils_homework import PupilsHomework
from cardgames.features.homework.tasks import state_said, task_title
from cardgames.ui import blocks
from cardgames.ui.address import LONGEST_ADDRESS
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.links import LONGEST_LAUNCH
from cardgames.ui.names import isolated, named
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

HAND_IN = "hand-in"


class ChecklistPage:
    """The tasks with how far each has got, and the way to hand them in."""

    game = None

    def __init__(self, homework: PupilsHomework) -> None:
        self._homework, self._learner, self.path = homework, homework.learner, homework.path
        self._changing = False
        homework.remember()

    def draw(self, ui: ScreenBuilder) -> PageView:
        homework, states = self._homework, self._homework.states
        links = []
        for number, (task, state) in enumerate(zip(homework.tasks, states, strict=True), start=1):
            said = state_said(task, state)
            if state == BEGUN:
                said = words("homework-so-far", done=task.done(homework.answers), size=task.size)
            links.append(
                ui.link(
                    task_title(
                        homework.assignment.tasks[number - 1], homework.library, ui.voice.lang
                    ),
                    homework.address(number),
                    f"task-{number}",
                    mark=str(number),
                    note=ui.say("homework-task-size", game=task.game.title, count=task.size),
                    state=ui.say(said),
                    good=state >= FINISHED,
                )
            )
        left = [number for number, state in enumerate(states, start=1) if state < FINISHED]
        ways = [ui.link("homework-hand-in", homework.address(HAND_IN), HAND_IN, primary=not left)]
        if left:
            label = "homework-carry-on" if any(states) else "homework-start"
            ways.insert(0, ui.link(label, homework.address(left[0]), "start", primary=True))
        about = blocks.text(ui.say("homework-to-do" if left else "homework-all-done"), "pitch")
        shown = [about, blocks.links(links), blocks.buttons(*ways), *self._turns(ui, any(states))]
        return {"title": ui.say("homework-title"), "blocks": shown}

    def _turns(self, ui: ScreenBuilder, begun: bool) -> list[Block]:
        """In a live class, the name that was picked says whose turn it is."""
        signature = Signature.of(self._learner)
        if self._learner.classroom or not (begun or signature.names[1:]):
            return []
        if not self._changing:
            label = words("homework-not-name", name=isolated(signature.name))
            change = partial(setattr, self, "_changing", True)
            other = ui.button("not-me", label if signature.name else "homework-not-me", change)
            return [blocks.buttons(other)]
        labels = [
            named(name) if name else words("homework-person", number=turn + 1)
            for turn, name in enumerate(signature.names)
        ]
        labels += [words("homework-someone-new")] * (len(labels) < MOST_TURNS)
        turns = (
            ui.button(f"turn-{n}", label, partial(self._pass_to, n), pressed=n == signature.turn)
            for n, label in enumerate(labels)
        )
        return [blocks.caution(ui.say("homework-whose"), *turns)]

    def _pass_to(self, turn: int) -> None:
        Signature.of(self._learner).passed_to(turn).keep(self._learner)
        self._changing = False


class HandInPage:
    """A code to copy by hand, and a link and a file with the pupil's name in them."""

    game = None

    def __init__(self, homework: PupilsHomework) -> None:
        self._homework, self._learner = homework, homework.learner
        self.path = (*homework.path, HAND_IN)

    def draw(self, ui: ScreenBuilder) -> PageView:
        homework, shown = self._homework, list[Block]()
        back = ui.link("homework-back", homework.address(), "checklist")
        if left := sum(state < FINISHED for state in homework.states):
            shown.append(blocks.caution(ui.say("homework-unfinished", count=left), back))
        if self._teacher_has_it():
            shown.append(blocks.text(ui.say("homework-in-class"), "done"))
        code = blocks.section(
            "panel",
            blocks.heading(ui.say("homework-your-code")),
            blocks.text(homework.code, "homework-code"),
            blocks.text(ui.say("homework-copy-code")),
        )
        return {
            "title": ui.say("homework-hand-in"),
            "steps": {"back": back},
            "blocks": [*shown, code, self._sending(ui)],
        }

    def _teacher_has_it(self) -> bool:
        member = class_of(self._learner)
        if not (member and member.visit.pupil and self._homework.answers):
            return False
        if member.room.unsaved.holds(member.visit.pupil):
            return False
        try:
            with member.room.results.reading() as file:
                return member.room.group.id in classes_with(file, self._homework.assignment.id)
        except InputError:  # The code is still worth showing.
            return False

    def _sending(self, ui: ScreenBuilder) -> Block:
        """The link is shown with the name that is in it, so that it is never sent under another."""
        learner, name = self._learner, usual_name(self._learner)
        parts: list[Block] = [blocks.heading(ui.say("homework-or-send"))]
        if not (learner.classroom and name):
            button = "homework-change-name" if name else "homework-sign"
            parts.append(name_field(ui, learner, "sign", button, lambda _: None))
        if name:
            work = self._homework.hand_in(name)
            link = ui.links.shared(work.address)
            if len(link.url) < (LONGEST_LAUNCH if ui.links.host else LONGEST_ADDRESS):
                label = words("homework-link-of", name=isolated(name))
                # The teacher can paste it even where it does not open.
                parts.append(blocks.link_to_copy(ui, label, link) | {"audience": None})
            label, save = words("homework-file-of", name=isolated(name)), work.hand_over
            parts.append(blocks.buttons(ui.button("save-homework", label, partial(save, learner))))
        return blocks.section("panel", *parts)
