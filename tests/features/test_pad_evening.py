"""The pad at a real evening: people come and go, the referee counts, and old pads are kept."""

import random

import pytest

from cardgames.features.pad import store
from cardgames.features.pad.stored_pad import read_pad
from cardgames.ui.names import plain
from tests.features.pad_keeper import (
    C,
    U,
    block,
    earlier,
    exported,
    farm_match,
    said,
    started,
    states,
    totals,
    write,
)
from tests.visitor import Visitor, parts

A = "away"
HAND = "referee/scala40/cost/opened.yes/hand.Ah-Kd-7s-5c"
COINS_AND_SEVENS = "1d-2d-3d-4d-5d-6d-7d-7c-7s-7b"
ROUND = f"referee/scopa/score/sides.2/pile1.{COINS_AND_SEVENS}/sweeps1.1/sweeps2.0/v1"
FIRST_VERSION = """{"version": 1, "game": "scala40", "rules": "farm", "house": "",
 "names": ["Al", "Bo", "Cy"],
 "rounds": [{"entries": ["closed", 30, "unopened"], "choices": [null, null, null]},
            {"entries": ["closed", 20, 10], "choices": [null, null, "buy-back"]}]}"""


def join(visitor, name, start=None):
    seat = len(totals(visitor))
    visitor.tap("pad/players").tap(f"name-{seat}", typed=name)
    if start is not None:
        visitor.tap(f"start-{seat}", typed=start)
    return visitor.tap("save-players")


def notes(visitor):
    return [[plain(note) for note in row["notes"]] for row in block(visitor, "rounds")["rows"]]


def taps(visitor):
    return [each["tap"] for each in parts(visitor.screen) if each.get("tap")]


def offers(visitor):
    found = (each for each in parts(visitor.screen) if str(each.get("tap")).startswith("to-pad"))
    return [plain(each["label"]) for each in found]


def earlier_address(visitor):
    return next(e["href"] for e in block(visitor, "links")["links"] if e["href"] != "#pad")


def column_sums(visitor):
    rows = [row[1:-1] for row in exported(visitor)[1:-1]]
    return [sum(int(cell or 0) for cell in column) for column in zip(*rows, strict=True)]


def test_a_pad_of_the_first_version_opens_whole_and_carries_on():
    visitor = Visitor("pad", {"pad": FIRST_VERSION})
    assert (totals(visitor), visitor.stored["pad"]) == ([0, 50, 50], FIRST_VERSION)
    assert totals(write(join(visitor, "Di"), 5, 6, C, 7).reloaded()) == [5, 56, 50, 57]


def test_with_no_limit_the_lowest_total_wins_when_the_players_stop():
    visitor = started("scala40", "limit=none", "Al", "Bo")
    assert "end" not in taps(visitor)
    write(write(write(visitor, 0, 100), 0, 3), 0, 6)
    assert (totals(visitor), states(visitor)) == ([0, 109], [None, None])
    assert states(visitor.tap("end").reloaded()) == ["winner", None]
    assert "write" not in taps(visitor)
    assert states(write(visitor.tap("play-on"), 120, C).tap("end")) == [None, "winner"]


def test_a_shared_lowest_total_is_settled_by_another_round():
    visitor = write(write(started("scala40", "limit=none", "Al", "Bo"), C, 9), 9, C).tap("end")
    assert ("is shared" in said(visitor), states(visitor)) == (True, [None, None])
    assert states(write(visitor, 4, C)) == [None, "winner"]


def test_ending_the_match_is_a_new_view_so_the_page_scrolls_up_to_the_winner():
    visitor = write(started("scala40", "standard limit=none", "Al", "Bo"), C, 20)
    playing = visitor.screen["view"]
    assert visitor.tap("end").screen["view"] != playing


def test_only_the_rules_end_a_match_that_has_a_limit():
    assert "end" not in taps(farm_match())


def test_someone_sits_a_round_out():
    visitor = write(farm_match(), C, A, 20)
    assert (totals(visitor), notes(visitor)[-1]) == ([5, 56, 70], ["Bo sat this one out."])
    assert exported(visitor)[-2] == ["4", "0", "0", "20", "Al: Closed and Bo: Sits out."]
    assert "at least two" in said(write(visitor, C, A, A))
    assert totals(write(started("scopa", "standard", "Al", "Bo", "Cy"), A, 3, 1)) == [0, 3, 1]


def test_a_box_left_blank_unfolds_the_names_to_sit_out():
    visitor = started("scala40", "standard", "Al", "Bo", "Cy")
    assert not block(visitor, "sitting-out")["open"]
    assert block(write(visitor, C, 9), "sitting-out")["open"]


