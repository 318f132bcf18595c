"""Voila, set up for one learner, from the first request to the last kernel's end.

Its settings are documented. Its handlers and its start-up are not, so its version is pinned.
"""

import logging
import os
import re
import secrets
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import Path
from typing import Any

import zmq
from jupyter_client.manager import KernelManager
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from cardgames.hosts.jupyter.gate import LONGEST_MESSAGE
from cardgames.hosts.jupyter.kernels import Kernels, TutorKernelSpecManager
from cardgames.hosts.jupyter.routes import SCRIPTS_URL, TEMPLATE, RefusalHandler, routes
from cardgames.hosts.ports import LOCAL_HOSTS

# Every other extension that is installed would be downloaded and started for nothing.
EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
]


@asynccontextmanager
async def voila_application(
    notebook: Path, abandoned_after: int, port: int, busy: int | None, more_routes: Sequence[Any]
) -> AsyncIterator[tuple[Application, str]]:
    """The application and its token. Leaving ends every kernel.

    `busy` is the usual port, if that was in use. The page then says why it may look empty.
    """
    # The template in the package comes before any copy on Jupyter's path, which may be stale.
    paths = [str(Path(__file__).parent / "share"), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    with tempfile.TemporaryDirectory(prefix="cardgames-") as connection_dir:
        # Only the global instance hears of failing cells.
        # Voila.initialize is not called: it would obey a voila.json or voila.py in this folder.
        config = _config(notebook, abandoned_after)
        voila = Voila.instance(config=config, connection_dir=connection_dir)
        voila.voila_configuration = VoilaConfiguration(parent=voila)
        voila.setup_template_dirs()
        application = _application(voila, port, busy)
        hosts = "|".join(map(re.escape, LOCAL_HOSTS))
        application.add_handlers(f"({hosts})", [*more_routes, *routes(voila)])
        try:
            yield application, voila.token
        finally:
            await voila.kernel_manager.shutdown_all(now=True)
            Voila.clear_instance()


def _config(notebook: Path, abandoned_after: int) -> Config:
    config = Config()
    config.Voila.notebook_path = str(notebook)
    config.Voila.token = secrets.token_hex(24)
    config.Voila.log_level = logging.ERROR
    config.IdentityProvider.cookie_options = {"samesite": "Lax"}
    config.ContentsManager.root_dir = str(notebook.parent)

    config.VoilaConfiguration.template = TEMPLATE
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.allow_theme_override = "NO"
    config.VoilaConfiguration.extension_allowlist = EXTENSIONS
    config.VoilaConfiguration.page_config_hook = _page_config
    config.VoilaConfiguration.http_keep_alive_timeout = 1  # The kernel is checked at each beat.
    config.VoilaExecutor.cell_error_instruction = "The terminal that runs the tutor says why."

    config.VoilaConfiguration.kernel_spec_manager_class = TutorKernelSpecManager
    config.VoilaConfiguration.multi_kernel_manager_class = Kernels
    config.MappingKernelManager.cull_idle_timeout = abandoned_after
    config.MappingKernelManager.cull_interval = max(1, abandoned_after // 8)
    config.MappingKernelManager.cull_busy = True
    if hasattr(KernelManager, "transport_encryption") and zmq.has("curve"):
        config.KernelManager.transport_encryption = "auto"
    return config


def _application(voila: Voila, port: int, busy: int | None) -> Application:
    settings = voila.init_settings()
    settings["compress_response"] = True
    settings |= {"lang": os.environ.get("CARDGAMES_LANG"), "port": port, "busy": busy}
    foreign_host = (".*", RefusalHandler, {"refusal": (HTTPStatus.FORBIDDEN, "host")})
    return Application([foreign_host], websocket_max_message_size=LONGEST_MESSAGE, **settings)


def _page_config(page: dict[str, Any], settings: dict[str, Any], **_: object) -> dict[str, Any]:
    ours = {"cardgamesLang": settings["lang"], "cardgamesBusyPort": settings["busy"]}
    return {**page, **ours, "fullStaticUrl": SCRIPTS_URL}
