import csv

from playwright.sync_api import expect

from tests.browser.at_home import barriers, open_on_a_phone, part, tab_to
from tests.browser.harness import PATIENCE

NAMES = ["=1+1", "<b>Al</b>", 'Zoë "Z", jr', "محمد", "W" * 30, "Bo"]


def test_six_play_scala_quaranta_on_a_phone(server, page):
    open_on_a_phone(page, f"{server.url}#pad/scala40")
    totals = page.locator(".cg-standings strong")
    part(page, "pad-scala40-farm").click()
    part(page, "sides-6").click()
    part(page, "name-5").wait_for()
    tab_to(page, "name-0")
    for name in NAMES:
        page.keyboard.insert_text(name)
        page.keyboard.press("Enter")

    # The first hand by keyboard alone. Enter passes over those who already have a mark.
    for mark in ("side-1-closed", "side-3-unopened"):
        tab_to(page, mark)
        page.keyboard.press("Space")
        expect(part(page, mark)).to_have_attribute("aria-pressed", "true")
    tab_to(page, "side-0")
    for count in ("10+25", "7", "64", "120"):
        page.keyboard.type(count)
        page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("may buy back in on 100")
    part(page, "buy-back").click()
    expect(totals).to_have_text(["35", "0", "7", "100", "64", "100"])
    expect(page.get_by_role("columnheader")).to_have_text(["Hand", *NAMES])
    expect(page.locator(".cg b")).to_have_count(0)
    assert barriers(page) == []

    page.emulate_media(color_scheme="dark")
    page.evaluate("history.replaceState(null, '', '#pad?lang=it')")
    page.reload()
    page.get_by_role("button", name="Correggi la smazzata 1").click(timeout=PATIENCE * 1000)
    expect(part(page, "side-0")).to_have_value("35")
    page.get_by_role("textbox", name="محمد").fill("x")
    part(page, "write").click()
    expect(part(page, "side-3")).to_have_attribute("aria-invalid", "true")
    assert barriers(page) == []
    part(page, "side-3").fill("20")
    part(page, "write").click()
    expect(totals).to_have_text(["35", "0", "7", "20", "64", "64"])

    with page.expect_download() as download:
        part(page, "save").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert rows[0] == ["Smazzata", "'=1+1", *NAMES[1:], "Nota"]
    assert rows[-1][:-1] == ["Totale", "35", "0", "7", "20", "64", "64"]

    for name in ("pad/new", "game-scopa", "pad-scopa-alley", "sides-2", "start", "replace-yes"):
        part(page, name).click()
    for name in ("side-0-3", "side-1-2", "write"):
        part(page, name).click()
    expect(page.get_by_role("status")).to_contain_text("al massimo 4")
    part(page, "side-1-1").click()
    part(page, "write").click()
    expect(totals).to_have_text(["3", "1"])