def test_a_latecomer_starts_on_the_highest_total_still_in():
    visitor = write(join(farm_match(), "Di"), 2, 3, 4, C)
    assert totals(visitor) == column_sums(visitor) == [7, 59, 54, 56]
    assert notes(visitor)[2] == ["Di joined on 56."]
    assert totals(write(visitor.tap("round-3"), None, 10)) == [7, 63, 54, 60]
    assert totals(visitor.tap("pad/players").tap("start-3", typed="0").tap("save-players"))[3] == 0


def test_a_latecomer_does_not_keep_alive_a_match_that_had_already_ended():
    visitor = write(join(write(started("scala40", "standard", "Al", "Bo"), C, 20), "Cy"), 2, 3, C)
    write(visitor.tap("round-1"), None, 120)
    assert (totals(visitor), states(visitor)) == ([0, 120, None], ["winner", "out", None])
    assert totals(write(visitor.tap("round-1"), None, 20)) == [2, 23, 20]


@pytest.mark.parametrize(
    ("game", "name", "start", "cause"),
    [
        ("scala40", "Cy", "101", "cannot start on 101"),
        ("scopa", "Cy", "11", "cannot start on 11"),
        ("scopa", "Cy", " ", "What score does Cy start on?"),
        ("scopa", "Cy", "ten", "not a count"),
        ("scopa", " AL", "0", "there twice"),
    ],
)
def test_a_latecomer_who_cannot_be_is_refused(game, name, start, cause):
    visitor = join(started(game, "standard", "Al", "Bo"), name, start)
    assert cause in said(visitor)
    assert read_pad(visitor.stored["pad"]).names == ("Al", "Bo")


def test_a_latecomer_can_be_taken_off_until_they_have_played():
    visitor = join(farm_match(), "Di").tap("pad/players", "take-off")
    assert totals(visitor) == [5, 56, 50]
    assert "take-off" not in taps(write(join(visitor, "Di"), C, 2, 2, 2).tap("pad/players"))


def test_a_full_table_takes_nobody_else():
    assert "name-6" not in taps(started("scala40", "farm", *"ABCDEF").tap("pad/players"))


def test_a_new_name_shows_in_every_round_and_what_is_typed_stays():
    visitor = farm_match().tap("side-1", typed="12").tap("pad/players").tap("name-2", typed=" Zoë ")
    visitor = visitor.reloaded().tap("save-players")
    assert notes(visitor)[1] == ["Zoë bought back in on 50."]
    assert totals(write(visitor, C, None, 3)) == [5, 68, 53]


def test_the_referees_count_of_a_hand_goes_into_a_players_box():
    visitor = started("scala40", "one_turn_doubles=yes", "Al", "Bo", "Cy").tap("count")
    assert visitor.screen["address"].startswith("referee/scala40/cost")
    assert offers(visitor.go(f"{HAND}/sudden.yes/v1")) == [
        f"{n}: 33, doubled to 66" for n in ("Al", "Bo", "Cy")
    ]
    assert said(visitor.tap("to-pad-0", "to-pad-0", "to-pad-1")) == "It is in the box for Bo."
    visitor.go("referee/scala40/cost/opened.no/v1").tap("to-pad-2", "pad")
    assert totals(write(visitor, "closed-in-one")) == [0, 66, 100]


def test_a_hand_typed_as_ranks_alone_is_counted_under_the_pads_rules():
    visitor = started("scala40", "lone_ace=1", "Al", "Bo")
    visitor.go("referee/scala40/cost/opened.yes/v1?rules=standard").tap("type")
    visitor.tap("ask", typed='{"hand": "A"}').tap("to-pad-1", "pad")
    assert totals(write(visitor, C)) == [0, 1]


def test_the_referees_count_of_a_round_is_written_once_under_the_pads_rules():
    visitor = started("scopa", "standard", "Al", "Bo").go(f"{ROUND}?rules=alley")
    assert offers(visitor) == ["Al: 4 and Bo: 1", "Al: 1 and Bo: 4"]
    assert "under its own rules: Standard rules" in str(block(visitor, "referee-answer")["pad"])
    assert "1 for Al and 4 for Bo" in said(visitor.tap("to-pad-1"))
    assert offers(visitor) == []
    assert totals(visitor.tap("pad")) == [1, 4]


