"""Task, table, hand and ruling are in view together, on every table and at every size."""

import json
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardgames.games import GAMES
from tests.browser.crowded import crowded_tables
from tests.browser.easel import easel
from tests.browser.every_table import drills, matches, steps, worked_examples
from tests.visitor import Visitor, parts

FAULTS = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
# What a finger may be on when a ruling appears. The rest of the cloth gives way only if it must.
LAY_OUT = """(tables, faultsNow) => {
  const places = () => new Map([...document.querySelectorAll(
    ".cg-hand .cg-cards, .cg-choices, .cg-keypad, .cg-tools, .cg-actions"
  )].map((each) => [each, Math.round(each.getBoundingClientRect().bottom)]));
  return Object.entries(JSON.parse(tables)).flatMap(([name, screens]) => {
    let before;
    return screens.flatMap((screen, n) => {
      show({ ...screen, visit: name });
      const [faults, now] = [faultsNow(), places()];
      for (const [part, place] of before ?? []) {
        if (now.has(part) && now.get(part) !== place) faults.push(`${part.className} jumps`);
      }
      before = now;
      return faults.length ? [`${name}@${n}: ${faults.slice(0, 2).join("; ")}`] : [];
    });
  });
}"""
SMALLEST = (375, 553)
SIZES = [(360, 640), (740, 340), (1024, 768), (1920, 1080)]


@pytest.fixture(scope="module")
def page(browser):
    with easel(browser) as blank:
        yield blank


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    return dict(crowded_tables(tmp_path_factory.mktemp("crowded")))


@cache
def every_table(name, deck=""):
    """In Italian, the longer language. The standard rules add the steps that a house leaves out."""
    game = GAMES[name].game
    house = f"lang=it&rules={game.house}{deck}"
    kinds = (steps, worked_examples, drills, matches)
    found = dict(table for kind in kinds for table in kind(game, house))
    seen = {name.partition(" ")[0] for name in found}
    return found | dict(steps(game, f"lang=en&rules=standard{deck}", but=seen))


def fullest(tables):
    """Of the tables with the same parts and about as many cards, the one with the most words."""

    def look(name):
        scene = tables[name][0]["stage"]["scene"]
        cards = sum("face" in part for part in parts(scene))
        return *(part for part in scene if scene[part]), cards.bit_length()

    def words(name):
        stage = tables[name][-1]["stage"]
        return len(str([stage.get(part) for part in ("prose", "task", "guide", "remark")]))

    return {name: tables[name] for name in {look(n): n for n in sorted(tables, key=words)}.values()}


def check(page, size, tables):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    lay_out = f"(tables) => ({LAY_OUT})(tables, {FAULTS})"
    faults = page.evaluate(lay_out, json.dumps(tables))
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("name", GAMES)
def test_every_step_drill_and_match_fits_the_smallest_phone(page, name):
    check(page, SMALLEST, every_table(name))


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("name", GAMES)
def test_the_fullest_of_each_kind_fit_the_other_screens(page, name, size):
    check(page, size, fullest(every_table(name)))


def test_the_longest_cards_fit_too(page):
    tables = fullest(every_table("scopa", "&deck=trevisane"))
    for size in (SMALLEST, *SIZES):
        check(page, size, tables)


@pytest.mark.parametrize("size", [SMALLEST, *SIZES], ids=str)
def test_twelve_cards_and_fifteen_melds_fit_with_six_seats(page, crowded, size):
    assert [screens[1]["stage"]["remark"]["tone"] for screens in crowded.values()] == ["wrong"] * 2
    check(page, size, crowded)


@pytest.mark.parametrize("size", [SMALLEST, *SIZES], ids=str)
def test_a_ruling_moves_no_card_where_the_cloth_has_room(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    visitor = Visitor("scopa/practice/captures?seed=1")
    places = """(screen) => (show(screen), [...document.querySelectorAll("button.cg-card")]
        .map((card) => JSON.stringify(card.getBoundingClientRect())))"""
    before = page.evaluate(places, visitor.screen)
    assert len(before) > 3
    assert page.evaluate(places, visitor.tap("hint", "hint").screen) == before


def test_a_move_made_before_the_first_tap_does_not_hide_the_lesson(page):
    page.set_viewport_size({"width": SMALLEST[0], "height": SMALLEST[1]})
    screen = Visitor("scopa/4").screen
    screen["stage"]["remark"] = {"tone": "note", "lead": "", "text": "Fox plays.", "links": []}
    page.evaluate("show", screen | {"visit": "unread", "cause": "background"})
    expect(page.locator(".cg-markdown").first).to_be_visible()
    expect(page.locator(".cg-remark")).to_be_visible()


def test_where_the_page_must_scroll_a_ruling_comes_into_view(page, crowded):
    page.set_viewport_size({"width": 320, "height": 340})
    start, ruled = crowded["crowded scala40"]
    page.evaluate("(screen) => (show(screen), scrollTo(0, 1000))", start)
    assert page.evaluate("scrollY") > 50
    page.evaluate("show", ruled)
    expect(page.locator(".cg-remark")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
