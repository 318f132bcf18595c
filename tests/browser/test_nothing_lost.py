"""Back, quick taps, notices and typed text, where only a real browser can tell."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import opened


@pytest.fixture(scope="module")
def tab(server, browser):
    with opened(browser, server.url, has_touch=True, reduced_motion="reduce") as shared:
        yield shared


def back(tab):
    tab.page.evaluate(
        """() => new Promise((changed) => {
            addEventListener("hashchange", () => setTimeout(changed), { once: true });
            history.back();
        })"""
    )
    return tab.settled()


def quickly(tab, *targets):
    """Touches with no pause between them."""
    boxes = [target.bounding_box() for target in targets]
    for box in boxes:
        tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return tab.settled()


def test_back_keeps_my_last_choice_and_a_links_rules_can_be_dropped(tab):
    tab.go("").press("front-scopa", "front-scopa-alley", "scopa", "page-scopa-standard")
    expect(back(tab)["front-scopa"]).to_contain_text("Standard rules")
    tab.go("scopa/4?rules=alley")
    expect(tab.find("link-bar")).to_contain_text("Alley rules for Scopa, from this link.")
    tab.go("scopa/5").press("link-drop")
    expect(back(tab).find("rules-name")).to_contain_text("Standard rules")


def test_back_moves_one_question_and_the_main_button_uses_what_was_typed(tab):
    tab.go("house/scopa").press("from-standard")
    first = tab.find("heading").inner_text()
    assert back(tab.press("answer-no")).find("heading").inner_text() == first
    tab.press(*["next-question"] * 5)["typed-number"].fill("15")
    expect(tab.press("result").find("compared")).to_contain_text("played to 15")


def test_a_screen_that_arrives_as_the_address_changes_does_not_undo_the_change(tab):
    tab.go("scopa/4/two-sums").page.evaluate("""() => {
        const { parse } = JSON;
        JSON.parse = (text) => {
            const read = parse(text);
            if (read?.kind === "screen") [JSON.parse, location.hash] = [parse, "progress"];
            return read;
        };
    }""")
    expect(tab.press("hint")["save"]).to_be_visible()
    assert tab.address.startswith("progress")


def test_a_wrong_number_twice_leaves_an_empty_box_and_a_quick_check_counts(tab):
    tab.go("scala40/practice/counting?seed=1")
    nine = tab.find("key").get_by_text("9", exact=True)
    for _ in range(2):
        quickly(tab, nine, nine, nine, tab["check"])
        expect(tab["answer"]).to_have_value("")
        expect(tab.find("remark")).to_have_attribute("data-tone", "wrong")


def test_a_second_joker_is_not_taken_for_a_double_tap(tab):
    tab.go("referee/scala40/open")
    quickly(tab, tab["deck-JK"], tab["deck-JK"])
    expect(tab.find("tray").locator(".cg-card")).to_have_count(2)


def test_a_notice_outlasts_the_computers_move(tab):
    tab.go("play/scopa/deal/1.2.2.0.7?colour=four")
    expect(tab.find("task")).to_have_text("Your turn.")
    expect(tab.find("notice")).to_contain_text("Did you mean")


def test_typed_text_outlasts_another_page_and_half_an_emoji_does_no_harm(tab):
    tab.go("progress")["typed-hand-in"].fill("Al")
    expect(tab.go("pad").go("progress")["typed-hand-in"]).to_have_value("Al")
    tab.go("pad")["name-0"].evaluate(
        r"""(box) => {
            box.value = "Bo\ud83d";
            box.dispatchEvent(new Event("input"));
        }"""
    )
    expect(tab.settled().press("start").find("standings")).to_contain_text("Bo")
