"""How a homework reaches the pupils: a link with its QR code, a file, or the live class."""

from functools import partial

from cardgames.features.classroom.classes import SchoolClass
from cardgames.features.classroom.desk import TeachersDesk
from cardgames.features.course.homework_link import Assignment
from cardgames.features.homework.homework_file import write_homework
from cardgames.features.homework.tasks import has_teachers_lesson, task_title
from cardgames.features.library.library import LessonLibrary
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.built_site import built_site
from cardgames.ui.learner import Learner
from cardgames.ui.links import LONGEST_LAUNCH, Link, only_for_this_computer, public_site, read_site
from cardgames.ui.qr import qr_code
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

PROJECTED = "show"
_SITE = "teach/site"


def _link(ui: ScreenBuilder, learner: Learner, assignment: Assignment) -> Link:
    """To the site whose address the teacher typed, if this tutor does not know of one."""
    address, site = assignment.address(ui.voice.lang), learner.drafts.get(_SITE)
    if not site or built_site() or public_site():
        return ui.links.shared(address)
    return Link(
        f"{site}#{address}", "link-for-this-computer" if only_for_this_computer(site) else ""
    )


def on_the_projector(
    ui: ScreenBuilder,
    desk: TeachersDesk,
    group: SchoolClass,
    assignment: Assignment,
    library: LessonLibrary,
) -> PageView:
    link = _link(ui, desk.learner, assignment)
    titles = (task_title(name, library, ui.voice.lang) for name in assignment.tasks)
    said = [blocks.text(f"{n}. {ui.say(title)}") for n, title in enumerate(titles, start=1)]
    said += [blocks.text(ui.say(link.audience), "about")] if link.audience else []
    shown = blocks.section(
        "joining.projected", qr_code(ui, link.url), blocks.section("directions", *said)
    )
    back = ui.link("teach-homework", f"teach/homework/{group.id}/{assignment.id}")
    return {
        "title": ui.say("teach-homework"),
        "wide": True,
        "steps": {"back": back},
        "blocks": [shown],
    }


def handing_out(
    ui: ScreenBuilder,
    desk: TeachersDesk,
    group: SchoolClass,
    assignment: Assignment,
    library: LessonLibrary,
) -> Block:
    learner, address = desk.learner, assignment.address(ui.voice.lang)
    site, link = learner.drafts.get(_SITE), _link(ui, learner, assignment)
    can_be_told_the_site = not (built_site() or public_site())
    parts: list[Block] = []
    too_long = (
        ui.links.host == "binder" and "urlpath=" in link.url and len(link.url) > LONGEST_LAUNCH
    )
    if too_long:
        parts.append(blocks.caution(ui.say("out-too-long")))
    else:
        parts.append(blocks.link_to_copy(ui, "out-link", link))
    if link.audience not in ("", "link-for-hub"):
        parts.append(blocks.caution(ui.say("out-not-from-home")))
    if (site or public_site()) and has_teachers_lesson(assignment, library):
        parts.append(blocks.caution(ui.say("out-own-lesson")))
    if can_be_told_the_site and (site or link.audience):

        def use_site(typed: str) -> None:
            learner.drafts.put(_SITE, read_site(typed) if typed.strip() else "")

        parts.append(
            blocks.field(ui, "site", "out-site", "out-use-site", use_site) | {"value": site}
        )
    content = write_homework(assignment).encode()
    save = partial(learner.hand_over, ui.say("out-file-name"), "application/json", content)
    ways = [ui.button("save-homework", "out-file", save)]
    if (room := desk.live(group)) and (member := desk.member):

        def send() -> None:
            member.lead_class_to(address)
            learner.tell(words("out-sent", count=len(room.pupils_here)))

        ways.insert(0, ui.button("send", "out-send", send, primary=True))
    square = [] if too_long or only_for_this_computer(link.url) else [qr_code(ui, link.url)]
    if square and square[0]["kind"] == "qr":
        projector = f"teach/homework/{group.id}/{assignment.id}/{PROJECTED}"
        ways.append(ui.link("out-project", projector, "project"))
    beside = blocks.section("hand-out-ways", *parts, blocks.buttons(*ways))
    heading = blocks.heading(ui.say("out-title"))
    return blocks.section("panel", heading, blocks.section("hand-out", *square, beside))
