"""Italian at the table: the lesson, and the sheet that goes with it."""

import pytest

from cardgames import scala40, scopa
from cardgames.games import GAMES
from tests.games import WHOLE_COURSES
from tests.visitor import Visitor


@pytest.mark.parametrize("name", WHOLE_COURSES)
@pytest.mark.slow
def test_the_lesson_has_just_the_phrases_of_the_sheet(name):
    visitor, met = Visitor(f"{name}/11?seed=1"), []
    while visitor.runner:
        task = visitor.screen["stage"]["task"]
        said = task + visitor.follow_hints().remark["text"]
        met.append(said.partition("«")[2].partition("»")[0])
        visitor.tap("next")
    assert sorted(met) == sorted(each.say("it") for each in GAMES[name].guest_kit.phrases)


def test_the_first_hint_says_in_english_what_was_heard():
    visitor = Visitor("scopa/11/take")
    assert "king" not in visitor.screen["stage"]["task"]
    assert visitor.tap("hint").remark["text"] == "Your turn. Take the king of cups."


def test_a_wrong_phrase_is_translated():
    said = Visitor("scopa/11/say-take").tap("choice-say-scopa").remark
    assert (said["tone"], said["text"][-25:]) == ("wrong", "«Scopa!» means “A sweep!”")


@pytest.mark.parametrize(
    ("exercise", "rules", "right", "also_true"),
    [
        (scopa.ask.what_is_said("7s", "7d"), "standard", "Scopa!", "Settebello!"),
        (scopa.ask.what_is_said("9c", "6s 3b"), "standard", "Scopa!", "Prendo."),
        (scopa.ask.what_is_said("9c", "6s 3b"), "quindici", "Prendo.", ""),
        (scala40.ask.what_is_said("lay 10h Jh Qh Kh / discard 2c"), "farm", "Apro!", "Calo."),
        (scala40.ask.what_is_said("lay 9h 9d 9c", holds=3), "farm", "Chiudo!", "Calo."),
    ],
)
def test_the_engine_decides_what_is_said_and_one_choice_is_true(exercise, rules, right, also_true):
    question = exercise.build(exercise.game.rules.read(rules), 0)
    labels = {choice.key: choice.label.say() for choice in question.choices}
    assert [labels[key] for key in question.accepted] == [right]
    assert also_true not in labels.values()
