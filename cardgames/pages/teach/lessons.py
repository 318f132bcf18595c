"""`#teach/lessons`: how to write a lesson, the teacher's own, and what is wrong with any."""

from cardgames.pages import blocks
from cardgames.pages.folder import readable
from cardgames.pages.library import Library
from cardgames.pages.own.report import Finding
from cardgames.pages.own.shelf import Shelf
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.session import Page
from cardgames.tutor.speech import words

EXAMPLE = 'puzzle(scopa.position(hand="7c 2b", table="7d 4s 3b"), goal=scopa.takes("7d"))'


def route(path: tuple[str, ...], library: Library, learner: Learner) -> Page | None:
    return None if path else LessonsPage(library, learner)


class LessonsPage:
    game = None
    path = ("teach", "lessons")

    def __init__(self, library: Library, learner: Learner) -> None:
        self._library, self._learner = library, learner

    def draw(self, pen: Pen) -> Json:
        shelf = self._library.shelf()
        return {
            "title": pen.say("own-title"),
            "steps": {"back": pen.link("own-back", "teach")},
            "blocks": [*(self._folder(pen, shelf) if shelf else []), *_how(pen)],
        }

    def _check_again(self) -> None:
        self._library.shelf(afresh=True)
        self._learner.tell(words("own-checked"))

    def _folder(self, pen: Pen, shelf: Shelf) -> list[Json]:
        reports = shelf.reports
        loaded = [
            pen.link(
                words("as-is", text=each.heading(pen.voice.lang)[0]),
                each.key,
                note=f"{pen.say(SUBJECTS[each.game].game.title)} · {each.source.name}",
                state=pen.say("own-steps", count=reports[each.source.name].steps[each.game]),
                good=True,
            )
            for each in shelf.lessons
        ]
        faults = [_panel(pen, "faulty", n, r.faults) for n, r in reports.items() if r.faults]
        notes = [_panel(pen, "noted", n, r.notes) for n, r in reports.items() if r.notes]
        mending = [
            blocks.heading(pen.say("own-broken")),
            blocks.text(f"{pen.say('own-broken-about')} {pen.say('check-counting')}"),
            *faults,
        ]
        return [
            blocks.heading(pen.say("own-loaded")),
            blocks.text(pen.say("own-from", folder=readable(str(shelf.folder))), "folder"),
            blocks.links(loaded) if loaded else blocks.text(pen.say(shelf.trouble or "own-none")),
            *(mending if faults else []),
            blocks.buttons(
                pen.button("again", "own-again", self._check_again, primary=True),
                pen.link("teach-present", "teach/present"),
            ),
            *([blocks.heading(pen.say("own-notes")), *notes] if notes else []),
        ]


def _panel(pen: Pen, look: str, name: str, findings: list[Finding]) -> Json:
    def said(each: Finding) -> Json:
        cause = blocks.text(each.cause[pen.voice.lang])
        if not each.place:
            return blocks.section("finding", cause)
        where = pen.say("check-cell", cell=each.cell)
        return blocks.section(
            "finding", blocks.text(where, "where"), blocks.text(each.text, "command"), cause
        )

    return blocks.section(
        "panel", blocks.section(look, blocks.heading(name, 3), *map(said, findings))
    )


def _how(pen: Pen) -> list[Json]:
    folder, title = pen.say("own-example-folder"), pen.say("own-example-title")
    lang = "" if pen.voice.lang == "en" else f" --lang {pen.voice.lang}"

    def typed(sentence: str, *lines: str) -> list[Json]:
        return [blocks.text(pen.say(sentence)), *(blocks.text(each, "command") for each in lines)]

    start = typed("own-how-start", f'cardgames new-lesson "{title}" --dir {folder}{lang}')
    edit = typed("own-how-edit", f"jupyter lab {folder}") + typed("own-how-line", EXAMPLE)
    serve = typed(
        "own-how-serve",
        f"cardgames check {folder}{lang}",
        f"cardgames serve --lessons {folder}{lang}",
    )
    steps = [blocks.section("panel", *each) for each in (start, edit, serve)]
    return [blocks.heading(pen.say("own-how")), *steps, blocks.text(pen.say("own-warning"))]
