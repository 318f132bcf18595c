"""The end of Playing tonight on a small phone, and phrases that are spoken where they can be."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import opened
from tests.visitor import MAIN_RULES

SMALL_PHONE = {"width": 375, "height": 553}
VOICES = """(voices) => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, lang }) => window.spoken.push([text, lang]);
}"""


def test_the_cribs_rules_are_one_screen_and_its_questions_follow(server, browser):
    with opened(browser, server.url, viewport=SMALL_PHONE) as tab:
        for name, rules in MAIN_RULES:
            for lang in ("en", "it"):
                tab.go(f"{name}/tonight/crib?rules={rules}&lang={lang}")
                if tab["link-keep"].count():
                    tab["link-keep"].press("Enter")
                expect(tab["link-keep"]).to_have_count(0)
                expect(tab["save-crib"]).to_be_visible()
                last_rule = tab.find("crib").locator("> p").nth(-4).bounding_box()
                assert last_rule["y"] + last_rule["height"] <= SMALL_PHONE["height"], tab.address
                height = tab.page.evaluate("document.documentElement.scrollHeight")
                assert height <= 1.4 * SMALL_PHONE["height"], tab.address


@pytest.mark.parametrize(("lang", "local"), [("it-IT", True), ("it-IT", False), ("en-GB", True)])
def test_a_phrase_is_spoken_only_by_an_italian_voice_on_the_device(server, browser, lang, local):
    with opened(browser, server.url, viewport=SMALL_PHONE) as tab:
        tab.page.evaluate(VOICES, [{"lang": lang, "localService": local}])
        phrase = tab.go("scopa/11/sweep").find("task").locator("[lang=it]")
        phrase.click()
        expect(phrase).to_have_text("«Fai scopa!»")
        can_speak = (lang, local) == ("it-IT", True)
        assert tab.page.evaluate("spoken") == [["Fai scopa!", "it-IT"]] * can_speak
