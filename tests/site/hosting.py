"""A static host as plain as they come: a sub-path, no special headers, and no compression."""

import gzip
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from time import sleep
from urllib.parse import unquote, urlsplit

from cardgames.hosts.browser.packs import PYTHON_PACKS

SUB_PATH = "/some/where/"
PATIENCE = 240  # Seconds. It only bounds a failure.
_PIECE = 16_384


class StaticHost(ThreadingHTTPServer):
    """Serves `files`, which a test may change. It can also go down, hold back or cut short."""

    request_queue_size = 64

    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.asked = files, list[str]()
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.down = False
        self.cut_short = ""
        """Files with this in their name stop half way."""
        self.cut_once: set[str] = set()
        self.drop_every: int | None = None
        """After this many bytes the line drops, and with it every answer that is on its way."""
        self.sent = 0
        self.python_flows = threading.Event()
        """While this is clear, Python's packs are held back."""
        self.python_flows.set()
        self.latency = 0.0
        self.bytes_a_second: int | None = None
        """Shared by all requests, as on one line. Text is then gzipped, as real hosts do."""
        self.line = threading.Lock()

    @property
    def drops(self) -> int:
        return self.sent // self.drop_every if self.drop_every else 0


class _Handler(BaseHTTPRequestHandler):
    server: StaticHost

    def do_GET(self) -> None:
        host = self.server
        if host.down:
            return
        name = unquote(urlsplit(self.path).path).removeprefix(SUB_PATH) or "index.html"
        host.asked.append(name)
        sleep(host.latency)
        if (content := host.files.get(name)) is None:
            self.send_error(404)
            return
        with suppress(ConnectionError):  # The page has gone.
            self._send(name, content)

    def _send(self, name: str, content: bytes) -> None:
        host = self.server
        self.send_response(200)
        self.send_header("Content-Type", guess_type(name)[0] or "application/octet-stream")
        if host.bytes_a_second and name.endswith((".html", ".js", ".json")):
            content = gzip.compress(content, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if name in host.cut_once or (host.cut_short and host.cut_short in name):
            host.cut_once.discard(name)
            content = content[: len(content) // 2]
        if name.startswith(tuple(f"app/{each}-" for each in PYTHON_PACKS)):
            host.python_flows.wait()
        drops = host.drops
        for start in range(0, len(content), _PIECE):
            piece = content[start : start + _PIECE]
            with host.line:
                if host.drops != drops:
                    return
                host.sent += len(piece)
                if host.bytes_a_second:
                    sleep(len(piece) / host.bytes_a_second)
            self.wfile.write(piece)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def hosted(files: dict[str, bytes]) -> Iterator[StaticHost]:
    with StaticHost(files) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.python_flows.set()
            host.shutdown()


def files_in(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
