"""Named classes, their lists, and who holds which name in a live class."""

import json

import pytest

from cardgames.core.errors import InputError
from cardgames.features.classroom import name_holds
from cardgames.features.classroom.name_list import read_names
from cardgames.features.classroom.votes import KEPT_FOR
from cardgames.features.tables.table_list import tables_of
from cardgames.ui.history.progress import Progress
from tests.classroom.in_class import Class, add_class, block, drop, register, saved, text_of
from tests.visitor import NOW, Visitor, parts

STEP = "scopa/4/tempting-sum"
ASK = f"teach/present/{STEP}/ask"
THREE = ["Anna", "Gian Luca", "Nicolò"]


@pytest.mark.parametrize(
    "typed",
    [
        "Anna\nGian Luca\nNicolò",
        "\ufeffName\r\nAnna\r\n\r\n Gian  Luca \r\nNicolo\u0300\r\n",
        "Anna, Gian Luca and Nicolò.",
        "Hi! Here is 3A: Anna, Gian Luca and Nicolò. Thanks!",
        "Buongiorno! Anna, Gian Luca e Nicolò. A domani.",
        "Alunno\nAnna\nGian Luca\nNicolò\nTotale: 3",
        "Classe 2B: Anna; Gian Luca e Nicolò",
        "Here is the list:\n1. Anna\n2) Gian Luca\n3 - Nicolò",
        "• Anna,\n- Gian Luca,\n* Nicolò",
        "Anna\tGian Luca\tNicolò",
        "1\tAnna\tF\t12/03/2016\n2\tGian Luca\tM\t1/1/2016\n3\tNicolò\tM\tn@school.example",
        "N.\tCognome\tNome\n1\tRossi\tAnna\n2\tDe Rosa\tGian Luca\n3\tBlu\tNicolò",
        '"Surname","First name"\n"Rossi","Anna"\n"Neri, De; Rosa","Gian Luca"\n"Blu","Nicolò"\n,,',
    ],
)
def test_a_list_is_read_as_it_comes(typed):
    assert read_names(typed) == THREE


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Anna, anna, Bea R.", ["Anna 1", "anna 2", "Bea R."]),
        ("Nome;Cognome\nAnna;Rossi\nAnna;Neri\nBea;Blu", ["Anna Rossi", "Anna Neri", "Bea"]),
        ("Rossi\tAnna\nNeri\tBea", ["Rossi Anna", "Neri Bea"]),
        ("سلمى\n李明", ["سلمى", "李明"]),
    ],
)
def test_namesakes_and_surnames(typed, names):
    assert read_names(typed) == names


@pytest.mark.parametrize(
    ("typed", "cause"), [("Anna " * 9, "line of its own"), ("a\n" * 60_000, "100")]
)
def test_what_is_no_list_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_names(typed)


@pytest.fixture
def teacher(seat):
    teacher = seat("teacher")
    assert [add_class(teacher, "2B", "Anna, Bea"), add_class(teacher, "3A", "Anna, Cy")] == [
        "1",
        "2",
    ]
    return teacher


def tries(teacher, number):
    return {
        name: row["cells"][2] for name, row in register(teacher.go(f"teach/class/{number}")).items()
    }


def answer_request(teacher, how):
    [tap, *_] = (e["tap"] for e in parts(teacher.screen) if str(e.get("tap")).startswith(how))
    return teacher.tap(tap)


def vote(pupil, letter):
    return pupil.tap(pupil.part(f"vote-{letter}")["tap"])


def test_nothing_can_be_done_until_a_name_is_picked_and_then_the_link_opens(seat, teacher):
    pupil = seat("a", STEP)
    assert ["Anna" in pupil.text, "Cy" in pupil.text] == [True, False]
    before = pupil.screen["stage"]
    pupil.send(kind="tap", tap="hint", typed="", screen=pupil.screen["screen"])
    assert "Type your name" in pupil.tap("nickname", typed="  ").screen["notice"]
    assert (pupil.tap("name-1").screen["greeting"], pupil.screen["stage"]) == (None, before)
    seat("b", STEP, "Zoe")
    seat("c", STEP, " BEA ").follow_hints()
    assert tries(teacher, 1) == {"Anna": "0 / 0", "Bea": "1 / 1", "Zoe": "0 / 0"}


def test_a_table_link_waits_for_the_name(seat, teacher, group):
    code = seat("a", "table").tap("name-1", "new-scopa").screen["address"]
    assert seat("b", code).tap("name-2").screen["address"] == code
    assert [each.people for each in tables_of(group.room).all] == [("1", "2")]


def test_a_held_name_needs_the_teacher_and_shows_no_results(seat, teacher):
    first = seat("a", STEP).tap("name-1").follow_hints()
    second = seat("b").tap("name-1")
    assert block(second, "cover")["title"] == "Ask your teacher"
    answer_request(teacher, "refuse")
    answer_request(second.tap("name-1") and teacher, "allow")
    assert ("Hello, Anna" in second.text, second.progress) == (True, Progress())
    assert block(first, "cover")["title"] == "What is your name?"
    teacher.go("teach/class").tap("edit-1", "free")
    assert block(first.tap("name-1"), "cover") is None


