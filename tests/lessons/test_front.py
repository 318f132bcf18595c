"""The front page asks little of a newcomer, and brings a guest back to their crib in one tap."""

import pytest

from cardgames.features.course import essays
from cardgames.games import GAMES
from tests.visitor import Visitor, parts

MOST_CONTROLS = 6 + 3 * len(GAMES)
LAB = "https://hub.example/user/x/"


def controls(visitor):
    return {e["id"]: e for e in parts(visitor.screen["blocks"]) if "href" in e or e.get("tap")}


def main_buttons(visitor):
    return [name for name, each in controls(visitor).items() if each.get("primary")]


@pytest.fixture
def in_lab(monkeypatch):
    monkeypatch.setattr(essays, "_titles", lambda: {"luck": "Is it luck?"})
    return Visitor().send(kind="hello", address="", page=f"{LAB}voila/render/lessons/index.ipynb")


def test_a_newcomer_sees_few_controls_and_one_start_for_each_game(in_lab):
    assert len([*controls(in_lab), "settings"]) <= MOST_CONTROLS
    assert main_buttons(in_lab) == [
        f"{name}/tonight" if each.guest_kit else f"play/{name}" for name, each in GAMES.items()
    ]
    assert {"teach", "front-lang-it"} <= controls(in_lab).keys()


def test_the_essays_are_offered_only_where_jupyterlab_can_open_them(in_lab):
    link = controls(in_lab.tap("front-essays"))["essay-luck"]
    assert link["href"] == f"{LAB}lab/tree/lessons/explore/luck.ipynb"
    assert "front-essays" not in controls(Visitor())


def test_other_rules_are_one_tap_away_and_the_line_names_the_choice():
    visitor = Visitor().tap("front-scala40")
    assert "A home version" in str(visitor.screen["blocks"])
    line = controls(visitor.tap("front-scala40-farm").reloaded())["front-scala40"]
    assert line["label"].startswith("Farm rules")


def test_after_the_test_the_crib_and_the_result_are_one_tap_away():
    visitor = Visitor("scopa/tonight/test-sums?seed=1")
    while "/done" not in visitor.screen["address"]:
        visitor.follow_hints().tap("next")
    assert main_buttons(visitor.go("")) == ["daily"]
    assert visitor.tap("scopa/tonight/crib").screen["blocks"][0]["kind"] == "crib"
    assert "right first time" in str(visitor.go("").tap("scopa/tonight/done").screen["blocks"])
