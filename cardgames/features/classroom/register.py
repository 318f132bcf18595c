"""The class as a file for a spreadsheet: one row for each pupil."""

from collections.abc import Callable
from datetime import datetime

from cardgames.features.classroom.rows import Pupil
from cardgames.features.classroom.summary import ClassSummary
from cardgames.games import GAMES
from cardgames.ui.speech import words
from cardgames.ui.spreadsheet import csv_text

_COLUMNS = (
    *("column-nickname", "column-from", "column-seen", "column-where", "column-steps"),
    *("column-unaided", "column-helped", "column-wrong"),
    *("column-mastered", "column-shaky", "column-mistakes"),
)


def as_csv(
    summary: ClassSummary,
    where: Callable[[Pupil], str],
    local_time: Callable[[int], datetime],
    separator: str,
) -> str:
    lang = summary.lang
    skills = [skill for taught in GAMES.values() for skill in taught.skills.values()]
    rows: list[list[object]] = [[words(key).say(lang) for key in _COLUMNS]]
    for work in summary.works:
        pupil, progress = work.pupil, work.progress
        mastered = [s.title.say(lang) for s in skills if progress.standing(s.key).mastered]
        came = words("from-file" if pupil.handed_in else "from-class").say(lang)
        to_review = (summary.titles_for(pupil, each) for each in (summary.skills, summary.mistakes))
        rows.append(
            [
                summary.names[pupil.id],
                came if pupil.seen or pupil.handed_in else "",
                local_time(pupil.seen) if pupil.seen else "",
                where(pupil),
                len(progress.done),
                *work.first_tries,
                *(" | ".join(titles) for titles in (mastered, *to_review)),
            ]
        )
    return csv_text(rows, separator)
