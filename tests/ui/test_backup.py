"""The declared stores, and the backup file that is made from them."""

import json
from base64 import b64decode

import pytest

from cardgames.core.errors import InputError
from cardgames.games import GAMES
from cardgames.ui.houses import NamedRules, all_kept, keep
from tests.features.pad_keeper import started
from tests.online import BINDER
from tests.ui.players import play_until, round_over
from tests.visitor import Visitor

SCOPA = GAMES["scopa"].game


def backup_of(visitor):
    return b64decode(visitor.go("progress").tap("save").screen["download"]["base64"]).decode()


def held(stored):
    return {name: text for name, text in stored.items() if text and name != "device"}


def family(rules, *names):
    visitor = started("scopa", "standard", *names)
    keep(visitor.session.learner, NamedRules(SCOPA, SCOPA.rules.read(rules), "Nonna"))
    return visitor.send(kind="stored")


def test_a_backup_holds_everything_and_opening_it_twice_adds_nothing():
    visitor = family("target=31", "Ada", "Bo").go("scopa/4").tap("set-theme-dark").follow_hints()
    play_until(visitor.go("play/scopa"), round_over)
    text = backup_of(visitor)
    elsewhere = Visitor("progress").tap("file", typed=text)
    assert held(elsewhere.stored) == held(visitor.stored)
    assert (elsewhere.progress, elsewhere.screen["theme"]) == (visitor.progress, "dark")
    assert "device" not in elsewhere.stored
    resaved = json.dumps(dict(reversed(json.loads(text).items())), indent=2)
    assert "already had everything" in elsewhere.tap("file", typed=resaved).screen["notice"]


def test_binders_way_back_adds_its_pad_and_named_rules_to_those_already_there(monkeypatch):
    for name, value in BINDER.items():
        monkeypatch.setenv(name, value)
    there, away = family("target=21", "Cy", "Di"), family("target=31", "Ada", "Bo")
    ours = there.stored["pad"]
    link = away.screen["way_back"]["link"]
    for _ in range(2):
        there.go(f"pad?kept={link.rpartition('kept%253D')[2]}")
        pads = [text for name, text in there.stored.items() if name.startswith("pad")]
        assert pads == [ours, away.stored["pad"]]
        houses = [(each.name, each.rules.target) for each in all_kept(there.session.learner)]
        assert houses == [("Nonna", 21), ("Nonna 2", 31)]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"version": 2}, "newer tutor"),
        ({"stored": []}, "damaged"),
        ({"stored": {"pad": "{"}}, "One part could not be added"),
        ({"stored": {"pad": 7}}, "One part could not be added"),
        ({"stored": {"from-the-future": "{}"}}, "only a newer tutor knows"),
        ({"stored": {"history-x-0": '{"version": 1, "entries": [[1]]}'}}, "damaged"),
    ],
)
def test_a_bad_backup_is_named_and_changes_nothing(change, said):
    visitor = family("target=31", "Ada", "Bo")
    text, before = json.dumps(json.loads(backup_of(visitor)) | change), dict(visitor.stored)
    assert said in visitor.tap("file", typed=text).screen["notice"]
    assert visitor.stored == before


def test_what_could_not_be_read_back_is_never_written():
    kept = Visitor().session.learner.kept
    with pytest.raises(InputError, match="The limit for the score pad is 200,000"):
        kept.update({"houses": "{}", "pad": "x" * 200_001})
    with pytest.raises(LookupError, match="declares the name 'undeclared'"):
        kept["undeclared"] = "{}"
    assert not kept
