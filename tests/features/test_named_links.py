"""A family's rules keep their name in a link, and a spreadsheet follows the browser's region."""

import pytest

from cardgames.features.exercises.sets import ExerciseSet, OwnExercise
from cardgames.games import GAMES
from cardgames.ui.built_site import BUILT_SITE_VARIABLE, BuiltSite
from cardgames.ui.names import plain
from tests.features.pad_keeper import block, farm_match
from tests.visitor import Visitor, parts

RULES = "rules=standard+target=31"


def owner_of(name="Nonna & Zoë"):
    owner = Visitor(f"scopa/4?{RULES}").go("house/scopa").tap("kept-scopa-0")
    return owner.tap("name", typed=name).tap("keep")


def link_on(visitor):
    return block(visitor, "copy")["link"].partition("#")[2]


def shared(address, name="Nonna & Zoë"):
    return link_on(owner_of(name).go(address))


def title(visitor):
    return plain(visitor.screen["rules"])


@pytest.mark.parametrize("address", ["referee/scopa/leftovers", "share/scopa/4"])
def test_a_link_carries_the_name_of_its_rules(address):
    link = shared(address)
    assert title(Visitor(link).reloaded()) == "Nonna & Zoë"
    friend = Visitor("?lang=it").go(link).reloaded()
    assert (title(friend), friend.stored.get("houses", "")) == ("Nonna & Zoë", "")
    assert title(Visitor("scopa/4", friend.tap("link-keep").stored)) == "Nonna & Zoë"


def test_the_projectors_link_carries_the_name():
    link = link_on(owner_of().go("teach/present/scopa/4").tap("share"))
    assert title(Visitor("?lang=it").go(link).reloaded()) == "Nonna & Zoë"


def test_both_links_to_a_set_of_exercises_carry_the_name():
    position = ("hand.7c-2b", "table.7d-4s-3b", "fox.none", "task.play", "v1")
    game = GAMES["scopa"].game
    packed = ExerciseSet(game, "Sevens", (OwnExercise(game, position),)).pack()
    teacher = owner_of().go(f"teach/exercises/scopa/copy/{packed}").tap("keep", "share")
    play, copy = (
        each["link"].partition("#")[2]
        for each in parts(teacher.screen)
        if each.get("kind") == "copy"
    )
    assert title(Visitor("?lang=it").go(play)) == "Nonna & Zoë"
    assert title(Visitor("?lang=it").go(copy)) == "Nonna & Zoë"


@pytest.mark.parametrize("pasted", ["", "scopa/4", "scopa/4?rules=standard+target=31&house=Zio"])
def test_a_link_for_pupils_online_carries_the_name(pasted, monkeypatch):
    monkeypatch.setenv(BUILT_SITE_VARIABLE, BuiltSite().write())
    teacher = owner_of().go("teach/online")
    if pasted:
        teacher.tap("place", typed=f"#{pasted}")
    pupil = Visitor("?lang=it").go(link_on(teacher)).reloaded().go("scopa/4").reloaded()
    assert title(pupil) == ("Zio" if "Zio" in pasted else "Nonna & Zoë")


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
