"""A pupil's browser without the drawing, so that hundreds can run on one machine.

It keeps cookies and storage, follows redirects, and speaks to its session as the page does.
"""

import asyncio
import json
import re
import uuid
from http.cookies import SimpleCookie
from itertools import count
from urllib.parse import urljoin, urlsplit

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from tests.browser.harness import PATIENCE
from tests.visitor import parts

GOING_AWAY = 1001


class Pupil:
    def __init__(self, url):
        self.url, self.cookies, self.stored = url, {}, {}
        self.line = self.screen = self.nickname = None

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
        self.name, self.numbers, self.heard = uuid.uuid4().hex, count(), 0
        return await self.fetch(self.url)

    async def open_socket(self, path, headers=None):
        address = urljoin(self.url, path).replace("http", "ws", 1)
        headers = self._headers | (headers or {})
        request = HTTPRequest(address, headers=headers, request_timeout=PATIENCE)
        self.line = await websocket_connect(request)

    async def connect(self, headers=None):
        path = urlsplit(self.url).path.rstrip("/")
        await self.open_socket(f"{path}/line?tab={self.name}&heard={self.heard}", headers)

    async def join(self, address=""):
        assert (await self.get_page()).code == 200
        await self.show(address)
        if self.nickname and self.part("nickname"):
            await self.tap("nickname", self.nickname)
        return self.screen

    async def show(self, address=""):
        await self.connect()
        return await self.send(kind="hello", address=address, stored=self.stored)

    def post(self, **message):
        message = {"view": self.name, "number": next(self.numbers), "stored": {}} | message
        self.line.write_message(json.dumps(message))
        return message

    async def hear(self):
        """The next message, or None once the line has closed."""
        text = await asyncio.wait_for(self.line.read_message(), PATIENCE)
        message = text and json.loads(text)
        if message and message["kind"] == "screen":
            self.screen, self.heard = message, message["serial"]
            self.stored |= message["store"]
        return message

    async def until(self, condition):
        while not (self.screen and condition(self.screen)):
            message = await self.hear()
            assert message, "the line has closed"
            if message["kind"] == "go":
                self.post(kind="go", address=message["address"])
        return self.screen

    async def send(self, **message):
        number = self.post(**message)["number"]
        answers = [self.name, number]
        return await self.until(lambda screen: screen["answers"] == answers)

    async def tap(self, name, typed=""):
        return await self.send(kind="tap", tap=name, typed=typed, screen=self.screen["screen"])

    def part(self, name):
        return next((each for each in parts(self.screen) if each.get("id") == name), None)

    async def leave(self):
        self.line.close(GOING_AWAY)
        while await self.line.read_message():
            pass


def teachers_address(server):
    return re.search(r"http://\S+/teacher\S+", server.log())[0].partition("#")[0]
