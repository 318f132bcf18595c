import re

import pytest

from cardgames import scala40, scopa
from cardgames.core.errors import UnreadableError
from cardgames.scopa import Rules


@pytest.mark.parametrize(
    "text", ["alley target=31 re_bello=yes", " ALLEY, Target = 31; re-bello=TRUE\n\n"]
)
def test_rules_are_a_preset_and_changes(text):
    rules = Rules.read(text)
    assert rules == Rules.read("alley", target=31, re_bello=True)
    assert (rules.preset, rules.changes) == ("alley", {"target": 31, "re_bello": True})
    assert str(rules) == "alley re_bello=yes target=31"
    assert scopa.GAME.rules_name(rules).say() == "Alley rules, with 2 changes"


@pytest.mark.parametrize("kind", [scopa.Rules, scala40.Rules])
def test_every_preset_knows_its_name(kind):
    assert [str(kind.read(name)) for name in kind.PRESETS] == list(kind.PRESETS)


def test_differences_can_be_listed():
    assert Rules.read("scopone").differences(Rules.read("scopone-10")) == {
        "hand_size": (9, 10),
        "table_size": (4, 0),
        "target": (11, 21),
    }


@pytest.mark.parametrize(
    ("rules", "options", "cause"),
    [
        ("Aley", {}, "There are no rules called “Aley”. Did you mean “alley”?"),
        ("zzz", {}, "Choose from standard, alley,"),
        (None, {}, "“None”"),
        ("alley tagret=3", {}, "There is no option called “tagret”. Did you mean “target”?"),
        ("alley", {"colour": 1}, "no option called “colour”"),
        ("target=0", {}, "“0” will not do for “target”"),
        ("target=yes", {}, "will not do for “target”"),
        ("napola=1", {}, "Give yes or no."),
        ("alley", {"napola": 1}, "Give yes or no."),
        ("alley", {"target": 11.0}, "“11.0”"),
        ("primiera=eights", {}, "Give points, sevens or none."),
        ("x" * 2001, {}, "The limit is 2,000."),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_rules_name_their_cause(rules, options, cause):
    with pytest.raises(UnreadableError, match=re.escape(cause)):
        Rules.read(rules, **options)


def test_an_unknown_rule_is_named():
    with pytest.raises(UnreadableError, match="Did you mean “primiera”"):
        scopa.GAME.rule("primeira")
