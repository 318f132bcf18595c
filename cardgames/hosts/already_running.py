"""How a second start finds the tutor that is already running.

A browser keeps a learner's work for each port, so a second tutor on another port would look empty.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from platformdirs import user_cache_path

from cardgames.hosts import ports

_VERSION = 1


def _note(port: int) -> Path:
    return user_cache_path("cardgames") / f"running-{port}.json"


@contextmanager
def noted(port: int, url: str, flags: str) -> Iterator[None]:
    """Leave this tutor's address where only its own user can read it, until the block ends."""
    path, process = _note(port), psutil.Process()
    note = {"version": _VERSION, "pid": process.pid, "since": process.create_time()}
    with suppress(OSError):  # Without the note, a second start moves to another port and says so.
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "w", opener=lambda name, how: os.open(name, how, 0o600)) as file:
            json.dump(note | {"url": url, "flags": flags}, file)
    try:
        yield
    finally:
        with suppress(OSError):
            path.unlink()


def running_address(before: int, flags: str) -> str | None:
    """The address of a tutor with these flags, on one of the usual ports below `before`."""
    for port in range(ports.DEFAULT_PORT, before):
        # A tutor that was killed leaves its note behind, and its number may go to another process.
        with suppress(OSError, ValueError, LookupError, TypeError, psutil.Error):
            note = json.loads(_note(port).read_bytes())
            alive = abs(psutil.Process(note["pid"]).create_time() - note["since"]) < 1
            if alive and (note["version"], note["flags"]) == (_VERSION, flags):
                return str(note["url"])
    return None
