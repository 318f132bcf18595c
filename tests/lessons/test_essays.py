"""The essays as they are saved. nbval runs them, and compares what they print."""

import re

import nbformat
import pytest

from scripts.refresh_essays import answers, essays
from scripts.refresh_lessons import INDEX

every_essay = pytest.mark.parametrize("path", essays(), ids=lambda path: path.stem)


def prose(notebook):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")


@every_essay
def test_an_essay_is_saved_whole_with_its_plots_and_no_widget_state(path):
    notebook = nbformat.read(path, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    outputs = [output for cell in code for output in cell.outputs]
    kinds = {kind for output in outputs for kind in output.get("data", ())}
    assert [cell.execution_count for cell in code] == [*range(1, len(code) + 1)], "`make essays`"
    assert kinds == {"text/plain", "text/html", "image/png"}
    assert [each for each in outputs if each.get("name") == "stderr" or "ename" in each] == []
    assert "widgets" not in notebook.metadata
    assert path.stat().st_size < 300_000


@every_essay
def test_an_essay_asks_a_question_and_folds_its_answers_away(path):
    notebook = nbformat.read(path, as_version=4)
    assert re.match(r"# .*\?\n", notebook.cells[0].source)
    folded = re.findall(r"(?s)<details>.*?</details>", prose(notebook))
    assert len(folded) == len(answers(notebook)) >= 3


@every_essay
def test_the_prose_leaves_percentages_and_decimals_to_the_cells(path):
    text = re.sub(r"(?s)```.*?```", "", prose(nbformat.read(path, as_version=4)))
    assert re.findall(r"\d+%|\d\.\d+", text) == []


def test_the_index_links_every_essay_by_its_title_and_the_essays_links_lead_somewhere():
    index = prose(nbformat.read(INDEX, as_version=4))
    for path in essays():
        text = prose(nbformat.read(path, as_version=4))
        assert f"[{text.splitlines()[0].removeprefix('# ')}](explore/{path.name})" in index
        links = re.findall(r"\]\(([\w./-]+\.(?:ipynb|md))\)", text)
        assert [link for link in links if not (path.parent / link).exists()] == []
