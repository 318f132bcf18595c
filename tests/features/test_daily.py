"""Five minutes a day, and the pictures of progress."""

import pytest

from cardgames.core.tasks import traps_in
from cardgames.features.course.today import todays_hand
from cardgames.features.match.missed import missed_moves
from cardgames.games import GAMES
from cardgames.ui.history.history import History
from cardgames.ui.history.mastery import DAY, MistakeRecord, SkillRecord
from cardgames.ui.history.progress import Progress
from tests.ui.answering import answer
from tests.ui.long_history import stored_after
from tests.ui.players import round_over
from tests.visitor import NOW, Visitor, parts

SCOPA = GAMES["scopa"]
DUE, FRESH = SkillRecord(100, 3, 1, 1, 200), SkillRecord(100, 3, 1, 1, 10**10)


def holding(**fields):
    return {"progress": History(Progress(**fields)).write()}


def sit(visitor, outcome="unaided"):
    """Go through a session. Returns what was said above each problem."""
    said = []
    while visitor.runner:
        said.append(visitor.screen["stage"]["kicker"])
        assert visitor.reloaded().screen["stage"]["scene"] == visitor.screen["stage"]["scene"]
        answer(visitor, outcome)
        visitor.tap("next")
    return said


def main_buttons(visitor):
    return [each["id"] for each in parts(visitor.screen["blocks"]) if each.get("primary")]


def test_the_main_button_is_the_days_session_once_there_is_something_to_pick_from():
    assert "daily" not in str(Visitor().screen["blocks"])
    assert "Start one of the games first" in str(Visitor("daily").screen)
    visitor = Visitor("scopa/tonight", clock=[NOW, 0]).follow_hints().tap("next").go("")
    assert main_buttons(visitor) == ["left-off"]
    visitor.clock[0] += DAY
    assert main_buttons(visitor.reloaded()) == ["daily"]


def test_a_session_has_a_mistake_a_review_something_new_todays_hand_and_an_end():
    mistake = next(each for each in SCOPA.mistakes.values() if each.skill == "sweeps")
    stored = holding(
        skills={"scopa/captures": DUE, "scopa/sweeps": SkillRecord(100)},
        mistakes={f"scopa/{mistake.id}": MistakeRecord(100, 1)},
    )
    visitor = Visitor("daily?seed=1", stored, clock=[NOW, 0])
    assert mistake in [slip.mistake for slip in traps_in(visitor.runner.task)]
    said = sit(visitor)
    assert said[:2] == [
        "This tripped you up before: Making a scopa",
        "Do you still remember? Taking cards",
    ]
    assert said[5:] == [
        "Something new: Reading the cards",
        "Now try it alone: Reading the cards",
        "Today’s hand",
    ]
    ending = str(visitor.screen["blocks"])
    assert "You still know “Taking cards”." in ending
    assert f"This mistake has left your list: “{mistake.title}”." in ending
    assert "You will learn something new: “Dealing”." in ending
    assert "are done" in str(visitor.go("").screen["blocks"])
    assert visitor.tap("daily").screen["address"].startswith("daily/done")
    visitor.clock[0] += DAY
    assert visitor.go("daily").screen["address"].startswith("daily/1")


def test_a_session_covers_the_games_that_were_started_and_no_other():
    one = Visitor("daily", holding(skills={"scala40/sets": FRESH}))
    both = Visitor("daily", holding(skills={"scala40/sets": FRESH, "scopa/cards": FRESH}))
    for visitor, games in ((one, {"scala40"}), (both, {"scala40", "scopa"})):
        sit(visitor, "wrong")
        assert {entry.game for entry in visitor.history.entries} == games


def test_skipping_everything_claims_nothing():
    visitor = Visitor("daily", holding(skills={"scopa/cards": FRESH}))
    while visitor.runner:
        visitor.go(visitor.screen["steps"]["skip"]["href"])
    assert "You skipped the problems" in str(visitor.screen["blocks"])
    assert "What got better" not in str(visitor.screen["blocks"])
    assert "are done" not in str(visitor.go("").screen["blocks"])
    assert visitor.tap("daily").screen["address"].startswith("daily/1")


def test_the_ending_counts_only_the_sessions_own_answers():
    visitor = Visitor("daily?seed=1", holding(skills={"scopa/cards": FRESH}), clock=[NOW, 0])
    answer(visitor, "unaided")
    visitor.tap("next")
    for _ in range(3):  # A break for something else.
        visitor.go("scopa/practice/leftovers").follow_hints()
    visitor.clock[0] -= 60  # The device's clock is put right.
    visitor.go("daily").follow_hints().go("daily/done")
    ending = str(visitor.screen["blocks"])
    assert "You got 2 of 2 right first time." in ending
    assert "You have mastered “Empty tables" not in ending
    visitor.clock[0] += 600
    answer(visitor.go("scopa/practice/captures"), "wrong")
    assert "You got 2 of 2 right first time." in str(visitor.go("daily").screen["blocks"])


