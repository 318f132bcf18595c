"""No match with a person's move in it goes unasked, and no hidden card is told."""

import json

import pytest

from cardgames import scala40
from cardgames.features.match import shelf, store, trails
from cardgames.features.match.seated_match import SeatedMatch
from cardgames.games import GAMES
from tests.ui.players import offered, play_until, round_over, your_turn
from tests.ui.test_matches import after_a_move, match_of, seated
from tests.visitor import Visitor

DEAL = "play/scopa/deal/1.2.2.1.777?rules=standard"


def move(visitor):
    return play_until(play_until(visitor, your_turn), lambda v: not your_turn(v))


def test_every_match_with_a_move_in_it_stays_on_the_shelf():
    visitor = after_a_move("scopa")
    standard = match_of(visitor).match
    alley = match_of(move(visitor.tap("set-scopa-alley"))).match
    assert "is kept" in visitor.go(DEAL).screen["notice"]
    for wanted in (standard, alley):
        visitor = visitor.reloaded().tap("menu")
        last = max(tap for tap in offered(visitor) if tap.startswith("resume-"))
        assert match_of(visitor.tap(last)).match == wanted


def test_a_notice_names_the_button_that_is_on_the_screen():
    def label(visitor):
        return visitor.screen["stage"]["extras"][-1]["label"]

    assert label(Visitor("play/scopa")) == "Choose players"
    for taps in (["set-scopa-alley"], ["menu", "start"]):
        visitor = after_a_move("scopa").tap(*taps)
        assert f"“{label(visitor)}”" in visitor.screen["notice"]


def test_a_match_is_deleted_only_on_a_yes():
    visitor = after_a_move("scopa")
    saved = visitor.saved_match
    visitor.tap("menu", "start", "menu", "delete-0", "delete-no")
    assert saved in visitor.stored.values()
    assert saved not in visitor.tap("delete-0", "delete-yes").stored.values()


def test_a_full_shelf_refuses_a_new_match(monkeypatch):
    monkeypatch.setattr(store, "MOST_MATCHES", 1)
    visitor = after_a_move("scopa")
    before = match_of(visitor).match
    assert "Delete some" in visitor.tap("menu", "start").screen["notice"]
    assert "Delete some" in visitor.go(DEAL).screen["notice"]
    assert match_of(visitor).match == before


def test_the_two_matches_of_the_first_release_both_open():
    first, second = (json.loads(match_of(after_a_move("scopa")).write()) for _ in range(2))
    first["pace"] = "slow"
    visitor = Visitor(
        "play/scopa", {"match-scopa": json.dumps(second | {"earlier": json.dumps(first)})}
    )
    assert json.loads(match_of(visitor).write()) == second
    assert json.loads(match_of(visitor.reloaded().tap("menu", "resume-0")).write()) == first


def test_a_bad_deal_link_changes_neither_the_rules_nor_the_match():
    visitor = after_a_move("scopa")
    before = match_of(visitor).match
    assert "goes on as it was" in visitor.go("play/scopa/deal/1.2.2?rules=alley").screen["notice"]
    assert match_of(visitor.reloaded()).match == before
    assert "new deal instead" in Visitor("play/scopa/deal/1.2.2?rules=alley").screen["notice"]


def test_a_match_past_200_000_characters_is_read_back():
    match = match_of(after_a_move("scopa")).match
    seated = SeatedMatch(GAMES["scopa"], ("person", "easy"), (match,))
    visitor = Visitor("play/scopa", {"match-scopa": seated.write() + " " * 1_000_000})
    assert (visitor.screen["notice"], match_of(visitor).match) == (None, match)


def test_what_could_not_be_read_back_is_not_saved(monkeypatch):
    visitor = after_a_move("scopa")
    saved = visitor.saved_match
    monkeypatch.setattr(shelf, "MOST_MOVES", 1)
    with pytest.raises(AssertionError, match="too long to save"):
        move(visitor)
    assert visitor.saved_match == saved


def test_a_meld_that_was_taken_back_is_not_told_to_the_next_person():
    drawn = (scala40.match(seed=seed).play("draw") for seed in range(50))
    match, lay = next((m, lay) for m in drawn for lay in m.moves() if isinstance(lay, scala40.Lay))
    match = match.play(lay).play("back")
    match = match.play(
        next(m for m in match.moves() if getattr(m, "card", lay.cards[0]) not in lay.cards)
    )
    saved = SeatedMatch(GAMES["scala40"], ("person", "person"), (match,)).write()
    visitor, named = Visitor("play/scala40", {"match-scala40": saved}), scala40.meld(lay.cards)
    short = " ".join(word for word in named.ruling.say().split() if word[-1] in "♥♦♣♠")
    assert short
    told = [
        visitor.screen["blocks"],
        visitor.tap("uncover").remark,
        visitor.tap("menu").screen["blocks"],
    ]
    assert short not in str(told)
    assert "discarded" in str(told[-1])


def test_back_leads_from_the_table_to_the_menu_and_a_reload_stays_there():
    visitor = after_a_move("scopa").tap("menu")
    menu = visitor.screen["address"]
    assert "start" in offered(visitor.reloaded())
    assert "start" in offered(visitor.tap("table").back_to(menu))


def test_other_rules_deal_no_match_beyond_the_limit(monkeypatch):
    monkeypatch.setattr(store, "MOST_MATCHES", 1)
    visitor = after_a_move("scopa")
    before = match_of(visitor).match
    assert "no new one was dealt" in visitor.tap("set-scopa-alley").screen["notice"]
    assert match_of(visitor).match == before
    assert len([text for name, text in visitor.stored.items() if "match-" in name and text]) == 1


