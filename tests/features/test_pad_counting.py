"""Counting a round at the table, and counts that reach the pad from the referee."""

import json
import random

import pytest

from cardgames.features.pad.stores import STORES
from cardgames.scopa.engine.counts import Counts, score_counts
from cardgames.scopa.engine.deck import DECK, RE_BELLO, SETTEBELLO
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import coins_in, score_piles
from cardgames.ui.names import plain
from tests.features.pad_keeper import (
    C,
    block,
    exported,
    farm_match,
    said,
    started,
    states,
    totals,
    write,
)
from tests.features.test_pad_evening import (
    HAND,
    ROUND,
    column_sums,
    earlier_address,
    join,
    offers,
    taps,
)
from tests.visitor import Visitor

SECOND_VERSION = """{"version": 2, "game": "scala40", "rules": "standard", "house": "",
 "names": ["Al", "Bo", "Cy", "Di"], "late": [82, 10], "ended": false, "begun": 1798500000,
 "rounds": [{"entries": ["closed", 82], "choices": [null, null]},
            {"entries": ["closed", 5, 25, 2], "choices": [null, null, null, null]}]}"""


def counting(rules="standard", names=("Al", "Bo"), cards="22"):
    return started("scopa", rules, *names).tap("count").tap("cards-0", typed=cards)


def test_a_usual_round_for_two_takes_ten_taps():
    # One tap opens the count, one the box for the cards, and two type the number.
    rest = ("coins-0-4", "settebello-0", "sweeps-0-1", "sweeps-1-2", "primiera-1", "write")
    visitor = counting().tap(*rest[:3]).reloaded()
    assert "has the rest: 18" in str(visitor.screen["blocks"])
    assert totals(visitor.tap(*rest[3:])) == [3, 4]
    assert block(visitor.tap("count"), "entries")["rows"][0]["value"] == ""


