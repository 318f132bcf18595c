"""Whole matches through the tutor: company, secrets, take-backs, saving, and looking back."""

import json
import re
from collections import Counter

import pytest

from cardgames.art import symbol_id
from cardgames.core.errors import InputError
from cardgames.games import GAMES
from cardgames.pages import play
from tests.games import WHOLE_COURSES
from tests.ui.players import next_tap, offered, play_until, round_over, your_turn
from tests.visitor import Visitor, parts

each_game = pytest.mark.parametrize("name", GAMES)
TABLES = [
    (name, preset, table)
    for name, taught in GAMES.items()
    for preset in taught.game.rules.PRESETS
    for table in taught.game.rules.read(preset).tables
]


def match_of(visitor):
    return visitor.session.page.state.store.seated


def seated(name, rules, players, sides, *taps, lang="en"):
    """A match at this table from a shared deal, so that it is the same on every run."""
    visitor = Visitor(f"play/{name}/deal/1.{players}.{sides}.0.7?rules={rules}&lang={lang}")
    if taps:
        saved = json.loads(visitor.saved_match)
        saved["seats"][1 : 1 + len(taps)] = taps
        visitor.tap("menu").tap("file", typed=json.dumps(saved))
    return visitor


def after_a_move(name, stored=None):
    visitor = Visitor(f"play/{name}?seed=3", stored)
    play_until(play_until(visitor, your_turn), lambda v: not your_turn(v))
    return play_until(visitor, your_turn)


@pytest.mark.parametrize(("name", "preset", "table"), TABLES, ids=str)
@pytest.mark.slow
def test_every_table_plays_a_round_and_scores_it(name, preset, table):
    visitor = play_until(
        seated(name, preset, *table, lang="it" if table[0] % 2 else "en"), round_over
    )
    points = match_of(visitor).match.position.score().points
    visitor.tap("score")
    (totals,) = [each for each in parts(visitor.screen) if each.get("kind") == "totals"]
    assert totals["lines"][0]["numbers"] == points


@pytest.mark.parametrize(
    ("name", "rules", "players"),
    [
        ("scopa", "alley+target=6", 3),
        ("scala40", "farm", 5),
        ("scala40", "standard+limit=none+rounds=2+jokers_per_meld=2+keep_discard=yes", 2),
    ],
)
@pytest.mark.slow
def test_a_match_is_played_to_its_winner(name, rules, players):
    visitor = play_until(seated(name, rules, players, players))
    match = match_of(visitor).match
    assert match.winner is not None
    assert "win" in str(visitor.screen["blocks"])
    assert ("buy-back" in match.played) == (rules == "farm")
    assert match_of(visitor.tap("again")).match.round == 1


@pytest.mark.parametrize("name", WHOLE_COURSES)
def test_no_screen_shows_a_hidden_card_and_a_cover_stands_between_two_people(name):
    visitor, covers = seated(name, "standard", 3, 3, "person"), 0
    while not round_over(visitor):
        at = visitor.session.page.state.at
        shown = {k: v for k, v in visitor.screen.items() if k != "store"}
        faces = Counter(each["face"] for each in parts(shown) if "face" in each)
        if at.covered:
            covers += 1
            assert not faces
        else:
            position = at.position
            hidden = Counter(position.stock + sum(position.hands, ())) - Counter(
                position.hands[at.viewer]
            )
            secret = [card for card in hidden if card not in Counter(position.all_cards()) - hidden]
            assert not {symbol_id(card) for card in secret} & set(faces)
            assert not [card for card in secret if f"-{card.code}'" in str(shown)]
            assert "undo" not in offered(visitor)
        visitor.tap(next_tap(visitor))
    assert covers > 4


def test_an_illegal_try_is_ruled_on_named_and_linked_but_costs_no_mastery():
    visitor = Visitor("play/scopa?seed=3")

    def can_take(visitor):
        position = visitor.session.page.state.at.position
        return your_turn(visitor) and len(position.table) > 2 and wrong_take(position)

    def wrong_take(position):
        taken = {card for move in position.moves() for card in move.take}
        return next((card for card in position.table if card not in taken), None)

    before = match_of(play_until(visitor, can_take)).match
    position = before.position
    visitor.tap(f"table-{wrong_take(position)}", f"hand-{position.hand[0]}", "play")
    assert visitor.remark["tone"] == "wrong"
    assert any("/practice/" in link["href"] for link in visitor.remark["links"])
    assert match_of(visitor).match == before
    assert visitor.progress.skills == {}


@each_game
def test_a_take_back_returns_to_your_last_decision(name):
    visitor = after_a_move(name)
    before = match_of(visitor)
    last = before.decisions(0)[-1]
    assert match_of(visitor.tap("undo")).match.position == last.position
    assert your_turn(visitor)


@each_game
def test_a_match_survives_a_reload_and_follows_another_tab(name):
    stored = {}
    one = after_a_move(name, stored)
    two = Visitor(f"play/{name}", stored)
    assert match_of(two).match == match_of(one).match
    play_until(two, lambda visitor: not your_turn(visitor))
    assert match_of(one.send(kind="stored")).match == match_of(two).match


