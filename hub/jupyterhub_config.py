"""A JupyterHub whose users land in the tutor. docs/guides/online.md says how to run it."""

import os
import sys
from pathlib import Path

from cardgames.core.errors import InputError
from cardgames.features.library.folder import chosen_teacher_folder, lessons_folder, notebooks_in
from cardgames.games import GAMES
from cardgames.ui.links import public_site
from cardgames.ui.settings import Settings

c = get_config()  # noqa: F821
HERE = Path(__file__).resolve().parent

# Members of this Unix group sign in with their own password, and their server runs as themselves.
c.JupyterHub.authenticator_class = "pam"
c.PAMAuthenticator.allowed_groups = {"cardgames"}
c.Authenticator.allow_existing_users = False
c.JupyterHub.spawner_class = "localprocess"

# Passwords travel this way, so nothing listens to the network until it has HTTPS.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:8081"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:8001"
c.ConfigurableHTTPProxy.command = [str(HERE / "node_modules/.bin/configurable-http-proxy")]

# Everyone reads the one installed copy of the lessons, so a home folder may be empty.
c.Spawner.cmd = [str(Path(sys.executable).with_name("jupyterhub-singleuser"))]
c.Spawner.notebook_dir = str(lessons_folder().parent)
c.Spawner.default_url = "/voila/render/lessons/index.ipynb"
c.Spawner.http_timeout = 120  # A whole class starts its servers in the same minute.


def tutor_settings() -> dict[str, str]:
    """The hub's own CARDGAMES_ variables. A mistake stops it here, before a pupil meets it."""
    chosen = {}
    try:
        for name in ("lang", "rules"):
            variable = f"CARDGAMES_{name.upper()}"
            if value := os.environ.get(variable, "").strip():
                Settings(GAMES).with_choice(name, value)
                chosen[variable] = value
        variable = "CARDGAMES_SITE"
        if site := public_site():
            chosen[variable] = site
        variable = "CARDGAMES_LESSONS"
        if folder := chosen_teacher_folder():
            notebooks_in(folder)
            chosen[variable] = str(folder)
    except InputError as error:
        sys.exit(f"{variable}: {error.say()}")
    return chosen


c.Spawner.environment = {
    # Where each server finds jupyter_server_config.py, and voila.json with our template.
    "JUPYTER_CONFIG_PATH": os.pathsep.join([str(HERE), str(HERE.parent)]),
    **tutor_settings(),
}
