"""The README's links come from the git remote, and are never invented."""

import re
import subprocess
from urllib.parse import unquote

import pytest

from scripts.readme_links import LINKS, README, NoLinksError, links, write_links


@pytest.fixture
def readme(tmp_path):
    subprocess.run(["git", "init", "--quiet", tmp_path], check=True)
    copy = tmp_path / "README.md"
    copy.write_bytes(README.read_bytes())
    return copy


def add_remote(readme, address, name="origin"):
    subprocess.run(["git", "remote", "add", name, address], cwd=readme.parent, check=True)


@pytest.mark.parametrize(
    "address",
    [
        "https://github.com/School/Cards",
        "https://github.com/School/Cards.git/",
        "https://name:hunter2@github.com/School/Cards.git",
        "git@github.com:School/Cards.git",
        "ssh://git@ssh.github.com:443/School/Cards.git",
    ],
)
def test_every_form_of_remote_gives_the_same_links(readme, address):
    add_remote(readme, address)
    write_links(readme)
    text = readme.read_text("utf-8")
    assert "(https://school.github.io/Cards/)" in text
    assert "/v2/gh/school/cards/HEAD?urlpath=voila%2Frender%2Flessons%2Findex.ipynb)" in text
    assert "hunter2" not in text
    assert LINKS.sub("", text) == LINKS.sub("", README.read_text("utf-8"))


def test_a_second_run_replaces_the_first(readme):
    add_remote(readme, "git@github.com:42/42.github.io.git")
    add_remote(readme, "git@github.com:club/cards.git", "club")
    assert "(https://42.github.io/)" in write_links(readme)
    write_links(readme, "club", "https://example.org/cards/")
    text = readme.read_text("utf-8")
    assert (text.count("badge_logo"), "42.github.io" in text) == (1, False)
    assert "(https://example.org/cards/)" in text


def test_the_notebooks_that_the_links_open_exist():
    opened = re.findall(r"lessons/.*?\.ipynb", unquote(links("club/cards", None)))
    assert [(README.parent / path).exists() for path in opened] == [True, True]


@pytest.mark.parametrize(
    ("address", "cause"),
    [(None, "no git remote"), ("https://example.org/a/b.git", "not on"), ("../copy", "not on")],
)
def test_without_a_remote_on_github_the_readme_is_left_alone(readme, address, cause):
    if address:
        add_remote(readme, address)
    with pytest.raises(NoLinksError, match=cause):
        write_links(readme)
    assert readme.read_bytes() == README.read_bytes()
