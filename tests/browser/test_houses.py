import pytest
from playwright.sync_api import expect

from cardgames.ui.names import isolated
from tests.browser.at_home import barriers, tab_to
from tests.browser.tab import opened

NAME = "<b>Nonna</b> שרה"


@pytest.fixture
def tab(server, browser):
    with opened(browser, server.url) as phone:
        yield phone


def test_a_family_finds_keeps_and_shares_its_rules(tab):
    page = tab.page
    tab.press("front-scopa", "front-scopa-ours", "from-quindici")
    expect(page.get_by_role("status")).to_contain_text("After a sweep, do you deal four new cards?")
    assert barriers(tab) == []

    tab_to(tab, "answer-yes")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=2)).to_contain_text("very last card")
    tab.press("result", "more", "ask-ace-takes-all")
    page.get_by_role("button", name="An ace takes the whole table.", pressed=False).click()
    expect(page.get_by_role("status")).to_contain_text("making 15 is the only way")

    tab.press("result")
    tab_to(tab, "name")
    page.keyboard.type(NAME)
    tab.press("play")
    expect(page.locator(".cg-rules-name")).to_have_text(isolated(NAME))
    expect(page.locator(".cg-compared li")).to_have_count(3)
    expect(page.locator(".cg b")).to_have_count(0)
    link = tab["link"].input_value()

    tab.press("settings", "set-theme-dark", "set-lang-it")
    expect(tab["set-scopa-kept-0"]).to_have_attribute("aria-pressed", "true")
    tab.press("set-scopa-ours")
    expect(page.locator(".cg-settings")).to_have_count(0)
    tab.press("kept-scopa-0", "delete")
    expect(tab["delete-yes"]).to_have_text("Sì, elimina")
    assert barriers(tab) == []
    tab.press("delete-yes", "home", "front-scopa")
    expect(tab["front-scopa-own"]).to_be_visible()

    page.goto(link)
    expect(tab["name"]).to_have_value(NAME)
