"""The projector's page: one slide at a time, its quiet controls, and the link for everyone."""

from collections.abc import Callable
from functools import partial
from typing import TypedDict

from cardgames.core.tasks import in_pattern
from cardgames.features.classroom.member import ClassMember, class_of
from cardgames.features.classroom.teacher_pages import class_choices
from cardgames.features.present.menu_page import address
from cardgames.features.present.playlist import Playlist
from cardgames.features.present.slide import PresenterSwitches, Slide, SlideView
from cardgames.features.present.step import PresentedStep
from cardgames.features.present.voting import ballot_of, draw_with_votes
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.address import Address
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.houses import rules_in_link
from cardgames.ui.learner import Learner
from cardgames.ui.links import only_for_this_computer
from cardgames.ui.qr import qr_code
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

_LONGEST_SPELT = 250  # Nobody would copy a longer link from the board.
USUAL_SEED = 1
"""Unless the address names a seed, what a teacher tried at home is what the class will see."""


class RemoteControls(TypedDict):
    """The row of buttons under a slide."""

    label: str
    leave: Control
    count: str | None
    full: str
    refused: str
    switches: list[Control]
    moves: list[Control]


class PresenterView(PageView):
    """A page that `present.js` draws in place of the usual frame."""

    present: RemoteControls


