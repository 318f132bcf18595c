"""Mastery, review, and carrying progress about."""

import base64
import zlib

import pytest

from cardgames.ui.history.history import History
from cardgames.ui.history.mastery import DAY, MistakeRecord, SkillRecord
from cardgames.ui.history.progress import Progress
from tests.visitor import Visitor

PRACTICE, SKILL = "scopa/practice/dealing?seed=1", "scopa/dealing"
VERSION_1 = (
    '{"kind":"cardgames-progress","version":1,"place":"scopa/4/two-sums","done":["scopa/4/two-sums"],'
    '"skills":{"scopa/dealing":[100,3,1,1,57700]},"mistakes":{"scopa/wrong-way":[90,2,1]}}'
)
SAVED = Progress(
    {"scopa/4/two-sums"},
    {SKILL: SkillRecord(100, 3, 1, 1, 57700)},
    {"scopa/wrong-way": MistakeRecord(90, 2, 1)},
    "scopa/4/two-sums",
)


def after(*outcomes, now=0, start=SkillRecord()):  # noqa: B008 (it is frozen)
    for outcome in outcomes:
        start = start.after(outcome, now)
    return start


def test_three_in_a_row_unaided_master_a_skill():
    assert after("unaided", "unaided", "unaided").mastered
    assert not after("unaided", "unaided", "helped", "unaided", "unaided").mastered
    assert not after("unaided", "unaided", "wrong", "unaided", "unaided").mastered


def test_a_hint_takes_no_mastery_away_but_a_wrong_answer_does():
    mastered = after(*["unaided"] * 3)
    assert after("helped", start=mastered).mastered
    assert not after("wrong", start=mastered).mastered


def test_a_skill_comes_back_on_later_days_and_ever_more_rarely():
    standing, now = after(*["unaided"] * 3), 0
    for days in (1, 3, 7, 21, 21):
        assert not standing.is_due(now + (days - 1) * DAY + DAY // 2)
        now += days * DAY
        assert standing.is_due(now)
        standing = standing.after("unaided", now)


def test_the_progress_page_advises_a_review_when_one_is_due():
    visitor = Visitor(PRACTICE)
    for _ in range(3):
        visitor.follow_hints().tap("another")
    today = visitor.session.learner.now
    assert "Next: review" not in str(visitor.go("progress").screen)
    visitor.session.learner.clock = lambda: today + DAY
    assert (
        visitor.go("progress")
        .tap("next-scopa")
        .screen["address"]
        .startswith("scopa/practice/dealing")
    )


def test_a_mistake_is_listed_until_it_has_been_avoided_twice():
    visitor = Visitor(PRACTICE, {"progress": VERSION_1.replace("[90,2,1]", "[90,2,0]")})
    assert "What still trips you up" in str(visitor.go("progress").screen)
    visitor.go(PRACTICE)
    for _ in range(10):
        visitor.follow_hints().tap("another")
    assert "What still trips you up" not in str(visitor.go("progress").screen)


def test_version_1_opens_as_a_file_and_as_a_code():
    code = "cg1." + base64.urlsafe_b64encode(zlib.compress(VERSION_1.encode())).decode().rstrip("=")
    assert History.read(VERSION_1) == History.read_code(code) == History(SAVED)
    assert History.read(History(SAVED).write()).progress == SAVED


def test_a_code_may_come_inside_a_link_and_wrapped_by_an_email():
    code = History(SAVED).code(SAVED.place)
    assert (
        History.read_code(f" http://x/#progress/{code[:40]}\r\n  {code[40:]}?lang=it.").progress
        == SAVED
    )


def test_importing_merges_and_twice_is_the_same_as_once():
    visitor = Visitor("scala40/4").follow_hints().go("progress")
    once = visitor.tap("file", typed=VERSION_1).progress
    assert len(once.done) == 2
    assert once.skills[SKILL] == SAVED.skills[SKILL]
    assert visitor.tap("code", typed=History(SAVED).code()).progress == once


BOMB = "cg1." + base64.urlsafe_b64encode(zlib.compress(b" " * 50_000_000)).decode()


@pytest.mark.parametrize(
    ("way", "text", "cause"),
    [
        ("file", VERSION_1[:-9], "damaged"),
        ("file", VERSION_1.replace("[90,2,1]", "[90,-2,1]"), "damaged"),
        ("file", VERSION_1.replace("[100,3,1,", "[100,3,9,"), "damaged"),
        ("file", VERSION_1.replace('["scopa/4/two-sums"]', "[[]]"), "damaged"),
        ("file", '{"version": 1, "kind": "shopping"}', "not something this tutor made"),
        ("file", VERSION_1.replace('"version":1', '"version":3'), "newer tutor"),
        ("file", " " * 6_000_000, "the limit is"),
        ("code", "hello", "not something this tutor made"),
        ("code", History(SAVED).code()[:-5], "damaged"),
        ("code", History(SAVED).code().replace("cg2", "cg3"), "newer tutor"),
        ("code", BOMB, "the limit is"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_progress_is_refused_with_its_cause_and_what_was_there_stays(way, text, cause):
    visitor = Visitor("progress", {"progress": VERSION_1}).tap(way, typed=text)
    assert cause in visitor.screen["notice"]
    assert (visitor.progress, visitor.stored["progress"]) == (SAVED, VERSION_1)


def test_two_tabs_add_up_and_erasing_in_one_erases_in_both():
    stored = {}
    one, two = Visitor("scopa/4", stored), Visitor("scala40/4", stored)
    one.follow_hints()
    two.follow_hints()
    assert len(Visitor("", dict(stored)).progress.done) == 2
    one.go("progress").tap("erase", "erase-yes")
    assert two.tap("next").progress.done == frozenset()
