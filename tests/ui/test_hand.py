"""A hand is held in groups, and a drag does what the taps would do."""

import re

import pytest

from cardgames import scala40, scopa
from cardgames.core.chance import Chance
from cardgames.games import GAMES
from cardgames.ui.assets import assets
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.table import TableActions
from tests.players import pick
from tests.ui.players import offered, play_until, your_turn
from tests.visitor import Visitor

HAND = "7h 8h 9h Kd Kc Ks 2c 2c JK 5d"


class Seat:
    """A table with its position, worked by the names of its taps."""

    def __init__(self, position, at_once=True):
        self.position, self.at_once, self.said = position, at_once, None
        self.table = GAMES[position.GAME].table()
        self.table.in_play = at_once
        self.draw()

    def draw(self):
        self.ui, view = ScreenBuilder("en"), self.position.view(0)
        actions = TableActions(self.attempt, self.remind, self.at_once, self.position.check)
        self.table.follow(view)
        self.scene = self.table.scene(self.ui, view, (), actions)
        self.buttons = [each["id"] for each in self.table.buttons(self.ui, view, actions)]

    def remind(self, message):
        self.said = message.key

    def attempt(self, move):
        self.table.clear()
        ruling = self.position.check(move)
        self.said = str(move) if ruling else ruling.message.key
        self.position = self.position.play(move) if ruling else self.position

    def tap(self, names):
        for name in names.split():
            self.ui.taps[name].act()
            self.draw()
        return self

    def drop(self, card, place, how="after onto"):
        name = "arrange" if place.startswith("hand-") else "drop"
        self.ui.taps[name].act(f"hand-{card} {place} {how}")
        self.draw()
        return self

    @property
    def held(self):
        return self.table.arrangement.partition(":")[2]


def seat(hand=HAND, **parts):
    return Seat(scala40.position(hand=hand, drawn=True, **parts))


def test_a_drag_onto_a_card_groups_and_one_to_its_edge_only_moves():
    at = seat("7h 8h 9h 2c")
    assert at.drop("2c", "hand-7h", "before edge").held == "2c 7h 8h 9h"
    assert at.drop("9h", "hand-7h").held == "2c 7h+9h 8h"
    assert at.drop("8h", "hand-9h").held == "2c 7h+8h+9h"
    assert [card.get("points") for card in at.scene["hand"]["cards"]] == [None, None, None, 24]
    assert at.scene["strip"]["meter"]["label"] == "Hand: 24 of 40"
    assert at.drop("8h", "hand-2c", "before edge").held == "8h 2c 7h+9h"
    assert at.drop("9h", "hand-9h", "after edge").held == "8h 2c 7h 9h"


def test_taps_alone_group_split_move_and_sort():
    at = seat("7h 8h 9h 2c 3s")
    assert at.tap("hand-2c hand-3s group").held == "2c+3s 7h 8h 9h"
    assert at.tap("hand-2c group").held == "3s 2c 7h 8h 9h"
    assert at.tap("hand-3s move hand-9h").held == "2c 7h 8h 9h 3s"
    assert at.tap("hand-8h hand-9h group sort").held == "8h+9h 2c 3s 7h"


def test_one_button_groups_the_hand_except_where_finding_melds_is_the_task():
    at = seat("9h 10h Jh Qh Qd Qc 2s").tap("find")
    assert sorted(at.held.split()) == ["2s", "9h+10h+Jh", "Qh+Qd+Qc"]
    assert at.scene["strip"]["meter"]["held"] == 59
    assert seat("2h 5c 9d Ks").tap("find").scene["strip"]["text"] == "You hold no meld yet."
    assert "find" not in offered(Visitor("scala40/practice/opening?seed=1"))


def test_a_group_is_laid_by_a_drag_and_comes_back_as_a_group():
    at = seat().tap("hand-Kd hand-Kc hand-Ks group hand-7h hand-8h hand-9h group")
    assert at.drop("Kc", "cloth").said == "lay Kd Kc Ks"
    assert at.scene["strip"]["meter"]["label"] == "30 + 24 of 40"
    assert at.drop("8h", "meld-0").said == "lay 7h 8h 9h"
    assert at.tap("back").held.endswith("7h+8h+9h")


