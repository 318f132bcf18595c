"""A pupil's browser without the drawing, so that thirty can run on one machine.

It keeps cookies, follows redirects, and speaks to its kernel as the page does.
"""

import asyncio
import json
import re
import uuid
from http.cookies import SimpleCookie
from itertools import count
from urllib.parse import urljoin

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from tests.browser.harness import PATIENCE

GOING_AWAY = 1001


class Pupil:
    def __init__(self, url):
        self.url, self.cookies, self.stored = url, {}, {}
        self.line = None

    @property
    def _headers(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}

    async def fetch(self, address, headers=None, **options):
        url = urljoin(self.url, address)
        response = await AsyncHTTPClient(max_clients=200).fetch(
            url,
            headers=self._headers | (headers or {}),
            follow_redirects=False,
            raise_error=False,
            connect_timeout=PATIENCE * 3,
            request_timeout=PATIENCE * 3,
            **options,
        )
        for cookie in response.headers.get_list("Set-Cookie"):
            self.cookies |= {name: each.coded_value for name, each in SimpleCookie(cookie).items()}
        if response.code == 302:
            return await self.fetch(response.headers["Location"], headers)
        return response

    async def get_page(self):
        response = await self.fetch(self.url)
        if response.code == 200:
            page = response.body.decode()
            self.kernel = re.search(r'"kernelId": "(.+?)"', page)[1]
            self.widget = re.search(r'"model_id": ?"(.+?)"', page)[1]
        return response

    async def connect(self, kernel=None, headers=None):
        self._view, self._numbers = uuid.uuid4().hex, count()
        path = f"/api/kernels/{kernel or self.kernel}/channels?session_id={self._view}"
        address = urljoin(self.url, path).replace("http", "ws", 1)
        request = HTTPRequest(
            address, headers=self._headers | (headers or {}), request_timeout=PATIENCE
        )
        self.line = await websocket_connect(request)

    async def join(self, address=""):
        assert (await self.get_page()).code == 200
        return await self.show(address)

    async def show(self, address=""):
        await self.connect()
        await self.ask({"kind": "assets"}, "assets")
        return await self.send(kind="hello", address=address)

    def post(self, kind, content):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self._view}
        message = {"header": header | {"version": "5.3"}, "content": content, "channel": "shell"}
        self.line.write_message(json.dumps(message | {"parent_header": {}, "metadata": {}}))

    async def ask(self, content, answer):
        data = {"method": "custom", "content": content}
        self.post("comm_msg", {"comm_id": self.widget, "data": data})
        self.heard = []
        while True:
            message = json.loads(await asyncio.wait_for(self.line.read_message(), PATIENCE))
            self.heard.append(message)
            said = message["content"].get("data", {}).get("content", {})
            if said.get("kind") == answer:
                return said

    async def send(self, **message):
        message |= {"view": self._view, "number": next(self._numbers), "stored": {}}
        self.screen = await self.ask(message, "screen")
        return self.screen

    async def tap(self, name, typed=""):
        return await self.send(kind="tap", tap=name, typed=typed, screen=self.screen["screen"])

    async def leave(self):
        if self.line:
            self.line.close(GOING_AWAY)
        self.cookies["_xsrf"] = token = uuid.uuid4().hex
        await self.fetch(f"/voila/api/shutdown/{self.kernel}", method="POST", body=f"_xsrf={token}")


def teachers_address(server):
    return re.search(r"http://\S+/teacher\S+", server.log())[0].partition("#")[0]
