"""The referee on a phone, with real clicks and keys. The tests share one tab."""

import pytest
from playwright.sync_api import expect

from tests.benchmarks.referee_questions import slowest_questions
from tests.browser.axe import serious
from tests.browser.tab import PHONE, opened

FAULTS = """() => {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["it scrolls sideways"] : [];
  for (const target of document.querySelectorAll(".cg-sheet [data-tap], .cg-sheet .cg-button")) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.push(`${target.dataset.id} is too small`);
  }
  const needed = ".cg-verdict, .cg-deck, .cg-steering, .cg-answers";
  for (const part of document.querySelectorAll(needed)) {
    const { top, bottom } = part.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) faults.push(`${part.className} is out of view`);
  }
  for (const part of document.querySelectorAll(".cg-totals, .cg-read")) {
    if (part.scrollWidth > part.clientWidth) faults.push(`${part.className} is cut off`);
  }
  return faults;
}"""

# A word with no dash in it is a card of the deck.
QUESTIONS = {
    "scopa/take": ("7c 7d 4s 3b done", "It takes the 7 of coins."),
    "scopa/may-take": ("7c 7d 4s 3b done 4s 3b done", "No, it may not take that."),
    "scopa/scopa": ("7c 4s 3b done last-yes", "No, that is no scopa."),
    "scopa/leftovers": ("", "They go to whoever made the last capture."),
    "scopa/primiera": ("sides-2 7d 7c 7s 10b done 7b 6d 6c 6s done", "Side B has the primiera."),
    "scopa/score": ("sides-2 7d 7c done sweeps1-1 sweeps2-0", "2 for Side A and 3 for Side B"),
    "scala40/meld": ("JK 5h 6h done", "Yes, it is a run worth 15."),
    "scala40/open": ("Kh Kd Kc new-group Ah 2h 3h done", "No, 36 is 4 short of 40."),
    "scala40/attach": ("7h 5h 6h JK done opened-yes", "Yes, it frees the joker."),
    "scala40/take": ("opened-yes 9h 8h 2s done 5h 6h 7h done", "Yes, and you must play it"),
    "scala40/discard": ("8h 5h 6h 7h done 2s Kd done", "No, you may not discard it."),
    "scala40/cost": ("opened-yes JK Ah 4c done", "It costs 40 points."),
    "scala40/fourteen": ("begun-yes", "The table must agree what to do."),
}


@pytest.fixture(scope="module")
def phone(browser, server):
    with opened(browser, server.url, "referee", PHONE) as tab:
        yield tab


@pytest.fixture
def tab(phone):
    return phone.go("referee?rules=standard&lang=en")


def verdict(tab):
    return tab.find("verdict").get_by_role("heading").first


def focused(tab):
    return tab.page.evaluate("document.activeElement.dataset.id")


@pytest.mark.parametrize("question", QUESTIONS)
def test_each_question_is_answered_in_view_by_taps(tab, question):
    taps, answer = QUESTIONS[question]
    tab.press(f"referee/{question}")
    for tap in taps.split():
        if "-" in tap or tap == "done":
            assert tab.settled().page.evaluate(FAULTS) == []
            tab.press(tap)
        else:
            tab[f"deck-{tap}"].click()  # As fast as a finger, with no wait for the tutor.
    expect(verdict(tab)).to_contain_text(answer)
    expect(tab.page.get_by_role("status")).to_contain_text(answer)
    expect(tab.find("cited").get_by_role("link").first).to_be_visible()
    assert tab.page.evaluate(FAULTS) == []


def test_the_deck_stays_put_and_an_entered_card_comes_out(tab):
    tab.go("referee/scopa/score/sides.2/v1?lang=it")
    before = tab.find("deck").bounding_box()
    tab.press("deck-1d", "given-1d")
    expect(tab["given-1d"]).to_have_count(0)
    pile = "-".join(f"{rank}{suit}" for rank in range(1, 11) for suit in "dc")
    tab.go(f"referee/scopa/score/sides.2/pile1.{pile}/at.pile1/v1").press("deck-7s")
    expect(tab["given-7s"]).to_be_in_viewport(ratio=0.9)
    expect(tab["deck-7s"]).to_be_disabled()
    assert tab.find("deck").bounding_box() == before
    assert tab.page.evaluate(FAULTS) == []


def test_five_sides_fit_a_phone_in_italian(tab):
    piles = "pile1.7d/pile2.1d/pile3.7c/pile4.none"
    sweeps = "/".join(f"sweeps{side}.0" for side in range(1, 6))
    tab.go(f"referee/scopa/score/sides.5/{piles}/{sweeps}/v1?lang=it")
    expect(tab.page.get_by_role("columnheader")).to_have_text(list("ABCDE"))
    assert tab.page.evaluate(FAULTS) == []


def test_the_switch_the_link_and_a_reload(tab):
    tab.go("referee/scala40/open/hand.Kh-Kd-Kc-Ah-2h-3h/v1")
    expect(tab.find("elsewhere")).to_contain_text("the ace below the 2 counts 11")
    expect(tab.find("elsewhere")).to_be_in_viewport(ratio=1)
    link = tab["link"].input_value()
    tab.press("page-scala40-farm").page.reload()
    expect(verdict(tab.ready())).to_have_text("Yes, it opens with 46.")
    expect(verdict(tab.go(link.partition("#")[2]))).to_have_text("No, 36 is 4 short of 40.")


