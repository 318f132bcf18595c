import json
import random

import pytest

from cardgames import scala40, scopa
from cardgames.core.errors import InputError
from cardgames.core.speech import LANGUAGES
from cardgames.features.pad.pad import MOST_ROUNDS, PadRound, ScorePad
from cardgames.features.pad.stored_pad import read_pad
from cardgames.features.pad.tally import tally
from cardgames.scopa import pad as scopa_pad
from cardgames.ui.counts import read_count
from cardgames.ui.houses import NamedRules
from cardgames.ui.names import isolated, plain
from cardgames.ui.spreadsheet import as_text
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


def test_a_tie_at_the_target_plays_on():
    visitor = write(write(started("scopa", "standard", "Al", "Bo"), 6, 5), 5, 6)
    assert "level on 11" in said(visitor)
    visitor.tap("side-0-1", "side-1-3", "write")
    assert (totals(visitor), states(visitor)) == ([12, 14], [None, "winner"])
    assert not any(each.get("tap") == "write" for each in parts(visitor.screen))


def test_a_pad_keeps_its_rules_and_survives_a_reload():
    visitor = write(started("scopa", "alley", "Al", "Bo"), 3, 1)
    later = Visitor("pad?rules=standard", visitor.stored)
    assert (later.screen["rules"], totals(later)) == ("Alley rules", [3, 1])
    assert "4 at most" in said(write(later, 3, 2))


def test_a_pad_can_start_under_kept_rules_without_putting_them_in_force():
    visitor = Visitor(NamedRules(scopa.GAME, scopa.Rules.read("target=5"), "Ours").address).tap(
        "keep"
    )
    visitor.go("pad").tap("name-0", typed="Al").tap("pad-scopa-kept-0", "start")
    assert visitor.screen["rules"] == isolated("Ours")
    assert "goes to Al" in said(write(visitor, 5, 0))
    assert visitor.session.learner.settings.rules_for(scopa.GAME) == scopa.Rules()


@pytest.mark.parametrize(
    ("game", "rules", "entries", "cause"),
    [
        ("scopa", "alley", (2, 2, 1), "5 points in all"),
        ("scopa", "standard", (0, 0, 0), "at least 1 point"),
        ("scopa", "re_bello=yes", (1, 0, 0), "at least 2 points"),
        ("scopa", "standard", (3, None, 1), "points for Bo are missing"),
        ("scala40", "standard", (5, 6, U), "must have closed"),
        ("scala40", "standard", (C, 0, 9), "Al and Bo do"),
        ("scala40", "standard", (C, 1, 9), "Bo cannot have just 1"),
        ("scala40", "standard", (C, 9, 199), "more than 198"),
        ("scala40", "standard", (C, 9, None), "Cy is in the match"),
        ("scala40", "standard", (C, -9, 4), "Bo. “-9” is not a count"),
    ],
)
def test_an_impossible_round_is_refused_and_stays_in_the_boxes(game, rules, entries, cause):
    visitor = write(started(game, rules, "Al", "Bo", "Cy"), *entries)
    assert cause in said(visitor)
    assert read_pad(visitor.stored["pad"]).rounds == ()
    typed = [row["value"] for row in block(visitor, "entries")["rows"]]
    assert typed == [str(entry) if isinstance(entry, int) else "" for entry in entries]
    assert said(write(started(game, rules, "Al", "Bo", "Cy", lang="it"), *entries)) != said(visitor)


@pytest.mark.parametrize(
    "rules", [*scopa.Rules.PRESETS, "alley napola=yes re_bello=yes point_per_scopa=yes"]
)
def test_every_round_that_the_engine_plays_can_be_written(rules):
    chance, rules = random.Random(0), scopa.Rules.read(rules)
    for seed in range(12):
        players, sides = chance.choice(rules.tables)
        state = scopa.deal(rules, players, partners=sides < players, seed=seed)
        while not state.over:
            state = state.play(chance.choice(state.moves()))
        points = state.score().points
        assert scopa_pad.scored(scopa.Sheet(rules, (0,) * sides), points).totals == points


