"""One open page and its session. It outlives its WebSocket, so a phone can sleep and wake."""

import asyncio
import json
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from cardgames.features.classroom.member import ClassMember
from cardgames.features.classroom.room import ClassVisit, Room
from cardgames.features.library.library import LessonLibrary
from cardgames.features.router import session_over
from cardgames.hosts.classroom.scheduler import Scheduler, Usage
from cardgames.ui.screen import Screen
from cardgames.ui.session import Session

log = logging.getLogger("cardgames")

_MOST_WAITING = 4  # Beyond these, the socket is not read until there is room.


class ClassTab:
    """Answers a page's messages in order, and tells it what the others have changed."""

    def __init__(
        self,
        room: Room,
        device: str,
        is_teacher: bool,
        library: LessonLibrary,
        scheduler: Scheduler,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self.visit = ClassVisit(device, is_teacher, self._push)
        self._member, self._library = ClassMember(room, self.visit, library), library
        self._made: Session | None = None
        self._run = partial(scheduler.run, usage=Usage())
        self.socket: WebSocketHandler | None = None
        self._turn, self._places = asyncio.Lock(), asyncio.Semaphore(_MOST_WAITING)
        self._tasks: set[asyncio.Task[None]] = set()
        self._sent, self._refresh_due = 0, False
        self._led_to: str | None = None
        self._stores: dict[str, tuple[int, str]] = {}
        """What the browser was last told to store under each name, and with which screen."""

    def connect(self, socket: WebSocketHandler, heard: int) -> None:
        """`heard` is the serial number of the last screen that reached the page."""
        if self.socket:
            self.socket.close()
        self.socket, self.visit.connected = socket, True
        missed = {name: text for name, (serial, text) in self._stores.items() if serial > heard}
        if self._sent:
            self._start(self._refresh, missed)

    def disconnect(self) -> None:
        self.socket, self.visit.connected = None, False

    async def hear(self, message: object) -> None:
        await self._places.acquire()
        task = self._start(lambda: self._session.receive(message))
        task.add_done_callback(lambda _: self._places.release())

    @property
    def _session(self) -> Session:
        if self._made is None:
            self._made = session_over(self._library)
            self._made.learner.classroom = self._member
        return self._made

    def _push(self, address: str | None) -> None:
        """Called from any thread."""
        self._led_to = address or self._led_to
        if self.socket and self._sent and not self._refresh_due:
            self._refresh_due = True
            self._loop.call_soon_threadsafe(self._start, self._refresh)

    def _refresh(self) -> Screen:
        self._refresh_due = False
        if self._led_to:
            self._member.be_led(self._session.learner)
        return self._session.refresh()

    def _start(
        self, job: Callable[[], Screen | None], missed: Mapping[str, str] = {}
    ) -> asyncio.Task[None]:
        task = asyncio.create_task(self._answer(job, missed))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _answer(self, job: Callable[[], Screen | None], missed: Mapping[str, str]) -> None:
        async with self._turn:
            try:
                screen = await self._run(job)
            except Exception as error:  # Not even a screen that says so could be made.
                log.exception("The tutor failed")
                await self._send({"kind": "failure", "text": ascii(error)})
                return
            if screen is None:
                return
            self._sent += 1
            store = {**missed, **screen["store"]}
            self._stores |= {name: (self._sent, text) for name, text in store.items()}
            await self._send({"kind": "screen", **screen, "store": store, "serial": self._sent})
            if self._led_to and self.socket and not self._refresh_due:
                address, self._led_to = self._led_to, None
                await self._send({"kind": "go", "address": address})

    async def _send(self, message: Mapping[str, object]) -> None:
        if self.socket:
            with suppress(WebSocketClosedError):  # The page asks again when it is back.
                await self.socket.write_message(json.dumps(message, separators=(",", ":")))
