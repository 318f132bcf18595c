"""The built site, as a guest and a teacher use it."""

import gzip
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from cardgames.hosts.browser.build import files_around
from tests.browser.harness import wait_until
from tests.browser.test_access import serious
from tests.site.guest import STORED, config_of, packs_of, visiting
from tests.visitor import Visitor

OLD, NEW = "Learn two Italian card games", "Learn two splendid old games"
STEP = "scopa/4/tempting-sum"


def next_version(files):
    """The same site with another title on its front page."""
    config, packs = config_of(files), packs_of(files)
    changed = gzip.decompress(packs["tutor"]).replace(OLD.encode(), NEW.encode())
    packs["tutor"] = gzip.compress(changed, 1)
    return files_around(packs, {n: config[n] for n in ("environment", "recorded")}, "", "")


def times_asked(host, start):
    return {host.asked.count(name) for name in host.asked if name.startswith(start)}


def test_the_size_the_picture_for_a_chat_and_the_licences(built):
    download = [each for n, each in built.items() if not n.startswith(("prints/", "share"))]
    assert sum(len(gzip.compress(each, 6)) for each in download) < 8_000_000
    assert len(built["index.html"]) < 150_000
    assert b'"og:image" content="https://cards.example/tutor/share.png"' in built["index.html"]
    assert built["share.png"].startswith(b"\x89PNG")
    for named in ("Mozilla Public", "Python Software Foundation", "Apache", "\nsegno", "\nbabel"):
        assert named.encode() in built["licences.txt"]


def test_a_first_visit_with_an_early_tap_and_a_download_that_breaks(browser, host):
    host.python_flows.clear()
    host.cut_short = "libraries"
    with visiting(browser, host, "progress?rules=alley", wait=False) as tab:
        page = tab.page
        assert page.evaluate("document.querySelector('progress').value") < 0.05
        page.wait_for_function("[...document.images].filter((i) => i.naturalWidth).length >= 4")
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        assert serious(page) == []
        page.get_by_role("link", name="Play a match").first.click()
        expect(page.get_by_text("Your page will open")).to_be_visible()

        host.python_flows.set()
        page.get_by_text("The internet has dropped").wait_for()
        assert 0.5 < page.evaluate("document.querySelector('progress').value") < 1
        host.cut_short = ""
        tab.ready().kept()
        assert tab.address.startswith("play/scopa")
        expect(tab.find("bar")).to_contain_text("Alley")
        assert times_asked(host, "app/pyodide") == {1}
        installing = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {each["errorId"] for each in installing["installabilityErrors"]} <= {"in-incognito"}