def test_all_ten_coins_win_at_once():
    visitor = write(started("scopa", "napola=yes+target=31", "Al", "Bo"), None, "napoleone")
    assert states(visitor) == [None, "winner"]


def test_closing_in_one_turn_doubles_counts_but_not_the_hundred():
    visitor = started("scala40", "one_turn_doubles=yes+limit=201", "Al", "Bo", "Cy")
    assert totals(write(visitor.tap("side-1-closed"), "closed-in-one", 21, U)) == [0, 42, 100]


def test_the_rulebooks_own_buy_back():
    visitor = write(started("scala40", "farm", "Al", "Bo", "Cy", "Di"), C, 64, 120, 101)
    assert "Cy went out, but may buy back in on 64" in said(visitor)
    visitor = Visitor("pad", visitor.tap("buy-back").stored).tap("leave")
    assert (totals(visitor), states(visitor)) == ([0, 64, 64, 101], [None, None, None, "out"])
    assert states(write(visitor, C, 46, 56)) == ["winner", "out", "out", "out"]


def test_a_choice_made_needless_is_kept_and_comes_back():
    visitor = write(farm_match().tap("round-1"), None, None, 40)
    assert totals(visitor) == [5, 56, 50]
    assert "no longer count" in visitor.screen["notice"]
    assert "Cy: Buys back in" in plain(block(visitor, "rounds")["rows"][1]["notes"][0])
    assert write(visitor.tap("round-1"), None, None, U).stored["pad"] == farm_match().stored["pad"]


def test_later_rounds_wait_for_a_new_choice():
    visitor = write(started("scala40", "farm", "Al", "Bo", "Cy"), C, 30, 40)
    write(write(visitor, 5, C, 6).tap("round-1"), None, None, 110)
    assert "Later rounds are kept" in said(visitor)
    assert totals(visitor.tap("buy-back")) == [5, 30, 36]


def test_a_corrected_choice_points_at_the_round_that_it_breaks():
    visitor = farm_match().tap("round-2", "side-2-leave", "write")
    assert "Round 3 cannot be counted" in said(visitor)
    assert totals(visitor) == [0, 50, 110]
    assert totals(write(visitor.tap("mend"), C)) == [0, 56, 110]
    assert read_pad(visitor.stored["pad"]).rounds[2].entries == (C, 6, C)


def test_rounds_after_an_earlier_win_are_kept():
    visitor = write(write(write(started("scopa", "standard", "Al", "Bo"), 4, 1), 4, 0), 1, 3)
    write(visitor.tap("round-1"), 7)
    assert (totals(visitor), "do not count" in said(visitor)) == ([11, 1], True)
    assert exported(visitor)[3] == ["3", "", "", "Not counted (Al: 1 and Bo: 3)."]
    assert totals(visitor.tap("round-1", "remove")) == [11, 1]
    assert totals(visitor.tap("remove-yes")) == [5, 3]


def test_a_half_written_round_outlasts_a_correction():
    visitor = write(started("scopa", "standard", "Al", "Bo"), 4, 1).tap("side-0-2")
    assert totals(write(write(visitor.tap("round-1"), 3), None, 2)) == [5, 3]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.slow
def test_any_run_of_taps_leaves_a_pad_that_reads_back_and_adds_up(lang):
    chance, visitor = random.Random(3), farm_match(lang)
    for _ in range(500):
        taps = [each["tap"] for each in parts(visitor.screen) if each.get("tap")]
        rounds = len(read_pad(visitor.stored["pad"]).rounds)
        tap = chance.choice([t for t in taps if t != "remove" or rounds > 3] + taps[-2:-1])
        tap = "write" if "write" in taps and chance.random() < 0.3 else tap
        visitor.tap(tap, typed=chance.choice(["4", "12", "30", "60"]))
        pad = read_pad(visitor.stored["pad"])
        assert len(pad.rounds) >= rounds - (tap == "remove-yes")
        assert totals(visitor) == list(tally(pad).sheet.totals)
        if pad.rounds:
            rows = exported(visitor)[1:-1]
            assert [sum(int(row[n] or 0) for row in rows) for n in (1, 2, 3)] == totals(visitor)


