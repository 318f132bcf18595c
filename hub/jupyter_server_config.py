"""Each pupil's own server under the hub."""

import os

c = get_config()  # noqa: F821
MINUTE = 60

# A kernel ends when its page closes, or has had no tap for this long. Then its server ends too.
c.MappingKernelManager.cull_idle_timeout = 30 * MINUTE
c.MappingKernelManager.cull_interval = MINUTE
c.MappingKernelManager.cull_connected = True
c.ServerApp.shutdown_no_activity_timeout = 15 * MINUTE

# Any user of the machine can reach a kernel's TCP ports, but not a socket in its owner's home.
c.KernelManager.transport = "ipc"

# JupyterLab's own calls to the outside world.
c.LabApp.news_url = None
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"


def page_config(page, **_):
    """The loading screen's language, and whose progress this is on a browser that pupils share."""
    lang = os.environ.get("CARDGAMES_LANG", "").lower()
    return {**page, "cardgamesLang": lang, "cardgamesOwner": os.environ["JUPYTERHUB_USER"]}


c.VoilaConfiguration.page_config_hook = page_config
