"""axe finds nothing serious on any kind of screen, and the page respects how it is set up."""

import re

import pytest
from playwright.sync_api import expect

from cardgames.games import GAMES
from tests.browser.axe import serious
from tests.browser.tab import PHONE, PROJECTOR, opened
from tests.browser.test_paths import one_of_each_kind
from tests.visitor import Visitor

PAGES = ["", "progress", "nowhere"] + [
    f"{name}{rest}"
    for name in GAMES
    for rest in ("", "/rules", "/rules/deal", "/4/done", "/practice/dealing")
]


@pytest.mark.parametrize(
    ("scheme", "size"), [("light", PHONE), ("dark", PROJECTOR)], ids=["light", "dark"]
)
def test_axe_finds_nothing_serious(server, browser, scheme, size):
    with opened(browser, server.url, viewport=size, color_scheme=scheme) as tab:
        expect(tab.find("page")).to_have_attribute("data-theme", scheme)
        for address in PAGES:
            assert serious(tab.go(address).page) == [], address
        assert serious(tab.press("settings").page) == []
        tab.press("close-settings")
        for address in one_of_each_kind(*GAMES):
            assert serious(tab.go(address).press("hint").page) == [], address
            tab.finish_step(Visitor(address))
            assert serious(tab.page) == [], address


def test_the_look_of_the_cards_is_the_learners_choice(server, browser):
    with opened(browser, server.url, "scopa/4/two-sums") as tab:
        hand = tab.page.get_by_role("group", name="Your hand").get_by_role("button").first
        expect(hand).to_have_accessible_name(
            re.compile(r"of (coins|cups|swords|batons), worth \d+")
        )
        tab.press("settings", "set-badges-off")
        expect(tab.find("badge")).to_have_count(0)
        tab.page.get_by_label("Deck for Scopa").select_option(label="French")
        tab.press("set-colours-four", "set-theme-dark")
        expect(hand).to_have_accessible_name(re.compile(r"of (diamonds|hearts|spades|clubs)"))
        club = tab.page.locator('[data-face*="clubs"] img').first
        assert "--cg-clubs:#17753a" in club.evaluate("async (img) => (await fetch(img.src)).text()")
        tab.page.reload()
        expect(tab.ready().find("page")).to_have_attribute("data-theme", "dark")
        expect(hand).to_have_attribute("data-face", re.compile("diamonds|hearts|spades|clubs"))


def test_italian_keeps_the_place_and_the_selection(server, browser):
    with opened(browser, server.url, "scopa/4/two-sums") as tab:
        card = tab.page.locator('[data-id^="hand-"]').first
        card.click()
        tab.press("settings", "set-lang-it", "close-settings")
        expect(tab.page.locator("html")).to_have_attribute("lang", "it")
        expect(tab["hint"]).not_to_have_text("Hint")
        expect(card).to_have_attribute("aria-pressed", "true")
        assert tab.address == "scopa/4/two-sums"
        tab.page.reload()
        expect(tab.ready().page.locator("html")).to_have_attribute("lang", "it")


def test_cards_travel_unless_motion_is_reduced(server, browser):
    with opened(browser, server.url) as tab:
        tab.page.evaluate("""() => {
            const animate = Element.prototype.animate;
            window.journeys = 0;
            Element.prototype.animate = function (...how) {
                journeys++;
                return animate.apply(this, how);
            };
        }""")
        assert tab.go("scopa/4/two-sums").page.evaluate("journeys") == 0
        tab.go("").page.emulate_media(reduced_motion="no-preference")
        assert tab.go("scopa/4/two-sums").page.evaluate("journeys") > 0


def test_at_double_zoom_the_page_scrolls_only_down(server, browser):
    address = one_of_each_kind("scala40")[-1]
    with opened(browser, server.url, address, viewport={"width": 512, "height": 384}) as tab:
        tab.finish_step(Visitor(address))
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 512
