"""Pupils' work on its way to the teacher, with no server: each visitor is given a seat."""

import csv
import io
import json
import sqlite3
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime

import pytest

from cardgames.core.errors import InputError
from cardgames.features.classroom import rows as rows_module
from cardgames.features.classroom.results import APPLICATION_ID
from cardgames.features.classroom.rows import ClassWork
from cardgames.ui.history.entry import Entry
from cardgames.ui.history.history import History
from cardgames.ui.history.progress import Progress
from tests.classroom.in_class import INVITATION, Class, carrying, unwritable
from tests.visitor import Visitor, parts

STEP = "scopa/4/tempting-sum"
THE_SUM = ("hand-8c", "table-6d", "table-2d", "play")
MISTAKE = "Taking a sum when an equal card is there"
GUIDED = "scopa/1"


def rows(teacher):
    found = [each for each in parts(teacher.screen) if each.get("kind") == "register"]
    return {row["name"]: row for row in found[0]["rows"]} if found else {}


def topics(teacher):
    return {e["label"]: e["state"] for e in parts(teacher.screen) if e.keys() >= {"href", "state"}}


def saved(visitor):
    return b64decode(visitor.screen["download"]["base64"]).decode()


def spreadsheet(teacher):
    return list(csv.DictReader(io.StringIO(saved(teacher.tap("export")).removeprefix("\ufeff"))))


def drop(teacher, **files):
    sent = [{"name": f"{name}.json", "text": text, "modified": 0} for name, text in files.items()]
    teacher.tap("homework", typed=json.dumps({"files": sent, "first": True}))
    return teacher.screen["say"].replace("\u2068", "").replace("\u2069", "")


def plain_file(visitor):
    return json.dumps(json.loads(handed_in(visitor, "x")) | {"pupil": None})


def handed_in(visitor, nickname):
    return saved(visitor.go("progress").tap("hand-in", typed=nickname))


def test_the_teacher_sees_who_is_where_and_what_to_go_over(seat):
    teacher = seat("teacher", "teach/class")
    seat("a", STEP, "Anna").tap(*THE_SUM)
    seat("b", STEP, "Bea").follow_hints()
    seat("c", "scala40/practice/opening", "Cy")
    seat("d", STEP)
    assert {name: row["cells"] for name, row in rows(teacher.tap("refresh")).items()} == {
        "Anna": ["Scopa · Choices · 2/9", "0", "0 / 1", MISTAKE],
        "Bea": ["Scopa · Choices · 2/9", "1", "1 / 1", "–"],
        "Cy": ["Scala Quaranta · Practise: Opening with 40", "0", "0 / 0", "–"],
    }
    assert topics(teacher) == {"Choosing a capture": "1 of 2 who tried", MISTAKE: "1 pupil"}
    assert rows(teacher.go("teach/class?lang=it"))["Anna"]["state"] == "Presente"


def test_a_mistake_leaves_the_list_once_it_is_mended(seat):
    anna = seat("a", STEP, "Anna").tap(*THE_SUM)
    teacher = seat("teacher", "teach/class")
    for _ in range(4):  # The same cards again and again prove nothing.
        anna.go(STEP).follow_hints()
    assert list(topics(teacher.tap("refresh"))) == ["Choosing a capture", MISTAKE]
    assert anna.progress.standing("scopa/choices").streak == 0
    anna.go("scopa/practice/choices?seed=1")
    for _ in range(8):
        anna.follow_hints().tap("another")
    assert topics(teacher.tap("refresh")) == {}


def test_a_link_opens_at_once_with_the_nickname_asked_beside_it(seat):
    pupil = seat("a", STEP)
    assert pupil.screen["stage"]["task"]
    assert "Type a nickname" in pupil.tap("nickname", typed="  ").screen["notice"]
    assert "30 characters" in pupil.tap("nickname", typed="x" * 31).screen["notice"]
    assert pupil.tap("nickname", typed=" Anna ").screen["greeting"] is None
    assert seat("a", STEP).screen["greeting"] is None


@pytest.mark.parametrize("place", ["", "/class", "/join", "/print", "/lessons", "/present/scopa/4"])
def test_a_pupil_sees_nothing_of_the_teachers_or_of_other_pupils(seat, results, place):
    seat("a", STEP, "Anna").tap(*THE_SUM)
    pupil = seat("b", f"TEACH{place}", "Bea")
    for tap in ("export", "erase-all", "erase-yes"):
        pupil.send(kind="tap", tap=tap, typed="", screen=pupil.screen["screen"])
        shown = json.dumps(pupil.screen)
        assert "are for your teacher" in shown
        assert [s for s in ("Anna", INVITATION.code, results.path.name) if s in shown] == []
    assert len(results.pupils()) == 2


