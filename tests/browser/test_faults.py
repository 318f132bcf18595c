"""Dead kernels, dropped lines, double taps, reloads, two tabs, and storage that will not store."""

import json
import os
import time

import pytest
from playwright.sync_api import expect

from tests.browser.harness import ROOT, served
from tests.browser.tab import Tab, opened
from tests.features.pad_keeper import started, write
from tests.visitor import Visitor

STEP = "scopa/4/two-sums"
STORED = """() => Object.fromEntries(
  Object.entries(localStorage).map(([name, text]) => [name.replace("cardgames.", ""), text])
)"""


def test_a_dead_kernel_is_announced_and_one_button_leads_back_to_the_step(voila, browser):
    before = voila.kernels()
    with opened(browser, voila.url, STEP) as tab:
        tab.finish_step(Visitor(STEP))
        ruling = tab.find("remark").inner_text()
        (kernel,) = set(voila.kernels()) - set(before)
        kernel.kill()
        expect(tab.find("lost")).to_contain_text("stopped answering")
        expect(tab.page.get_by_role("status")).to_contain_text("stopped answering")
        with tab.page.expect_navigation():
            tab["reconnect"].click()
        assert (tab.ready().address, tab.find("remark").inner_text()) == (STEP, ruling)
        expect(tab.find("trail").locator(".cg-done")).to_have_count(1)


def test_a_dropped_line_is_announced_and_a_replayed_click_plays_once(voila, browser):
    with browser.new_context() as context:
        held, line = [], {"up": True}

        def relay(socket):
            far = line["far"] = socket.connect_to_server()
            socket.on_message(
                lambda message: far.send(message) if line["up"] else held.append(message)
            )

        context.route_web_socket("**/channels*", relay)
        tab = Tab(context.new_page()).load(f"{voila.url}#{STEP}")
        line["up"] = False
        tab["hint"].click()
        expect(tab.find("lost")).to_be_visible()
        line["up"] = True
        for message in held * 2:
            line["far"].send(message)
        expect(tab.find("lost")).to_be_hidden()
        expect(tab.find("remark")).to_contain_text("Where to look")
        expect(tab.press("hint").find("remark")).to_contain_text("The rule:")


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "finger"])
def test_a_double_tap_plays_once(server, browser, touch):
    with opened(browser, server.url, STEP, has_touch=touch) as tab:

        def twice(target):
            if touch:
                box, now = target.bounding_box(), time.time()
                screen = tab.page.context.new_cdp_session(tab.page)
                at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
                for moment, kind in enumerate(["touchStart", "touchEnd"] * 2):
                    touch_at = {
                        "touchPoints": [at] * (kind == "touchStart"),
                        "timestamp": now + moment * 0.05,
                    }
                    screen.send("Input.dispatchTouchEvent", {"type": kind, **touch_at})
            else:
                target.dblclick()
            tab.settled()

        card = tab.page.locator('[data-id^="hand-"]').first
        twice(card)
        expect(card).to_have_attribute("aria-pressed", "true")
        twice(tab["hint"])
        expect(tab.find("remark")).to_contain_text("Where to look")


def test_a_tap_while_cards_are_travelling_counts_once(server, browser):
    with opened(browser, server.url, reduced_motion="no-preference") as tab:
        tab.go(STEP)
        tab.page.evaluate("document.getAnimations().forEach((each) => each.pause())")
        card = tab.page.locator('[data-id^="hand-"]').first
        card.click()
        expect(tab.page.locator('[aria-pressed="true"]')).to_have_count(1)
        expect(card).to_have_attribute("aria-pressed", "true")


def test_back_forward_and_reload_keep_the_place(server, browser):
    with opened(browser, server.url, f"{STEP}?rules=alley") as tab:
        first = tab.find("rules-name").inner_text()
        second = tab.press("step-right").find("rules-name").inner_text()
        assert first != second
        tab.page.go_back()
        expect(tab.find("rules-name")).to_have_text(first)
        tab.page.go_forward()
        expect(tab.find("rules-name")).to_have_text(second)
        tab.page.reload()
        expect(tab.ready().find("rules-name")).to_have_text(second)
        tab.press("home", "left-off")
        expect(tab.find("rules-name")).to_have_text(second)


def test_a_bad_address_is_named_and_stays_text(server, browser):
    with opened(browser, server.url, "<img src=x onerror=alert(1)>") as tab:
        expect(tab.find("notice")).to_contain_text("no page called “<img src=x onerror=alert(1)>”")
        expect(tab.find("page").locator("img:not(.cg-face)")).to_have_count(0)


