"""A summary as JSON, in this release's format and in the released one."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from cardgames.core.errors import UnreadableError
from cardgames.core.tasks import HARDEST
from cardgames.ui.history.days import YEAR_OF_LETTERS, DailyHand
from cardgames.ui.history.entry import OUTCOMES, is_count, is_day
from cardgames.ui.history.mastery import MistakeRecord, SkillRecord
from cardgames.ui.history.progress import Answer, Progress, WorkCounts
from cardgames.ui.speech import words
from cardgames.ui.stored import read_stored, stored_damaged

VERSION = 2
KIND = "cardgames-progress"
LONGEST_PROGRESS = 5_000_000  # More than a browser will store.

T = TypeVar("T")


def summary_fields(summary: Progress) -> dict[str, object]:
    later = {
        "tried": list(summary.tried),
        "days": dict(sorted(summary.days.items())),
        "sittings": {name: dict(sorted(a.items())) for name, a in sorted(summary.sittings.items())},
        "weeks": dict(sorted(summary.weeks.items())),
        "beaten": dict(sorted(summary.beaten.items())),
        "folded": dict(sorted(summary.folded.items())),
    }
    return {
        "kind": KIND,
        "version": VERSION,
        "place": summary.place,
        "done": sorted(summary.done),
        "skills": {name: [*vars(each).values()] for name, each in sorted(summary.skills.items())},
        "mistakes": {
            name: [*vars(each).values()] for name, each in sorted(summary.mistakes.items())
        },
    } | {name: value for name, value in later.items() if value}


def read_summary(text: str) -> tuple[Progress, object]:
    """Return the summary, and the rows of any entries that came with it."""
    data = read_stored(text, "progress", VERSION, LONGEST_PROGRESS)
    if data.get("kind") != KIND:
        raise UnreadableError(words("stored-foreign", what="progress"))
    summary = Progress(
        set(_texts(data.get("done"))),
        _table(data.get("skills"), lambda row: SkillRecord(*_counts(row, 5))),
        _table(data.get("mistakes"), lambda row: MistakeRecord(*_counts(row, 3))),
        _text(data.get("place")),
        dict.fromkeys(_texts(data.get("tried", []))),
        _table(data.get("days", {}), _text),
        _table(data.get("sittings", {}), lambda answers: _table(answers, _answer)),
        _table(
            data.get("weeks", {}), lambda row: WorkCounts(*_counts(row, len(WorkCounts._fields)))
        ),
        _table(data.get("beaten", {}), _count),
        _table(data.get("folded", {}), _count),
    )
    _check(all(each.level <= HARDEST for each in summary.skills.values()))
    _check(all(summary.sittings.values()))
    _check(all(map(YEAR_OF_LETTERS.fullmatch, summary.days.values())))
    _check(all(is_day(key[:10]) and key.count(" ") >= 2 for key in summary.weeks))
    _take_out_days(summary)
    return summary, data.get("entries", [])


def _take_out_days(summary: Progress) -> None:
    """Version 1 held a day's hand as a finished step. It had only the hardest level."""
    for name in sorted(each for each in summary.done if "/today/" in each):
        hand = DailyHand.named(re.sub(r"[^/]*$", str(HARDEST), name, count=1))
        outcome = next((each for each in OUTCOMES if name.endswith(f"/{each}")), None)
        if hand and outcome:
            summary.done.remove(name)
            hand.note(summary.days, outcome, done=True)


def _check(is_sound: bool) -> None:
    if not is_sound:
        raise stored_damaged("progress")


def _text(value: Any) -> str:
    _check(isinstance(value, str))
    return str(value)


def _texts(values: Any) -> list[str]:
    _check(isinstance(values, list))
    return list(map(_text, values))


def _count(value: Any) -> int:
    _check(is_count(value))
    return int(value)


def _counts(row: Any, length: int) -> list[int]:
    _check(isinstance(row, list) and len(row) == length)
    return list(map(_count, row))


def _answer(row: Any) -> Answer:
    _check(isinstance(row, list) and len(row) == len(Answer._fields) and row[1] in OUTCOMES)
    return Answer(_count(row[0]), row[1], bool(row[2]), _text(row[3]))


def _table(found: Any, read: Callable[[Any], T]) -> dict[str, T]:
    _check(isinstance(found, dict))
    return {name: read(value) for name, value in found.items()}
