"""`#teach` itself, and the page that starts a class and shows how to join."""

import os
from functools import partial

from cardgames.core.errors import InputError
from cardgames.features.classroom.classes import SchoolClass, chosen_class, classes_in
from cardgames.features.classroom.member import class_of
from cardgames.features.classroom.room import TEACHER_VARIABLE, Invitation, Room
from cardgames.features.site.device import on_a_computer
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.blocks import Section, teachers_page
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.built_site import built_site
from cardgames.ui.frame import rules_switch, setting_switch
from cardgames.ui.learner import Learner
from cardgames.ui.qr import qr_code
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView

SERVE_A_CLASS = "cardgames serve --class-size 30 --share"
START = "teach/join/start"
_PLACES = {
    "teach-group-class": (
        ("teach/classes", "teach-classes", "teach-classes-about"),
        ("teach/homework", "teach-homework", "teach-homework-about"),
        ("teach/class", "teach-class", "teach-class-about"),
    ),
    "teach-group-lesson": (
        ("teach/present", "teach-present", "teach-present-about"),
        ("teach/print", "teach-print", "teach-print-about"),
        ("teach/join", "teach-join", "teach-join-about"),
    ),
    "teach-group-own": (
        ("teach/unit", "teach-unit-link", "teach-unit-about"),
        ("teach/exercises", "teach-exercises-link", "teach-exercises-about"),
        ("teach/online", "teach-online", "teach-online-about"),
        ("teach/lessons", "teach-lessons", "teach-lessons-about"),
    ),
}


def class_choices(learner: Learner) -> dict[str, str]:
    return {"lang": learner.settings.lang, "rules": learner.settings.rules_text()}


class _ClassCodePage:
    """While the class code shows, pupils who join get the teacher's rules and language."""

    game = None

    def __init__(self, learner: Learner) -> None:
        member = class_of(learner)
        self._learner, self._room = learner, member.room if member else None
        self._ending = False
        self._next: SchoolClass | None = None
        """The class to change to, while the teacher is asked whether they are sure."""

    def update(self) -> None:
        if self._room and self._room.choices != (choices := class_choices(self._learner)):
            self._room.choose(choices, self._learner.now)

    def _start(self, ui: ScreenBuilder) -> Control | None:
        """A class needs the server itself, so from a kernel this leads to the server's own page."""
        link = ui.link("class-start", START, name="start-class", primary=True)
        if self._room:
            return link
        path = os.environ.get(TEACHER_VARIABLE)
        return link | {"href": f"{path}#{START}"} if path else None

    def _class(self, ui: ScreenBuilder, look: str) -> list[Block]:
        """How to join and the way to end it, or else the way to start it."""
        room, start = self._room, self._start(ui)
        if not (room and room.invitation):
            if start is None:
                return []
            about = blocks.text(ui.say("class-start-about"))
            return [blocks.section("panel.class-start", about, blocks.buttons(start))]
        if self._ending:
            stay = ui.button("end-no", "class-end-no", partial(self._ask_to_end, False))
            end = ui.button("end-yes", "class-end-yes", partial(self._end, room), danger=True)
            return [blocks.caution(ui.say("class-end-sure"), stay, end)]
        ways = [ui.button("end-class", "class-end", partial(self._ask_to_end, True), steady=True)]
        if start and not room.invitation.reachable:
            ways.insert(0, start | {"label": ui.say("class-open")})
        return [_joining(ui, room, room.invitation, look, ways), *self._which_class(ui, room)]

    def _which_class(self, ui: ScreenBuilder, room: Room) -> list[Block]:
        if later := self._next:
            return [
                blocks.caution(
                    ui.say("class-change-sure", old=room.group.title, new=later.title),
                    ui.button("change-no", "class-end-no", partial(setattr, self, "_next", None)),
                    ui.button("change-yes", "class-change-yes", partial(self._choose, room, later)),
                )
            ]
        try:
            every, chosen = classes_in(room.results), chosen_class(room.results)
        except InputError as error:
            return [blocks.text(ui.say(error.message), "problem")]
        current = room.group.id if room.invitation else chosen.id
        buttons = [
            ui.button(
                f"class-{each.id}",
                each.title,
                partial(self._choose, room, each),
                pressed=each.id == current,
            )
            for each in every
        ]
        switch = blocks.section("class-switch", blocks.switch(ui.say("class-in-room"), buttons))
        return [switch] if every[1:] or every[0].name else []

    def _choose(self, room: Room, group: SchoolClass) -> None:
        if room.pupils_here and group.id != room.group.id and self._next is None:
            self._next = group
            return
        self._next = None
        group.choose()
        if room.invitation:
            room.take_chosen_class()

    def _ask_to_end(self, asking: bool) -> None:
        self._ending = asking

    def _end(self, room: Room) -> None:
        room.host.close_to_pupils()
        self._ending = False


