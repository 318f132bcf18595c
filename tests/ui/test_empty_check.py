"""Check with nothing chosen is no answer. Choosing no cards has a button of its own."""

from cardgames.lesson import quiz, scopa
from tests.ui.test_stage import alone


def test_check_with_nothing_chosen_does_not_use_up_the_first_try():
    visitor = alone(quiz(scopa.ask.what_it_takes("7c", "7d 2s"))).tap("check")
    assert (visitor.remark["tone"], visitor.runner.is_tried) == ("note", False)
    assert visitor.tap("row0-7d", "check").runner.outcome == "unaided"


def test_none_is_an_answer_that_can_be_right_or_wrong():
    nothing = alone(quiz(scopa.ask.what_it_takes("7c", "9d 2s")))
    assert not nothing.tap("check").runner.done
    assert nothing.tap("row0-9d", "none").runner.done
    assert alone(quiz(scopa.ask.what_it_takes("7c", "7d 2s"))).tap("none").remark["tone"] == "wrong"
