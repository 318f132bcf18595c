from playwright.sync_api import expect

from cardgames.tutor.names import isolated
from tests.browser.at_home import barriers, open_on_a_phone, part, tab_to

NAME = "<b>Nonna</b> שרה"


def test_a_family_finds_keeps_and_shares_its_rules(server, page):
    open_on_a_phone(page, server.url)
    height = page.locator(".cg-game .cg-options").first.bounding_box()["height"]
    assert height < 48, "the front page's switch is one row"
    part(page, "front-scopa-ours").click()
    part(page, "from-quindici").click()
    expect(page.get_by_role("status")).to_contain_text("After a sweep, do you deal four new cards?")
    assert barriers(page) == []

    tab_to(page, "answer-yes")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=2)).to_contain_text("very last card")
    part(page, "result").click()
    part(page, "more").click()
    part(page, "ask-ace-takes-all").click()
    page.get_by_role("button", name="An ace takes the whole table.", pressed=False).click()
    expect(page.get_by_role("status")).to_contain_text("making 15 is the only way")

    part(page, "result").click()
    tab_to(page, "name")
    page.keyboard.type(NAME)
    part(page, "play").click()
    expect(page.locator(".cg-rules-name")).to_have_text(isolated(NAME))
    expect(page.locator(".cg-compared li")).to_have_count(3)
    expect(page.locator(".cg b")).to_have_count(0)
    link = part(page, "link").input_value()

    part(page, "settings").click()
    part(page, "set-theme-dark").click()
    part(page, "set-lang-it").click()
    expect(part(page, "set-scopa-kept-0")).to_have_attribute("aria-pressed", "true")
    part(page, "set-scopa-ours").click()
    expect(page.locator(".cg-settings")).to_have_count(0)
    part(page, "kept-scopa-0").click()
    part(page, "delete").click()
    expect(part(page, "delete-yes")).to_have_text("Sì, elimina")
    assert barriers(page) == []
    part(page, "delete-yes").click()
    part(page, "home").click()
    expect(part(page, "front-scopa-own")).to_be_visible()

    page.goto(link)
    expect(part(page, "name")).to_have_value(NAME)
