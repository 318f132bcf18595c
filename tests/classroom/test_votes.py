"""Asking the class on its phones, and bringing every phone to the teacher's step."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from cardgames.features.classroom.votes import KEPT_FOR
from cardgames.features.present.voting import for_a_ballot
from cardgames.games import GAMES
from tests.classroom.in_class import Class, unwritable
from tests.games import WHOLE_COURSES
from tests.laws.catalogues import messages
from tests.visitor import parts

STEP = "scopa/4/tempting-sum"
SLIDE = f"teach/present/{STEP}"
NAMES = ("Annabella", "Beatrice", "Cyrano")


@pytest.fixture
def pupils(seat):
    return [seat(name, "scala40/2", name) for name in NAMES]


def paper(pupil):
    return next((each for each in parts(pupil.screen) if each.get("kind") == "ballot"), None)


def vote(pupil, letter):
    return pupil.tap(pupil.part(f"vote-{letter}")["tap"])


def poll(teacher):
    return teacher.screen["stage"]["ballot"]


def test_the_class_votes_and_the_projector_shows_counts_then_bars_and_never_a_name(seat, pupils):
    anna, bea, cy = pupils
    teacher = seat("teacher", SLIDE)
    assert paper(anna) is None
    options = poll(teacher.tap("ask"))["options"]
    assert [each["label"] for each in paper(cy)["options"]] == [each["label"] for each in options]
    vote(vote(anna, "B"), "A")
    vote(anna.reloaded(), "A")
    vote(bea, "B")
    assert poll(teacher)["answered"] == "2 of 3 have answered"
    assert ["verdict" in each.text or "votes" in each.text for each in (teacher, cy)] == [False] * 2

    shown = poll(teacher.tap("forward"))["options"]
    assert [each["votes"]["share"] for each in shown] == [0.5, 0.5] + [0] * (len(shown) - 2)
    assert all(each["mistake"] for each in shown if not each["verdict"])
    assert [name for name in NAMES if name in teacher.text] == []
    right = next(each["letter"] for each in shown if each["verdict"])
    assert paper(cy)["status"].startswith(f"It is {right}.")
    assert [each["tap"] for each in paper(cy)["options"]] == [None] * len(shown)


def test_a_late_tap_counts_for_no_other_question(seat, pupils):
    anna, teacher = pupils[0], seat("teacher", f"{SLIDE}/ask")
    late = anna.part("vote-A")["tap"]
    teacher.tap("skip")
    anna.send(kind="tap", tap=late, typed="", screen=anna.screen["screen"])
    assert poll(teacher)["answered"] == "0 of 3 have answered"


@pytest.mark.parametrize("ending", ["ask", "leave", "hide", None])
def test_the_pupils_page_comes_back_as_it_was(seat, ending):
    anna = seat("a", STEP, "Anna").tap("hand-8c")
    before, teacher = anna.screen["stage"], seat("teacher", f"{SLIDE}/ask")
    assert paper(anna)
    teacher.tap(ending) if ending else teacher.connect(False)
    assert (paper(anna), anna.screen["stage"]) == (None, before)


def test_a_latecomer_is_asked_in_their_own_language(seat):
    teacher = seat("teacher", f"{SLIDE}/ask")
    assert poll(teacher)["prompt"].startswith("Hands up!")
    assert paper(seat("a", "?lang=it", "Anna"))["title"] == "Domanda alla classe"
    assert poll(teacher)["answered"] == "0 of 1 have answered"


def test_votes_outlast_a_restart_but_not_until_the_next_class(seat, pupils, results):
    seat("teacher", f"{SLIDE}/ask")
    anna, _ = vote(pupils[0], "B"), vote(pupils[1], "A")
    again = Class(results)
    teacher, anna = again.seat("teacher", f"{SLIDE}/ask"), anna.reloaded(again)
    assert paper(anna)["status"].startswith("You chose B.")
    vote(anna, "A")
    assert poll(teacher)["answered"] == "2 of 2 have answered"
    later = teacher.session.learner.now + KEPT_FOR
    teacher.session.learner.clock = lambda: later
    assert poll(teacher.tap("ask", "ask"))["answered"] == "0 of 1 have answered"


def test_a_vote_that_cannot_be_saved_is_not_acknowledged(seat, pupils, results):
    teacher = seat("teacher", f"{SLIDE}/ask")
    with unwritable(results):
        anna = vote(pupils[0], "A")
    assert ("cannot be used" in anna.screen["notice"], "You chose" in anna.text) == (True, False)
    assert poll(teacher)["answered"] == "0 of 3 have answered"


def test_follow_me_brings_everyone_to_the_teachers_cards_under_the_teachers_rules(seat, pupils):
    pupils[0].tap("set-scala40-farm").go("scopa/2?lang=it")
    teacher = seat("teacher", f"{SLIDE}/ask?rules=alley").tap("follow")
    assert teacher.screen["notice"] == "This step was sent to 3 phones."
    for pupil in pupils:
        assert (paper(pupil), pupil.screen["rules"]) == (None, "Alley rules")
        assert pupil.screen["stage"]["task"] == teacher.screen["stage"]["task"]


def test_after_follow_me_a_pupil_gets_their_own_match_back(seat):
    pupil = seat("a", "play/scopa", "Anna")
    mine = pupil.session.page.state.store.name
    seat("teacher", SLIDE).tap("follow")
    assert pupil.go("scopa/4/two-sums").screen["address"].endswith("?seed=1")
    assert pupil.go("").screen["address"] == ""
    assert pupil.go("play/scopa").session.page.state.store.name == mine
    assert pupil.go("play/scopa?seed=7").screen["address"].endswith("?seed=7")


def test_a_clicker_goes_on_to_the_next_lesson_and_the_class_is_still_asked(seat):
    teacher = seat("teacher", "teach/present/scopa/4/done/ask")
    link = teacher.part("next")["href"].removeprefix("#")
    assert link.startswith("teach/present/scopa/5/")
    assert (teacher.tap("forward").screen["address"], teacher.part("ask")["pressed"]) == (
        link,
        True,
    )


def test_back_after_the_answer_leaves_the_vote_closed_until_it_is_taken_afresh(seat, pupils):
    anna, bea, _ = pupils
    teacher = seat("teacher", f"{SLIDE}/ask")
    assert teacher.part("vote-again") is None
    vote(anna, "A")
    teacher.tap("forward", "backward")
    assert "the vote is closed" in poll(teacher)["prompt"]
    assert {each["tap"] for each in paper(bea)["options"]} == {None}
    teacher.tap("forward", "vote-again")
    assert poll(teacher)["answered"] == "0 of 3 have answered"
    assert paper(anna)["status"].startswith("Look at the big screen")
    vote(bea, "B")
    assert poll(teacher)["answered"] == "1 of 3 has answered"


@pytest.mark.parametrize(
    ("page", "taps"),
    [("teach", ("end-class", "end-yes")), ("teach/class", ("erase-all", "erase-yes"))],
)
def test_votes_go_with_the_class_or_with_its_results(seat, pupils, results, page, taps):
    teacher = seat("teacher", f"{SLIDE}/ask")
    vote(pupils[0], "A")
    teacher.go(page).tap(*taps).go(f"{SLIDE}/ask")
    for projector in (teacher, Class(results).seat("teacher", f"{SLIDE}/ask")):
        assert poll(projector).get("answered", "0 of").startswith("0 of")


@pytest.mark.parametrize("name", WHOLE_COURSES)
def test_no_ballot_speaks_of_the_check_button(name):
    catalogue = GAMES[name].game.words
    asks = [key for key in messages(name, "en") if key.startswith("ask-")]
    worded = [messages(name, "en")[for_a_ballot(catalogue(key)).key] for key in asks]
    assert len(worded) > 10
    assert [each.id.name for each in worded if "Check" in str(each.to_json())] == []


def test_follow_me_gives_phones_a_lesson_as_the_teacher_has_it(results, tmp_path):
    def write(name, hand):
        code = f'puzzle(scopa.position(hand="{hand}", table="3d 4s"), goal=scopa.takes("3d 4s"))'
        cells = [
            new_code_cell("from cardgames.lesson import puzzle, scopa"),
            new_code_cell(code, id="take"),
        ]
        nbformat.write(new_notebook(cells=cells), folder / f"{name}.ipynb")

    def follow(name):
        teacher = group.seat("teacher", "teach/present")
        [link] = (e for e in parts(teacher.screen) if e.get("label") == name and "href" in e)
        teacher.go(link["href"]).tap("follow")
        return anna.screen["notice"], anna.screen["stage"]["scene"]["hand"]["cards"][0]["id"]

    (folder := tmp_path / "own").mkdir()
    write("old", "7c")
    group = Class(results, folder)
    anna = group.seat("a", "scopa", "Anna")
    assert follow("old") == (None, "hand-7c")
    write("old", "7b")
    write("new", "7s")
    assert [follow("old"), follow("new")] == [(None, "hand-7b"), (None, "hand-7s")]
