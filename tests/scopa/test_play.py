"""Dealing and capturing. A test's name starts with the id of its rule."""

from collections import Counter
from itertools import combinations

import pytest

from cardgames import scopa
from cardgames.core.chance import Chance
from cardgames.core.errors import IllegalMoveError, ImpossibleError
from cardgames.scopa import cards, position
from cardgames.scopa.engine.dealing import check_table

both = pytest.mark.parametrize("rules", ["standard", "alley"])
KINGS_SEED = 948  # Its first shuffle turns up three kings.


def listed(hand, table, rules="standard"):
    return {str(move) for move in position(hand=hand, table=table, rules=rules).moves()}


def ruled(hand, table, move, rules="standard"):
    ruling = position(hand=hand, table=table, rules=rules).check(move)
    return ruling.ok, ruling.rule.id, ruling.say()


def kinds(after):
    return [event.kind for event in after.events]


def said(rule_id, rules):
    return scopa.GAME.rule(rule_id).text(scopa.Rules.read(rules), noted=True).say()


@pytest.mark.parametrize(
    ("rules", "sides"),
    [
        ("standard", {2: 2, 3: 3, 4: 2, 6: 2}),
        ("alley", {2: 2, 3: 3, 4: 4, 5: 5}),
        ("scopone", {4: 2}),
        ("scopone-10", {4: 2}),
        ("quindici", {2: 2, 3: 3, 4: 2, 6: 2}),
        ("asso-piglia-tutto", {2: 2, 3: 3, 4: 2, 6: 2}),
    ],
)
def test_players_allowed_by_each_preset(rules, sides):
    for players in range(8):
        if players in sides:
            assert len(scopa.deal(rules, players).piles) == sides[players]
        else:
            with pytest.raises(ImpossibleError, match=f"no game for {players} players"):
                scopa.deal(rules, players)


def test_players_may_pair_up_in_the_alley_only_as_four():
    assert len(scopa.deal("alley", 4, partners=True).piles) == 2
    with pytest.raises(ImpossibleError, match="2 players in teams"):
        scopa.deal("alley", 2, partners=True)
    with pytest.raises(ImpossibleError, match="4 players playing alone"):
        scopa.deal("scopone", partners=False)


@pytest.mark.parametrize(("players", "turn", "side"), [(4, 2, 0), (4, 3, 1), (6, 4, 0), (6, 5, 1)])
def test_players_share_a_pile_with_their_partners(players, turn, side):
    after = position(hand="5d 1c", table="5c 9b", players=players, turn=turn).play("5d takes 5c")
    assert set(after.piles[side]) == set(cards("5c 5d"))
    assert after.piles[1 - side] == ()


@both
def test_cut_is_by_the_player_on_the_dealers_left(rules):
    assert "the player on the dealer’s left cuts" in said("cut", rules)


@both
def test_direction_is_anticlockwise_from_the_seat_after_the_dealer(rules):
    assert not scopa.GAME.clockwise
    now, turns = scopa.deal(rules, 3, seed=1, dealer=1), []
    for _ in range(9):
        turns.append(now.turn)
        now = now.play(now.moves()[0])
    assert turns == [2, 0, 1] * 3


@both
def test_direction_of_the_deal_is_the_direction_of_play(rules):
    match = scopa.match(rules, 3, seed=2)
    dealer = match.position.dealer
    while match.round == 1:
        match = match.play(match.moves()[0])
    assert (match.position.dealer, match.turn) == ((dealer + 1) % 3, (dealer + 2) % 3)


def test_deal_picks_any_seat_as_first_dealer():
    assert {scopa.deal(players=4, seed=seed).dealer for seed in range(30)} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("rules", "players", "each", "up", "stock"),
    [
        ("standard", 2, 3, 4, 30),
        ("standard", 6, 3, 4, 18),
        ("alley", 5, 3, 4, 21),
        ("scopone", 4, 9, 4, 0),
        ("scopone-10", 4, 10, 0, 0),
    ],
)
def test_deal_sizes(rules, players, each, up, stock):
    dealt = scopa.deal(rules, players, seed=3)
    assert [len(hand) for hand in dealt.hands] == [each] * players
    assert (len(dealt.table), len(dealt.stock)) == (up, stock)


@pytest.mark.parametrize(
    ("table", "stands"),
    [("10d 10c 10s 4b", False), ("10d 10c 10s 10b", False), ("10d 10c 9s 9b", True)],
)
def test_kings_three_or_four_call_for_a_new_deal(table, stands):
    assert check_table(cards(table), scopa.Rules()).ok is stands
    assert check_table(cards(table), scopa.Rules.read("alley")).ok


