"""A family's rules keep their name in a link, and a spreadsheet follows the browser's region."""

import pytest

from cardgames.ui.names import plain
from tests.features.pad_keeper import block, farm_match
from tests.visitor import Visitor

RULES = "rules=standard+target=31"


def shared(address, name="Nonna & Zoë"):
    owner = Visitor(f"scopa/4?{RULES}").go("house/scopa").tap("kept-scopa-0")
    owner.tap("name", typed=name).tap("keep").go(address)
    return block(owner, "copy")["link"].partition("#")[2]


def title(visitor):
    return plain(visitor.screen["rules"])


@pytest.mark.parametrize("address", ["referee/scopa/leftovers", "share/scopa/4"])
def test_a_link_carries_the_name_of_its_rules(address):
    link = shared(address)
    assert title(Visitor(link).reloaded()) == "Nonna & Zoë"
    friend = Visitor("?lang=it").go(link).reloaded()
    assert (title(friend), friend.stored.get("houses", "")) == ("Nonna & Zoë", "")
    assert title(Visitor("scopa/4", friend.tap("link-keep").stored)) == "Nonna & Zoë"


def test_a_link_cannot_give_the_name_of_kept_rules_to_others():
    friend = Visitor(shared("share/scopa/4", "Nonna"))
    assert "Nonna" not in title(friend.go("scopa/4?rules=alley&house=nonna")).title()
    assert title(friend.go(f"scopa/4?{RULES}&house=Zio")) == "Nonna"


@pytest.mark.parametrize(
    ("lang", "region", "head"),
    [
        ("en", ["en-IT", ","], "Round;Al"),
        ("it", ["it-US", "."], "Smazzata,Al"),
        ("it", ["it-CH", "."], "Smazzata;Al"),
        ("en", {"it": 5}, "Round,Al"),
    ],
)
def test_the_separator_follows_the_region_and_not_the_language(lang, region, head):
    visitor = farm_match(lang).send(kind="stored", region=region)
    assert block(visitor, "files")["text"].startswith(f"\ufeff{head}")
