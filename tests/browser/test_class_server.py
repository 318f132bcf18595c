"""The guards of a class server, tried on loopback by pupils who do not keep to the page."""

import asyncio
import json
import re
import signal
import sys
from subprocess import PIPE

import psutil
import pytest
from tornado.httpclient import HTTPClientError

from tests.browser.harness import PATIENCE, served, wait_until
from tests.browser.pupils import Pupil, teachers_address
from tests.loops import run

SIZE = 2
STEP = "scopa/4/tempting-sum"


@pytest.fixture(scope="module")
def server():
    with served("--class-size", str(SIZE)) as running:
        yield running
        assert "Traceback" not in running.log()


@pytest.fixture(scope="module")
def cookies():
    return {}


@pytest.fixture
def pupil(server, cookies):
    """The same two devices come back in every test, since there are seats for no more."""

    def at_device(name):
        made = Pupil(server.url)
        made.cookies = cookies.setdefault(name, {})
        return made

    return at_device


def test_the_pupils_address_comes_first_and_the_pool_is_warm_by_then(server):
    first, second = re.findall(r"http://\S+", server.log())
    assert (first, second.partition("#")[0]) == (server.url, teachers_address(server))
    assert len(server.kernels()) == SIZE + 1


def test_without_share_it_listens_on_loopback_only(server):
    for process in (psutil.Process(server.process.pid), *server.kernels()):
        listening = [s for s in process.net_connections() if s.status == psutil.CONN_LISTEN]
        assert {each.laddr.ip for each in listening} == {"127.0.0.1"}


@pytest.mark.parametrize(
    ("address", "headers", "said"),
    [
        ("/", {}, "What is the class code?"),
        ("/?token=BBB-BBB-BBB", {}, "not today’s class code"),
        ("/?token=---", {}, "not today’s class code"),
        ("/teacher", {}, "for the teacher"),
        ("/teacher?token={code}", {}, "for the teacher"),
        ("/?token={code}", {"Host": "tutor.example"}, "does not answer to this host"),
        ("/?token={code}", {"Host": "127.0.0.1.tutor.example"}, "does not answer to this host"),
    ],
)
def test_no_entry(server, address, headers, said):
    address = address.format(code=server.url.partition("=")[2])
    response = run(Pupil(server.url).fetch(address, headers))
    assert (response.code, said in response.body.decode()) == (403, True)


def test_the_code_may_be_typed_as_a_child_would(server, pupil):
    typed = server.url.partition("=")[2].lower().replace("-", "+")
    assert run(pupil("anna").fetch(f"/?token=+{typed}")).code == 200


def test_a_pupils_cookie_opens_no_teachers_page_and_no_file(pupil):
    async def tries():
        anna = pupil("anna")
        await anna.get_page()
        script = re.search(r'src="(/voila/static/[^/]+)/', (await anna.get_page()).body.decode())[1]
        up = "%2e%2e/" * 12
        paths = [
            *("/teacher", "/api/kernels", "/api/contents", "/api/sessions", "/api/terminals"),
            *("/index.ipynb", "/voila/files/index.ipynb", "/voila/render/scopa", "/lab"),
            *(f"{script}/{up}etc/passwd", f"{script}//etc/passwd"),
            f"/voila/labextensions/{up}etc/passwd",
            f"/voila/templates/cardgames/static/{up}etc/passwd",
        ]
        return {(await anna.fetch(path)).code for path in paths}

    assert run(tries()) == {403, 404}


def test_a_pupil_can_run_no_code(pupil, tmp_path):
    async def tries():
        anna = pupil("anna")
        await anna.join()
        code = f"open({str(tmp_path / 'ran')!r}, 'w')"
        anna.post("execute_request", {"code": code, "silent": False})
        for kind in ("complete_request", "inspect_request", "history_request", "debug_request"):
            anna.post(kind, {"code": code, "cursor_pos": 4})
        anna.post("shutdown_request", {"restart": False})
        anna.post("comm_open", {"comm_id": "new", "target_name": "jupyter.widget", "data": {}})
        update = {"method": "update", "state": {"_esm": "/etc/passwd"}}
        anna.post("comm_msg", {"comm_id": anna.widget, "data": update})
        for junk in ("{", "[]", b"\xff" * 64):
            anna.line.write_message(junk, binary=isinstance(junk, bytes))
        await anna.tap("nickname", typed=code[:30])
        await anna.leave()
        return anna.heard

    heard = run(tries())
    asked = {each["parent_header"].get("msg_id") for each in heard if each["msg_type"] == "status"}
    assert len(asked) <= 2  # The kernel was woken by the hello and the tap, and by nothing between.
    assert list(tmp_path.iterdir()) == []


