"""Looking back at a round: its replay, its dearest moves tried again, and a habit to work on."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest

from cardgames.art import symbol_id
from cardgames.core.coaching import Judgement, Reason
from cardgames.features.match.missed import keep_missed, missed_moves
from cardgames.features.match.round_review import RoundReview
from cardgames.features.match.seated_match import SeatedMatch
from cardgames.games import GAMES
from tests.ui.players import offered, play_until, round_over, your_turn
from tests.ui.test_matches import match_of
from tests.visitor import Visitor, parts


def judged(visitor):
    while visitor.screen["auto"]:
        visitor.tap("judge")
    return visitor


@pytest.fixture(scope="module", params=["scopa", "scala40"])
def careless(request):
    """Someone who has played a round carelessly, and has opened its review."""
    visitor = Visitor(f"play/{request.param}/against/medium?seed=5")
    while not round_over(play_until(visitor, lambda v: your_turn(v) or round_over(v))):
        at = visitor.session.page.state.at
        moves = [move for move in at.position.moves() if not at.table.can_take_back(move)]
        at.play(max(moves, key=str))
        visitor.send(kind="stored")
    return judged(visitor.tap("score", "review-0"))


@pytest.fixture
def visitor(careless):
    return judged(Visitor(careless.screen["address"], dict(careless.stored)))


def review_of(visitor):
    return visitor.session.page.view.review


def at_first_mistake(visitor):
    while "retry" not in offered(visitor):
        visitor.tap("onward")
    return next(iter(review_of(visitor).to_retry.values()))


def tried(visitor, retry, moves):
    for move in moves:
        retry.attempt(move)
    return visitor.send(kind="stored")


def block(visitor, kind):
    return next(each for each in parts(visitor.screen) if each.get("kind") == kind)


def test_a_costly_move_is_retried_and_then_shown_beside_the_better_one(visitor):
    mistake = at_first_mistake(visitor)
    assert "open_hands" not in visitor.screen["stage"]["scene"]
    retry = visitor.tap("retry").session.page.view.retrying
    assert "Try for" in tried(visitor, retry, mistake.decision.moves).remark["text"]
    assert not retry.done
    tried(visitor, retry, mistake.judgement.best.moves)
    assert visitor.screen["stage"]["task"] == "That is better!"
    worse, better = block(visitor, "beside")["plays"]
    assert worse["moves"] != better["moves"]
    assert symbol_id(mistake.decision.moves[-1].card) in str(worse)
    assert visitor.tap("review").session.page.view.replay.at == mistake.turn + 1


def test_the_main_button_passes_every_big_swing_and_ends_with_a_habit_and_its_drill(visitor):
    review, replay, explained = review_of(visitor), visitor.session.page.view.replay, set()
    while True:
        if "set you back" in (said := visitor.screen["say"]) or "better off" in said:
            explained.add(replay.at - 1)
        if "summary" in offered(visitor):
            break
        visitor.tap(*["retry", "answer", "review"] if "retry" in offered(visitor) else ["onward"])
    assert explained == set(review.swings) != set()
    summary = visitor.tap("summary").screen
    assert review.habit.message.say() in str(summary["blocks"])
    assert judged(visitor.reloaded()).screen["blocks"] == summary["blocks"]
    assert f"practice/{review.habit.skill}" in visitor.tap("drill").screen["address"]
    assert not visitor.screen["notice"]


def test_a_turn_is_one_move_and_the_switch_opens_the_other_hands(visitor):
    positions = match_of(visitor).positions
    turns = 1 + sum(a.turn != b.turn for a, b in pairwise(positions[:-1]))
    assert block(visitor, "timeline")["last"] == turns
    (hand,) = visitor.tap("hands").screen["stage"]["scene"]["open_hands"]
    assert sorted(c["face"] for c in hand["cards"]) == sorted(map(symbol_id, positions[0].hands[1]))


def with_costs(visitor, kinds):
    """The review as it would be if the learner's turns had had these drawbacks and no others."""
    review = RoundReview(match_of(visitor), 0)
    last = list({each.turn: each for each in review.decisions}.values())
    found = {d.at: (20 - n, kind) for n, (d, kind) in enumerate(zip(last, kinds, strict=False))}
    for decision in review.decisions:
        cost, kind = found.get(decision.at, (0, None))
        review.judged.append(Judgement(cost if kind else 0, (Reason(kind, None),), None))
    return review


@pytest.mark.parametrize("careless", ["scala40"], indirect=True)
def test_one_mistake_does_not_take_every_place(visitor):
    review = with_costs(visitor, ["missed-opening"] * 3 + ["gave"] * 3 + ["broke-pair"])
    assert [each.kind for each in review.to_retry.values()] == ["missed-opening", "gave", "gave"]
    assert review.thrown_away == 20 + 17 + 16 + 15 + 14
    review = with_costs(visitor, ["gave"] * 3 + ["broke-pair"])
    assert [each.kind for each in review.to_retry.values()] == ["gave", "gave", "broke-pair"]


