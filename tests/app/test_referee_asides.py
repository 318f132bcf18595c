"""Values, lead-ins, picture cards and ranks alone: the right answer, or a question."""

import json
import re
import shlex

import pytest

from cardgames import scala40, scopa
from cardgames.core.errors import UnreadableError
from tests.app.test_referee import answer, run
from tests.features.pad_keeper import block
from tests.visitor import Visitor


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("penalty 'hearts: 3 K; clubs: 2 Q 4'", 29),
        ("penalty 'tre figure, un asso'", 41),
        ("penalty 'two face cards and a picture'", 30),
        ("penalty '5 figure, 4 re'", 90),
        ("penalty 'asso 11, re (13)'", 21),
        ("penalty 'mi restano in mano un re e un 5, quanto pago?'", 15),
        ("penalty 'What does it cost? K 9'", 19),
        ("meld 'my cards: 5h 6h 7h, is this a meld?'", 18),
        ("meld 're donna fante 10 di cuori'", 40),
    ],
)
def test_points(line, points):
    assert answer(line)["points"] == points


@pytest.mark.parametrize(
    ("table", "play", "options"),
    [
        ("sul tavolo ci sono 4 e 6", "gioco il re 10, cosa prendo?", [["4", "6"]]),
        ("there's a 4 and a 5", "I play the horse", [["4", "5"]]),
        ("a terra 3 e 5", "fante (8)", [["3", "5"]]),
        ("3 3 4 5 2", "7", [["3", "4"], ["5", "2"]]),
    ],
)
def test_captures(table, play, options):
    assert answer(shlex.join(["capture", "--table", table, "--play", play]))["options"] == options


@pytest.mark.parametrize(
    ("line", "quote"),
    [
        ("capture --table 'ace 1, 4' --play 2", "ace 1"),
        ("capture --table 'asso di coppe 1, 4' --play 2", "asso di coppe 1"),
        ("penalty 'king (10), 5'", "king (10)"),
        ("penalty 'donna fante (10)'", "fante (10)"),
        ("penalty 'K 5 senza il jolly?'", "senza"),
        ("penalty 'K 5, what about the 7?'", "what"),
        ("penalty 'K 5, what about the sevn?'", "what"),
        ("penalty 'spdes: 2 9'", "spdes"),
        ("penalty 'in mano'", "mano"),
        ("meld 'tre figure'", "figure"),
        ("capture --table 8 --play figura", "figura"),
        ("score --pile '7 7 6' --pile '7 7 5 4'", "7 7 6"),
        ("score --pile '7 7 6 A'", "7 7 6 A"),
    ],
)
def test_what_cannot_be_read_safely_is_asked(line, quote):
    status, _, err = run(line)
    assert (status, f"“{quote}”" in err) == (2, True)


def test_an_offered_rewrite_keeps_the_cards_between_two_doubts():
    _, _, err = run("penalty '2 K, 5h, 2 J'")
    rewrites = re.findall("write “(.*?)”", err)
    assert {answer(f"penalty '{each}'")["points"] for each in rewrites} == {45, 29}


def test_four_ranks_are_the_best_card_of_each_suit():
    found = answer("score --pile '7 6 6 K' --pile '7 7 7 6'")
    assert (found["points"], found["primiera"]) == (None, {"totals": [67, 81], "winner": 1})
    visitor = Visitor("referee/scopa/primiera/sides.2/v1").tap("type")
    visitor.tap("ask", typed=json.dumps({"best1": "7 6 6 K", "best2": "7 7 7 6"}))
    assert block(visitor.reloaded(), "referee-answer")["verdict"].endswith("B has the primiera.")


def test_cards_that_cannot_be_told_apart_are_one_way_to_take():
    visitor = Visitor("referee/scopa/take").tap("type")
    visitor.tap("ask", typed=json.dumps({"card": "7", "table": "7 7 2"}))
    assert block(visitor, "referee-answer")["verdict"] == "It takes the 7."


def test_a_joker_that_would_open_at_the_other_end_is_pointed_out():
    assert "ace of hearts, the same cards make 40" in repr(scala40.opening("JK Qh Kh / 3d 3c 3s"))
    assert "same cards" not in repr(scala40.opening("JK Qh Kh / 2d 2c 2s"))


def test_rules_may_start_with_the_games_name():
    assert scopa.Rules.read("Scopa con re bello") == scopa.Rules(re_bello=True)
    assert scopa.Rules.read("scopa a 15").preset == "quindici"
    assert scala40.Rules.read("Scala 40, fattoria").preset == "farm"


@pytest.mark.parametrize("game", ["Cirulla", "Escoba", "Scopa a perdere", "Scopa a 11"])
def test_a_game_that_is_not_taught_is_named_as_such(game):
    with pytest.raises(UnreadableError, match=f"{game} is a different game"):
        scopa.Rules.read(game.lower())
    assert "a different game" in Visitor(f"scopa/4?rules={game}").screen["notice"]


def test_advice_says_that_a_lone_card_can_be_swept():
    assert "could sweep" in answer("advise --hand '9c 6s' --table '9b 4d 2c'")["explanation"]
