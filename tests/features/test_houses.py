import json
import random
import re
from dataclasses import fields

import pytest

from cardgames import scala40, scopa
from cardgames.core.errors import InputError
from cardgames.core.speech import LANGUAGES
from cardgames.games import GAMES
from cardgames.ui.houses import MOST_HOUSES, NamedRules
from cardgames.ui.names import isolated
from tests.options import values_of
from tests.visitor import Visitor, parts

QUESTIONS = {each.game: each.house_questions for each in GAMES.values()}
PRESETS = [(game, preset) for game in QUESTIONS for preset in game.rules.PRESETS]
CODE_WORDS = re.compile(r"[a-z]_[a-z]|[a-z]=")


def at(game, rules, question="", name=""):
    return f"{NamedRules(game, game.rules.read(rules), name).address}/{question}"


def options(game):
    return [*QUESTIONS[game].main, *QUESTIONS[game].more]


def item(visitor, name):
    return next(each for each in parts(visitor.screen) if each.get("id") == name)


def answers(visitor):
    return [each for each in parts(visitor.screen) if "ruled" in each]


def drafted(visitor):
    _, name, version, code = visitor.session.page.path[:4]
    return NamedRules.from_link(next(g for g in QUESTIONS if g.name == name), version, code)


def kept(visitor):
    return [(h["name"], h["rules"]) for h in json.loads(visitor.stored["houses"])["houses"]]


def keep(visitor, rules, name, button="keep"):
    return visitor.go(at(scopa.GAME, rules)).tap("name", typed=name).tap(button)


@pytest.mark.parametrize("game", QUESTIONS)
def test_every_option_is_asked_once(game):
    assert sorted(options(game)) == sorted(option.name for option in fields(game.rules))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_every_question_shows_a_ruling_for_each_answer(game, preset, lang):
    visitor = Visitor(f"house/{game.name}?lang={lang}").tap(f"from-{preset}")
    assert drafted(visitor).rules == game.rules.read(preset)
    for option in options(game):
        shown = answers(visitor.go(at(game, preset, option.replace("_", "-"))))
        assert not visitor.screen["notice"]
        assert sum(each["pressed"] for each in shown) == 1
        assert len({each["label"] for each in shown}) == len(shown)
        assert len({each["ruled"] for each in shown}) >= min(len(shown), 3), option
        assert not any(CODE_WORDS.search(each["label"] + each["ruled"]) for each in shown)
    assert not visitor.go(at(game, preset)).tap("more").screen["notice"]


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_every_preset_is_reached_from_standard_by_answers_alone(game, preset):
    rules, wanted = game.rules.read(), game.rules.read(preset)
    for option in options(game):
        rules = QUESTIONS[game].answered(rules, option, getattr(wanted, option))
    assert rules == wanted


@pytest.mark.parametrize("game", QUESTIONS)
def test_any_run_of_answers_gives_working_examples_or_a_plain_reason(game):
    chance, rules, questions = random.Random(1), game.rules.read(), QUESTIONS[game]
    refusals = []
    for _ in range(400):
        option = chance.choice(options(game))
        value = chance.choice(values_of(game.rules, option))
        try:
            rules = questions.answered(rules, option, value)
        except InputError as error:
            refusals += [error.say(lang) for lang in LANGUAGES]
            continue
        assert getattr(rules, option) == value
        assert questions.example(chance.choice(options(game)), rules)[1].say()
    assert not any(map(CODE_WORDS.search, refusals))


def test_the_example_is_ruled_by_the_engine():
    one, eleven = answers(Visitor(at(scala40.GAME, "standard", "low-ace")))
    assert "36 points" in one["ruled"]
    assert "46 points" in eleven["ruled"]


