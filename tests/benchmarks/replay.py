"""A step of the review's replay on each host, and Back from a long match's menu.

The baseline is a bare anywidget on a stock Voila page. It takes turns with ours.
One host alone: python -m tests.benchmarks.replay voila
"""

import sys
from dataclasses import replace
from itertools import cycle, islice
from statistics import median

from cardgames.features.match.seated_match import PERSON, SeatedMatch
from cardgames.games import GAMES
from tests.benchmarks.gestures import HOSTS, on_hosts
from tests.benchmarks.pages import timed
from tests.benchmarks.report import compare
from tests.browser.pupils import teachers_address
from tests.browser.tab import TABLET, opened

STEPS, THERE_AND_BACK, LONG_MATCH = 24, 12, 5000
GO_BACK = """() => new Promise((done) => {
  const start = performance.now();
  new MutationObserver(() => {
    if (!document.querySelector(".cg-cloth")) return;
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  }).observe(document.querySelector(".cg"), { childList: true, subtree: true });
  history.back();
})"""


def played(name, rules, until):
    """A match in which a computer has played the person's seat too."""
    taught = GAMES[name]
    seated = SeatedMatch.new(taught, taught.game.rules.read(rules), ("easy", "easy"), 2, 5)
    while not until(seated.match):
        seated = seated.play(seated.opponents_move())
    return replace(seated, seats=(PERSON, "easy"))


def open_file(tab, seated):
    file = {"name": "match.json", "mimeType": "application/json", "buffer": seated.write().encode()}
    tab.go(f"play/{seated.taught.game.name}/menu")["file"].set_input_files(file)
    return tab.wait_for(".cg-cloth").settled()


def steps(host, tab, plain):
    for name in GAMES:
        open_file(tab, played(name, "standard", lambda match: match.position.over))
        tab.press("score", "review-0").wait_for(".cg-actions .cg-primary[data-tap]")
        arrows = cycle(["forward"] * THERE_AND_BACK + ["backward"] * THERE_AND_BACK)
        times = [
            (timed(tab.page, tab[arrow].click), timed(plain, plain.locator("#bare").click))
            for arrow in islice(arrows, STEPS)
        ]
        what = f"{host}: a step of the replay, {name}"
        yield compare(what, *map(median, zip(*times, strict=True)), 1.25)


def back_from_the_menu(host, tab):
    def back(moves):
        def far_enough(match):
            return len(match.played) >= moves and match.turn == 0 and not match.position.over

        open_file(tab, played("scopa", "standard+target=999", far_enough))
        return median(tab.press("menu").page.evaluate(GO_BACK) for _ in range(5))

    what = f"{host}: Back from the menu at move {LONG_MATCH} (baseline: 20)"
    return compare(what, back(LONG_MATCH), back(20), 2)


def measure(browser, name, plain):
    with HOSTS[name]() as server:
        # In a class the teacher's page is used, since it asks for no nickname.
        url = teachers_address(server) if name == "class" else server.url
        with opened(browser, url, viewport=TABLET) as tab:
            host = name.capitalize()
            return [*steps(host, tab, plain), back_from_the_menu(host, tab)]


def run(names=tuple(HOSTS)) -> bool:
    return on_hosts(measure, names)


if __name__ == "__main__":
    sys.exit(0 if run(sys.argv[1:] or HOSTS) else "A limit was missed.")
