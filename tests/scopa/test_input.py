import re

import pytest

from cardgames import scala40, scopa
from cardgames.core.errors import ImpossibleError, UnreadableError
from cardgames.scopa import Move, Rules, Sheet, cards, position

START = position("hand: 7c 2b; table: 4s 3b")


@pytest.mark.parametrize(
    "same",
    [
        lambda: position("HAND: 7C, 2B\n\nTable : 4s+3b."),
        lambda: position("table: 4s 3b;", hand="7c;2b"),
        lambda: position(hand=["7c", "2b"], table=cards("4s 3b"), last_capture=None),
    ],
)
def test_a_position_may_be_written_in_many_ways(same):
    assert same() == START


def test_a_list_of_hands_is_one_hand_each():
    assert position(hands=["7c", "2b"]).hands == (cards("7c"), cards("2b"))


@pytest.mark.parametrize(
    "move", ["7C TAKES 3b, 4s", " 7c take 4s + 3b ", Move("7c", "3b 4s"), Move("7c", ["4s", "3b"])]
)
def test_a_move_may_be_written_in_many_ways(move):
    assert START.play(move) == START.play("7c takes 4s 3b")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: cards("7Z"), "There is no card “7Z”"),
        (lambda: cards(7), "“7”"),
        (lambda: cards(None), "“None”"),
        (lambda: cards(scala40.cards("7c")), "“7c”"),
        (lambda: cards("7d " * 700), "2,100 characters"),
        (lambda: scopa.card("7d 7c"), "One card is needed"),
        (lambda: position(7), "“7” needs a name"),
        (lambda: position("hand: 7c; tabel: 4s"), "Did you mean “table”?"),
        (lambda: position("hand: 7c", hand="2b"), "given twice"),
        (lambda: position(hand="7c", turn=2), "“2” will not do for “turn”"),
        (lambda: START.play("7c takes"), "“7c takes”"),
        (lambda: START.play("7c eats 4s"), "“eats”"),
        (lambda: START.play(None), "“None”"),
        (lambda: START.play(scala40.Draw()), "“draw”"),
        (lambda: START.view(2), "“2” will not do for “seat”"),
        (lambda: START.view(-1), "“-1” will not do for “seat”"),
        (lambda: scopa.deal("farm"), "no rules called “farm”"),
        (lambda: scopa.deal(players=2.0), "“2.0” will not do for “players”"),
        (lambda: scopa.deal(partners="maybe"), "“maybe” will not do for “partners”"),
        (lambda: scopa.deal(seed=-1), "“-1” will not do for “seed”"),
        (lambda: scopa.deal(dealer=2), "“dealer”"),
        (lambda: scopa.score(5), "“5”"),
        (lambda: scopa.score("7d", sweeps="one"), "“one” will not do for “sweeps”"),
        (lambda: Sheet("standard", (1, -1)), "“-1” will not do for “totals”"),
    ],
)
def test_unreadable_input_names_its_cause(call, cause):
    with pytest.raises(UnreadableError, match=re.escape(cause)):
        call()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: position("hand: 7c; table: 7C"), "the deck has only one 7 of cups"),
        (lambda: cards("7d 11d"), "There is no card “11d”"),
        (lambda: position("table: 7c"), "needs either “hand” or “hands”"),
        (lambda: position("hand: 1c 2c 3c 4c"), "at most 3 cards"),
        (lambda: position("hands: / 1c"), "has no cards"),
        (lambda: position("hands: 1c / 2c; players: 3"), "2 hands but 3 players"),
        (lambda: position("hand: 1c; players: 5"), "no game for 5 players"),
        (lambda: position("hand: 1c; piles: 2c / 3c / 4c"), "needs 2 piles"),
        (lambda: position("hand: 1c; piles: 2c / 3c; sweeps: 3c /"), "not in those piles"),
        (lambda: scopa.score(), "not 0"),
        (lambda: scopa.score("7d", "7c", sweeps="1,0,0"), "2 counts of sweeps, not 3"),
        (lambda: Sheet("standard", (0, 0)).add((1, 2, 3)), "2 scores, not 3"),
        (lambda: Sheet("standard", ()), "2 scores, not 0"),
        (lambda: Rules.read("quindici ace_takes_all=yes"), "cannot go with"),
        (lambda: Rules.read("refill=yes"), "needs “short_stock=yes”"),
        (lambda: Rules.read("hand_size=10"), "does not share out evenly"),
        (lambda: Rules.read("scopone hand_size=10"), "too few cards"),
        (lambda: Rules.read("seating=alone"), "evenly among 5 players"),
    ],
)
def test_impossible_input_names_its_cause(call, cause):
    with pytest.raises(ImpossibleError, match=re.escape(cause)):
        call()


def test_a_position_draws_what_the_player_can_see():
    html = START._repr_html_()
    assert re.findall('alt="(.*?)"', html) == [
        "4 of swords",
        "3 of batons",
        "7 of cups",
        "2 of batons",
    ]
