import io
import json
import shlex
from contextlib import redirect_stderr, redirect_stdout

import pytest

from cardgames import scala40, scopa
from cardgames.app.cli import main
from cardgames.core.cards import codes
from tests.laws.catalogues import languages

LANGUAGES = languages(scopa.GAME)
LOW_TWENTY = codes(card for card in scopa.GAME.deck.cards if card.rank <= 5)
ALL_BUT_ACE = codes(scopa.GAME.deck.cards[1:])
NO_JOKERS = codes(card for card in scala40.GAME.deck.cards if not card.is_joker)

ANSWERS = [
    ("capture --table '7d 4s 3b' --play 7c", {"options": [["7d"]]}),
    ("capture --table '' --play 7c", {"options": []}),
    ("capture --table '7d 4s 3b' --play 7c --take '4s 3b'", {"options": [["7d"]], "legal": False}),
    (
        "capture --table '4s 3b' --play 7c --take '3b 4s'",
        {"options": [["4s", "3b"]], "legal": True},
    ),
    ("capture --table 5c --play 5d --take ''", {"options": [["5c"]], "legal": False}),
    ("capture --table 5c --play 6d --take ''", {"options": [], "legal": True}),
    ("capture --table 5c --play 6d --take 6b", {"options": [], "legal": False}),
    ("capture --table '5c 10b' --play 5d --rules quindici", {"options": [["10b"]]}),
    (
        "score --pile '7b 7c 7s 10d' --pile '7d 6c 6s 6b' --sweeps 3,0",
        {"points": [3, 2], "primiera": {"totals": [73, 75], "winner": 1}},
    ),
    (
        "score --pile '7b 7c 7s 10d' --pile '7d 6c 6s 6b' --sweeps 3,0 --rules alley",
        {"points": [1, 1], "primiera": {"totals": [73, 75], "winner": 1}},
    ),
    ("score --pile ''", {"points": [0, 4], "primiera": {"totals": [0, 84], "winner": 1}}),
    (
        "score --pile '7d 7c 7s' --pile 1b --pile ''",
        {"points": [3, 0, 0], "primiera": {"totals": [63, 16, 0], "winner": None}},
    ),
    ("meld 'JK 5h 6h'", {"legal": True, "points": 15}),
    ("meld '3d Ad 2d' --rules farm", {"legal": True, "points": 16}),
    ("meld 'JK JK JK'", {"legal": False, "points": 0}),
    ("meld ''", {"legal": False, "points": 0}),
    (
        "opening '9h 10h Jh Qh 2s'",
        {"can_open": False, "points": 39, "melds": [["9h", "10h", "Jh", "Qh"]]},
    ),
    (
        "opening 'Qh Qd Qc Qs / 2s 3s'",
        {"can_open": False, "points": 40, "melds": [["Qh", "Qd", "Qc", "Qs"]]},
    ),
    (
        "opening 'JK Ks Qs Js'",
        {"can_open": True, "points": 41, "melds": [["Js", "Qs", "Ks", "JK"]]},
    ),
    ("opening ''", {"can_open": False, "points": 0, "melds": []}),
    ("penalty 'As JK 4d'", {"points": 40}),
    ("penalty 'As JK 4d' --unopened", {"points": 100}),
    ("penalty ''", {"points": 0}),
]


def run(line):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        return main(["referee", *shlex.split(line)]), out.getvalue(), err.getvalue()


def answer(line):
    status, out, err = run(f"{line} --json")
    assert (status, err) == (0, "")
    return json.loads(out)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("line", "facts"), ANSWERS, ids=[line for line, _ in ANSWERS])
def test_any_ruling_exits_0_with_its_facts_and_explanation(line, facts, lang):
    status, out, _ = run(f"{line} --lang {lang}")
    assert status == 0
    assert answer(f"{line} --lang {lang}") == {**facts, "explanation": out.strip()}


def test_a_capture_is_explained_with_the_sum_that_it_rules_out():
    assert run("capture --table '7d 4s 3b' --play 7c")[1] == (
        "The 7 of cups takes the 7 of coins: both are worth 7. "
        "The 7 of coins is on the table, so your 7 of cups must take it, not 4 + 3.\n"
    )


@pytest.mark.parametrize(
    "typed", ["5H 6h jk", "5h,6h;JK", "5h + 6h + JK.", "\n5h\r\n\r\n6h\tJK\n", "5h\xa06h JK"]
)
def test_case_separators_and_blank_lines_do_not_matter(typed):
    assert answer(f"meld '{typed}' --rules STANDARD --lang EN") == answer("meld '5h 6h JK'")


def test_twenty_cards_on_the_table_give_every_capture_and_a_short_explanation():
    told = answer(f"capture --table '{LOW_TWENTY}' --play 10d")
    assert len(told["options"]) == 1342
    assert told["explanation"].count(" takes ") == 6


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "line",
    [
        f"meld '{NO_JOKERS}'",
        f"capture --table '' --play 1d --take '{ALL_BUT_ACE}'",
        f"capture --table '{ALL_BUT_ACE}' --play 1d --take '{ALL_BUT_ACE}'",
    ],
    ids=["meld", "absent", "present"],
)
def test_a_whole_deck_is_still_ruled_on(line, lang):
    assert answer(f"{line} --lang {lang}")["legal"] is False


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("capture --table '7d 11D' --play 7c", "11D"),
        ("capture --table 7d --play 7D", "7D"),
        ("capture --table 7d --play '7c 2b'", "7c 2b"),
        ("capture --table 7d --play 7c --take '7d 7D'", "7D"),
        ("capture --table 7d --play 7c --rules farm", "farm"),
        ("capture --table 7d --play 7c --rules 'alley fast=yes'", "fast"),
        ("capture --table 7d", "--play"),
        ("score --pile 7d --pile 7D", "7D"),
        ("score --pile 7d --sweeps 1,x", "x"),
        ("score --pile 7d --sweeps 1,0,0", "3"),
        ("score" + " --pile ''" * 7, "7"),
        ("meld '5h 5h 5H'", "5H"),
        ("meld 'JK JK JK JK Jk'", "Jk"),
        ("meld '5h 6h 7h' --lang fr", "fr"),
        ("meld '5h 6h \udcff'", "\udcff"),
        ("meld " + "x" * 2001, "001"),
        ("opening '5h 6h 7b / 2c'", "7b"),
        ("opening '2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ah 2c 3c'", "15"),
        ("penalty Zz", "Zz"),
        ("penalty 2c --rules alley", "alley"),
        ("judge 2c", "judge"),
    ],
    ids=lambda value: ascii(value)[:50],
)
def test_bad_input_exits_2_and_quotes_the_word_at_fault(line, cause, lang):
    status, out, err = run(f"{line} --json --lang {lang}")
    assert (status, out) == (2, "")
    assert cause in err


def test_output_without_suit_signs_gets_letters():
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding="cp1252")) as out:
        assert main(["referee", "meld", "5h 6h 7h"]) == 0
    out.seek(0)
    assert out.read() == "5h 6h 7h is a run: 5 + 6 + 7 = 18.\n"
