"""Homework, from the teacher's ticks to the grid, on the site and on a laptop."""

import random

import pytest

from cardgames.features.course.homework import HandIn
from cardgames.features.course.homework_code import LETTERS, read_code, write_code
from cardgames.features.course.homework_link import Assignment, set_homework_address, task_names
from cardgames.features.exercises.sets import ExerciseSet, OwnExercise
from cardgames.games import GAMES
from cardgames.ui.address import Address
from cardgames.ui.built_site import BUILT_SITE_VARIABLE, BuiltSite
from cardgames.ui.names import plain
from tests.classroom.in_class import add_class, block, drop, saved, spreadsheet, text_of
from tests.visitor import Visitor, parts

THE_SUM = ("hand-8c", "table-6d", "table-2d", "play")
MISTAKE = "Taking a sum when an equal card is there"
POSITION = ("hand.7c-2b", "table.7d-4s-3b", "fox.none", "task.play", "v1")


@pytest.fixture(params=["laptop", "site"])
def teacher(request, results, monkeypatch):
    if request.param == "site":
        monkeypatch.setenv(BUILT_SITE_VARIABLE, BuiltSite().write())
    teacher = Visitor()
    add_class(teacher, "2B", "Anna, Bea, Gian Luca, Di")
    return teacher


def set_homework(teacher, *tasks):
    """Return the pupils' address."""
    teacher.go("teach/homework/1").tap("new", *(f"tick-{task}" for task in tasks), "set")
    return link_on(teacher)


def link_on(visitor):
    return block(visitor, "copy")["link"].partition("#")[2]


def do_task(pupil, number, slip=False):
    pupil.tap(f"task-{number}")
    while "stage" in pupil.screen:
        if slip and "tempting-sum" in pupil.session.page.problem._name:
            pupil.tap(*THE_SUM)
        pupil.follow_hints()
        pupil.tap("next" if any(e.get("id") == "next" for e in parts(pupil.screen)) else "another")
    return pupil


def code_on(pupil):
    return next(e["text"] for e in parts(pupil.screen) if e.get("look") == "homework-code")


def grid(teacher):
    return {
        row["name"]: [c["text"] for c in row["cells"]] for row in block(teacher, "grid")["rows"]
    }


def test_a_code_is_short_and_every_slip_is_caught():
    chance = random.Random(1)
    for tasks in range(1, 13):
        states = tuple(chance.randrange(32) for _ in range(tasks))
        code = write_code("id", states).replace("-", "")
        assert len(code) <= 16
        typed = " ".join(code).lower().replace("0", "O").replace("1", "l")
        assert (read_code("id", tasks, typed), read_code("other", tasks, code)) == (states, None)
        slips = {
            code[:n] + each + code[n + 1 :] for n in range(len(code)) for each in [*LETTERS, ""]
        }
        slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
        assert [each for each in slips - {code} if read_code("id", tasks, each)] == []


def test_a_code_of_version_1_is_read():
    assert read_code("0123456789", 3, "J9P2-2SC8") == (7, 1, 0)


