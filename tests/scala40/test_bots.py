"""The opponents: what they know, that they always finish a turn, and what the hard one sees."""

from collections import Counter
from dataclasses import replace

import pytest

from cardgames import scala40
from cardgames.core.chance import Chance
from cardgames.core.coaching import LEVELS
from cardgames.core.errors import ImpossibleError, UnreadableError
from cardgames.explore import tournament
from cardgames.scala40 import Back, Discard, Draw, Swap, Take, card, cards, position
from cardgames.scala40.bots import choose
from cardgames.scala40.engine.cards import JOKER
from cardgames.scala40.engine.planning import plans
from cardgames.scala40.engine.trying import allowed
from tests.scala40.situations import (
    any_rules,
    crowded,
    decisions,
    finish_turn,
    hands_left,
    hands_left_by_taking,
    meddled,
    with_hidden_cards_shuffled,
)

TABLE = "melds: Kh Kd Kc Ks / 2s 3s 4s; opened: 0 1"


def turn(line, level="hard"):
    return finish_turn(position(line), level)


def test_a_seat_remembers_the_discards_and_who_took_which():
    start = position(f"hands: Qh 9d 5s / 7h 7d 9c Jd; {TABLE}; discards: 8c; stock: 7c 2h")
    after = start
    for move in ("draw", "discard 7c", "take", "lay 7h 7d 7c", "discard Jd"):
        after = after.play(move)
    view = after.view(0)
    assert (view.pile, view.pickups) == (cards("8c Jd"), ((1, card("7c")),))
    assert view.turns == start.turns + 2
    assert position(str(after)) == after
    undone = after.play("take").play("back").view(0)
    assert (undone.pile, undone.pickups) == (view.pile, view.pickups)


def test_a_burnt_card_is_never_seen_even_when_the_card_above_is_taken():
    start = position("rules: farm; hand: Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh 2s; drawn: no")
    burnt = start.burn(0, 13)
    assert burnt.view(1).pile == start.discards
    for seen in (burnt.play("take").view(1), position(str(burnt)).view(1)):
        assert card("2s") not in seen.pile + seen.discards


def test_discards_shuffled_into_a_new_stock_are_no_longer_known():
    now = scala40.deal("farm", seed=1)
    while not any(event.kind == "restock" for event in now.events):
        assert now.view(0).pile == now.discards
        now = now.play(Draw()).play(Discard(now.stock[0]))
    assert now.view(0).pile == now.discards == now.discards[-1:]


def test_the_planner_finds_exactly_the_hands_that_brute_force_can_leave():
    for seed in range(250):
        chance = Chance(seed)
        now = meddled(crowded(seed), chance, 1 + chance.below(3))
        planned = {
            tuple(sorted(plan.left))
            for plan in plans(now)
            if any(
                allowed(now, (*plan.steps(now), *last))
                for last in [[Discard(each)] for each in plan.left] or [[]]
            )
        }
        possible = hands_left(now)
        if now.so_far.owed == JOKER and now.rules.keep_joker:
            # Playing a taken joker only to swap it straight back is not tried: no close needs it.
            assert planned <= possible, str(now)
            assert all(JOKER in hand for hand in possible - planned), str(now)
            assert any(len(h) <= 1 for h in planned) == any(len(h) <= 1 for h in possible), str(now)
        else:
            assert planned == possible, str(now)


@pytest.mark.slow
def test_a_view_lists_exactly_the_steps_from_which_brute_force_can_end_the_turn():
    left_out = 0
    for seed in range(150):
        chance = Chance("ways on", seed)
        now = meddled(crowded(seed), chance, chance.below(3))
        legal = [move for move in now.moves() if move != Back()]
        ends = [(move, now.play(move)) for move in legal]
        expected = [move for move, after in ends if after.turns > now.turns or hands_left(after)]
        assert now.view(0).moves() == expected, str(now)
        assert now.view(1).moves() == []
        left_out += len(legal) - len(expected)
    assert left_out > 20


@pytest.mark.slow
def test_hard_never_misses_a_close():
    closed_with = Counter()
    for seed in range(1000, 1300):
        start = crowded(seed)
        by_taking = any(len(hand) <= 1 for hand in hands_left_by_taking(start))
        now = start if by_taking else start.play(Draw())
        moves, after = finish_turn(now, "hard")
        can_close = by_taking or any(len(hand) <= 1 for hand in hands_left(now))
        assert after.over == can_close, str(now)
        if can_close:
            closed_with.update({type(move).__name__ for move in moves} | {after.ending})
    kinds = ("Take", "Lay", "Attach", "Swap", "closed", "closed-in-one")
    assert min(closed_with[kind] for kind in kinds) >= 5, closed_with


@pytest.mark.parametrize(
    "line",
    [
        # Under 40, with all thirteen cards.
        "hand: Ah 2h 3h Ad 2d 3d Ac 2c 3c As 2s 3s 4s Kh",
        # The freed joker joins a meld of this very opening.
        "hand: Jh Qh Kh 9h 5c 5d 5s 8s 2d; melds: 7s JK 9s 10s Js Qs Ks As; drawn: yes",
        # The taken joker must be in the opening, and is then needed elsewhere.
        "rules: farm; hand: Kh Kd Kc Ks 6s 9d; melds: 2s 3s 4s; discards: JK",
        # The taken 9 fits only after the 8.
        "hand: 8h Kc; melds: 5h 6h 7h; opened: 0 1; discards: 9h",
    ],
)
def test_hard_finds_the_awkward_closes(line):
    assert turn(line)[1].closer == 0


