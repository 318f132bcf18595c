"""Starting and ending a class: its keys, its place on the network, and what the terminal says."""

import asyncio
import io
import os
import re
import socket
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import segno
from tornado.web import Application

from cardgames.core.errors import ImpossibleError
from cardgames.core.speech import LANGUAGES, Message
from cardgames.features.classroom.results import ClassResultsFile
from cardgames.features.classroom.room import Invitation, Room
from cardgames.features.library.folder import chosen_teacher_folder, lessons_folder
from cardgames.features.library.library import LessonLibrary
from cardgames.features.router import session_over
from cardgames.features.tables.table_list import tables_of
from cardgames.games import GAMES
from cardgames.hosts.classroom import shell
from cardgames.hosts.classroom.access import new_class_key, new_teacher_key
from cardgames.hosts.classroom.plan import ClassPlan, own_addresses
from cardgames.hosts.classroom.routes import (
    CLASS_ENDED,
    Entrance,
    ForeignHostHandler,
    NoSuchPageHandler,
)
from cardgames.hosts.classroom.scheduler import Scheduler
from cardgames.hosts.classroom.seats import SeatAllocator
from cardgames.hosts.classroom.tab import ClassTab
from cardgames.hosts.listeners import BoundedServer
from cardgames.hosts.ports import LOCAL_HOSTS, LOOPBACK
from cardgames.ui.speech import words

_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"
_SWITCH_THREADS_AFTER = 0.001  # Seconds. The event loop must not wait long for a busy session.


class ClassServer:
    """The teacher's pages are on loopback. The network hears of pupils' pages alone."""

    def __init__(self, plan: ClassPlan, results: ClassResultsFile, port: int) -> None:
        self._plan, self._port, self._loop = plan, port, asyncio.get_running_loop()
        self._scheduler, self._network = Scheduler(), list[BoundedServer]()
        self.room = room = Room(results, plan.size, self)
        room.choices = {"lang": "it" if os.environ.get("CARDGAMES_LANG") == "it" else "en"}
        key = new_teacher_key()
        self.teacher_path = f"{key.path}?token={key.secret}"
        self.teacher = Entrance(room, self._seats(is_teacher=True), key, for_teacher=True)
        self.pupils = Entrance(room, self._seats(is_teacher=False), None)

    def _seats(self, is_teacher: bool) -> SeatAllocator:
        def new_tab(device: str) -> ClassTab:
            library = self._library.with_folder(chosen_teacher_folder())
            return ClassTab(self.room, device, is_teacher, library, self._scheduler)

        return SeatAllocator(self.room, new_tab)

    @cached_property
    def _library(self) -> LessonLibrary:
        return LessonLibrary(lessons_folder())

    def application(self, routes: Sequence[Any], addresses: Sequence[str]) -> Application:
        about = {"entrance": self.pupils}
        application = Application([(".*", ForeignHostHandler, about)], port=self._port)
        hosts = "|".join(re.escape(each) for each in (*addresses, self._plan.host) if each)
        application.add_handlers(f"({hosts})", [*routes, (".*", NoSuchPageHandler, about)])
        return application

    def local_application(self) -> Application:
        return self.application(self.teacher.routes() + self.pupils.routes(), LOCAL_HOSTS)

    def start(self, addresses: Sequence[str]) -> None:
        """With no addresses, only this computer can join."""
        self.room.results.check()
        if not self.room.invitation:
            self.room.take_chosen_class()
        listening = self._listen(addresses)
        sys.setswitchinterval(_SWITCH_THREADS_AFTER)
        self._rehearse()
        key = self.pupils.key = self.pupils.key or new_class_key()
        host = self._plan.host or next(iter(listening), LOOPBACK)
        others = () if self._plan.host else tuple(listening[1:])
        page = f"http://{host}:{self._port}/"
        self.room.invite(Invitation(page, key.secret, bool(listening), others))

    def _listen(self, addresses: Sequence[str]) -> list[str]:
        """On each address by itself, so that all of them can be closed while loopback stays."""
        sockets, failures = {}, []
        for address in addresses:
            try:
                sockets[address] = socket.create_server((address, self._port), backlog=1024)
            except OSError as error:
                failures.append(f"{address}:{self._port}, {os.strerror(error.errno or 0)}")
        if failures and not sockets:
            raise ImpossibleError(words("class-cannot-listen", cause=failures[0]))
        application = self.application(self.pupils.routes(), list(sockets))
        for each in sockets.values():
            each.setblocking(False)
            self._network.append(BoundedServer(application))
            self._network[-1].add_socket(each)
        return list(sockets)

    def _rehearse(self) -> None:
        """All that is slow only once. Thirty pupils would otherwise wait for it together."""
        shell.files()
        session = session_over(self._library)
        places = (f"{name}/1?lang={lang}" for lang in LANGUAGES for name in GAMES)
        for number, address in enumerate(["", *places]):
            session.receive(
                {"kind": "go", "address": address, "view": "", "number": number, "stored": {}}
            )

    def end(self) -> None:
        self.pupils.key = None
        self.pupils.seats.send_away(CLASS_ENDED)
        while self._network:
            self._network.pop().stop()
        self.room.invite(None)

    def open_to_network(self) -> None:
        if not (addresses := own_addresses()):
            raise ImpossibleError(words("class-no-network"))
        self._on_the_loop(lambda: None if self._network else self.start(addresses))

    def close_to_pupils(self) -> None:
        self._on_the_loop(self.end)

    def change_code(self) -> None:
        def change() -> None:
            # With nobody here yet, the code that is already on the board goes on working.
            if self.room.invitation and any(not each.is_teacher for each in self.room.visits):
                key = self.pupils.key = new_class_key()
                self.pupils.seats.send_away(CLASS_ENDED)
                self.room.invite(replace(self.room.invitation, code=key.secret))

        self._on_the_loop(change)

    def has_a_seat(self, person: str) -> bool:
        return tables_of(self.room).has_a_seat(person)

    def close_tables(self) -> None:
        tables_of(self.room).close_all()

    def _on_the_loop(self, act: Callable[[], None]) -> None:
        async def there() -> None:
            act()

        asyncio.run_coroutine_threadsafe(there(), self._loop).result()

    def announcement(self, teachers_url: str) -> str:
        invitation, plan = self.room.invitation, self._plan
        assert invitation is not None, "announced once it has started"
        lang, square, advice = self.room.choices["lang"], invitation.reachable, []
        if not square:
            advice = [words("serve-no-network" if plan.share else "serve-not-shared")]
        elif invitation.other_hosts:
            advice = [words("serve-other-hosts", hosts=", ".join(invitation.other_hosts))]
        parts: list[Message | str] = [
            words("serve-class-ready"),
            *([_qr_code(invitation.link)] if square else []),
            words("serve-pupils", square=square),
            f"    {invitation.link}",
            *advice,
            words("serve-teacher"),
            f"    {teachers_url}",
            words("serve-results", path=str(self.room.results.path)),
        ]
        return "\n\n".join(e if isinstance(e, str) else e.say(lang) for e in parts) + "\n"


def _qr_code(link: str) -> str:
    drawn = io.StringIO()
    segno.make_qr(link, error="L").terminal(drawn, border=2, compact=True)
    # In a terminal with a light background it would be a negative.
    start, end = (_WHITE_ON_BLACK, _PLAIN) if sys.stdout.isatty() else ("", "")
    return "\n".join(f"    {start}{line}{end}" for line in drawn.getvalue().splitlines())