def test_pupils_start_in_the_teachers_rules_and_language_unless_a_link_says_otherwise(seat):
    teacher = seat("teacher", "teach/join?lang=it&rules=alley,farm")
    [square] = [each for each in parts(teacher.screen) if each.get("kind") == "qr"]
    assert square["link"] == INVITATION.link
    assert seat("a", "scala40/4").screen["rules"] == "Regole della fattoria"
    assert seat("b", "scopa/4?lang=en").screen["rules"] == "Alley rules"


def test_only_work_done_in_class_counts_and_the_teachers_own_does_not(seat, results):
    seat("teacher", STEP).tap(*THE_SUM)
    seat("a", "", "Anna", stored=Visitor(STEP).tap(*THE_SUM).stored)
    assert [(pupil.nickname, pupil.progress) for pupil in results.pupils()] == [
        ("Anna", Progress())
    ]


def test_the_next_pupil_at_a_device_starts_afresh_and_the_last_ones_work_stays(seat):
    device = seat("a", STEP, "Anna").follow_hints().go("").tap("not-me", "new-pupil")
    assert Visitor("", dict(device.stored)).progress == Progress()
    device.tap("nickname", typed="Bea").tap("not-me", "new-pupil")
    device.go("scopa/4/two-sums").follow_hints().tap("nickname", typed="Anna")
    seat("b", "", "anna")
    seen = rows(seat("teacher", "teach/class"))
    assert {name: (row["here"], row["cells"][1]) for name, row in seen.items()} == {
        "Anna": (True, "2"),
        "Bea": (False, "0"),
        "anna (3)": (True, "0"),
    }
    assert json.loads(handed_in(device, ""))["pupil"]["nickname"] == "Anna"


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
    assert list(rows(teacher)) == [name]
    [row] = spreadsheet(teacher)
    assert (row["Nickname"], row["Wrong at first"], row["Still trips them up"]) == (
        cell,
        "1",
        MISTAKE,
    )


def test_erasing_asks_first_and_leaves_no_trace(seat, results):
    anna, _ = seat("a", STEP, "Annabella"), seat("b", STEP, "Beatrice")
    teacher = seat("teacher", "teach/class").tap("erase-all", "erase-no")
    assert list(rows(teacher.tap("erase-2", "erase-yes"))) == ["Annabella"]
    assert rows(teacher.tap("erase-all", "erase-yes")) == {}
    kept = b"".join(path.read_bytes() for path in results.path.parent.iterdir())
    assert b"Annabella" not in kept
    assert b"Beatrice" not in kept
    assert anna.follow_hints().screen["greeting"]  # She is asked again, as a newcomer.


def test_work_that_cannot_be_saved_is_said_so_and_sent_later(seat, results):
    anna = seat("a", STEP, "Anna")
    with unwritable(results):
        assert "has not reached your teacher" in anna.tap(*THE_SUM).screen["notice"]
    assert anna.tap("hint").screen["notice"] is None
    assert results.pupils()[0].wrong == 1


def test_unsaved_work_stays_its_own_pupils_after_they_have_gone(group, seat, results):
    device = seat("a", STEP, "Cy")
    with unwritable(results):
        device.tap(*THE_SUM).go("").tap("not-me", "new-pupil").tap("nickname", typed="Di")
        device.go("scopa/4/two-sums")
        while not device.runner.done:
            device.tap(device.runner.next_tap()[0])
        device.connect(False)
        group.room.unsaved.save()
        assert group.room.unsaved.count == 2
    assert "2 pupils’ latest work is waiting" in seat("teacher", "teach/class").text
    group.room.unsaved.save()
    done = {p.nickname: (p.wrong, len(p.progress.done)) for p in results.pupils()}
    assert (done, group.room.unsaved.count) == ({"Cy": (1, 0), "Di": (0, 1)}, 0)


def test_someone_else_who_leaves_at_once_makes_no_row(seat, results):
    device = seat("a", "", "Anna").tap("not-me", "new-pupil").go(STEP).reloaded()
    assert device.part("nickname")
    assert [pupil.nickname for pupil in results.pupils()] == ["Anna"]


def test_a_step_counts_by_its_first_try_in_class_whatever_was_done_at_home(seat, results):
    for name, first_try in (("Right", ()), ("Wrong", THE_SUM)):
        pupil = seat(name, "", name, stored=Visitor(STEP).follow_hints().stored)
        pupil.go(STEP).tap(*first_try).follow_hints()
        for again in (pupil, seat(name)):  # The second has lost its storage.
            again.go("").go(STEP).follow_hints()
    assert [(p.unaided, p.wrong) for p in results.pupils()] == [(1, 0), (0, 1)]