def test_a_name_picked_by_mistake_is_free_again_but_one_with_work_is_not(seat, teacher):
    tablet = seat("a").tap("name-1", "not-me", "name-2")
    tablet.go(STEP).follow_hints().go("").tap("not-me")
    assert block(seat("b").tap("name-1"), "cover") is None
    assert block(seat("c").tap("name-2"), "cover")["title"] == "Ask your teacher"


def test_a_pupil_who_returns_to_a_shared_device_has_her_seat_and_one_vote(seat, teacher):
    tablet = seat("a", "table").tap("name-1", "new-scopa", "start")
    table = tablet.screen["address"]
    teacher.go(ASK)
    vote(tablet, "A")
    teacher.tap("ask")
    tablet.go("").tap("not-me", "name-2", "not-me", "name-1")
    assert "stage" in tablet.go(table).screen
    teacher.tap("ask")
    vote(tablet, "B")
    assert teacher.screen["stage"]["ballot"]["answered"] == "1 of 1 has answered"


def test_a_new_address_for_the_laptop_makes_nobody_a_stranger(seat, teacher, results):
    seat("a", STEP).tap("name-1").follow_hints()
    table = seat("b", "table").tap("name-2", "new-scopa", "start").screen["address"]
    moved = Class(results)
    teacher = moved.seat("teacher", "teach/class")
    moved.seat("new-a", "scopa/4/two-sums").tap("name-1").follow_hints()
    bea = moved.seat("new-b", table).tap("name-2")
    assert "who has a seat or a vote" in teacher.text
    answer_request(teacher, "allow")
    assert ("stage" in bea.screen, tries(teacher, 1)) == (True, {"Anna": "2 / 2", "Bea": "0 / 0"})


@pytest.mark.parametrize("how", ["ended", "next day"])
def test_names_are_picked_again_in_the_next_lesson(seat, teacher, results, how):
    anna = seat("a").tap("name-1")
    if how == "ended":
        teacher.go("teach").tap("end-class", "end-yes")
    later = Class(results, now=NOW + KEPT_FOR * (how == "next day"))
    assert block(anna.reloaded(later), "cover")["title"] == "What is your name?"


def test_the_next_class_has_its_own_rows_votes_and_tables(seat, teacher, group):
    tablet = seat("a", STEP).tap("name-1").follow_hints().go("table").tap("new-scopa")
    vote(teacher.go(ASK) and tablet, "A")
    assert "End the class of 2B and start 3A?" in teacher.go("teach").tap("class-2").text
    teacher.tap("change-yes")
    tablet = seat("a", "scopa/4/two-sums", stored=tablet.stored).tap("name-3")
    assert "holds the progress that Anna made" in tablet.text
    assert tablet.tap("new-pupil").progress == Progress()
    tablet.follow_hints()
    assert tables_of(group.room).all == []
    assert teacher.go(ASK).screen["stage"]["ballot"]["answered"] == "0 of 1 have answered"
    assert [tries(teacher, n)["Anna"] for n in (1, 2)] == ["1 / 1", "1 / 1"]


def test_one_device_cannot_fill_the_list(seat, monkeypatch):
    monkeypatch.setattr(name_holds, "MOST_ADDED_BY_A_DEVICE", 1)
    tablet = seat("a", "", "Anna").tap("not-me").tap("nickname", typed="Bea")
    assert "added 1 names already" in tablet.screen["notice"]


def test_a_class_is_backed_up_erased_and_brought_back_alone(seat, teacher):
    seat("a", STEP).tap("name-1").follow_hints()
    backup = saved(teacher.go("teach/classes/1").tap("back-up"))
    teacher.tap("erase-class", "erase-yes")
    assert [each["label"] for each in block(teacher, "links")["links"]] == ["\u20683A\u2069"]
    for _ in range(2):
        drop(teacher.go("teach/classes"), "backup", a=backup)
    assert (tries(teacher, 3), list(tries(teacher, 2))) == (
        {"Anna": "1 / 1", "Bea": "0 / 0"},
        ["Anna", "Cy"],
    )
    newer = json.dumps(json.loads(backup) | {"version": 2})
    for text, cause in ((backup[:-30], "damaged"), (newer, "newer"), ("[]", "not the backup")):
        assert cause in drop(teacher.go("teach/classes"), "backup", a=text)


def test_a_list_pasted_twice_adds_only_new_names_and_a_bad_one_stays_in_the_box(results):
    teacher = Visitor()
    add_class(teacher, "2B", "Anna, Bea")
    assert "Pupils added: 1." in text_of(teacher.tap("names", typed="bea\nCy"))
    assert block(teacher.tap("names", typed="x" * 40), "lines")["value"] == "x" * 40
    assert (
        "already have" in teacher.go("teach/classes").tap("new-class", typed="2b").screen["notice"]
    )
    assert "That class is not here" in text_of(teacher.go("teach/classes/9"))


def test_a_pupil_erased_from_outside_the_class_server_is_asked_their_name_again(seat, group):
    anna = seat("a", "", "Anna")
    Visitor("teach/class").tap("erase-1", "erase-yes")
    anna.go(STEP)
    group.tick()
    assert block(anna, "cover")["title"] == "What is your name?"
