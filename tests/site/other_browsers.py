"""Firefox and WebKit, which Playwright cannot drive as Debian builds them, through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.webkitgtk.service import Service as WebKitService


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH. See docs/guides/site.md for what to install."
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    service_path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with _screen() as display, TemporaryDirectory(ignore_cleanup_errors=True) as home:
        private = {f"XDG_{kind}_HOME": home for kind in ("CACHE", "DATA", "CONFIG")}
        env = {**os.environ, **private, "DISPLAY": display, "NO_AT_BRIDGE": "1"}
        with webdriver.WebKitGTK(options, WebKitService(service_path, env=env)) as driver:
            yield driver


@contextmanager
def _screen():
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x1024x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
