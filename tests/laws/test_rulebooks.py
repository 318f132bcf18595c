"""Every rule has a test and words, and every option is documented."""

import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from tests.laws.catalogues import each_option_changed, languages
from tests.players import GAMES, TABLES

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.parametrize(
    "game", [each.GAME for each in GAMES.values()], ids=list(GAMES)
)


def test_every_rule_has_a_test_named_for_it(game):
    sources = "".join(p.read_text("utf-8") for p in (ROOT / "tests" / game.name).glob("test_*.py"))
    longest_first = sorted(game.rulebook, key=len, reverse=True)
    names = "|".join(rule_id.replace("-", "_") for rule_id in longest_first)
    tested = {name.replace("_", "-") for name in re.findall(rf"def test_({names})_", sources)}
    assert tested == set(game.rulebook)


def test_every_rule_has_words_under_every_preset_and_option(game):
    assert "en" in languages(game)
    presets = [game.rules.read(preset) for preset in game.rules.PRESETS]
    for rules in {*presets, *each_option_changed(game.rules.read(game.house))}:
        for lang in languages(game):
            assert game.rules_name(rules).say(lang)
            for rule in game.rulebook.values():
                assert rule.title.say(lang)
                assert rule.text(rules).say(lang)[-1] in ".!)”»", (rule, lang)


def test_every_option_changes_the_words_of_some_rule(game):
    def rulebook(rules):
        return [rule.text(rules).say() for rule in game.rulebook.values()]

    bases = [game.rules.read(preset) for preset in game.rules.PRESETS]
    bases += [game.rules.read(needs) for needs in game.rules.NEEDS.values() if "!" not in needs]
    changed = {
        option
        for base in bases
        for other in each_option_changed(base)
        for option in base.differences(other)
        if rulebook(other) != rulebook(base)
    }
    assert changed == {option.name for option in fields(game.rules)}


def test_the_laws_cover_every_preset(game):
    assert {preset for name, preset, *_ in TABLES if name == game.name} == set(game.rules.PRESETS)


def test_every_preset_and_option_is_documented(game):
    page = (ROOT / "docs/reference/rules.md").read_text("utf-8")
    names = [*game.rules.PRESETS, *(option.name for option in fields(game.rules))]
    assert [name for name in names if f"| `{name}` |" not in page] == []


def test_importing_a_game_loads_neither_jupyter_nor_the_other_game(game):
    code = f"import sys, cardgames.{game.name}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).split()
    others = {f"cardgames.{name}" for name in GAMES if name != game.name}
    jupyter = {"IPython", "ipykernel", "ipywidgets", "anywidget", "traitlets", "voila", "tornado"}
    assert not (others | jupyter) & set(loaded)