def test_six_answers_lead_to_rules_that_the_course_follows():
    visitor = Visitor("house").tap("house/scopa", "from-standard", "answer-yes")
    assert "too few cards are left" in visitor.screen["notice"]
    visitor.tap("answer-no", "answer-play", "answer-points", "answer-yes")
    assert (
        "from 1 to 1,000" in visitor.tap("typed-number", typed="0").tap("result").screen["notice"]
    )
    visitor.tap("typed-number", typed=" 15 points").tap("result")
    compared = [each["ours"] for each in parts(visitor.screen) if "ours" in each]
    assert len(compared) == 4
    assert "The match is played to 15." in compared

    visitor.tap("name", typed="Nonna").tap("play")
    wanted = scopa.Rules.read("refill=yes short_stock=yes leftovers=play target=15")
    later = Visitor("scopa/rules", visitor.stored)
    assert later.session.learner.settings.rules_for(scopa.GAME) == wanted
    assert later.screen["rules"] == isolated("Nonna")
    assert later.tap("page-scopa-standard").screen["rules"] == "Standard rules"
    assert item(later.go("").tap("front-scopa", "front-scopa-kept-0"), "front-scopa-kept-0")[
        "pressed"
    ]
    assert later.tap("front-scopa-ours").screen["address"] == "house/scopa"


def test_the_short_stock_leaves_with_the_answer_that_brought_it():
    visitor = Visitor(at(scopa.GAME, "refill=yes short_stock=yes", "refill")).tap("answer-no")
    assert drafted(visitor).rules == scopa.Rules()


def test_ten_cards_each_bring_pairs_and_an_empty_table():
    visitor = Visitor(at(scopa.GAME, "target=21", "hand-size")).tap("answer-10")
    assert str(drafted(visitor).rules) == "scopone-10"
    assert "The table starts empty." in visitor.screen["notice"]


@pytest.mark.parametrize(
    ("rules", "question", "answer", "reason"),
    [
        ("quindici target=16", "ace-takes-all", "yes", "making 15 is the only way"),
        ("asso-piglia-tutto", "capture", "fifteen", "making 15 is the only way"),
        ("alley", "short-stock", "no", "four new cards after a sweep"),
        ("alley refill=no", "short-stock", "no", "does not share out evenly"),
        ("scopone-10", "table-size", "4", "Forty cards are not enough"),
        ("scopone", "seating", "teams", "Forty cards are not enough"),
    ],
)
def test_a_clash_is_refused_and_nothing_is_lost(rules, question, answer, reason):
    visitor = Visitor(at(scopa.GAME, rules, question, "Ours"))
    address = visitor.screen["address"]
    assert reason in item(visitor.tap(f"answer-{answer}"), f"answer-{answer}")["refused"]
    assert reason in visitor.screen["say"]
    assert visitor.screen["address"] == address


@pytest.mark.parametrize(
    "name", ["=1+1", "<b>x</b>", 'a/b?c#d%2F "e"', "Zoë", "בית שלנו", "😀" * 30]
)
def test_a_link_carries_name_and_rules_and_changes_nothing_by_itself(name):
    sender = Visitor(at(scopa.GAME, "alley target=31")).tap("name", typed=name)
    receiver = Visitor(item(sender, "link")["link"])
    assert item(receiver, "name")["value"] == name
    assert receiver.stored == {}
    assert kept(receiver.tap("play")) == [(name, "alley target=31")]


def test_no_link_that_was_cut_short_passes_for_other_rules():
    address = NamedRules(scopa.GAME, scopa.Rules.read("target=151"), "Ours").address
    visitor = Visitor()
    for end in range(len("house/scopa/1"), len(address)):
        assert "damaged or cut short" in visitor.go(address[:end]).screen["notice"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("2/abc", "newer tutor"),
        ("x/abc", "not something this tutor made"),
        ("1/" + "a" * 1001, "limit of 1,000"),
        ("1/è", "damaged"),
    ],
)
def test_a_bad_link_names_its_cause(link, cause):
    visitor = Visitor(f"house/scopa/{link}")
    assert cause in visitor.screen["notice"]
    assert visitor.screen["address"] == "house/scopa"