@pytest.mark.parametrize(
    "typed",
    [
        "12",
        " 012 ",
        "+12",
        "10+2",
        "10 + 2",
        "12.",
        "12,0",
        "12 Points",
        "12 punti",
        "١٢",
        "\uff11\uff12",
    ],
)
def test_numbers_as_people_type_them(typed):
    assert read_count(typed) == 12


@pytest.mark.parametrize(
    "typed", ["1 000", "-3", "1.5", "1.000", "2²", "10+", "x", "1000", "1" * 61]
)
def test_what_is_no_count_is_refused(typed):
    with pytest.raises(InputError):
        read_count(typed)


def test_names_stay_text_in_the_file():
    names = ["=1+1", '<b>"Al", x', "Zoë", "محمد", "@a;-2", "007"]
    visitor = write(started("scala40", "farm", *names), C, 2, 3, 4, 5, 101).tap("buy-back")
    head, hand, choice, total = exported(visitor)
    assert head[1:-1] == ["'=1+1", '<b>"Al", x', "Zoë", "محمد", "'@a;'-2", "'007"]
    assert hand == ["1", "0", "2", "3", "4", "5", "101", "'=1+1: Closed."]
    assert choice == ["1", "", "", "", "", "", "-96", "007 bought back in on 5."]
    assert total[:-1] == ["Total", "0", "2", "3", "4", "5", "5"]
    assert "Farm rules" in total[-1]


@pytest.mark.parametrize("cell", ["+1", "-x", " =A1", '"=A1"', "\uff1d1", "1/2", "TRUE"])
def test_a_spreadsheet_is_told_what_is_text(cell):
    assert as_text(cell) == f"'{cell}"


def test_a_name_cannot_turn_a_sentence_round():
    visitor = write(started("scopa", "standard", "\u2069\u202eal", "שרה"), 1, 3)
    assert (
        f"1 for {isolated('al')} and 3 for {isolated('שרה')}." in block(visitor, "board")["ruling"]
    )


def test_names_must_differ_and_may_be_left_out():
    assert "there twice" in said(started("scopa", "standard", "Al", " al"))
    assert "30 characters" in said(started("scopa", "standard", "Al", "x" * 31))
    assert read_pad(started("scopa", "standard", "Al", "").stored["pad"]).names == (
        "Al",
        "Player 2",
    )


def test_one_tab_never_writes_over_what_another_wrote():
    first = started("scopa", "standard", "Al", "Bo").tap("side-0-1", "side-1-1")
    write(Visitor("pad", first.stored), 4, 0)
    assert "another tab" in first.tap("write").screen["notice"]
    assert totals(first) == [4, 0]
    assert totals(write(first, 1, 1)) == [5, 1]

    first.tap("round-1", "remove")
    Visitor("pad", first.stored).tap("round-1", "remove", "remove-yes")
    assert totals(first.tap("remove-yes")) == [1, 1]

    first.tap("pad/new")
    written = write(Visitor("pad", first.stored), 2, 2).stored["pad"]
    assert earlier(first.tap("start")) == [written]