def test_codes_links_and_files_fill_one_grid(teacher):
    address = set_homework(teacher, "scopa.captures", "scopa.4")
    assert "Anna" not in address
    anna = (
        do_task(do_task(Visitor(address), 1, slip=True), 2).tap("hand-in").tap("sign", typed="anna")
    )
    bea = do_task(Visitor(address), 2).tap("hand-in")
    luca = do_task(Visitor("scopa/1").follow_hints().go(address), 1).tap("hand-in")
    file = saved(luca.tap("sign", typed="Gian Luca").tap("save-homework"))
    assert {each.name.split("/")[1] for each in HandIn.read(file).history.entries} == {"4"}
    assert "One task is not finished" in text_of(bea)

    wrong = f"Di {code_on(bea)[:-1]}"
    lines = [f"[12/03, 18:04] Mum: here it is https://a.example/#{link_on(anna)}", wrong]
    teacher.tap("codes", typed="\r\n".join([*lines, f"2. Bea\t{code_on(bea).lower()}"]))
    assert block(teacher, "lines")["value"] == wrong
    assert "counted once: 1" in drop(teacher, a=file, again=file)
    out_of = luca.session.page._homework.tasks[0].out_of
    assert grid(teacher.reloaded()) == {
        "Anna": [f"{out_of - 1} / {out_of}", "5 / 5", f"{out_of + 4} / {out_of + 5}"],
        "Bea": ["–", "5 / 5", f"5 / {out_of + 5}"],
        "Di": ["–", "–", "Missing"],
        "Gian Luca": [f"{out_of} / {out_of}", "–", f"{out_of} / {out_of + 5}"],
    }
    assert f"{MISTAKE} (1)" in text_of(teacher)
    assert "no proof against cheating" in text_of(teacher)
    first, _, missing, _ = (list(row.values()) for row in spreadsheet(teacher))
    assert first == ["Anna", "Done", str(out_of - 1), "5", str(out_of + 4), MISTAKE]
    assert missing[:3] == ["Di", "Missing", ""]


@pytest.mark.parametrize(
    "line",
    [
        "Gian Luca {}",
        "{} gian luca",
        "GIAN LUCA: {}.",
        '"Gian","Luca","{}"',
        "3) Gian Luca - {}",
        "12/03/27, 18:04 - Mamma: Gian Luca {}",
        "[18:04] Gian Luca: {}",
    ],
)
def test_a_line_is_read_as_it_comes(results, line):
    teacher = Visitor()
    add_class(teacher, "2B", "Gian Luca")
    set_homework(teacher, "scopa.captures")
    code = write_code(teacher.screen["address"].rpartition("/")[2], [6]).replace("-", " ")
    assert grid(teacher.tap("codes", typed=line.format(code))) == {"Gian Luca": ["4 / 5", "4 / 5"]}


def test_the_same_tasks_in_a_later_week_start_afresh_and_codes_find_their_own_week(teacher):
    first = set_homework(teacher, "scopa.captures")
    pupil = do_task(Visitor(first), 1).tap("hand-in")
    old = code_on(pupil)
    assert "To do" in text_of(pupil.go(set_homework(teacher, "scopa.captures")))
    assert grid(teacher.tap("codes", typed=f"Anna {old}"))["Anna"] == ["–", "Missing"]
    assert grid(teacher.go("teach/homework").tap("homework-2"))["Anna"] == ["5 / 5", "5 / 5"]
    assert grid(teacher.tap("remove-code-1"))["Anna"] == ["–", "Missing"]
    assert "homework-2" in text_of(pupil.go("homework"))


def test_a_homework_runs_under_the_classes_rules_and_changes_no_setting(teacher):
    teacher.go("teach/homework/new").tap("homework-scopa-alley", "tick-scopa.4", "set")
    pupil = Visitor("scopa/1").follow_hints().go(link_on(teacher)).tap("start")
    assert (pupil.screen["rules"], pupil.screen["link_bar"]) == ("Alley rules", None)
    assert pupil.reloaded().screen["rules"] == "Alley rules"
    assert pupil.go("scopa/4").screen["rules"] == "Standard rules"


def test_a_first_try_stands_and_a_sibling_has_their_own_turn(teacher):
    address = set_homework(teacher, "scopa.4")
    home = do_task(Visitor(address), 1, slip=True)
    first = code_on(home.tap("hand-in").tap("sign", typed="Anna"))
    assert code_on(do_task(home.go(address), 1).tap("hand-in")) == first
    assert "To do" in text_of(home.go(address).tap("not-me", "turn-1"))
    assert code_on(do_task(home, 1).tap("hand-in")) != first
    assert code_on(home.go(address).tap("not-me", "turn-0", "hand-in")) == first


