"""How soon a class is at work, beside stock Voila with the same notebook and thirty pupils."""

import asyncio
import compileall
import json
import re
import tempfile
import uuid
from pathlib import Path
from time import perf_counter

from tests.benchmarks.report import compare, show_load
from tests.browser.harness import PATIENCE, ROOT, plain_voila, served
from tests.browser.pupils import Pupil

SIZE = 30


async def download(pupil, addresses):
    for address in addresses:
        packed = {"Accept-Encoding": "gzip"}
        assert (await pupil.fetch(address, packed, decompress_response=False)).code == 200


async def join_class(pupil):
    folder = re.search(r'src="(/class/\w+)/', (await pupil.get_page()).body.decode())[1]
    files = ("page.js", "line.js", "loader.js", "assets.json")
    await download(pupil, (f"{folder}/{name}" for name in files))
    await pupil.show()


async def join_voila(pupil):
    page = (await pupil.get_page()).body.decode()
    kernel = re.search('"kernelId": ?"(.+?)"', page)[1]
    await download(pupil, re.findall(r'<script[^>]* src="(/[^"]+)"', page))
    await pupil.open_socket(f"/api/kernels/{kernel}/channels?session_id={pupil.name}")

    def send(kind, content):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": pupil.name}
        message = {"header": header | {"version": "5.3"}, "content": content, "channel": "shell"}
        pupil.line.write_message(json.dumps(message | {"parent_header": {}, "metadata": {}}))

    async def hear():
        return json.loads(await asyncio.wait_for(pupil.line.read_message(), PATIENCE))["content"]

    # The page does not name the widget that carries the messages. The others ignore them.
    send("comm_info_request", {"target_name": "jupyter.widget"})
    while not (widgets := (await hear()).get("comms")):
        pass
    hello = {"kind": "hello", "address": "", "view": pupil.name, "number": 0, "stored": {}}
    for content, answer in (({"kind": "assets"}, "assets"), (hello, "screen")):
        for widget in widgets:
            send("comm_msg", {"comm_id": widget, "data": {"method": "custom", "content": content}})
        while (await hear()).get("data", {}).get("content", {}).get("kind") != answer:
            pass


async def last_first_screen(url, join) -> float:
    start = perf_counter()
    await asyncio.gather(*(join(Pupil(url)) for _ in range(SIZE)))
    return perf_counter() - start


def run() -> bool:
    compileall.compile_dir(ROOT / "cardgames", quiet=1)
    show_load()
    start = perf_counter()
    with served(f"--class-size={SIZE}") as ours:
        ready = perf_counter() - start
        screens = asyncio.run(last_first_screen(ours.url, join_class))
    with (
        tempfile.TemporaryDirectory() as folder,
        plain_voila(ROOT / "lessons" / "index.ipynb", cwd=Path(folder)) as stock,
    ):
        voila = asyncio.run(last_first_screen(stock.url, join_voila))
    return all(
        [
            compare(
                "Command to ready (baseline: stock Voila's 30 screens)", ready, voila, 0.2, "s"
            ),
            compare("Last of 30 first screens (baseline: stock Voila)", screens, voila, 0.06, "s"),
        ]
    )
