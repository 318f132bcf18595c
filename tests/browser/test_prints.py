from pypdf import PdfReader

from tests.browser.at_home import barriers
from tests.browser.tab import opened


def test_a_teacher_downloads_worksheets_for_the_class(server, browser):
    with opened(browser, server.url, "teach/print") as tab:
        tab["class"].press_sequentially("<b>5ª B</b>", delay=30)
        tab.press("print-scopa-alley", "paper-letter", "versions-2")
        assert barriers(tab) == []
        with tab.page.expect_download() as started:
            tab.press("worksheets")
        assert started.value.suggested_filename == "scopa-alley-worksheets.pdf"
        pages = PdfReader(started.value.path()).pages
        assert (len(pages), pages[0].mediabox.height) == (4, 792)
        assert "<b>5ª B</b>" in pages[0].extract_text()
        assert "Alley rules" in pages[0].extract_text()
