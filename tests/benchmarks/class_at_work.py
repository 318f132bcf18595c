"""A class's memory, its taps while others play the hard opponent, and a pile of homework."""

import asyncio
import json
import os
import random
import tempfile
from functools import cache
from pathlib import Path
from statistics import quantiles
from time import perf_counter, process_time
from unittest.mock import patch

import psutil

from cardgames.features.classroom import rows
from cardgames.features.classroom.classes import chosen_class
from cardgames.features.classroom.results import ClassResultsFile
from cardgames.features.classroom.work import WorkReader
from cardgames.features.match.seated_match import PACES, PERSON, SeatedMatch
from cardgames.games import GAMES
from cardgames.hosts.listeners import allow_sockets
from cardgames.ui.history.entry import Entry
from cardgames.ui.history.history import History
from cardgames.ui.history.progress import Progress
from tests.benchmarks.report import compare, show_load
from tests.browser.harness import served
from tests.browser.pupils import Pupil, teachers_address
from tests.ui.players import next_tap
from tests.visitor import Visitor

SIZE, CROWD, PLAYERS, PROBLEMS, MATCH_TAPS = 30, 300, 10, 10, 200
PRACTICE = ("scopa/practice/captures", "scala40/practice/opening")
PAUSE = PACES["quick"] / 1000
MEGABYTE = 1024 * 1024


@cache
def practice(number):
    """A pupil's address and taps, worked out beforehand so as not to slow the server."""
    guide = Visitor(address := f"{PRACTICE[number % 2]}?seed={number}")
    taps = []
    for _ in range(PROBLEMS):
        while not guide.runner.done:
            name, typed = guide.runner.next_tap()
            taps.append((name, typed or ""))
            guide.tap(name, typed=typed or "")
        taps.append(("another", ""))
        guide.tap("another")
    return address, taps


def hard_match(number):
    """The same for a match against the hard opponent, in either game by turns."""
    taught = list(GAMES.values())[number % 2]
    seated = SeatedMatch.new(taught, taught.game.rules.read(), (PERSON, "hard"), 2, number)
    guide, taps = Visitor(address := f"play/{taught.game.name}/menu"), [("file", seated.write())]
    guide.tap("file", typed=seated.write())
    while len(taps) < MATCH_TAPS and (name := next_tap(guide)):
        taps.append((name, ""))
        guide.tap(name)
    return address, taps


async def work(pupil, script, pause=0.0):
    """Seconds that each tap waited for its answer."""
    address, taps = script
    await pupil.send(kind="go", address=address)
    times, chance = [], random.Random(address)
    for tap in taps:
        await asyncio.sleep(pause * 2 * chance.random())
        start = perf_counter()
        assert (await pupil.tap(*tap))["notice"] is None
        times.append(perf_counter() - start)
    return times


async def seated(server, count):
    async def sit(number):
        pupil = Pupil(server.url)
        await pupil.join()
        await pupil.tap("nickname", f"Seat {number}")
        return pupil

    return await asyncio.gather(*map(sit, range(count)))


def memory(count):
    """Megabytes (PSS, which needs Linux) once all have solved their problems, and pupils short."""

    async def lesson(server):
        pupils = await seated(server, count)
        await asyncio.gather(*(work(each, practice(n % SIZE)) for n, each in enumerate(pupils)))
        return psutil.Process(server.process.pid).memory_full_info().pss / MEGABYTE

    with tempfile.TemporaryDirectory() as folder:
        results = ClassResultsFile(Path(folder, "class.sqlite"))
        with served(f"--class-size={count}", f"--results={results.path}") as server:
            megabytes = asyncio.run(lesson(server))
        return megabytes, count - sum(
            each.first_tries[0] == PROBLEMS for each in WorkReader().of(chosen_class(results))
        )


def slow_taps(matches):
    """The 95th percentile, in milliseconds, for the twenty who practise."""

    async def lesson(server):
        pupils = await seated(server, SIZE)
        players = [work(each, match, PAUSE) for each, match in zip(pupils, matches, strict=False)]
        playing = [asyncio.create_task(each) for each in players]
        others = (work(each, practice(n), PAUSE) for n, each in enumerate(pupils[PLAYERS:]))
        times = [took for each in await asyncio.gather(*others) for took in each]
        assert not any(each.done() for each in playing), "a match ran out of taps too soon"
        for each in playing:
            each.cancel()
        return quantiles(times, n=20)[-1] * 1000

    with served(f"--class-size={SIZE}") as server:
        return asyncio.run(lesson(server))


def homework(count):
    """Milliseconds a file, from the drop to the summary."""
    done = {f"scopa/{lesson}/{step}" for lesson in range(10) for step in range(6)}
    texts = (History(Progress(done)).write() for _ in range(count))
    files = [{"name": f"{n}.json", "text": text, "modified": 0} for n, text in enumerate(texts)]

    async def drop(server):
        teacher = Pupil(teachers_address(server))
        await teacher.join("teach/class")
        start = perf_counter()
        screen = await teacher.tap("homework", json.dumps({"files": files, "first": True}))
        assert screen["say"] == f"Pupils added: {count}."
        return (perf_counter() - start) * 1000 / count

    with served("--class-size=1") as server:
        return asyncio.run(drop(server))


def summary(pupils, entries):
    """Milliseconds of processor time to draw the summary first, and again after one answer each."""

    def answer(numbers, count):
        with group.changing() as file:
            for pupil in range(1, count + 1):
                made = (first._replace(at=n, number=n) for n in numbers)
                rows.add_work(file, pupil, made)

    def drawn():
        start = process_time()
        teacher.session.refresh()
        return (process_time() - start) * 1000

    first = Entry(0, "0" * 16, 0, "2027-01-02", "scopa", "standard", skill="captures")
    with tempfile.TemporaryDirectory() as folder:
        with patch.dict(os.environ, CARDGAMES_RESULTS=f"{folder}/class.sqlite"):
            teacher, group = Visitor("teach/class"), chosen_class(ClassResultsFile.chosen())
        group.add_pupils([f"Seat {number}" for number in range(pupils)])
        answer(range(entries), pupils)
        whole = drawn()
        answer([entries], SIZE)
        return drawn(), whole


def run() -> bool:
    allow_sockets()
    matches = [hard_match(number) for number in range(PLAYERS)]
    for number in range(SIZE):
        practice(number)
    show_load()
    quiet, busy = slow_taps([]), slow_taps(matches)
    (usual, lost), (crowded, lost_too) = memory(SIZE), memory(CROWD)
    taps = "Taps beside ten hard matches, p95 (baseline: without)"
    return all(
        [
            compare(taps, busy, quiet, round(max(3, 100 / quiet), 1)),
            compare("Memory with 30 at work (baseline: the limit)", usual, 200, 1, "MB"),
            compare("Memory with 300 (baseline: the limit)", crowded, 500, 1, "MB"),
            compare(
                "Pupils with a result lost (baseline: all)", lost + lost_too, SIZE + CROWD, 0, ""
            ),
            compare(
                "Each of 500 homework files (baseline: of 50)", homework(500), homework(50), 1.5
            ),
            compare("Summary of 1,960 after 30 answers (baseline: first)", *summary(1960, 20), 0.5),
            compare("Summary of 30 x 2,000 entries, likewise", *summary(SIZE, 2000), 0.5),
        ]
    )
