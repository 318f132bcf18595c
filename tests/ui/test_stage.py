"""One step being done: rulings, hints, and what is made of a wrong answer."""

from dataclasses import replace

import pytest

from cardgames import scala40, scopa
from cardgames.core.drills import tells_apart
from cardgames.core.errors import InputError
from cardgames.core.showing import Row
from cardgames.core.speech import words
from cardgames.core.tasks import Exercise, Goal, Question, Slip, traps_in
from cardgames.games import GAMES
from cardgames.lesson import puzzle, quiz, rule
from cardgames.ui.steps.drill import mistakes_of
from cardgames.ui.steps.question_attempt import read_number_answer
from tests.visitor import Visitor, parts

SEVENS = puzzle(scopa.position(hand="7c 2b", table="7d 4s 3b"), goal=scopa.takes("7d"))


def alone(step, **how):
    return Visitor(session=step.widget(**how).session)


def marked(visitor):
    return sorted(each["id"] for each in parts(visitor.screen["stage"]) if each.get("marked"))


def until_turn_ends(**parts):
    goal = Goal(words("yes"), lambda start, now: now.turn != start.turn or now.over)
    return alone(puzzle(scala40.position(drawn=True, **parts), goal))


def test_a_wrong_move_is_ruled_on_with_its_cards_and_changes_nothing():
    visitor = alone(SEVENS).tap("hand-7c", "table-4s", "table-3b", "play")
    assert (
        "The 7 of coins is on the table, so your 7 of cups must take it, not 4 + 3."
        in visitor.remark["text"]
    )
    assert marked(visitor) == ["hand-7c", "table-7d"]
    assert visitor.runner.attempt.position == visitor.runner.task.position


def test_a_legal_move_that_misses_the_goal_is_not_called_wrong():
    visitor = alone(SEVENS).tap("hand-2b", "play")
    assert (visitor.remark["tone"], visitor.runner.done) == ("note", False)
    assert visitor.progress.mistakes == {}


def test_the_ladder_has_three_rungs_and_the_last_is_followed_by_a_fresh_problem():
    visitor = alone(SEVENS)
    leads = [visitor.tap("hint").remark["lead"] for _ in range(3)]
    assert leads == ["Where to look:", "The rule:", "The answer:"]
    assert marked(visitor) == ["hand-7c", "table-7d"]
    skill = visitor.runner.skill
    visitor.follow_hints().tap("another")
    assert (bool(visitor.runner.drill_place), visitor.runner.done, visitor.runner.skill) == (
        True,
        False,
        skill,
    )


def test_a_move_that_the_other_house_allows_is_said_to_be():
    step = puzzle(
        scala40.position(hand="Kh Kd Kc 2s 3s 5d 7d 9c Jc 4h 6h 8s Qd", discards="Ks"),
        Goal(words("yes"), lambda start, now: now.so_far.drawn),
    )
    assert (
        alone(step)
        .tap("discards")
        .remark["text"]
        .endswith("(Some tables do play it that way, and there you would be right.)")
    )
    assert alone(step, rules="farm").tap("discards").runner.done


def test_where_two_mistakes_explain_an_answer_neither_is_named_and_a_question_tells_them_apart():
    rules = scopa.Rules.read()
    skill = max(
        GAMES["scopa"].skills.values(),
        key=lambda each: len(mistakes_of(GAMES[each.game.name], each, rules)),
    )
    both = mistakes_of(GAMES[skill.game.name], skill, rules)[:2]
    ruling = scopa.position(hand="7c", table="7d").check("7c takes 7d")
    row = Row(words("yes"), scopa.cards("7c"))
    question = Question(
        words("yes"), (row,), (7,), ruling, words("no"), slips=tuple(Slip(m, 8) for m in both)
    )
    visitor = alone(quiz(Exercise(scopa.GAME, lambda rules, seed: question)), seed=1).tap(
        "check", typed="8"
    )
    assert visitor.remark["text"] == ruling.say()
    assert visitor.progress.mistakes == {}
    visitor.follow_hints().tap("another")
    assert tells_apart(visitor.runner.task, both)
    assert not tells_apart(question, both)
    assert traps_in(replace(question, accepted=(8,))) == []


@pytest.mark.parametrize("typed", ["36", " 36 ", "36 points", "36 PUNTI", "36pts.", "= 36"])
def test_a_count_is_read_as_people_type_it(typed):
    assert read_number_answer(typed) == 36


@pytest.mark.parametrize("typed", ["", "lots", "3 6", "3.6", "-36", "9" * 5000])
def test_a_count_that_cannot_be_read_is_asked_for_again_and_is_not_wrong(typed):
    ruling = scala40.penalty("Ah JK").ruling
    question = Question(words("yes"), (), (36,), ruling, words("no"), skill="dealing")
    visitor = alone(quiz(Exercise(scala40.GAME, lambda rules, seed: question))).tap(
        "check", typed=typed
    )
    assert visitor.remark["text"] == "Give your answer as a number, such as 12."
    assert visitor.tap("check", typed="36").progress.standing("scala40/dealing").streak == 1


def test_several_melds_build_toward_40_and_can_be_taken_back():
    visitor = until_turn_ends(hand="10h 10d 10c 5s 6s JK 2d 9c")

    def meter():
        return visitor.screen["stage"]["scene"]["strip"]["meter"]["value"]

    visitor.tap("hand-10h", "hand-10d", "hand-10c", "lay")
    assert meter() == 30
    visitor.tap("hand-5s", "hand-6s", "hand-JK", "lay", "way-0")
    assert meter() == 45
    visitor.tap("back", "hand-5s", "hand-6s", "hand-JK", "lay", "way-1")
    assert meter() == 48


def test_a_meld_offers_only_the_places_that_a_card_can_go():
    visitor = until_turn_ends(hand="7h 4h 2d 9c", melds="5h 6h JK", opened="0 1")
    assert visitor.tap("hand-9c", "meld-0").remark["tone"] == "wrong"
    ways = visitor.tap("hand-7h", "meld-0", "hand-JK", "meld-0").screen["stage"]["scene"]["ways"]
    assert [way["label"] for way in ways["buttons"]] == ["At the low end", "At the high end"]
    visitor.tap("way-0")
    assert str(visitor.runner.attempt.position.melds[0]) == "JK 5h 6h 7h"


def test_a_ruling_points_at_the_right_twin():
    visitor = until_turn_ends(hand="8h 5h 2d 9c", melds="5h 6h 7h", discards="8h", opened="0 1")
    visitor.tap("hand-8h", "discard")
    assert marked(visitor) == ["hand-8h", "meld-0-5h", "meld-0-6h", "meld-0-7h"]


def test_a_rule_cell_follows_the_rules_in_force():
    texts = [
        alone(rule(scopa, "leftovers"), rules=r).screen["blocks"][0]["text"]
        for r in ("standard", "alley")
    ]
    assert ["last capture" in text for text in texts] == [True, False]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: rule(scopa, "leftover"), "leftovers"),
        (lambda: quiz(SEVENS.exercise, help="lots"), "“lots”"),
        (lambda: quiz(SEVENS.exercise, when="refil=yes"), "refill"),
    ],
)
def test_an_authors_slip_is_named_in_its_own_cell(make, cause):
    with pytest.raises(InputError, match=cause):
        make()


def test_a_wrong_pick_keeps_the_cards_picked_so_that_one_more_puts_it_right():
    visitor = alone(quiz(scopa.ask.find_suit("coins", "5d 2c 9d"))).tap("row0-5d", "check")
    assert visitor.remark["tone"] == "wrong"
    assert visitor.tap("row0-9d", "check").runner.done
