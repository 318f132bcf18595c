"""`#teach` itself, the page that shows a class how to join, and what a pupil sees instead."""

from cardgames.classroom.seats import Invitation, choose_for_class, pupils_beside
from cardgames.pages import blocks
from cardgames.pages.in_class import InClass, class_of
from cardgames.pages.sharing import qr_code
from cardgames.tutor.frame import rules_switch, setting_switch
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen

SERVE_A_CLASS = "cardgames serve --class-size 30 --share"
REFRESH_EVERY = 2000
_PLACES = ("present", "print", "join", "class", "online", "lessons")


def keep_fresh(pen: Pen) -> None:
    pen.later("refresh", lambda: None, REFRESH_EVERY, steady=True)


class TeachPage:
    game = None
    path = ("teach",)

    def __init__(self, learner: Learner) -> None:
        self._learner = learner

    def draw(self, pen: Pen) -> Json:
        learner, room = self._learner, class_of(self._learner)
        places = [
            pen.link(f"teach-{name}", f"teach/{name}", note=pen.say(f"teach-{name}-about"))
            for name in _PLACES
        ]
        choices = blocks.section(
            "panel.teach-choices",
            *(rules_switch(pen, each.game, learner, "teach") for each in SUBJECTS.values()),
            setting_switch(pen, "lang", learner, "teach"),
        )
        return {
            "title": pen.say("teach-title"),
            "wide": True,
            "blocks": [
                *([_joining(pen, room, learner, "joining")] if room else []),
                blocks.section("places", blocks.links(places)),
                choices,
            ],
        }


class JoinPage:
    """Safe on the projector: it shows nobody's work."""

    game = None
    path = ("teach", "join")

    def __init__(self, learner: Learner) -> None:
        self._learner, self._room = learner, class_of(learner)

    def draw(self, pen: Pen) -> Json:
        if self._room:
            shown = _joining(pen, self._room, self._learner, "joining.projected")
        else:
            shown = blocks.section(
                "panel",
                blocks.text(pen.say("join-how")),
                blocks.text(SERVE_A_CLASS, "command"),
                blocks.text(pen.say("join-how-then")),
                blocks.buttons(pen.link("teach-online", "teach/online")),
            )
        return teachers_page(pen, "teach-join", shown, wide=bool(self._room))


class NotForPupilsPage:
    game = None
    path = ("teach",)

    def draw(self, pen: Pen) -> Json:
        said = blocks.text(pen.say("teach-not-for-pupils"))
        back = blocks.buttons(pen.link("home", "", id="front", primary=True))
        return {"title": pen.say("teach-title"), "blocks": [blocks.section("panel", said, back)]}


def teachers_page(pen: Pen, title: str, *shown: Json, wide: bool = True) -> Json:
    return {
        "title": pen.say(title),
        "wide": wide,
        "steps": {"back": pen.link("teach-title", "teach")},
        "blocks": list(shown),
    }


def _joining(pen: Pen, room: InClass, learner: Learner, look: str) -> Json:
    invitation = room.seat.invitation
    assert isinstance(invitation, Invitation), "pupils are turned away before this"
    keep_fresh(pen)
    here = pen.say("join-count", count=len(pupils_beside(room.note)), size=invitation.size)
    settings = learner.settings
    choose_for_class(room.note, {"lang": settings.lang, "rules": settings.rules_text()})
    return blocks.section(
        look,
        qr_code(pen, invitation.link),
        blocks.section(
            "directions",
            blocks.text(pen.say("join-scan")),
            blocks.text(invitation.page.removeprefix("http://").rstrip("/"), "typed"),
            blocks.text(pen.say("join-code")),
            blocks.text(invitation.code, "typed"),
            blocks.text(here, "about"),
            *([] if invitation.reachable else [blocks.text(pen.say("join-only-here"), "about")]),
        ),
    )
