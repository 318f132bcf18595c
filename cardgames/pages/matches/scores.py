"""The end of a round: counting it yourself, each point explained, and what comes next."""

from __future__ import annotations

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from cardgames.core.match import DEAL
from cardgames.core.speech import Who
from cardgames.core.tasks import Exercise
from cardgames.pages import blocks
from cardgames.pages.links import from_ruling
from cardgames.tutor.match.sitting import PERSON
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words
from cardgames.tutor.stage import Stage
from cardgames.tutor.steps import Step

if TYPE_CHECKING:
    from cardgames.pages.matches.page import PlayPage


def counting(page: PlayPage) -> Stage:
    task = page.at.table.count_it(page.at.position, page.at.viewer)
    # The cards were played under these rules alone, so there is no other house to compare with.
    return Stage(Step(Exercise(page.game, lambda rules, seed: None)), task, page.learner, 0)


def draw_counting(page: PlayPage, pen: Pen) -> Json:
    pen.sit(page.at.viewer)
    score = pen.button("score", "show-the-score", page.show_score, primary=True)
    drawn = page.counting.draw(pen, [score], partial(from_ruling, pen, page.library, page.game))
    skip = [] if page.counting.done else [pen.button("skip", "skip-counting", page.show_score)]
    return {"stage": drawn | {"extras": skip}}


def draw(page: PlayPage, pen: Pen) -> Json:
    sitting = page.keeper.sitting
    match, position = sitting.match, sitting.match.position
    sheet, asking = match.sheet, match.sheet.asking
    if asking is not None and sitting.seats[asking] != PERSON:
        pen.later("their-choice", page.at.opponent_moves)
    sides = range(len(sheet.totals))
    teams = len(sides) < len(sitting.seats)
    totals = {
        "kind": "totals",
        "title": pen.say("score"),
        "head": [
            pen.say("as-is", text=Who(side, True)) if teams else pen.voice.names[side]
            for side in sides
        ],
        "lines": [
            {"label": pen.say("this-round"), "numbers": position.score().points},
            {"label": pen.say("in-all"), "numbers": sheet.totals},
        ],
    }
    ended = [each for each in sitting.trail if each.position.over]
    chosen = [before.sheet.check(after.played[-1]).message for before, after in pairwise(ended)]
    said = [pen.say(message) for message in (*chosen, sheet.ruling.message)]
    top = [blocks.emblem(page.game)] if match.over else []
    heading = (
        words("match-won", who=Who(sheet.winner, teams))
        if sheet.winner is not None
        else words("score")
    )
    summary = blocks.section(
        "ending",
        *top,
        blocks.heading(pen.say(heading)),
        totals,
        *map(blocks.text, said),
        blocks.buttons(*_ways_on(page, pen)),
    )
    return {
        "blocks": [summary, blocks.heading(pen.say("point-by-point")), *_working(page, pen)],
        "say": " ".join(said),
    }


def _ways_on(page: PlayPage, pen: Pen) -> list[Json]:
    sitting = page.keeper.sitting
    match, asking = sitting.match, sitting.match.sheet.asking

    def deal() -> None:
        page.at.play(DEAL)
        page.sit_down()

    def play_again() -> None:
        page.keeper.start(sitting.seats, len(match.sheet.totals))
        page.sit_down()

    if match.over:
        ways = [pen.button("again", "play-again", play_again, primary=True)]
    elif asking is None:
        ways = [pen.button("deal", "next-round", deal, primary=True)]
    elif sitting.seats[asking] == PERSON:
        ways = [
            pen.button(
                move,
                words(f"choose-{move}", who=Who(asking)),
                partial(page.at.play, move),
                primary=not n,
            )
            for n, move in enumerate(match.moves())
        ]
    else:
        ways = []
    for seat in sitting.people:
        if sitting.decisions(seat):
            ways.append(
                pen.button(
                    f"review-{seat}",
                    words("review-moves", who=Who(seat)),
                    partial(page.show_review, seat),
                )
            )
    return [*ways, pen.button("menu", "match-menu", page.show_menu)]


def _working(page: PlayPage, pen: Pen) -> list[Json]:
    lines = []
    for number, line in enumerate(page.at.table.score_lines(page.at.position)):
        cards = (
            [blocks.cards(pen, f"line{number}", words("as-is", text=""), line.cards)]
            if line.cards
            else []
        )
        lines.append(
            blocks.section(
                "panel",
                blocks.heading(pen.say(line.title), 3),
                blocks.text(pen.say(line.ruling.message)),
                *cards,
            )
        )
    return lines
