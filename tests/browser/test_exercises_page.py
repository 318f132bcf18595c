from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.at_home import barriers
from tests.browser.tab import opened
from tests.features.test_present_position import keys


def printed(tab):
    return [page.extract_text() for page in PdfReader(BytesIO(tab.page.pdf(format="A4"))).pages]


def test_a_teacher_writes_an_exercise_and_the_browser_prints_only_the_sheet(server, browser):
    with opened(browser, server.url, "teach/exercises") as tab:
        tab.press("new-scopa", "add", *keys("7c"), "done", *keys("7d"), "done", "done", "task-take")
        expect(tab.page.locator("textarea")).to_be_focused()
        tab.page.keyboard.type("<b>Look</b> hard")
        assert barriers(tab) == []
        (page,) = printed(tab.press("print"))
        assert "<b>Look</b> hard" in page
        assert "Answer key" not in page
        assert "take the 7 of coins" in printed(tab.press("key"))[0]
        assert len(printed(tab.go("teach/worksheet/scala40/jokers"))) == 2
