"""One journey with real clicks: a ruling, a move in a match, and a reload with no network."""

import time

import pytest

from tests.site.guest import CACHED
from tests.site.hosting import PATIENCE
from tests.site.other_browsers import firefox, webkit
from tests.ui.players import next_tap, your_turn
from tests.visitor import Visitor

SETTLED = "document.querySelector('.cg-ready:not([data-waiting])')"
HAND = "[...document.querySelectorAll('[data-id^=hand-]')].map((card) => card.dataset.id).join()"
MATCH = "play/scopa?seed=2"
# Not every driver waits for a promise, so each look reads what the one before it found.
HAS_SNAPSHOT = f"({CACHED})().then((all) => (window.found = all)) && /snapshot-/.test(window.found)"


class Guest:
    """What Playwright and Selenium have in common."""

    def __init__(self, visit, evaluate, click):
        self.visit, self.evaluate, self._click = visit, evaluate, click

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not self.evaluate(f"Boolean({condition})"):
            assert time.monotonic() < deadline, (condition, self.text)
            time.sleep(0.2)

    def press(self, *names):
        for name in names:
            found = f"document.querySelector('[data-id=\"{name}\"]:is([data-tap], a)')"
            self.wait_for(f"{found} && {SETTLED} && !document.getAnimations().length")
            self.evaluate(f"{found}.scrollIntoView({{ block: 'center' }})")
            time.sleep(0.5)  # Any sooner on the same spot is a double click.
            self._click(f'[data-id="{name}"]')
        self.wait_for(SETTLED)

    @property
    def text(self):
        return self.evaluate("document.body.innerText")


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def guest(request, browser):
    if request.param == "chromium":
        with browser.new_context() as context:
            context.set_default_timeout(PATIENCE * 1000)
            page = context.new_page()
            yield Guest(page.goto, page.evaluate, page.click)
        return
    with {"firefox": firefox, "webkit": webkit}[request.param]() as driver:
        yield Guest(
            driver.get,
            lambda expression: driver.execute_script(f"return {expression}"),
            lambda selector: driver.find_element("css selector", selector).click(),
        )


def test_a_ruling_a_move_and_an_offline_reload(guest, host, request):
    guest.visit(f"{host.url}#referee/scala40/open/hand.Kh-Kd-Kc_Ah-2h-3h/v1?rules=standard")
    guest.wait_for(SETTLED)
    assert "36 is 4 short of 40" in guest.text
    calls = "javascript" if request.node.callspec.params["guest"] == "webkit" else "webassembly"
    assert guest.evaluate("document.documentElement.dataset.cgCalls") == calls

    guide = Visitor(MATCH)
    guest.evaluate(f"(location.hash = '{MATCH}')")
    while your_turn(guide):
        guest.press(tap := next_tap(guide))
        guide.tap(tap)
    guest.wait_for(f"{HAND}.split(',').length === 2")
    hand = guest.evaluate(HAND)
    guest.wait_for("document.documentElement.dataset.cgOffline === 'yes'")
    guest.wait_for(HAS_SNAPSHOT)

    host.down = True
    guest.visit("about:blank")
    guest.visit(f"{host.url}#play/scopa")
    guest.wait_for(f"{SETTLED} && {HAND}")
    assert guest.evaluate(HAND) == hand
