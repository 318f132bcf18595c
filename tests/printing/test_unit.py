"""Each game's unit, and the worksheets of its topics."""

from dataclasses import replace

import pytest

from cardgames.app.cli import main
from cardgames.core.speech import LANGUAGES
from cardgames.features.printing.problems import worksheet
from cardgames.games import GAMES
from tests.games import games_with
from tests.printing.reading import PRESETS, order_for, printed, squeezed, words_on
from tests.printing.test_problems import SCREEN_WORDS
from tests.visitor import Visitor, parts


def sheets(visitor):
    return [each for each in parts(visitor.screen) if each.get("kind") == "sheet"]


def problems(visitor):
    return [problem for sheet in sheets(visitor) for problem in sheet["problems"]]


@pytest.mark.parametrize(("name", "rules"), [*PRESETS, ("scala40", "jokers_per_meld=2")])
def test_each_topic_sets_only_its_own_skills_in_words_for_paper(name, rules):
    order = order_for(name, rules)
    assert len(order.kit.unit) == 4
    for lesson in order.kit.unit:
        taught = {each.id for each in order.taught.skills.values() if each.lesson in lesson.present}
        assert {slot.skill for side in lesson.sides for slot in side} <= taught
        assert set(lesson.practise.split()) <= taught
        front, back = worksheet(replace(order, topic=lesson.topic), 1)
        assert len(front + back) >= 7
        for problem in front + back:
            said = (problem.ask, problem.why, *problem.answers, *problem.warnings, *problem.ticks)
            for lang in LANGUAGES:
                assert not SCREEN_WORDS.search(" ".join(each.say(lang) for each in said))


@pytest.mark.parametrize("name", games_with("print_kit"))
def test_the_unit_leads_to_a_worksheet_that_is_the_pdf_s_first_version(name):
    teacher = Visitor(f"teach/unit/{name}?lang=it")
    for number, lesson in enumerate(GAMES[name].print_kit.unit, start=1):
        teacher.go(f"teach/unit/{name}").tap(f"worksheet-{number}")
        posed = problems(teacher)
        assert all(each["rows"] or each["seats"] or each["totals"] for each in posed)
        assert not any(each["answers"] or each["why"] for each in posed)
        order = order_for(name, lang="it", versions=1, topic=lesson.topic)
        assert len(printed("worksheets", order)) == 2
        key = words_on(*printed("answer-key", order))
        answered = problems(teacher.tap("key"))
        assert [each["ask"] for each in answered] == [each["ask"] for each in posed]
        assert all(squeezed(each["why"]) in key for each in answered)
        assert problems(teacher.tap("other-problems")) != posed


def test_a_topic_stays_in_the_address_and_goes_with_its_game():
    teacher = Visitor("teach/print").tap("topic-taking").reloaded().tap("worksheets")
    assert teacher.screen["download"]["name"] == "scopa-worksheets-taking.pdf"
    assert teacher.tap("game-scala40").screen["address"] == "teach/print/scala40/a4/4/1"
    assert "cards" in Visitor("teach/worksheet/scopa/melds").screen["notice"]


def test_a_topic_on_the_command_line_chooses_its_game(tmp_path):
    assert main(["print", "--out", str(tmp_path), "--topic", "jokers", "--versions", "1"]) == 0
    names = {each.name for each in tmp_path.iterdir()}
    assert "scala40-answer-key-jokers.pdf" in names
    assert all(each.startswith("scala40") for each in names)


def test_a_lesson_s_homework_button_ticks_its_own_tasks():
    links = {e["id"]: e["href"] for e in parts(Visitor("teach/unit").screen) if "href" in e}
    assert links["homework-2"].endswith("/scopa.captures/scopa.choices")
    assert links["homework-4"].endswith("/scopa.10/scopa.scoring/scopa.winning")
