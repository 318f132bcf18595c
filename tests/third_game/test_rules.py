from tests.third_game.engine import CARDS, Position, Rules, Sheet


def test_trick_goes_to_the_higher_card():
    assert Position(Rules(), (CARDS[:1], CARDS[1:2])).play("1d").play("2d").tricks == (0, 1)


def test_match_goes_to_five_tricks():
    assert (Sheet(Rules(), (4, 2)).winner, Sheet(Rules(), (4, 5)).winner) == (None, 1)
