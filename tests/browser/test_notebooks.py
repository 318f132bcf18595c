"""A lesson by itself, in Voila and in JupyterLab, on a processor that is SLOWED times slower."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from cardgames import scopa
from cardgames.art import sprite
from tests.browser.harness import PATIENCE, jupyter_lab, plain_voila
from tests.browser.tab import TABLET
from tests.visitor import LIBRARY

LESSON = LIBRARY.lessons(scopa.GAME)[4]
STYLES = """() => [...document.querySelectorAll(".jp-Toolbar button, .jp-MarkdownCell :is(h1, p)")]
    .map((each) => getComputedStyle(each)).map((s) => [s.font, s.margin, s.color].join())"""
# anywidget allows a script two seconds to load, and the kernel has four to list its widgets.
# Here both are always late.
ALWAYS_LATE = """{
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (wait) => timeout(wait === 2000 ? 0 : wait);
  const later = setTimeout;
  window.setTimeout = (act, wait, ...rest) => later(act, wait === 4000 ? 0 : wait, ...rest);
}"""
STEPS = sum(LIBRARY.applies(entry, scopa.GAME.rules.read()) for entry in LESSON.entries)


@contextmanager
def slowed(page):
    processor = page.context.new_cdp_session(page)
    processor.send("Emulation.setCPUThrottlingRate", {"rate": int(os.environ.get("SLOWED", "3"))})
    yield
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def test_a_lesson_alone_in_voila_gets_the_art_once_and_follows_one_choice_of_rules(browser):
    with plain_voila(LESSON.path) as server, browser.new_context(viewport=TABLET) as context:
        page, frames = context.new_page(), []
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(len(f)))
        )
        page.add_init_script(ALWAYS_LATE)
        with slowed(page):
            page.goto(server.url, timeout=PATIENCE * 1000)
            expect(page.locator(".cg-stage")).to_have_count(STEPS, timeout=PATIENCE * 1000)
        expect(page.locator(".cg-awaited")).to_have_count(0)
        last = page.locator(".cg-cell:has(.cg-stage)").last
        last.locator("[data-id=settings]").click()
        last.locator("[data-id=set-scopa-alley]").click()
        expect(page.locator(".cg-rules-name", has_text="Standard")).to_have_count(0)
        expect(page.locator(".cg-rules-name").first).to_have_text("Alley rules")
        assert sum(size > len(sprite()) for size in frames) == 1


@pytest.fixture(scope="module")
def lab_page(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    shutil.copy(LESSON.path, folder)
    with (
        jupyter_lab(cwd=folder) as server,
        browser.new_context(viewport={"width": 1400, "height": 1000}) as context,
    ):
        page = context.new_page()
        page.add_init_script(ALWAYS_LATE)
        page.goto(server.at(f"lab/tree/{LESSON.path.name}"), timeout=PATIENCE * 1000)
        page.get_by_text("| Idle").wait_for(timeout=PATIENCE * 1000)
        yield page


def menu(page, *names):
    for name in names:
        page.get_by_role("menuitem", name=name, exact=True).or_(
            page.locator(".lm-Menu-itemLabel").get_by_text(name, exact=True)
        ).first.click()


def test_in_jupyterlab_a_step_works_follows_the_theme_and_leaks_no_style(lab_page):
    page = lab_page
    before = set(page.evaluate(STYLES))
    steps = page.locator(".cg-cell:has(.cg-stage)")
    with slowed(page):
        menu(page, "Run", "Run All Cells")
        expect(steps).to_have_count(STEPS, timeout=PATIENCE * 1000)
    expect(page.locator(".cg-awaited")).to_have_count(0)
    # JupyterLab 4.4 hides the cells that are out of view.
    step = [each for each in steps.all() if each.is_visible()][-1]
    expect(step).to_have_attribute("data-theme", "light")
    step.locator("[data-id=hint]").click()
    expect(step.locator(".cg-remark")).to_contain_text("Where to look")
    page.locator(".jp-WindowedPanel-outer").evaluate("(notebook) => notebook.scrollTo(0, 0)")
    expect(page.locator(".jp-RenderedMarkdown h1")).to_be_visible()
    assert before <= set(page.evaluate(STYLES))
    menu(page, "Settings", "Theme", "JupyterLab Dark")
    expect(step).to_have_attribute("data-theme", "dark")


def test_ctrl_s_saves_while_the_table_has_the_focus(lab_page):
    lab_page.locator(".cg-stage [data-id=hint]").first.click()
    with lab_page.expect_request(lambda sent: sent.method == "PUT" and "/contents/" in sent.url):
        lab_page.keyboard.press("Control+s")
    assert lab_page.evaluate("Boolean(document.activeElement.closest('.cg'))")
