"""Questions typed as people write in chats and forums: the right answer or a question."""

import shlex

import pytest

from cardgames import scala40, scopa
from cardgames.core.errors import UnreadableError
from tests.app.test_referee import answer, run

POINTS = {
    "penalty": {
        "Q 9 4 A": 34,
        "ho in mano un re, due donne e un jolly": 55,
        "I have 2 aces, a king and a 5": 37,
        "a jack, a queen and two 3s": 26,
        "three jokers and one queen of clubs": 85,
        "3 re e 2 assi": 52,
        "2x jolly, 1x K": 60,
        "AKQJ": 41,
        "a pair of jacks and an ace": 31,
        "3 jolly, K di cuori, quadri e fiori": 105,
        "K♠ Q♠ 🃏🃏": 70,
        "0S 0D": 20,
        "K... 5": 15,
        "un paio di re": 20,
        "5 5 5 5 5": 25,
    },
    "meld": {
        "Tre Re": 30,
        "tre sette": 21,
        "four 9s": 36,
        "two 8s and a joker": 24,
        "tris d'assi": 33,
        "tris: 6, 6, jolly": 18,
        "2 2 jolly": 6,
        "scala a fiori 4 5 6": 15,
        "scala dal 3 al 6": 18,
        "scala di quadri dall'otto al fante": 37,
        "a straight of 8 9 10 spades": 27,
        "**10♥ J♥ Q♥**": 30,
        "donna (10) di cuori, Qs, Qc": 30,
        "K K 5": 0,
    },
    "opening": {
        "poker di donne": 40,
        "KKK 555": 45,
        "can I open with 3 aces and 3 twos?": 39,
        "Si può aprire con tre re e tre 5?": 45,
        "tris di 10 scala 7 8 9 cuori": 54,
        "9 9 jolly / 5 5 jolly": 42,
        "un tris di donne e una scala 5 6 7": 48,
        "tris di re tris di donne tris di fanti": 90,
        "7-8-9 cuori e 3 assi": 57,
        "1. Q♠ 2. Q♦ 3. Q♣ 4. 3♠ 5. 4♠": 30,
        "1) Kh Kd Kc\n2) 3s 4s 5s": 42,
        "*due di fiori*, 3 di fiori, _4 di fiori_": 9,
    },
}
ASKED = [
    ("meld '4 9♥ 9♦ 9♣ 9♠'", "“4”"),
    ("meld '5 6 7'", "“5 6 7”"),
    ("meld '3 4 jolly'", "“3 4”"),
    ("meld '5 a 8 di picche'", "“a”"),
    ("meld '5h 6h 7h*'", "“*”"),
    ("meld 'tris di 7 con il jolly'", "which cards"),
    ("meld 'run of 5 hearts'", "which cards"),
    ("opening '2 tris: re e 5'", "“2 tris”"),
    ("opening 'Kh Kd Kc (30)'", "“(30)”"),
    ("opening '1 - Kh\n2 - Kd\n3 - Kc'", "“1”"),
    ("opening '* 7h 8h 9h\n* Qs Qd Qc'", "“*”"),
    ("opening 'K K K, 10h Jh Qh'", "“K K K”"),
    ("penalty '3 jolly, 1 donna di fiori'", "“1 donna di fiori”"),
    ("penalty '2 K 1 A'", "“2 K 1 A”"),
    ("penalty 'kings and a 5'", "“kings”"),
    ("penalty '2 10 e un asso'", "“2 10”"),
    ("meld '5h 6h J 8h'", "“J”"),
    ("meld '5h 6h J'", "“J”"),
    ("penalty 'quadri due re'", "“quadri due re”"),
    ("penalty 'QQ'", "“QQ”"),
    ("penalty 'K x9'", "more cards"),
    ("capture --table 'due cinque' --play re", "“due cinque”"),
    ("capture --table '7 7 7 7' --play 7", "more cards"),
    ("score --pile '7 7 6'", "Which suit"),
    ("advise --hand 7 --table 4s", "Which suit"),
]


