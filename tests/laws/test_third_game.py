"""One line registers a game, and every page then shows it or leaves out what it lacks."""

import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from cardgames.app.cli import main
from cardgames.core.speech import LANGUAGES
from cardgames.features.library.library import LessonLibrary
from cardgames.features.router import route
from cardgames.features.stores import feature_stores
from cardgames.games import GAMES
from cardgames.ui.session import Session
from tests.ui.players import offered, play_until, round_over
from tests.visitor import Visitor, parts

FOLDER = Path(__file__).parents[1] / "third_game"


@pytest.fixture
def visit(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDGAMES_RESULTS", str(tmp_path / "class.sqlite"))
    monkeypatch.setattr(GAMES, "data", dict(GAMES))
    GAMES.add("tests.third_game")
    router = partial(route, LessonLibrary(FOLDER / "lessons"))
    return lambda address, stored=None: Visitor(
        address, stored, Session(router, GAMES, {}, stores=feature_stores())
    )


def links(visitor):
    return {each["href"][1:] for each in parts(visitor.screen) if "href" in each}


def test_the_whole_game_is_under_300_lines():
    files = [path for path in FOLDER.rglob("*.*") if path.suffix != ".pyc"]
    assert sum(len(path.read_text("utf-8").splitlines()) for path in files) < 300


@pytest.mark.slow
def test_registering_it_is_enough_to_hold_it_to_the_laws():
    files = ["laws/test_play.py", "laws/test_rulebooks.py", "explore/test_tournament.py"]
    command = [sys.executable, "-m", "pytest", "-p", "tests.with_third_game", "-k", "duel", "-q"]
    command += [str(FOLDER.parent / each) for each in files]
    done = subprocess.run(
        command, cwd=FOLDER.parents[1], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) > 20


@pytest.mark.parametrize(("rules", "card"), [("standard", "9d"), ("cellar", "2d")])
def test_its_lesson_is_ruled_on_under_the_rules_in_force(visit, rules, card):
    visitor = visit(f"duel/1?rules={rules}")
    assert visitor.tap(f"hand-{card}").remark["tone"] == "right"
    assert visitor.progress.done == {"duel/1/win"}


def test_its_match_is_saved_and_played_to_the_end_with_no_coach(visit):
    visitor = play_until(visit("play/duel"), round_over)
    assert not {"hint", "seen", "count"} & offered(visitor)
    assert round_over(visit("play/duel", visitor.stored))
    assert "review-0" not in offered(play_until(visitor))
    assert max(visitor.session.page.state.at.seated.match.sheet.totals) >= 5


def test_its_pad_adds_up(visit):
    visitor = visit("pad/new/duel").tap("start")
    for _ in range(2):
        visitor.tap("side-0", typed="3").tap("write")
    (board,) = (each for each in parts(visitor.screen) if each.get("kind") == "board")
    assert [(s["total"], s["state"]) for s in board["sides"]] == [(6, "winner"), (0, None)]


def test_an_option_needs_only_its_field_and_its_words(visit):
    visitor = visit("house/duel").tap("from-standard", "answer-yes", "play")
    assert visitor.go("duel/rules/trick").screen["rules"] == "Cellar rules"
    assert "the higher wins. Here the lower card wins." in str(visitor.screen)
    assert "lower card" not in str(visit("duel/rules/trick").screen)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_link_on_every_page_opens(visit, lang):
    visitor, waiting, seen = visit(f"?lang={lang}"), {"", "duel", "pad/new/duel"}, set()
    while waiting:
        seen.add(address := waiting.pop())
        assert not visitor.go(address).screen["notice"], address
        # The library here holds only Duel's lessons, and a unit with no game named is Scopa's.
        waiting |= {a for a in links(visitor) - seen if not re.search("scopa|scala40|unit$", a)}
    assert {"duel/1", "play/duel", "house/duel", "teach/present/duel/1", "teach/print"} <= seen
    assert not [a for a in seen if "duel" in a and any(p in a for p in ("practice", "tonight"))]
    assert not {"teach/present/duel/setup", "referee/duel"} & seen


@pytest.mark.parametrize("address", ["teach/print/duel", "teach/present/duel/setup"])
def test_a_page_that_it_lacks_says_so(visit, address):
    assert "Duel does not have that page." in visit(address).screen["notice"]


def test_the_commands_say_what_it_lacks(visit, tmp_path, capsys):
    assert main(["print", "--game", "duel", "--out", str(tmp_path)]) == 2
    assert "Duel does not have" in capsys.readouterr().err