@pytest.mark.parametrize(
    ("card", "place", "side", "said"),
    [
        ("JK", "meld-0", "before", "attach JK to 0 low"),
        ("JK", "meld-0", "after", "attach JK to 0 high"),
        ("7h", "meld-0", "before", "attach 7h to 0 high"),
        ("5d", "meld-1", "after", "swap 5d in 1"),
        ("Kd", "meld-0", "after", "does-not-attach"),
        ("Kd", "discards", "after", "discard Kd"),
        ("Kd", "cloth", "after", "drop-one-card"),
        ("Qs", "discards", "after", None),
    ],
)
def test_a_card_goes_where_it_is_dropped_or_gets_its_ruling(card, place, side, said):
    at = seat(melds="4h 5h 6h / 4d JK 6d", opened="0 1")
    assert at.drop(card, place, f"{side} onto").said == said


def test_the_twin_that_is_played_is_the_one_that_goes():
    at = seat("2c 2c 3c 9d").drop("3c", "hand-2c")
    assert at.held == "2c+3c 2c 9d"
    assert at.drop("2c", "discards").held == "3c 2c 9d"
    assert seat("2c 2c 3c 9d").drop("3c", "hand-2c").drop("2c-2", "discards").held == "2c+3c 9d"


def test_only_controls_that_can_be_of_use_are_shown():
    at = Seat(scala40.position(hand="Kd Kc Ks 2c", drawn=True), at_once=False)
    assert (at.buttons, at.scene["tools"], at.scene["strip"].get("meter")) == ([], [], None)
    assert at.tap("hand-Kd").buttons == ["discard"]
    assert at.tap("hand-Kc hand-Ks").buttons == ["lay"]
    assert [tool["id"] for tool in at.tap("lay").scene["tools"]] == ["back"]


def test_groups_and_the_drawn_card_outlast_a_reload_and_an_ungrouped_order_still_opens():
    visitor = play_until(Visitor("play/scala40?seed=3"), your_turn).tap("stock", "find")
    hand = visitor.screen["stage"]["scene"]["hand"]
    assert [card["id"] for card in hand["cards"] if "fresh" in card] == ["hand-8c"]
    assert any("points" in card for card in hand["cards"])
    assert visitor.reloaded().screen["stage"]["scene"]["hand"] == hand
    at = seat("7h 8h 2c")
    at.table.arrange("rank:2c 8h 7h")
    at.draw()
    assert [card["id"] for card in at.scene["hand"]["cards"]] == ["hand-2c", "hand-8h", "hand-7h"]


def test_no_run_of_drags_and_taps_loses_or_doubles_a_card():
    for seed in range(40):
        chance, at = Chance("hand", seed), seat(melds="4h 5h 6h / 4d JK 6d", opened="0 1")
        for _ in range(40):
            cards = [card["id"] for card in at.scene["hand"]["cards"]]
            if chance.below(2):
                place = pick([*cards, "cloth", "meld-0", "meld-1"], chance)
                how = f"{pick(('before', 'after'), chance)} {pick(('onto', 'edge'), chance)}"
                at.drop(pick(cards, chance).removeprefix("hand-"), place, how)
            else:
                at.tap(pick([*cards[:3], *(tool["id"] for tool in at.scene["tools"])], chance))
            assert sorted(scala40.cards(at.held.replace("+", " "))) == sorted(at.position.hand)


@pytest.mark.parametrize(
    ("card", "place", "in_a_match", "in_a_lesson"),
    [
        ("6c", "table-6d", "6c takes 6d", "6c takes 6d"),
        ("8c", "table-5s", "8c takes 5s 3b", "choose-the-rest"),
        ("8c", "cloth", "choose-what-to-take", "must-take"),
        ("1c", "cloth", "1c", "1c"),
    ],
)
def test_a_scopa_card_takes_what_it_is_dropped_on(card, place, in_a_match, in_a_lesson):
    position = scopa.position(hand="6c 1c 8c", table="6d 2d 5s 3b")
    assert Seat(position).drop(card, place).said == in_a_match
    assert Seat(position, at_once=False).drop(card, place).said.startswith(in_a_lesson)
    assert Seat(position).buttons == []


def test_no_style_makes_every_card_and_button_depend_on_a_has():
    """A browser would then restyle them all whenever anything is added to the page."""
    on_screen = re.sub(r"(?s)@media print \{.*?\n\}", "", assets()["css"])
    rules = re.findall(
        r":has\([^{,]*\) [^{,]*\.cg-(?:card|face|button)(?![\w)-])[^ {,]* ?[{,]", on_screen
    )
    assert rules == []