@pytest.mark.parametrize(
    "options", ["standard", "alley", "napola re_bello", "napola napola_grows=no primiera=sevens"]
)
def test_the_counts_of_any_piles_score_as_the_piles_do(options):
    chance, rules = random.Random(1), Rules.read(options)
    for _ in range(400):
        sides = range(chance.choice([2, 2, 3, 5]))
        owners = chance.choices(sides, [chance.random() ** 2 for _ in sides], k=len(DECK.cards))
        owner = dict(zip(DECK.cards, owners, strict=True))
        piles = [tuple(card for card in owner if owner[card] == side) for side in sides]
        sweeps = [chance.randint(0, len(pile) // 8) for pile in piles]
        real = score_piles(piles, sweeps, rules)
        napola = real.awards[-1]
        counts = Counts(
            [len(pile) for pile in piles],
            [len(coins_in(pile)) for pile in piles],
            sweeps,
            owner[SETTEBELLO],
            real.primiera.winner,
            owner[RE_BELLO] if rules.re_bello else None,
            *((napola.winner, max(napola.points)) if rules.napola else ()),
        )
        counted = score_counts(counts, rules)
        assert (counted.points, counted.napoleone) == (real.points, real.napoleone)


@pytest.mark.parametrize(
    ("cards", "coins", "more", "cause"),
    [
        ("", "5", (), "How many cards? The number for Al is missing"),
        ("41", "5", (), "only 40 in all"),
        ("many", "5", (), "not a count"),
        ("4", "5", (), "more coins (5) than cards (4)"),
        ("20", "0", (), "give Al at least 1"),
        ("5", "5", (), "a card of every suit"),
        ("6", "2", ("sweeps-0-4",), "8"),
    ],
)
def test_counts_that_cannot_be_are_refused_with_the_cause(cards, coins, more, cause):
    visitor = counting(cards=cards).tap("coins-0", typed=coins)
    assert cause in said(visitor.tap("settebello-0", "primiera-0", *more, "write"))
    assert totals(visitor.go("pad")) == [0, 0]


def test_only_what_the_pads_rules_score_is_asked():
    assert "primiera-0" not in taps(counting("alley"))
    visitor = counting("napola=yes+target=31").tap("coins-0", typed="10")
    visitor.tap("settebello-0", "primiera-0", "napola-nobody", "write")
    assert "does not fit" in said(visitor)
    assert states(visitor.tap("napola-0", "napola-length-10", "write")) == ["winner", None]


def test_the_referee_works_out_the_primiera_by_name_and_changes_no_setting():
    visitor = counting().tap("coins-0-5", "settebello-0").go("?rules=alley").tap("link-keep")
    settings = visitor.stored["settings"]
    visitor.go("pad/count").tap("work-out")
    assert "Al" in plain(block(visitor, "referee-cards")["prompt"])
    visitor.tap("deck-7d", "deck-5c", "deck-5s", "deck-5b", "done")
    visitor = visitor.tap("deck-6d", "deck-7c", "deck-7s", "deck-7b", "done").reloaded()
    assert not visitor.screen["link_bar"]
    assert totals(visitor.tap("count-on", "write")) == [2, 1]
    assert visitor.stored["settings"] == settings


def test_someone_who_sits_out_is_not_counted():
    visitor = started("scopa", "standard", "Al", "Bo", "Cy").tap("side-0-away", "count")
    visitor.tap("cards-0", typed="25").tap("coins-0-6", "settebello-1", "primiera-nobody", "write")
    assert totals(visitor) == [0, 2, 1]


def test_picking_every_card_uses_the_pads_names():
    visitor = counting().tap("pick", "deck-7d", "done", "sweeps1-0", "sweeps2-0")
    assert offers(visitor) == ["Al: 1 and Bo: 3"]
    assert "for.pad" not in block(visitor, "copy")["link"]


def test_a_changed_count_corrects_its_round():
    visitor = started("scopa", "target=5", "Al", "Bo").go(ROUND).tap("to-pad-0")
    visitor.tap("change-sweeps1", "sweeps1-2", "to-pad-0")
    visitor = visitor.tap("change-pile1", "deck-1c", "done").reloaded()
    visitor.tap("change-sweeps1", "sweeps1-0", "to-pad-0")
    assert totals(visitor.tap("pad")) == [3, 1]


def test_a_changed_count_can_be_called_a_new_deal():
    visitor = started("scopa", "standard", "Al", "Bo").go(ROUND).tap("to-pad-0")
    visitor.tap("change-pile1", "deck-1c", "done", "to-pad-new", "to-pad-1")
    assert totals(visitor.tap("pad")) == [5, 5]


def test_with_four_sides_any_side_can_be_anyone():
    piles = "pile1.7d-7c-7s-7b/pile2.1d-2d-3d-4d-5d-6d/pile3.1c-2c-3c-4c-5c-6c"
    sweeps = "sweeps1.2/sweeps2.2/sweeps3.0/sweeps4.0"
    visitor = started("scopa", "seating=alone+short_stock=yes", *"WXYZ")
    visitor.go(f"referee/scopa/score/sides.4/{piles}/{sweeps}/v1")
    found = set()
    for first in range(4):
        found |= {each for each in offers(visitor.tap(f"to-pad-is-{first}")) if ":" in each}
        visitor.tap("to-pad-again")
    assert len(found) == 24


@pytest.mark.parametrize(("before", "after"), [((), (C,)), (("side-0-closed",), ()), ((), (0,))])
def test_a_hand_that_the_referee_doubled_is_doubled_on_the_pad(before, after):
    visitor = started("scala40", "one_turn_doubles=yes", "Al", "Bo").tap(*before)
    visitor.go(f"{HAND}/sudden.yes/v1").tap("to-pad-1", "pad")
    assert totals(write(visitor, *after)) == [0, 66]
    visitor.tap("side-0-closed-in-one").go(f"{HAND}/sudden.no/v1").tap("to-pad-1", "pad")
    assert totals(write(visitor)) == [0, 99]


def test_the_players_can_overrule_how_the_referee_was_told_that_it_ended():
    visitor = started("scala40", "one_turn_doubles=yes", "Al", "Bo")
    visitor.go(f"{HAND}/sudden.yes/v1").tap("to-pad-1", "pad", "side-0-closed")
    assert totals(write(visitor, C)) == [0, 33]


@pytest.mark.parametrize(("typed", "total"), [(None, 53), ("60", 85)])
def test_a_start_that_was_offered_follows_a_correction(typed, total):
    visitor = join(write(started("scala40", "standard", "Al", "Bo"), C, 82), "Cy", typed)
    write(visitor, C, 5, 25).tap("pad/players").tap("name-2", typed="Cyd").tap("save-players")
    write(visitor.tap("round-1"), None, 28)
    assert totals(visitor) == column_sums(visitor) == [0, 33, total]


def test_a_pad_of_the_second_version_opens_whole_and_merges_with_its_later_self():
    visitor = Visitor("pad", {"pad": SECOND_VERSION})
    assert (totals(visitor), visitor.stored["pad"]) == ([0, 87, 107, 12], SECOND_VERSION)
    later = write(visitor, C, 2, None, 2).stored["pad"]
    assert json.loads(later)["late"] == [None, 10]
    assert STORES[0].merge(SECOND_VERSION, later) == STORES[0].merge(later, SECOND_VERSION) == later
    assert totals(write(Visitor("pad/round/1", {"pad": SECOND_VERSION}), None, 28))[2:] == [53, 12]


def test_a_half_filled_round_goes_away_and_comes_back_with_its_pad():
    visitor = farm_match().tap("side-1", typed="12").go("pad/scopa").tap("start", "side-0-3")
    for entries, after in (((C, None, 3), [5, 68, 53]), ((None, 1, 0), [3, 1, 0])):
        visitor.go(earlier_address(visitor.tap("pad/earlier"))).tap("reopen")
        assert totals(write(visitor, *entries)) == after


def test_an_abandoned_correction_is_never_taken_for_a_saved_one():
    visitor = farm_match().tap("round-3").tap("side-1", typed="60").reloaded()
    assert "not saved yet" in str(visitor.screen["blocks"])
    visitor.back_to("pad").tap("round-3")
    assert block(visitor, "entries")["rows"][1]["value"] == "6"
    assert "not saved yet" not in str(visitor.screen["blocks"])


def test_an_earlier_pad_and_its_file_are_dated():
    visitor = farm_match().go("pad/scopa").tap("start", "pad/earlier")
    visitor.go(earlier_address(visitor))
    assert block(visitor, "files")["name"] == "scala40-scores-2026-06-15.csv"
    assert "15 Jun 2026" in exported(visitor)[-1][-1]
