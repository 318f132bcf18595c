"""The guards of a class server, tried on loopback by pupils who do not keep to the page."""

import asyncio
import json
import re
import signal

import psutil
import pytest
from tornado.httpclient import HTTPClientError

from cardgames.features.classroom.classes import chosen_class
from cardgames.features.classroom.results import ClassResultsFile
from cardgames.features.classroom.work import WorkReader
from cardgames.hosts.classroom.routes import CLASS_ENDED, LONGEST_MESSAGE, START_AGAIN
from tests.browser.harness import served
from tests.browser.pupils import Pupil, teachers_address
from tests.loops import run
from tests.visitor import Visitor, parts

SIZE = 2
STEP = "scopa/4/tempting-sum"
THE_SUM = ("hand-8c", "table-6d", "table-2d", "play")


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
        made.cookies, made.nickname = cookies.setdefault(name, {}), name
        return made

    return at_device


def test_the_pupils_address_comes_first_with_no_qr_code_for_loopback(server):
    first, second = re.findall(r"http://\S+", server.log())
    assert (first, second.partition("#")[0]) == (server.url, teachers_address(server))
    assert not re.search("[▀▄█]|square", server.log())


def test_without_share_it_is_one_process_that_listens_on_loopback_only(server, pupil):
    run(pupil("anna").join(STEP))
    process = psutil.Process(server.process.pid)
    listening = [s for s in process.net_connections() if s.status == psutil.CONN_LISTEN]
    assert ([each.laddr.ip for each in listening], process.children()) == (["127.0.0.1"], [])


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
        script = re.search(r'src="(/class/\w+)/', (await anna.get_page()).body.decode())[1]
        assert (await anna.fetch(f"{script}/assets.json")).code == 200
        up = "%2e%2e/" * 12
        paths = [
            *("/teacher", "/teacher/line?tab=1", "/api/kernels", "/api/contents", "/lab"),
            *("/index.ipynb", "/voila/files/index.ipynb", "/voila/render/scopa"),
            *(f"{script}/{up}etc/passwd", f"{script}//etc/passwd", f"{script}/shell.py"),
        ]
        return {(await anna.fetch(path)).code for path in paths}

    assert run(tries()) == {403, 404}


def test_a_bad_message_runs_no_code_and_the_page_carries_on(pupil, tmp_path):
    async def tries():
        anna = pupil("anna")
        await anna.join()
        code = f"open({str(tmp_path / 'ran')!r}, 'w')"
        asked = json.dumps({"header": {"msg_type": "execute_request"}, "content": {"code": code}})
        for junk in (asked, code, "{", "[]", "[" * 100_000, b"\xff" * 64):
            anna.line.write_message(junk, binary=isinstance(junk, bytes))
        screen = await anna.send(kind="go", address=STEP)
        await anna.leave()
        return screen

    assert run(tries())["serial"] == 2  # The hello and the link were answered, and nothing between.
    assert list(tmp_path.iterdir()) == []


def test_a_message_that_is_too_large_closes_only_its_own_line(pupil):
    async def tries():
        anna, bea = pupil("anna"), pupil("bea")
        await asyncio.gather(*(each.join("scopa/4/two-sums") for each in (anna, bea)))
        sent = anna.line.write_message("x" * (LONGEST_MESSAGE + 1))
        await asyncio.gather(sent, return_exceptions=True)
        assert await anna.hear() is None
        await anna.connect()
        return [await each.tap("hint") for each in (anna, bea)]

    assert [each["stage"]["remark"]["tone"] for each in run(tries())] == ["hint", "hint"]


def test_a_session_opens_only_to_its_own_browser(server, pupil):
    async def tries():
        anna, bea, stranger = pupil("anna"), pupil("bea"), Pupil(server.url)
        await asyncio.gather(anna.join(), bea.get_page())
        for other in (bea, stranger):
            other.name, other.heard = anna.name, anna.heard
        await bea.connect()
        assert (await bea.hear(), bea.line.close_code) == (None, START_AGAIN)
        for refused in (stranger.connect(), anna.connect({"Origin": "http://tutor.example"})):
            with pytest.raises(HTTPClientError, match="403"):
                await refused

    run(tries())