def test_hard_plans_the_whole_turn():
    # The longest meld first makes 39 and no opening.
    _, after = turn("hand: 9h 10h Jh Qh Qd Qc 2s 4d 6c; drawn: yes")
    assert {meld.cards for meld in after.melds} == {cards("9h 10h Jh"), cards("Qh Qd Qc")}


def test_hard_takes_the_discard_only_when_it_can_use_it():
    hand = f"hand: 7h 7d 9c Jd 2h Qs; {TABLE}"
    assert turn(f"{hand}; discards: 7c")[0][0] == Take()
    assert turn(f"{hand}; discards: 8d")[0][0] == Draw()
    shut = "hand: Kh Kd Kc 7h 7d 2s 4c 9s; discards: 7c"
    assert turn(f"rules: farm; {shut}")[1].opened == {0}
    assert turn(shut)[0][0] == Draw()


def test_hard_swaps_for_a_joker_and_medium_does_not():
    line = "hand: 6s Qh Qd 2c 9d 4h; melds: 5s JK 7s; opened: 0 1; drawn: yes"
    moves, after = turn(line)
    assert Swap("6s", 0) in moves
    assert after.melds[1].cards == cards("Qh Qd JK")
    assert len(turn(line, "medium")[1].melds) == 1


def test_hard_opens_without_wasting_a_joker():
    line = "hand: Kh Kd Kc 5s 6s 7s JK 2h 4d 9c Jd 8h 3c Qs"
    _, after = turn(line)
    assert (after.opened, JOKER in after.hands[0]) == ({0}, True)
    assert JOKER not in turn(line, "medium")[1].hands[0]


def test_hard_watches_what_the_next_player_picks_up():
    start = position(f"hand: 9h 9d 9c 8h 8d; {TABLE}; drawn: yes").play("lay 9h 9d 9c")
    start = replace(start, hands=(cards("Qh Jc 4d 5d"), start.hands[1]))
    for picked, thrown in (("10h", "Jc"), ("9c", "Qh")):
        watched = replace(start, pickups=((1, card(picked)),))
        assert choose(watched.view(0), "hard") == Discard(thrown)


def test_hard_does_not_feed_a_player_who_could_close_with_its_discard():
    line = "rules: farm; hands: Ks 2h 3h 7c 7d 5s 5d / 4c 9d; melds: 10s Js Qs; drawn: yes"
    assert turn(line, "medium")[0] == [Discard("Ks")]
    assert turn(line)[0] != [Discard("Ks")]


def test_hard_sheds_high_cards_when_someone_is_near_closing():
    def kept(hand, theirs):
        return turn(f"hands: {hand} / {theirs}; {TABLE}; drawn: yes")[1].hands[0]

    far, near = "3d 5d 7d 2c 4c 8c 10c Jh", "3d"
    assert kept("Qh Qd 2h 3c 4d", far)[:2] == cards("Qh Qd")
    assert kept("Qh Qd 2h 3c 4d", near)[1:] == cards("2h 3c 4d")
    assert kept("JK 2h 6c 9d", far) == cards("JK 2h 6c")
    assert kept("JK 2h 6c 9d", near) == cards("2h 6c")


def test_hard_copes_with_four_jokers_and_fifteen_melds():
    runs = [f"{a}{s} {b}{s} {c}{s}" for s in "hdcs" for a, b, c in ("345", "345", ("9", "10", "J"))]
    melds = " / ".join([*runs, "Kh Kd Kc", "Ah Ad Ac", "7h 7d 7c"])
    hand = "JK JK JK JK 2h 2d 6h 6c 8d 8s Qh Qs Ks 7s"
    assert turn(f"hand: {hand}; melds: {melds}; opened: 0 1")[1].closer == 0


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_every_level_ends_any_turn_that_a_person_began(level):
    took_back = 0
    for seed in range(150):
        chance = Chance(level, seed)
        dealt = scala40.deal(any_rules(chance), 2 + chance.below(5), seed=seed)
        now = meddled(crowded(seed) if seed % 3 else dealt, chance, 1 + chance.below(5))
        moves, after = finish_turn(now, level, seed)
        assert after.turns == now.turns + 1
        backs = moves.count(Back())
        assert moves[:backs] == [Back()] * backs, "it never takes back a step of its own"
        took_back += bool(backs)
    assert took_back > 10


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_every_level_finishes_hands_under_any_rules(level):
    for seed in range(10):
        now = scala40.deal(any_rules(Chance(seed)), 2 + seed % 5, seed=seed)
        while not now.over:
            moves, now = finish_turn(now, level, seed)
            assert Back() not in moves
        assert now.closer is not None


def test_hidden_cards_change_no_move():
    for seed, rules in enumerate(("standard", "farm")):
        for now in decisions(rules, 3, seed):
            other = with_hidden_cards_shuffled(now, Chance(now.turns))
            assert other != now
            for level in LEVELS:
                moves = {choose(each.view(now.turn), level, seed) for each in (now, other)}
                assert len(moves) == 1


@pytest.mark.slow
def test_medium_beats_easy():
    result = tournament(scala40, ["medium", "easy"], deals=40, seed=1, rules="farm")
    assert result.lead("medium", "easy").low > 0


def test_a_level_or_a_turn_that_does_not_exist_is_named():
    start = position("hand: 2h 5c 9d")
    with pytest.raises(UnreadableError, match="brutal"):
        choose(start.view(0), "brutal")
    with pytest.raises(ImpossibleError, match="player 2"):
        choose(start.view(1), "easy")


def test_greedy_lays_all_that_it_can_and_discards_its_costliest_card():
    _, after = turn(f"hand: 5h 6h 7h 5s Ad Qc Qd 3c; {TABLE}; drawn: yes", "greedy")
    assert (after.hands[0], after.discards[-1]) == (cards("Qc Qd 3c"), card("Ad"))
