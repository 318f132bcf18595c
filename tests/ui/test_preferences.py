"""Whose settings are in force, and that only the learner's own choice is stored."""

import pytest

from cardgames import scopa
from cardgames.features.router import course_session
from cardgames.games import GAMES
from tests.visitor import NOW, Visitor, parts


def rules(visitor):
    """Those of Scopa and Scala Quaranta. Any later game comes after them."""
    return ",".join(visitor.session.learner.settings.rules_text().split(",")[:2])


def with_alley():
    return Visitor().tap("front-scopa", "front-scopa-alley")


@pytest.mark.parametrize(
    ("first", "second", "name", "value"),
    [
        ("front-scopa-alley", "page-scopa-standard", "scopa", "standard"),
        ("front-lang-it", "set-lang-en", "lang", "en"),
    ],
)
def test_back_does_not_bring_an_older_choice_back(first, second, name, value):
    visitor = Visitor().tap("front-scopa", first)
    front = visitor.screen["address"]
    visitor.go("scopa").tap(second).back_to(front)
    for tab in (visitor, visitor.reloaded()):
        assert tab.session.learner.settings.choices()[name] == value
    assert front == ""


def test_back_does_not_undo_use_these_rules_now():
    visitor = with_alley().go("house/scopa")
    earlier = visitor.screen["address"]
    visitor.tap("from-quindici", "result", "play").back_to(earlier)
    assert rules(visitor.reloaded()) == "quindici,standard"


def test_a_links_rules_hold_for_the_visit_and_say_so():
    mine = with_alley()
    stored = mine.stored["settings"]
    guest = Visitor("referee/scopa/take?rules=standard", mine.stored)
    for tab in (guest, guest.go("scala40/4").reloaded()):
        assert rules(tab) == "standard"
        assert tab.screen["link_bar"][0]["text"] == "Standard rules for Scopa, from this link."
    assert mine.stored["settings"] == stored
    assert rules(Visitor("", mine.stored)) == "alley,standard"


@pytest.mark.parametrize(("tap", "left"), [("link-keep", "standard"), ("link-drop", "alley")])
def test_a_links_rules_are_kept_or_dropped_and_back_does_not_revive_them(tap, left):
    visitor = with_alley().go("scopa/4?rules=standard")
    linked = visitor.screen["address"]
    visitor.go("scopa/5").tap(tap).back_to(linked)
    for tab in (visitor, visitor.reloaded()):
        assert (
            str(tab.session.learner.settings.rules_for(scopa.GAME)),
            tab.screen["link_bar"],
        ) == (left, None)


def test_a_links_settings_are_stored_for_someone_who_never_chose():
    visitor = Visitor("scopa/4?rules=alley&lang=it")
    assert visitor.screen["link_bar"] is None
    assert Visitor("scopa/4", visitor.stored).screen["lang"] == "it"
    assert rules(Visitor("", visitor.stored)) == "alley,standard"


def test_tabs_follow_each_other_and_overwrite_nothing():
    older = with_alley().go("play/scopa")
    newer = Visitor("scopa", older.stored).tap("page-scopa-standard")
    assert rules(older.reloaded()) == "standard"
    older.tap("set-theme-dark")
    assert (older.screen["rules"], rules(newer.send(kind="stored"))) == (
        "Standard rules",
        "standard",
    )
    assert str(older.session.page.state.store.seated.rules) == "standard"


def test_the_served_rules_beat_an_earlier_choice_but_not_a_later_one_or_a_link(monkeypatch):
    stored = Visitor("?rules=quindici,farm").stored
    monkeypatch.setenv("CARDGAMES_RULES", "alley")
    monkeypatch.setenv("CARDGAMES_SINCE", str(NOW))

    def served(address):
        return Visitor(address, stored, course_session())

    assert rules(served("scopa/4")) == "alley,farm"
    assert rules(served("scopa/4?rules=scopone")) == "scopone,farm"
    served("scopa/4").tap("set-scopa-standard")
    assert rules(served("scopa/4")) == "standard,farm"


def test_settings_stored_in_version_1_open_and_count_as_chosen():
    text = (
        '{"version": 1, "rules": "alley,farm", "lang": "it", "badges": "off", '
        '"deck": "french", "colours": "four", "theme": "dark"}'
    )
    visitor = Visitor("", {"settings": text})
    wanted = dict.fromkeys(GAMES, "standard")
    wanted |= {"scopa": "alley", "scala40": "farm", "lang": "it", "badges": "off"}
    wanted |= {"deck": "french", "colours": "four", "theme": "dark", "names": "usual"}
    wanted |= {"sound": "on"}
    assert (visitor.session.learner.settings.choices(), visitor.stored) == (
        wanted,
        {"settings": text},
    )
    after = visitor.go("?lang=en").tap("set-theme-light").go("").tap("link-drop").reloaded()
    assert after.session.learner.settings.choices() == wanted | {"theme": "light"}


@pytest.mark.parametrize("link", ["scala40/4?rules=farm", "scopa/4?lang=it"])
def test_a_link_changes_nothing_for_someone_who_has_worked_under_the_defaults(link):
    stored = Visitor("scopa/3").follow_hints().stored
    assert "from this link" in str(Visitor(link, stored).screen["link_bar"]).replace(
        "da questo link", "from this link"
    )
    later = Visitor("", stored)
    assert (rules(later), later.screen["lang"], stored.get("settings")) == ("standard", "en", None)


def test_counting_a_pads_cards_borrows_its_rules_with_no_bar_and_gives_them_back():
    visitor = Visitor("scopa/3").go("pad/new").tap("game-scopa", "pad-scopa-alley", "start")
    visitor.tap("count")
    link = next(e["href"] for e in parts(visitor.screen) if "referee" in e.get("href", ""))
    for tab in (visitor.go(link), visitor.reloaded(), visitor.go("").back_to(link)):
        assert (tab.screen["rules"], tab.screen["link_bar"]) == ("Alley rules", None)
    assert (rules(visitor.go("scopa/4")), visitor.stored.get("settings")) == ("standard", None)


@pytest.mark.parametrize(("mine", "theirs"), [("alley", "standard"), ("standard", "alley")])
def test_a_shared_lesson_is_taught_under_the_senders_rules(mine, theirs):
    sender = Visitor(f"scopa/4/two-sums?rules={mine}").tap("share-page")
    link = next(each["link"] for each in parts(sender.screen) if each.get("kind") == "copy")
    friend = Visitor(f"scopa?rules={theirs}").go(link.partition("#")[2])
    assert friend.screen["address"] == f"scopa/4/two-sums?rules={mine}"
    assert friend.screen["stage"]["task"] == sender.tap("back").screen["stage"]["task"]
