"""Matches between phones: who sits where, what each is sent, and what outlasts a restart."""

import re
from itertools import count

import pytest

from cardgames.features.tables import shared_table, table_list
from cardgames.features.tables.table_list import tables_of
from tests.classroom.in_class import Class, unwritable
from tests.visitor import MAIN_RULES, NOW, Visitor, parts


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seeds = count(123_456_789_012)
    monkeypatch.setattr(shared_table, "read_seed", lambda _: next(seeds))


def table_of(pupil):
    return tables_of(pupil.group.room).get(pupil.session.page.path[1])


def sit_down(seat, game="scopa", rules="standard", size="2-2"):
    anna = seat("a", f"table?rules={rules}", "Anna").tap(f"new-{game}")
    if size:
        anna.tap(f"size-{size}")
    bea = seat("b", "table", "Bea").tap("table-code", typed=f" {table_of(anna).code} ")
    return [anna.tap("start"), bea]


def move(people):
    """The next move of the round, by whoever has it: with taps, or by a phone's own timer."""
    table = table_of(people[0])
    match, before = table.seated.match, len(table.seated.match.played)
    if table.person_in(match.turn) is None:
        late = [(each, each.screen["auto"]["tap"]) for each in people if each.visit.connected]
        for each, tap in late:
            each.send(kind="tap", tap=tap, typed="", screen=each.screen["screen"])
    else:
        [mover] = [each for each in people if each.visit.person == table.person_in(match.turn)]
        view = match.position.view(match.turn)
        chosen = table.seated.taught.opponent(view, "medium", before)
        for _ in range(40):
            if table_of(mover) is not table:
                break
            mover.tap(mover.session.page.match.state.at.table.next_tap(view, chosen))
    assert len(table_of(people[0]).seated.match.played) == before + 1


def finish_round(people):
    while not table_of(people[0]).seated.match.position.over:
        move(people)


def hand(pupil):
    return sorted(card["face"] for card in pupil.screen["stage"]["scene"]["hand"]["cards"])


@pytest.mark.parametrize(("game", "rules"), MAIN_RULES)
@pytest.mark.slow
def test_two_pupils_and_computers_play_a_round_and_each_is_sent_only_their_own_hand(
    seat, game, rules
):
    people = sit_down(seat, game, rules, size=None)
    seed = str(table_of(people[0]).seated.match.start.seed)
    while not (position := table_of(people[0]).seated.match.position).over:
        for place, pupil in enumerate(people):
            held = (each["id"] for each in parts(pupil.screen) if "face" in each)
            codes = [name.split("-")[1] for name in held if name.startswith("hand-")]
            assert sorted(codes) == sorted(card.code for card in position.hands[place])
            assert seed not in pupil.text + str(pupil.stored)
            if game == "scopa":  # Its cards have no twins.
                hidden = (c for n, cards in enumerate(position.hands) if n != place for c in cards)
                assert [c for c in hidden if re.search(rf'-{c.code}"', pupil.text)] == []
        move(people)
    assert "Bea" in people[0].tap("score").text


def test_nobody_moves_out_of_turn_or_takes_a_move_back(seat):
    people = sit_down(seat)
    move(people)
    table = table_of(people[0])
    waiting = people[1 - table.seated.match.turn]
    for tap in ("their-move", "their-move-1", "undo", "stand-in", "play"):
        waiting.send(kind="tap", tap=tap, typed="", screen=waiting.screen["screen"])
    assert table_of(waiting) is table


def test_each_reads_the_score_in_their_own_time_and_the_next_round_is_dealt_once(seat):
    anna, bea = people = sit_down(seat)
    finish_round(people)
    bea.tap("count")
    anna.tap("score", "deal")
    assert (anna.screen["title"], bea.screen["title"]) == ("Scopa · round 2", "Scopa · round 1")
    assert bea.tap("skip", "deal").screen["title"] == anna.screen["title"]
    assert table_of(anna).seated.match.played.count("deal") == 1


def test_a_finished_match_is_played_again_by_the_same_people(seat):
    anna, bea = people = sit_down(seat, rules="target=1")
    finish_round(people)
    dealt = table_of(anna.tap("score", "again")).seated.match
    assert table_of(bea.tap("score", "again")).seated.match is dealt
    move(people)


def test_a_reload_or_a_restart_loses_no_move(seat, results):
    people = sit_down(seat, "scala40", size="3-3")
    for _ in range(12):
        move(people)
    hands, record = [*map(hand, people)], table_of(people[0]).seated.match.record()
    for group in (None, Class(results)):
        people = [each.reloaded(group) for each in people]
        assert ([*map(hand, people)], table_of(people[0]).seated.match.record()) == (hands, record)
    move(people)


def test_a_move_that_cannot_be_saved_is_not_made(seat, results):
    people = sit_down(seat)
    hands = [*map(hand, people)]
    with unwritable(results), pytest.raises(AssertionError):
        move(people)
    assert [*map(hand, people)] == hands


