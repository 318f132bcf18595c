"""Every rule has a test and words, and every option is documented."""

import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from cardgames.games import GAMES
from tests.games import folder_of, package_of
from tests.laws.catalogues import each_option_changed, languages

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.parametrize(
    "game", [each.game for each in GAMES.values()], ids=list(GAMES)
)


def test_every_rule_has_a_test_named_for_it(game):
    tests = [*ROOT.glob(f"tests/{game.name}/test_*.py"), *folder_of(game).glob("test_*.py")]
    sources = "".join(path.read_text("utf-8") for path in tests)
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


def test_every_preset_and_option_is_documented(game):
    pages = [ROOT / "docs/reference/rules.md", *folder_of(game).glob("README.md")]
    page = "".join(path.read_text("utf-8") for path in pages)
    names = [*game.rules.PRESETS, *(option.name for option in fields(game.rules))]
    assert [name for name in names if f"| `{name}` |" not in page] == []


def test_importing_a_game_loads_neither_jupyter_nor_the_other_game(game):
    code = f"import sys, {package_of(game).__name__}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).split()
    others = {package_of(each.game).__name__ for each in GAMES.values() if each.game != game}
    jupyter = {"IPython", "ipykernel", "ipywidgets", "anywidget", "traitlets", "voila", "tornado"}
    assert not (others | jupyter) & set(loaded)
