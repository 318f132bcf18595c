"""One decision tried again, with the log and the cards seen as they were at that moment."""

from collections.abc import Callable
from typing import Any

from cardgames.core.coaching import Judgement
from cardgames.core.speech import Message, sentences
from cardgames.features.match.beside import beside
from cardgames.features.match.seated_match import Decision, SeatedMatch
from cardgames.features.match.so_far import above_table, cards_seen, move_log
from cardgames.features.match.state import match_stage
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.table import TableActions
from cardgames.ui.screen import PageView
from cardgames.ui.speech import words
from cardgames.ui.steps.attempt import Remark, refusal


class RetryView:
    """Another try at one decision, judged by the coach."""

    def __init__(self, seated: SeatedMatch, decision: Decision, judgement: Judgement) -> None:
        self._before, self._seat = seated.up_to(decision.at), decision.position.turn
        self._decision, self._judgement, self._table = decision, judgement, seated.taught.table()
        self._better, self._found = judgement.best.moves, False
        self._tries, self.done, self.right_first_time = 0, False, False
        self._looking_back = False
        self._start_again()
        self._remark = Remark("note", sentences(words("you-played"), self._as_played()))

    def _start_again(self) -> None:
        self.position = self._decision.position
        self._moves: list[Any] = []

    def _as_played(self) -> Message:
        position, (*earlier, last) = self._decision.position, self._decision.moves
        for move in earlier:
            position = position.play(move)
        return position.check(last).message

    def _remind(self, message: Message) -> None:
        self._remark = Remark("note", message)

    def attempt(self, move: Any) -> None:
        ruling = self.position.check(move)
        self._table.clear()
        if not ruling:
            self._remark = refusal(ruling, move, ())
            return
        after = self.position.play(move)
        self._moves.append(move)
        if self._table.can_take_back(move) and not after.over:
            self.position, self._remark = after, Remark("note", ruling.message, ruling.cards)
            return
        # The last move is judged but not made, so that no card is drawn or dealt.
        judgement = self._before.coach.judge(self._decision.position.view(self._seat), self._moves)
        self._tries, self.done = self._tries + 1, judgement.cost == 0
        if self.done:
            self.right_first_time = self._tries == 1
            self._better, self._found = tuple(self._moves), True
        else:
            cards = tuple(card for reason in judgement.drawbacks for card in reason.cards)
            said = sentences(*(r.message for r in judgement.drawbacks), words("try-for-better"))
            self._remark = Remark("note", said, cards)
        self._start_again()

    def _show_answer(self) -> None:
        self._start_again()
        self._table.clear()
        self.done = True

    def update(self) -> None:
        self._table.in_play = not self.done
        self._table.follow(self.position.view(self._seat))

    def _turn_over(self) -> None:
        self._looking_back = not self._looking_back

    def draw(self, ui: ScreenBuilder, leave: Callable[[], None]) -> PageView:
        ui.sit(self._seat)
        if self._looking_back:
            back = ui.button("table", "back-to-table", self._turn_over, primary=True)
            shown = [*cards_seen(ui, self._before, self._seat), *move_log(ui, self._before)]
            return {"view": "so-far", "blocks": [blocks.buttons(back), *shown]}
        if self.done:
            return self._side_by_side(ui, leave)
        actions = TableActions(self.attempt, self._remind, True, self.position.check)
        view, remark = self.position.view(self._seat), self._remark
        ui.marks = list(remark.cards)
        scene = self._table.scene(ui, view, (), actions)
        extras = [
            ui.button("seen", "seen-and-log", self._turn_over, icon="seen"),
            ui.button("review", "close", leave, icon="wrong-mark"),
        ]
        answer = ui.button("answer", "show-answer", self._show_answer)
        buttons = [answer, *self._table.buttons(ui, view, actions)]
        stage = match_stage(ui, ui.say("find-better"), scene, buttons, remark.draw(ui, []))
        return {"view": "retry", "stage": stage | {"extras": extras}}

    def _side_by_side(self, ui: ScreenBuilder, leave: Callable[[], None]) -> PageView:
        played = words("move-played"), "worse", self._decision.moves
        better = words("move-better"), "better", self._better
        both, cards = beside(ui, self._before.taught, self.position, played, better)
        ui.marks = list(cards)
        scene = self._table.scene(ui, self.position.view(self._seat), (), None) | {"tools": None}
        said = ui.say(self._judgement.drawbacks[0].message)
        task = ui.say("better-move" if self._found else "found-better")
        stage = match_stage(ui, task, scene, [ui.button("review", "go-on", leave, primary=True)])
        stage["prose"] = [above_table("replay", both, blocks.text(said, "brief"))]
        return {"view": "beside", "stage": stage, "say": f"{task} {said}"}
