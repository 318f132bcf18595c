"""One homework's results for a class: pupils by tasks, who is missing, and common mistakes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardgames.core.tasks import Mistake
from cardgames.features.classroom.summary import shown_names
from cardgames.features.classroom.work import PupilWork
from cardgames.features.course.homework_code import FINISHED, NOT_BEGUN, read_code
from cardgames.features.homework.tasks import Answers, HomeworkTask, state_said
from cardgames.games import GAMES
from cardgames.ui.history.progress import Progress
from cardgames.ui.speech import words
from cardgames.ui.spreadsheet import csv_text


@dataclass(frozen=True)
class GridRow:
    """How one pupil did each task, in the states that a code holds."""

    pupil: int
    name: str
    states: tuple[int, ...]
    has_code: bool
    mistakes: tuple[Mistake, ...]

    @property
    def is_missing(self) -> bool:
        return not (self.has_code or any(self.states))

    @property
    def is_finished(self) -> bool:
        return min(self.states) >= FINISHED

    @property
    def score(self) -> int:
        return sum(max(state - FINISHED, 0) for state in self.states)


class Grid:
    """Where a task is known both from entries and from a code, the entries count."""

    def __init__(
        self,
        homework: str,
        tasks: Sequence[HomeworkTask],
        works: Sequence[PupilWork],
        codes: Mapping[int, str],
        lang: str,
    ) -> None:
        self.tasks, self._homework, self._lang = tasks, homework, lang
        names = shown_names([each.pupil for each in works], lang)
        rows = (self._row(w, names[w.pupil.id], codes.get(w.pupil.id, "")) for w in works)
        self.rows = sorted(rows, key=lambda row: row.name.casefold())
        self.out_of = sum(task.out_of for task in tasks)

    def _row(self, work: PupilWork, name: str, code: str) -> GridRow:
        answers = answers_to(self._homework, work.progress)
        coded = read_code(self._homework, len(self.tasks), code) or [NOT_BEGUN] * len(self.tasks)
        seen = (task.state(answers) for task in self.tasks)
        states = (a if a >= FINISHED else max(a, b) for a, b in zip(seen, coded, strict=True))
        slips = {
            (entry.game, mistake)
            for entry in work.entries
            if entry.slipped and entry.occasion.split("/")[:2] == ["homework", self._homework]
            for mistake in entry.slipped
        }
        known = (GAMES[game].mistakes.get(each) for game, each in sorted(slips) if game in GAMES)
        return GridRow(work.pupil.id, name, tuple(states), bool(code), tuple(filter(None, known)))

    @property
    def mistakes(self) -> list[tuple[Mistake, list[str]]]:
        """Each with the pupils who made it. The commonest comes first."""
        made = defaultdict(list)
        for row in self.rows:
            for mistake in row.mistakes:
                made[mistake].append(row.name)
        return sorted(made.items(), key=lambda each: -len(each[1]))

    def as_csv(self, separator: str) -> str:
        """A score is a plain number, since a spreadsheet would take 3/5 for a date."""
        lang = self._lang
        head = [
            words("column-nickname"),
            words("grid-status"),
            *(words("grid-out-of", title=t.title, out_of=t.out_of) for t in self.tasks),
            words("grid-out-of", title=words("grid-total"), out_of=self.out_of),
            words("grid-mistakes"),
        ]
        lines: list[list[object]] = [[each.say(lang) for each in head]]
        for row in self.rows:
            status = words("homework-done" if row.is_finished else "homework-begun")
            cells = (
                state - FINISHED if state >= FINISHED else state_said(task, state).say(lang)
                for task, state in zip(self.tasks, row.states, strict=True)
            )
            mistakes = " | ".join(each.title.say(lang) for each in row.mistakes)
            results = [*cells, row.score, mistakes]
            if row.is_missing:
                status, results = words("grid-missing"), [""] * len(results)
            lines.append([row.name, status.say(lang), *results])
        return csv_text(lines, separator)


def term_as_csv(grids: Sequence[tuple[str, Grid]], lang: str, separator: str) -> str:
    """Each pupil's total at each homework, under its title. The grids are all of one class."""
    head = [
        words("column-nickname"),
        words("term-finished", count=len(grids)),
        *(words("grid-out-of", title=title, out_of=grid.out_of) for title, grid in grids),
    ]
    lines: list[list[object]] = [[each.say(lang) for each in head]]
    missing = words("grid-missing").say(lang)
    for rows in zip(*(grid.rows for _, grid in grids), strict=True):
        totals = (missing if row.is_missing else row.score for row in rows)
        lines.append([rows[0].name, sum(row.is_finished for row in rows), *totals])
    return csv_text(lines, separator)


def answers_to(homework: str, progress: Progress) -> Answers:
    """From every device and turn. Each problem counts by its earliest try."""
    joined = Progress()
    for occasion, answers in progress.sittings.items():
        if occasion.split("/")[:2] == ["homework", homework]:
            joined = joined.merged(Progress(sittings={"": answers}))
    return joined.sittings.get("", {})
