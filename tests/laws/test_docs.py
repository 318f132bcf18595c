import doctest
import re
import shlex
from pathlib import Path

import pytest

from cardgames import scala40, scopa
from cardgames.app.cli import main

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs" / "reference"


@pytest.mark.parametrize("page", ["python.md", "rules.md", "tournaments.md", "../../README.md"])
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


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_in_the_manual_leads_somewhere():
    broken = []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
