"""`cardgames new-lesson` and `cardgames check`, as a teacher types them."""

import io
import re
import shlex
from contextlib import redirect_stdout

import nbformat
import pytest

from cardgames.app.cli import main
from cardgames.features.library import folder as folders
from cardgames.features.library.teacher import supervisor as vetting
from tests.notebooks import IMPORT, MELD, TAKE, Text, write


def check(*words):
    """The exit status, and what is said under each heading of the report."""
    with redirect_stdout(io.StringIO()) as out:
        status = main(["check", *map(str, words)])
    assert "Traceback" not in out.getvalue()
    return status, dict(re.findall(r"(?m)^(\S.*)\n((?:    .*\n)*)", out.getvalue()))


def test_starters_are_valid_notebooks_that_pass_the_check_they_suggest(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    for typed in [
        "",
        "",
        "--lang IT",
        "Le scale più belle --game 'Scala Quaranta' --lang it --dir scala40",
        "'a b/Melds.ipynb' --game SCALA40",
        "'Class 3/4: sums?'",
        "week/",
    ]:
        assert main(["new-lesson", *shlex.split(typed)]) == 0
    made = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.ipynb")}
    assert made == {
        *("my-lesson.ipynb", "my-lesson-2.ipynb", "la-mia-lezione.ipynb", "week/my-lesson.ipynb"),
        *("scala40/le-scale-più-belle.ipynb", "a b/Melds.ipynb", "class-3-4-sums.ipynb"),
    }
    for name in made:
        nbformat.validate(nbformat.read(name, as_version=4))
    said = capsys.readouterr().out
    assert str(tmp_path / "my-lesson.ipynb") in said
    status, report = check(*shlex.split(re.findall(r"cardgames check (.*)", said)[0]))
    assert status == 0
    assert set(report) == {
        *(f"{name}: fine, 3 exercises" for name in made),
        "Notebooks: 7. Exercises solved from their hints: 21. No faults.",
    }


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("new-lesson Mine", "is there already"),
        ("new-lesson mine.ipynb", "is there already"),
        ("new-lesson ???", "needs a letter or a digit"),
        ("new-lesson " + "x" * 300, "at most 80"),
        ("new-lesson --game scoppa", "Did you mean “scopa”?"),
        ("new-lesson --dir notes.txt", "cannot be written"),
        ("check nowhere", "There is no folder"),
        ("check nowhere --lang it", "non esiste"),
        ("check gone.ipynb", "There is no notebook"),
        ("check empty", "Start one with"),
        ("check notes.txt", "is not a notebook"),
        ("check . --rules allee", "Did you mean “alley”?"),
        ("serve --no-browser --port 0 --lessons nowhere", "There is no folder"),
        ("serve --no-browser --port 0 --lessons mine.ipynb", "is a file"),
    ],
)
def test_a_bad_command_names_its_cause_and_changes_nothing(
    typed, cause, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    for name in ("mine.ipynb", "notes.txt"):
        (tmp_path / name).write_text("my work")
    assert main(typed.split()) == 2
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.rglob("*.*")] == ["my work"] * 2


def test_too_many_notebooks_are_refused_before_any_is_run(tmp_path, capsys):
    for number in range(folders.MOST_NOTEBOOKS + 1):
        (tmp_path / f"{number}.ipynb").touch()
    assert main(["check", str(tmp_path)]) == 2
    assert "the limit is 100" in capsys.readouterr().err


def goal(hand, table, asked):
    return f'puzzle(scopa.position(hand="{hand}", table="{table}"), goal=scopa.{asked})'


FAULTS = {
    goal("7z 2b", "7d", "sweeps()"): "There is no card “7z”",
    goal("7c 2b", "7c", "sweeps()"): "appears too often",
    goal("7c 2b", "7d 4s 3b", 'takes("4s 3b")'): "must take it, not 4 + 3",
    goal("7c 2b", "7d 4s 3b", 'takes("5d")'): "The 5 of coins cannot be found",
    goal("7c 2b", "7d 4s", "sweeps()"): "These are all the moves allowed",
    goal("7c 2b", "7d", "sweeps"): "needs a goal with its brackets",
    goal("7c 2b", "7d", "sweep()"): "Did you mean “sweeps”?",
    goal("7c 2b", "7d", 'takes("7d", skill="captur")'): "Did you mean “captures”?",
    TAKE[:-1]: "Python cannot read line 1",
    TAKE.replace("puzzle", "puzle"): "Did you mean “puzzle”?",
    TAKE.replace('scopa.takes("7d")', "scala40.opens()"): "from the other game",
    TAKE[:-1] + ', hlep="worked")': "hlep",
    f"{TAKE}\n{TAKE}": "a cell of its own",
    'puzzle("7c 2b", scopa.sweeps())': "starts with a position",
    'scopa.ask.values("4d")': "not an exercise yet",
    'quiz(scala40.ask.worth("Kh Kd Kx"))': "There is no card “Kx”",
    'quiz(scala40.ask.wort("Kh Kd Kc"))': "Did you mean “worth”?",
    'rule(scopa, "summ")': "Did you mean “sum”?",
    'rule("scopa", "sum")': "with no quotation marks",
    'rule(scopa, "sum", under="refil=yes")': "Did you mean “refill”?",
    "from cardgames.lesson import quizz": "Did you mean “quiz”?",
    "1 / 0": "ZeroDivisionError",
    "raise KeyboardInterrupt": "KeyboardInterrupt",
    "exit()": "tells Python to stop",
    "import sys; sys.exit(0)": "tells Python to stop",
    'input("Name?")': "waits for typing",
    "import os; os._exit(0)": "brought Python down",
    'turn = scala40.your_turn("Kh Zz")': "“Zz”",
}
NOTES = {
    "%matplotlib inline\n!touch ran": "The course skips them",
    'puzzle(scala40.your_turn("3h 4h 6h 8h Jh Kh 7c Jc 8d Jd 2s 3s 4s 9s"), scala40.opens())': (
        "1 short of 40"
    ),
    Text("![a king](king.png)"): "Pictures are not shown",
    Text("<script>1</script>"): "shown to pupils as text",
}
DAMAGED = {
    "cut.ipynb": (b'{"cells": [\n{"id"', "damaged at line 2"),
    "nothing.ipynb": (b"", "The file is empty"),
    "list.ipynb": (b"[1]", "cells cannot be read"),
    "odd cells.ipynb": (b'{"cells": [{"source": 3}]}', "cells cannot be read"),
    "latin.ipynb": ('{"cells": "è"}'.encode("latin-1"), "not UTF-8"),
    "huge.ipynb": (b" " * 6_000_000, "larger than 5 MB"),
}


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    write(folder / "faults.ipynb", IMPORT, *FAULTS, "puzzle(turn, scala40.opens())", TAKE)
    write(folder / "notes.ipynb", IMPORT, *NOTES, f"%%time\nprint('{{}}')\n{TAKE}")
    write(folder / "no import.ipynb", TAKE, ids=False)
    write(folder / "marks.ipynb", "open('ran', 'w')")
    write(folder / "po.ipynb", IMPORT, MELD).with_suffix(".it.po").write_text("msgid oops\n?")
    for name, (content, _) in DAMAGED.items():
        (folder / name).write_bytes(content)
    status, report = check(folder)
    assert status == 1
    assert not (folder / "ran").exists()
    return report


