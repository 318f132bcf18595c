"""A tap and a drop on each host, beside a click on a bare anywidget in stock Voila.

One host alone: python -m tests.benchmarks.gestures voila
"""

import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import nbformat

from cardgames.hosts.browser.build import tutor_files
from cardgames.hosts.browser.pyodide import pyodide_files
from tests.benchmarks.pages import BARE, timed
from tests.benchmarks.report import compare, show_load
from tests.browser.harness import chromium, outside_requests, plain_voila, served
from tests.browser.tab import TABLET, opened
from tests.site.hosting import hosted

MATCH = "play/scala40?seed=3"
ROUNDS = 15
MOST = 1.25


@contextmanager
def site():
    with hosted(tutor_files(pyodide_files(None), None)) as host:
        yield host


HOSTS = {"voila": served, "site": site, "class": lambda: served("--class-size=1")}


def gestures(tab):
    """Yields the name of each gesture and what ends it, leaving the table as it found it."""
    for _ in range(2):
        yield "a tap on a card", partial(tab.page.mouse.click, *tab.middle("hand-6s"))
    for card, to in (("hand-8c", "hand-2h"), ("hand-8c", "hand-9d")):
        tab.carry(card, to)
        yield "a drop in the hand", tab.page.mouse.up
    tab.carry("hand-Ks", ".cg-melds")
    yield "a drop that lays a meld", tab.page.mouse.up
    tab.page.wait_for_timeout(400)
    tab.press("back")


def measure(browser, name, plain):
    with (
        HOSTS[name]() as host,
        opened(browser, host.url, MATCH, TABLET, reduced_motion="no-preference") as tab,
    ):
        if name == "class":
            tab["typed-nickname"].fill("Anna")
            tab.press("nickname")
        tab.press("stock", "find")
        times = {}
        for _ in range(ROUNDS):
            for what, end in gestures(tab):
                pair = timed(tab.page, end), timed(plain, plain.locator("#bare").click)
                times.setdefault(what, []).append(pair)
    return [
        compare(
            f"{name.capitalize()}: {what}, to paint", *map(median, zip(*pairs, strict=True)), MOST
        )
        for what, pairs in times.items()
    ]


def on_hosts(measure, names) -> bool:
    """Call `measure` for each host, with a page that shows the bare widget."""
    show_load()
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(BARE)]
    with tempfile.TemporaryDirectory() as folder:
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        nbformat.write(notebook, Path(folder, "bare.ipynb"))
        with chromium() as browser, plain_voila("bare.ipynb", cwd=Path(folder)) as bare:
            plain = browser.new_page(viewport=TABLET)
            outside_requests(plain)
            plain.goto(bare.url)
            plain.wait_for_selector("#bare", timeout=90_000)
            met = [each for name in names for each in measure(browser, name, plain)]
    return all(met)


def run(names=tuple(HOSTS)) -> bool:
    return on_hosts(measure, names)


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(HOSTS):
        sys.exit(f"No host is called {min(unknown)}. Choose from: {', '.join(HOSTS)}.")
    sys.exit(0 if run(sys.argv[1:] or HOSTS) else "A limit was missed.")
