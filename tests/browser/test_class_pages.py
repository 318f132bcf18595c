"""A lesson's worth of real clicks: over plain http and under another name, as a class arrives."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.at_home import barriers
from tests.browser.harness import chromium_path, served
from tests.browser.pupils import teachers_address
from tests.browser.tab import PHONE, PROJECTOR, Tab, opened
from tests.visitor import Visitor

STEP = "scopa/4/tempting-sum"
NAME = "<img src=x>Zoë"


@pytest.fixture(scope="module")
def server():
    with served("--class-size=1", "--host=Laptop.test") as started:
        yield started


@pytest.fixture(scope="module")
def tablets(browser):
    flags = ["--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"]
    with browser.browser_type.launch(executable_path=chromium_path(), args=flags) as launched:
        yield launched


def test_a_pupil_joins_by_the_code_and_the_teacher_follows_her_work(server, tablets, tmp_path):
    front, code = re.search(r"(http://laptop.test\S+)\?token=(\S+)", server.log()).groups()
    with (
        opened(tablets, teachers_address(server), "teach", PROJECTOR) as teacher,
        tablets.new_context(viewport=PHONE) as tablet,
    ):
        assert "token" not in teacher.page.url
        expect(teacher.find("directions")).to_contain_text(code)
        assert barriers(teacher) == []
        teacher.press("teach/class")

        pupil = Tab(tablet.new_page())
        pupil.page.goto(f"{front}#{STEP}")
        pupil.page.get_by_label("Type the code").fill(code.lower())
        pupil.page.get_by_role("button", name="Come in").click()
        assert pupil.ready().address == STEP
        assert not pupil.page.evaluate("isSecureContext")
        assert barriers(pupil) == []
        pupil["typed-nickname"].fill(NAME)
        pupil.press("nickname")
        pupil.page.reload()
        pupil.ready().press("hand-8c", "table-6d", "table-2d", "play")

        row = teacher.find("register").get_by_role("row").last
        expect(row).to_contain_text(NAME)
        expect(row).to_contain_text("Taking a sum when an equal card is there")
        expect(teacher.page.locator(".cg img[src=x]")).to_have_count(0)

        teacher.go(f"teach/present/{STEP}").press("ask")
        pupil.press("vote-A")
        expect(teacher.find("answered")).to_have_text("1 of 1 has answered")
        assert barriers(pupil) == []
        expect(teacher.press("forward").find("votes").first).to_have_text("1")
        assert barriers(teacher) == []
        teacher.press("skip", "follow")
        assert teacher.find("notice").bounding_box()["y"] > PROJECTOR["height"] * 0.9
        expect(pupil.find("task")).to_have_text(teacher.find("task").inner_text())
        teacher.go("teach/tables").press("seat-all")
        expect(pupil.find("zone-hand")).to_be_visible()
        pupil.page.wait_for_url("**/#table/*")
        teacher.go("teach/class")

        with tablets.new_context() as late:
            page = late.new_page()
            page.goto(f"{front}?token={code}")
            expect(page.get_by_role("heading")).to_contain_text("the class is full")

        pupil.go("progress")
        expect(pupil["typed-hand-in"]).to_have_value(NAME)
        with pupil.page.expect_download() as homework:
            pupil.press("hand-in")
        homework.value.save_as(tmp_path / "home.json")
        plain = json.loads(Visitor(STEP).follow_hints().history.write())
        (tmp_path / "Marco.json").write_text(json.dumps(plain), encoding="utf-8-sig")
        (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff" * 100_000)
        teacher["homework"].set_input_files(sorted(tmp_path.iterdir()))
        expect(teacher.find("problem")).to_contain_text("photo.jpg")
        expect(teacher.find("register").locator("bdi")).to_have_text([NAME, "Marco"])
        assert barriers(teacher) == []

        with teacher.page.expect_download() as export:
            teacher.press("export")
        assert NAME in export.value.path().read_text(encoding="utf-8-sig")
        teacher.press("erase-all", "erase-yes")
        expect(teacher.find("register")).not_to_contain_text("Taking a sum")
        teacher.go("teach").press("end-class", "end-yes")
        expect(pupil.page.get_by_role("heading")).to_have_text(
            "The class has ended", use_inner_text=True
        )
        assert pupil.errors == []
    assert "Traceback" not in server.log()


def test_a_request_for_a_name_is_answered_without_leaving_the_slide(browser):
    with (
        served("--class-size=2") as server,
        opened(browser, teachers_address(server), f"teach/present/{STEP}", PROJECTOR) as teacher,
        opened(browser, server.url, STEP) as flat,
        opened(browser, server.url, STEP) as spare,
    ):
        for tablet in (flat, spare):
            tablet["typed-nickname"].fill("Anna")
            tablet.press("nickname")
        expect(teacher.find("name-request")).to_be_in_viewport(ratio=1)
        expect(teacher["forward"]).to_be_in_viewport(ratio=1)
        teacher.page.get_by_role("button", name="Allow").click()
        expect(spare["hand-8c"]).to_be_visible()
        expect(teacher.find("name-request")).to_have_count(0)
        assert teacher.address == f"teach/present/{STEP}"
