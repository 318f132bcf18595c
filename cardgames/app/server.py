"""Voila, set up for the tutor, from the first request to the last kernel's end."""

import asyncio
import logging
import os
import secrets
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import Any

import zmq
from jupyter_client.manager import KernelManager
from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from cardgames.app.kernels import Kernels, ThisPython
from cardgames.app.routes import SCRIPTS_URL, TEMPLATE, Refused, routes

# A site that points its own name at 127.0.0.1 must not reach the server through the browser.
LOCAL_HOSTS = r"(localhost|127\.0\.0\.1)"
# Every other extension that is installed would be downloaded and started for nothing.
EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
]


@dataclass(frozen=True)
class Options:
    notebook: Path
    lang: str | None = None
    rules: str | None = None
    open_browser: bool = False
    #: Seconds of silence after which a kernel that no page is connected to is ended.
    abandoned_after: int = 120
    #: The folder of a teacher's own lessons.
    lessons: str | None = None


def serve(listener: socket.socket, options: Options) -> None:
    """Serve the notebook on a listening socket until Ctrl-C or SIGTERM."""
    # The template in the package comes before any copy on Jupyter's path, which may be stale.
    paths = [str(Path(__file__).with_name("jupyter")), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    # A refused request is explained on its page; the terminal is for failures.
    logging.getLogger("tornado.access").setLevel(logging.CRITICAL)
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    # ZeroMQ cannot use the loop that Windows has by default.
    with (
        tempfile.TemporaryDirectory(prefix="cardgames-") as connection_dir,
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
    ):
        runner.run(_run(listener, options, connection_dir))


async def _run(listener: socket.socket, options: Options, connection_dir: str) -> None:
    stopped = _stop_signal()
    # Only the global instance hears of failing cells.
    # Voila.initialize is not called: it would obey a voila.json or voila.py lying in this folder.
    voila = Voila.instance(config=_config(options), connection_dir=connection_dir)
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    server = HTTPServer(_application(voila, options))
    listener.setblocking(False)
    server.add_socket(listener)
    try:
        host, port = listener.getsockname()
        _announce(f"http://{host}:{port}/?token={voila.token}", options)
        await stopped.wait()
    finally:
        server.stop()
        await voila.kernel_manager.shutdown_all(now=True)
        Voila.clear_instance()


def _config(options: Options) -> Config:
    config = Config()
    config.Voila.notebook_path = str(options.notebook)
    config.Voila.token = secrets.token_hex(24)
    config.Voila.log_level = logging.ERROR
    config.IdentityProvider.cookie_options = {"samesite": "Lax"}
    config.ContentsManager.root_dir = str(options.notebook.parent)

    config.VoilaConfiguration.template = TEMPLATE
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.allow_theme_override = "NO"
    config.VoilaConfiguration.extension_allowlist = EXTENSIONS
    config.VoilaConfiguration.page_config_hook = _page_config
    config.VoilaExecutor.cell_error_instruction = "The terminal that runs the tutor says why."

    choices = {"CARDGAMES_LANG": options.lang, "CARDGAMES_RULES": options.rules}
    choices["CARDGAMES_LESSONS"] = options.lessons
    config.VoilaConfiguration.kernel_spec_manager_class = ThisPython
    config.ThisPython.environment = {name: value for name, value in choices.items() if value}
    config.VoilaConfiguration.multi_kernel_manager_class = Kernels
    config.MappingKernelManager.cull_idle_timeout = options.abandoned_after
    config.MappingKernelManager.cull_interval = max(1, options.abandoned_after // 8)
    config.MappingKernelManager.cull_busy = True
    if hasattr(KernelManager, "transport_encryption") and zmq.has("curve"):
        config.KernelManager.transport_encryption = "auto"
    return config


def _application(voila: Voila, options: Options) -> Application:
    settings = voila.init_settings()
    settings["compress_response"] = True
    settings["lang"] = options.lang or os.environ.get("CARDGAMES_LANG")
    foreign_host = (".*", Refused, {"refusal": (HTTPStatus.FORBIDDEN, "host")})
    application = Application([foreign_host], **settings)
    application.add_handlers(LOCAL_HOSTS, routes(voila))
    return application


def _page_config(page: dict[str, Any], settings: dict[str, Any], **_: object) -> dict[str, Any]:
    return {**page, "fullStaticUrl": SCRIPTS_URL, "cardgamesLang": settings["lang"]}


def _stop_signal() -> asyncio.Event:
    """An event that Ctrl-C, `kill` and a closed terminal all set."""
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)  # Windows has no SIGHUP
        if number is None or (name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN):
            continue  # `nohup` must go on working
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
    return stopped


def _announce(url: str, options: Options) -> None:
    print(f"The tutor is ready. Press Ctrl-C to stop it.\n\n    {url}\n", flush=True)
    if options.open_browser:
        # Some browsers keep the call until they are closed.
        threading.Thread(target=_open_browser, args=[url], daemon=True).start()


def _open_browser(url: str) -> None:
    if not webbrowser.open(url):
        print("No browser could be started: open the address above in one.", file=sys.stderr)
