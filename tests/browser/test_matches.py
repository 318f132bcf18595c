"""A whole match of each game with real clicks, during which no hidden card is ever on the page."""

import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from cardgames.art import symbol_id
from cardgames.core.speech import words
from tests.browser.axe import serious
from tests.browser.tab import PHONE, opened
from tests.browser.test_layout import FAULTS
from tests.ui.players import next_tap, play_until, round_over, your_turn
from tests.visitor import Visitor

# What the tutor sends to the table, apart from the saved match, which is only put in storage.
LISTEN = """(() => {
  const parse = JSON.parse;
  JSON.parse = (...text) => {
    const read = parse(...text);
    const screen = read;
    if (screen?.kind === "screen") window.lastScreen = JSON.stringify({ ...screen, store: null });
    return read;
  };
})()"""


def secrets(guide):
    """The cards of which every copy is out of the learner's sight."""
    position = guide.session.page.state.at.position
    hidden = Counter(position.stock + sum(position.hands[1:], ()))
    return [card for card in hidden if hidden[card] == position.all_cards().count(card)]


@pytest.mark.parametrize("match", ["scopa?rules=alley+target=4&seed=2", "scala40?seed=1"])
def test_a_whole_match_and_no_hidden_card(server, browser, match):
    guide = Visitor(f"play/{match}").tap("menu", "pace-quick", "table")
    with opened(browser, server.url) as tab:
        tab.hurry().page.evaluate(LISTEN)
        tab.go(f"play/{match}").press("menu", "pace-quick", "table")
        turns = 0
        while tap := next_tap(guide):
            if guide.screen["auto"]:
                guide.tap(tap)
                continue
            tab.offers(tap)
            if tap in ("stock", "discard") or (tap.startswith("hand-") and "scopa" in match):
                turns += 1
                everything = (
                    tab.find("page").inner_html()
                    + tab.find("page").aria_snapshot()
                    + tab.page.evaluate("lastScreen")
                )
                # A sentence may rightly say what a joker stands for, or name a card once seen.
                everything = re.sub(r"stands for [^.]*", "", everything)
                seen = guide.session.page.state.at.seated.taught.coach.seen(
                    guide.session.page.state.at.position.view(0)
                )
                for card in set(secrets(guide)) - set(seen):
                    assert f'{symbol_id(card)}"' not in everything
                    assert words("card-alone", card=card).say().lower() not in everything.lower()
            tab.press(tap)
            guide.tap(tap)
        assert turns > 20
        expect(tab.find("ending")).to_contain_text("the match!")
        saved = tab.page.evaluate(
            "Object.entries(localStorage).find(([name]) => name.includes('.match-'))[1]"
        )
        assert json.loads(saved)["record"]["moves"] == list(
            guide.session.page.state.at.seated.match.played
        )


@pytest.mark.parametrize("deal", ["scopa/deal/1.6.2.5.7", "scala40/deal/1.6.6.5.7"])
def test_a_full_table_fits_a_phone_survives_a_reload_and_is_accessible(
    server, browser, deal, tmp_path
):
    guide = Visitor(f"play/{deal}")
    play_until(guide, lambda v: your_turn(v) and len(v.session.page.state.at.seated.trail) > 20)
    (saved := tmp_path / "match.json").write_text(guide.saved_match)
    with opened(browser, server.url, f"play/{deal}", PHONE) as tab:
        tab.press("menu")["file"].set_input_files(saved)
        expect(tab.find("task")).to_have_text("Your turn.")
        cloth = tab.find("cloth").aria_snapshot()
        tab.page.reload()
        assert tab.ready().find("cloth").aria_snapshot() == cloth
        assert tab.press("hint", "hint", "hint").page.evaluate(FAULTS) == []
        assert serious(tab.press("hint").page) == []
        if tab.page.url.endswith("/compare"):  # A forced move has nothing to compare.
            tab.press("table")
        for view in ("seen", "table", "menu"):
            assert serious(tab.press(view).page) == [], view
        saved.write_text(play_until(guide, round_over).saved_match)
        tab["file"].set_input_files(saved)
        assert serious(tab.press("score").page) == []
        tab.press("review-0").wait_for(".cg-actions .cg-primary[data-tap]")
        assert serious(tab.page) == []