def test_own_exercises_are_set_done_and_handed_in_by_a_link(teacher):
    words = "<b>Take the seven</b>"
    exercises = ExerciseSet(
        GAMES["scopa"].game, "Ours", (OwnExercise(GAMES["scopa"].game, POSITION, words),)
    )
    teacher.go(set_homework_address(task_names(sets=[exercises.pack()]))).tap("set")
    pupil = Visitor(link_on(teacher))
    assert pupil.tap("start").screen["stage"]["prose"][0]["text"] == words
    pupil.follow_hints().tap("next", "hand-in").tap("sign", typed="Di")
    assert grid(teacher.go(link_on(pupil)).tap("add-to-1"))["Di"] == ["1 / 1", "1 / 1"]


def test_namesakes_who_sign_alike_are_never_written_into_one_row(teacher):
    teacher.go("teach/classes/1").tap("names", typed="Eva B., Eva R.")
    address = set_homework(teacher, "scopa.captures", "scopa.choices")
    one, two = (do_task(Visitor(address), task).tap("hand-in") for task in (1, 2))
    teacher.tap("codes", typed=f"Eva {code_on(one)}\neva {code_on(two)}")
    said = drop(teacher, a=saved(two.tap("sign", typed="Eva").tap("save-homework")))
    assert (said.count("is not added yet, because"), "up to date" in said) == (3, False)
    assert {row[-1] for row in grid(teacher).values()} == {"Missing"}
    rows = grid(teacher.tap("whose-2-6", "whose-1-5", "leave-out-3"))
    assert (rows["Eva B."][:2], rows["Eva R."][:2]) == (["5 / 5", "–"], ["–", "5 / 5"])
    assert ("Eva" in rows, "not added yet" in text_of(teacher)) == (False, False)
    assert "not added yet" in text_of(teacher.tap("codes", typed=f"Eva {code_on(two)}"))


def test_the_fuller_code_outlasts_a_merge_and_an_old_backup(teacher):
    pupil = Visitor(address := set_homework(teacher, "scopa.captures", "scopa.choices"))
    half = code_on(do_task(pupil, 1).tap("hand-in"))
    whole = code_on(do_task(pupil.go(address), 2).tap("hand-in"))
    page = teacher.tap("codes", typed=f"Gian Luca {half}").screen["address"]
    early = saved(teacher.go("teach/classes/1").tap("back-up"))
    teacher.go(page).tap("codes", typed=f"Luca {whole}").tap("is-5-3")
    assert grid(teacher)["Gian Luca"][-1] == "10 / 10"
    late = saved(teacher.go("teach/classes/1").tap("back-up"))
    teacher.go(page).tap("remove-code-3")
    for backup, total in ((early, "5 / 10"), (late, "10 / 10"), (early, "10 / 10")):
        drop(teacher.go("teach/classes"), "backup", a=backup)
        assert grid(teacher.go(page))["Gian Luca"][-1] == total


def test_one_spreadsheet_holds_every_homework_of_a_class(teacher):
    for name, tasks in (("Anna", ["scopa.captures"]), ("Bea", ["scopa.choices", "scopa.sweeps"])):
        pupil = do_task(Visitor(set_homework(teacher, *tasks)), 1).tap("hand-in")
        teacher.tap("codes", typed=f"{name} {code_on(pupil)}")
    lines = spreadsheet(teacher.go("teach/homework/1"))
    assert list(lines[0])[1:3] == [
        "Finished (out of 2)",
        "2026-06-15 Practise: Taking cards (out of 5)",
    ]
    assert [list(each.values()) for each in lines[:3]] == [
        ["Anna", "1", "5", "Missing"],
        ["Bea", "0", "Missing", "5"],
        ["Di", "0", "Missing", "Missing"],
    ]


