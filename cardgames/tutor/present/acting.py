"""Moves and answers made for the teacher, through the same rulings as a learner's taps."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from cardgames.core.cards import missing
from cardgames.core.speech import sentences
from cardgames.core.tasks import CANNOT
from cardgames.tutor.answering import Answering
from cardgames.tutor.attempt import Remark
from cardgames.tutor.playing import Playing

Go = Answering | Playing


def step_on(go: Go) -> None:
    """The right answer, or the next move. In a whole round, one player's turn."""
    if isinstance(go, Answering):
        go.show_answer()
    elif go.waiting:
        seat = go.position.turn
        while go.position.turn == seat and not go.done:
            go.their_move()
    elif go.puzzle.goal.opponent:
        _play(go, _rest_of_turn(go))
    elif plan := go.plan():
        go.attempt(plan[0])
    else:
        go.give_up()


def _rest_of_turn(go: Playing) -> Iterable[Any]:
    """Each move is chosen once the one before it has been made."""
    while not (go.done or go.waiting):
        plan = go.plan()
        assert plan, "a whole round always has a next move"
        yield plan[0]


def give(go: Go, answer: Any) -> None:
    """Answer with one of the class's options."""
    if isinstance(go, Playing):
        if answer == CANNOT:
            go.give_up()
        else:
            _play(go, answer)
    elif answer == go.question.accepted[0]:
        go.show_answer()
    else:
        go.answer(answer)


def _play(go: Playing, moves: Iterable[Any]) -> None:
    """Several moves, with all that is said of them in one remark. A refusal ends them."""
    said: Remark | None = None
    for move in moves:
        go.attempt(move)
        latest = go.remark
        assert latest is not None, "every move is ruled on"
        if latest.tone == "wrong":
            return
        if said:
            cards = said.cards + missing(latest.cards, said.cards)
            latest = replace(latest, message=sentences(said.message, latest.message), cards=cards)
        go.remark = said = latest
