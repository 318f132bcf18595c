"""The static site on a slow phone: 9 Mbit/s, 100 ms a request, and pages paused 3/4 of the time.

Alone: python -m tests.benchmarks.slow_phone [FOLDER OF A BUILT SITE]
"""

import sys
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from time import sleep

import psutil

from cardgames.games import GAMES
from cardgames.hosts.browser.build import tutor_files
from cardgames.hosts.browser.pyodide import pyodide_files
from tests.benchmarks.report import compare
from tests.browser.harness import chromium
from tests.site.guest import SMALL_PHONE, SiteTab, quick_path
from tests.site.hosting import PATIENCE, files_in, hosted

LINE, LATENCY = 9_000_000 // 8, 0.1
SECONDS_A_TAP = 2
DIRECT = ("referee/scala40/open/hand.Kh-Kd-Kc_Ah-2h-3h/v1", "play/scopa?seed=2")
# The page notes its own times, so that looking for them costs it nothing.
WATCH = """
window.times = { waited: 0 };
const painted = (name) => {
  if (name in times) return;
  times[name] = null;
  requestAnimationFrame(() => setTimeout(() => (times[name] = performance.now())));
};
let asked = null;
new MutationObserver(() => {
  const has = (selector) => document.querySelector(selector);
  if (has("#cg-loading nav a")) painted("front");
  if (has(".cg-ready")) painted("screen");
  if (has(".cg-ready") && !has("#cg-loading")) painted("python");
  const waiting = () => has(".cg-ready[data-waiting]");
  // A recorded screen is drawn within the tap's own task, so only a tap that outlasts it waits.
  setTimeout(() => (asked ||= waiting() && !("python" in times) && performance.now()));
  if (asked && !waiting()) {
    times.waited = Math.max(times.waited, performance.now() - asked);
    asked = null;
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-waiting"] });
"""


def renderers():
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [child] * ("--type=renderer" in " ".join(child.cmdline()))
    return found


@contextmanager
def slowed_four_times():
    """Chromium's own throttle spares workers, so its pages are paused 3/4 of the time."""
    pages, done = renderers(), threading.Event()

    def pause():
        while not done.is_set():
            for act, seconds in ((psutil.Process.suspend, 0.015), (psutil.Process.resume, 0.005)):
                for each in pages:
                    with suppress(psutil.NoSuchProcess):
                        act(each)
                sleep(seconds)

    (pausing := threading.Thread(target=pause)).start()
    try:
        yield
    finally:
        done.set()
        pausing.join()


@contextmanager
def phone(browser):
    with browser.new_context(viewport=SMALL_PHONE, reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(WATCH)
        yield context


def visit(context, site, address, taps=()):
    """The page's times in milliseconds. It makes one of `taps` every two seconds meanwhile."""
    page = context.new_page()
    page.goto(f"{site.url}manifest.json")  # So that the site's process exists.
    with slowed_four_times():
        page.goto(f"{site.url}#{address}", wait_until="commit")
        page.wait_for_function("window.times?.screen", polling=100)
        for name in taps:
            sleep(SECONDS_A_TAP)
            if page.evaluate("times.python"):
                break
            page.dispatch_event(f'[data-id="{name}"]', "click")
        ran_out = page.evaluate("performance.now()") + SECONDS_A_TAP * 1000
        page.wait_for_function("times.python", polling=100)
    times = page.evaluate("times")
    times["waited"] = max(times["waited"], times["python"] - ran_out)
    SiteTab(page).kept()
    page.close()
    return times


def bytes_for_a_ruling(browser, site):
    address = f"{next(iter(GAMES))}/tonight"
    site.python_flows.clear()
    with phone(browser) as context:
        before, tab = site.sent, SiteTab(context.new_page())
        tab.page.goto(f"{site.url}#{address}")
        for name, _ in quick_path(address, 16):
            if not tab.settled().find("remark").count():
                tab.press(name)
        sent = site.sent - before
    site.python_flows.set()
    return sent / 1000


def measure(browser, site):
    sent = bytes_for_a_ruling(browser, site)
    yield compare("Slow phone: bytes for a ruling (baseline: the limit)", sent, 400, 1, "kB")
    firsts, seconds = [], []
    for game in GAMES:
        with phone(browser) as context:
            taps = [name for name, _ in quick_path(f"{game}/tonight", 16)]
            firsts.append(visit(context, site, f"{game}/tonight", taps))
            seconds.append(visit(context, site, ""))
    card, python = (median(each[name] for each in firsts) for name in ("screen", "python"))
    yield (
        compare("Slow phone: first card (baseline: Python ready)", card, python, 0.15)
        or card < 2000
    )
    waited = max(each["waited"] for each in firsts)
    yield compare("Slow phone: longest wait for a tap (baseline: 100 ms)", waited, 100, 0)
    front, python = (median(each[name] for each in seconds) for name in ("front", "python"))
    what = "Slow phone: second front page (baseline: Python ready)"
    yield compare(what, front, python, 0.25) or front < 1400


def direct_links(browser, site):
    for address in DIRECT:
        with phone(browser) as context:
            first, second = (visit(context, site, address)["python"] for _ in range(2))
        name = address.partition("/")[0]
        print(
            f"Slow phone: #{name} opens in {first:.0f} ms, and then in {second:.0f} ms", flush=True
        )


def run(folder=None) -> bool:
    files = files_in(Path(folder)) if folder else tutor_files(pyodide_files(None), None)
    with hosted(files) as site, chromium() as browser:
        site.bytes_a_second, site.latency = LINE, LATENCY
        met = list(measure(browser, site))
        direct_links(browser, site)
    print(f"Load average: {psutil.getloadavg()[0]:.1f}, on {psutil.cpu_count()} cores")
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if run(*sys.argv[1:]) else "A limit was missed.")
