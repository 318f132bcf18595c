"""Addresses, settings, and messages that should change nothing."""

import re

import pytest

from cardgames.pages import course
from cardgames.ui.assets import assets
from tests.visitor import Visitor

STEP = "scopa/4/two-sums"
GOOD = {"kind": "tap", "view": "other", "number": 0, "stored": {}, "tap": "hint", "typed": ""}


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("nowhere", "no page called “nowhere”"),
        ("scopa/4/a/b", "no page called “scopa/4/a/b”"),
        ("scopa/99", "Scopa has no lesson 99"),
        ("scopa/4/nope", "no step called “nope”"),
        ("scopa/rules/leftover", "Did you mean “leftovers”?"),
        ("scopa/practice/juggling", "no practice called “juggling”"),
        ("play/poker", "no game called “poker”"),
        ("scopa/4?rules=aley", "Did you mean “alley”?"),
        ("scopa/4?rules=alley+refil=no", "Did you mean “refill”?"),
        ("?rules=alley,scopone", "Two sets of rules were given for Scopa"),
        ("scopa/4?lang=fr", "“fr” will not do for “lang”"),
        ("scopa/4?seed=x", "“x” will not do for “seed”"),
        ("scopa/4?colour=four", "Did you mean “colours”?"),
        ("x" * 30_000, "The limit is 20,000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_address_names_its_cause_and_leaves_a_way_on(address, said):
    screen = Visitor(address).screen
    assert said in screen["notice"]
    assert screen.get("stage") or screen["blocks"]


@pytest.mark.parametrize(
    "typed", ["#Scopa/04/Two-Sums/", " /scopa/4/two%2Dsums?LANG=EN&rules=Standard"]
)
def test_an_address_may_be_typed_loosely(typed):
    screen = Visitor(typed).screen
    assert (screen["address"], screen["notice"]) == (STEP, None)


def test_changing_the_rules_keeps_the_step():
    screen = Visitor(STEP).tap("set-scopa-alley").screen
    assert (screen["address"], screen["rules"]) == (STEP, "Alley rules")


@pytest.mark.parametrize(
    "message",
    [None, 7, "tap", [], {}, {"kind": []}, {"kind": "eval"}, GOOD]
    + [{**GOOD, "screen": 1, name: bad} for name in GOOD for bad in (None, [1], 1.5)]
    + [{**GOOD, "screen": 1, "stored": {"progress": 7}}],
)
def test_a_malformed_message_changes_nothing(message):
    visitor = Visitor(STEP)
    before = visitor.session.screen()
    assert visitor.session.receive(message) is None
    assert visitor.session.screen() == before


def test_a_tap_that_was_not_offered_or_is_stale_or_repeated_changes_nothing():
    visitor = Visitor(STEP)
    session, at = visitor.session, visitor.screen["screen"]
    assert session.receive({**GOOD, "tap": "hand-JK", "screen": at})["stage"]["remark"] is None
    first = session.receive({**GOOD, "number": 1, "screen": at})
    assert first["stage"]["remark"]["lead"] == "Where to look:"
    for again in ({"number": 1, "screen": at + 1}, {"number": 2, "screen": at}):
        assert session.receive({**GOOD, **again})["stage"] == first["stage"]


@pytest.mark.parametrize("name", ["settings", "progress", "problems", "drafts", "tried"])
@pytest.mark.parametrize("text", ["{", '{"version": 9}', "[]"])
def test_what_is_stored_and_cannot_be_read_is_never_written_over(name, text):
    visitor = Visitor(f"{STEP}?lang=en&rules=alley", {name: text})
    assert "It is left as it is" in visitor.screen["notice"]
    visitor.follow_hints()
    assert visitor.stored[name] == text
    visitor.go("progress").tap("erase", "erase-yes")
    assert visitor.stored[name] != text
    assert visitor.reloaded().screen["notice"] is None


def test_every_style_is_scoped_to_the_tutor():
    css = re.sub(r"/\*.*?\*/|@keyframes cg-.*?\n}", "", assets()["css"], flags=re.DOTALL)
    heads = (head.strip() for head in re.findall(r"([^{};]+)\{", css))
    selectors = [s for h in heads if h[0] != "@" for s in re.sub(r"\(.*\)", "", h).split(",")]
    assert len(selectors) > 100
    assert [each for each in selectors if not re.match(r"\s*\.cg\b(?!-)", each)] == []


def test_a_failure_that_leaves_no_screen_still_reaches_the_page(monkeypatch):
    widget, sent = course(), []
    monkeypatch.setattr(widget.line, "send", sent.append)
    monkeypatch.setattr("cardgames.ui.session.frame", lambda *given: 1 / 0)
    widget._receive(widget, {**GOOD, "kind": "hello", "address": ""}, [])
    assert sent == [{"kind": "failure", "text": "ZeroDivisionError('division by zero')"}]
