"""The end of a round: counting it yourself, each point explained, and what comes next."""

from functools import partial
from itertools import pairwise

from cardgames.core.match import DEAL
from cardgames.core.speech import Who
from cardgames.core.tasks import Exercise
from cardgames.features.course.links import from_ruling
from cardgames.features.match.challenge import can_be_sent
from cardgames.features.match.challenge_view import Comparison, sending, with_my_play
from cardgames.features.match.seated_match import PERSON, SeatedMatch
from cardgames.features.match.so_far import TotalsBlock, side_name
from cardgames.features.match.state import MatchState
from cardgames.features.match.store import CurrentMatch
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.progress import tried_key
from cardgames.ui.scene import Control, TotalsLine
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words
from cardgames.ui.steps.saved_problem import ProblemPage, SavedProblem
from cardgames.ui.steps.step import Step


class VersusView:
    """The replay of a challenge, from where the learner's play parted from their friend's."""

    def __init__(self, state: MatchState) -> None:
        self._state = state
        self.comparison = Comparison(with_my_play(state.store.seated), mine=True)

    def update(self) -> None:
        self.comparison.update()

    def draw(self, ui: ScreenBuilder) -> PageView:
        close = self._state.button(ui, "score", "back-to-score", icon="wrong-mark")
        return self.comparison.draw(ui, close)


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
    if seated.challenge:
        comparison = Comparison(with_my_play(seated), mine=True)
        told, said = comparison.results(ui), None
        ways = [state.button(ui, "versus", comparison.replay_label, primary=True)]
    else:
        (told, said), ways = _result(state, ui), _ways_on(state, ui)
    for seat in seated.people:
        if state.taught.coach and seated.decisions(seat):
            label = words("review-moves", who=Who(seat))
            ways.append(ui.button(f"review-{seat}", label, partial(state.show, "review", seat)))
    ways.append(state.button(ui, "menu", state.store.menu_label))
    shown: list[Block] = [blocks.section("ending", *told, blocks.buttons(*ways))]
    if isinstance(state.store, CurrentMatch) and can_be_sent(seated):
        shown.append(sending(ui, state.learner, seated))
    if working := _working(state, ui):
        shown += [blocks.heading(ui.say("point-by-point")), *working]
    return {"blocks": shown, "say": said}


def _result(state: MatchState, ui: ScreenBuilder) -> tuple[list[Block], str]:
    """Who won the round and how the match stands, as blocks and for a screen reader."""
    seated = state.store.seated
    sheet, asking = seated.match.sheet, seated.match.sheet.asking
    if asking is not None and seated.seats[asking] != PERSON:
        ui.later("their-choice", state.at.opponent_moves)
    teams, winner = len(sheet.totals) < len(seated.seats), seated.round_winner
    won = [words("round-level") if winner is None else words("round-won", who=Who(winner, teams))]
    if sheet.winner is not None:
        won.insert(0, words("match-won", who=Who(sheet.winner, teams)))
    ended = [each for each in seated.trail if each.position.over]
    chosen = [before.sheet.check(after.played[-1]).message for before, after in pairwise(ended)]
    heading, *said = [ui.say(message) for message in (*won, *chosen, sheet.ruling.message)]
    top = [blocks.emblem(state.taught)] if seated.match.over else []
    told = [*top, blocks.heading(heading), _totals(ui, seated), *map(blocks.text, said)]
    return told, " ".join([heading, *said])


def _totals(ui: ScreenBuilder, seated: SeatedMatch) -> TotalsBlock:
    """A total that put someone out stays on the sheet after they have bought back in."""
    counted = next(each.sheet.totals for each in seated.trail if each.position.over)
    lines: list[TotalsLine] = [
        {"label": ui.say("this-round"), "numbers": seated.match.position.score().points},
        {"label": ui.say("in-all"), "numbers": counted},
    ]
    if seated.match.sheet.totals != counted:
        lines.append({"label": ui.say("after-buying-back"), "numbers": seated.match.sheet.totals})
    return {
        "kind": "totals",
        "title": ui.say("score"),
        "head": [side_name(ui, seated, side) for side in range(len(counted))],
        "lines": lines,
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
    return ways


def _working(state: MatchState, ui: ScreenBuilder) -> list[Block]:
    lines: list[Block] = []
    for number, line in enumerate(state.at.table.score_lines(state.at.position)):
        said = [blocks.heading(ui.say(line.title), 3), blocks.text(ui.say(line.ruling.message))]
        cards = blocks.cards(ui, f"line{number}", words("as-is", text=""), line.cards)
        lines.append(blocks.section("panel", *said, *([cards] if line.cards else [])))
    return lines
