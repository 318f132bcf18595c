"""Who keeps a seat and who loses it, by a clock that the test turns."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from cardgames.app.cli import main
from cardgames.features.classroom.room import ClassVisit, Room
from cardgames.hosts.classroom import seats as limits
from cardgames.hosts.classroom.plan import own_addresses
from cardgames.hosts.classroom.seats import ClassFullError, SeatAllocator, TooManyTabsError


class FakeTab:
    def __init__(self, device):
        self.socket, self.visit = SimpleNamespace(close=print), ClassVisit(device, False, print)

    def disconnect(self):
        self.socket = None


@pytest.fixture
def clock():
    return SimpleNamespace(now=100)


@pytest.fixture
def room(results):
    return Room(results, 2, None)


@pytest.fixture
def seats(room, clock):
    return SeatAllocator(room, FakeTab, lambda: clock.now)


@pytest.mark.parametrize(("closed", "kept"), [(True, 5), (False, 30)])
def test_a_newcomer_to_a_full_class_gets_the_seat_of_someone_who_has_gone(
    seats, room, clock, closed, kept
):
    for name in ("anna", "bea"):
        seats.open_tab(name, "1")
    clock.now += 1000
    seats.hung_up("bea", "1", for_good=closed)
    clock.now += kept - 1
    with pytest.raises(ClassFullError):
        seats.admit("cy")
    clock.now += 1
    seats.open_tab("cy", "1")
    assert [visit.device for visit in room.visits] == ["anna", "cy"]


def test_a_sleeping_phone_keeps_its_session_while_nobody_needs_the_seat(seats, clock):
    tab = seats.open_tab("anna", "1")
    seats.hung_up("anna", "1", for_good=False)
    clock.now += 10_000
    seats.admit("bea")
    assert (seats.tab("anna", "1"), seats.tab("bea", "1")) == (tab, None)


def test_reloading_or_opening_tabs_never_closes_a_page_that_is_open(seats, room):
    projector = seats.open_tab("anna", "projector")
    for number in map(str, range(40)):
        seats.open_tab("anna", number)
        seats.hung_up("anna", number, for_good=False)
    for number in range(limits.MOST_TABS - 1):
        seats.open_tab("anna", f"more{number}")
    with pytest.raises(TooManyTabsError):
        seats.open_tab("anna", "last")
    assert (seats.tab("anna", "projector"), len(room.visits)) == (projector, limits.MOST_TABS)
    seats.admit("bea")


def test_a_flood_is_slowed_to_the_rate_allowed_and_slows_nobody_else(seats, clock):
    for name in ("anna", "bea"):
        seats.admit(name)
    delays = [seats.delay("anna", 0) for _ in range(600)]
    assert (max(delays[:499]), delays[-1]) == (0, pytest.approx(2))
    assert seats.delay("bea", 4_000_000) == 0
    assert seats.delay("bea", 4_000_000) == pytest.approx(6.04)
    clock.now += 3
    assert seats.delay("anna", 0) == 0


@pytest.mark.parametrize(
    ("networks", "addresses"),
    [
        ({"lo": "127.0.0.1"}, []),
        ({"lo": "127.0.0.1", "down": "10.0.0.2", "wlan0": "192.168.1.7"}, ["192.168.1.7"]),
        ({"docker0": "172.17.0.1", "en0": "10.1.2.3"}, ["10.1.2.3", "172.17.0.1"]),
        ({"vEthernet (WSL)": "172.20.0.1", "Wi-Fi": "10.1.2.3"}, ["10.1.2.3", "172.20.0.1"]),
    ],
)
def test_pupils_are_given_the_address_on_the_real_network(monkeypatch, networks, addresses):
    found = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in networks.items()}
    states = {name: SimpleNamespace(isup=name != "down") for name in networks}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert own_addresses() == addresses


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--class-size", "0"], "from 1 to 300"),
        (["--class-size", "3000"], "from 1 to 300"),
        (["--class-size", "thirty"], "'thirty' is not a class size"),
        (["--host", "http://laptop:80"], "no http://"),
        (["--class-size", "2", "--results", "."], "cannot be used"),
    ],
)
def test_a_bad_class_flag_is_named(capsys, flags, cause):
    assert main(["serve", *flags]) == 2
    assert cause in capsys.readouterr().err