def test_a_refused_move_in_a_match_is_no_wrong_try(seat, results):
    anna = seat("a", "play/scopa?seed=1", "Anna")
    while anna.screen["auto"]:
        anna.tap("their-move")
    scene = anna.screen["stage"]["scene"]
    table = [each["tap"] for each in parts(scene) if str(each.get("tap")).startswith("table-")]
    assert anna.tap(*table, scene["hand"]["cards"][0]["tap"], "play").remark["tone"] == "wrong"
    assert results.pupils()[0].wrong == 0


@pytest.mark.parametrize("files_first", [False, True])
def test_one_child_is_one_row_in_class_at_home_and_on_another_device(seat, files_first):
    teacher, home = seat("teacher", "teach/class"), Visitor(STEP).tap(*THE_SUM)
    first = handed_in(home, "Anna Rossi")
    phone = Visitor(carrying(home)).go("scopa/4/two-sums").follow_hints()
    files = {"a": first, "b": handed_in(phone, "anna rossi"), "c": plain_file(phone)}
    if files_first:
        drop(teacher, **files)
    anna = seat("a", STEP, "Anna").tap(*THE_SUM).go(carrying(phone))
    drop(teacher, **files, d=handed_in(anna, "Anna Rossi"))
    assert {name: row["cells"][1:3] for name, row in rows(teacher).items()} == {
        "Anna": ["1", "0 / 1"]
    }
    assert topics(teacher)[MISTAKE] == "1 pupil"


def test_children_who_take_turns_at_a_tablet_and_hand_in_stay_one_row_each(seat):
    tablet, files = seat("a"), {}
    for turn, name in enumerate(["Anna", "Bea", "Anna"]):
        tablet.tap("nickname", typed=name).go(STEP).tap(*THE_SUM)
        files[str(turn)] = handed_in(tablet, "")
        tablet.go("").tap("not-me", "new-pupil")
    teacher = seat("teacher", "teach/class")
    drop(teacher, **files)
    assert {n: row["cells"][2] for n, row in rows(teacher).items()} == {
        "Anna": "0 / 1",
        "Bea": "0 / 1",
    }


def test_children_who_share_their_progress_are_not_taken_for_one(seat):
    anna = seat("a", STEP, "Anna").follow_hints()
    seat("b", carrying(anna), "Bea")
    twins, teacher = Visitor(STEP).follow_hints(), seat("teacher", "teach/class")
    drop(teacher, c=handed_in(twins, "Cy"), d=handed_in(twins, "Di"))
    assert list(rows(teacher)) == ["Anna", "Bea", "Cy", "Di"]


def test_the_teacher_renames_and_merges_rows_and_they_stay_merged(seat):
    tablet, phone = seat("a", STEP, "xXx").tap(*THE_SUM), seat("b", "", "Annie")
    home, teacher = Visitor("scopa/4/two-sums").follow_hints(), seat("teacher", "teach/class")
    drop(teacher, a=handed_in(home, "A. Rossi"))
    assert "new nickname first" in teacher.tap("edit-1", "rename").screen["notice"]
    teacher.tap("rename", typed="Anna")
    teacher.tap("edit-1", "merge", "same-2", "row-cancel")
    assert len(rows(teacher)) == 3
    for other in (2, 3):
        teacher.tap("edit-1", "merge", f"same-{other}", "merge-yes")
    assert "Hello, Anna!" in phone.text
    tablet.follow_hints()
    drop(teacher, b=handed_in(home.go(GUIDED).follow_hints(), "A. Rossi"))
    assert {n: row["cells"][1:3] for n, row in rows(teacher).items()} == {"Anna": ["3", "0 / 1"]}


def test_homework_of_guided_steps_has_a_date(results):
    teacher, pupil = Visitor("teach/class"), Visitor(GUIDED).follow_hints()
    assert not pupil.progress.last_seen
    pupil.session.learner.clock = lambda: datetime(2030, 3, 4, 12).timestamp()
    drop(teacher, a=handed_in(pupil, "Anna"))
    assert rows(teacher)["Anna"]["state"] == "From a file · 4 Mar"


def test_each_of_many_files_is_read_a_few_times_at_most(results, monkeypatch):
    files = {f"p{n}": History(Progress({f"scopa/1/{n}"})).write() for n in range(100)}
    teacher, reads, read = Visitor("teach/class"), [], History.read
    monkeypatch.setattr(History, "read", lambda text: reads.append(text) or read(text))
    assert drop(teacher, **files) == "Pupils added: 100."
    assert len(reads) <= 4 * len(files)


