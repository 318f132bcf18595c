"""Cards are dragged by a real finger and a real mouse."""

from playwright.sync_api import expect

from tests.browser.tab import TABLET, opened

SMALLEST = {"width": 375, "height": 553}


def held(tab):
    return tab.page.eval_on_selector_all(".cg-hand .cg-card", "all => all.map(c => c.dataset.id)")


def test_a_finger_draws_groups_and_discards_and_a_refused_drop_comes_back(browser, server):
    with opened(browser, server.url, "play/scala40?seed=3", SMALLEST, has_touch=True) as tab:
        tab.drag("stock", ".cg-hand")
        expect(tab["hand-8c"]).to_contain_text("new")
        tab.drag("hand-As", "hand-Ks").drag("hand-Qs", "hand-Ks")
        expect(tab.find("hand")).to_contain_text("31")
        expect(tab.find("meter")).to_have_text("Hand: 31 of 40")
        tab.drag("hand-Ks", ".cg-melds")
        expect(tab["meld-0"].locator(".cg-card")).to_have_count(3)
        before = held(tab)
        tab.drag("hand-6s", "discards")
        expect(tab.find("remark")).to_have_attribute("data-tone", "wrong")
        assert held(tab) == before
        expect(tab.page.locator(".cg-carried, [data-lifted]")).to_have_count(0)
        tab.press("back").drag("hand-6s", "discards")
        expect(tab["hand-6s"]).to_have_count(0)


def test_a_mouse_captures_and_a_card_that_is_brought_back_is_not_played(browser, server):
    with opened(browser, server.url, "play/scopa?seed=3", TABLET) as tab:
        before = held(tab)
        tab.carry("hand-8s", "table-8c")
        carried, target = (
            each.bounding_box() for each in (tab.find("carried img"), tab["table-8c"])
        )
        assert target["x"] < carried["x"] + carried["width"] / 2 < target["x"] + target["width"]
        tab.page.mouse.move(*tab.middle("hand-8s"))
        assert held(tab.let_go()) == before
        tab.drag("hand-8s", "table-8c")
        expect(tab["table-8c"]).to_have_count(0)
