"""The tutor in a real tab, worked with real clicks, taps or keys.

A `Visitor` with the same seed goes along in step, and says what the hints would have us do next.
"""

import math
import time
from contextlib import contextmanager, suppress
from functools import cached_property

from playwright.sync_api import Error, expect

from tests.browser.harness import PATIENCE
from tests.visitor import MOST_TAPS, Visitor

PHONE, TABLET, PROJECTOR = (
    {"width": w, "height": h} for w, h in ((360, 740), (1024, 768), (1920, 1080))
)
expect.set_options(timeout=20_000)
# Pixels (by mouse, by touch) and seconds within which two presses may count as one.
SAME_SPOT, DOUBLE_TAP = (25, 40), 0.32

# Where to press, if the target is alone, enabled, at rest and uncovered. This costs a fraction of
# Playwright's own checks, which are left for the targets that must be waited for or scrolled to.
_SPOT = """async (name) => {
  // The answer to what was just typed may yet move the target.
  for (let tries = 0; tries < 250 && document.querySelector(".cg[data-waiting]"); tries++) {
    await new Promise((later) => setTimeout(later, 4));
  }
  const [target, twin] = document.querySelectorAll(`[data-id="${name}"]`);
  if (!target || twin || target.matches(":disabled, [aria-disabled=true]")) return null;
  if (document.getAnimations().some(({ effect }) => effect.target.contains(target))) return null;
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  if (!target.contains(document.elementFromPoint(x, y))) return null;
  window.clickIsDue = true;
  addEventListener("click", () => (window.clickIsDue = false), { once: true, capture: true });
  return [x, y];
}"""
_SETTLED = ".cg-ready:not([data-waiting])"
# It always waits once, since the page hears of a new address a moment after the click on a link.
_SOON = """async (selector) => {
  for (let tries = 0; tries < 500; tries++) {
    const due = window.clickIsDue;
    await new Promise((later) => setTimeout(later, 4));
    if (!due && document.querySelector(selector)) return true;
  }
  return false;
}"""
_HURRY = """() => {
  if (window.hurried) return;
  window.hurried = true;
  const parse = JSON.parse;
  JSON.parse = (...text) => {
    const read = parse(...text);
    const auto = (read?.data?.content ?? read)?.auto;
    if (auto?.tap.startsWith("their-")) auto.wait = 0;
    return read;
  };
}"""


@contextmanager
def opened(browser, url, address="", viewport=PHONE, **options):
    options.setdefault("reduced_motion", "reduce")  # With no graphics card, each frame is dear.
    with browser.new_context(viewport=viewport, **options) as context:
        tab = Tab(context.new_page(), touch=options.get("has_touch", False))
        yield tab.load(f"{url}#{address}")
        assert tab.errors == []
        tab.page.goto("about:blank")  # Leaving the page gives its kernel back.


class Tab:
    def __init__(self, page, touch=False):
        self.page, self.touch, self.errors = page, touch, []
        self._last_press = (None, -math.inf)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def load(self, url):
        self.page.goto(url, timeout=PATIENCE * 1000)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector(".cg-ready", timeout=PATIENCE * 1000)
        self.page.wait_for_selector("#cg-loading", state="detached")
        return self.settled()

    def settled(self):
        return self.wait_for(_SETTLED)

    def wait_for(self, selector):
        """Like Playwright's, which looks less often and has the last word."""
        with suppress(Error):  # The page may be going elsewhere.
            if self.page.evaluate(_SOON, selector):
                return self
        self.page.wait_for_selector(selector, state="attached")
        return self

    def offers(self, name):
        """Wait until the tutor would act on a press of this."""
        return self.wait_for(f'[data-id="{name}"][data-tap]')

    def hurry(self):
        """Until the page is loaded again, opponents move with no pause."""
        self.page.evaluate(_HURRY)
        return self

    def go(self, address):
        self.page.evaluate(
            """(address) => new Promise((changed) => {
                addEventListener("hashchange", () => setTimeout(changed), { once: true });
                if (location.hash.slice(1) === address) dispatchEvent(new Event("hashchange"));
                else location.hash = address;
            })""",
            address,
        )
        return self.settled()

    @property
    def address(self):
        return self.page.evaluate("location.hash.slice(1)")

    def __getitem__(self, name):
        return self.page.locator(f'[data-id="{name}"]')

    def find(self, part):
        return self.page.locator(f".cg-{part}")

    def press(self, *names):
        for name in names:
            spot = self.page.evaluate(_SPOT, name)
            self._avoid_a_double_tap(spot)
            if self.touch:
                self.page.touchscreen.tap(*spot) if spot else self[name].tap()
            else:
                self.page.mouse.click(*spot) if spot else self[name].click()
            self._last_press = (spot, time.monotonic())
            self.settled()
        return self

    def middle(self, name):
        """Of the thing with this id, or with this selector if it starts with a dot."""
        box = (self.page.locator(name) if name.startswith(".") else self[name]).bounding_box()
        return box["x"] + 0.4 * box["width"], box["y"] + 0.3 * box["height"]

    def carry(self, name, to):
        """Pick a card up, and hold it over a place."""
        (x, y), (end_x, end_y) = self.middle(name), self.middle(to)
        if self.touch:
            self._finger("touchStart", {"x": x, "y": y})
            self._finger("touchMove", {"x": x, "y": y - 30})
            self._finger("touchMove", {"x": end_x, "y": end_y})
        else:
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(end_x, end_y, steps=3)
        return self

    def let_go(self):
        self._finger("touchEnd") if self.touch else self.page.mouse.up()
        return self.settled()

    def drag(self, name, to):
        return self.carry(name, to).let_go()

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def _finger(self, kind, *points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def _avoid_a_double_tap(self, spot):
        last, when = self._last_press
        if not (spot and last) or math.dist(spot, last) < SAME_SPOT[self.touch]:
            time.sleep(max(0, when + DOUBLE_TAP - time.monotonic()))

    def enter(self, number):
        self["answer"].fill("")
        for digit in number:
            key = self.find("key").get_by_text(digit, exact=True)
            key.tap() if self.touch else key.click()

    def finish_step(self, guide: Visitor, press=None, enter=None):
        """Follow the worked answers to the end of the step that both are on."""
        press, enter = press or self.press, enter or self.enter
        self.hurry()
        for _ in range(MOST_TAPS):
            if guide.runner.done:
                expect(self["next"].or_(self["another"]).first).to_be_visible()
                return
            name, typed = guide.runner.next_tap()
            guide.tap(name, typed=typed or "")
            if name == "their-move":
                continue
            self.offers(name)
            if typed:
                enter(typed)
            press(name)
        raise AssertionError("The step does not end")
