"""A pupil picks their name before anything else, and the teacher settles who may take one over."""

import zlib
from dataclasses import replace
from functools import partial

from cardgames.core.errors import UnreadableError
from cardgames.features.classroom.room import ClassVisit, Room
from cardgames.features.course.signature import Signature
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.history import History
from cardgames.ui.learner import Learner
from cardgames.ui.names import isolated, named, read_name
from cardgames.ui.screen import Block
from cardgames.ui.speech import words

MOST_LISTED = 300  # Anyone further down a list types their name.


class Cover(Block):
    """A question that takes the whole screen, while the page under it waits."""

    id: str
    title: str
    blocks: list[Block]


class NamePicker:
    """Covers a pupil's page until it is known who they are, and whose the saved progress is."""

    def __init__(self, room: Room, visit: ClassVisit) -> None:
        self._room, self._visit = room, visit

    @property
    def _row(self) -> str:
        """It differs between classes and between results files, even for one name."""
        return f"{zlib.crc32(bytes(self._room.results.path)):08x}-{self._visit.pupil}"

    def _is_inherited(self, learner: Learner) -> bool:
        """Whether this browser holds progress that was made under another name."""
        return Signature.of(learner).row not in ("", self._row) and learner.history != History()

    def sign(self, learner: Learner, *, even_if_inherited: bool = False) -> None:
        """Note in the browser whose it is now."""
        if even_if_inherited or not self._is_inherited(learner):
            name = self._room.name_of(self._visit.person)
            replace(Signature.of(learner).signed(name), row=self._row).keep(learner)

    def step_aside(self) -> None:
        self._room.holds.step_aside(self._visit.device, self._room.now)
        self._room.names_changed()

    def draw(self, ui: ScreenBuilder, learner: Learner) -> Cover | None:
        if self._visit.pupil and not self._is_inherited(learner):
            return None
        ui.taps.clear()
        ui.auto, holds = None, self._room.holds
        if self._visit.pupil:
            return self._whose_progress(ui, learner)
        if wanted := holds.requests.get(self._visit.device):
            said = blocks.text(ui.say("name-wait", name=isolated(holds.names[wanted])))
            back = blocks.buttons(ui.button("other-name", "name-other", self._withdraw))
            return _cover("wait", ui.say("name-wait-title"), said, back)
        listed = sorted(holds.names.items(), key=lambda each: each[1].casefold())[:MOST_LISTED]
        names = [ui.button(f"name-{n}", named(name), partial(self._pick, n)) for n, name in listed]
        label = "name-not-listed" if names else "name-type"
        typing = blocks.field(ui, "nickname", label, "pupil-ok", self._type)
        shown = [blocks.section("name-list", blocks.buttons(*names))] if names else []
        return _cover("pick", ui.say("name-ask"), *shown, typing)

    def _whose_progress(self, ui: ScreenBuilder, learner: Learner) -> Cover:
        name, last = self._room.name_of(self._visit.person), isolated(Signature.of(learner).name)

        def keep() -> None:
            learner.problems.drop()  # A half-done problem has the last pupil's first try in it.
            self.sign(learner, even_if_inherited=True)

        return _cover(
            "progress",
            ui.say("pupil-hello", name=isolated(name)),
            blocks.text(ui.say("name-inherited", name=last)),
            blocks.buttons(
                ui.button("not-me", "pupil-not-me", self.step_aside),
                ui.button("keep-progress", "name-keep-progress", keep),
                ui.button("new-pupil", "name-afresh", partial(learner.erase, everything=True)),
            ),
        )

    def _pick(self, pupil: int) -> None:
        self._room.holds.pick(self._visit.device, pupil, self._room.now)
        self._picked()

    def _type(self, typed: str) -> None:
        if not (name := read_name(typed)):
            raise UnreadableError(words("pupil-no-name"))
        self._room.holds.pick_typed(self._visit.device, name, self._room.now)
        self._picked()

    def _withdraw(self) -> None:
        self._room.holds.withdraw(self._visit.device)
        self._room.tell_teacher()

    def _picked(self) -> None:
        self._room.names_changed()
        if self._visit.device in self._room.holds.requests:
            self._room.tell_teacher()


def _cover(name: str, title: str, *shown: Block) -> Cover:
    return {"kind": "cover", "id": name, "title": title, "blocks": list(shown)}


def name_requests(ui: ScreenBuilder, room: Room) -> list[Block]:
    """What the teacher is asked, above any of their pages."""
    holds = room.holds
    requests = holds.requests

    def answer(asked: dict[str, int], allow: bool) -> None:
        for device, pupil in asked.items():
            if allow and holds.requests.get(device) == pupil:
                holds.give(device, pupil, room.now)
            holds.withdraw(device)
        room.names_changed(*asked)

    def question(name: str, said: str, asked: dict[str, int]) -> Block:
        yes = ui.button(f"allow-{name}", "name-allow", partial(answer, asked, True), primary=True)
        no = ui.button(f"refuse-{name}", "name-refuse", partial(answer, asked, False))
        return blocks.section("name-request", blocks.text(said), blocks.buttons(no, yes))

    # A tap is named after what it grants, so that it never lands on a request that came since.
    shown = [
        question(
            f"{pupil}-{device[:8]}",
            ui.say("name-request", name=isolated(holds.names[pupil]), held=holds.is_held(pupil)),
            {device: pupil},
        )
        for device, pupil in requests.items()
    ]
    unheld = {device: pupil for device, pupil in requests.items() if not holds.is_held(pupil)}
    if len(set(unheld.values())) == len(unheld) > 1:
        said = ui.say("name-requests", count=len(unheld))
        shown.insert(0, question(f"all-{len(unheld)}", said, unheld))
    return shown
