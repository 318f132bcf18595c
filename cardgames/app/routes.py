"""Everything that the server answers. Voila's file, tree and login pages are left out."""

from http import HTTPStatus
from pathlib import Path
from typing import Any

import voila
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.web import HTTPError, RequestHandler
from voila.app import Voila
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.static_file_handler import MultiStaticFileHandler, TemplateStaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler
from voila.utils import create_include_assets_functions

TEMPLATE = "cardgames"
# Voila's scripts have no hash in their names, so the version in the path makes them cacheable.
SCRIPTS_URL = f"/voila/static/{voila.__version__}"
KERNEL_ID = r"(?P<kernel_id>\w+-\w+-\w+-\w+-\w+)"


def routes(server: Voila) -> list[Any]:
    page = {
        "notebook_path": Path(server.notebook_path).name,
        "template_paths": server.template_paths,
        "config": server.config,
        "voila_configuration": server.voila_configuration,
    }
    return [
        ("/", Page, page),
        (f"/api/kernels/{KERNEL_ID}", KernelHandler),
        (f"/api/kernels/{KERNEL_ID}/channels", VoilaKernelWebsocketHandler),
        (f"/voila/api/shutdown/{KERNEL_ID}", Release),
        (rf"/voila/templates/({TEMPLATE}/static/\w[\w.-]*)", TemplateFile),
        (f"{SCRIPTS_URL}/(.+)", Script, {"paths": server.static_paths}),
        ("/voila/labextensions/(.+)", Script, {"paths": server.labextensions_path}),
        (".*", Refused, {"refusal": (HTTPStatus.NOT_FOUND, "path")}),
    ]


class RefusalError(HTTPError):
    """An HTTP error whose `cause` picks the sentence in the template's error.html."""

    def __init__(self, status: HTTPStatus, cause: str) -> None:
        super().__init__(status)
        self.cause = cause


class Explaining(RequestHandler):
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


class Refused(Explaining):
    def initialize(self, refusal: tuple[HTTPStatus, str]) -> None:
        self.refusal = refusal

    def prepare(self) -> None:
        raise RefusalError(*self.refusal)


class Page(Explaining, TornadoVoilaHandler):  # type: ignore[misc]
    """The notebook, run in a new kernel."""

    def get_login_url(self) -> str:
        # Asked only of a visitor who is not let in. There is no login form to send them to.
        cause = "wrong-token" if self.get_query_argument("token", None) else "no-token"
        raise RefusalError(HTTPStatus.FORBIDDEN, cause)


class Release(VoilaShutdownKernelHandler):  # type: ignore[misc]
    """A closing page gives back its kernel."""

    async def post(self, kernel_id: str) -> None:
        if kernel_id in self.kernel_manager:
            await super().post(kernel_id)
        else:  # culled already, or started by an earlier run of the server
            self.set_status(HTTPStatus.NO_CONTENT)


class TemplateFile(Explaining, TemplateStaticFileHandler):  # type: ignore[misc]
    """The template's own files, which are asked for with their hash."""


class Script(Explaining, MultiStaticFileHandler):  # type: ignore[misc]
    """Voila's and the widgets' code, whose address changes whenever it does."""

    def get_cache_time(self, *_: object) -> int:
        return int(self.CACHE_MAX_AGE)