class TeachPage(_ClassCodePage):
    """The teacher's front page."""

    path = ("teach",)

    def draw(self, ui: ScreenBuilder) -> PageView:
        learner = self._learner
        shown = self._class(ui, "joining")
        for heading, listed in _PLACES.items():
            places = [ui.link(title, path, note=ui.say(about)) for path, title, about in listed]
            if self._room and self._room.invitation and heading == "teach-group-lesson":
                places += [
                    ui.link("teach-tables", "teach/tables", note=ui.say("teach-tables-about"))
                ]
            title = blocks.heading(ui.say(heading))
            shown.append(blocks.section("places", title, blocks.links(places)))
        choices = blocks.section(
            "panel.teach-choices",
            *(rules_switch(ui, each.game, learner, "teach") for each in GAMES.values()),
            setting_switch(ui, "lang", learner, "teach"),
        )
        return {"title": ui.say("teach-title"), "wide": True, "blocks": [*shown, choices]}


class ClassJoinPage(_ClassCodePage):
    """Shows a class how to join. It is safe on the projector: it shows nobody's work."""

    def __init__(self, learner: Learner, starting: bool = False) -> None:
        super().__init__(learner)
        self._starting = starting

    @property
    def _asking(self) -> bool:
        room = self._room
        return bool(self._starting and room and not (room.invitation and room.invitation.reachable))

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(START.split("/")) if self._asking else ("teach", "join")

    def draw(self, ui: ScreenBuilder) -> PageView:
        if self._room and self._asking:
            return teachers_page(ui, "class-start", self._question(ui, self._room), wide=False)
        shown = self._class(ui, "joining.projected") or [_elsewhere(ui)]
        return teachers_page(
            ui, "teach-join", *shown, wide=bool(self._room and self._room.invitation)
        )

    def _question(self, ui: ScreenBuilder, room: Room) -> Block:
        return blocks.section(
            "panel",
            blocks.heading(ui.say("class-start-sure")),
            blocks.text(ui.say("class-start-means")),
            blocks.text(ui.say("class-start-firewall"), "about"),
            *self._which_class(ui, room),
            blocks.buttons(
                ui.link("class-start-no", "teach", name="start-no"),
                ui.button("start-yes", "class-start-yes", partial(self._open, room), primary=True),
            ),
        )

    def _open(self, room: Room) -> None:
        room.host.open_to_network()
        self._starting = False


def _elsewhere(ui: ScreenBuilder) -> Section:
    """Under a host that cannot start a class."""
    if built_site():
        return blocks.section(
            "panel",
            blocks.text(ui.say("join-by-link")),
            blocks.buttons(ui.link("join-make-link", "teach/homework", primary=True)),
            *on_a_computer(ui, "site-class-needs-computer", SERVE_A_CLASS),
        )
    return blocks.section(
        "panel",
        blocks.text(ui.say("join-how")),
        blocks.text(SERVE_A_CLASS, "command"),
        blocks.text(ui.say("join-how-then")),
        blocks.buttons(ui.link("teach-online", "teach/online")),
    )


def _joining(
    ui: ScreenBuilder, room: Room, invitation: Invitation, look: str, ways: list[Control]
) -> Section:
    notes = [ui.say("join-count", count=len(room.pupils_here), size=room.size)]
    if not invitation.reachable:
        notes.append(ui.say("join-only-here"))
    elif invitation.other_hosts:
        notes.append(ui.say("join-other-hosts", hosts=", ".join(invitation.other_hosts)))
    return blocks.section(
        look,
        *([qr_code(ui, invitation.link)] if invitation.reachable else []),
        blocks.section(
            "directions",
            blocks.text(ui.say("join-scan", square=invitation.reachable)),
            blocks.text(invitation.page.removeprefix("http://").rstrip("/"), "typed"),
            blocks.text(ui.say("join-code")),
            blocks.text(invitation.code, "typed"),
            *(blocks.text(note, "about") for note in notes),
            blocks.buttons(*ways),
        ),
    )
