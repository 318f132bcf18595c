"""What holds for every test and notebook."""

import secrets
from random import Random

collect_ignore_glob = [
    "tests/*.ipynb"
]  # Their game is registered only by the test that opens them.


def pytest_collectstart(collector):
    """nbval compares each cell's plain text. A test of the lessons holds the saved HTML instead."""
    if collector.path.suffix == ".ipynb":
        collector.skip_compare += ("text/html",)
        if collector.path.parent.name == "explore":
            collector.skip_compare += ("stderr",)  # matplotlib reports building its font cache.


def pytest_runtest_setup(item):
    """Fresh deals differ from each other, but are the same on every run of a test."""
    secrets.randbelow = Random(item.nodeid).randrange
