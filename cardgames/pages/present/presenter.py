"""The projector's page: one slide at a time, its quiet controls, and the link for everyone."""

from collections.abc import Callable
from functools import partial

from cardgames.pages import blocks
from cardgames.pages.present.menu import ROOT
from cardgames.pages.present.programme import Programme
from cardgames.pages.sharing import qr_code
from cardgames.tutor.address import Address
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.present.show import Show
from cardgames.tutor.present.slide import Slide, Switches

USUAL_SEED = 1
"""Unless the address names a seed, what a teacher tried at home is what the class will see."""


class Presenter:
    def __init__(self, programme: Programme, switches: Switches, learner: Learner) -> None:
        self.game, self._programme, self._learner = programme.game, programme, learner
        self._switches, self._sharing = switches, False
        self._seed = USUAL_SEED if learner.seed is None else learner.seed
        self._slides: dict[int, Slide] = {}
        self._open(programme.first)

    @property
    def path(self) -> tuple[str, ...]:
        switched_on = (name for name, on in vars(self._switches).items() if on)
        return (*ROOT, *self._programme.path(self._place), *switched_on)

    @property
    def slide(self) -> Slide | None:
        """None at the ending."""
        return self._slides.get(self._place)

    def _open(self, place: int, *, as_left: bool = False) -> None:
        if place < self._programme.count and not (as_left and place in self._slides):
            item = self._programme.item(place, self._seed)
            rules = self._learner.settings.rules_for(self.game)
            show = Show(item.step, item.task, rules, self._seed, self._switches.ask)
            self._slides[place] = Slide(show, self._switches, item.known)
        self._place, self._sharing = place, False
        if self.slide and self.slide.show.asking != self._switches.ask:
            self.slide.show.ask(self._switches.ask)

    def _forward(self) -> None:
        if self._sharing:
            self._sharing = False
        elif self.slide and not self.slide.show.forward():
            self._skip()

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

    def draw(self, pen: Pen) -> Json:
        programme, slide, place = self._programme, self.slide, self._place
        page: Json = {"title": programme.title(pen), "view": f"{place} {self._sharing}"}
        if self._sharing:
            page["blocks"] = self._link(pen)
        elif slide:
            page["stage"] = self._stage(pen, slide)
        else:
            ways = blocks.buttons(*programme.ways_on(pen), programme.leave(pen) | {"id": "menu"})
            said = [blocks.heading(pen.say("present-end")), *programme.prose(pen, place)]
            page["blocks"] = [blocks.section("finale", blocks.emblem(self.game), *said, ways)]
        counted = bool(slide) and programme.count > 1
        page["present"] = {
            "label": pen.say("present-controls"),
            "leave": programme.leave(pen),
            "count": f"{place + 1}/{programme.count}" if counted else None,
            "full": pen.say("present-full"),
            "refused": pen.say("present-full-refused"),
            **self._controls(pen),
        }
        return page

    def _stage(self, pen: Pen, slide: Slide) -> Json:
        show, settings = slide.show, self._learner.settings
        pen.use(settings.look(self.game, show.step.deck, show.step.bare))
        asides = []
        if show.rules != settings.rules_for(self.game):
            asides.append(pen.say("other-tables-named", rules=self.game.rules_name(show.rules)))
        if pen.voice.faces and not show.step.deck:
            asides.append(pen.say("french-key"))
        # The lesson's own words often work the answer out.
        prose = [] if show.asking else self._programme.prose(pen, self._place)
        return slide.draw(pen) | {"prose": prose, "asides": asides}

    def _controls(self, pen: Pen) -> Json:
        slide, switches = self.slide, self._switches

        def button(name: str, act: Callable[[], None], offered: object, **looks: object) -> Json:
            # A clicker can be quicker than the screen, and every press must count.
            return pen.button(
                name, f"present-{name}", act if offered else None, steady=True, icon=name, **looks
            )

        def switch(name: str, offered: object) -> Json:
            return button(name, partial(self._flip, name), offered, pressed=getattr(switches, name))

        return {
            "switches": [
                switch("ask", slide),
                switch("hide", slide and (slide.has_hand or switches.hide)),
                switch("others", slide and (slide.other_hands or switches.others)),
                button("share", self._share, True, pressed=self._sharing),
            ],
            "moves": [
                button("backward", self._backward, True) | {"icon": "left"},
                button("forward", self._forward, slide or self._sharing) | {"icon": "right"},
                button("skip", self._skip, slide),
            ],
        }

    def _link(self, pen: Pen) -> list[Json]:
        """Every setting that bears on the cards is spelt out, so that a pupil's own give way."""
        settings = self._learner.settings
        stated = [
            ("lang", settings.lang),
            ("rules", settings.rules_text(self.game)),
            ("seed", str(self._seed)),
            *[("deck", settings.deck)] * bool(SUBJECTS[self.game.name].french_faces),
        ]
        address = str(Address(self._programme.pupils_path(self._place), tuple(stated)))
        link = pen.way_in.link(address)
        words = blocks.section(
            "beside",
            blocks.heading(pen.say("present-share")),
            blocks.text(pen.say("present-scan")),
            blocks.text(link, "spelt"),
            blocks.link_to_copy(pen, "present-link", address),
            *[blocks.text(pen.say("present-only-here"), "about")] * _is_local(link),
        )
        return [blocks.section("everyone", qr_code(pen, link), words)]


def _is_local(link: str) -> bool:
    return link.startswith(("http://127.0.0.1", "http://localhost", "http://[::1]"))