def test_kings_are_dealt_again_by_the_same_dealer_but_stay_in_the_alley():
    standard, alley = scopa.deal(seed=KINGS_SEED), scopa.deal("alley", seed=KINGS_SEED)
    assert sum(card.rank == 10 for card in alley.table) == 3
    assert sum(card.rank == 10 for card in standard.table) < 3
    assert standard.dealer == alley.dealer
    assert str(standard.events[0]) == (
        "3 kings are face up, so the same dealer shuffles and deals again."
    )


@both
def test_new_hands_wait_until_every_hand_is_empty(rules):
    start = position(hands="1d / 2d", table="9b", stock="3c 4c 5c 6c 7c 8c", rules=rules)
    half = start.play("1d")
    assert (half.hands, half.stock) == (((), cards("2d")), start.stock)
    after = half.play("2d")
    assert after.hands == (cards("3c 5c 7c"), cards("4c 6c 8c"))
    assert (after.table, after.turn) == (cards("9b 1d 2d"), 0)


def test_short_stock_goes_singly_from_the_dealers_right_and_turns_are_unequal():
    start = position("rules: alley; hands: / 1d / ; turn: 1; dealer: 1; stock: 7c 8c 9c 10c")
    now = start.play("1d")
    assert now.hands == (cards("8c"), cards("9c"), cards("7c 10c"))
    assert str(now.events[-1]).endswith("Not everyone gets the same number of turns.")
    turns = []
    while not now.over:
        turns.append(now.turn)
        now = now.play(now.moves()[0])
    assert turns == [2, 0, 1, 2]


def test_short_stock_is_marked_as_our_addition():
    assert "our own addition" in said("short-stock", "alley")
    assert "our own addition" not in said("short-stock", "standard")


@both
def test_one_card_a_turn_from_your_own_hand(rules):
    assert ruled("3d 4d", "7c", "3d takes 4d 7c", rules)[:2] == (False, "one-card")
    assert ruled("3d 4d", "7c", "7d takes 7c", rules) == (
        False,
        "one-card",
        "The 7 of coins is not in your hand, so you cannot play it.",
    )
    assert ruled("3d 4d", "7c", "3d takes 3c", rules)[:2] == (False, "one-card")


def test_one_card_too_many_after_the_round_is_refused():
    over = position("hands: / 1d; turn: 1; stock:").play("1d")
    assert (over.over, over.moves()) == (True, [])
    with pytest.raises(IllegalMoveError, match="The round is over"):
        over.play("2d")


@both
def test_equal_card_is_taken_whatever_its_suit(rules):
    assert ruled("9d", "9b 2c", "9d takes 9b", rules) == (
        True,
        "equal",
        "The horse of coins takes the horse of batons: both are worth 9.",
    )
    assert ruled("9d", "8b 2c", "9d takes 8b", rules)[:2] == (False, "equal")


@both
def test_sum_must_be_exact(rules):
    assert ruled("9b", "4s 2d 2c", "9b takes 4s 2d 2c", rules) == (
        False,
        "sum",
        "4 + 2 + 2 makes 8, but your horse of batons is worth 9. The cards must add up exactly.",
    )
    assert listed("9b", "4s 2d 2c", rules) == {"9b"}
    assert listed("10b", "1s 2d 3c 4c", rules) == {"10b takes 4c 3c 2d 1s"}


def test_sum_in_quindici_is_fifteen_with_the_played_card():
    assert listed("7d", "7c 8b 5s 3s", "quindici") == {"7d takes 8b", "7d takes 5s 3s"}
    assert listed("7d", "7c 4s 3s", "quindici") == {"7d"}
    assert ruled("7d", "7c", "7d takes 7c", "quindici") == (
        False,
        "sum",
        "With your 7 of coins that is 7 + 7 = 14. It must make exactly 15.",
    )


@both
def test_single_first_before_any_sum(rules):
    assert listed("7c", "7d 4s 3b", rules) == {"7c takes 7d"}
    ruling = position(hand="7c", table="7d 4s 3b", rules=rules).check("7c takes 4s 3b")
    assert (ruling.ok, ruling.rule.id, ruling.cards) == (False, "single-first", cards("7c 7d"))
    assert ruling.say() == (
        "The 7 of coins is on the table, so your 7 of cups must take it, not 4 + 3."
    )