def test_a_kernel_opens_only_to_its_own_pupil(server, pupil):
    async def tries():
        anna, bea, teacher = pupil("anna"), pupil("bea"), Pupil(teachers_address(server))
        await asyncio.gather(anna.get_page(), bea.get_page(), teacher.get_page())
        codes = []
        for other in (anna, teacher):
            for stranger in (bea, Pupil(server.url)):
                with pytest.raises(HTTPClientError) as refusal:
                    await stranger.connect(other.kernel)
                looked = await stranger.fetch(f"/api/kernels/{other.kernel}")
                stranger.cookies["_xsrf"] = "00"
                shut = f"/voila/api/shutdown/{other.kernel}"
                closed = await stranger.fetch(shut, method="POST", body="_xsrf=00")
                codes.append({refusal.value.code, looked.code, closed.code})
        with pytest.raises(HTTPClientError, match="403"):
            await anna.connect(headers={"Origin": "http://tutor.example"})
        await teacher.leave()
        return codes

    assert run(tries()) == [{404}, {403}] * 2


def test_reloading_locks_nobody_out_and_past_the_cap_the_class_is_full(server, pupil):
    async def tries():
        anna, bea, carlo = pupil("anna"), pupil("bea"), Pupil(server.url)
        await anna.get_page()
        kernel = anna.kernel
        reloads = await asyncio.gather(*(anna.get_page() for _ in range(40)))
        assert ({each.code for each in reloads}, anna.kernel) == ({200}, kernel)
        assert (await bea.join(STEP))["stage"]
        full = await carlo.get_page()
        assert (full.code, "the class is full" in full.body.decode()) == (503, True)

        await anna.show()
        before = set(server.kernels())
        await bea.leave()
        while (await carlo.get_page()).code != 200:
            await asyncio.sleep(0.2)
        assert (await carlo.show(STEP))["greeting"]
        return before

    before = run(asyncio.wait_for(tries(), 90))
    wait_until(lambda: before - set(server.kernels()), "the kernel that was left has ended")


def test_results_survive_a_restart_that_changes_the_code(tmp_path):
    flags = ("--class-size", "1", "--results", str(tmp_path / "3B.sqlite"))

    async def answer(anna):
        await anna.join(STEP)
        await anna.tap("nickname", typed="Anna")
        for tap in ("hand-8c", "table-6d", "table-2d", "play"):
            await anna.tap(tap)

    with served(*flags) as first:
        anna = Pupil(first.url)
        run(answer(anna))
        kernels = first.kernels()
        first.process.terminate()
        assert first.process.wait() == 0
        assert [each for each in kernels if each.is_running()] == []
    with served(*flags) as second:
        anna.url = second.url
        assert run(anna.fetch("/?" + first.url.partition("?")[2])).code == 403
        assert run(anna.join(STEP))["greeting"] is None
        summary = json.dumps(run(Pupil(teachers_address(second)).join("teach/class")))
        assert "Taking a sum when an equal card is there" in summary


def test_ctrl_c_while_the_pool_warms_is_quiet_and_leaves_no_kernel(tmp_path):
    flags = ["--class-size=30", "--no-browser", "--port=0", f"--results={tmp_path / 'class'}"]
    with psutil.Popen(
        [sys.executable, "-m", "cardgames", *flags], stderr=PIPE, text=True
    ) as server:
        wait_until(lambda: len(server.children()) > 2, "some kernels have started")
        kernels = server.children()
        server.send_signal(signal.SIGINT)
        _, said = server.communicate(timeout=PATIENCE)
    assert (server.returncode, len(said.splitlines())) == (0, 1)
    assert [each for each in kernels if each.is_running()] == []
