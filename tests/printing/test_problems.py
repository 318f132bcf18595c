"""The key is true of the cards on the sheet, under the rules in force."""

import re
from functools import cache
from itertools import combinations

import pytest

from cardgames import scala40, scopa
from cardgames.core.cards import codes
from cardgames.core.showing import Ring
from cardgames.core.speech import LANGUAGES
from cardgames.features.printing.problems import examples, worksheet
from cardgames.games import GAMES
from tests.games import games_with
from tests.printing.reading import PRESETS, cards_on, order_for, printed, squeezed, words_on
from tests.visitor import MAIN_RULES

# "Tocca a te" is "your turn".
SCREEN_WORDS = re.compile(r"\b(tap|click|check|tocca(?! a )|controlla|clicca)\b", re.IGNORECASE)


@cache
def problems(order, versions=8):
    return [p for n in range(1, versions + 1) for side in worksheet(order, n) for p in side]


def asking(order, key, versions=8):
    found = [problem for problem in problems(order, versions) if problem.task.ask.key == key]
    assert found
    return found


def groups(cards):
    return [some for size in range(len(cards) + 1) for some in combinations(cards, size)]


@pytest.mark.parametrize(("name", "rules"), PRESETS)
def test_every_preset_gives_ten_problems_worded_for_paper(name, rules):
    order = order_for(name, rules)
    set_out = problems(order, 4)
    assert len(set_out) == 40
    assert all(problem.cards for problem in set_out if problem.blanks > 1)
    for problem in [*set_out, *examples(order)]:
        for lang in LANGUAGES:
            said = (problem.ask, problem.why, *problem.answers, *problem.warnings, *problem.ticks)
            assert not SCREEN_WORDS.search(" ".join(each.say(lang) for each in said))


@pytest.mark.parametrize("rules", ["standard", "alley fewest_cards=yes", "quindici"])
def test_the_key_lists_every_capture_that_the_rules_allow(rules):
    for problem in asking(order_for("scopa", rules), "ask-what-it-takes"):
        table, (card,) = (row.cards for row in problem.show)
        position = scopa.position(hand=card.code, table=codes(table), rules=rules)
        allowed = {frozenset(t) for t in groups(table) if position.check(scopa.Move(card, t))}
        assert {frozenset(each.args.get("cards", ())) for each in problem.answers} == allowed


@pytest.mark.parametrize("rules", ["standard", "farm"])
def test_sums_melds_and_openings_agree_with_the_referee(rules):
    order = order_for("scala40", rules)
    for problem in asking(order, "ask-worth"):
        worth = sum(scala40.meld(codes(row.cards), rules).points for row in problem.show)
        assert [each.say() for each in problem.answers] == [str(worth)]
    for problem in asking(order, "ask-find-meld"):
        some = (each for each in groups(problem.cards) if 3 <= len(each) <= 5)
        melds = {frozenset(each) for each in some if scala40.meld(codes(each), rules).ruling}
        assert {frozenset(each.args["cards"]) for each in problem.answers} == melds
    for problem in asking(order, "goal-opens"):
        opens = scala40.opening(codes(problem.cards), rules).ruling.ok
        assert problem.answers[0].say().startswith("Yes" if opens else "No")


@pytest.mark.parametrize("name", games_with("print_kit"))
def test_a_question_about_who_is_next_shows_the_seats(name):
    for key in ("cuts-ask", "leads-ask", "deals-next-ask"):
        for problem in asking(order_for(name), key, 12):
            assert [type(shown) for shown in problem.show] == [Ring]


def test_the_same_question_has_the_answer_of_the_house():
    for rules, taker in (("standard", "took"), ("alley", "played")):
        order = order_for("scopa", rules)
        for problem in asking(order, "ask-leftovers"):
            seat = problem.ask.args[taker].seat
            assert order.say(problem.answers[0]) == order.voice.names[seat]


@pytest.mark.parametrize("key", ["goal-opens", "goal-uses-discard", "goal-frees-joker"])
def test_a_yes_or_no_cannot_be_guessed_from_another_version(key):
    set_out = problems(order_for("scala40"), 16)
    assert {p.answers[0].key for p in set_out if p.task.ask.key == key} == {"one-way", "no"}


def test_problems_follow_the_seed_and_the_version_alone():
    def dealt(version=1, **choices):
        sides = worksheet(order_for("scopa", **choices), version)
        return [problem.cards for side in sides for problem in side]

    assert dealt() == dealt(lang="it", paper="letter", versions=9, title="5B")
    assert dealt() != dealt(seed=2) != dealt(2) != dealt()


@pytest.mark.parametrize(("name", "rules"), MAIN_RULES)
@pytest.mark.slow
def test_each_sheet_shows_the_cards_that_its_key_answers(name, rules):
    order = order_for(name, rules, versions=2, seed=5)
    sheets, keys = printed("worksheets", order), printed("answer-key", order)
    assert (len(sheets), len(keys)) == (4, 2)
    for version, key in enumerate(keys, start=1):
        pages, answered = sheets[2 * version - 2 : 2 * version], words_on(key)
        assert f"Set5,version{version}" in answered
        assert "Name" in words_on(pages[0])
        for page, side in zip(pages, worksheet(order, version), strict=True):
            asked = words_on(page)
            assert f"Set5,version{version}" in asked
            assert cards_on(page) == [*GAMES[name].emblem, *(c for p in side for c in p.cards)]
            for problem in side:
                assert squeezed(order.say(problem.ask)) in asked
                assert squeezed(order.say(problem.why)) not in asked
                for said in (*problem.answers, problem.why, *problem.warnings):
                    assert squeezed(order.say(said)).lower() in answered.lower()
