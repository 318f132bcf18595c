"""The review of a round: how it swung, and its dearest moves to try again."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cardgames.pages import blocks
from cardgames.tutor.match.review import Retry, Review
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words

if TYPE_CHECKING:
    from cardgames.pages.matches.page import PlayPage


class ReviewView:
    def __init__(self, page: PlayPage, seat: int) -> None:
        self._page, self._seat = page, seat
        self.review = Review(page.keeper.sitting, seat)
        self.retry: Retry | None = None
        self._retried: set[int] = set()

    def draw(self, pen: Pen) -> Json:
        review = self.review
        pen.sit(self._seat)
        back = pen.button("score", "back-to-score", self._page.show_score, steady=True)
        heading = blocks.heading(pen.say("looking-back"))
        if not review.ready:
            pen.later("judge", review.judge_next, 0)
            waiting = pen.say("judging", number=len(review.judged) + 1, count=len(review.decisions))
            return {"blocks": [heading, blocks.text(waiting), blocks.buttons(back)]}
        dear = [review.decisions.index(decision) for decision, _ in review.costliest]
        values = review.swing()
        chart = {
            "kind": "chart",
            "values": values,
            "marks": dear,
            "above": pen.say("chart-ahead", points=round(max(0, *values))),
            "below": pen.say("chart-behind", points=round(-min(0, *values))),
            "label": pen.say(
                "chart-label",
                best=round(max(values)),
                worst=round(min(values)),
                end=round(values[-1]),
            ),
        }
        untried = [n for n in dear if n not in self._retried]
        retries = [
            pen.button(
                f"retry-{place}",
                words("retry-move", number=n + 1),
                partial(self._begin, n),
                primary=untried[:1] == [n],
            )
            for place, n in enumerate(dear)
        ]
        verdict = pen.say("dear-moves", count=len(dear))
        return {
            "blocks": [
                heading,
                chart,
                blocks.text(pen.say("chart-about"), "about"),
                blocks.text(verdict),
                blocks.buttons(*retries),
                blocks.buttons(back),
            ],
            "say": verdict,
        }

    def _begin(self, number: int) -> None:
        self._retried.add(number)
        self.retry = Retry(self._page.keeper.sitting, *self.review.judged[number])
        self._page.show(partial(self._draw_retry, self.retry))

    def _draw_retry(self, retry: Retry, pen: Pen) -> Json:
        pen.sit(self._seat)
        view, remark = retry.position.view(self._seat), retry.remark
        pen.marks = list(remark.cards)
        scene = retry.table.scene(pen, view, (), retry.hands)
        leave = partial(self._page.show, self.draw)
        if retry.done:
            buttons = [pen.button("review", "go-on", leave, primary=True)]
        else:
            answer = pen.button("answer", "show-answer", retry.show_answer if retry.tried else None)
            buttons = [answer, *retry.table.buttons(pen, view, retry.hands)]
        lead = words("coach-lead", rung=3) if remark.tone == "hint" else None
        stage = blocks.stage(
            pen, pen.say("find-better"), scene, buttons, remark.draw(pen, [], lead)
        )
        return {
            "stage": stage
            | {
                "extras": []
                if retry.done
                else [pen.button("review", "close", leave, icon="wrong-mark")]
            }
        }
