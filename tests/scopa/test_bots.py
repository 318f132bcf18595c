from dataclasses import replace
from itertools import islice, pairwise
from statistics import fmean

import pytest

from cardgames import scopa
from cardgames.core.chance import Chance
from cardgames.core.coaching import LEVELS
from cardgames.core.errors import InputError
from cardgames.explore import tournament
from cardgames.scopa.bots import choose, partnership
from cardgames.scopa.bots.bits import BIT, mask
from cardgames.scopa.bots.board import Board, as_move, as_play
from cardgames.scopa.bots.greedy import appeal
from cardgames.scopa.bots.guess import deals
from cardgames.scopa.bots.habit import Habit
from tests.options import any_rules
from tests.players import pick
from tests.scopa.positions import (
    SCOPA_TABLES,
    a_round,
    brute_force,
    choices,
    hidden_shuffled,
    last_hands_of_a_match,
    match_by_force,
)
from tests.scopa.textbook import partners_card


def move(position, level, seed=0):
    return choose(position.view(position.turn), level, seed)


def hold_the_quick_board_to_the_engine(table, seed):
    board = None
    for before, after in pairwise(a_round(table, seed)):
        if not before.since_deal:
            board, stock = Board(before.view(before.turn)), [BIT[c] for c in before.stock]
            state = board.start
        assert board.next_up(state) == (before.turn, len(before.hand))
        plays = board.plays(state.table, mask(before.hand))
        assert sorted(map(str, map(as_move, plays))) == sorted(map(str, before.moves()))
        (made,) = (m for m in before.moves() if before.play(m) == after)
        old, state = state, board.after(state, *as_play(made))
        if board.refills(old, state):
            state = board.refilled(state, stock)
        assert state.sweeps == tuple(map(len, after.sweeps))
        assert board.over(state) == after.over
        if not after.over:
            assert (state.table, *state.piles) == tuple(map(mask, (after.table, *after.piles)))
            assert board.next_up(state) == (after.turn, len(after.hand))
    points = after.score().points
    own = points[board.view.seat % len(points)]
    assert board.result(state) == pytest.approx(own - (sum(points) - own) / (len(points) - 1))


@pytest.mark.parametrize("table", SCOPA_TABLES, ids=str)
@pytest.mark.slow
def test_the_quick_board_agrees_with_the_engine(table):
    for seed in range(8):
        hold_the_quick_board_to_the_engine(table, seed)


def test_the_quick_board_agrees_with_the_engine_under_any_mix_of_options():
    for seed in range(80):
        chance = Chance("board", seed)
        rules = any_rules(scopa.Rules, chance)
        players, sides = pick(rules.tables, chance)
        hold_the_quick_board_to_the_engine((rules, players, sides < players), seed)


@pytest.mark.parametrize("table", SCOPA_TABLES, ids=str)
@pytest.mark.slow
def test_moves_are_legal_and_depend_only_on_the_view_and_the_seed(table):
    positions = choices(table, 1)
    for level in LEVELS:
        for position in (positions[5], *positions[-2:]) if level == "hard" else positions:
            chosen = move(position, level, 3)
            assert position.check(chosen)
            assert move(hidden_shuffled(position, 9), level, 3) == chosen


@pytest.mark.parametrize("table", [table for table in SCOPA_TABLES if table[1] == 2], ids=str)
@pytest.mark.slow
def test_hard_is_exact_once_the_stock_is_empty(table):
    last_hands = [p for seed in range(4) for p in choices(table, seed) if not p.stock]
    assert last_hands
    for position in last_hands:
        after = position.play(move(position, "hard"))
        assert brute_force(after, position.turn) == brute_force(position, position.turn)


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize(
    ("rules", "hand", "table", "expected"),
    [
        ("standard primiera=sevens", "9c", "7s 2c 5d 4b 10s 10c", "9c takes 7s 2c"),
        ("alley", "9c", "7s 2c 5d 4b 10s 10c", "9c takes 5d 4b"),
        ("standard primiera=sevens", "9c", "7s 2c 3d 6b 10s 10c", "9c takes 7s 2c"),
        ("standard primiera=sevens napola=yes", "9c", "7s 2c 3d 6b 10s 10c", "9c takes 6b 3d"),
        ("quindici", "5c", "10d 7s 3d 9c 9b", "5c takes 7s 3d"),
        ("quindici re_bello=yes", "5c", "10d 7s 3d 9c 9b", "5c takes 10d"),
    ],
)
def test_they_play_for_the_points_in_force(level, rules, hand, table, expected):
    position = scopa.position(rules=rules, hand=hand, table=table, piles="1d 2d / 7d")
    assert str(move(position, level)) == expected