def test_progress_is_shared_by_two_tabs_and_moves_by_link_and_by_file(
    server, voila, browser, tmp_path
):
    with opened(browser, voila.url, STEP) as one:
        two = Tab(one.page.context.new_page()).load(f"{voila.url}#scala40/4")
        one.finish_step(Visitor(STEP))
        two.finish_step(Visitor("scala40/4"))
        link = one.go("progress")["link"].input_value()
        with one.page.expect_download() as download:
            one["save"].click()
        download.value.save_as(saved := tmp_path / "backup.json")
        two.page.goto("about:blank")
    assert len(Visitor("", json.loads(saved.read_text())["stored"]).progress.done) == 2
    assert "token" not in link
    with opened(browser, server.url, link.partition("#")[2]) as elsewhere:
        expect(elsewhere.find("notice")).to_contain_text("2 finished steps")
        elsewhere.press("erase", "erase-yes")
        assert Visitor("", elsewhere.page.evaluate(STORED)).progress.done == set()
        elsewhere["file"].set_input_files(saved)
        expect(elsewhere.find("notice")).to_contain_text("The backup is open.")
        assert len(Visitor("", elsewhere.page.evaluate(STORED)).progress.done) == 2
        saved.write_bytes(b"x" * 20_000_001)
        elsewhere["file"].set_input_files(saved)
        expect(elsewhere.find("notice")).to_contain_text("far too large")


@pytest.mark.parametrize(
    "sabotage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        """Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("", "SecurityError") },
        })""",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_the_tutor_works_and_says_that_it_cannot_save(server, browser, sabotage):
    with browser.new_context() as context:
        context.add_init_script(sabotage)
        tab = Tab(context.new_page()).load(f"{server.url}#{STEP}")
        expect(tab.find("notice")).to_contain_text(
            "storage is full" if "Quota" in sabotage else "will not let the tutor save"
        )
        tab.finish_step(Visitor(STEP))
        expect(tab.press("next").find("trail").locator(".cg-done")).to_have_count(1)


FILL_UP = """() => {
  let filler = "";
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      localStorage.filler = filler + "x".repeat(size);
      filler = localStorage.filler;
    } catch {}
  }
}"""


def test_full_storage_loses_no_pad_says_so_each_time_and_saves_once_there_is_room(server, browser):
    keeper = write(started("scopa", "standard", "Ada", "Bo"), 3, 1)
    with opened(browser, server.url, "progress") as tab:
        tab.page.evaluate("pad => localStorage['cardgames.pad'] = pad", keeper.stored["pad"])
        tab.go("pad/new").page.evaluate(FILL_UP)
        before = tab.page.evaluate("({...localStorage})")
        for act in (lambda: tab.press("start"), lambda: tab.go(STEP)):
            expect(act().find("notice")).to_contain_text("delete old matches, earlier score pads")
            assert tab.page.evaluate("({...localStorage})") == before
        tab.page.evaluate("delete localStorage.filler")
        expect(tab.press("hint").find("notice")).to_have_count(0)
        pads = tab.page.evaluate("Object.entries(localStorage).filter(([k]) => k.includes('.pad'))")
        assert [text for name, text in pads if "pad-" in name] == [keeper.stored["pad"]]
        assert len(pads) == 2


def test_the_date_is_the_one_in_the_browsers_own_time_zone(server, browser):
    with browser.new_context(timezone_id="America/Los_Angeles") as context:
        page = context.new_page()
        page.clock.install(time="2027-01-06T04:00:00Z")
        Tab(page).load(f"{server.url}#scopa/today").press("hint")
        assert '"2027-01-05"' in page.evaluate("Object.values(localStorage).join()")


def test_a_failure_in_a_callback_shows_on_the_page_and_in_the_log(browser, tmp_path):
    # The kernel imports this at start-up, and from then on any hint fails.
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\nif 'ipykernel_launcher' in ' '.join(sys.orig_argv):\n"
        "    from cardgames.ui.steps.attempt import Attempt\n"
        "    Attempt.climb = lambda self: 1 / 0\n"
    )
    with (
        served(env={"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}"}) as server,
        opened(browser, server.url, STEP) as tab,
    ):
        expect(tab.press("hint").find("notice")).to_contain_text("ZeroDivisionError")
        assert "Traceback" in server.log()
        tab.finish_step(Visitor(STEP))


def test_cards_not_yet_dealt_are_readied_while_the_learner_reads(server, browser):
    with browser.new_page() as page:  # Unlike a test's usual page, it skips nothing.
        page.add_init_script(
            """const make = URL.createObjectURL;
            window.pictures = 0;
            URL.createObjectURL = (blob) => (pictures += blob.type.includes("svg"), make(blob));"""
        )
        cards = Tab(page).load(f"{server.url}#scopa/tonight").find("card").count()
        page.wait_for_function("(shown) => pictures > shown + 20", arg=cards)