def test_a_computer_stands_in_for_someone_who_has_gone_until_they_are_back(seat):
    anna, bea = people = sit_down(seat)
    while table_of(anna).seated.match.turn != 1:
        move(people)
    assert anna.tap("refresh").part("stand-in") is None
    bea.connect(False)
    anna.tap("refresh", "stand-in")
    move(people)
    assert "A computer is playing for you" in bea.connect(True).text
    assert len(hand(bea.tap("table"))) == len(table_of(bea).seated.match.position.hands[1])
    assert table_of(bea).playing == {anna.visit.person, bea.visit.person}


def test_a_table_closes_when_the_last_person_leaves(group, seat):
    anna, bea = sit_down(seat)
    anna.tap("menu", "leave")
    assert table_of(bea).person_in(0) is None
    bea.tap("menu", "leave")
    assert tables_of(group.room).all == []


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("", "four digits"),
        ("12", "no table “12”"),
        ("started", "already started"),
        ("full", "is full"),
    ],
)
def test_a_code_that_leads_to_no_seat_says_why(seat, code, said):
    started, _ = sit_down(seat)
    full = seat("c", "table", "Cy").tap("new-scopa", "size-2-2")
    seat("d", f"table/{table_of(full).code}", "Di")
    codes = {"started": table_of(started).code, "full": table_of(full).code}
    assert (
        said
        in seat("e", "table", "Ed").tap("table-code", typed=codes.get(code, code)).screen["notice"]
    )


def test_one_pupil_cannot_use_up_the_tables(seat):
    anna = seat("a", "", "Anna")
    for _ in range(4):
        anna.go("table").tap("new-scopa")
    assert "3 tables on the go" in anna.screen["notice"]


def test_the_teacher_seats_everyone_with_one_tap_and_closes_the_tables(group, seat):
    playing = sit_down(seat)
    pupils = [seat(str(n), "scopa/2", f"Pupil{n}") for n in range(9)]
    teacher = seat("teacher", "teach/tables?rules=farm").tap("game-scala40", "seat-all")
    assert sorted(len(each.people) for each in tables_of(group.room).all) == [2, 3, 3, 3]
    assert {(each.screen["rules"], len(hand(each))) for each in pupils} == {("Farm rules", 13)}
    assert teacher.go("teach/tables").part("seat-all")["tap"] is None
    teacher.tap("close-all", "close-yes")
    assert {each.screen["notice"] for each in pupils + playing} == {"That table has closed."}
    assert tables_of(Class(group.room.results).room).all == []


@pytest.mark.parametrize("address", ["table", "table/1234", "teach/tables"])
def test_without_a_class_the_page_says_how_to_get_one(address):
    assert "first start a class" in Visitor(address).screen["notice"]


def test_a_new_nickname_reaches_the_whole_table_at_once(seat):
    anna, bea = sit_down(seat)
    tables, summary = seat("teacher", "teach/tables"), seat("teacher", "teach/class")
    summary.tap("edit-1").tap("rename", typed="Annabella")
    summary.tap("edit-2").tap("rename", typed="Beatrice")
    assert "Beatrice" in anna.text
    assert "Annabella" in bea.text
    assert "Annabella" in tables.text


def test_a_pupil_named_like_a_computer_is_told_apart(seat):
    anna, _ = sit_down(seat, size="3-3")
    computer = re.search(r"(\w+) \(computer\)", seat("teacher", "teach/tables").text)[1]
    seat("teacher", "teach/class").tap("edit-2").tap("rename", typed=computer)
    assert f"{computer} (2)" in anna.text


def test_after_a_restart_an_absent_pupil_keeps_their_name(seat, results):
    anna, _ = sit_down(seat)
    assert "Bea" in anna.reloaded(Class(results)).text


def test_seat_everyone_sends_a_stray_back_and_clears_abandoned_tables(group, seat):
    anna, bea = sit_down(seat)
    first, teacher = table_of(anna).code, seat("teacher", "teach/tables")
    anna.go("")
    teacher.go("teach/tables").tap("seat-all")
    assert (table_of(anna).code, len(tables_of(group.room).all)) == (first, 1)
    anna.go("")
    bea.connect(False)
    group.room.clock = lambda: NOW + table_list.ABANDONED_AFTER
    teacher.go("teach/tables").tap("seat-all")
    assert [each.people for each in tables_of(group.room).all] == [(anna.visit.person,)]


def test_abandoned_tables_make_way_for_new_ones(group, seat, monkeypatch):
    monkeypatch.setattr(table_list, "MOST_TABLES", 1)
    seat("a", "table", "Anna").tap("new-scopa").go("")
    bea = seat("b", "table", "Bea")
    assert "tables already" in bea.tap("new-scopa").screen["notice"]
    group.room.clock = lambda: NOW + table_list.ABANDONED_AFTER
    assert table_of(bea.tap("new-scopa")).people == (bea.visit.person,)


def test_each_can_look_back_at_their_own_moves(seat):
    people = sit_down(seat)
    finish_round(people)
    for place, pupil in enumerate(people):
        pupil.tap("score", f"review-{place}")
        for _ in range(40):
            if pupil.screen["auto"]:
                pupil.tap(pupil.screen["auto"]["tap"])
        assert (pupil.screen["auto"], "Waiting for" in pupil.text) == (None, False)
        assert any(each.get("kind") == "timeline" for each in parts(pupil.screen))
