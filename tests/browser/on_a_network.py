"""A laptop and a phone as two hosts. `make network-test` runs this in a network namespace.

The phone is a second namespace, joined to the laptop's by a virtual cable. Nothing leaves the two.
"""

import json
import socket
import subprocess
import sys
from contextlib import contextmanager

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.harness import ROOT, served, wait_until
from tests.browser.pupils import Pupil
from tests.browser.tab import PROJECTOR, opened
from tests.loops import run

LAPTOP, PHONE = "192.0.2.1", "192.0.2.2"
SLIDE = "teach/present/scopa/4/tempting-sum/ask"


@pytest.fixture(autouse=True)
def alone():
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    assert up <= {"lo"}, "This opens a class to every network. Run it with `make network-test`."
    ip("link set lo up")


def ip(command, inside=()):
    subprocess.run([*inside, "ip", *command.split()], check=True)


@contextmanager
def wifi():
    """Gives a function that runs this file's `on_the_phone` on the other host."""
    waiting = ["unshare", "--net", "sh", "-c", "echo ready; read _"]
    with subprocess.Popen(waiting, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as phone:
        phone.stdout.readline()
        inside = ["nsenter", f"--net=/proc/{phone.pid}/ns/net"]
        ip(f"link add wlan0 type veth peer name wlan1 netns {phone.pid}")
        for address, device, where in ((LAPTOP, "wlan0", ()), (PHONE, "wlan1", inside)):
            ip(f"address add {address}/24 dev {device}", where)
            ip(f"link set {device} up", where)
        wait_until(lambda: psutil.net_if_stats()["wlan0"].isup, "the cable is live")

        def ask(*words):
            command = [*inside, sys.executable, "-m", "tests.browser.on_a_network", *words]
            return json.loads(subprocess.check_output(command, cwd=ROOT))

        try:
            yield ask
        finally:
            ip("link delete wlan0")


async def on_the_phone(act, *addresses):
    if act == "fetch":
        try:
            socket.create_connection(
                (LAPTOP, int(addresses[0].split(":")[2].split("/")[0]))
            ).close()
        except ConnectionRefusedError:
            return "closed"
        return [(await Pupil(each).fetch(each)).code for each in addresses]
    anna = Pupil(addresses[0])
    await anna.join()
    await anna.tap("nickname", "Anna")
    return (await anna.tap(anna.part("vote-A")["tap"]))["greeting"][0]["status"]


def test_one_button_opens_the_class_to_a_second_device_and_another_closes_it(browser):
    with served() as server, opened(browser, server.url, "teach", PROJECTOR) as teacher:
        front = server.url.partition("?")[0].replace("127.0.0.1", LAPTOP)
        secret = teacher["start-class"].get_attribute("href")[1:].partition("#")[0]
        teacher["start-class"].click()
        teacher.page.wait_for_url("**/teacher#teach/join/start")
        teacher.ready().press("start-yes")
        expect(teacher.find("notice")).to_contain_text("on no network")
        with wifi() as phone:
            assert phone("fetch", front) == "closed"
            link = teacher.press("start-yes").find("qr").get_attribute("data-link")
            assert link.startswith(f"{front}?token=")
            token = server.url.partition("?")[2]
            private = (front, f"{front}?{token}", front + secret, f"{front}api/kernels")
            assert phone("fetch", link, *private) == [200, 403, 403, 404, 404]

            teacher.go(SLIDE)
            assert phone("vote", link).startswith("You chose A.")
            expect(teacher.find("answered")).to_contain_text("1 of")

            teacher.go("teach").press("end-class", "end-yes")
            assert phone("fetch", link) == "closed"
            again = teacher.press("start-class", "start-yes").find("qr").get_attribute("data-link")
            assert phone("fetch", link, again) == [403, 200]
        assert "Traceback" not in server.log()


def test_share_prints_the_address_that_a_second_device_reaches():
    with wifi() as phone, served("--share") as server:
        [link] = [word for word in server.log().split() if LAPTOP in word]
        assert "█" in server.log()
        assert phone("fetch", link) == [200]


if __name__ == "__main__":
    print(json.dumps(run(on_the_phone(*sys.argv[1:]))))