def test_a_written_round_is_not_offered_again_after_a_reload_or_back():
    visitor = started("scopa", "standard", "Al", "Bo").go(ROUND).tap("to-pad-1").reloaded()
    assert offers(visitor) == []
    assert offers(visitor.tap("pad").go(ROUND)) == []
    assert "Written on the score pad" in str(block(visitor, "referee-answer")["pad"])
    assert offers(visitor.go(ROUND.replace("7c-7s-7b", "7c-7s-6b")))


def test_all_ten_coins_from_the_referee_win_on_the_pad():
    visitor = started("scopa", "napola=yes+target=31", "Al", "Bo")
    visitor.go(ROUND.replace("7c-7s-7b", "8d-9d-10d")).tap("to-pad-0", "pad")
    assert states(visitor) == ["winner", None]


def test_a_count_is_offered_only_to_a_pad_that_can_take_it():
    assert offers(Visitor(ROUND)) == offers(farm_match().go(ROUND)) == []
    assert offers(write(started("scopa", "standard", "Al", "Bo"), 11, 0).go(ROUND)) == []
    visitor = started("scopa", "standard", "Al", "Bo", "Cy")
    assert offers(visitor.go(ROUND)) == []
    visitor.go("pad").tap("side-0-away").go(ROUND).tap("to-pad-0")
    assert totals(visitor.tap("pad")) == [0, 4, 1]


def test_finished_pads_are_kept_with_who_has_won_most():
    visitor = write(started("scopa", "standard", "Al", "Bo"), 2, 11)
    write(visitor.tap("pad/new").tap("name-1", typed="BO").tap("start"), 0, 12)
    write(visitor.tap("pad/new").tap("name-1", typed="Cy").tap("start"), 1, 3)
    write(visitor.tap("pad/new", "start"), 11, 3)
    visitor = visitor.tap("pad/earlier").reloaded()
    wins = [(each["label"].lower(), *each["numbers"]) for each in block(visitor, "totals")["lines"]]
    assert wins == [("bo", 2, 2), ("al", 1, 3), ("cy", 0, 1)]
    assert [plain(each["label"]) for each in block(visitor, "links")["links"]] == [
        "Scopa: Al won",
        "Scopa: not finished",
        "Scopa: BO won",
        "Scopa: Bo won",
    ]


def test_an_earlier_pad_can_be_put_back_or_removed():
    visitor = farm_match()
    write(visitor.go("pad/scopa").tap("start"), 1, 2, 1)
    address = earlier_address(visitor.tap("pad/earlier"))
    assert totals(visitor.go(address)) == column_sums(visitor) == [5, 56, 50]
    assert totals(write(visitor.tap("reopen"), C, 2, 2)) == [5, 58, 52]
    assert "not among the earlier" in visitor.back_to(address).screen["notice"]
    visitor.go(earlier_address(visitor))
    assert (totals(visitor), len(earlier(visitor.tap("remove")))) == ([1, 2, 1], 1)
    assert earlier(visitor.tap("remove-yes")) == []


def test_no_pad_is_dropped_to_make_room(monkeypatch):
    monkeypatch.setattr(store, "MOST_EARLIER", 1)
    visitor = write(farm_match().tap("pad/new", "start"), C, 2, 2)
    before = visitor.stored["pad"], earlier(visitor)
    assert "Remove one" in said(visitor.tap("pad/new", "start"))
    assert (visitor.stored["pad"], earlier(visitor)) == before


@pytest.mark.parametrize("rules", ["farm", "limit=none"])
@pytest.mark.slow
def test_whoever_comes_and_goes_each_column_adds_up(rules):
    chance, visitor = random.Random(1), started("scala40", rules, "Al", "Bo")
    for number in range(40):
        rounds, roll = len(read_pad(visitor.stored["pad"]).rounds), chance.random()
        if roll < 0.15 and f"name-{len(totals(visitor))}" in taps(visitor.tap("pad/players")):
            join(visitor.go("pad"), f"P{number}")
        elif roll < 0.3 and rounds:
            visitor.go(f"pad/round/{chance.randint(1, rounds)}").tap("remove", "remove-yes")
        elif "buy-back" in taps(visitor.go("pad")):
            visitor.tap(chance.choice(["buy-back", "leave"]))
        elif "write" in taps(visitor):
            seats = [row["id"] for row in block(visitor, "entries")["rows"]]
            chance.shuffle(seats)
            visitor.tap(seats[0], typed="0").tap(seats[1], typed=str(chance.randint(2, 30)))
            for seat in seats[2:]:
                visitor.tap(f"{seat}-{chance.choice([A, A, U])}")
            assert "Written down" in said(visitor.tap("write"))
        if read_pad(visitor.go("pad").stored["pad"]).rounds:
            assert column_sums(visitor) == [total or 0 for total in totals(visitor)]