def test_the_largest_pad_can_be_stored_but_takes_no_more():
    house = NamedRules(scala40.GAME, scala40.Rules.read("farm"), "😀" * 30)
    full = PadRound(("unopened",) * 6, ("buy-back",) * 6)
    pad = ScorePad(house, tuple(f"{n}" + "😀" * 29 for n in range(6)), (full,) * MOST_ROUNDS)
    assert read_pad(pad.write()) == pad
    with pytest.raises(InputError, match="room for 500"):
        pad.written(MOST_ROUNDS, full.entries)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 4}, "newer tutor"),
        ({"version": "1"}, "not something this tutor made"),
        ({"rules": "moon"}, "moon"),
        ({"names": ["Al"]}, "damaged"),
        ({"names": ["Al", "Bo", 3]}, "damaged"),
        ({"house": None}, "damaged"),
        ({"rounds": [{"entries": [0, True, 2], "choices": [None] * 3}]}, "damaged"),
        ({"rounds": [{"entries": [0, [], 2], "choices": [None] * 3}]}, "damaged"),
        ({"rounds": [{"entries": [0, 2, 2], "choices": ["fly"] * 3}]}, "damaged"),
        ({"rounds": [{"entries": [0, 2], "choices": [None] * 2}]}, "damaged"),
        ({"rounds": [{"entries": [0, 2, 2, 2], "choices": [None] * 4}]}, "damaged"),
        ({"late": [5, 5]}, "damaged"),
        ({"late": [-1]}, "damaged"),
        ({"ended": "yes"}, "damaged"),
        ({"begun": 10**20}, "damaged"),
        ({"padding": " " * 200_000}, "limit of 200,000"),
    ],
)
def test_an_unreadable_pad_is_not_overwritten(change, cause):
    text = json.dumps(json.loads(started("scala40", "farm", "A", "B", "C").stored["pad"]) | change)
    visitor = Visitor("pad", {"pad": text})
    assert cause in said(visitor)
    assert totals(visitor.tap("pad/new", "start")) == [0, 0]
    assert earlier(visitor) == [text]
    (listed,) = block(visitor.tap("pad/earlier"), "links")["links"]
    assert cause in block(visitor.go(listed["href"]), "text")["text"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("10+10+11+25", "10 + 10 + 11 + 25 = 56"),
        ("10 5 25", "10 + 5 + 25 = 40"),
        ("10 + 5 2+", "10 + 5 + 2 = 17"),
        ("1 5", "1 + 5 = 6"),
        ("12,0", None),
        ("1 000", None),
        ("10+x", None),
    ],
)
def test_a_sum_is_shown_as_it_is_read(typed, shown):
    visitor = started("scala40", "standard", "Al", "Bo").tap("side-1", typed=typed)
    assert block(visitor, "entries")["rows"][1]["sum"] == shown


def test_numbers_with_spaces_between_are_added_up():
    visitor = started("scala40", "standard", "Al", "Bo").tap("side-1", typed="10 5 25")
    assert totals(write(visitor, C)) == [0, 40]


def test_what_is_typed_outlasts_a_look_at_another_page_and_a_reload():
    visitor = Visitor("pad/new/scala40").tap("sides-3").tap("name-2", typed="Bea")
    visitor = visitor.go("referee").go("pad/new/scala40").reloaded().tap("start")
    visitor.tap("side-0-closed", "side-2-unopened").tap("side-1", typed="10+5")
    pad = read_pad(visitor.go("referee").go("pad").reloaded().tap("write").stored["pad"])
    assert (pad.names[2], pad.rounds[0].entries) == ("Bea", ("closed", 15, "unopened"))


def test_a_new_pad_takes_the_rules_just_put_in_force_or_else_the_last_pads():
    visitor = Visitor("pad").tap("pad-scopa-alley", "start")
    assert visitor.tap("pad/new", "start").screen["rules"] == "Alley rules"
    visitor.go("house/scopa").tap("from-quindici", "result", "play").go("pad")
    assert visitor.tap("pad/new", "start").screen["rules"] == "Quindici rules"


def test_half_an_emoji_is_left_out_of_a_name():
    visitor = Visitor("pad").tap("name-0", typed="Al\ud83d")
    assert b'"value": "Al"' in json.dumps(visitor.screen, ensure_ascii=False).encode()
