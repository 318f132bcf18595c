"""Pupils' work on its way to the teacher, with no server: each visitor is given a seat."""

import csv
import io
import json
import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from cardgames.core.errors import InputError
from cardgames.features.classroom import summary_page
from cardgames.features.classroom.classes import chosen_class
from cardgames.features.classroom.results import ClassResultsFile
from cardgames.features.classroom.rows import history_of
from cardgames.features.classroom.schema import APPLICATION_ID
from cardgames.features.classroom.unsaved import ClassWork
from cardgames.features.classroom.work import WorkReader
from cardgames.features.tables.table_list import tables_of
from cardgames.ui.history.entry import OUTCOMES, Entry
from cardgames.ui.history.history import History
from cardgames.ui.history.progress import Progress, tried_key
from tests.classroom.in_class import (
    INVITATION,
    Class,
    block,
    drop,
    handed_in,
    register,
    saved,
    spreadsheet,
    text_of,
    unwritable,
)
from tests.visitor import NOW, Visitor, parts

STEP = "scopa/4/tempting-sum"
THE_SUM = ("hand-8c", "table-6d", "table-2d", "play")
MISTAKE = "Taking a sum when an equal card is there"
GUIDED = "scopa/1"


def works(results):
    return WorkReader().of(chosen_class(results))


def ticked(teacher):
    teacher.group.tick()
    return teacher


def written(results, script):
    results.path.parent.mkdir()
    with closing(sqlite3.connect(results.path)) as file:
        file.executescript(script)


def topics(teacher):
    return {e["label"]: e["state"] for e in parts(teacher.screen) if e.keys() >= {"href", "state"}}


def test_the_teacher_sees_who_is_where_and_what_to_go_over(seat):
    teacher = seat("teacher", "teach/class")
    seat("a", STEP, "Anna").tap(*THE_SUM)
    seat("b", STEP, "Bea").follow_hints()
    seat("c", "scala40/practice/opening", "Cy")
    seat("d", STEP)
    assert {name: row["cells"] for name, row in register(ticked(teacher)).items()} == {
        "Anna": ["Scopa · Choices · 2/9", "0", "0 / 1", MISTAKE],
        "Bea": ["Scopa · Choices · 2/9", "1", "1 / 1", "–"],
        "Cy": ["Scala Quaranta · Practise: Opening with 40", "0", "0 / 0", "–"],
    }
    assert topics(teacher) == {"Choosing a capture": "1 of 2 who tried", MISTAKE: "1 pupil"}
    assert register(teacher.go("teach/class?lang=it"))["Anna"]["state"] == "Presente"


def test_a_mistake_leaves_the_list_once_it_is_mended(seat):
    anna = seat("a", STEP, "Anna").tap(*THE_SUM)
    teacher = seat("teacher", "teach/class")
    for _ in range(4):  # The same cards again and again prove nothing.
        anna.go(STEP).follow_hints()
    assert list(topics(ticked(teacher))) == ["Choosing a capture", MISTAKE]
    assert anna.progress.standing("scopa/choices").streak == 0
    anna.go("scopa/practice/choices?seed=1")
    for _ in range(8):
        anna.follow_hints().tap("another")
    assert topics(ticked(teacher)) == {}


@pytest.mark.parametrize(
    "place",
    ["", "/class", "/classes/1", "/homework", "/join", "/print", "/lessons", "/present/scopa/4"],
)
def test_a_pupil_sees_nothing_of_the_teachers_or_of_other_pupils(seat, results, place):
    seat("a", STEP, "Anna").tap(*THE_SUM)
    pupil = seat("b", f"TEACH{place}", "Bea")
    for tap in ("export", "erase-all", "erase-yes"):
        pupil.send(kind="tap", tap=tap, typed="", screen=pupil.screen["screen"])
        shown = json.dumps(pupil.screen)
        assert "are for your teacher" in shown
        assert [s for s in ("Anna", INVITATION.code, results.path.name) if s in shown] == []
    assert len(works(results)) == 2


def test_pupils_start_in_the_teachers_rules_and_language_unless_a_link_says_otherwise(seat):
    teacher = seat("teacher", "teach/join?lang=it&rules=alley,farm")
    [square] = [each for each in parts(teacher.screen) if each.get("kind") == "qr"]
    assert square["link"] == INVITATION.link
    assert seat("a", "scala40/4").screen["rules"] == "Regole della fattoria"
    assert seat("b", "scopa/4?lang=en").screen["rules"] == "Alley rules"


