"""Advice that once misled: a poor choice among equal answers, a tie left out, a reply off topic."""

import pytest

from cardgames import scala40, scopa
from cardgames.core.tasks import Puzzle
from tests.visitor import Visitor


def scopone_puzzle(seed):
    visitor = Visitor(f"scopa/practice/scopone?seed={seed}")
    while not hasattr(visitor.runner.attempt, "puzzle"):
        visitor.tap(visitor.runner.next_tap()[0])
    return visitor.runner.attempt.puzzle


def test_scopone_takes_the_settebello_where_that_meets_the_aim_too():
    puzzle = scopone_puzzle(58)
    start = puzzle.position
    assert [*map(str, puzzle.plan(start))] == ["7c takes 7d"]
    assert puzzle.met(poorer := start.play("2b takes 2c"))
    assert "7 of coins with the 7 of cups meets it too" in puzzle.goal.explain(start, poorer).say()


@pytest.mark.parametrize(
    ("goal", "line", "move"),
    [
        (scopa.captures_any(), "hand: 2b 7c; table: 2c 7d 10s", "7c takes 7d"),
        (scopa.plays(), "hand: 9b 3c; table: 3d 10s", "3c takes 3d"),
        (scopa.lays_down(), "hand: 7d 2b; table: 10s 9c", "2b"),
        (scopa.sweeps(), "hand: 7c 7d; table: 4s 3b", "7d takes 4s 3b"),
        (scopa.takes("3b"), "hand: 3c 7d; table: 4s 3b 9c", "7d takes 4s 3b"),
        (scopa.takes_most("cards"), "hand: 2b 7c; table: 2c 7d 10s", "7c takes 7d"),
        (scopa.leaves_no_sweep(), "hand: 2b 7c; table: 2c 7d 10s 9s", "7c takes 7d"),
    ],
)
def test_of_the_answers_that_meet_a_goal_the_better_play_is_shown(goal, line, move):
    start = scopa.position(line)
    assert [*map(str, Puzzle(start, goal).plan(start))] == [move]


@pytest.mark.parametrize("kind", ["best-discard", "pair"])
def test_a_discard_that_is_just_as_good_is_named(kind):
    ties = 0
    for seed in range(12):
        question = scala40.strategy(kind, level=1, seed=seed).build(scala40.Rules.read(), 0)
        for answer in question.accepted:
            said = question.explain(answer).say()
            others = [each for each in question.accepted if each != answer]
            assert ("just as good" in said) == bool(others)
            assert all(
                scala40.GAME.words("just-as-good", cards=each).say()[11:-17] in said
                for each in others
            )
            ties += bool(others)
    assert ties


@pytest.mark.parametrize(
    ("address", "reply"),
    [
        ("scala40/5/exact-card", "Put your 8♣ in the joker’s place in"),
        ("scala40/7/no-borrowing", "7♣ 8♣ would need 9♣, but that is in a meld on the table"),
        ("scala40/6/take-for-a-run", "Take 9♦ from the discard pile. Lay 8♦ 9♦ 10♦."),
        ("scala40/7/one-by-one", "Attach 4♥ to 5♥ 6♥ 7♥."),
    ],
)
def test_i_cant_is_answered_from_the_cards_of_the_task(address, reply):
    assert reply in Visitor(address).tap("cannot").remark["text"]


def test_i_cant_is_answered_from_where_the_learner_has_got_to():
    visitor = Visitor("scala40/5/exact-card")
    visitor.runner.attempt.attempt(scala40.Swap("8c", 1))
    assert "It can be done. Lay Q♠ joker A♠." in visitor.tap("cannot").remark["text"]