@pytest.mark.parametrize(
    ("question", "text", "points"),
    [(question, *case) for question, cases in POINTS.items() for case in cases.items()],
    ids=ascii,
)
def test_points(question, text, points):
    assert answer(f"{question} {shlex.quote(text)}")["points"] == points


@pytest.mark.parametrize(
    ("table", "play", "options"),
    [
        ("6 3 9", "9", [["9"]]),
        ("a 5, a 2 and a king", "a 7", [["5", "2"]]),
        ("2 cavalli e un fante", "cavallo", [["9"]]),
        ("il 5 di coppe e il 2", "7 denari", [["5c", "2"]]),
        ("1. 5 di spade 2. 1 di coppe", "6d", [["5s", "1c"]]),
        ("Fante (8) di spade", "8c", [["8s"]]),
        ("JC JH", "JS", [["8b"], ["8c"]]),
    ],
)
def test_captures(table, play, options):
    assert answer(f"capture --table '{table}' --play '{play}'")["options"] == options


@pytest.mark.parametrize(("line", "quote"), ASKED, ids=ascii)
def test_what_cannot_be_read_safely_is_asked(line, quote):
    status, _, err = run(line)
    assert (status, quote in err) == (2, True), err


@pytest.mark.parametrize("take", ["1s-4s", "1-4", "asso e 4"])
def test_cards_taken_are_found_on_the_table(take):
    assert answer(f"capture --table '1s 4s 2s' --play 5d --take '{take}'")["legal"]


def test_a_suit_that_was_not_given_is_never_said():
    assert run("capture --table '4 3 7' --play 7c --take '4 3' --lang it")[1].count(" di ") == 2
    told = answer("opening '9 9 jolly, 4h 5h 6h'")
    assert sorted(told["melds"]) == [["4h", "5h", "6h"], ["9", "9", "JK"]]
    assert "of different suits" in told["explanation"]


def test_two_cards_played_at_once_get_the_rule():
    told = answer("capture --table 6s --play '2d 4s'")
    assert (told["legal"], told["options"]) == (False, [])
    assert "exactly one card" in told["explanation"]


def test_h_and_c_are_a_french_pack_across_piles():
    assert answer("score --pile '7C 6D' --pile '7H'")["explanation"].startswith(
        "Pile 1: 7 of batons"
    )
    assert scopa.score(scopa.cards("7c"), "6h").primiera.ruling.cards == scopa.cards("7c 6c")


def test_more_sweeps_than_a_pile_could_hold_are_questioned():
    said = "Count again: player 1 needs at least 4 cards for 2 sweeps."
    assert answer("score --pile '7d 7c 1s' --sweeps 2,0")["explanation"].endswith(said)
    assert "Count again" not in answer("score --pile '7d 7c 1s 1b' --sweeps 2,0")["explanation"]


@pytest.mark.parametrize("word", ["scarto", "carte", "scopa", "mano", "red", "semi"])
def test_no_spelling_is_suggested_for_another_word(word):
    assert "Did you mean" not in run(f"penalty '5h {word}'")[2]


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("Asso Pigliatutto", "asso-piglia-tutto"),
        ("scopa d’assi", "asso-piglia-tutto"),
        ("scopone 10", "scopone-10"),
        ("scopa a 15", "quindici"),
        ("Regole del vicolo, senza refill", "alley refill=no"),
        ("con napola e re bello", "napola=yes re_bello=yes"),
        ("re bello: Sì, target 21", "re_bello=yes target=21"),
        ("napola no, no primiera", "primiera=none"),
    ],
)
def test_rules_in_players_words(typed, rules):
    assert scopa.Rules.read(typed) == scopa.Rules.read(rules)


@pytest.mark.parametrize(
    "typed", ["senza", "farm standard", "senza farm", "limit", "low ace forse"]
)
def test_rules_that_are_not_understood_are_refused(typed):
    with pytest.raises(UnreadableError):
        scala40.Rules.read(typed)
