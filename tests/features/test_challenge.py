"""A friend plays the same cards against the same computer, and both see who did better."""

import json
from dataclasses import replace
from functools import cache

import pytest

from cardgames.features.match.challenge import Challenge, PlayedRound
from cardgames.features.match.seated_match import SeatedMatch
from cardgames.games import GAMES
from cardgames.ui.stored import packed, unpacked
from tests.games import WHOLE_COURSES
from tests.ui.players import offered, play_until, round_over
from tests.ui.test_matches import after_a_move, match_of
from tests.visitor import MAIN_RULES, Visitor, parts


def to_the_end(seated, level):
    while not (position := seated.match.position).over:
        mine = position.turn == 0
        view = position.view(position.turn)
        seated = seated.play(
            seated.taught.opponent(view, level, 0) if mine else seated.opponents_move()
        )
    return seated


@cache
def second_round(name, rules="standard", players=2):
    taught, seats = GAMES[name], ("person", *["easy"] * (players - 1))
    first = to_the_end(SeatedMatch.new(taught, rules, seats, players, 4), "medium")
    while first.match.position.over:
        first = first.play(first.match.moves()[0])
    return to_the_end(first, "easy")


def at_the_score(seated):
    visitor = Visitor(f"play/{seated.taught.game.name}/menu")
    return visitor.tap("file", typed=seated.write()).tap("score")


def block(visitor, kind):
    return next(each for each in parts(visitor.screen) if each.get("kind") == kind)


def link_of(visitor):
    return block(visitor, "share")["link"].removeprefix("#")


@pytest.mark.parametrize(
    ("name", "rules"), [each for each in MAIN_RULES if each[0] in WHOLE_COURSES]
)
def test_the_same_play_meets_the_same_cards_score_and_answers(name, rules):
    sent = second_round(name, rules, 3)
    friend = Visitor(link := link_of(at_the_score(sent)))
    dealt = match_of(friend)
    assert len(link) < 1400
    assert (len(dealt.trail), dealt.match.sheet.totals) == (1, sent.trail[0].sheet.totals)
    assert dealt.match.position.view(1) == sent.positions[0].view(1)
    assert to_the_end(dealt, "easy").positions == sent.positions
    assert not friend.screen["link_bar"]
    assert "settings" not in friend.stored
    assert not {"level-hard", "versus"} & offered(friend)


def test_a_move_taken_back_changes_no_answer():
    sent = second_round("scala40")
    seated, undone = sent.up_to(0), 0
    while not (position := seated.match.position).over:
        if position.turn == 0:
            move = seated.taught.opponent(position.view(0), "easy", 0)
            if seated.taught.table().can_take_back(move) and not position.play(move).over:
                seated, undone = seated.play(move).play("back"), undone + 1
        seated = seated.play(seated.opponents_move() if position.turn else move)
    assert undone
    assert seated.match.position == sent.match.position


@pytest.mark.parametrize("name", ["scopa", "scala40"])
def test_both_see_the_two_results_and_where_the_plays_parted(name):
    sent, nickname = replace(second_round(name), helped=(2,)), "<b>Ann</b> { $x }"
    sender = at_the_score(sent).tap("nickname", typed=f" {nickname} ")
    friend = Visitor(link := link_of(sender))
    assert nickname in friend.screen["notice"]
    mine = match_of(play_until(friend, round_over))
    points = [each.match.position.score().points for each in (sent, mine)]
    assert match_of(Visitor(link, friend.stored)).match == mine.match
    friend.tap("score")
    assert "deal" not in offered(friend)
    for visitor in (friend, Visitor(link_of(friend), sender.stored)):
        lines = block(visitor, "totals")["lines"]
        assert [line["numbers"] for line in lines[:2]] == [*map(list, zip(*points, strict=True))]
        assert str(visitor.screen["blocks"]).count("had help from the coach") == 1
        one, other = block(visitor.tap("versus"), "beside")["plays"]
        assert nickname in one["title"]
        assert one["moves"] != other["moves"]
        assert visitor.reloaded().screen["stage"] == visitor.screen["stage"]
        replays = getattr(visitor.session.page, "view", visitor.session.page).comparison.replays
        at = replays[1].at
        assert replays[0].moments[at].hands == replays[1].moments[at].hands
        assert (
            visitor.tap("forward", "play-0").screen["stage"]["task"].startswith(f"Move {at + 1} ")
        )
        assert replays[0].position != replays[1].position
    assert [each.kind for each in friend.session.learner.history.entries] == ["round"]


