"""Points and the match. A test's name starts with the id of its rule."""

import pytest

from cardgames import scopa
from cardgames.core.errors import IllegalMoveError
from cardgames.scopa import Sheet, pad, score
from tests.visitor import Visitor

both = pytest.mark.parametrize("rules", ["standard", "alley"])
COINS = "1d 2d 3d 4d 5d 6d 7d 8d 9d 10d"
HALF = "1d 2d 3d 4d 5d 1c 2c 3c 4c 5c 1s 2s 3s 4s 5s 1b 2b 3b 4b 5b"


def points(rule_id, *piles, **given):
    [award] = [a for a in score(*piles, **given).awards if a.ruling.rule.id == rule_id]
    return award.points


@both
def test_cards_point_goes_to_the_sole_leader(rules):
    assert points("cards", HALF + " 6b", rules=rules) == (1, 0)
    assert points("cards", HALF, rules=rules) == (0, 0)
    assert points("cards", "1c 2c", "3c 4c", "5c", rules=rules) == (0, 0, 0)
    assert points("cards", "1c", "3c", "5c 6c", rules=rules) == (0, 0, 1)


def test_cards_tied_are_explained():
    assert score(HALF).awards[0].ruling.say() == (
        "Cards: 20 for player 1 and 20 for player 2. That is a tie, so nobody gets the point."
    )


@both
def test_coins_point_goes_to_the_sole_leader(rules):
    assert points("coins", "1d 2d 3d 4d 5d 6d", rules=rules) == (1, 0)
    assert points("coins", HALF, rules=rules) == (0, 0)
    assert points("coins", "1c", "2c", rules=rules) == (0, 0)


@both
def test_settebello_is_the_seven_of_coins(rules):
    assert points("settebello", "7d", rules=rules) == (1, 0)
    assert points("settebello", "7c 7s 7b", rules=rules) == (0, 1)
    assert points("settebello", "7c", "7s", rules=rules) == (0, 0)


@pytest.mark.parametrize(
    ("rank", "value"), list(enumerate([16, 12, 13, 14, 15, 18, 21, 10, 10, 10], 1))
)
def test_primiera_values(rank, value):
    assert score(f"{rank}d {rank}c {rank}s {rank}b", "").primiera.counts == (4 * value, 0)


@pytest.mark.parametrize(
    ("piles", "totals", "winner"),
    [
        (["7b 7c 7s 10d", "7d 6c 6s 6b"], (73, 75), 1),
        (["7d 7c 7s", "8d 8c 8s 8b"], (63, 40), 1),
        (["7d 7c 7s", "6d 6c"], (63, 36), None),
        (["7d 7c 6s 6b", "6d 6c 7s 7b"], (78, 78), None),
        (["1d 5d 10d 2c 9c 3s 4b", ""], (55, 0), 0),
        (["7d 7c 6s 6b", "6d 6c 7s 7b", "1d 1c 1s 1b"], (78, 78, 64), None),
    ],
)
def test_primiera_needs_all_four_suits_and_a_sole_leader(piles, totals, winner):
    primiera = score(*piles).primiera
    assert (primiera.counts, primiera.winner) == (totals, winner)


def test_primiera_shows_its_sums():
    assert score("7b 7c 7s 10d", "7d 6c 6s 6b").primiera.ruling.say() == (
        "Primiera, from the best card in each suit: 10 + 21 + 21 + 21 = 73 for player 1 and "
        "21 + 18 + 18 + 18 = 75 for player 2. The point goes to player 2."
    )


def test_primiera_earns_nothing_in_the_alley():
    piles = ("7b 7c 7s 10d", "6d 6c 6s 5b")
    assert score(*piles).points == (1, 0)
    assert score(*piles, rules="alley").points == (0, 0)
    assert score(*piles, rules="alley").primiera.winner == 0


def test_primiera_by_sevens_ties_to_nobody():
    assert points("primiera", "7b 7c 7s", rules="primiera=sevens") == (1, 0)
    assert points("primiera", "7b 7c 6d 6c 6s 6b", rules="primiera=sevens") == (0, 0)


@pytest.mark.parametrize(
    ("rules", "sweeps", "expected"),
    [
        ("standard", (3, 1), (3, 1)),
        ("alley", (3, 1), (1, 0)),
        ("alley", (2, 2), (0, 0)),
        ("alley", (0, 0), (0, 0)),
        ("alley point_per_scopa=yes", (3, 1), (4, 1)),
        ("alley point_per_scopa=yes most_scope=no", (3, 1), (3, 1)),
    ],
)
def test_scope_score_each_or_only_for_the_most(rules, sweeps, expected):
    assert score("", "", sweeps=sweeps, rules=rules).points == expected


def test_scope_leave_an_alley_round_at_four_points_at_most():
    assert score("", sweeps=(0, 9), rules="alley").points == (0, 4)
    assert score("", sweeps=(0, 9)).points == (0, 13)


@pytest.mark.parametrize(
    ("pile", "expected"),
    [("1d 2d 3d", 3), ("3d 1d 2d 4d 6d 7d", 4), ("1d 2d 4d 5d", 0), ("2d 3d 4d", 0), (COINS, 10)],
)
def test_napola_runs_up_from_the_ace_of_coins(pile, expected):
    assert points("napola", pile, "", rules="napola=yes") == (expected, 0)


