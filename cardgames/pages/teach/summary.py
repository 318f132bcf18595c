"""`#teach/class`: who is where, and what to go over again."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from babel.dates import format_date

from cardgames.classroom.register import as_csv
from cardgames.classroom.results import Pupil, Results
from cardgames.classroom.seats import pupils_beside
from cardgames.classroom.summary import (
    Topic,
    lingering_mistakes,
    names_of,
    shaky_skills,
    titles_for,
)
from cardgames.pages import blocks
from cardgames.pages.in_class import class_of
from cardgames.pages.library import Library
from cardgames.pages.teach.dropping import DropBox
from cardgames.pages.teach.home import keep_fresh, teachers_page
from cardgames.pages.teach.places import where
from cardgames.tutor.learner import Learner
from cardgames.tutor.names import isolated
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words

MOST_TOPICS = 6


class SummaryPage:
    game = None
    path = ("teach", "class")

    def __init__(self, library: Library, learner: Learner) -> None:
        self._library, self._learner, self._room = library, learner, class_of(learner)
        self._results = self._room.results if self._room else Results.chosen()
        self._drop_box = DropBox(self._results)
        self._erasing: int | str | None = None
        """A pupil's id, or "all", while the teacher is asked whether they are sure."""

    def draw(self, pen: Pen) -> Json:
        pupils = self._results.pupils()
        if self._room:
            keep_fresh(pen)
        names = names_of(pupils, pen.voice.lang)
        mistakes = lingering_mistakes(pupils)
        shown = [blocks.text(pen.say("class-empty" if self._room else "class-no-files"), "pitch")]
        if pupils:
            shown = [
                blocks.section(
                    "games",
                    _topics(pen, "skills", shaky_skills(pupils), names),
                    _topics(pen, "mistakes", mistakes, names),
                ),
                self._register(pen, pupils, names, mistakes),
            ]
        keeping = blocks.section(
            "games",
            blocks.section("panel", *self._drop_box.draw(pen)),
            blocks.section("panel", *self._keeping(pen, pupils)),
        )
        page = teachers_page(pen, "teach-class", blocks.section("class-work", *shown), keeping)
        return page | {"say": " ".join(self._drop_box.report(pen))}

    def _register(
        self, pen: Pen, pupils: list[Pupil], names: dict[int, str], mistakes: list[Topic]
    ) -> Json:
        seated = pupils_beside(self._room.note) if self._room else set()
        here = set({pupil.device: pupil.id for pupil in pupils if pupil.device in seated}.values())
        rows = []
        for pupil in sorted(pupils, key=lambda p: (p.id not in here, names[p.id].casefold())):
            name, right = isolated(names[pupil.id]), pupil.unaided + pupil.helped
            asked = words("erase-pupil-sure", name=name)
            rows.append(
                {
                    "id": pupil.id,
                    "name": names[pupil.id],
                    "here": pupil.id in here,
                    "state": pen.say("class-here") if pupil.id in here else _last_seen(pen, pupil),
                    "cells": [
                        where(pen, self._library, pupil),
                        str(len(pupil.progress.done)),
                        "–" if pupil.handed_in else f"{right} / {right + pupil.wrong}",
                        " · ".join(titles_for(pupil, mistakes, pen.voice.lang)) or "–",
                    ],
                    "erase": pen.button(
                        f"erase-{pupil.id}",
                        words("erase-pupil", name=name),
                        partial(self._ask, pupil.id),
                        steady=True,
                        icon="rub-out",
                    ),
                    "asking": self._erasing == pupil.id and self._sure(pen, pen.say(asked), pupil),
                }
            )
        title = pen.say("class-pupils", count=len(pupils))
        head = [pen.say(f"column-{c}") for c in ("nickname", "where", "steps", "right", "mistakes")]
        table = {"kind": "register", "label": title, "head": head, "rows": rows}
        return blocks.section(
            "panel", blocks.heading(title), table, blocks.text(pen.say("class-counting"), "about")
        )

    def _keeping(self, pen: Pen, pupils: list[Pupil]) -> list[Json]:
        def export() -> None:
            place = partial(where, pen, self._library)
            table = as_csv(self._results.pupils(), place, pen.voice.lang)
            self._learner.hand_over(pen.say("class-csv-name"), "text/csv", table.encode())

        erase_all = partial(self._ask, "all")
        actions = blocks.buttons(
            pen.button("export", "class-export", export if pupils else None, steady=True),
            pen.button("erase-all", "class-erase", erase_all if pupils else None, steady=True),
        )
        sure = pen.say("class-erase-sure", count=len(pupils))
        return [
            blocks.heading(pen.say("class-kept")),
            blocks.text(pen.say("class-kept-about"), "about"),
            blocks.text(str(self._results.path), "command"),
            self._sure(pen, sure, None) if self._erasing == "all" else actions,
        ]

    def _sure(self, pen: Pen, question: str, pupil: Pupil | None) -> Json:
        return blocks.section(
            "caution",
            blocks.text(question),
            blocks.buttons(
                pen.button("erase-no", "class-erase-no", partial(self._ask, None)),
                pen.button(
                    "erase-yes", "class-erase-yes", partial(self._erase, pupil), danger=True
                ),
            ),
        )

    def _ask(self, whom: int | str | None) -> None:
        self._erasing = whom

    def _erase(self, pupil: Pupil | None) -> None:
        self._results.erase(pupil)
        self._erasing, self._drop_box = None, DropBox(self._results)


def _topics(pen: Pen, kind: str, topics: Sequence[Topic], names: dict[int, str]) -> Json:
    """Each leads to the lesson that teaches it, ready for the projector."""
    links = []
    for topic in topics[:MOST_TOPICS]:
        game, stuck = topic.skill.game, len(topic.stuck)
        who = ", ".join(isolated(names[pupil.id]) for pupil in topic.stuck)
        links.append(
            pen.link(
                topic.title,
                f"teach/present/{game.name}/{topic.skill.lesson}",
                id=topic.key,
                note=f"{pen.say(game.title)} · {who}",
                state=pen.say(f"class-{kind}-count", count=stuck, tried=topic.tried),
            )
        )
    shown = [blocks.links(links) if links else blocks.text(pen.say("class-nothing"), "about")]
    if more := len(topics) - len(links):
        shown.append(blocks.text(pen.say("class-more", count=more), "about"))
    return blocks.section("panel", blocks.heading(pen.say(f"class-{kind}")), *shown)


def _last_seen(pen: Pen, pupil: Pupil) -> str:
    day = format_date(datetime.fromtimestamp(pupil.seen), "d MMM", locale=pen.voice.lang)
    came = pen.say("from-file" if pupil.handed_in else "class-left")
    return f"{came} · {day}" if pupil.seen else came