def test_only_work_done_in_class_counts_and_the_teachers_own_does_not(seat, results):
    seat("teacher", STEP).tap(*THE_SUM)
    seat("a", "", "Anna", stored=Visitor(STEP).tap(*THE_SUM).stored)
    assert [(each.pupil.name, each.progress) for each in works(results)] == [("Anna", Progress())]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("a;=1", "a;'=1"),
        ('<b>"Zoë", O\'Hara', '<b>"Zoë", O\'Hara'),
        ("'); DROP TABLE pupils;", "'); DROP TABLE pupils;"),
        ("{ $name } سلمى", "{ $name } سلمى"),
    ],
)
def test_a_nickname_stays_text(seat, name, cell):
    seat("a", STEP, name).tap(*THE_SUM)
    teacher = seat("teacher", "teach/class")
    assert list(register(teacher)) == [name]
    [row] = spreadsheet(teacher)
    assert (row["Name"], row["Wrong at first"], row["Still trips them up"]) == (
        cell,
        "1",
        MISTAKE,
    )


def test_a_step_counts_by_its_first_try_in_class_whatever_was_done_at_home(seat, results):
    for name, first_try in (("Right", ()), ("Wrong", THE_SUM)):
        pupil = seat(name, "", name, stored=Visitor(STEP).follow_hints().stored)
        pupil.go(STEP).tap(*first_try).follow_hints()
        for again in (pupil, seat(name)):  # The second has lost its storage.
            again.session.learner.clock = lambda: NOW + 60
            again.go("").go(STEP).follow_hints()
    assert [each.first_tries for each in works(results)] == [(1, 0, 0), (0, 0, 1)]


def test_a_refused_move_in_a_match_is_no_wrong_try(seat, results):
    anna = seat("a", "play/scopa?seed=1", "Anna")
    while anna.screen["auto"]:
        anna.tap("their-move")
    scene = anna.screen["stage"]["scene"]
    table = [each["tap"] for each in parts(scene) if str(each.get("tap")).startswith("table-")]
    assert anna.tap(*table, scene["hand"]["cards"][0]["tap"], "play").remark["tone"] == "wrong"
    assert works(results)[0].first_tries == (0, 0, 0)


def test_each_of_many_files_is_read_a_few_times_at_most(results, monkeypatch):
    files = {f"p{n}": History(Progress({f"scopa/1/{n}"})).write() for n in range(100)}
    teacher, reads, read = Visitor("teach/class"), [], History.read
    monkeypatch.setattr(History, "read", lambda text: reads.append(text) or read(text))
    assert "Pupils added: 100." in drop(teacher, **files)
    assert len(reads) <= 4 * len(files)


def test_a_spreadsheet_in_italy_is_split_at_semicolons(seat):
    seat("a", STEP, "a,=1")
    teacher = seat("teacher", "teach/class?lang=it").send(kind="stored", region=["it-IT", ","])
    text = saved(teacher.tap("export"))
    assert [row[:2] for row in csv.reader(io.StringIO(text), delimiter=";")][1] == [
        "a,'=1",
        "In classe",
    ]


def test_homework_is_counted_once_and_a_bad_file_is_named(results):
    anna, marco = Visitor(STEP).tap(*THE_SUM), Visitor("scopa/4/two-sums").follow_hints()
    annas, plain = handed_in(anna, "Anna"), History(marco.progress).write()
    teacher = Visitor("teach/class")
    assert not results.path.exists()
    said = drop(
        teacher,
        anna=annas,
        cut=annas[:40],
        Marco=plain,
        marco=json.dumps(json.loads(plain), indent=2),
        again=annas,
        newer=plain.replace('"version":2', '"version":3'),
        match='{"version": 1}',
        huge=None,
        essay="PK…",
    )
    assert "Pupils added: 2. Already handed in, and counted once: 2." in said
    for name, cause in (
        ("cut", "damaged"),
        ("newer", "newer"),
        ("match", "not"),
        ("essay", "not a pupil’s work"),
        ("huge", "large"),
    ):
        assert cause in said.partition(f"“{name}.json” was skipped.")[2].partition("“")[0]
    assert list(register(teacher)) == ["Anna", "Marco"]
    assert topics(teacher)[MISTAKE] == "1 pupil"


VERSION_1 = f"""
PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1;
CREATE TABLE pupils (id INTEGER PRIMARY KEY, device, handed_in, nickname, place, step, seen,
    unaided, helped, wrong, progress);
INSERT INTO pupils VALUES (1, 'ab12', 0, 'Anna', 'scopa/4', '1/9', 100, 3, 1, 2,
    '{{"kind":"cardgames-progress","version":1,"place":"","done":["scopa/4/two-sums"],
    "skills":{{}},"mistakes":{{"scopa/wrong-way":[90,2,1]}}}}');
"""


