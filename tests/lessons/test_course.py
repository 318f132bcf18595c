"""Every lesson can be finished from its own hints, under every preset and in every language."""

import re

import pytest

from cardgames.core.speech import LANGUAGES
from cardgames.features.course.rulebook import example
from cardgames.features.library.cells import END
from cardgames.features.library.translation import translations
from cardgames.games import GAMES
from tests.games import WHOLE_COURSES
from tests.visitor import LIBRARY, MAIN_RULES, Visitor

LESSONS = [each for s in WHOLE_COURSES.values() for each in LIBRARY.lessons(s.game).values()]
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
NOTEBOOKS = [*LESSONS, *(LIBRARY.tonight(each.game) for each in WHOLE_COURSES.values())]
every_notebook = pytest.mark.parametrize("lesson", NOTEBOOKS, ids=lambda lesson: lesson.key)


def walk(address):
    """Finish every step from here to the end, and return the steps' helps."""
    visitor, helps = Visitor(address), []
    while visitor.runner:
        assert not visitor.screen["notice"]
        helps.append(visitor.runner.step.help)
        visitor.follow_hints(asking=visitor.runner.step.help == "none").tap("next")
    assert not visitor.screen["notice"]
    assert all(visitor.screen["steps"]["done"])
    return helps


@pytest.mark.parametrize("name", WHOLE_COURSES)
def test_each_game_numbers_its_lessons_with_no_gap(name):
    numbers = list(LIBRARY.lessons(GAMES[name].game))
    assert numbers == list(range(1, max(len(numbers), 11) + 1))


@every_lesson
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("house", [False, True], ids=["standard", "house"])
@pytest.mark.slow
def test_hints_finish_the_lesson_and_three_tasks_are_unaided(lesson, house, lang):
    rules = GAMES[lesson.game].game.house if house else "standard"
    assert walk(f"{lesson.key}?rules={rules}&lang={lang}&seed=1").count("none") >= 3


OTHER_RULES = {
    "scopa": [
        *("scopone", "scopone-10", "quindici", "asso-piglia-tutto"),
        "alley+point_per_scopa=yes+napola=yes+re_bello=yes+target=31",
        "standard+fewest_cards=yes+primiera=sevens+sixes_break_tie=yes+leftovers=play+target=16",
        "asso-piglia-tutto+ace_scopa=yes+primiera_courts=ranked+napola=yes+napola_grows=no",
    ],
    "scala40": [
        "standard+limit=201+keep_joker=yes+attach_at_once=no+one_turn_doubles=yes",
        "farm+low_ace=1+final_discard=yes+limit=151+discard_fitting=no",
        (
            "farm+limit=none+keep_discard=yes+high_ace=10+lone_ace=1+jokers_in_opening=no"
            "+jokers_per_meld=2+joker_from_three=no+one_turn_doubles=yes+doubles_hundred=yes"
        ),
    ],
}


@pytest.mark.parametrize(
    ("lesson", "rules"),
    [
        (lesson, rules)
        for lesson in LESSONS
        for rules in OTHER_RULES[lesson.game]
        # A lesson that names its own preset at every step is the same under any rules.
        if not all(entry.step.under.startswith("scopone") for entry in lesson.entries)
    ],
    ids=lambda value: getattr(value, "key", value),
)
@pytest.mark.slow
def test_hints_finish_the_lesson_under_a_learners_own_rules(lesson, rules):
    assert walk(f"{lesson.key}?rules={rules}&seed=2")


@pytest.mark.parametrize(("name", "rules"), MAIN_RULES)
@pytest.mark.slow
def test_every_rule_has_a_lesson_and_a_worked_example(name, rules):
    game = GAMES[name].game
    in_force = game.rules.read(rules)
    assert [r for r in game.rulebook.values() if not example(LIBRARY, game, r, in_force)] == []
    for rule in game.rulebook:
        assert Visitor(f"{name}/rules/{rule}?rules={rules}&seed=1").follow_hints().runner.done


@every_notebook
def test_a_steps_id_is_a_short_slug(lesson):
    ids = [entry.id for entry in lesson.entries]
    assert all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", each) and len(each) <= 24 for each in ids)
    assert len(set(ids)) == len(ids)
    assert END not in ids


@every_notebook
def test_the_italian_is_neither_missing_nor_stale(lesson):
    markdown = {cell.source for cell in lesson.cells if cell.kind == "markdown"}
    assert set(translations(lesson.path, "it")) == markdown
