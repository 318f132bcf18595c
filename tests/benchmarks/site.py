"""The static site beside `cardgames serve`. They take turns.

One figure alone: python -m tests.benchmarks.site clicks
"""

import compileall
import gzip
import sys
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

import psutil

from cardgames.features.match.seated_match import PERSON, SeatedMatch
from cardgames.games import GAMES
from cardgames.hosts.browser.build import tutor_files
from cardgames.hosts.browser.pyodide import pyodide_files
from tests.benchmarks.pages import CLICKS, practise, timed
from tests.benchmarks.report import compare
from tests.browser.harness import ROOT, chromium, served
from tests.browser.tab import DOUBLE_TAP, TABLET, opened
from tests.site.hosting import PATIENCE, hosted
from tests.ui.players import next_tap, round_over
from tests.visitor import Visitor

WORKER_CLOCK = Path(__file__).with_name("worker_clock.js").read_text("utf-8")


def download(browser, site, voila):
    """All that a first visit fetches. The PDFs and the picture for a chat are not among it."""
    size = sum(len(gzip.compress(each, 6)) for n, each in site.files.items() if n != "share.png")
    yield compare("Site: whole download, gzipped (baseline: the limit)", size / 1e6, 8, 1, "MB")
    page = len(site.files["index.html"]) / 1000
    yield compare("Site: first page, uncompressed (baseline: the limit)", page, 150, 1, "kB")


def clicks(browser, site, voila):
    with (
        opened(browser, site.url, viewport=TABLET) as ours,
        opened(browser, voila.url, viewport=TABLET) as theirs,
    ):
        for address in ("scopa/practice/captures?seed=1", "scala40/practice/opening?seed=1"):
            sides = [(tab, practise(tab, address)) for tab in (ours, theirs)]
            times = [
                [timed(tab.page, tab[next(taps)].click) for tab, taps in sides]
                for _ in range(CLICKS)
            ]
            what = f"Site: click to paint, {address.partition('?')[0]}"
            yield compare(what, *map(median, zip(*times, strict=True)), 1.25)


def hard_move(browser, site, voila):
    """The same moves of a round, from the message to its screen, in the worker and in CPython."""
    scopa = GAMES["scopa"]
    seated = SeatedMatch.new(scopa, scopa.game.rules.read(), (PERSON, "hard"), 2, 2)
    saved = replace(seated, pace="quick").write()
    guide, native = Visitor("play/scopa/menu").tap("file", typed=saved), []
    with browser.new_context(viewport=TABLET) as context:
        context.add_init_script(WORKER_CLOCK)
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        page.goto(f"{site.url}#play/scopa/menu")

        def press(name):
            sleep(DOUBLE_TAP)  # The next card may lie just where the last one did.
            page.click(f'.cg:not([data-waiting]) [data-id="{name}"][data-tap]')

        file = {"name": "match.json", "mimeType": "application/json", "buffer": saved.encode()}
        page.set_input_files('[data-id="file"]', file)
        while not round_over(guide):
            if (name := next_tap(guide)) == "their-move":
                page.wait_for_function(f"workerClock.moves.length > {len(native)}")
                start = perf_counter()
                guide.tap(name)
                native.append((perf_counter() - start) * 1000)
            else:
                press(name)
                guide.tap(name)
        clock = page.evaluate("workerClock")
    mean = sum(clock["moves"]) / len(native)
    yield compare(
        "Site: hard Scopa move, mean (baseline: native)", mean, sum(native) / len(native), 4
    )
    yield compare("Site: longest freeze meanwhile (baseline: the limit)", clock["freeze"], 100, 1)


FIGURES = {each.__name__: each for each in (download, clicks, hard_move)}


def run(names=tuple(FIGURES)) -> bool:
    compileall.compile_dir(ROOT / "cardgames", quiet=1)
    files = tutor_files(pyodide_files(None), None)
    with hosted(files) as site, served() as voila, chromium() as browser:
        met = [each for name in names for each in FIGURES[name](browser, site, voila)]
    print(f"Load average: {psutil.getloadavg()[1]:.1f}, on {psutil.cpu_count()} cores")
    return all(met)


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(FIGURES):
        sys.exit(f"No figure is called {min(unknown)}. Choose from: {', '.join(FIGURES)}.")
    sys.exit(0 if run(sys.argv[1:] or FIGURES) else "A limit was missed.")