def test_a_version_1_file_opens_whole(results):
    written(results, VERSION_1)
    [row] = spreadsheet(Visitor("teach/class"))
    assert list(row.values())[3:8] == ["Scopa · Choices · 1/9", "1", "3", "1", "2"]
    assert row["Still trips them up"]
    assert row["Last seen"].startswith(("1970-01-01", "1969-12-31"))


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (VERSION_1 + "PRAGMA user_version = 3;", "newer tutor"),
        ("CREATE TABLE marks (name);", "not a results file"),
        ("", "not a database"),
    ],
)
def test_another_file_is_refused_and_left_alone(results, script, cause):
    written(results, script)
    if not script:
        results.path.write_text("Marks for the autumn term\n" * 50)
    before = results.path.read_bytes()
    with pytest.raises(InputError, match=cause):
        results.check()
    assert cause in text_of(Visitor("teach/class"))
    assert results.path.read_bytes() == before


def test_erasing_asks_first_and_leaves_no_trace(seat, results):
    anna, bea = seat("a", STEP, "Annabella").tap(*THE_SUM), seat("b", STEP, "Beatrice")
    teacher = seat("teacher", "teach/class").tap("erase-all", "erase-no")
    assert list(register(teacher.tap("erase-2", "erase-yes"))) == ["Annabella"]
    assert block(bea, "cover")["title"] == "What is your name?"
    assert register(teacher)["Annabella"]["cells"][2] == "0 / 1"
    assert register(teacher.tap("erase-all", "erase-yes"))["Annabella"]["cells"][2] == "0 / 0"
    kept = b"".join(path.read_bytes() for path in results.path.parent.iterdir())
    assert (b"Beatrice" in kept, b"tempting-sum" in kept) == (False, False)
    assert block(anna, "cover") is None


def test_after_a_locked_file_the_warnings_go_and_the_summary_is_right_by_itself(
    group, seat, results
):
    anna, teacher = seat("a", STEP, "Anna"), seat("teacher", "teach/class")
    with unwritable(results):
        assert "has not reached your teacher" in anna.tap(*THE_SUM).text
        assert "One pupil’s latest work is waiting" in ticked(teacher).text
    group.tick()
    assert (anna.screen["greeting"], anna.screen["notice"]) == (None, None)
    assert ("is waiting" in teacher.text, teacher.screen["notice"]) == (False, None)
    assert register(teacher)["Anna"]["cells"][2] == "0 / 1"


def test_the_summary_is_sent_only_when_it_changes_and_in_parts(group, seat, monkeypatch):
    monkeypatch.setattr(summary_page, "ROWS_AT_ONCE", 1)
    anna, _, teacher = seat("a", STEP, "Anna"), seat("b", "", "Bea"), seat("teacher", "teach/class")
    shown = ticked(teacher).screen
    anna.tap("hand-8c")
    assert (ticked(teacher).screen is shown, shown["auto"]) == (True, None)
    anna.tap(*THE_SUM[1:])
    assert [row["cells"][2] for row in register(ticked(teacher)).values()] == ["0 / 1"]
    assert list(register(teacher.tap("more-rows"))) == ["Anna", "Bea"]


def test_an_answer_whose_reply_is_lost_counts_once_after_a_reload(seat, results):
    anna = seat("a", "scopa/practice/choices?seed=1", "Anna")
    before = dict(anna.stored)
    anna.follow_hints()
    seat("a", "scopa/practice/choices?seed=1", stored=before).follow_hints()
    assert works(results)[0].first_tries == (1, 0, 0)


def test_merged_rows_count_a_step_once_and_stay_merged(seat):
    tablet, phone = seat("a", STEP, "xXx").follow_hints(), seat("b", STEP, "Annie").follow_hints()
    home, teacher = Visitor("scopa/4/two-sums").follow_hints(), seat("teacher", "teach/class")
    drop(teacher, a=handed_in(home, "A. Rossi"))
    assert "new name first" in teacher.tap("edit-1", "rename").screen["notice"]
    assert "on the list already" in teacher.tap("rename", typed="annie").screen["notice"]
    teacher.tap("rename", typed="Anna")
    assert "Hello, Anna!" in tablet.go("").text
    teacher.tap("edit-1", "free")
    for other in (2, 3):
        teacher.tap("edit-1", "merge", f"same-{other}", "merge-yes")
    assert "Hello, Anna!" in phone.text
    drop(teacher, b=handed_in(home.go(GUIDED).follow_hints(), "A. Rossi"))
    assert {n: row["cells"][1:3] for n, row in register(teacher).items()} == {
        "Anna": ["3", "2 / 2"]
    }


def test_a_file_goes_to_the_name_on_it_and_the_box_knows_the_usual_one(seat):
    tablet, teacher = seat("a", STEP, "Anna").follow_hints(), seat("teacher", "teach/class")
    assert tablet.go("progress").part("hand-in")["value"] == "Anna"
    drop(teacher, a=handed_in(tablet, ""), b=handed_in(tablet, "Bea"))
    assert {n: row["cells"][2] for n, row in register(teacher).items()} == {
        "Anna": "1 / 1",
        "Bea": "1 / 1",
    }
    home = Visitor(STEP)
    handed_in(home, "Cy")
    assert block(home.reloaded(), "field")["value"] == "Cy"


