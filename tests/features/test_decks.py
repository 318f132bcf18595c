import json
import re

import pytest

from cardgames.art.patterns import PATTERNS
from cardgames.features.decks.regions import REGIONS
from cardgames.ui.settings import CHOICES
from tests.visitor import Visitor, parts

OTHERS = PATTERNS[1:]
NEAPOLITAN_ONLY = (
    "two empty rings|eagle’s rings|red sheath|long cloak|suns or stars|two handles|green and red"
)


def faces(screen):
    return {part["face"] for part in parts(screen) if "face" in part}


def said(screen):
    return json.dumps({**screen, "art": None}, ensure_ascii=False)


@pytest.mark.parametrize("name", OTHERS)
@pytest.mark.parametrize("page", ["scopa/1/coins", "scopa/3", "scopa/practice/cards", "deck/drill"])
def test_cards_are_drawn_in_the_deck_in_force(name, page):
    screen = Visitor(f"{page}?deck={name}").screen
    assert faces(screen)
    assert all(f'<symbol id="{face}"' in screen["art"][name] for face in faces(screen))


def test_a_pattern_is_sent_only_when_it_is_wanted_and_not_held():
    assert Visitor("scopa/1").screen["art"] == {}
    visitor = Visitor("scopa/1?deck=siciliane")
    assert list(visitor.screen["art"]) == ["siciliane"]
    assert visitor.send(kind="go", address="scopa/3", patterns=["siciliane"]).screen["art"] == {}
    assert list(visitor.send(kind="go", address="deck", patterns=7).screen["art"]) == [*OTHERS]


@pytest.mark.parametrize(
    ("region", "deck"),
    [("lazio", "piacentine"), ("sicily", "siciliane"), ("veneto", "trevisane")]
    + [(each, "french") for each in ("milan", "liguria", "piedmont", "tuscany")],
)
def test_a_region_chooses_its_deck_for_good(region, deck):
    visitor = Visitor("deck").tap(f"region-{region}")
    assert visitor.reloaded().session.learner.settings.deck == deck


@pytest.mark.parametrize("lang", ["en", "it"])
def test_each_region_has_its_own_name_and_is_told_when_its_deck_is_only_the_nearest(lang):
    visitor = Visitor(f"deck?lang={lang}")
    labels = {p["label"] for p in parts(visitor.screen) if p.get("id", "").startswith("region-")}
    assert len(labels) == len(REGIONS)
    assert "Triestine" in said(visitor.tap("region-trieste").screen)
    assert "Triestine" not in said(visitor.tap("deck-siciliane").screen)


@pytest.mark.parametrize("lang", ["en", "it"])
@pytest.mark.parametrize("deck", CHOICES["deck"])
def test_the_drill_can_be_finished_and_describes_only_its_own_deck(deck, lang):
    visitor = Visitor(f"deck/drill?deck={deck}&lang={lang}")
    assert 8 <= visitor.runner.parts <= 12
    while not visitor.runner.done:
        if not visitor.runner.attempt.done:
            for _ in range(3):
                shown = said(visitor.tap("hint").screen)
                assert deck not in OTHERS or not re.search(NEAPOLITAN_ONLY, shown)
        while not visitor.runner.attempt.done:
            visitor.tap(visitor.runner.next_tap()[0])
        if not visitor.runner.done:
            visitor.tap("go-on")
    assert visitor.reloaded().runner.done
    assert visitor.tap("again").runner.part == 0


def at_the_card(deck, code):
    visitor = Visitor(f"scopa/1/ornaments?deck={deck}")
    while (card := visitor.runner.task.show[0].cards[0]).code != code:
        visitor.tap(f"choice-{card.rank}", "go-on")
    return visitor


@pytest.mark.parametrize(
    ("deck", "code", "answer", "told", "blamed"),
    [
        ("italian", "1d", 2, "two empty rings", "eagle’s rings"),
        ("piacentine", "1d", 2, "crowned eagle", None),
        ("piacentine", "1d", 10, "crowned eagle", "an ace for one of the pictures"),
        ("piacentine", "5s", 6, "tall plant", "counted the decorations"),
        ("siciliane", "5s", 7, "ship and the dog", "counted the decorations"),
        ("trevisane", "5s", 7, "read the corner", None),
    ],
)
def test_a_mistake_is_named_only_if_the_deck_in_force_invites_it(deck, code, answer, told, blamed):
    shown = str(at_the_card(deck, code).tap(f"choice-{answer}").remark)
    assert told in shown
    assert blamed in shown if blamed else not re.search("You (took|counted)", shown)


def test_changing_the_deck_in_the_middle_of_a_step_keeps_the_place_and_changes_the_ruling():
    visitor = at_the_card("italian", "5s").tap("set-deck-piacentine", "choice-6")
    assert "tall plant" in visitor.remark["text"]


def test_the_rulebook_follows_the_deck():
    assert "donna" in said(Visitor("scopa/rules/values?deck=siciliane").screen)


def test_a_guest_can_change_the_deck_where_the_suits_are_first_shown_and_carry_on_there():
    visitor = Visitor("scopa/tonight/1-coins")
    assert "#deck" in [each.get("href") for each in visitor.screen["stage"]["buttons"]]
    screen = visitor.go("deck").tap("region-lazio").go("scopa/tonight").screen
    assert screen["address"] == "scopa/tonight/1-coins"
    assert "cg-coins-3-piacentine" in faces(screen)
