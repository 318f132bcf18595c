"""The screens that are played before Python arrives: each is true, and nothing is lost by it."""

import gzip
import json
from itertools import count

import pytest
from playwright.sync_api import expect

from cardgames.core.speech import LANGUAGES
from cardgames.hosts.browser.bridge import Bridge
from cardgames.ui.built_site import BUILT_SITE_VARIABLE, BuiltSite
from cardgames.ui.speech import words
from tests.browser.test_access import serious
from tests.site.guest import STORED, packs_of, quick_path, visiting
from tests.visitor import MAIN_RULES, Visitor

PAGE = "https://cards.example/tutor/"


@pytest.fixture(scope="module")
def recorded(built):
    return json.loads(gzip.decompress(packs_of(built)["recording"]).partition(b"\n")[2])


def written_out(recorded, place):
    part = recorded["parts"][place]
    if isinstance(part, dict):
        return {name: written_out(recorded, each) for name, each in part.items()}
    if isinstance(part, list):
        return [written_out(recorded, each) for each in part]
    return part.replace(recorded["page"], PAGE) if isinstance(part, str) else part


class Walk:
    """A live session beside the recording, on another day and at another address."""

    def __init__(self, recorded, start):
        lang, _, address = start.partition(" ")
        self.recorded, self.bridge, self.numbers = recorded, Bridge(lang), count()
        self.route, self.counters = [start], {"screen": 0, "visit": 0}
        self.compare(recorded["starts"][start], kind="hello", address=f"#{address}", page=PAGE)

    def make(self, move):
        self.route.append(move)
        tap = {"kind": "tap", "tap": move, "typed": "", "screen": self.counters["screen"]}
        message = {"kind": "go", "address": move} if move.startswith("#") else tap
        self.compare(self.recorded["moves"][self.state][move], **message)

    def compare(self, move, **message):
        self.state, screens, visits = move
        self.counters["screen"] += screens
        self.counters["visit"] += visits
        message |= {"view": "v", "number": next(self.numbers), "stored": {}, "returning": False}
        live = json.loads(self.bridge.answer(json.dumps(message | {"clock": [1_850_000_000, 540]})))
        del live["kind"], live["answers"], live["store"]
        shown = written_out(self.recorded, self.recorded["screens"][self.state]) | self.counters
        assert shown == live, self.route


def test_every_recorded_screen_is_the_live_sessions(recorded, monkeypatch):
    monkeypatch.setenv(BUILT_SITE_VARIABLE, BuiltSite().write())
    untried = [list(moves) for moves in recorded["moves"]]
    routes = {Walk(recorded, start).state: [start] for start in recorded["starts"]}
    while ready := [state for state in routes if untried[state]]:
        start, *moves = routes[ready[0]]
        walk = Walk(recorded, start)
        for move in moves:
            walk.make(move)
        while untried[before := walk.state]:
            walk.make(move := untried[before].pop(0))
            routes.setdefault(walk.state, [*routes[before], move])
    assert len(routes) == len(recorded["screens"])


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("game", "preset"), MAIN_RULES)
def test_each_quick_path_is_recorded_with_its_hints_and_slips(recorded, game, preset, lang):
    state, *_ = recorded["starts"][f"{lang} {game}/tonight?rules={preset}"]
    near = set()
    for _, move in quick_path(f"{game}/tonight?rules={preset}", 16):
        aside = [each for each, *_ in recorded["moves"][state].values()]
        near |= {*aside, *(each for a in aside for each, *_ in recorded["moves"][a].values())}
        state, *_ = recorded["moves"][state][move]
    stages = (written_out(recorded, recorded["screens"][each]).get("stage", {}) for each in near)
    assert {each["remark"]["tone"] for each in stages if each.get("remark")} >= {"right", "hint"}


def test_a_slip_its_hint_and_the_next_step_need_no_python(recorded):
    state, *_ = recorded["starts"]["en scopa/tonight"]
    for move in ("hand-5c", "play", "hint", "hand-5c", "table-5d", "play", "#scopa/tonight/3-sum"):
        state, *_ = recorded["moves"][state][move]
    assert "hand-7c" in recorded["moves"][state]


def test_a_newcomer_plays_before_python_and_nothing_is_lost_or_counted_twice(browser, host):
    host.python_flows.clear()
    with visiting(browser, host, wait=False, reduced_motion="reduce") as tab:
        page = tab.settled().page
        tab.press("front-scopa", "front-scopa-alley", "scopa/tonight")
        names = [name for name, _ in quick_path("scopa/tonight?rules=alley", 6)]
        guide = Visitor("scopa/tonight?rules=alley").tap(*names)
        tab.press(*names)
        assert tab.address == guide.screen["address"]
        expect(tab.find("bar")).to_contain_text("Alley")
        expect(page.locator("#cg-loading")).to_be_hidden()
        assert page.evaluate(STORED) == {}

        tab["home"].click()  # Not recorded.
        expect(page.get_by_text(words("site-tap-kept").say("en"))).to_be_visible()
        assert serious(page) == []
        page.reload()
        host.python_flows.set()
        expect(tab.ready()["left-off"]).to_be_visible()
        stored = page.evaluate(STORED)
        learner, model = Visitor("", stored).session.learner, guide.session.learner
        assert tries(learner) == tries(model) != []
        assert learner.settings == model.settings
        assert page.evaluate("sessionStorage.length") == 0

        # They are no newcomer now, so the recording would be wrong for them.
        page.reload()
        assert tab.settled().page.locator("#cg-loading").count() == 0


def test_python_takes_over_in_mid_move(browser, host):
    host.python_flows.clear()
    address = "scala40/tonight?rules=farm&lang=it"
    with visiting(browser, host, address, wait=False, reduced_motion="reduce") as tab:
        names = [name for name, _ in quick_path(address, 20)]
        before = tab.settled().press(*names[:7]).find("screen").inner_html()
        host.python_flows.set()
        assert tab.ready().find("screen").inner_html() == before
        tab.press(*names[7:])
        learner = Visitor("", tab.page.evaluate(STORED)).session.learner
        assert tries(learner) == tries(Visitor(address).tap(*names).session.learner) != []


def tries(learner):
    return [(each.name, each.outcome, each.done) for each in learner.history.entries]
