"""A lesson reads as a lesson where no kernel runs."""

import json
import re
from base64 import b64decode

import pytest

from scripts.refresh_lessons import INDEX, notebooks, refreshed

every_notebook = pytest.mark.parametrize(
    "path", notebooks(), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


def outputs(path):
    cells = json.loads(path.read_bytes())["cells"]
    return {cell["id"]: [each["data"] for each in cell.get("outputs", ())] for cell in cells}


def html(shown):
    return "".join(line for each in shown for line in each.get("text/html", ()))


@every_notebook
def test_the_saved_outputs_are_not_stale(path):
    is_fresh = refreshed(path) == path.read_text(encoding="utf-8")
    assert is_fresh, "Run `make lessons`."


@every_notebook
def test_a_notebook_is_small_and_holds_only_what_a_code_host_shows(path):
    assert path.stat().st_size < 300_000
    assert "widgets" not in json.loads(path.read_bytes())["metadata"]
    for shown in filter(None, outputs(path).values()):
        assert "text/plain" in shown[0], "nbval would have nothing to compare"
        assert {kind for each in shown for kind in each} <= {"text/plain", "text/html", "image/png"}
        assert not re.search(r"<(script|style|svg)|style=", html(shown))


def test_a_step_is_its_task_then_its_table_then_its_folded_answer():
    task, table, answer = outputs(INDEX.parent / "scopa/04-choices.ipynb")["two-sums"]
    assert "Take the 7 of coins." in html([task])
    assert b64decode(table["image/png"]).startswith(b"\x89PNG")
    assert re.fullmatch(r"(?s)<details>.*7 \+ 1 = 8.*</details>", html([answer]))


def test_the_index_links_every_lesson_in_an_output_that_the_running_course_replaces():
    shown = outputs(INDEX)["course"]
    linked = [INDEX.parent / address for address in re.findall(r'href="(.*?)"', html(shown))]
    assert sorted([INDEX, *linked]) == notebooks()