def test_a_spreadsheet_in_italian_is_split_at_semicolons(seat):
    seat("a", STEP, "a,=1")
    text = saved(seat("teacher", "teach/class?lang=it").tap("export"))
    assert [row[:2] for row in csv.reader(io.StringIO(text), delimiter=";")][1] == [
        "a,'=1",
        "In classe",
    ]


def test_nothing_is_lost_when_everyone_writes_at_once(results):
    def answer(n):
        results.note(
            ClassWork(
                str(n % 10),
                events=(Entry(n, "0" * 16, n, "2027-01-02", "scopa", "standard", skill="sum"),),
            )
        )

    with ThreadPoolExecutor(10) as pool:
        list(pool.map(answer, range(100)))
    assert [pupil.unaided for pupil in results.pupils()] == [10] * 10


def test_one_device_cannot_fill_the_file(results, monkeypatch):
    monkeypatch.setattr(rows_module, "MOST_ON_A_DEVICE", 2)
    for name in "AB":
        results.note(ClassWork("a", name, newcomer=True, nickname=name))
    with pytest.raises(InputError, match="2 pupils already"):
        results.note(ClassWork("a", "C", newcomer=True, nickname="C"))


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
        copy=json.dumps(json.loads(plain), indent=2),
        again=annas,
        newer=plain.replace('"version":2', '"version":3'),
        match='{"version": 1}',
        huge=None,
        essay="PK…",
    )
    assert said.startswith("Pupils added: 2. Files you already had, counted once: 2.")
    for name, cause in (
        ("cut", "damaged"),
        ("newer", "newer"),
        ("match", "not"),
        ("essay", "not a progress file"),
        ("huge", "large"),
    ):
        assert cause in said.partition(f"“{name}.json” was skipped.")[2].partition("“")[0]
    assert list(rows(teacher)) == ["Anna", "Marco"]
    assert topics(teacher)[MISTAKE] == "1 pupil"


def test_a_pupils_later_file_replaces_her_earlier_one_but_not_a_namesakes(results):
    anna = Visitor(STEP).follow_hints()
    first = handed_in(anna, "Anna")
    second = handed_in(anna.go("scopa/4/two-sums").follow_hints(), "Anna")
    namesake = handed_in(Visitor(STEP).follow_hints(), "Anna")
    teacher = Visitor("teach/class")
    drop(teacher, a=first, b=second, c=first, d=namesake)
    steps = {name: row["cells"][1] for name, row in rows(teacher).items()}
    assert steps == {"Anna": "2", "Anna (2)": "1"}
    assert Visitor("progress").tap("file", typed=second).progress.done == anna.progress.done


VERSION_1 = f"""
PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1;
CREATE TABLE pupils (id INTEGER PRIMARY KEY, device, handed_in, nickname, place, step, seen,
    unaided, helped, wrong, progress);
INSERT INTO pupils VALUES (1, 'ab12', 0, 'Anna', 'scopa/4', '1/9', 100, 3, 1, 2,
    '{{"kind":"cardgames-progress","version":1,"place":"","done":["scopa/4/two-sums"],
    "skills":{{}},"mistakes":{{"scopa/wrong-way":[90,2,1]}}}}');
"""


def written(results, script):
    results.path.parent.mkdir()
    with closing(sqlite3.connect(results.path)) as file:
        file.executescript(script)


def test_a_version_1_file_opens_whole(results):
    written(results, VERSION_1)
    [row] = spreadsheet(Visitor("teach/class"))
    assert list(row.values())[3:8] == ["Scopa · Choices · 1/9", "1", "3", "1", "2"]
    assert row["Still trips them up"]
    assert row["Last seen"].startswith(("1970-01-01", "1969-12-31"))


def test_the_pupils_in_a_first_release_file_keep_their_rows(results):
    mark, progress = "0123456789abcdef", History(Progress({"scopa/1/a"})).write()
    handed = (
        f"INSERT INTO pupils VALUES (2, '{mark}-bea', 1, 'Bea', '', '', 0, 0, 0, 0, '{progress}');"
    )
    written(results, VERSION_1 + handed)
    results.check()
    group = Class(results)
    assert "Hello, Anna!" in group.seat("ab12").text
    later = json.loads(progress) | {
        "done": ["scopa/1/b"],
        "pupil": {"nickname": "Bea", "mark": mark},
    }
    teacher = group.seat("teacher", "teach/class")
    assert drop(teacher, b=json.dumps(later)) == "Pupils brought up to date: 1."
    assert {name: row["cells"][1] for name, row in rows(teacher).items()} == {
        "Anna": "1",
        "Bea": "2",
    }


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (VERSION_1 + "PRAGMA user_version = 2;", "newer tutor"),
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
    assert cause in Visitor("teach/class").screen["notice"]
    assert results.path.read_bytes() == before
