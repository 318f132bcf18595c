"""A problem is as it was left, and counts once, by its first try."""

import json
import random
from dataclasses import replace

import pytest

from cardgames.ui.history.entry import Entry
from cardgames.ui.history.history import History
from cardgames.ui.history.mastery import SkillRecord
from cardgames.ui.history.progress import Progress
from tests.visitor import Visitor, parts

STEP = "scopa/4/two-sums"
POSITION = "position/scopa/hand.7c-2b/table.7d-4s-3b/fox.none/task.take/v1"
MASTERED = SkillRecord(100, 3, 1, 1, 10**10)


def go_on(visitor, taps):
    for _ in range(taps):
        name, typed = visitor.runner.next_tap()
        visitor.tap(name, typed=typed or "")
    while any(each.get("pressed") for each in parts(visitor.screen["stage"])):
        go_on(visitor, 1)
    return visitor


def wrong(visitor):
    card = next(move.card for move in visitor.runner.attempt.position.moves() if move.take)
    assert visitor.tap(f"hand-{card}", "play").remark["tone"] == "wrong"
    return visitor


def hinted(visitor):
    return visitor.tap("hint", "hint", "hint")


@pytest.mark.parametrize(
    ("address", "taps"),
    [("scopa/10/whole-round", 20), ("scala40/10/whole-hand", 12), ("scala40/practice/opening", 0)],
)
def test_a_reload_or_a_look_at_the_rule_finds_it_as_it_was(address, taps):
    visitor = go_on(Visitor(address), taps).tap("hint")
    stage = visitor.screen["stage"]
    assert visitor.reloaded().screen["stage"] == stage
    assert (
        visitor.go(f"{address.split('/')[0]}/rules/deal").back_to(address).screen["stage"] == stage
    )


def test_the_third_practice_problem_is_the_same_after_a_reload():
    visitor = Visitor("scopa/practice/captures")
    for _ in range(2):
        visitor.follow_hints().tap("another")
    stage = visitor.screen["stage"] | {"serial": 0}
    assert visitor.reloaded().screen["stage"] | {"serial": 0} == stage


@pytest.mark.parametrize("first", [wrong, hinted])
@pytest.mark.parametrize("rules", ["standard", "alley"])
def test_a_first_try_is_not_forgotten_by_a_reload_or_other_rules(first, rules):
    visitor = first(Visitor(STEP)).reloaded().tap(f"set-scopa-{rules}").follow_hints()
    assert visitor.progress.standing("scopa/choices").streak == 0
    assert visitor.progress.done == {STEP}


def test_repeating_one_position_counts_once():
    visitor = Visitor(POSITION)
    for _ in range(3):
        visitor = visitor.follow_hints().tap("again").reloaded()
    assert [each.streak for each in visitor.progress.skills.values()] == [1]


def test_a_finished_step_is_finished_on_going_back_and_fresh_from_a_link():
    visitor = Visitor(STEP).follow_hints().tap("next")
    assert visitor.back_to(STEP).runner.done
    assert not visitor.go("scopa").go(STEP).runner.done


@pytest.mark.parametrize(("done", "stays"), [({STEP}, True), (set(), False)])
def test_a_slip_in_a_finished_step_costs_nothing_and_one_that_costs_mastery_says_so(done, stays):
    before = Progress(set(done), {"scopa/choices": MASTERED})
    visitor = wrong(Visitor(STEP, {"progress": History(before).write()}))
    assert visitor.progress.standing("scopa/choices").mastered == stays
    assert ("Three in a row will win it back" in str(visitor.screen["notice"])) != stays


@pytest.mark.parametrize("address", ["scala40/10/whole-hand", "play/scala40"])
def test_the_order_of_a_hand_outlasts_a_reload(address):
    visitor = Visitor(f"{address}?seed=1")
    while "hand" not in visitor.screen["stage"]["scene"]:
        go_on(visitor, 1)
    dealt = visitor.screen["stage"]["scene"]["hand"]
    arranged = visitor.tap("sort").screen["stage"]["scene"]["hand"]
    assert visitor.reloaded().screen["stage"]["scene"]["hand"] == arranged != dealt


def test_playing_tonight_is_taken_up_where_a_lesson_left_it():
    visitor = Visitor("scopa/tonight")
    place = visitor.follow_hints().tap("next").follow_hints().tap("next").screen["address"]
    assert "scopa/tonight" in str(visitor.go("scopa/4").go("scopa/4/done").screen["blocks"])
    assert Visitor("scopa/tonight", visitor.stored).screen["address"] == place


@pytest.mark.parametrize("game", ["scopa", "scala40"])
def test_a_lesson_with_steps_left_does_not_say_that_you_are_ready(game):
    assert "ready" not in str(Visitor(f"{game}/10/done").screen["blocks"])


@pytest.mark.parametrize(
    "record",
    [
        "{",
        "[1]",
        '[1,false,["x",0,0,[]],[],"",false]',
        '[1,false,null,["move 99z"],"",false]',
        '[1,false,null,["on"],"",false]',
    ],
)
def test_a_saved_problem_that_cannot_be_replayed_starts_again_and_says_so(record):
    stored = {"problems": json.dumps({"version": 1, "texts": {f"{STEP} standard": record}})}
    visitor = Visitor(STEP, stored)
    assert "starts again" in visitor.screen["notice"]
    assert visitor.follow_hints().runner.done


def test_a_problem_stored_in_version_1_opens():
    record = '[5,false,null,["hint","hint"],"",false]'
    stored = {"problems": json.dumps({"version": 1, "texts": {f"{STEP} standard": record}})}
    assert Visitor(STEP, stored).remark["lead"] == "The rule:"


def test_each_wrong_number_gets_an_empty_box():
    visitor = Visitor("scala40/practice/counting?seed=1")
    boxes = [visitor.tap("check", typed="999").screen["stage"]["scene"]["number"] for _ in range(2)]
    assert [box["tries"] for box in boxes] == [1, 2]


def test_merging_is_commutative_and_idempotent_and_loses_no_mastery():
    chance = random.Random(0)

    def progress():
        made = Progress(place=chance.choice(["", "scopa/1", "scopa/2"]))
        for now in sorted(chance.sample(range(50), 12)):
            outcome = chance.choice(["unaided"] * 5 + ["helped", "wrong"])
            entry = Entry(now, "0" * 16, now, "2027-01-02", "scopa", "standard", outcome=outcome)
            made = made.after(
                [entry._replace(skill=chance.choice("ab"), slipped=(chance.choice("xy"),))]
            )
        return made

    for _ in range(300):
        one, other = progress(), progress()
        both = one.merged(other)
        assert both == other.merged(one)
        assert replace(both.merged(one), place=both.place) == both
        assert both.merged(both) == both
        for skill in ("scopa/a", "scopa/b"):
            assert both.standing(skill).mastered == (
                one.standing(skill).mastered or other.standing(skill).mastered
            )


def test_nothing_is_said_to_be_imported_over_storage_that_cannot_be_read():
    brought = Progress({STEP})
    visitor = Visitor("progress", {"progress": "{"}).tap("file", typed=History(brought).write())
    assert visitor.screen["notice"].startswith("Nothing was added")
    visitor.tap("erase", "erase-yes").tap("file", typed=History(brought).write())
    assert visitor.reloaded().progress == brought