@both
def test_choice_is_free_but_only_one_capture(rules):
    assert listed("4d", "4c 4b", rules) == {"4d takes 4c", "4d takes 4b"}
    assert ruled("4d", "4c 4b", "4d takes 4c 4b", rules)[:2] == (False, "choice")
    assert listed("8d", "7c 1s 5b 2b", rules) == {"8d takes 7c 1s", "8d takes 5b 2b 1s"}
    assert not ruled("8d", "7c 1s 5b 3b", "8d takes 7c 1s 5b 3b", rules)[0]


def test_choice_may_be_limited_to_the_fewest_cards():
    rules = "fewest_cards=yes"
    assert listed("8d", "7c 1s 5b 2b 6b", rules) == {"8d takes 7c 1s", "8d takes 6b 2b"}
    assert ruled("8d", "7c 1s 5b 2b", "8d takes 5b 2b 1s", rules)[:2] == (False, "choice")


@both
def test_ace_has_no_power_by_default(rules):
    assert listed("1d", "5c 9b", rules) == {"1d"}


@pytest.mark.parametrize(
    ("table", "moves", "scope"),
    [
        ("5c 9b", {"1d takes 9b 5c"}, 0),
        ("5c", {"1d takes 5c"}, 0),
        ("1c 1s 9b", {"1d takes 1c", "1d takes 1s"}, 0),
        ("1c", {"1d takes 1c"}, 1),
        ("", {"1d"}, 0),
    ],
)
def test_ace_takes_all(table, moves, scope):
    start = position(hand="1d", table=table, rules="asso-piglia-tutto")
    assert {str(move) for move in start.moves()} == moves
    assert len(start.play(min(moves)).sweeps[0]) == scope


@pytest.mark.parametrize(
    ("options", "table", "scope"),
    [("", "1s 6b", 0), ("", "1s 1b", 0), ("", "1s", 1), ("ace_scopa=yes", "1s 6b", 1)],
)
def test_ace_on_the_table_may_not_stop_an_ace(options, table, scope):
    start = position(hand="1c", table=table, rules=f"asso-piglia-tutto ace_blocks_ace=no {options}")
    (move,) = start.moves()
    assert sorted(move.take) == sorted(start.table)
    assert len(start.play(move).sweeps[0]) == scope
    assert "No ace is on the table" not in start.check(move).say()
    assert bool(start.check("1c takes 1s")) == (table == "1s")


@pytest.mark.parametrize(("table", "move"), [("5c 9b", "1d takes 5c"), ("1c 9b", "1d takes 1c 9b")])
def test_ace_may_take_neither_more_nor_less(table, move):
    assert ruled("1d", table, move, "asso-piglia-tutto")[:2] == (False, "ace")


@both
def test_must_take_with_a_card_that_can(rules):
    assert ruled("5d 9b", "5c", "5d", rules) == (
        False,
        "must-take",
        (
            "Your 5 of coins can take the 5 of cups, so you may not just lay it down. "
            "If you play it, it must take."
        ),
    )
    assert ruled("5d", "2c 3c", "5d", rules)[:2] == (False, "must-take")


@both
def test_lay_a_card_that_cannot_take_even_if_another_could(rules):
    assert ruled("5d 9b", "5c", "9b", rules)[:2] == (True, "lay")
    assert position(hand="5d 9b", table="5c", rules=rules).play("9b").table == cards("5c 9b")


@both
def test_lay_on_an_empty_table_is_no_scopa(rules):
    after = position(hand="5d 9b", rules=rules).play("5d")
    assert (kinds(after), after.sweeps, after.table) == (["lay"], ((), ()), cards("5d"))


@both
def test_scopa_is_a_capture_that_empties_the_table(rules):
    swept = position(hand="5d 9b", table="2c 3c", rules=rules).play("5d takes 2c 3c")
    assert swept.sweeps == (cards("5d"), ())
    assert position(hand="5d", table="5c 1b", rules=rules).play("5d takes 5c").sweeps == ((), ())


def test_refill_follows_a_scopa_only_in_the_alley():
    start = position("hands: 5d 1d / 2d 3d; table: 5c; stock: 1b 2b 3b 4b 5b 6b")
    assert start.play("5d takes 5c").table == ()
    alley = start.under("alley").play("5d takes 5c")
    assert (alley.table, alley.stock) == (cards("1b 2b 3b 4b"), cards("5b 6b"))