@pytest.mark.slow
def test_a_move_from_ones_own_match_comes_back():
    visitor = Visitor("play/scopa?seed=3")
    state = visitor.session.page.state
    while not round_over(visitor):  # The last legal move is seldom the best.
        at = state.at
        if at.persons_turn:
            at.play(at.position.moves()[-1])
            visitor.send(kind="stored")
        else:
            visitor.tap(visitor.screen["auto"]["tap"])
    visitor.go(visitor.screen["address"].partition("?")[0] + "/review/0")
    while visitor.screen["auto"]:
        visitor.tap(visitor.screen["auto"]["tap"])
    assert missed_moves(visitor.session.learner).keys("scopa/")
    assert "Points thrown away" in str(visitor.go("progress").screen)
    visitor.go("daily").go("daily/5")
    assert visitor.runner is None
    assert visitor.tap("review").screen["address"].startswith("daily/6")


@pytest.mark.parametrize(
    ("skills", "level"),
    [
        (["captures"], 0),
        (["cards", "captures", "sweeps"], 0),  # Today's medium hand is a choice of captures.
        (["cards", "captures", "choices"], 1),
        (["cards", "captures", "sweeps", "scopone", "partners"], 2),
    ],
)
def test_todays_hand_is_at_the_level_of_what_has_been_learnt(skills, level):
    visitor = Visitor("scopa/today", holding(skills={f"scopa/{each}": FRESH for each in skills}))
    assert todays_hand(SCOPA, visitor.session.learner).level == level
    assert not any(
        SCOPA.skills[each].advanced for level in SCOPA.daily_skills[:2] for each in level
    )


def test_nobody_is_set_a_skill_that_their_rules_lack():
    known = holding(skills={each.key: FRESH for each in SCOPA.skills.values() if not each.advanced})
    day = [NOW + DAY, 0]  # Its medium hand is a primiera.
    for rules, level in (("standard", "medium"), ("alley", "easy")):
        visitor = Visitor(f"scopa/today?rules={rules}", dict(known), clock=day)
        assert visitor.screen["address"].startswith(f"scopa/today/{level}")
    for rules, count in (("standard", 10), ("alley", 9)):
        visitor = Visitor(f"progress?rules={rules}", holding(skills={"scopa/cards": FRESH}))
        assert f"Skills mastered: 1 of {count}" in str(visitor.screen)


def test_one_streak_covers_all_levels():
    stored = {}
    for day, level in enumerate(["easy", "hard", "medium"]):
        visitor = Visitor(f"scopa/today/{level}", stored, clock=[NOW + day * DAY, 0])
        visitor.follow_hints().tap("today-result")
    assert "the medium hand of" in str(visitor.screen)
    assert "3 days in a row" in str(visitor.screen)


def trends(visitor):
    return [each["bars"] for each in parts(visitor.go("progress").screen) if each.get("upright")]


def test_a_trend_is_shown_only_when_there_is_enough_to_show_one():
    assert trends(Visitor("scopa/practice/captures").follow_hints()) == []
    visitor = Visitor("", stored_after(21))
    weeks = visitor.progress.by_week("scopa").values()
    assert [bar["share"] for bar in trends(visitor)[0]] == [w.unaided / w.problems for w in weeks]


def test_the_ladder_marks_a_win_with_no_help():
    visitor = Visitor()
    learner, rules = visitor.session.learner, SCOPA.game.rules.read()
    results = [
        ("easy", "won", False),
        ("easy", "won", True),
        ("medium", "won", True),
        ("hard", "lost", False),
    ]
    for n, (level, result, helped) in enumerate(results):
        for whole in (False, True, True):
            fields = {"whole_match": whole, "opponent": level, "result": result, "helped": helped}
            learner.record_play(SCOPA.game, rules, f"{n}/{whole}", **fields)
    shown = list(parts(visitor.go("progress").screen))
    assert [each["state"] for each in shown if "/against/" in each.get("href", "")] == [
        "Beaten with no help",
        "Beaten with help",
        "Not beaten yet",
    ]
    assert [each["text"] for each in shown if "share" in each and "text" in each] == ["3 of 4"] * 2
    assert visitor.tap("play/scopa/against/hard").session.page.state.store.seated.seats[1] == "hard"