def test_a_code_typed_under_the_wrong_class_names_the_right_one(teacher):
    pupil = do_task(Visitor(set_homework(teacher, "scopa.captures")), 1).tap("hand-in")
    other = add_class(teacher, "3A", "Anna")
    teacher.go(f"teach/homework/{other}").tap("new", "tick-scopa.4", "set")
    assert "set for another class: 2B" in text_of(
        teacher.tap("codes", typed=f"Anna {code_on(pupil)}")
    )
    assert grid(teacher) == {"Anna": ["–", "Missing"]}


def test_work_for_another_class_is_not_taken_in(teacher):
    pupil = do_task(Visitor(set_homework(teacher, "scopa.captures")), 1)
    file = saved(pupil.tap("hand-in").tap("sign", typed="Anna").tap("save-homework"))
    other = add_class(teacher, "3A", "Anna")
    said = drop(teacher.go(f"teach/class/{other}"), a=file)
    assert ("set for another class: 2B" in said, "up to date" in said) == (True, False)


def test_work_in_a_live_class_fills_the_same_grid(group, seat):
    teacher = seat("teacher")
    add_class(teacher, "2B", "Anna, Bea")
    tablet = seat("a").tap("name-1")
    address = set_homework(teacher, "scopa.captures")
    assert "will not open from home" in teacher.tap("send").text
    assert "your teacher has this work already" in do_task(tablet, 1).tap("hand-in").text
    tablet.go("").tap("not-me", "name-2", "keep-progress", "homework", "homework-1")
    assert "To do" in tablet.text
    group.tick()
    assert grid(teacher) == {"Anna": ["5 / 5", "5 / 5"], "Bea": ["–", "Missing"]}

    at_home = Visitor("homework")
    drop(at_home, "homework-file", a=saved(teacher.tap("save-homework")))
    assert at_home.screen["address"] == address.partition("?")[0]
    teacher.tap("site", typed="school.example/cards")
    assert block(teacher, "qr")["link"] == f"https://school.example/cards/#{address}"
    assert ["from home" in teacher.text, "GitHub" in teacher.text] == [False, False]


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("homework/scopa.4/scopa.5", "cut short"),
        ("homework/scopa.4/v2", "newer"),
        ("homework/scopa.999/v1", "does not have"),
        ("homework/scopa/v1", "damaged"),
        ("homework/set.AAAA/v1", "cut short"),
        ("homework/scopa.4/rules.moon/v1", "moon"),
        ("homework/v1", "1 to 12"),
        ("teach/homework/in/AAAA", "damaged"),
    ],
)
def test_a_bad_link_says_why(results, address, cause):
    assert cause in Visitor(address).screen["notice"]


def test_the_projector_shows_the_square_and_no_name(teacher):
    address = set_homework(teacher, "scopa.4")
    shown = teacher.tap("project").reloaded()
    assert (block(shown, "qr")["link"].endswith(address), "Anna" in text_of(shown)) == (True, False)


def test_no_repository_is_asked_for_when_there_is_a_class_or_a_site(seat, monkeypatch):
    in_class = seat("teacher", "teach/online")
    monkeypatch.setenv("CARDGAMES_SITE", "https://school.example/")
    for teacher in (in_class, Visitor("teach/online")):
        assert (block(teacher, "qr") is None, "GitHub" in text_of(teacher)) == (False, False)
        assert "GitHub" in text_of(teacher.tap("binder"))


def test_a_homework_carries_the_name_of_its_rules(teacher):
    name = "2/B 100%25 è"
    teacher.go("scopa/4?rules=standard+target=31").go("house/scopa").tap("kept-scopa-0")
    teacher.tap("name", typed=name).tap("keep")
    link = set_homework(teacher, "scopa.4")
    pupil = Visitor(link).tap("task-1").reloaded()
    assert plain(pupil.screen["rules"]) == name
    assert pupil.stored.get("houses", "") == ""
    named = Assignment.read(Address.read(link).path[1:])[0]
    assert named.id == Assignment(named.tasks, named.rules).id
