"""Advice shows on the cards and stays for the turn, and the coach asks before a blunder."""

from dataclasses import replace

import pytest

from cardgames import scala40, scopa
from cardgames.games import GAMES
from tests.ui.players import next_tap, offered, play_until, your_turn
from tests.visitor import Visitor, parts

each_game = pytest.mark.parametrize("name", ["scopa", "scala40"])


def at(visitor):
    return visitor.session.page.state.at


def scene(visitor):
    return visitor.screen["stage"]["scene"]


def states(visitor):
    return " ".join(step["state"] for step in scene(visitor).get("plan", ()))


def drop(visitor, card, place):
    tap, typed = scene(visitor)["hand"]["drop"], f"{card['id']} {place} after onto"
    visitor.send(kind="tap", tap=tap, typed=typed, screen=visitor.screen["screen"])


def until(name, test):
    visitor = Visitor(f"play/{name}?seed=3")
    return play_until(visitor, lambda each: your_turn(each) and test(at(each).advice))


def with_a_plan():
    return until("scala40", lambda advice: len(advice.moves) == 4).tap("hint", "hint", "hint")


@each_game
def test_the_coach_has_three_rungs_and_the_last_is_on_the_cards(name):
    visitor = until(name, lambda advice: not advice.forced)
    assert not at(visitor).seated.is_helped
    rungs = [visitor.tap("hint").remark for _ in range(3)]
    assert [each["lead"] for each in rungs] == ["Notice:", "The idea:", "Why:"]
    assert len({each["text"] for each in rungs}) == 3
    assert scene(visitor)["arrow"]["tails"]
    assert at(visitor.reloaded()).seated.is_helped


@each_game
def test_with_no_choice_the_coach_goes_straight_to_the_move(name):
    assert states(until(name, lambda advice: advice.forced).tap("hint")) == "now"


def test_a_plan_is_grouped_and_stays_in_any_order_until_it_is_left():
    visitor = with_a_plan()
    why, start = visitor.remark["text"], at(visitor).position
    cards = scene(visitor)["hand"]["cards"]
    assert [card.get("group") for card in cards[:10]] == [1, 1, 1, 2, 2, 2, 3, 3, 3, None]
    assert [card["id"] for card in cards if card["marked"]] == [card["id"] for card in cards[:3]]
    drop(visitor, cards[4], "cloth")
    assert (states(visitor), visitor.remark["text"]) == ("done now later later", why)
    assert (states(visitor.tap("back")), at(visitor).position) == ("now later later later", start)
    drop(visitor, cards[-1], "meld-0")
    assert (visitor.remark["tone"], states(visitor)) == ("wrong", "now later later later")
    visitor.tap("show-me", "showing")
    assert states(visitor) == "done done now later"
    visitor.tap("hand-6s", "meld-1")
    assert (states(visitor), visitor.screen["auto"]) == ("", None)


def test_show_me_plays_the_whole_plan_in_a_match_and_in_a_lesson():
    visitor = with_a_plan()
    end = at(visitor).position
    for move in at(visitor).plan.moves:
        end = end.play(move)
    assert at(visitor.tap("show-me", "showing", "showing", "showing")).position == end
    visitor = Visitor("scala40/practice/opening?seed=1").tap("hint", "hint", "hint", "show-me")
    assert states(visitor) == states(visitor.reloaded()) == "done now"
    assert (visitor.tap("showing").runner.done, visitor.runner.outcome) == (True, "helped")


@each_game
def test_compare_says_what_is_worse_about_each_other_move(name):
    visitor = until(name, lambda advice: advice.others and not advice.about_equal)
    others, remark = at(visitor).advice.others, visitor.tap("hint", "hint", "hint").remark
    said = str([each.get("text") for each in parts(visitor.tap("hint").screen)])
    assert others[0].drawback.message.say()[-25:] in said
    assert len([each for each in parts(visitor.screen) if each.get("level") == 3]) > len(others)
    assert visitor.reloaded().screen["blocks"] == visitor.screen["blocks"]
    assert visitor.tap("table").remark == remark


def test_advice_that_leaves_a_lone_card_says_that_it_can_be_swept():
    advice = GAMES["scopa"].coach.advise(scopa.position(hand="8c 5s", table="8b 3d 2c").view(0))
    assert "could sweep" in advice.reasons[0].message.say()


OPENED = "melds: Kh Kd Kc / 2s 3s 4s; opened: 0 1"


@pytest.mark.parametrize(
    ("game", "position", "move", "kind"),
    [
        (scopa, "hand: 7c 10b 2s; table: 7d 10s 9c 8c", "10b takes 10s", "misses-prize"),
        (scopa, "hand: 7c 10b 2s; table: 7d 10s 9c 8c", "7c takes 7d", None),
        (scopa, "hand: 7d 3b 2s; table: 10s 9c", "7d", "gives-away"),
        (scopa, "hand: 7d; table: 10s 9c", "7d", None),
        (scopa, "hand: 9b 5s; table: 5c 4b", "5s takes 5c", "misses-sweep"),
        (scala40, "hand: Kh Kd Kc Ks 2h 7c; drawn: yes", "discard 2h", "worse-no-opening"),
        (scala40, "hand: Kh Kd Kc 9s 2h 7c; drawn: yes", "discard 2h", None),
        (scala40, f"hand: 7h 8h 9h Jd; {OPENED}; drawn: yes", "discard Jd", "worse-no-close"),
        (scala40, f"hand: 7h 8h Jd; {OPENED}; discards: 9h", "draw", "worse-no-take"),
        (scala40, f"hand: 7h 8h Jd; {OPENED}; discards: 9c", "draw", None),
    ],
)
def test_only_a_clear_loss_is_a_blunder(game, position, move, kind):
    view = game.position(position).view(0)
    fault = GAMES[game.GAME.name].coach.warn(view, game.GAME.read_move(move))
    assert (fault and fault.kind) == kind


@pytest.mark.parametrize("warnings", [None, False])
def test_the_coach_asks_once_and_the_round_then_counts_as_helped(warnings):
    def blunder(visitor):
        now, coach = at(visitor).position, at(visitor).seated.coach
        moves = now.moves() if your_turn(visitor) else ()
        return next((move for move in moves if coach.warn(now.view(0), move)), None)

    visitor = play_until(Visitor("play/scopa?seed=3"), blunder)
    store, move, before = visitor.session.page.state.store, blunder(visitor), at(visitor).position
    store.keep(replace(store.seated, warnings=warnings, helped=()))

    def play():
        while at(visitor).position == before and "anyway" not in offered(visitor):
            visitor.tap(at(visitor).table.next_tap(before.view(0), move))

    play()
    assert store.seated.is_helped == (warnings is None)
    if warnings is None:
        assert (visitor.remark["lead"], at(visitor).position) == ("Wait!", before)
        visitor.tap("think-again")
        play()
    assert at(visitor).position == before.play(move)
    assert next_tap(visitor)


def test_the_last_watched_play_gets_its_banner_and_a_solved_step_drops_its_task():
    visitor = Visitor("scopa/14/compagno?seed=1").tap("choice-onward", "choice-onward")
    assert "Scopa!" in visitor.remark["text"]
    assert scene(visitor)["cheer"]["who"] == "Cat"
    assert visitor.follow_hints().screen["stage"]["task"] == "Done."
