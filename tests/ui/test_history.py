"""One history, from which every result is computed."""

import json
import random
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from cardgames.ui.history import history as history_module
from cardgames.ui.history.days import streak
from cardgames.ui.history.history import History
from cardgames.ui.history.progress import tried_key
from tests.ui.answering import answer, give, wrong_answer
from tests.ui.long_history import entries, stored_after
from tests.visitor import LIBRARY, NOW, Visitor, parts

LOS_ANGELES = -8 * 60


def at(*moment, east=0):
    """The clock of a device that shows this date and time."""
    return [int(datetime(*moment, tzinfo=UTC).timestamp()) - 60 * east, east]


def shared_line(visitor):
    return next(each["link"] for each in parts(visitor.screen) if each.get("kind") == "copy")


def test_legal_cards_that_miss_the_aim_make_a_wrong_first_try():
    visitor = Visitor("scopa/today/hard", clock=at(2027, 1, 2, 12))
    give(visitor, wrong_answer(visitor.runner)).follow_hints().tap("today-result")
    assert "Got there in the end!" in shared_line(visitor)


def test_missing_the_aim_takes_mastery_away():
    visitor = Visitor("scopa/practice/partners?seed=1")
    for _ in range(3):
        visitor.follow_hints()
        said = visitor.remark["lead"]
        visitor.tap("another")
    assert "You have mastered" in said
    while answer(visitor, "wrong") != "wrong":
        visitor.tap("another")
    assert not visitor.progress.standing("scopa/partners").mastered


def test_the_day_is_the_devices():
    stored = {}
    for moment in [(2027, 1, 4, 8), (2027, 1, 5, 20)]:
        visitor = Visitor("scopa/today", stored, clock=at(*moment, east=LOS_ANGELES))
        visitor.follow_hints().tap("today-result")
    assert "2027-01-05: ★★★ Right first time! 2 days in a row." in shared_line(visitor)


@pytest.mark.parametrize("reloading", [False, True])
def test_a_hand_solved_across_midnight_has_its_result(reloading):
    visitor = Visitor("scopa/today", clock=at(2027, 1, 4, 23, 59))
    visitor.clock = at(2027, 1, 5, 0, 1)
    visitor = visitor.reloaded() if reloading else visitor
    visitor.follow_hints().tap("today-result")
    assert "2027-01-04: ★★★" in shared_line(visitor.reloaded())
    assert not visitor.tap("scopa/today").runner.done


def test_an_answer_whose_reply_is_lost_has_the_same_id_when_it_is_given_again():
    visitor = Visitor("scopa/practice/captures")
    before_the_answer = dict(visitor.stored)
    sent = visitor.follow_hints().history
    again = Visitor("scopa/practice/captures", before_the_answer).follow_hints().history
    assert sent.merged(again).progress.totals().problems == 1


def test_merging_is_a_union_in_any_order_and_folding_changes_no_result(monkeypatch):
    chance = random.Random(0)
    elsewhere = [each for each in entries(12, device="f" * 16, seed=1) if not each.name]
    every = [*entries(20), *elsewhere]
    whole = History.of(every).progress
    monkeypatch.setattr(history_module, "MOST_ENTRIES", 150)
    one_by_one = History()
    for entry in entries(20):
        one_by_one = one_by_one.with_entry(entry._replace(done=False)).with_entry(entry)
    assert len(one_by_one.entries) <= 150
    assert replace(one_by_one.progress, folded={}) == History.of(entries(20)).progress

    other = History().merged(History.of(elsewhere))
    copies = [one_by_one, other, History.read_code(other.code()), History.read(one_by_one.write())]
    for _ in range(10):
        merged = History()
        for each in chance.sample(copies, len(copies)):
            merged = merged.merged(each)
        assert merged.progress.totals() == whole.totals()


@pytest.mark.slow
def test_ten_years_fit_and_keep_their_totals_and_their_streak():
    stored = stored_after(3653)
    assert sum(map(len, stored.values())) < 300_000
    visitor = Visitor("scopa/practice/captures", stored).follow_hints()
    assert max(map(len, visitor.screen["store"].values())) < 5000
    progress = visitor.reloaded().progress
    assert progress.totals().problems == 3653 * 20 + 1
    assert streak(progress.days, "scopa", datetime.fromtimestamp(NOW, UTC).date()) == 3653


def test_released_progress_marks_and_streaks_open_whole():
    questions = LIBRARY.tonight(Visitor().session.learner.games["scopa"].game).test_keys
    marks = " ".join("-+"[n > 1] + key.rpartition("/")[2] for n, key in enumerate(questions))
    days = ["scopa/today/2026-06-13/helped", "scopa/today/2026-06-14/wrong"]
    progress = {"kind": "cardgames-progress", "version": 1, "place": "scopa/4/two-sums"}
    progress |= {"done": ["scopa/3/sum", *days], "mistakes": {"scopa/wrong-way": [90, 2, 1]}}
    progress |= {"skills": {"scopa/choices": [100, 3, 1, 1, 10**10]}}
    stored = {
        "progress": json.dumps(progress),
        "tried": json.dumps({"version": 1, "texts": {tried_key("scopa/4/two-sums"): ""}}),
        "drafts": json.dumps({"version": 1, "texts": {"test/scopa standard": f"77 {marks}"}}),
    }
    for visitor in (Visitor("", stored), Visitor("", stored)):
        assert "Today’s hand (2 days)" in str(visitor.screen)
        assert "#scopa/4/two-sums" in str(visitor.screen)
        said = f"{len(questions) - 2} of {len(questions)} right first time"
        assert said in str(visitor.go("scopa/tonight/done").screen)
        assert "Got there" in shared_line(visitor.go("scopa/today/result/2026-06-14/hard"))
        visitor.session.learner.place = "scopa/4/two-sums"
        visitor.send(kind="stored")
    assert not stored["tried"]
    assert answer(visitor.go("scopa/4/two-sums"), "wrong") == "wrong"
    assert visitor.progress.standing("scopa/choices").mastered
    assert visitor.progress.done == {"scopa/3/sum", "scopa/4/two-sums"}


def test_a_released_practice_problem_that_was_counted_is_not_counted_again():
    visitor = Visitor("scopa/practice/captures?seed=1").follow_hints()
    texts = json.loads(visitor.stored["problems"])["texts"]
    for key, text in texts.items():
        seed, _, drill, *rest = json.loads(text)
        texts[key] = json.dumps([seed, False, drill[:4], *rest])
    stored = {"problems": json.dumps({"version": 1, "texts": texts})}
    again = Visitor("scopa/practice/captures?seed=1", stored)
    assert (again.runner.done, again.history.entries) == (True, ())


def test_released_progress_past_its_old_limit_opens():
    done = [f"scopa/99/step-number-{n}" for n in range(10_000)]
    fields = {"kind": "cardgames-progress", "version": 1, "place": "", "skills": {}, "mistakes": {}}
    visitor = Visitor("", {"progress": json.dumps(fields | {"done": done})})
    assert (visitor.screen["notice"], len(visitor.progress.done)) == (None, 10_000)


def test_a_day_in_another_year_keeps_the_streak():
    history = History.of(entries(200, a_day=2))
    assert streak(history.progress.days, "scala40", date(2026, 6, 15)) == 200
    assert streak(history.progress.days, "scala40", date(2026, 6, 16)) == 0