def test_a_name_that_is_not_on_the_list_is_queried_and_then_remembered(seat):
    seat("a", "", "Nicolò")
    teacher, home = seat("teacher", "teach/class"), Visitor(STEP).follow_hints()
    assert "up to date: 1" in drop(teacher, a=handed_in(home, "NICOLO'"))
    assert "This is Nicolò" in drop(teacher, a=handed_in(home, "Nicolo Rossi"))
    assert "This is Nicolò" in drop(teacher, a=handed_in(home, "Nicolò"))
    teacher.tap("is-2-1")
    assert "counted once: 1" in drop(teacher, a=handed_in(home, "rossi nicolò"))
    assert list(register(teacher)) == ["Nicolò"]


def test_nothing_is_lost_when_everyone_writes_at_once(group, results):
    def answer(n):
        entry = Entry(n, "0" * 16, n, "2027-01-02", "scopa", "standard", skill="sum")
        group.room.unsaved.add(ClassWork(1 + n % 10, (entry,)))

    group.room.group.add_pupils(list("ABCDEFGHIJ"))
    with ThreadPoolExecutor(10) as pool:
        list(pool.map(answer, range(100)))
    assert [each.first_tries[0] for each in works(results)] == [10] * 10


def test_one_huge_or_damaged_row_locks_nothing(results):
    steps = [f"scopa/1/step-{n}" for n in range(20_000)]
    huge = json.dumps(json.loads(History(Progress(set(steps))).write()) | {"version": 1})
    rows = [(2, "Bea", huge), (3, "Cy", "rubbish")]
    more = "".join(
        f"INSERT INTO pupils VALUES ({n}, 'x', 1, '{name}', '', '', 0, 0, 0, 0, '{text}');"
        for n, name, text in rows
    )
    written(results, VERSION_1 + more)
    seen = register(Class(results).seat("teacher", "teach/class"))
    assert [row["cells"][1] for row in seen.values()] == ["1", "20000", "0"]
    assert "damaged" in seen["Cy"]["cells"][3]


def test_a_released_file_keeps_its_namesakes_first_tries_and_tables(results, tmp_path):
    device = "ab12" * 16
    seated = Class(ClassResultsFile(tmp_path / "other.sqlite")).seat("a", "table", "X")
    [table] = tables_of(seated.tap("new-scopa", "start").group.room).all
    table = table.write().replace('"people": ["1"]', f'"people": ["{device[:16]}"]')
    written(
        results,
        VERSION_1
        + f"""INSERT INTO pupils
        SELECT 2, device, 0, 'anna', '', '', 0, 0, 0, 0, progress FROM pupils;
        CREATE TABLE aliases (kind, value, pupil); CREATE TABLE kept (name, text, saved);
        INSERT INTO aliases VALUES ('seat', '{device} 0123456789abcdef', 2),
            ('counted', '{tried_key(STEP)}', 1), ('file-name', 'anna rossi', 1);
        INSERT INTO kept VALUES ('tables/1234', '{table}', {NOW});""",
    )
    group = Class(results)
    assert "anna (2)" in group.seat("teacher", "teach/tables").text
    group.seat("new", STEP).tap("name-1").follow_hints()
    teacher = group.seat("teacher", "teach/class")
    drop(teacher, a=handed_in(Visitor(GUIDED).follow_hints(), "Anna Rossi"))
    assert {n: row["cells"][1:3] for n, row in register(teacher).items()} == {
        "Anna": ["3", "4 / 6"],
        "anna (2)": ["1", "0 / 0"],
    }


def test_on_binder_the_summary_does_not_say_that_results_stay(results, monkeypatch):
    assert "even when the tutor stops" in text_of(Visitor("teach/class"))
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/a/b/HEAD")
    for page in ("teach/class", "teach/classes"):
        said = text_of(Visitor(page))
        assert ("Binder erases these results" in said, "results stay" in said) == (True, False)


def test_counts_that_are_kept_up_match_those_made_from_nothing(group, results):
    chance, reader, room = random.Random(3), WorkReader(), group.room
    room.group.add_pupils(["Anna"])
    for turn in range(150):
        number = turn - chance.choice([0, 0, 0, 1, 9]) + 9
        entry = Entry(number, "0" * 16, number, "2027-01-02", "scopa", "standard", skill="captures")
        entry = entry._replace(outcome=chance.choice(OUTCOMES), name=f"scopa/1/{number % 70}")
        room.unsaved.add(ClassWork(1, (entry,)))
        if turn == 100:
            room.group.erase_results()
        with results.reading() as file:
            assert reader.of(room.group)[0].progress == history_of(file, 1).progress
