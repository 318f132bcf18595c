"""`play` and `watch`, as a notebook calls them."""

import pytest

from cardgames import scala40, scopa
from cardgames.core.errors import InputError
from cardgames.explore import play_match, play_round
from cardgames.pages import play, watch
from tests.ui.players import offered, play_until, round_over
from tests.visitor import Visitor

each_game = pytest.mark.parametrize("game", [scopa, scala40], ids=["scopa", "scala40"])


def shown(widget):
    return Visitor(session=widget.session)


def position_of(visitor):
    return visitor.session.page.state.at.position


def test_a_function_takes_the_other_seat_under_its_own_name():
    asked = []

    def grabby(view):
        asked.append(view.seat)
        return max(view.moves(), key=lambda move: len(move.take))

    widget = play(scopa, opponent=grabby, seed=3)
    visitor = play_until(shown(widget), round_over)
    assert (repr(widget), asked) == ("<A match of Scopa against grabby>", [1] * 18)
    assert round_over(visitor.go("scopa/rules").go("play/scopa"))
    assert "grabby" in str(visitor.tap("score").screen["blocks"])
    assert not [name for name in visitor.stored if name.startswith("match-")]
    assert not round_over(visitor.tap("menu", "start"))


@pytest.mark.parametrize(
    ("move", "cause"), [(lambda: 1 / 0, "ZeroDivisionError"), (lambda: None, "not a move")]
)
def test_a_faulty_opponent_is_named_on_the_page_with_the_position(move, cause):
    def broken(view):
        return move()

    visitor = shown(play(scopa.position(hand="7c 2b", table="7d 4s"), opponent=broken))
    play_until(visitor, lambda each: position_of(each).turn == 1)
    notice = visitor.tap("their-move").screen["notice"]
    assert [part for part in ("broken", cause, "scopa.position(") if part not in notice] == []


def test_a_faulty_opponent_is_asked_again_only_by_a_tap():
    answers = [None, None]

    def shaky(view):
        return answers.pop() if answers else view.moves()[0]

    visitor = shown(play(scopa.position(hand="7c 2b", table="7d 4s"), opponent=shaky))
    play_until(visitor, lambda each: position_of(each).turn == 1)
    for tap in ("their-move", "ask-again"):
        screen = visitor.tap(tap).screen
        assert (screen["auto"], screen["stage"]["task"]) == (None, "Shaky could not make a move.")
        assert "returned None" in screen["notice"]
    assert position_of(visitor.tap("ask-again")).turn == 0


@pytest.mark.parametrize(
    "start",
    [
        scopa.position(hand="7c 2b", table="7d 4s 3b", rules="alley"),
        scopa.position(hands="7c / 2b / 3b / 4s", table="7d", stock="", turn=2),
        scala40.position("hand: 9h 10h Jh Qh Qd Qc 2s; drawn: yes").play("lay Qh Qd Qc"),
        scala40.deal("farm", players=3, seed=4),
    ],
    ids=repr,
)
def test_any_position_is_played_to_its_score_from_the_seat_whose_turn_it_is(start):
    visitor = shown(play(start, opponent="greedy", seed=1))
    assert (position_of(visitor), visitor.session.page.state.at.viewer) == (start, start.turn)
    play_until(visitor, round_over).tap("score")
    assert visitor.screen["notice"] is None
    visitor.tap(f"review-{start.turn}")
    assert visitor.screen["notice"] is None


def test_a_position_is_played_under_the_rules_that_are_given():
    visitor = shown(play(scopa.position(hand="7c", table="7d"), "alley"))
    assert (visitor.screen["rules"], position_of(visitor).rules.preset) == ("Alley rules", "alley")


@each_game
def test_a_game_is_given_as_its_module_or_its_name(game):
    hands = [position_of(shown(play(each, seed=5))).hands for each in (game, game.GAME.name)]
    assert hands[0] == hands[1]


@each_game
def test_a_round_is_stepped_through_to_its_end(game):
    positions = play_round(game, ["greedy", "easy"], seed=2)
    visitor = shown(watch(iter(positions), ["mine", "theirs"]))
    while "forward" in offered(visitor):
        visitor.tap("forward")
    assert visitor.session.page.replay.position == positions[-1]
    assert "theirs" in str(visitor.screen["stage"])


def test_a_match_is_stepped_through_round_by_round():
    visitor = shown(watch(play_match(scopa, ["greedy", "random"], seed=2)))
    assert "2" in visitor.tap("replay-later-round").screen["title"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: play(scopa.deal(seed=1).view(0)), "A view is not enough"),
        (lambda: play(scopa.match()), "match.position"),
        (lambda: play(play_round(scopa, ["greedy"] * 2)[-1]), "round is over"),
        (lambda: play(scopa.deal(seed=1), "scopone"), "4"),
        (lambda: play(scopa, opponent="gredy"), "greedy"),
        (lambda: play(scopa, max), "opponent=max"),
        (lambda: watch([]), "list of positions"),
        (lambda: watch([scopa.deal(), scala40.deal()]), "one game"),
        (lambda: watch(scopa.match(), "mine"), "2 seats"),
        (lambda: watch(scopa.match(), seat=2), "seat"),
    ],
)
def test_a_slip_is_explained_in_its_own_cell(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
