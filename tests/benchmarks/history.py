"""What ten years of history cost a tap, beside a new learner's, in Python."""

import os
import time
from statistics import median
from unittest.mock import patch

from tests.benchmarks.report import compare
from tests.online import BINDER
from tests.ui.long_history import stored_after
from tests.visitor import Visitor

PROBLEMS = 150


def taps(stored):
    """Milliseconds of processor time for each tap, with the taps that answer apart."""
    visitor, every, answers = Visitor("scopa/practice/captures?seed=1", stored), [], []
    receive = visitor.session.receive

    def timed(message):
        start = time.process_time()
        screen = receive(message)
        every.append(1000 * (time.process_time() - start))
        return screen

    visitor.session.receive = timed
    for _ in range(PROBLEMS):
        visitor.follow_hints()
        answers.append(every[-1])
        visitor.tap("another")
    for _ in range(20):
        visitor.go("")
    return sum(every[:-20]) / len(every[:-20]), median(answers), median(every[-20:])


def run():
    stored = stored_after(3653)
    print(f"Ten years at 20 problems a day: {sum(map(len, stored.values())):,} characters stored.")
    taps({})
    met = []
    for host, variables in (("", {}), (" on Binder", BINDER)):
        with patch.dict(os.environ, variables):
            old, new = taps(dict(stored)), taps({})
        for what, ours, baseline in zip(
            ("A tap", "An answer", "The front page"), old, new, strict=True
        ):
            met.append(compare(f"{what} after ten years{host}", ours, baseline, 2))
    return all(met)
