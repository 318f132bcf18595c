"""Starting the tutor twice, from a folder that has moved, and with a kernel that cannot start."""

import os
import shutil
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from cardgames.app.cli import main
from cardgames.hosts import already_running, ports, server
from tests.browser.harness import ROOT, running, served

URL = "http://127.0.0.1:1/?token=secret"


@pytest.fixture
def started(monkeypatch, tmp_path):
    """The options of each server that would have been started, while the usual port is busy."""
    options = []
    monkeypatch.setattr(server, "serve", lambda _listener, chosen: options.append(chosen))
    monkeypatch.setattr(already_running, "user_cache_path", lambda _: tmp_path)
    with ports.listen(0) as taken:
        monkeypatch.setattr(ports, "DEFAULT_PORT", taken.getsockname()[1])
        yield options


def test_a_second_start_opens_the_tutor_that_is_running(started, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(server, "open_browser", (opened := []).append)
    main(["--port=0"])
    with already_running.noted(ports.DEFAULT_PORT, URL, started.pop().flags):
        [note] = tmp_path.iterdir()
        assert note.stat().st_mode & 0o077 == 0
        assert (main([]), started, opened) == (0, [], [URL])
        assert "already running" in capsys.readouterr().out

        main(["--rules=alley"])
        assert started.pop().busy_port == ports.DEFAULT_PORT
        assert "Nothing is lost" in capsys.readouterr().out
        left_behind = note.read_text().replace(f'"pid": {os.getpid()}', '"pid": 1')
    assert not note.exists()
    for text in (left_behind, "", "[]"):
        note.write_text(text)
        main([])
        assert started.pop().busy_port == ports.DEFAULT_PORT


def test_a_port_that_was_asked_for_needs_no_explaining(started, capsys):
    main(["--port=0"])
    assert (started[0].busy_port, capsys.readouterr().out) == (None, "")


def page_of(tutor):
    with build_opener(ProxyHandler({})).open(tutor.url, timeout=90) as response:
        return response.read().decode()


@pytest.mark.slow
def test_a_folder_that_has_moved_runs_its_own_code_and_says_why_it_is_on_another_port(tmp_path):
    for name in ("cardgames", "lessons"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    with ports.listen(0) as taken:
        busy = taken.getsockname()[1]
        with (tmp_path / "cardgames/hosts/ports.py").open("a") as file:
            file.write(f"DEFAULT_PORT = {busy}\n")
        with (tmp_path / "cardgames/pages.py").open("a") as file:
            file.write("print('from the moved folder')\n")
        command = [sys.executable, "-m", "cardgames", "--no-browser"]
        env = {"PYTHONPATH": "", "XDG_CACHE_HOME": str(tmp_path)}
        with running(command, cwd=tmp_path, env=env) as tutor:
            page = page_of(tutor)
    assert "from the moved folder" in page
    assert f"usual address, port {busy}," in page
    assert "cg-not-started" not in page


@pytest.mark.slow
def test_a_kernel_that_cannot_start_says_so_on_the_page(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\nif 'ipykernel_launcher' in ' '.join(sys.orig_argv): os._exit(1)\n"
    )
    with served(env={"PYTHONPATH": str(tmp_path)}) as tutor:
        page = page_of(tutor)
    assert "The tutor could not start" in page.partition('voila.js"></script>')[2]
    assert "cg-other-port" not in page
