"""Stepping through rounds and matches."""

import pytest

from cardgames.art import symbol_id
from cardgames.core.errors import InputError
from cardgames.core.match import Match
from cardgames.features.match.replay_page import ReplayPage
from cardgames.features.match.turns import turns_of
from cardgames.games import GAMES
from cardgames.ui.session import Session
from tests.games import WHOLE_COURSES
from tests.ui.players import offered
from tests.visitor import Visitor

each_game = pytest.mark.parametrize("taught", WHOLE_COURSES.values(), ids=WHOLE_COURSES)


def played(taught, rounds=1):
    match = Match.new(taught.game, taught.game.house, 3, players=3)
    while match.round < rounds or not match.position.over:
        position = match.position
        view = position.view(position.turn)
        match = match.play(match.moves()[0] if position.over else taught.opponent(view, "easy", 0))
    return match


def watching(taught, what, **more):
    def router(path, learner):
        return ReplayPage(taught, what, learner, **more)

    return Visitor(session=Session(router, GAMES, {}, alone=taught.game))


def faces(zone):
    return sorted(card["face"] for card in zone["cards"])


@pytest.mark.parametrize("taught", WHOLE_COURSES.values(), ids=WHOLE_COURSES)
def test_each_step_is_one_turn_with_every_hand_open(taught):
    match = played(taught)
    visitor = watching(taught, match, names=["grabby", "greedy", "random"])
    replay, movers = visitor.session.page.replay, []
    assert "backward" not in offered(visitor)
    while "forward" in offered(visitor):
        movers.append(replay.position.turn)
        scene = visitor.tap("forward").screen["stage"]["scene"]
        hands = [sorted(map(symbol_id, hand)) for hand in replay.position.hands]
        shown = map(faces, [scene["hand"], *scene["open_hands"]])
        assert sorted(filter(None, shown)) == sorted(filter(None, hands))
        assert faces(scene["hand"]) == hands[0]
    assert movers == [(movers[0] + n) % 3 for n in range(len(movers))]
    assert replay.position == match.position
    assert f"greedy {match.position.score().points[1]}" in visitor.screen["say"]
    assert "open_hands" not in visitor.tap("hands").screen["stage"]["scene"]
    assert visitor.stored == {}


@each_game
def test_the_slider_and_the_rounds_of_a_match(taught):
    match = played(taught, rounds=2)
    visitor = watching(taught, match)
    for typed in ("4", "-1", "x", "9" * 5000, ""):
        assert visitor.tap("slide", typed=typed).screen["stage"]["task"].startswith("Move 4 of")
    assert "round 2" in visitor.tap("replay-later-round").screen["title"]
    assert visitor.session.page.replay.moments[-1] == match.position
    assert "replay-later-round" not in offered(visitor)


def test_a_move_that_was_taken_back_is_in_no_turn():
    game = GAMES["scala40"].game
    drawn = (game.deal("standard", seed=seed).play("draw") for seed in range(50))
    start, lay = next((p, m) for p in drawn for m in p.moves() if str(m).startswith("lay"))
    ended = start.play(next(m for m in start.moves() if str(m).startswith("discard")))
    (turn,) = turns_of([start, start.play(lay), start.play(lay).play("back"), ended])
    assert turn.positions == (start, ended)


def test_nothing_to_step_through_is_said():
    with pytest.raises(InputError, match="nothing to step through"):
        ReplayPage(GAMES["scopa"], [], Visitor().session.learner)