@pytest.mark.parametrize("careless", ["scala40"], indirect=True)
def test_a_setback_names_the_move_that_is_marked_and_not_its_repeat(visitor):
    review = with_costs(visitor, ["missed-opening"] * 3)
    first, _, third = review.costly
    assert list(review.to_retry) == [first]
    assert review.to_blame(third + 1).turn == first


def test_a_setback_is_bad_luck_only_if_no_move_is_to_blame(visitor):
    faultless, faulty = with_costs(visitor, []), with_costs(visitor, ["gave"] * 99)
    setback = max(turn for turn, change in faultless.swings.items() if change < 0)
    assert "bad luck" in faultless.verdict_on_swing(setback).say()
    assert "not only luck" in faulty.verdict_on_swing(setback).say()
    visitor.session.page.view.review = faultless
    visitor.tap("slide", typed=str(len(faultless.turns))).tap("summary")
    assert "You lost this round, but not by playing badly" in visitor.screen["say"]


@pytest.mark.parametrize("name", GAMES)
def test_every_habit_has_a_drill(name):
    guide = GAMES[name].review_guide
    for habit in filter(None, [*guide.habits.values(), guide.usual_habit]):
        assert habit.skill in GAMES[name].skills


def test_a_retry_shows_the_log_and_the_cards_seen_up_to_that_move_and_no_further(visitor):
    decision, taught = at_first_mistake(visitor).decision, match_of(visitor).taught
    seen = taught.coach.seen(decision.position.view(0))
    visitor.tap("retry", "seen")
    left = sum(
        card["left"] for suit in block(visitor, "tracker")["suits"] for card in suit["cards"]
    )
    assert left == len(taught.game.deck.cards) - len(seen)
    assert decision.at <= len(block(visitor, "log")["lines"]) <= decision.at + 1  # With the deal.
    assert "stage" in visitor.tap("table").screen


def test_a_retry_has_an_address_that_a_reload_keeps_and_back_leaves(visitor):
    start = visitor.screen["address"].split("?")[0]
    at_first_mistake(visitor)
    before, retry = visitor.screen, visitor.tap("retry").screen
    assert retry["address"] != before["address"]
    assert judged(visitor.reloaded()).screen["stage"] == retry["stage"]
    assert judged(visitor.back_to(before["address"])).screen["stage"] == before["stage"]
    for place in ("0", "999", "x", "1/1", "at-x"):
        assert judged(visitor.go(f"{start}/{place}")).screen["address"].split("?")[0] == start


@pytest.mark.parametrize("careless", ["scopa"], indirect=True)
def test_in_a_retry_as_in_the_match_a_card_with_one_move_is_played_at_a_tap(visitor):
    at_first_mistake(visitor)
    retry = visitor.tap("retry").session.page.view.retrying
    cards = [move.card for move in retry.position.moves()]
    visitor.tap(f"hand-{next(card for card in cards if cards.count(card) == 1)}")
    assert retry.done or "Try for a better move, or" in visitor.remark["text"]


def test_the_round_is_in_the_history_once_with_the_points_thrown_away(visitor):
    (entry,) = [each for each in visitor.session.learner.history.entries if each.kind == "round"]
    assert (entry.opponent, entry.result, entry.outcome) == ("medium", "lost", "unaided")
    assert entry.thrown == round(review_of(visitor).thrown_away, 1) > 0


def test_dear_moves_come_back_until_each_is_right_at_the_first_try(visitor):
    dear = list(review_of(visitor).to_retry.values())
    again = f"play/{match_of(visitor).taught.game.name}/again"
    retry = visitor.go(again).session.page.view
    tried(visitor, retry, dear[0].decision.moves)
    tried(visitor, retry, dear[0].judgement.best.moves).tap("review")
    for each in [*dear[1:], dear[0]]:
        visitor = visitor.reloaded()
        retry = visitor.session.page.view
        assert retry.position == each.decision.position
        tried(visitor, retry, each.judgement.best.moves).tap("review")
    assert "Nothing is waiting" in str(visitor.screen)
    assert again not in str(visitor.go("").screen)


def test_thirty_moves_from_late_in_a_long_match_are_all_kept():
    taught, learner = GAMES["scopa"], Visitor().session.learner
    rules = taught.game.rules.read("standard+target=99")
    seated, kept = SeatedMatch.new(taught, rules, ("easy", "easy"), 2, 1), []
    while len(kept) < 30:
        if seated.match.position.over and seated.match.round > 20:
            mine = replace(seated, seats=("person", "easy"))
            kept += [d.position for d in mine.decisions(0)[-3:] if keep_missed(learner, mine, d)]
        seated = seated.play(seated.opponents_move())
    texts = [missed_moves(learner).get(key) for key in missed_moves(learner).keys("scopa/")]
    assert [SeatedMatch.read(taught, text).decisions(0)[-1].position for text in texts] == kept
    assert max(len(json.loads(text)["record"]["moves"]) for text in texts) <= 36


def test_a_kept_move_that_cannot_be_read_is_named_and_left_alone():
    stored = {"missed": '{"version":1,"texts":{"scopa/1":"{"}}'}
    visitor = Visitor("play/scopa/again", dict(stored))
    assert "damaged" in visitor.screen["notice"]
    assert visitor.stored["missed"] == stored["missed"]
