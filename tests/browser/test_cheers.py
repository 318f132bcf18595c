"""A scopa, an opening and a close are seen, heard and felt, once each."""

import pytest
from playwright.sync_api import expect

from tests.browser.easel import easel
from tests.ui.players import play_until
from tests.visitor import Visitor

LISTEN = """() => {
  window.felt = { notes: 0, buzzes: 0 };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { felt.notes++; start.call(this, when); };
  navigator.vibrate = () => felt.buzzes++;
}"""
# The banner is soon gone, so all is read at once.
SHOW = """(screens) => {
  screens.forEach((screen) => show(screen));
  const banners = [...document.querySelectorAll(".cg-cheer p")].map((each) => each.textContent);
  const moving = document.getAnimations().some(({ effect }) => effect.target.closest(".cg-cheer"));
  return { banners, moving, ...felt };
}"""


def reach(game, kind, sound="on"):
    """The screens at the start of a match, and when the learner first earns this cheer."""

    def earned(visitor):
        cheer = visitor.screen.get("stage", {}).get("scene", {}).get("cheer")
        return cheer and (cheer["kind"], cheer["who"]) == (kind, None)

    visitor = Visitor(f"play/{game}?seed=3").tap(f"set-sound-{sound}")
    return visitor.screen, play_until(visitor, earned).screen


def watch(browser, start, screens, motion="no-preference"):
    with easel(browser, motion) as page:
        page.evaluate(LISTEN)
        page.evaluate("show", start)
        page.locator(".cg-task").click()
        seen = page.evaluate(SHOW, screens)
        expect(page.locator(".cg-cheer")).to_have_count(0)
        return seen


@pytest.mark.parametrize(
    ("game", "kind", "banner"),
    [("scopa", "scopa", "Scopa!"), ("scala40", "open", "Opened!"), ("scala40", "close", "Closed!")],
)
def test_each_has_its_moment_once(browser, game, kind, banner):
    start, cheered = reach(game, kind)
    seen = watch(browser, start, [cheered, cheered])
    assert seen.pop("notes") >= 3
    assert seen == {"banners": [banner], "moving": True, "buzzes": 1}


def test_the_switch_silences_it_and_reduced_motion_stills_it(browser):
    start, cheered = reach("scopa", "scopa", "off")
    seen = watch(browser, start, [cheered], "reduce")
    assert seen == {"banners": ["Scopa!"], "moving": False, "notes": 0, "buzzes": 0}


def test_an_opponents_banner_goes_at_the_learners_next_tap(browser):
    start, cheered = reach("scopa", "scopa", "off")
    cheered["stage"]["scene"]["cheer"]["who"] = "Fox"
    theirs = cheered | {"cause": "background"}
    assert watch(browser, start, [theirs, theirs])["banners"] == ["FoxScopa!"]
    assert watch(browser, start, [theirs, cheered | {"cause": "tap"}])["banners"] == []