@pytest.mark.parametrize(("place", "source"), list(enumerate(FAULTS, start=2)))
def test_every_fault_is_named_by_notebook_cell_and_cause(checked, place, source):
    said = checked[f"faults.ipynb: FAULT in cell {place} (id c{place})"]
    assert f"| {source.splitlines()[0]}" in said
    assert FAULTS[source] in said.splitlines()[-1]


def test_a_cell_that_only_needs_a_faulty_one_is_not_blamed(checked):
    assert sum(heading.startswith("faults.ipynb") for heading in checked) == len(FAULTS)


@pytest.mark.parametrize(("place", "source"), list(enumerate(NOTES, start=2)))
def test_what_may_be_meant_is_only_a_note(checked, place, source):
    assert NOTES[source] in checked[f"notes.ipynb: note on cell {place} (id c{place})"]
    assert "notes.ipynb: fine, 2 exercises" in checked


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_file_is_named(checked, name):
    assert DAMAGED[name][1] in checked[f"{name}: FAULT"]


def test_a_missing_import_a_damaged_translation_and_a_stranger_are_named(checked):
    assert "from cardgames.lesson import" in checked["no import.ipynb: FAULT in cell 1"]
    assert "“po.it.po” is damaged" in checked["po.ipynb: FAULT"]
    assert "was not run" in checked["marks.ipynb: note"]


def test_an_exercise_must_be_solvable_under_the_rules_checked(tmp_path):
    last_card = 'puzzle(scopa.position(hands="7c /", table="7d", stock=""), scopa.sweeps())'
    fifteen = goal("7c 2b", "8d", "sweeps()")[:-1] + ', when="quindici")'
    notebook = write(tmp_path / "last.ipynb", IMPORT, last_card, fifteen)
    status, report = check(notebook)
    assert (status, "last.ipynb: fine, 2 exercises" in report) == (0, True)
    assert "passed over" in report["last.ipynb: note on cell 2 (id c2)"]
    status, report = check(notebook, "--rules", "Standard", "--lang", "it")
    assert status == 1
    assert 'when="alley"' in report["last.ipynb: ERRORE nella cella 2 (id c2)"]


@pytest.mark.slow
def test_endless_and_greedy_cells_are_named_and_those_below_still_checked(tmp_path, monkeypatch):
    monkeypatch.setattr(vetting, "SECONDS", 3)
    monkeypatch.setattr(vetting, "MOST_MB", 200)
    greedy = "kept = b'x' * 200 * 2**20\nwhile True: pass"
    status, report = check(write(tmp_path / "a.ipynb", IMPORT, "while 1: print(1)", greedy, "oops"))
    assert status == 1
    assert "not finished after 3 seconds" in report["a.ipynb: FAULT in cell 2 (id c2)"]
    assert "more than 200 MB" in report["a.ipynb: FAULT in cell 3 (id c3)"]
    assert "“oops” is not known" in report["a.ipynb: FAULT in cell 4 (id c4)"]


def test_a_terminal_that_lacks_a_letter_still_gets_the_report(tmp_path):
    write(tmp_path / "più.ipynb", IMPORT, MELD)
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True)) as out:
        assert main(["check", str(tmp_path)]) == 0
    assert b"pi?.ipynb: fine" in out.buffer.getvalue()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["scopa", "scala40"])
def test_our_own_course_passes(game):
    status, report = check(folders.lessons_folder() / game)
    notebooks = len(list(folders.lessons_folder().glob(f"{game}/*.ipynb")))
    assert (status, sum(": fine, " in heading for heading in report)) == (0, notebooks)