@pytest.mark.slow
def test_hard_never_lets_go_a_match_that_the_last_hand_can_win_or_save():
    deciding = list(last_hands_of_a_match(range(25)))
    assert len(deciding) >= 10
    for now in deciding:
        after = now.play(move(now, "hard"))
        assert match_by_force(after, now.turn) == match_by_force(now, now.turn)


def test_near_the_target_a_leader_shuns_a_gamble_and_a_side_behind_seeks_one():
    def gain_by_gambling(totals):
        board = Board(replace(last.view(0), totals=totals))
        low, level, high = (board.stakes.likely(n, board.start.piles, (0, 0)) for n in (-2, 0, 2))
        return (low + high) / 2 - level

    last = choices(SCOPA_TABLES[0], 1)[-5]
    assert gain_by_gambling((10, 8)) < 0 < gain_by_gambling((8, 10))
    assert gain_by_gambling((5, 0)) == gain_by_gambling(()) == 0


def test_each_round_after_the_first_knows_the_score():
    match = scopa.match(seed=1)
    while match.round == 1:
        assert match.position.view(0).totals == ()
        match = match.play(match.moves()[0])
    assert scopa.replay(match.record()).position.view(1).totals == match.sheet.totals != (0, 0)


def test_in_scopone_a_laid_card_suggests_its_double_and_a_missed_sweep_shows_a_gap():
    def share_held(position, seat, codes):
        search = partnership.Playouts(Board(position.view(position.turn)))
        guesses, wanted = islice(search.deals(Chance(1), 0.04), 200), mask(scopa.cards(codes))
        return fmean(any(card & wanted for card, *_ in deal[seat]) for deal in guesses)

    assert share_held(partners_card(1), 0, "5d") > 0.5
    hands = "2c 1c 3c 4c / 9b 1b 3b 4b / 2s 1s 3s 4s / 6d 6c 8d 8c"
    missed = scopa.position(rules="scopone", hands=hands, table="4d").play("2c").play("9b")
    forgotten = replace(missed, since_deal=())
    assert share_held(missed, 1, "6d 6c 6s 6b") < share_held(forgotten, 1, "6d 6c 6s 6b") / 4


def test_a_side_counts_its_partners_points():
    position = scopa.position(players=4, hand="2c 9b", table="5s", piles="7d /", turn=2)
    assert Board(position.view(2)).standing.share == [1, -1]
    assert Board(position.view(3)).standing.share == [-1, 1]


def test_easy_varies_but_never_throws_the_settebello_away():
    holding = scopa.position(hand="7d 2c 9b", table="10s")
    assert {str(move(holding, "easy", seed)) for seed in range(30)} == {"2c", "9b"}
    taking = scopa.position(hand="7c 10b", table="7d 10s")
    assert {str(move(taking, "easy", seed)) for seed in range(30)} == {"7c takes 7d"}


def test_a_capture_not_made_shows_what_is_not_held():
    def sevens_held(position):
        board = Board(position.view(1))
        guesses = deals(board, Habit(board, whim=0.04), 400, Chance(1), stock=False)
        sevens = mask(scopa.cards("7c 7s 7b"))
        return sum(any(card & sevens for card, _ in deal.hands[0]) for deal in guesses)

    passed = scopa.position(hands="9c 2b 3b / 4c 5c 6c", table="7d 10s").play("9c")
    assert sevens_held(passed) < sevens_held(replace(passed, since_deal=())) / 5


def test_the_moves_since_the_deal_are_public_and_no_part_of_the_position():
    start = scopa.position(hands="9c / 4c", table="7d 10s")
    after = start.play("9c")
    assert after.view(1).since_deal == ((0, scopa.Move("9c"), start.table),)
    assert scopa.position(str(after)) == after
    assert after.play("4c").since_deal == ()


def test_medium_beats_easy():
    assert tournament(scopa, ["medium", "easy"], deals=40, seed=1).lead("medium", "easy").low > 0


@pytest.mark.parametrize(
    ("card", "take", "table", "score"),
    [
        ("7c", "7d", "7d", 4 + 14 + 10),
        ("6d", "4s 2d", "4s 2d 10c", 4 + 1 + 3 - 3),
        ("6c", "", "5s", -1),
        ("3d", "", "5s", -1.5 - 3),
    ],
)
def test_the_baseline_scores_as_documented(card, take, table, score):
    assert appeal(scopa.Move(card, take), scopa.cards(table)) == score


def test_bad_requests_name_the_cause():
    *_, start, finished = a_round(SCOPA_TABLES[0], 1)
    with pytest.raises(InputError, match="expert"):
        move(start, "expert")
    with pytest.raises(InputError, match="another player’s turn"):
        choose(start.view(1 - start.turn), "easy", 0)
    with pytest.raises(InputError, match="round is over"):
        move(finished, "easy")
