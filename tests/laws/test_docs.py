import doctest
import re
import shlex
from pathlib import Path

import pytest

from cardgames import scala40, scopa
from cardgames.app.cli import main

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["python.md", "rules.md", "../README.md"])
def test_the_python_examples_are_true(page):
    text = (DOCS / page).read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert (failed, tried > 0) == (0, True)


def test_the_referee_examples_are_true(capsys):
    text = (DOCS / "referee.md").read_text("utf-8")
    examples = re.findall(r"^\$ cardgames (.*)\n([^$`]*)", text, re.MULTILINE)
    assert examples
    for command, answer in examples:
        main(shlex.split(command))
        assert "".join(capsys.readouterr()).split() == answer.split()


@pytest.mark.parametrize("package", [scopa, scala40])
def test_the_public_surface_is_documented(package):
    pages = ("python.md", f"{package.GAME.name}-tasks.md")
    page = "".join((DOCS / name).read_text("utf-8") for name in pages)
    assert [name for name in package.__all__ if not re.search(rf"`{name}[`(]", page)] == []