@pytest.mark.parametrize(("rules", "winner"), [("napola=yes target=99", 0), ("target=99", None)])
def test_napola_of_all_ten_coins_wins_the_match_outright(rules, winner):
    finished = scopa.position(rules=rules, hands="/", piles=f"{COINS} / 1c")
    assert Sheet(rules, (0, 90)).after(finished).winner == winner


def test_re_bello_is_a_point_only_when_asked_for():
    assert score("10d", "1d").points == (0, 0)
    assert score("10d", "1d", rules="re_bello=yes").points == (1, 0)


@pytest.mark.parametrize(
    ("rules", "totals", "winner"),
    [
        ("standard", (10, 9), None),
        ("standard", (11, 10), 0),
        ("standard", (11, 11), None),
        ("standard", (11, 12), 1),
        ("standard", (12, 12, 11), None),
        ("alley", (20, 3), None),
        ("alley", (21, 3), 0),
        ("scopone", (11, 3), 0),
        ("scopone-10", (20, 3), None),
        ("scopone-10", (3, 21), 1),
        ("target=16", (15, 16), 1),
        ("target=31", (30, 16), None),
    ],
)
def test_match_goes_to_the_sole_highest_at_the_target(rules, totals, winner):
    assert Sheet(rules, totals).winner == winner


def test_match_level_at_the_target_goes_on_for_everyone():
    level = Sheet("standard", (9, 10, 8)).add((2, 1, 1))
    assert level.ruling.say().endswith(
        "The leaders are level on 11, so everyone plays another round."
    )
    won = level.add((0, 0, 4))
    assert won.winner == 2
    with pytest.raises(IllegalMoveError, match="highest wins: player 3"):
        won.add((1, 1, 1))


def test_match_is_checked_only_after_the_round():
    match = scopa.match("target=1", seed=4)
    while not match.position.over:
        assert (match.winner, match.sheet.totals) == (None, (0, 0))
        match = match.play(match.moves()[0])
    assert match.sheet.totals == match.position.score().points


def test_primiera_may_rank_the_pictures():
    piles = ("7d 7c 6s 8b 10b", "6d 8c 7s 7b")
    assert score(*piles).primiera.winner is None
    ranked = score(*piles, rules="primiera_courts=ranked").primiera
    assert (ranked.counts, ranked.winner) == ((70, 68), 0)


@pytest.mark.parametrize(
    ("piles", "winner"),
    [
        (("7d 7c 6d", "7s 7b 6c 6s 6b"), 1),
        (("7d 7c 6d 6c", "7s 7b 6s 6b"), None),
        (("7d 7c 7s", "7b 6d 6c 6s 6b"), 0),
        (("7d 7c 6d", "7s 7b", "6c 6s 6b"), 0),
    ],
)
def test_primiera_by_sevens_may_go_to_the_sixes_of_those_who_are_level(piles, winner):
    assert score(*piles, rules="primiera=sevens sixes_break_tie=yes").primiera.winner == winner


def test_primiera_referee_finds_the_sixes_that_lie_under_sevens():
    visitor = Visitor(
        "referee/scopa/primiera/sides.2/best1.7d-7c-6s-1b/best2.1d-1c-7s-7b/v1"
        "?rules=standard+primiera=sevens+sixes_break_tie=yes"
    )
    assert "A has the primiera" in visitor.screen["say"]
    assert "sixes: 3 for Side" in str(visitor.screen)


ACES = "standard primiera=sevens sixes_break_tie=yes aces_break_tie=yes"


@pytest.mark.parametrize(
    ("piles", "winner"),
    [
        (("7d 7c 6d 6c 1d", "7s 7b 6s 6b"), 0),
        (("7d 7c 6d 6c 1d 1c", "7s 7b 6s 6b 1s 1b"), None),
        (("7d 7c 6d 1d 1c 1s", "7s 7b 6c 6s 6b"), 1),
        (("7d 7c 6d", "7s 7b 6c 1d", "1c 1s 1b"), 1),
    ],
)
def test_primiera_by_sevens_may_go_on_to_the_aces(piles, winner):
    assert score(*piles, rules=ACES).primiera.winner == winner
    assert score(*piles, rules="primiera=sevens aces_break_tie=yes").primiera.winner is None


@pytest.mark.parametrize(
    ("best", "said"),
    [
        ("best1.7d-7c-6s-1b/best2.6d-1c-7s-7b", "Count the aces"),
        ("best1.7d-7c-6s-1b-1d-1s/best2.6d-1c-7s-7b", "A has the primiera"),
    ],
)
def test_primiera_referee_does_not_guess_whose_the_aces_are(best, said):
    visitor = Visitor(f"referee/scopa/primiera/sides.2/{best}/v1?rules={ACES.replace(' ', '+')}")
    assert said in visitor.screen["say"]


def test_napola_may_stay_at_three():
    fixed = "napola=yes napola_grows=no"
    assert score(COINS, rules=fixed).awards[-1].points == (3, 0)
    assert score(COINS, rules=fixed).napoleone is None
    assert pad.marks(scopa.Rules.read(fixed)) == ()


@pytest.mark.parametrize(("option", "scope"), [("no", 0), ("yes", 1)])
def test_ace_may_make_a_scopa(option, scope):
    rules = f"alley ace_takes_all=yes ace_scopa={option}"
    after = scopa.position(rules=rules, hand="1c 5s", table="4s 9b").play("1c takes 4s 9b")
    assert (len(after.sweeps[0]), len(after.table)) == (scope, 4 * scope)
