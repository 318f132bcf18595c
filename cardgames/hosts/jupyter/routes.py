"""Everything that the server answers. Voila's file, tree and login pages are left out."""

import gzip
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path
from typing import Any

import voila
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.ioloop import IOLoop
from tornado.web import HTTPError, RequestHandler, authenticated
from voila.app import Voila
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.static_file_handler import MultiStaticFileHandler, TemplateStaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler
from voila.utils import create_include_assets_functions

from cardgames.hosts.jupyter.gate import may_pass
from cardgames.hosts.jupyter.kernels import Kernels

TEMPLATE = "cardgames"
# Voila's scripts have no hash in their names, so the version in the path makes them cacheable.
SCRIPTS_URL = f"/voila/static/{voila.__version__}"
KERNEL_ID = r"(?P<kernel_id>\w+-\w+-\w+-\w+-\w+)"
_HEARTBEAT = "<script>window.voila_heartbeat()</script>"
GOING_AWAY = 1001  # the code with which a websocket closes when its page does


def routes(server: Voila) -> list[Any]:
    page = {
        "notebook_path": Path(server.notebook_path).name,
        "template_paths": server.template_paths,
        "config": server.config,
        "voila_configuration": server.voila_configuration,
    }
    return [
        ("/", NotebookPageHandler, page),
        (f"/api/kernels/{KERNEL_ID}", KernelHandler),
        (f"/api/kernels/{KERNEL_ID}/channels", Channels),
        (f"/voila/api/shutdown/{KERNEL_ID}", VoilaShutdownKernelHandler),
        (rf"/voila/templates/({TEMPLATE}/static/\w[\w.-]*)", TemplateFileHandler),
        (f"{SCRIPTS_URL}/(.+)", ScriptHandler, {"paths": server.static_paths}),
        ("/voila/labextensions/(.+)", ScriptHandler, {"paths": server.labextensions_path}),
        (".*", RefusalHandler, {"refusal": (HTTPStatus.NOT_FOUND, "path")}),
    ]


class RefusalError(HTTPError):
    """An HTTP error whose `cause` picks the sentence in the template's error.html."""

    def __init__(self, status: HTTPStatus, cause: str) -> None:
        super().__init__(status)
        self.cause = cause


class ErrorPageHandler(RequestHandler):
    """Answers an error with a page that a learner can read."""

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        _, error, _ = kwargs.get("exc_info", (None, None, None))
        template = self.settings["voila_jinja2_env"].get_template("error.html")
        page = template.render(
            status_code=status_code,
            cause=error.cause if isinstance(error, RefusalError) else None,
            lang=self.settings["lang"],
            **create_include_assets_functions(TEMPLATE, "/"),
        )
        self.finish(page)


class RefusalHandler(ErrorPageHandler):
    def initialize(self, refusal: tuple[HTTPStatus, str]) -> None:
        self.refusal = refusal

    def prepare(self) -> None:
        raise RefusalError(*self.refusal)


class NotebookPageHandler(ErrorPageHandler, TornadoVoilaHandler):  # type: ignore[misc]
    """The notebook, run in a new kernel."""

    abandoned = False

    @authenticated
    async def get(self) -> None:
        died = False
        # Voila never notices a kernel that dies as it starts, and sends heartbeats for ever.
        async for html in self.get_generator():
            if html.strip() != _HEARTBEAT:
                self.write(html)
                self.flush()
            # A heartbeat comes between cells. Any other piece may end in the middle of a tag.
            elif died := not await self.kernel_manager.lives(Kernels.started.get()):
                self.write(self.get_template("not-started.html").render())
                break
        if died or self.abandoned:
            await self.kernel_manager.shutdown_kernel(Kernels.started.get())

    def on_connection_close(self) -> None:
        self.abandoned = True  # closed or reloaded while it was loading

    def get_login_url(self) -> str:
        # Asked only of a visitor who is not let in. There is no login form to send them to.
        cause = "wrong-token" if self.get_query_argument("token", None) else "no-token"
        raise RefusalError(HTTPStatus.FORBIDDEN, cause)


class Channels(ErrorPageHandler, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """The page's line to its kernel."""

    opening = False

    async def pre_get(self) -> None:
        self.opening = True
        await super().pre_get()
        self.opening = False

    def on_connection_close(self) -> None:
        # Jupyter cannot close half a line. One that drops now is found closed once it has opened.
        if not self.opening:
            super().on_connection_close()

    def on_message(self, message: str | bytes) -> None:
        if may_pass(message, binary_protocol=self.selected_subprotocol is not None):
            super().on_message(message)
        else:
            self.log.warning("Ignored a message that the tutor's page does not send.")

    def on_close(self) -> None:
        super().on_close()
        # Browsers may drop a closing page's last request. Any other close may yet reconnect.
        if self.close_code == GOING_AWAY:
            IOLoop.current().spawn_callback(self.kernel_manager.shutdown_kernel, self.kernel_id)


class TemplateFileHandler(ErrorPageHandler, TemplateStaticFileHandler):  # type: ignore[misc]
    """The template's own files, which are asked for with their hash."""


class ScriptHandler(ErrorPageHandler, MultiStaticFileHandler):  # type: ignore[misc]
    """Voila's and the widgets' code, whose address changes whenever it does."""

    def get_cache_time(self, *_: object) -> int:
        return int(self.CACHE_MAX_AGE)

    async def get(self, path: str, include_body: bool = True) -> None:
        if not include_body or "gzip" not in self.request.headers.get("Accept-Encoding", ""):
            await MultiStaticFileHandler.get(self, path, include_body)
            return
        self.path = self.parse_url_path(path)
        found = self.get_absolute_path(self.root, self.path)
        self.absolute_path = self.validate_absolute_path(self.root, found)
        self.modified = self.get_modified_time()
        self.set_headers()
        self.set_header("Content-Encoding", "gzip")
        self.write(_compressed(self.absolute_path, self.modified))


@lru_cache(maxsize=256)
def _compressed(path: str, modified: object) -> bytes:
    """Once for a whole class: squeezing the same megabytes for each pupil takes seconds."""
    return gzip.compress(Path(path).read_bytes(), compresslevel=6)
