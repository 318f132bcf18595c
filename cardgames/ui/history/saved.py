"""The history in a browser's storage. Entries lie in short pages, so an answer rewrites little."""

import secrets
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from cardgames.ui.history.entry import Entry, EntryId, compact, is_count, is_mark, read_entries
from cardgames.ui.history.history import History
from cardgames.ui.history.progress import Answer, Progress
from cardgames.ui.history.summary_text import LONGEST_PROGRESS, VERSION
from cardgames.ui.speech import words
from cardgames.ui.stored import read_stored, stored_damaged
from cardgames.ui.stored_texts import StoredTexts, texts_store
from cardgames.ui.stores import Kept, Store

PAGE_LENGTH = 20


@lru_cache(maxsize=8)
def _read_summary(text: str) -> Progress:
    return History.read(text).summary if text else Progress()


@lru_cache(maxsize=256)
def _read_page(text: str) -> tuple[Entry, ...]:
    return read_entries(read_stored(text, "progress", PAGES.version).get("entries"))


def _write_page(entries: Iterable[Entry]) -> str:
    return compact({"version": PAGES.version, "entries": list(entries)})


def _read_device(text: str) -> EntryId:
    fields = read_stored(text, "progress", DEVICE.version)
    if not (is_mark(mark := fields.get("mark")) and is_count(number := fields.get("number"))):
        raise stored_damaged("progress")
    return EntryId(mark, number)


SUMMARY: Store = Store(
    "progress",
    VERSION,
    words("store-history"),
    _read_summary,
    lambda ours, theirs: History(_read_summary(ours).merged(_read_summary(theirs))).write(),
    LONGEST_PROGRESS,
    is_progress=True,
)
PAGES: Store = Store(
    "history-*",
    1,
    words("store-history"),
    _read_page,
    lambda ours, theirs: _write_page(History.of(_read_page(ours) + _read_page(theirs)).entries),
    is_progress=True,
)
# It is erased with the history, so that a backup from before never shares its ids.
DEVICE: Store = Store("device", 1, words("store-history"), _read_device, None, is_progress=True)
TRIED = texts_store("tried", 1, words("store-history"), is_progress=True)
"""An earlier release's. It is read once, into the summary."""


def new_id(kept: Kept) -> EntryId:
    text = kept.get(DEVICE.name)
    device, number = _read_device(text) if text else (secrets.token_hex(8), 0)
    kept[DEVICE.name] = compact({"version": DEVICE.version, "mark": device, "number": number + 1})
    return EntryId(device, number + 1)


def load(kept: Kept) -> History:
    pages = kept.of(PAGES).values()
    entries = (entry for text in pages for entry in _read_page(text))
    return History.of(entries, _read_summary(kept.get(SUMMARY.name, "")))


def save(kept: Kept, before: History, after: History, changed: Entry | None = None) -> None:
    """Write what differs. If only the entry `changed` does, only its page is looked at."""
    if changed and after.summary is before.summary:
        page = changed.number // PAGE_LENGTH
        near = [each for each in after.entries if each.number // PAGE_LENGTH == page]
        kept.update(_pages(near))
        return
    summary = (
        {} if after.summary == before.summary else {SUMMARY.name: History(after.summary).write()}
    )
    kept.update(dict.fromkeys(kept.of(PAGES), "") | _pages(after.entries) | summary)


def _pages(entries: Iterable[Entry]) -> dict[str, str]:
    pages = defaultdict(list)
    for entry in entries:
        pages[f"history-{entry.device}-{entry.number // PAGE_LENGTH}"].append(entry)
    return {name: _write_page(page) for name, page in pages.items()}


def take_in_released(kept: Kept, drafts: StoredTexts) -> bool:
    """Move an earlier release's tried problems and test marks into the summary, if it has any."""
    tried, tests = StoredTexts(kept, TRIED).keys(""), drafts.keys("test/")
    if not (tried or tests) or SUMMARY.name in kept.unreadable:
        return False
    sittings = {}
    for key in tests:
        sitting, *marks = drafts.get(key).split() or ["first"]
        game, _, rules = key.removeprefix("test/").partition(" ")
        drafts.put(f"sitting/{game} {rules}", sitting)
        if marks:
            sittings[f"test/{game} {rules}/{sitting}"] = {
                f"{game}/tonight/{mark[1:]}": Answer(
                    0, "unaided" if mark[0] == "+" else "wrong", True
                )
                for mark in marks
            }
    old = _read_summary(kept.get(SUMMARY.name, ""))
    summary = replace(old, tried=dict.fromkeys(tried) | old.tried, sittings=sittings | old.sittings)
    kept.update({SUMMARY.name: History(summary).write(), TRIED.name: ""})
    drafts.drop("test/")
    return True