class PresenterPage:
    """Steps through a playlist on the projector."""

    def __init__(self, playlist: Playlist, switches: PresenterSwitches, learner: Learner) -> None:
        self.game, self._playlist, self._learner = playlist.game, playlist, learner
        self._switches, self._sharing = switches, False
        self._seed = USUAL_SEED if learner.seed is None else learner.seed
        self._slides: dict[int, Slide] = {}
        self._member = class_of(learner)
        self._following: Playlist | None = None
        self._open(playlist.first)

    @property
    def path(self) -> tuple[str, ...]:
        return (*self._playlist.root, *self._playlist.path(self._place), *self._switched_on)

    @property
    def _switched_on(self) -> list[str]:
        return [name for name, on in vars(self._switches).items() if on]

    @property
    def slide(self) -> Slide | None:
        """None at the ending."""
        return self._slides.get(self._place)

    def _open(self, place: int, *, as_left: bool = False) -> None:
        if place < self._playlist.count and not (as_left and place in self._slides):
            step, task = self._playlist.item(place, self._seed)
            task = in_pattern(task, self._learner.settings.pattern(step.deck))
            rules = self._learner.settings.rules_for(self.game)
            show = PresentedStep(step, task, rules, self._seed, self._switches.ask)
            self._slides[place] = Slide(show, self._switches, self._playlist.known(place))
        self._place, self._sharing = place, False
        self._following = None if self.slide else self._playlist.following(self._learner)
        if self.slide and self.slide.show.asking != self._switches.ask:
            self.slide.show.ask(self._switches.ask)

    def _forward(self) -> None:
        if self._sharing:
            self._sharing = False
        elif self.slide and not self.slide.show.forward():
            self._skip()
        elif self._following:
            self._playlist, self._slides = self._following, {}
            self._open(0)

    def _backward(self) -> None:
        if self._sharing:
            self._sharing = False
        elif not (self.slide and self.slide.show.back()) and self._place:
            self._open(self._place - 1, as_left=True)

    def _skip(self) -> None:
        self._open(self._place + 1)

    def _flip(self, switch: str) -> None:
        setattr(self._switches, switch, not getattr(self._switches, switch))
        self._sharing = False
        if switch == "ask" and self.slide:
            self.slide.show.ask(self._switches.ask)

    def _share(self) -> None:
        self._sharing = not self._sharing

    def _follow_me(self, member: ClassMember) -> None:
        """A question would cover the step on their phones, so it is put away."""
        if self._switches.ask:
            self._flip("ask")
        room, learner = member.room, self._learner
        room.choose(class_choices(learner), learner.now)
        room.followed = self._playlist.pupils_path(self._place)[0], self._seed
        member.lead_class_to(self._pupils_address)
        learner.tell(words("present-following", count=len(room.pupils_here)))

    def update(self) -> None:
        slide, ballot = self.slide, None
        if slide and not self._sharing:
            slide.update()
        if slide and self._member:
            faces = self._learner.settings.look(self.game, slide.show.step.deck).faces or {}
            ballot = ballot_of(slide, self._playlist.pupils_path(self._place), faces)
        if self._member:
            self._member.ask_class(ballot, self._learner.now)

    def draw(self, ui: ScreenBuilder) -> PresenterView:
        playlist, slide, place = self._playlist, self.slide, self._place
        page: PageView = {
            "title": playlist.title(ui),
            "view": f"{playlist.path(0)} {place} {self._sharing}",
        }
        if self._sharing:
            page["blocks"] = self._link(ui)
        elif slide:
            page["stage"] = self._stage(ui, slide)
        else:
            ways = blocks.buttons(*self._ways_on(ui), playlist.leave(ui) | {"id": "menu"})
            said = [blocks.heading(ui.say("present-end")), *playlist.prose(ui, place)]
            page["blocks"] = [
                blocks.section("finale", blocks.emblem(GAMES[self.game.name]), *said, ways)
            ]
        return {**page, "present": self._controls(ui)}

    def _ways_on(self, ui: ScreenBuilder) -> list[Control]:
        if later := self._following:
            label = words("next-lesson", title=later.title(ui))
            onward = address(*later.path(0), *self._switched_on)
            return [ui.link(label, onward, name="next", primary=True)]
        return self._playlist.ways_on(ui)

    def _stage(self, ui: ScreenBuilder, slide: Slide) -> SlideView:
        show, settings = slide.show, self._learner.settings
        ui.use(settings.look(self.game, show.step.deck, show.step.bare))
        asides = []
        if show.rules != settings.rules_for(self.game):
            asides.append(ui.say("other-tables-named", rules=self.game.rules_name(show.rules)))
        if ui.voice.faces and not show.step.deck:
            asides.append(ui.say("french-key"))
        held_back = show.asking and self._playlist.prose_tells
        prose = [] if held_back else self._playlist.prose(ui, self._place)
        view = draw_with_votes(ui, slide, self._member, self._learner.now)
        return view | {"prose": prose, "asides": asides}

    def _controls(self, ui: ScreenBuilder) -> RemoteControls:
        slide, switches = self.slide, self._switches

        def button(
            label: str, act: Callable[[], None], offered: object, pressed: bool | None = None
        ) -> Control:
            name = label.removeprefix("present-")
            # A clicker can be quicker than the screen, and every press must count.
            on_tap = act if offered else None
            return ui.button(name, label, on_tap, steady=True, icon=name, pressed=pressed)

        def switch(label: str, offered: object) -> Control:
            name = label.removeprefix("present-")
            return button(label, partial(self._flip, name), offered, getattr(switches, name))

        count, member, follow = self._playlist.count, self._member, []
        if member and member.room.invitation:
            follow = [button("present-follow", partial(self._follow_me, member), slide)]
        return {
            "label": ui.say("present-controls"),
            "leave": self._playlist.leave(ui),
            "count": f"{self._place + 1}/{count}" if slide and count > 1 else None,
            "full": ui.say("present-full"),
            "refused": ui.say("present-full-refused"),
            "switches": [
                switch("present-ask", slide),
                *follow,
                switch("present-hide", slide and (slide.has_hand or switches.hide)),
                switch("present-others", slide and (slide.other_hands or switches.others)),
                button("present-share", self._share, True, pressed=self._sharing),
            ],
            "moves": [
                button("present-backward", self._backward, True) | {"icon": "left"},
                button("present-forward", self._forward, slide or self._sharing or self._following)
                | {"icon": "right"},
                button("present-skip", self._skip, slide),
            ],
        }

    @property
    def _pupils_address(self) -> str:
        """Every setting that bears on the cards is spelt out, so that a pupil's own give way."""
        settings = self._learner.settings
        stated = [
            ("lang", settings.lang),
            *rules_in_link(self._learner, self.game, settings.rules_for(self.game)),
            ("seed", str(self._seed)),
            *[("deck", settings.deck)] * bool(GAMES[self.game.name].french_faces),
        ]
        return str(Address(self._playlist.pupils_path(self._place), tuple(stated)))

    def _link(self, ui: ScreenBuilder) -> list[Block]:
        link = ui.links.for_pupils(self._pupils_address)
        beside = blocks.section(
            "beside",
            blocks.heading(ui.say("present-share")),
            *[blocks.text(ui.say("present-scan"))] * (not only_for_this_computer(link.url)),
            *[blocks.text(link.url, "spelt")] * (len(link.url) <= _LONGEST_SPELT),
            blocks.link_to_copy(ui, "present-link", link),
        )
        return [blocks.section("everyone", qr_code(ui, link.url), beside)]
