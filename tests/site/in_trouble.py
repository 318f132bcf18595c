"""The built site on a bad network, and beside another site that clears the caches."""

from playwright.sync_api import expect

from tests.site.guest import visiting

CLEAR = "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"


def test_every_file_is_cut_once_and_the_line_keeps_dropping(browser, host):
    host.cut_once = set(host.files)
    host.drop_every = 1_500_000
    with visiting(browser, host, wait=False) as tab:
        tab.ready().kept()
        assert not [name for name in host.cut_once if name.startswith(("app/", "index", "serv"))]
        host.down = True
        tab.go("pad").reload()


def test_a_worker_whose_script_is_cut_is_started_again(browser, host):
    host.cut_once = {name for name in host.files if name.endswith("/python.js")}
    with visiting(browser, host, "pad"):
        assert not host.cut_once


def test_it_is_said_to_be_saved_only_while_it_is(browser, host):
    with visiting(browser, host) as tab:
        page, saved = tab.kept().page, tab.page.get_by_text("The tutor is saved here")
        expect(saved).to_be_visible()
        page.evaluate(CLEAR)
        host.down = True
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.get_by_text("The tutor is not saved here")).to_be_visible()
        expect(saved).to_be_hidden()

        host.down = False
        tab.reload().kept()
        host.down = True
        expect(tab.reload().page.get_by_text("The tutor is saved here")).to_be_visible()
