"""A guest with a phone, at the built site."""

import json
import re
from contextlib import contextmanager

from tests.browser.harness import wait_until
from tests.browser.tab import Tab
from tests.site.hosting import PATIENCE
from tests.visitor import Visitor, parts

SMALL_PHONE = {"width": 375, "height": 553}
STORED = """() => Object.fromEntries(Object.entries(localStorage).map(
    ([key, text]) => [key.replace("cardgames.", ""), text]))"""
CACHED = """async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
}"""


class SiteTab(Tab):
    """Python's complaints come to the console, so they count as errors too."""

    def __init__(self, page):
        super().__init__(page)
        page.on("console", self._hear)

    def _hear(self, message):
        if "Traceback" in message.text:
            self.errors.append(message.text)
        elif self.errors:
            self.errors[-1] += f"\n{message.text}"

    def kept(self):
        self.page.wait_for_selector("html[data-cg-offline=yes]")
        wait_until(self.snapshots, "Python's snapshot is kept")
        return self

    def snapshots(self):
        return [url for url in self.page.evaluate(CACHED) if "/snapshot-" in url]

    def reload(self):
        self.page.reload()
        return self.ready()


def config_of(files):
    return json.loads(re.search(rb'application/json">(.*?)</script>', files["index.html"])[1])


def packs_of(files):
    listed = config_of(files)["packs"]
    return {name: b"".join(files[each["url"]] for each in listed[name]) for name in listed}


def quick_path(address, taps):
    """The first things that the hints lead to: each one's id, and its move in the recording."""
    guide = Visitor(address)
    for _ in range(taps):
        controls = [each for each in parts(guide.screen) if each.get("tap") or each.get("href")]
        if guide.runner and not guide.runner.done:
            name = move = guide.runner.next_tap()[0]
        else:
            main = next(each for each in controls if each.get("primary"))
            name, move = main["id"], main.get("tap") or main["href"]
        yield name, move
        guide.tap(name)


@contextmanager
def visiting(browser, host, address="", *, wait=True, **options):
    with browser.new_context(viewport=SMALL_PHONE, **options) as context:
        context.set_default_timeout(PATIENCE * 1000)
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        tab = SiteTab(context.new_page())
        tab.page.goto(f"{host.url}#{address}")
        yield tab.ready() if wait else tab
        assert tab.errors == []
        assert [url for url in asked if not url.startswith((host.url, "blob:", "data:"))] == []
