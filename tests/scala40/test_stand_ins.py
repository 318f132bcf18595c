import pytest

from cardgames import scala40
from cardgames.core.errors import ImpossibleError


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("5h 6h jolly", 18),
        ("jolly 5h 6h", 15),
        ("6h 5h jolly", 15),
        ("5h jolly 6h", 18),
        ("Kh Ah jolly", 31),
        ("5h 6h jolly=4h", 15),
        ("jolly = 7 di cuori, 5h 6h", 18),
        ("5h 6h jolly(4h)", 15),
        ("5h 6h joker as 4h", 15),
        ("5h 6h jolly al posto del 4 di cuori", 15),
        ("5 jolly=6 7 di cuori", 18),
        ("Kh Kd jolly=Ks", 30),
        ("2h 3h jolly=Ah", 6),
    ],
)
def test_a_joker_stands_where_it_is_named_or_else_where_it_is_typed(typed, points):
    assert scala40.meld(typed).points == points


def test_the_other_end_is_mentioned_unless_the_place_was_named():
    assert repr(scala40.meld("5h 6h jolly")).endswith(
        "At the other end the joker would stand for the 4 of hearts, and the run would be worth 15."
    )
    for typed in ("5h 6h jolly=7h", "5h jolly 7h", "Kh Kd jolly"):
        assert "other end" not in repr(scala40.meld(typed))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("5h 6h jolly=6h", "the 6 of hearts, because that card is already there"),
        ("5h 6h jolly=7s", "the 7 of spades next to these cards"),
        ("Kh Ah jolly=2h", "can only stand for the queen of hearts."),
        ("Kh Kd jolly=Qs", "the king of clubs or the king of spades"),
    ],
)
def test_a_joker_is_refused_where_it_cannot_stand(typed, cause):
    for verdict in (scala40.meld(typed), scala40.opening(f"{typed} / Ah Ad As Ac")):
        assert (bool(verdict), verdict.ruling.rule.id) == (False, "joker-place")
        assert cause in repr(verdict)
    with pytest.raises(ImpossibleError, match=cause):
        scala40.Lay(typed)


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("5h 6h jolly 8s 8d 8c", 42),
        ("5h 6h jolly=4h 8s 8d 8c", 39),
        ("5h 6h jolly=4h / 8s 8d 8c", 39),
        ("5h 6h jolly=4h Kh Kd jolly", 45),
        ("5h 6h jolly=Qs 8s 8d 8c", 24),
        ("2-K cuori, jolly=Ah, As", 95),
    ],
)
def test_an_opening_keeps_a_named_joker_to_its_card(typed, points):
    assert scala40.opening(typed).points == points


def test_an_opening_says_when_a_named_joker_is_not_used():
    assert repr(scala40.opening("Kh Kd jolly=2s")).endswith(
        "The joker in place of the 2 of spades is left in the hand."
    )
