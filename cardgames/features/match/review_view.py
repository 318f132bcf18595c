"""The review of a round: a replay that stops at mistakes and big swings, and then a habit."""

from functools import partial

from cardgames.core.speech import Message, sentences
from cardgames.features.course.links import practice_address
from cardgames.features.match.missed import keep_missed
from cardgames.features.match.recording import record_review
from cardgames.features.match.replay import Replay
from cardgames.features.match.retry_view import RetryView
from cardgames.features.match.round_review import RoundReview, rounded
from cardgames.features.match.state import MatchState
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

SUMMARY = "summary"


class ReviewView:
    """`state.place` is `at-N` in the replay, `N` while move N is tried again, or `summary`."""

    def __init__(self, state: MatchState) -> None:
        self._state, self._seated, self._seat = state, state.store.seated, state.reviewed
        self.review = RoundReview(self._seated, self._seat)
        self.replay = Replay(state.taught, self._seated.positions, self._seat, open_hands=False)
        self.retrying: RetryView | None = None
        self._kept = False
        if state.place.startswith("at-"):
            self.replay.slide(state.place.removeprefix("at-"))
        self._judge()

    def _judge(self) -> None:
        state, review = self._state, self.review
        review.judge_some()
        if not review.is_ready:
            return
        for each in review.to_retry.values():
            self._kept |= keep_missed(state.learner, self._seated, each.decision)
        record_review(state.learner, self._seated, review.thrown_away)
        asked = [turn for turn in review.to_retry if state.place == str(turn + 1)]
        if asked:
            self._retry(*asked)
        elif state.place != SUMMARY:
            self._stop_at(self.replay.at)

    def update(self) -> None:
        if self.retrying:
            self.retrying.update()
            return
        self.replay.update()
        # Only the stops go into the address: a browser limits how often a page may change that.
        if self.review.is_ready and self._state.place != SUMMARY and self.replay.at in self._stops:
            self._stop_at(self.replay.at)

    @property
    def _stops(self) -> list[int]:
        """The moments before each mistake, and after each big swing."""
        return sorted({*self.review.to_retry, *(turn + 1 for turn in self.review.swings)})

    def _stop_at(self, moment: int) -> None:
        self.retrying, self._state.place = None, f"at-{moment}" if moment else ""
        self.replay.go_to(moment)

    def _retry(self, turn: int) -> None:
        mistake = self.review.to_retry[turn]
        self.replay.go_to(turn)
        self.retrying = RetryView(self._seated, mistake.decision, mistake.judgement)
        self._state.place = str(turn + 1)

    def _sum_up(self) -> None:
        self._state.place = SUMMARY

    def draw(self, ui: ScreenBuilder) -> PageView:
        review, replay = self.review, self.replay
        if self.retrying:
            return self.retrying.draw(ui, partial(self._stop_at, replay.at + 1))
        ui.sit(self._seat)
        if review.is_ready and self._state.place == SUMMARY:
            return self._summary(ui)
        timeline = replay.timeline(ui)
        timeline["leads"], timeline["label"] = review.leads, ui.say("chart-label")
        if review.is_ready:
            timeline["mistakes"] = list(review.to_retry)
            timeline["swings"] = [turn + 1 for turn in review.swings]
            said = ui.say(sentences(*self._comments()))
        else:
            ui.later("judge", self._judge, 0, steady=True)
            done, count = len(review.judged), len(review.decisions)
            said = ui.say("judging", percent=100 * done // count)
        close = self._state.button(ui, "score", "back-to-score", steady=True, icon="wrong-mark")
        stage = replay.stage(ui, [timeline, blocks.text(said)], [self._way_on(ui)], [close])
        return {"view": "replay", "stage": stage, "say": said if review.is_ready else None}

    def _comments(self) -> list[Message]:
        """On the turn that has just been played, and on the next if that is one to try again."""
        review, at = self.review, self.replay.at
        turn, told = at - 1, self.replay.told(self._seat)
        if not at:
            said = [words("review-starts", count=len(review.to_retry))]
        elif turn in review.swings:
            said = [review.why_it_swung(turn) or told, review.verdict_on_swing(turn)]
        else:
            said = [told]
        blamed = turn in review.swings and review.swings[turn] < 0
        if (costly := review.costly.get(turn)) and not blamed:
            said.append(words("that-move-cost", points=rounded(costly.cost)))
        if coming := review.to_retry.get(at):
            said.append(words("next-move-cost", points=rounded(coming.cost)))
        return said

    def _way_on(self, ui: ScreenBuilder) -> Control:
        at = self.replay.at
        if not self.review.is_ready:
            return ui.button("onward", "next-stop", None)
        if at in self.review.to_retry:
            return ui.button("retry", "try-again", partial(self._retry, at), primary=True)
        if later := [stop for stop in self._stops if stop > at]:
            return ui.button("onward", "next-stop", partial(self._stop_at, later[0]), primary=True)
        return ui.button(SUMMARY, "sum-up", self._sum_up, primary=True)

    def _summary(self, ui: ScreenBuilder) -> PageView:
        review, state = self.review, self._state
        side = self._seat % len(self._seated.match.sheet.totals)
        verdict = ui.say(
            "review-verdict",
            count=len(review.mistakes),
            points=rounded(review.thrown_away),
            lost=self._seated.round_winner not in (side, None),
        )
        moves = [
            ui.button(
                f"move-{turn + 1}", words("retry-move", number=turn + 1), partial(self._retry, turn)
            )
            for turn in review.to_retry
        ]
        shown: list[Block] = [blocks.heading(ui.say("looking-back")), blocks.text(verdict)]
        if habit := review.habit:
            address = practice_address(state.game, habit.skill)
            title = state.taught.skills[habit.skill].title
            drill = ui.link(words("practise-habit", skill=title), address, "drill", primary=True)
            heading = blocks.heading(ui.say("habit", faultless=not review.mistakes), 3)
            said = blocks.text(ui.say(habit.message))
            shown.append(blocks.section("panel", heading, said, blocks.buttons(drill)))
        if moves:
            shown.append(blocks.buttons(*moves))
        if self._kept:
            shown.append(blocks.text(ui.say("missed-kept", count=len(moves)), "done"))
        again = ui.button("replay", "replay-again", partial(self._stop_at, 0))
        shown.append(blocks.buttons(again, state.button(ui, "score", "back-to-score")))
        return {"view": SUMMARY, "blocks": shown, "say": verdict}