def test_typed_text_stays_text_and_stays_in_its_box(tab):
    tab.press("referee/scopa/take", "type")
    keys = tab.page.keyboard
    keys.insert_text("donna di coppe")
    keys.press("Enter")
    keys.insert_text("8s <b>9b</b>")
    keys.press("Enter")
    expect(tab["typed-table"]).to_have_attribute("aria-invalid", "true")
    expect(tab["typed-table"]).to_have_value("8s <b>9b</b>")
    expect(tab["typed-table"]).to_be_focused()
    expect(tab.find("sheet").locator("b")).to_have_count(0)
    tab["typed-table"].fill("otto di spade e 9b")
    tab.press("ask").page.get_by_role("button", name="Horse of cups").click()
    expect(verdict(tab)).to_have_text("It takes the horse of batons.")
    expect(tab["typed-table"]).to_have_value("otto di spade e 9b")
    expect(tab["typed-card"]).to_have_value("9c")


def test_the_keyboard_alone_gets_an_answer(tab):
    keys = tab.press("referee/scala40/meld").page.keyboard
    for key in ("Tab", "Enter", "ArrowRight", "Enter", "ArrowRight", "Space"):
        keys.press(key)
        tab.settled()
    assert focused(tab) == "deck-3h"
    expect(tab.page.get_by_role("status")).to_contain_text("2 of hearts and the 3 of hearts")
    for key in ("Tab",) * 5 + ("Enter",):
        keys.press(key)
    expect(verdict(tab)).to_have_text("Yes, it is a run worth 6.")
    expect(verdict(tab)).to_be_focused()


@pytest.mark.parametrize(("scheme", "lang"), [("light", "en"), ("dark", "it")])
def test_axe_finds_nothing_serious(tab, scheme, lang):
    tab.page.emulate_media(color_scheme=scheme)
    for place in (
        "",
        "/scala40/open/hand.Kh-Kd-JK_Ah/at.hand/v1",
        "/scopa/scopa/card.7c/table.7d/v1",
        "/scopa/take/at.typing/v1",
        "/scopa/score/sides.2/pile1.1d-2d-3d-7d-10d/sweeps1.2/sweeps2.0/v1",
        "/scala40/discard/card.8h/melds.5h-6h-7h/hand.2s-Kd/v1",
    ):
        tab.go(f"referee{place}?lang={lang}")
        if "typing" in place:
            expect(tab.press("ask").find("fault")).to_be_visible()
        assert serious(tab.page, ".cg") == []
        assert tab.page.evaluate(FAULTS) == []


def test_the_first_key_in_a_box_takes_the_verdict_away_and_typing_goes_on(tab):
    tab.go("referee/scala40/meld").press("type")
    tab["typed-cards"].fill("5h 6h 7h")
    tab.page.keyboard.press("Enter")
    expect(verdict(tab)).to_contain_text("Yes, it is a run")
    tab["typed-cards"].click()
    tab.page.keyboard.press("End")
    tab.page.keyboard.type(" 9")
    expect(tab.find("verdict")).to_have_count(0)
    tab.page.keyboard.type("h")
    expect(tab["typed-cards"]).to_have_value("5h 6h 7h 9h")
    tab.press("ask")
    expect(verdict(tab)).to_contain_text("No, that is not a meld.")


FIRST_FRAME = """() => {
  const drawn = () => [...document.querySelectorAll(".cg-judgement *")].filter((each) => {
    const { top, height } = each.getBoundingClientRect();
    return height && top < innerHeight;
  }).length;
  window.frames_drawn = new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(".cg-judgement")) return;
      watcher.disconnect();
      requestAnimationFrame(() => {
        const first = drawn();
        setTimeout(() => done([first, drawn()]), 200);
      });
    });
    watcher.observe(document.querySelector(".cg"), { childList: true, subtree: true });
  });
}"""


def test_all_that_is_in_view_is_in_an_answers_first_frame(tab):
    five_sides = slowest_questions()[4]
    for height in (553, 1000, 2400):
        tab.page.set_viewport_size({"width": 1024, "height": height})
        tab.go("referee").page.evaluate(FIRST_FRAME)
        first, later = tab.go(five_sides).page.evaluate("frames_drawn")
        assert first == later > 0
        expect(tab.find("read").locator(".cg-face:visible")).to_have_count(40)
        expect(tab["another"]).to_be_visible()


def test_a_link_is_one_step_back_and_with_ctrl_opens_another_tab(tab):
    tab.go("referee").press("pad").page.go_back()
    expect(tab["pad"]).to_be_visible()
    with tab.page.context.expect_page() as other:
        tab["pad"].click(modifiers=["ControlOrMeta"])
    other.value.close()
    assert tab.address.partition("?")[0] == "referee"


def test_the_tallest_cards_stay_inside_their_keys(server, browser):
    with opened(browser, server.url, "referee/scopa/take?deck=trevisane") as tab:
        key = tab["deck-7d"]
        face = key.locator(".cg-face").bounding_box()
        assert face["height"] < key.bounding_box()["height"]
        assert abs(face["width"] / face["height"] - 49 / 104) < 0.02
