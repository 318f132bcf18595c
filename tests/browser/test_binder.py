"""A learner's day on Binder, with `jupyter lab` on loopback standing in for each launch."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from cardgames.ui.history.history import History
from tests.browser.harness import ROOT, jupyter_lab, outside_requests, wait_until
from tests.browser.tab import PHONE, Tab, opened
from tests.online import BINDER, LAUNCH, oversized_progress
from tests.visitor import Visitor

STEP = "scopa/4/two-sums"
COURSE = "voila/render/lessons/index.ipynb"
COUNT_MESSAGES = """{
    const { send } = WebSocket.prototype;
    window.sent = 0;
    WebSocket.prototype.send = function (message) {
        window.sent++;
        send.call(this, message);
    };
}"""


@pytest.fixture(autouse=True)
def _binder(monkeypatch):
    for name, value in BINDER.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("JUPYTER_PATH", str(ROOT / "cardgames/hosts/jupyter/share"))


def launch(tab, server, link, *, older=False):
    """BinderHub's last move: its script joins the new server, the `urlpath` and the token."""
    [urlpath] = parse_qs(urlsplit(link).query)["urlpath"]
    base, _, token = server.url.partition("?token=")
    if older:
        return tab.load(f"{base}{urlpath}{'&' if '?' in urlpath else '?'}token={token}")
    joined = """([urlpath, base, token]) => {
        const url = new URL(urlpath, base);
        url.searchParams.append("token", token);
        return url.href;
    }"""
    return tab.load(tab.page.evaluate(joined, [urlpath, base, token]))


def stop(server):
    server.process.terminate()
    server.process.wait()


def test_a_teachers_link_a_stopped_kernel_and_a_stopped_server(server, browser):
    with opened(browser, server.url, "teach/online?lang=it&rules=alley") as teacher:
        teacher["typed-repository"].fill(" github.com/Owner/Repo.git ")
        teacher.press("repository", "game-scopa", "lesson-4", "step-two-sums")
        link = teacher["link"].input_value()
        expect(teacher.find("qr")).to_have_attribute("data-link", link)

    with jupyter_lab("/user/x/") as first, browser.new_context(viewport=PHONE) as context:
        tab = Tab(context.new_page())
        outside = outside_requests(tab.page)
        launch(tab, first, link, older=True)
        assert tab.page.url.endswith(f"/user/x/{COURSE}#{STEP}")
        expect(tab.page.locator("html")).to_have_attribute("lang", "it")
        assert '["alley",' in tab.page.evaluate("localStorage['cardgames.settings']")
        tab.finish_step(Visitor(f"{STEP}?rules=alley"))
        tab.press("next", "settings", "set-theme-dark", "close-settings")
        address, task = tab.address, tab.find("task").inner_text()

        [kernel] = first.kernels()
        kernel.kill()
        with tab.page.expect_navigation():
            tab["reconnect"].click()
        assert tab.ready().address == address

        stop(first)
        offer = tab.page.get_by_role("link", name="Riparti da dov’ero")
        expect(offer).to_be_focused()
        expect(tab["reconnect"]).to_be_hidden()
        expect(tab.page.locator("#cg-stopped")).to_be_hidden()
        link = offer.get_attribute("href")
        assert link.startswith(f"{LAUNCH}?urlpath=")
        assert outside == []

    with jupyter_lab("/user/y/") as second, browser.new_context(viewport=PHONE) as context:
        tab = launch(Tab(context.new_page()), second, link)
        assert tab.page.url.endswith(f"/user/y/{COURSE}#{address}")
        expect(tab.find("task")).to_have_text(task)
        expect(tab.find("trail").locator(".cg-done")).to_have_count(1)
        expect(tab.find("page")).to_have_attribute("data-theme", "dark")
        assert tab.errors == []


def test_an_idle_page_falls_silent_and_too_much_progress_leaves_as_a_file(page):
    progress = oversized_progress()
    page.add_init_script(
        f"localStorage['cardgames.progress'] = {json.dumps(History(progress).write())}"
    )
    page.add_init_script(COUNT_MESSAGES)
    page.clock.install()
    with jupyter_lab() as server:
        Tab(page).load(f"{server.at(COURSE)}#progress")
        at_work = page.evaluate("window.sent")
        wait_until(lambda: page.evaluate("window.sent") > at_work, "the page pings")
        page.clock.fast_forward("02:00")
        at_rest = page.evaluate("window.sent")
        page.clock.run_for(3_000)
        assert page.evaluate("window.sent") == at_rest

        # Binder's culler ends the kernel in good order, and leaves the server for later.
        [kernel] = page.request.get(server.at("api/kernels")).json()
        assert page.request.delete(server.at(f"api/kernels/{kernel['id']}")).ok
        expect(page.locator("#cg-stopped").get_by_role("button", name="Reload")).to_be_visible()
        stop(server)
    dialog = page.get_by_role("dialog", name="Binder has stopped the tutor")
    expect(dialog).to_contain_text("stay behind: your progress")
    with page.expect_download() as download:
        dialog.get_by_role("link", name="Save a backup file").click()
    assert (
        Visitor("progress").tap("file", typed=download.value.path().read_text()).progress.done
        == progress.done
    )
