"""What the browser tests of the house rules and of the score pad share."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Locator, Page

from tests.browser.harness import PATIENCE

PHONE = {"width": 360, "height": 740}

_SMALL_TARGETS = """() => [...document.querySelectorAll('.cg :is(a, button, input)')]
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.dataset.id)"""
_SIDEWAYS = """() => [...document.querySelectorAll('.cg *')]
  .filter((each) => !each.closest('svg') && each.getBoundingClientRect().right > innerWidth + 0.5)
  .map((each) => each.className)"""


def open_on_a_phone(page: Page, address: str) -> None:
    page.set_viewport_size(PHONE)
    page.goto(address, timeout=PATIENCE * 1000)
    page.wait_for_selector(".cg-ready", timeout=PATIENCE * 1000)


def part(page: Page, name: str) -> Locator:
    return page.locator(f'[data-id="{name}"]')


def tab_to(page: Page, name: str) -> None:
    part(page, name).wait_for()
    for _ in range(40):
        if page.evaluate("document.activeElement.dataset.id") == name:
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"The Tab key never reaches {name}")


def barriers(page: Page) -> list[str]:
    """Whatever axe finds serious, targets under 44 px, and anything off the side of the screen."""
    found = Axe().run(page, context=".cg").response["violations"]
    serious = [
        f"{each['id']}: {each['nodes'][0]['html']}"
        for each in found
        if each["impact"] in ("serious", "critical")
    ]
    return [*serious, *page.evaluate(_SMALL_TARGETS), *page.evaluate(_SIDEWAYS)]