def test_refill_comes_before_new_hands():
    start = position(
        "rules: alley; hands: / 5d; turn: 1; dealer: 1; table: 5c; stock: 1b 2b 3b 4b 5b 6b"
    )
    after = start.play("5d takes 5c")
    assert kinds(after) == ["capture", "scopa", "refill", "deal"]
    assert (after.table, after.hands) == (cards("1b 2b 3b 4b"), (cards("5b"), cards("6b")))


@pytest.mark.parametrize("stock", ["1b 2b", ""])
def test_refill_takes_what_a_short_stock_has(stock):
    after = position(rules="alley", hands="5d / 2d", table="5c", stock=stock).play("5d takes 5c")
    assert (after.table, after.stock, after.over) == (cards(stock), (), False)


def test_refill_that_ends_the_round_goes_to_the_sweeper():
    start = position("rules: alley; hands: / 5d; turn: 1; dealer: 1; table: 5c; stock: 1b 2b")
    after = start.play("5d takes 5c")
    assert after.over
    assert (set(after.piles[1]), after.sweeps[1]) == (set(cards("5c 5d 1b 2b")), cards("5d"))


@pytest.mark.parametrize(
    ("rules", "scope"), [("standard", 0), ("alley", 1), ("last_card_scopa=yes", 1)]
)
def test_last_card_of_the_round(rules, scope):
    after = position(rules=rules, hands="/ 5d", turn=1, table="5c", stock="").play("5d takes 5c")
    assert (len(after.sweeps[1]), after.events[1].ruling.rule.id) == (scope, "last-card")


@pytest.mark.parametrize(
    "line", ["hands: 5d / ; stock: 1b 2b 3b 4b 6b 7b", "hands: 5d / 1b; stock:"]
)
def test_last_card_of_an_earlier_hand_or_player_makes_a_scopa(line):
    assert position(line, table="5c").play("5d takes 5c").sweeps[0] == cards("5d")


@pytest.mark.parametrize(("rules", "side"), [("standard", 0), ("alley", 1), ("leftovers=play", 1)])
def test_leftovers_go_to_the_last_to_capture_or_to_play(rules, side):
    start = position(rules=rules, hands="5d / 2d", table="5c 9b", stock="")
    after = start.play("5d takes 5c").play("2d")
    assert set(cards("9b 2d")) <= set(after.piles[side])
    assert (after.table, after.sweeps) == ((), ((), ()))


@pytest.mark.parametrize("players", [2, 4])
def test_leftovers_in_the_alley_always_fall_to_the_dealer_of_two_or_four(players):
    for seed in range(15):
        now = scopa.deal("alley", players, seed=seed)
        while not now.over:
            last, now = now.turn, now.play(now.moves()[-1])
        assert last == now.dealer


def by_the_rules(card, table, rules):
    subsets = [set(c) for n in range(1, len(table) + 1) for c in combinations(table, n)]
    needed = 15 - card.rank if "quindici" in rules else card.rank
    found = [take for take in subsets if sum(other.rank for other in take) == needed]
    if "quindici" not in rules:
        found = [take for take in found if len(take) == 1] or found
    if "asso" in rules and card.rank == 1 and table and not found:
        found = [set(table)]
    if "fewest" in rules:
        found = [take for take in found if len(take) == min(map(len, found))]
    return found


@pytest.mark.parametrize("preset", ["standard", "alley", "quindici", "asso-piglia-tutto"])
@pytest.mark.parametrize("change", ["", "fewest_cards=yes"])
def test_captures_agree_with_trying_every_subset(preset, change):
    rules, chance = f"{preset} {change}", Chance(preset, change)
    for _ in range(100):
        card, *table = chance.shuffled(scopa.GAME.deck.cards)[: 1 + chance.below(10)]
        moves = position(hand=[card], table=table, rules=rules).moves()
        expected = by_the_rules(card, table, rules) or [set()]
        assert Counter(frozenset(m.take) for m in moves) == Counter(map(frozenset, expected))


@pytest.mark.parametrize(
    ("rules", "hand", "needed"), [("standard", "10d", 10), ("quindici", "6d", 9)]
)
def test_every_capture_is_listed_with_twenty_cards_on_the_table(rules, hand, needed):
    table = [card for card in scopa.GAME.deck.cards if card.rank <= 5]
    ways = Counter({0: 1})
    for card in table:
        ways += Counter({total + card.rank: count for total, count in ways.items()})
    moves = position(hand=hand, table=table, rules=rules).moves()
    assert len(table) == 20
    assert len(set(moves)) == len(moves) == ways[needed]
