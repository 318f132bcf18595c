import csv

import pytest
from playwright.sync_api import expect

from tests.browser.at_home import barriers, tab_to
from tests.browser.tab import opened

NAMES = ["=1+1", "<b>Al</b>", 'Zoë "Z", jr', "محمد", "W" * 30, "Bo"]


@pytest.fixture
def tab(server, browser):
    with opened(browser, server.url, "pad/scala40", locale="en-IT") as phone:
        yield phone


def test_six_play_scala_quaranta_on_a_phone(tab):
    page = tab.page
    totals = page.locator(".cg-standings strong")
    tab.press("pad-scala40-farm", "sides-6")
    tab_to(tab, "name-0")
    for name in NAMES:
        page.keyboard.insert_text(name)
        page.keyboard.press("Enter")

    # The first hand by keyboard alone. Enter passes over those who already have a mark.
    for mark in ("side-1-closed", "side-3-unopened"):
        tab_to(tab, mark)
        page.keyboard.press("Space")
        expect(tab[mark]).to_have_attribute("aria-pressed", "true")
    tab_to(tab, "side-0")
    for count in ("10+25", "7", "64", "120"):
        page.keyboard.type(count)
        page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("may buy back in on 100")
    tab.press("buy-back")
    expect(totals).to_have_text(["35", "0", "7", "100", "64", "100"])
    expect(page.get_by_role("columnheader")).to_have_text(["Round", *NAMES])
    expect(page.locator(".cg b")).to_have_count(0)
    assert barriers(tab) == []

    page.emulate_media(color_scheme="dark")
    page.evaluate("history.replaceState(null, '', '#pad?lang=it')")
    page.reload()
    tab.ready()
    page.get_by_role("button", name="Correggi la smazzata 1").click()
    expect(tab["side-0"]).to_have_value("35")
    page.get_by_role("textbox", name="محمد").fill("x")
    tab.press("write")
    expect(tab["side-3"]).to_have_attribute("aria-invalid", "true")
    assert barriers(tab) == []
    tab["side-3"].fill("20")
    tab.press("write")
    expect(totals).to_have_text(["35", "0", "7", "20", "64", "64"])

    with page.expect_download() as download:
        tab.press("save")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, delimiter=";"))
    assert rows[0] == ["Smazzata", "'=1+1", *NAMES[1:], "Nota"]
    assert rows[-1][:-1] == ["Totale", "35", "0", "7", "20", "64", "64"]

    tab.press(
        "pad/new",
        "game-scopa",
        "pad-scopa-alley",
        "sides-2",
        "start",
        "side-0-3",
        "side-1-2",
        "write",
    )
    expect(page.get_by_role("status")).to_contain_text("al massimo 4")
    tab.press("side-1-1", "write")
    expect(totals).to_have_text(["3", "1"])


CUT_NAMES = """() => [...document.querySelectorAll(".cg-halves bdi")].filter((name) => {
  const letters = document.createRange();
  letters.selectNodeContents(name);
  const text = letters.getBoundingClientRect();
  const room = name.closest("li, th, .cg-side-name").getBoundingClientRect();
  const spills = text.left < room.left - 1 || text.right > room.right + 1;
  return spills || letters.getClientRects().length > 1;
}).map((name) => name.textContent)"""


def test_an_evening_with_six_names_that_can_all_be_read(tab):
    tab.page.set_viewport_size({"width": 375, "height": 553})
    tab.go("pad/new/scala40?rules=limit=none").press("sides-5")
    for seat, name in enumerate(["Margherita", "Massimiliano", "Marianna", "Matteo", "Maurizio"]):
        tab[f"name-{seat}"].fill(name)
    tab.settled().press("start", "pad/players")
    tab["name-5"].fill("Maddalena")
    tab.settled().press("save-players", "count", "opened-no", "to-pad-1", "pad", "sitting-out")
    tab.press("side-2-away", "side-0-closed", *(f"side-{seat}-unopened" for seat in (3, 4, 5)))
    assert barriers(tab) == []
    tab.press("write")
    expect(tab.page.locator(".cg-standings strong")).to_have_text(["0", "100", "0", *["100"] * 3])
    assert tab.page.evaluate(CUT_NAMES) == []

    tab.press("side-0-closed", *(f"side-{seat}-unopened" for seat in range(1, 6)), "write")
    tab.press("end", "pad/new", "start", "pad/earlier")
    expect(tab.page.locator(".cg-wins tbody tr").first).to_have_text("Margherita11")
    assert barriers(tab) == []
