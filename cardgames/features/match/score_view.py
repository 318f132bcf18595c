"""The end of a round: counting it yourself, each point explained, and what comes next."""

from functools import partial
from itertools import pairwise

from cardgames.core.match import DEAL
from cardgames.core.speech import Who
from cardgames.core.tasks import Exercise
from cardgames.features.course.links import from_ruling
from cardgames.features.match.seated_match import PERSON
from cardgames.features.match.state import MatchState
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.progress import tried_key
from cardgames.ui.scene import Control, TotalsView
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words
from cardgames.ui.steps.saved_problem import ProblemPage, SavedProblem
from cardgames.ui.steps.step import Step


class TotalsBlock(Block, TotalsView):
    """A score sheet off the cloth."""


class CountingView(ProblemPage):
    """The learner works out their own score for the round."""

    problem: SavedProblem

    def __init__(self, state: MatchState) -> None:
        self._state, task = state, state.at.table.count_it(state.at.position, state.at.viewer)
        assert task is not None, "offered only by a table that has something to count"
        # The cards were played under these rules alone, so there is no other house to compare with.
        match = state.store.seated.match
        in_force = state.learner.settings.rules_for(state.game)
        step = Step(Exercise(state.game, lambda rules, seed: task if rules == in_force else None))
        # Not named after the record, which holds the seed.
        name = f"count/{tried_key(' '.join(match.played))}/{state.at.viewer}"
        self.problem = SavedProblem(state.learner, state.game, name, step, "match")

    def draw(self, ui: ScreenBuilder) -> PageView:
        state = self._state
        ui.sit(state.at.viewer)
        score = state.button(ui, "score", "show-the-score", primary=True)
        drawn = self.problem.runner.draw(
            ui, [score], partial(from_ruling, ui, state.library, state.game)
        )
        if self.problem.runner.done:
            return {"stage": drawn | {"extras": []}}
        skip = ui.button("skip", "skip-counting", partial(state.show, "score"))
        return {"stage": drawn | {"extras": [skip]}}


def draw(state: MatchState, ui: ScreenBuilder) -> PageView:
    seated = state.store.seated
    match, position = seated.match, seated.match.position
    sheet, asking = match.sheet, match.sheet.asking
    if asking is not None and seated.seats[asking] != PERSON:
        ui.later("their-choice", state.at.opponent_moves)
    sides = range(len(sheet.totals))
    teams = len(sides) < len(seated.seats)
    totals: TotalsBlock = {
        "kind": "totals",
        "title": ui.say("score"),
        "head": [
            ui.say("as-is", text=Who(side, True)) if teams else ui.voice.names[side]
            for side in sides
        ],
        "lines": [
            {"label": ui.say("this-round"), "numbers": position.score().points},
            {"label": ui.say("in-all"), "numbers": sheet.totals},
        ],
    }
    ended = [each for each in seated.trail if each.position.over]
    chosen = [before.sheet.check(after.played[-1]).message for before, after in pairwise(ended)]
    said = [ui.say(message) for message in (*chosen, sheet.ruling.message)]
    top = [blocks.emblem(state.taught)] if match.over else []
    heading = (
        words("match-won", who=Who(sheet.winner, teams))
        if sheet.winner is not None
        else words("score")
    )
    summary = blocks.section(
        "ending",
        *top,
        blocks.heading(ui.say(heading)),
        totals,
        *map(blocks.text, said),
        blocks.buttons(*_ways_on(state, ui)),
    )
    working = _working(state, ui)
    return {
        "blocks": [summary, *[blocks.heading(ui.say("point-by-point"))] * bool(working), *working],
        "say": " ".join(said),
    }


def _ways_on(state: MatchState, ui: ScreenBuilder) -> list[Control]:
    seated = state.store.seated
    match, asking = seated.match, seated.match.sheet.asking

    def deal() -> None:
        state.at.play(DEAL)
        state.sit_down()

    def play_again() -> None:
        state.store.start(seated.seats, len(match.sheet.totals))
        state.sit_down()

    if match.over:
        ways = [ui.button("again", "play-again", play_again, primary=True)]
    elif asking is None:
        ways = [ui.button("deal", "next-round", deal, primary=True)]
    elif seated.seats[asking] == PERSON:
        ways = [
            ui.button(
                move,
                state.game.words(f"choose-{move}", who=Who(asking)),
                partial(state.at.play, move),
                primary=not n,
            )
            for n, move in enumerate(match.moves())
        ]
    else:
        ways = []
    for seat in seated.people:
        if state.taught.coach and seated.decisions(seat):
            label = words("review-moves", who=Who(seat))
            ways.append(ui.button(f"review-{seat}", label, partial(state.show, "review", seat)))
    return [*ways, state.button(ui, "menu", state.store.menu_label)]


def _working(state: MatchState, ui: ScreenBuilder) -> list[Block]:
    lines: list[Block] = []
    for number, line in enumerate(state.at.table.score_lines(state.at.position)):
        said = [blocks.heading(ui.say(line.title), 3), blocks.text(ui.say(line.ruling.message))]
        cards = blocks.cards(ui, f"line{number}", words("as-is", text=""), line.cards)
        lines.append(blocks.section("panel", *said, *([cards] if line.cards else [])))
    return lines
