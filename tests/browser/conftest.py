from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser

from tests.browser.harness import Server, chromium, served


@pytest.fixture(scope="session")
def server() -> Iterator[Server]:
    with served() as running:
        yield running


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with chromium() as running:
        yield running
