"""Write each notebook's outputs afresh: `python -m scripts.refresh_lessons [NOTEBOOK ...]`.

They are what a reader sees where no kernel runs: the task, the table and the folded answer, in
plain HTML and PNG. nbval compares the line of plain text that is saved beside them.
"""

import sys
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from html import escape
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_output

from cardgames.core.house import HouseRules
from cardgames.features.library.folder import lessons_folder
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import Lesson
from cardgames.games import GAMES
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.preferences import Preferences
from cardgames.ui.scene import Scene
from cardgames.ui.screen import StageView
from cardgames.ui.settings import Settings
from cardgames.ui.steps.attempt import LAST_RUNG
from cardgames.ui.steps.question_attempt import QuestionAttempt
from cardgames.ui.steps.runner import StepRunner
from cardgames.ui.steps.step import RuleText, Step
from scripts.refresh_essays import KERNEL, essays
from scripts.scene_picture import in_words, png, scene_svg

INDEX = lessons_folder() / "index.ipynb"
SEED = 0
MOST_TAPS = 3000


def notebooks() -> list[Path]:
    """The index and the lessons. The essays are refreshed by a script of their own."""
    found = {*lessons_folder().rglob("[!.]*.ipynb")} - {*essays()}
    return sorted(path for path in found if ".ipynb_checkpoints" not in path.parts)


def refreshed(path: Path) -> str:
    """The notebook's text, with its outputs as they should be."""
    notebook = nbformat.read(path, as_version=4)
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    values = {cell.id: value for cell, value in Lesson(path.parent.name, 0, path).values()}
    code = (cell for cell in notebook.cells if cell.cell_type == "code")
    for count, cell in enumerate(code, start=1):
        value, outputs = values[cell.id], []
        if isinstance(value, Step):
            outputs = list(_step(value, cell.outputs))
        elif isinstance(value, RuleText):
            outputs = [_html(_rule(value))]
        elif value is not None:
            outputs = [_html(_contents()) if path.samefile(INDEX) else new_output("display_data")]
        if outputs:
            outputs[0].update(output_type="execute_result", execution_count=count)
            outputs[0].data["text/plain"] = repr(value)
        cell.execution_count, cell.outputs = count, outputs
    return nbformat.writes(notebook) + "\n"


def _html(*lines: str) -> NotebookNode:
    return new_output("display_data", {"text/html": "\n".join(lines)})


def _tag(name: str, *texts: object) -> str:
    return "".join(f"<{name}>{escape(str(text), quote=False)}</{name}>" for text in texts)


def _contents() -> str:
    """The index's links are an output, so the running course takes their place."""
    library, lines = LessonLibrary(lessons_folder()), []
    for taught in GAMES.values():
        lines.append(_tag("h2", taught.game.title.say()))
        if tonight := library.tonight(taught.game):
            lines.append(f"<p>{_link(tonight)}</p>")
        lessons = library.built_in(taught.game).values()
        lines += ["<ol>", *(f"<li>{_link(lesson)}</li>" for lesson in lessons), "</ol>"]
    return "\n".join(lines)


def _link(lesson: Lesson) -> str:
    title, about = map(escape, lesson.heading("en"))
    return f'<a href="{lesson.path.relative_to(INDEX.parent).as_posix()}">{title}</a><br>{about}'


def _rule(rule: RuleText) -> str:
    title, text = rule.rule.title.say(), rule.text(rule.game.rules.read()).say()
    return f"<blockquote><p>{_tag('b', title)}</p>\n{_tag('p', text)}</blockquote>"


def _rules_for(step: Step) -> HouseRules:
    """The first preset that the step applies to, or else the options that it asks for."""
    read = step.game.rules.read
    presets = map(read, step.game.rules.PRESETS)
    return next((rules for rules in presets if step.task(rules, SEED)), None) or read(step.when)


def _step(step: Step, saved: list[NotebookNode]) -> Iterator[NotebookNode]:
    rules = _rules_for(step)
    (first, answer), *later = _solved(step, rules)
    asides = list(first["asides"])
    if rules != step.game.rules.read():
        asides.insert(0, f"Only under some rules. Here: {step.game.rules_name(rules).say()}.")
    yield _html(*(f"<p>{_tag('i', each)}</p>" for each in asides), *_task(first))
    if svg := scene_svg(first["scene"]):
        yield _picture(svg, in_words(first["scene"]), saved)
    folded = [_tag("p", " ".join(answer))]
    for stage, said in later:
        folded += [*_task(stage), _tag("p", " ".join(said))]
    choices = [choice["label"] for choice in first["scene"].get("choices") or ()]
    offered = [_tag("p", " · ".join(choices))] if choices else []
    yield _html(*offered, "<details><summary>Answer</summary>", *folded, "</details>")


def _solved(step: Step, rules: HouseRules) -> list[tuple[StageView, list[str]]]:
    """Follow the hints. For each of the step's tasks, its first screen and its answer."""
    task = step.task(rules, SEED)
    if task is None:
        raise ValueError(f"{step!r} applies under no preset, nor under its own `when`.")
    runner = StepRunner(
        step, task, Learner(Preferences(Settings(GAMES).playing(step.game, rules))), SEED
    )
    parts, attempt, remark = [], None, None
    for _ in range(MOST_TAPS):
        runner.update()
        ui = ScreenBuilder("en")
        stage = runner.draw(ui, [])
        if runner.attempt is not attempt:
            attempt = runner.attempt
            parts.append((stage, []))
            if isinstance(attempt, QuestionAttempt):
                parts[-1][1].append(ui.say(attempt.hint_at(LAST_RUNG).message))
        elif attempt.remark is not remark and not isinstance(attempt, QuestionAttempt):
            told, text = parts[-1][1], ui.say(attempt.remark.message)
            if told and text.startswith(told[-1]):
                told.pop()  # An opponent's turn is told again from its start at each move.
            told.append(text)
        remark = attempt.remark
        if runner.done:
            return parts
        name, typed = runner.next_tap()
        ui.taps[name].act(*([typed] if typed else []))
    raise ValueError(f"The hints of {step!r} go round in circles.")


def _task(stage: StageView) -> list[str]:
    return [f"<p>{_tag('b', stage['task'])}</p>", *_totals(stage["scene"])]


def _totals(scene: Scene) -> list[str]:
    if "totals" not in scene:
        return []
    totals = scene["totals"]
    rows = [_tag("th", totals["title"], *totals["head"])]
    rows += [_tag("td", line["label"], *line["numbers"]) for line in totals["lines"]]
    return ["<table>", *(f"<tr>{row}</tr>" for row in rows), "</table>"]


def _picture(svg: str, alt: str, saved: list[NotebookNode]) -> NotebookNode:
    """A picture of the same drawing is kept, as another machine may compress it differently."""
    drawing = sha256(svg.encode()).hexdigest()[:16]
    kept = (e.data["image/png"] for e in saved if e.get("metadata", {}).get("drawing") == drawing)
    data = next(kept, None) or b64encode(png(svg)).decode()
    metadata = {"drawing": drawing, "image/png": {"alt": alt}}
    return new_output("display_data", {"image/png": data}, metadata=metadata)


if __name__ == "__main__":
    for each in [Path(name) for name in sys.argv[1:]] or notebooks():
        each.write_text(refreshed(each), encoding="utf-8", newline="\n")
