"""`cardgames serve`: a class at once, or Voila for one learner, who may start a class later."""

import asyncio
import logging
import os
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tornado.web import Application

from cardgames.features.classroom.results import RESULTS_VARIABLE, ClassResultsFile
from cardgames.features.classroom.room import TEACHER_VARIABLE
from cardgames.hosts.already_running import noted
from cardgames.hosts.classroom.opening import ClassServer
from cardgames.hosts.classroom.plan import SIZE_BY_BUTTON, ClassPlan, own_addresses
from cardgames.hosts.listeners import BoundedServer, allow_sockets
from cardgames.hosts.ports import LOOPBACK
from cardgames.ui.links import SITE_VARIABLE
from cardgames.ui.speech import words

_WAKE_EVERY = 1  # Seconds. On Windows, Ctrl-C is heard only when the event loop wakes.


@dataclass(frozen=True)
class ServerOptions:
    """What `cardgames serve` was asked for."""

    notebook: Path
    lang: str | None = None
    rules: str | None = None
    open_browser: bool = False
    #: Seconds of silence after which a kernel that no page is connected to is ended.
    abandoned_after: int = 120
    #: The folder of a teacher's own lessons.
    lessons: str | None = None
    results: Path | None = None
    plan: ClassPlan | None = None
    #: The address of the static site that shared links lead to.
    site: str = ""
    #: The usual port, if it was in use and another was taken.
    busy_port: int | None = None
    #: The flags as text, by which a second start knows whether this tutor will do for it.
    flags: str = ""


def serve(listener: socket.socket, options: ServerOptions) -> None:
    """Serve on a socket that listens on loopback, until Ctrl-C or SIGTERM."""
    # Sessions read these, here and in Voila's kernels alike.
    given = {
        "CARDGAMES_LANG": options.lang,
        "CARDGAMES_RULES": options.rules,
        "CARDGAMES_SINCE": int(time.time()),
        "CARDGAMES_LESSONS": options.lessons,
        RESULTS_VARIABLE: options.results,
        SITE_VARIABLE: options.site,
    }
    os.environ.update({name: str(value) for name, value in given.items() if value})
    # A refused request is explained on its page; the terminal is for failures.
    logging.getLogger("tornado.access").setLevel(logging.CRITICAL)
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    # Not sys.stderr, which is silenced while a teacher's lesson runs.
    logging.getLogger("cardgames").addHandler(logging.StreamHandler(sys.stderr))
    logging.getLogger("cardgames").propagate = False
    allow_sockets()
    # Neither ZeroMQ nor Tornado can use the loop that Windows has by default.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_run(listener, options))


async def _run(listener: socket.socket, options: ServerOptions) -> None:
    stopped, port = _stop_signal(), listener.getsockname()[1]
    group = ClassServer(options.plan or ClassPlan(SIZE_BY_BUTTON), ClassResultsFile.chosen(), port)
    async with _started(group, options, port) as (application, url, announcement):
        server = BoundedServer(application)
        listener.setblocking(False)
        server.add_socket(listener)
        with noted(port, url, options.flags):
            print(announcement, flush=True)
            if options.open_browser:
                # Some browsers keep the call until they are closed.
                threading.Thread(target=open_browser, args=[url], daemon=True).start()
            while not stopped.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(stopped.wait(), _WAKE_EVERY)
                await asyncio.to_thread(group.room.tick)
        server.stop()
    if count := group.room.unsaved.count:
        lost = words("serve-work-lost", count=count, cause=group.room.unsaved.cause)
        print(lost.say(options.lang or "en"), file=sys.stderr)


@asynccontextmanager
async def _started(
    group: ClassServer, options: ServerOptions, port: int
) -> AsyncIterator[tuple[Application, str, str]]:
    """What to serve on loopback, the address to open, and what to say in the terminal."""
    here = f"http://{LOOPBACK}:{port}"
    if options.plan:
        group.start(own_addresses() if options.plan.share else ())
        url = f"{here}{group.teacher_path}#teach"
        yield group.local_application(), url, group.announcement(url)
        return
    from cardgames.hosts.jupyter.server import voila_application  # noqa: PLC0415 (takes seconds)

    os.environ[TEACHER_VARIABLE] = group.teacher_path
    served = voila_application(
        options.notebook, options.abandoned_after, port, options.busy_port, group.teacher.routes()
    )
    async with served as (application, token):
        url = f"{here}/?token={token}"
        yield application, url, f"The tutor is ready. Press Ctrl-C to stop it.\n\n    {url}\n"


def _stop_signal() -> asyncio.Event:
    """An event that Ctrl-C, `kill` and a closed terminal all set."""
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)  # Windows has no SIGHUP
        if number is None or (name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN):
            continue  # `nohup` must go on working
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
    return stopped


def open_browser(url: str) -> None:
    if not webbrowser.open(url):
        print("No browser could be started: open the address above in one.", file=sys.stderr)