def test_a_deals_link_leaves_another_tab_alone_and_never_restarts():
    one = after_a_move("scopa")
    mine = match_of(one).match
    two = move(Visitor(DEAL, one.stored))
    assert match_of(one.send(kind="stored")).match == mine
    assert match_of(one.reloaded()).match == mine
    assert match_of(one.tap("menu").back_to(one.tap("table").screen["address"])).match == mine
    assert match_of(Visitor(DEAL, one.stored)).match == match_of(two).match


@pytest.mark.parametrize("hears_by", [{"kind": "stored"}, None], ids=["news", "tap"])
def test_rules_chosen_in_another_tab_leave_a_tab_on_its_match(hears_by):
    one = after_a_move("scopa")
    mine, address = match_of(one).match, one.screen["address"]
    two = Visitor(address, one.stored).tap("set-scopa-alley")
    assert match_of(two).rules != match_of(one).rules
    one.send(**hears_by) if hears_by else one.tap("menu")
    assert (match_of(one).match, one.screen["rules"]) == (mine, "Standard rules")
    assert match_of(one.reloaded()).match == mine
    assert match_of(one.go("play/scopa")).rules == match_of(two).rules


def test_a_tab_that_is_behind_never_has_the_last_word():
    one = move(after_a_move("scopa"))
    two = Visitor(one.screen["address"], dict(one.stored))
    newer = match_of(move(one)).match
    one.stored.update(two.tap("their-move").screen["store"])  # It had not heard yet.
    assert match_of(one.send(kind="stored")).match == newer
    assert match_of(one.reloaded()).match == newer
    two.stored.update(one.stored)
    assert match_of(two.tap("menu")).match == newer


def test_a_tap_that_crosses_another_tabs_moves_is_dropped_and_one_tab_moves_the_computers():
    one = move(after_a_move("scopa"))
    two = Visitor(one.screen["address"], one.stored)
    newer = match_of(move(one)).match
    assert match_of(two.tap("their-move")).match == newer == match_of(one.reloaded()).match
    assert two.screen["auto"]["wait"] > 2 * one.screen["auto"]["wait"]


def test_carrying_on_with_scopone_or_opening_its_file_changes_no_setting():
    visitor = move(Visitor("play/scopa/scopone"))
    scopone, settings = match_of(visitor), visitor.stored.get("settings")
    for taps, typed in ((["menu", "resume-0"], ""), (["menu", "file"], scopone.write())):
        visitor = visitor.go("play/scopa").tap(*taps, typed=typed).reloaded()
        assert match_of(visitor).match == scopone.match
        assert not visitor.screen["link_bar"]
        assert visitor.stored.get("settings") == settings
        assert visitor.go("play/scopa").screen["rules"] == "Standard rules"


def test_an_address_names_the_level_and_leads_back_to_an_unfinished_match():
    visitor = move(after_a_move("scopa").go("play/scopa/against/hard"))
    hard = match_of(visitor)
    assert hard.seats == ("person", "hard")
    assert match_of(visitor.go("play/scopa/against/medium")).seats == ("person", "medium")
    assert match_of(visitor.go("play/scopa/against/hard")).match == hard.match


def test_going_back_from_the_menu_plays_no_move_again(monkeypatch):
    visitor = after_a_move("scopa")
    table, before = visitor.screen["address"], match_of(visitor).match
    monkeypatch.setattr(type(before), "play", None)
    assert match_of(visitor.tap("menu").back_to(table)).match == before


def test_a_saved_match_shows_its_day_score_and_opponents():
    visitor = play_until(Visitor("play/scopa/against/medium?seed=3"), round_over)
    mine, theirs = match_of(visitor).match.sheet.totals
    shown = str(visitor.tap("menu", "start", "menu").screen["blocks"])
    for part in ("Fox (medium)", f"ou {mine} and Fox {theirs}", "15 June 2026"):
        assert part in shown


def test_the_cover_tells_every_turn_since_this_players_last():
    visitor = seated("scopa", "standard", 3, 3, "person")
    for _ in range(4):
        play_until(visitor, lambda v: "uncover" in offered(v))
        at, cover = visitor.session.page.state.at, visitor.screen["blocks"][0]["blocks"]
        visitor.tap("uncover")
    told = [block["text"] for block in cover if block["kind"] == "text"]
    others = [("Mouse", "Fox", "Owl")[(at.viewer + n) % 3] for n in (1, 2)]
    assert [name in line for name, line in zip(others, told, strict=True)] == [True, True]


@pytest.mark.parametrize(("name", "players"), [("scopa", 3), ("scala40", 5)])
def test_a_late_round_is_kept_without_the_rounds_before_it(name, players):
    visitor = seated(name, "standard", players, players)
    play_until(visitor, lambda v: match_of(v).match.round == 2 and len(match_of(v).trail) > 9)
    whole, text = match_of(visitor), match_of(visitor).this_round().write()
    trails._latest.cache_clear()
    alone = SeatedMatch.read(GAMES[name], text)
    assert alone.positions == whole.positions
    assert alone.match.position.totals == whole.match.position.totals
    assert len(alone.match.played) == 9


def test_a_match_after_scopone_is_for_two_again():
    visitor = Visitor("play/scopa/scopone").go("").go("play/scopa")
    assert len(visitor.session.page.state.store.seated.seats) == 2
