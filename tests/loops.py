"""Running a coroutine from a test, in a process where Playwright may have a loop going already."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def run(work):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()