def test_other_rules_start_another_match_and_the_first_is_kept():
    visitor = after_a_move("scopa")
    first = match_of(visitor).match
    assert "is kept" in visitor.tap("set-scopa-alley").screen["notice"]
    assert str(match_of(visitor).rules) == "alley"
    assert match_of(visitor.tap("menu", "resume-0")).match == first
    assert visitor.screen["rules"] == "Standard rules"


@each_game
def test_a_later_rounds_link_gives_a_friend_the_same_cards(name):
    visitor = seated(name, GAMES[name].game.house, 3, 3)
    play_until(visitor, lambda visitor: match_of(visitor).match.round == 2).tap("menu")
    (link,) = [each for each in parts(visitor.screen) if each.get("kind") == "copy"]
    friend = Visitor(link["link"])
    assert match_of(friend).match.position == match_of(visitor).match.position
    assert "deal" not in friend.screen["address"].split("/")


VERSION_1 = (
    '{"kind":"cardgames-match","version":1,"seats":["person","hard"],"pace":"slow","record":{"version":1,'
    '"game":"scopa","rules":"alley","players":2,"partners":false,"seed":7,"moves":[MOVES],"dealer":1}}'
)


def test_a_match_saved_in_version_1_opens():
    first = str(
        Visitor("play/scopa/deal/1.2.2.1.7?rules=alley").session.page.state.at.position.moves()[0]
    )
    text = VERSION_1.replace("MOVES", f'"{first}"')
    visitor = Visitor("play/scopa").tap("menu").tap("file", typed=text)
    assert json.loads(match_of(visitor).write()) == json.loads(text) | {"version": 2}
    assert visitor.screen["rules"] == "Alley rules"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (VERSION_1, "damaged"),
        (VERSION_1.replace("MOVES", '"7d takes 7d"'), "Move 1 of this record cannot be played"),
        (VERSION_1.replace("MOVES", "").replace('"version":1', '"version":3', 1), "newer tutor"),
        (VERSION_1.replace("MOVES", "").replace('"person"', '"easy"'), "damaged"),
        (VERSION_1.replace("MOVES", "").replace('"slow"', "[]"), "damaged"),
        (VERSION_1.replace("MOVES", "").replace('"scopa"', '"scala40"'), "not a record of Scopa"),
        ('{"version":1,"kind":"cardgames-progress"}', "not something this tutor made"),
        (" " * 2_000_000, "the limit is"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_and_the_match_stays(text, cause):
    visitor = after_a_move("scopa")
    before = visitor.saved_match
    assert cause in visitor.tap("menu").tap("file", typed=text).screen["notice"]
    assert visitor.saved_match == before
    assert json.loads(before)["record"] == json.loads(match_of(visitor).match.record())


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("1.2.2", "damaged"),
        ("2.2.2.0.7", "newer"),
        ("1.5.5.0.7", "5 players"),
        ("1.2.2.9.7", "dealer"),
        ("1.2.2.0." + "9" * 99, "damaged"),
    ],
)
def test_a_bad_link_is_refused_and_the_match_stays(link, cause):
    visitor = after_a_move("scopa")
    before = match_of(visitor).match
    assert cause in visitor.go(f"play/scopa/deal/{link}").screen["notice"]
    assert match_of(visitor).match == before


def test_a_stored_match_that_cannot_be_read_is_not_written_over():
    visitor = Visitor("play/scopa", {"match-scopa": '{"version":3}'})
    assert "newer tutor" in visitor.screen["notice"]
    assert play_until(visitor, round_over).stored["match-scopa"] == '{"version":3}'


@pytest.mark.parametrize("name", WHOLE_COURSES)
def test_the_learner_may_count_the_round_first(name):
    visitor = play_until(Visitor(f"play/{name}?seed=3"), round_over).tap("count")
    stage = visitor.session.page.view.runner
    while not stage.done:
        tap, typed = stage.next_tap()
        visitor.tap(tap, typed=typed or "")
    assert int(typed) == match_of(visitor).match.position.score().points[0]


def test_a_match_is_one_call_in_a_notebook():
    widget = play("scala40", "farm", seed=7)
    screen = Visitor(session=widget.session).screen
    assert repr(widget) == "<A match of Scala Quaranta>"
    assert re.fullmatch(r"play/scala40/\w+\?seed=7", screen["address"])
    assert screen["rules"] == "Farm rules"
    with pytest.raises(InputError, match="alley"):
        play("scopa", "aley")


def test_cards_just_taken_say_who_took_them():
    def fox_took(visitor):
        events = visitor.session.page.state.at.events
        return (events[0].kind, events[0].seat) == ("capture", 1)

    scene = play_until(Visitor("play/scopa?seed=3"), fox_took).screen["stage"]["scene"]
    assert scene["strip"]["zone"]["title"] == "Fox took"
