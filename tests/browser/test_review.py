"""The review's replay and a challenge, by touch on a small phone."""

from playwright.sync_api import expect

from tests.browser.axe import serious
from tests.browser.tab import opened
from tests.features.test_challenge import second_round

SMALL_PHONE = {"width": 375, "height": 553}
SCROLLS = "document.documentElement.scrollHeight - innerHeight"


def test_a_round_is_shared_and_slid_through(server, browser):
    saved = second_round("scala40").write().encode()
    with opened(browser, server.url, "play/scala40/menu", SMALL_PHONE, has_touch=True) as tab:
        tab.page.evaluate("void (navigator.share = async (sent) => (window.sent = sent))")
        tab["file"].set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": saved})
        tab.offers("score").press("score")["nickname"].fill("<b>Ann</b>")
        link = tab.settled().press("share").page.evaluate("sent.url")

        tab.press("review-0").wait_for(".cg-actions .cg-primary[data-tap]").press("hands")
        track = tab["slide"].bounding_box()
        tab.page.touchscreen.tap(track["x"] + track["width"] / 2, track["y"] + track["height"] / 2)
        middle = int(tab.settled()["slide"].input_value())
        assert abs(2 * middle - int(tab["slide"].get_attribute("max"))) <= 2
        expect(tab.press("forward").find("task")).to_contain_text(f"Move {middle + 1} of")
        expect(tab["slide"]).to_have_value(str(middle + 1))
        assert tab.page.evaluate(SCROLLS) <= 1
        assert serious(tab.page) == []

        expect(tab.go(link.partition("#")[2]).find("notice")).to_contain_text("<b>Ann</b>")


def test_four_open_hands_fit_a_small_phone(server, browser):
    saved = second_round("scala40", players=4).write().encode()
    with opened(browser, server.url, "play/scala40/menu", SMALL_PHONE, has_touch=True) as tab:
        tab["file"].set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": saved})
        tab.offers("score").press("score", "review-0").offers("hands").press("hands")
        expect(tab.page.locator(".cg-open-hands .cg-card")).to_have_count(39)
        assert tab.page.evaluate(SCROLLS) <= 1