def test_a_new_version_arrives_whole_and_never_in_mid_move(browser, host):
    with visiting(browser, host, STEP) as tab:
        page, newer = tab.kept().page, next_version(host.files)
        old_snapshots = tab.snapshots()
        tab.finish_step(Visitor(STEP))

        host.files, host.cut_short = newer, "tutor"
        page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            while (registration.installing) await new Promise((resume) => setTimeout(resume, 50));
        }""")
        assert any(name in newer and "app/tutor" in name for name in host.asked)
        host.down = True
        tab.go("").reload()
        expect(tab.find("title")).to_have_text(OLD)
        expect(page.locator("#cg-newer")).to_be_hidden()

        card = tab.go("play/scopa?seed=2").page.locator("[data-id^=table-][data-tap]").first
        card.click()
        page.evaluate("window.samePage = true")
        host.down, host.cut_short = False, ""
        page.evaluate("dispatchEvent(new Event('online'))")
        page.wait_for_selector("html[data-cg-newer]")
        expect(card).to_have_attribute("aria-pressed", "true")
        assert page.evaluate("window.samePage")

        host.down = True
        expect(page.locator("#cg-newer")).to_be_hidden()
        expect(tab.go("").page.locator("#cg-newer")).to_be_in_viewport(ratio=1)
        with page.expect_navigation():
            page.get_by_role("button", name="Open it now").click()
        expect(tab.ready().find("title")).to_have_text(NEW)
        assert STEP in Visitor("", page.evaluate(STORED)).progress.done
        assert times_asked(host, "app/pyodide") == {1}
        wait_until(lambda: tab.snapshots() not in ([], old_snapshots), "a new snapshot is kept")
        assert len(tab.snapshots()) == 1


def test_later_visits_start_from_a_snapshot_with_nothing_of_the_visitors(browser, host):
    def snapshot(script):
        return tab.page.evaluate(
            f"""async (url) => {{
                const cache = await caches.open((await caches.keys())[0]);
                const kept = await cache.match(url);
                const [text, headers] = [await kept.text(), kept.headers];
                return {script};
            }}""",
            *tab.snapshots(),
        )

    def deal():
        tab.page.evaluate("localStorage.clear()")
        tab.go("").reload().go("play/scala40")
        return tab.page.locator("[data-id^=hand-]").evaluate_all("all => all.map(c => c.ariaLabel)")

    with visiting(browser, host, "scopa/nicolina") as tab:
        warnings = []
        tab.kept().page.on("console", lambda message: warnings.append(message.text))
        assert snapshot("[text.includes('settebello'), text.includes('nicolina')]") == [True, False]
        assert deal() != deal()
        assert warnings == []

        snapshot("cache.put(url, new Response('damaged', { headers }))")
        tab.go(STEP).reload().finish_step(Visitor(STEP))
        assert "snapshot is unusable" in warnings[0]
        wait_until(lambda: snapshot("text != 'damaged'"), "it is replaced")


def test_a_teacher_prints_and_keeps_a_class_summary(browser, host):
    with visiting(browser, host, STEP) as tab:
        page = tab.kept().page
        tab.finish_step(Visitor(STEP))
        tab.go("progress")["typed-hand-in"].fill("Nicolò")
        with page.expect_download() as homework:
            tab.press("hand-in")
        file = {
            "name": "n.json",
            "mimeType": "text/json",
            "buffer": homework.value.path().read_bytes(),
        }
        tab.go("teach/class")["homework"].set_input_files(file)
        expect(tab.find("register")).to_contain_text("Nicolò")

        tab.go("teach/print").press("game-scala40", "print-scala40-farm", "print-lang-it")
        with page.expect_download() as printed:
            tab.press("rule-card")
        assert printed.value.suggested_filename == "scala40-farm-rule-card-it.pdf"
        assert (
            "jolly" in PdfReader(BytesIO(printed.value.path().read_bytes())).pages[0].extract_text()
        )

        host.down = True
        page.add_init_script("onload = () => (window.firstLang = document.documentElement.lang)")
        expect(tab.press("worksheets").find("notice")).to_contain_text("non è arrivato")
        expect(tab.go("teach/class").reload().find("register")).to_contain_text("Nicolò")
        assert page.evaluate("firstLang") == "it"
        with page.expect_download() as table:
            tab.press("export")
        assert "Nicolò" in table.value.path().read_text("utf-8")


@pytest.mark.parametrize(
    ("locale", "said"), [("en", "WebAssembly is turned off"), ("it", "WebAssembly è disattivato")]
)
def test_without_webassembly_the_page_says_so(browser, host, locale, said):
    with browser.new_context(locale=locale) as context:
        context.add_init_script("delete window.WebAssembly")
        page = context.new_page()
        page.goto(host.url)
        expect(page.get_by_text(said)).to_be_visible()
        expect(page.get_by_role("link")).to_have_count(0)


def test_a_missing_file_is_named_and_trying_again_is_offered(browser, host):
    del host.files[next(name for name in host.files if "app/tutor" in name)]
    with visiting(browser, host, wait=False) as tab:
        tab.page.get_by_role("button", name="Try again").wait_for()
        expect(tab.page.locator("#cg-cause")).to_contain_text("404")


def test_an_ipad_which_says_that_it_is_a_mac_takes_the_safe_path(browser, host):
    ipad = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
    watching = b"""const compile = WebAssembly.compile;
        WebAssembly.compile = (bytes) => (console.log("compiling"), compile(bytes));"""
    worker = next(name for name in host.files if name.endswith("/worker.js"))
    host.files[worker] += watching
    host.python_flows.clear()
    with visiting(browser, host, STEP, wait=False, user_agent=ipad) as tab:
        said = []
        tab.page.on("console", lambda message: said.append(message.text))
        host.python_flows.set()
        tab.ready().finish_step(Visitor(STEP))
        assert tab.page.evaluate("document.documentElement.dataset.cgCalls") == "javascript"
        assert said.count("compiling") == 1  # Python itself, and no helper.