def test_a_phone_that_sleeps_in_mid_tap_wakes_where_it_was_and_the_tap_counts_once(server, pupil):
    async def tries():
        anna = pupil("anna")
        await anna.join(STEP)
        for tap in THE_SUM[:-1]:
            await anna.tap(tap)
        unheard = anna.post(kind="tap", tap="play", typed="", screen=anna.screen["screen"])
        await anna.line.read_message()  # The answer is lost on its way.
        await anna.connect()
        anna.line.write_message(json.dumps(unheard))
        await anna.until(lambda screen: screen["answers"][1] == unheard["number"])
        return anna, await Pupil(teachers_address(server)).join("teach/class")

    anna, summary = run(tries())
    assert anna.screen["stage"]["remark"]["tone"] == "wrong"
    assert [each.times for each in Visitor("", anna.stored).progress.mistakes.values()] == [1]
    [row] = (each for each in parts(summary) if each.get("name") == "anna")
    right, tried = map(int, row["cells"][2].split(" / "))  # She may have had hints in other tests.
    assert tried - right == 1


def test_reloading_locks_nobody_out_and_past_the_cap_the_class_is_full():
    async def tries(url):
        anna, bea, carlo = Pupil(url), Pupil(url), Pupil(url)
        for _ in range(10):
            await anna.join()
            await anna.leave()
        await asyncio.gather(anna.join(), bea.join())
        full = await carlo.get_page()
        assert (full.code, "the class is full" in full.body.decode()) == (503, True)

    with served("--class-size=2") as server:
        run(tries(server.url))


def test_a_kill_in_mid_vote_and_mid_match_loses_nothing_and_counts_nothing_twice(tmp_path):
    results = ClassResultsFile(tmp_path / "3B.sqlite")
    flags, slide = ("--class-size=2", f"--results={results.path}"), f"teach/present/{STEP}/ask"
    anna, bea = pupils = Pupil(""), Pupil("")

    def cards(pupil):
        scene = pupil.screen["stage"]["scene"]
        return [card["id"] for card in scene["hand"]["cards"]], scene["you"]["turn"]

    async def vote(pupil, letter):
        await pupil.until(lambda _: pupil.part(f"vote-{letter}"))
        await pupil.tap(pupil.part(f"vote-{letter}")["tap"])
        assert f"You chose {letter}." in json.dumps(pupil.screen)

    async def before(server):
        for pupil, name in zip(pupils, ("Anna", "Bea"), strict=True):
            pupil.url = server.url
            await pupil.join(STEP)
            for tap in ("nickname", *THE_SUM):
                await pupil.tap(tap, name)
        teacher = Pupil(teachers_address(server))
        await teacher.join("teach/tables")
        for tap in ("size-2-2", "seat-all"):
            await teacher.tap(tap)
        for pupil in pupils:
            await pupil.until(lambda screen: screen["address"].startswith("table/"))
        mover, other = sorted(pupils, key=lambda each: not cards(each)[1])
        while len(cards(mover)[0]) == 3:  # The coach's last hint marks the cards to tap.
            await mover.tap("hint")
            shown = parts(mover.screen["stage"])
            marked = sorted(each["id"] for each in shown if each.get("marked"))
            for tap in marked[::-1] * (mover.part("hint")["rung"] == 3):  # The hand's card last.
                await mover.tap(tap)
        await other.until(lambda _: cards(other)[1])
        await teacher.send(kind="go", address=slide)
        await vote(anna, "A")
        await vote(bea, "B")
        server.process.kill()
        return [cards(each) for each in pupils]

    async def after(server, old_code):
        anna.url = bea.url = server.url
        assert (await anna.fetch(f"/?{old_code}")).code == 403
        for pupil in pupils:
            assert (await pupil.join(pupil.screen["address"]))["greeting"] is None
        held, teacher = [cards(each) for each in pupils], Pupil(teachers_address(server))
        await teacher.join(slide)
        await vote(anna, "A")
        options = (await teacher.tap("forward"))["stage"]["ballot"]["options"]
        return held, [each["votes"]["count"] for each in options][:2]

    with served(*flags) as first:
        held = run(before(first))
    with served(*flags) as second:
        assert run(after(second, first.url.partition("?")[2])) == (held, [1, 1])
    assert [(w.pupil.name, w.first_tries[2]) for w in WorkReader().of(chosen_class(results))] == [
        ("Anna", 1),
        ("Bea", 1),
    ]


def test_ending_the_class_sends_everyone_home_and_ctrl_c_is_quiet():
    async def tries(server):
        anna, teacher = Pupil(server.url), Pupil(teachers_address(server))
        await asyncio.gather(anna.join(), teacher.join("teach"))
        for tap in ("end-class", "end-yes"):
            await teacher.tap(tap)
        while await anna.hear():
            pass
        refused = await anna.get_page()
        assert (anna.line.close_code, refused.code) == (CLASS_ENDED, 403)
        assert "The class has ended" in refused.body.decode()
        said = server.log()
        server.process.send_signal(signal.SIGINT)
        assert (await asyncio.to_thread(server.process.wait), server.log()) == (0, said)

    with served("--class-size=1") as server:
        run(tries(server))
