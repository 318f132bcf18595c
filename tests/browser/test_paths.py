"""Whole paths with real clicks, and every kind of task by taps alone, keys alone and ear alone."""

from functools import cache

import pytest
from playwright.sync_api import expect

from cardgames.games import GAMES
from tests.browser.harness import outside_requests
from tests.browser.tab import TABLET, opened
from tests.visitor import LIBRARY, Visitor, parts


def one_of_each_kind(*names):
    return [address for name in names for address in _one_of_each_kind(name)]


@cache
def _one_of_each_kind(name):
    """The shortest steps that between them need every way of answering that the game has."""
    game, found = GAMES[name].game, []
    visitor = Visitor(f"?rules={game.house}&seed=1")
    for lesson in LIBRARY.lessons(game).values():
        for entry in lesson.entries:
            stage, kinds = visitor.go(entry.key).runner, []
            if stage is None or stage.step is not entry.step:
                continue
            while not stage.done:
                tap, typed = stage.next_tap()
                visitor.tap(tap, typed=typed or "")
                kinds.append(("typed" if typed else tap.split("-")[0]).rstrip("0123456789"))
            if "their" not in kinds:  # A whole round needs nothing that shorter steps do not.
                found.append((kinds, f"{entry.key}?rules={game.house}&seed=1"))
    covered, addresses = set(), []
    for kinds, address in sorted(found, key=lambda each: len(each[0])):
        if not covered.issuperset(kinds):
            covered.update(kinds)
            addresses.append(address)
    assert {"hand", "seat", "choice", "typed", "row"} <= covered
    return addresses


@pytest.mark.parametrize(("name", "host"), [("scopa", "voila"), ("scala40", "server")])
def test_playing_tonight_from_the_front_page_under_the_house_rules(request, browser, name, host):
    house = GAMES[name].game.house
    with opened(browser, request.getfixturevalue(host).url, "?seed=1") as tab:
        outside = outside_requests(tab.page)
        tab.press(f"front-{name}", f"front-{name}-{house}", f"{name}/tonight")
        guide = Visitor(f"{name}/tonight?rules={house}&seed=1")
        while "/done" not in guide.screen["address"]:
            expect(tab.find("rules-name")).to_contain_text(house, ignore_case=True)
            if guide.runner:
                expect(tab.find("task")).to_have_text(guide.screen["stage"]["task"])
                tab.finish_step(guide)
            tab.press("next")
            guide.tap("next")
        expect(tab.find("ending")).to_contain_text("You are ready for a real table")
        with tab.press("next").page.expect_download() as saved:
            tab.press("save-crib")
        assert saved.value.suggested_filename == f"{name}-crib.png"
        assert saved.value.path().read_bytes().startswith(b"\x89PNG")
        assert outside == []


def test_taps_alone(server, browser):
    phone = {"has_touch": True, "is_mobile": True, "reduced_motion": "no-preference"}
    with opened(browser, server.url, **phone) as tab:
        for address in one_of_each_kind(*GAMES):
            tab.go(address).finish_step(Visitor(address))
            expect(tab.find("remark")).to_have_attribute("data-tone", "right")


def test_keyboard_alone(server, browser):
    with opened(browser, server.url, viewport=TABLET) as tab:
        keys = tab.page.keyboard

        def reach(target):
            """Tab to the target's zone, and then use the arrows, as a person would."""
            for _ in range(80):
                key = tab.page.evaluate(NEXT_KEY, target)
                if key is None:
                    return
                keys.press(key)
            raise AssertionError(f"The keyboard never reaches {target}")

        def press(target):
            reach(target)
            keys.press("Enter")
            tab.settled()
            assert tab.page.evaluate("!!document.activeElement.closest('.cg')"), "focus was lost"

        def enter(number):
            reach("answer")
            keys.type(number)

        for address in one_of_each_kind(*GAMES):
            tab.go(address).finish_step(Visitor(address), press, enter)
            expect(tab.find("remark")).to_have_attribute("data-tone", "right")


NEXT_KEY = """(name) => {
  const target = document.querySelector(`[data-id="${name}"]`);
  const here = document.activeElement;
  if (here === target) return null;
  const later = here.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  const zone = target.closest("[data-zone]");
  if (zone && zone === here.closest("[data-zone]")) return later ? "ArrowRight" : "ArrowLeft";
  return later ? "Tab" : "Shift+Tab";
}"""


def test_the_accessibility_tree_alone(server, browser):
    """Everything is found by its role and its spoken name, and every ruling is spoken."""
    with opened(browser, server.url) as tab:
        page, spoken = tab.page, tab.page.get_by_role("status")
        for address in one_of_each_kind(*GAMES):
            tab.go(address)
            guide = Visitor(address)
            while not guide.runner.done:
                stage = guide.screen["stage"]
                expect(page.get_by_role("heading", name=stage["task"], exact=True)).to_be_visible()
                tap, typed = guide.runner.next_tap()
                offered = [each for each in parts(stage) if each.get("tap") == tap]
                label = offered[-1].get("label") or offered[-1]["title"]
                if typed:
                    page.get_by_role("textbox", name="Your answer").fill(typed)
                button = page.get_by_role("button", name=label).and_(tab[tap])
                button.press("Enter")
                guide.tap(tap, typed=typed or "")
                tab.settled()
                now = [each for each in parts(guide.screen["stage"]) if each.get("tap") == tap]
                if now and "pressed" in now[0]:
                    expect(button).to_have_attribute("aria-pressed", str(now[0]["pressed"]).lower())
            expect(spoken).to_contain_text(guide.remark["text"])
        assert spoken.count() == 1