def test_a_link_that_is_cut_or_changed_is_refused_with_the_cause():
    link, visitor = link_of(at_the_score(second_round("scopa"))), after_a_move("scopa")
    before, start = match_of(visitor).match, len("play/scopa/challenge/")
    for length in (*range(start, start + 9), *range(start + 9, len(link), 37), len(link) - 1):
        assert "cut short" in visitor.go(link[:length]).screen["notice"]
    changed = link[:-30] + link[-30:].swapcase()
    assert "letters have changed" in visitor.go(changed).screen["notice"]
    assert "newer" in visitor.go(link.replace("/1.", "/2.")).screen["notice"]
    assert "not a record of" in visitor.go(link.replace("scopa", "scala40")).screen["notice"]
    assert match_of(visitor.go("play/scopa")).match == before
    assert match_of(Visitor(f"{link}).")).challenge


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        (1, "nonsense", "nonsense"),
        (4, "7", "seed"),
        (6, ["person", "person"], "one person"),
        (6, [[], "easy"], "damaged"),
        (7, [99, 0], "damaged"),
        (7, [1], "damaged"),
        (8, [], "damaged"),
        (8, [["x" * 99, False, ""]], "one whole round"),
        (8, [["", False, "7d takes 7d"]], "Move 1"),
    ],
)
def test_a_link_that_holds_no_fair_round_is_refused(place, value, cause):
    code = Challenge((PlayedRound(second_round("scopa").this_round()),)).write()
    fields = json.loads(unpacked(code.split(".")[2], "link"))
    fields[place] = value
    letters = packed(json.dumps(fields))
    visitor = Visitor(f"play/scopa/challenge/1.{len(letters)}.{letters}")
    assert cause in visitor.screen["notice"]
    assert not match_of(visitor).challenge


def test_a_nickname_that_is_too_long_is_said_and_a_shared_device_sends_nothing():
    visitor = at_the_score(second_round("scopa")).tap("nickname", typed="x" * 500)
    assert "30" in str(visitor.screen["blocks"][1])
    assert "'share'" not in str(visitor.screen["blocks"])
    shared = at_the_score(replace(second_round("scopa"), seats=("person", "person")))
    assert "nickname" not in offered(shared)


VERSION_1 = (
    "1.270.eJw9jjFuxCAQRa-CqCkMBmw0Vc5huYAZttnIu_I4RW6fH8mshEa8_-DDZpVf72qd1aseUk-xLrhH_dbuSog5"
    "ZR9KDjGm5Ca32Xc_9XXgeK_6a3e3RTdhbvbrQHqdP91Z3yirueqzq8mNIpMfCBWY4kCotdHCNyY2sOuwUEVoxmx3Av"
    "TTp2tCmVIanBok06K0yB1hn4XWgVkMLmSmMl7MbNDvmcJ_s3yameZRG8TAJ6Gl0YpcqCjNowAYscYHsfdCodl93_8A"
    "cKRnqA"
)


def test_a_link_of_version_1_opens():
    (play,) = Challenge.read(GAMES["scopa"], VERSION_1).plays
    assert (play.name, play.seated.is_helped, play.seated.totals) == ("Ann", True, (4, 0))
    assert play.seated.match.position.score().points == (5, 0)