def test_kept_rules_are_replaced_and_deleted_only_after_asking():
    visitor = keep(keep(Visitor(), "target=16", "Ours", "play"), "target=31", "Theirs")
    assert "already keep" in keep(visitor, "target=21", "ours").screen["say"]
    assert kept(visitor) == [("Ours", "standard target=16"), ("Theirs", "standard target=31")]
    visitor.tap("replace-yes")
    assert kept(visitor) == [("Theirs", "standard target=31"), ("ours", "standard target=21")]
    assert visitor.screen["rules"] == isolated("ours")
    assert len(kept(visitor.go("house").tap("kept-scopa-0", "delete"))) == 2
    assert kept(visitor.tap("delete-yes")) == [("ours", "standard target=21")]


def test_names_and_numbers_of_kept_rules_have_limits():
    visitor = Visitor()
    assert "name first" in keep(visitor, "alley", " \u200b\u202e ").screen["say"]
    assert "30 characters" in keep(visitor, "alley", "x" * 31).screen["say"]
    for number in range(MOST_HOUSES + 1):
        keep(visitor, f"target={number + 30}", f"House {number}")
    assert "room for 6" in visitor.screen["say"]
    assert len(kept(visitor)) == MOST_HOUSES


def test_two_tabs_both_keep_their_rules():
    first = Visitor(at(scopa.GAME, "target=16")).tap("name", typed="One")
    keep(Visitor(stored=first.stored), "target=31", "Two")
    assert [name for name, _ in kept(first.tap("keep"))] == ["Two", "One"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 1, "hou', "damaged"),
        ('{"version": 1, "houses": [7]}', "damaged"),
        ('{"version": 1, "houses": [{"game": "scopa", "rules": "alley", "name": 3}]}', "damaged"),
        ('{"version": 1, "houses": [{"game": "snap", "rules": "", "name": "A"}]}', "snap"),
        ('{"version": 2}', "newer tutor"),
        ("[]", "not something this tutor made"),
        pytest.param(" " * 200_001, "limit of 200,000", id="oversize"),
    ],
)
def test_unreadable_kept_rules_are_not_overwritten(text, cause):
    visitor = Visitor("", {"houses": text})
    assert cause in keep(visitor, "alley", "Ours").screen["say"]
    assert cause in visitor.go("house").screen["say"]
    assert visitor.tap("erase").stored["houses"] == text
    assert kept(keep(visitor.tap("erase-yes"), "alley", "Ours")) == [("Ours", "alley")]


@pytest.mark.parametrize("game", QUESTIONS)
def test_the_main_button_leads_through_every_question_to_the_result(game):
    visitor = Visitor(f"house/{game.name}").tap("from-standard")
    for option in QUESTIONS[game].main[1:]:
        assert item(visitor, "next-question")["primary"]
        assert not item(visitor, "result").get("primary")
        assert visitor.tap("next-question").session.page.path[-1] == option.replace("_", "-")
    assert item(visitor, "result")["primary"]


def test_a_run_in_a_heading_cannot_break():
    visitor = Visitor(at(scala40.GAME, "standard", "low-ace"))
    assert visitor.screen["blocks"][0]["text"].endswith("A-\u20602-\u20603?")


def test_a_question_that_needs_another_answer_is_asked_only_after_it():
    visitor = Visitor("house/scala40").tap("from-farm").tap("result").tap("more")
    assert "ask-rounds" not in str(visitor.screen)
    visitor.tap("ask-limit").tap("answer-none")
    assert "Standard: Whoever goes out" not in str(visitor.screen)
    visitor.tap("more").tap("ask-rounds").tap("answer-3").tap("result").tap("play")
    rules = visitor.session.learner.settings.rules_for(GAMES["scala40"].game)
    assert str(rules) == "farm limit=none rounds=3"


def test_back_shows_the_question_before_and_undoes_no_answer():
    visitor = Visitor("house/scopa").tap("from-standard", "next-question")
    first = visitor.screen["address"]
    second = visitor.tap("answer-yes").screen["address"]
    answered = visitor.tap("answer-play").screen["address"].rpartition("/")[0]
    for address in (second, first):
        question = address.rpartition("/")[2]
        assert visitor.back_to(address).screen["address"] == f"{answered}/{question}"
    assert visitor.go(first).reloaded().screen["address"] == first
