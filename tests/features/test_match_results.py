"""What a match says of how it went, on its score screen and in the history."""

import json
from dataclasses import replace

import pytest

from cardgames.features.match.seated_match import SeatedMatch
from cardgames.features.match.stores import STORES
from cardgames.games import GAMES
from tests.features.test_challenge import at_the_score, block, second_round, to_the_end
from tests.ui.players import offered, play_until, round_over, your_turn
from tests.ui.test_matches import after_a_move, match_of
from tests.visitor import Visitor


@pytest.mark.parametrize(("name", "best"), [("scopa", max), ("scala40", min)])
def test_the_score_screen_says_who_won_the_round(name, best):
    seated = second_round(name, players=3)
    points = seated.match.position.score().points
    who = ("You win", "Fox wins", "Owl wins")[points.index(best(points))]
    who = who if points.count(best(points)) == 1 else "Nobody wins"
    assert f"{who} this round" in at_the_score(seated).screen["say"]


def test_a_buy_back_leaves_the_total_that_put_the_computer_out_on_the_sheet():
    def ended(seed):
        new = SeatedMatch.new(GAMES["scala40"], "farm", ("person", "easy", "easy"), 3, seed)
        late = SeatedMatch.from_fields(
            new.taught, json.loads(new.write()) | {"totals": [0, 100, 0]}
        )
        return to_the_end(late, "medium")

    seated = next(each for each in map(ended, range(20)) if each.match.sheet.waiting == (1,))
    out = seated.match.sheet.totals[1]
    visitor = play_until(at_the_score(seated), lambda v: "deal" in offered(v))
    _, in_all, after = block(visitor, "totals")["lines"]
    assert in_all["numbers"][1] == out > 100 >= after["numbers"][1]


def test_the_level_is_chosen_at_the_table_until_the_first_move():
    visitor = play_until(Visitor("play/scopa?seed=3"), your_turn)
    dealt = match_of(visitor).positions[0]
    seated = match_of(visitor.tap("level-hard").reloaded())
    assert (seated.seats, seated.positions, seated.warns) == (("person", "hard"), [dealt], False)
    assert "level-hard" not in offered(after_a_move("scopa"))


def test_each_round_and_the_match_are_recorded_once_with_their_help():
    visitor = play_until(
        Visitor("play/scopa/against/medium?rules=standard+target=6&seed=2"), your_turn
    )
    visitor.session.page.state.store.helped()
    almost = play_until(visitor, lambda v: len(match_of(v).trail) > 30).saved_match
    winners = [match_of(play_until(visitor, round_over)).round_winner]
    assert "undo" not in offered(visitor)
    other_tab = visitor.reloaded()
    while not match_of(visitor).match.over:
        winners.append(match_of(play_until(visitor.tap("score", "deal"), round_over)).round_winner)
    winner = match_of(visitor).match.winner
    play_until(other_tab.tap("menu").tap("file", typed=almost), round_over)
    *rounds, whole = other_tab.session.learner.history.entries
    results = {0: "won", 1: "lost", None: "drawn"}
    assert [each.result for each in rounds] == [results[each] for each in winners]
    assert [each.outcome for each in rounds] == ["helped", *["unaided"] * len(winners[1:])]
    assert (whole.kind, whole.opponent, whole.outcome) == ("match", "medium", "helped")
    assert whole.result == results[winner]


def test_the_best_moves_count_as_help_even_when_reached_by_their_address():
    visitor = play_until(Visitor("play/scopa/against/medium?seed=3"), your_turn)
    assert not match_of(visitor).is_helped
    assert match_of(visitor.go("play/scopa/compare").reloaded()).is_helped


def test_of_two_copies_of_a_match_the_further_is_kept_and_copies_that_parted_both_stay():
    merge, whole = STORES[1].merge, second_round("scopa")
    early, late = whole.up_to(3).write(), whole.up_to(9).write()
    assert merge(early, late) == merge(late, early) == late
    parted = json.loads(early)
    parted["record"]["moves"][-1] = "other"
    assert merge(late, json.dumps(parted)) is None


def test_a_ruling_links_to_the_rule_as_the_match_plays_it():
    visitor = play_until(Visitor("play/scopa/scopone?seed=3"), your_turn)
    at = visitor.session.page.state.at
    at.attempt(replace(at.position.moves()[0], take=at.position.hands[1][:1]))
    link = visitor.send(kind="stored").remark["links"][0]["href"]
    assert "Scopone" in visitor.go(link).screen["rules"]
    assert "settings" not in visitor.stored
