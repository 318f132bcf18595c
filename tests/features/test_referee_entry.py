"""Putting a question to the referee: by taps, by typing and by link."""

import json
import random

import pytest

from tests.features.test_referee_answers import QUESTIONS, answer_of
from tests.visitor import Visitor, parts


def part(visitor, name):
    return next(each for each in parts(visitor.screen) if each.get("id") == name)


def boxes(visitor):
    form = next(each for each in parts(visitor.screen) if each.get("kind") == "referee-boxes")
    return {box["id"]: box for box in form["boxes"]}


def ask(visitor, **texts):
    return visitor.tap("ask", typed=json.dumps(texts))


def typed(address, **texts):
    return ask(Visitor(f"referee/{address}").tap("type"), **texts)


def test_the_first_screen_leads_to_every_question_the_house_rules_and_the_pad():
    links = {each["href"] for each in parts(Visitor("referee").screen) if "href" in each}
    assert {"#house", "#pad", *(f"#referee/{g.name}/{d.id}" for g, d in QUESTIONS)} <= links


def test_a_used_up_card_is_unavailable_until_it_is_taken_out():
    visitor = Visitor("referee/scopa/take").tap("deck-7c", "deck-7d")
    assert [part(visitor, name)["tap"] for name in ("deck-7c", "deck-7d")] == [None, None]
    assert part(visitor.tap("given-7d"), "deck-7d")["tap"]


def test_twins_and_four_jokers_can_be_given_and_no_more():
    visitor = Visitor("referee/scala40/open").tap(*["deck-9h"] * 2, *["deck-JK"] * 4)
    assert [part(visitor, name)["tap"] for name in ("deck-9h", "deck-JK")] == [None, None]
    visitor.tap(*(f"deck-{rank}s" for rank in range(2, 10)))
    assert not [each for each in parts(visitor.screen) if str(each.get("tap")).startswith("deck")]


def test_a_joker_stands_where_it_was_entered():
    visitor = Visitor("referee/scala40/meld").tap("deck-JK", "deck-5h", "deck-6h", "done")
    assert "15" in answer_of(visitor)["verdict"]
    visitor.tap("change-cards", "given-JK", "deck-JK", "done")
    assert "18" in answer_of(visitor)["verdict"]


def test_melds_can_be_grouped():
    visitor = Visitor("referee/scala40/open").tap("deck-9h", "deck-10h", "deck-Jh", "deck-Qh")
    visitor.tap("new-group", "deck-Qd", "deck-Qc", "done")
    assert answer_of(visitor)["verdict"] == "No, not laid like that."
    assert "hand.9h-10h-Jh-Qh_Qd-Qc" in visitor.screen["address"]


def test_only_what_is_needed_is_asked():
    assert "100" in answer_of(Visitor("referee/scala40/cost").tap("opened-no"))["verdict"]
    assert (
        answer_of(Visitor("referee/scopa/scopa").tap("deck-7c", "deck-2s", "done"))["ok"] is False
    )
    assert Visitor("referee/scopa/scopa").tap("deck-7c", "deck-7s", "done").screen["view"] == "last"


def test_switching_rules_judges_again_and_asks_for_what_now_matters():
    visitor = Visitor("referee/scala40/take").tap("opened-no", "deck-Kh")
    assert answer_of(visitor)["ok"] is False
    assert visitor.tap("page-scala40-farm").screen["view"] == "hand"
    assert visitor.screen["rules"] == "Farm rules"


def test_cards_that_no_longer_matter_go_back_to_the_deck():
    visitor = Visitor("referee/scopa/primiera/sides.3/best1.7d/best2.7c/best3.7s/v1")
    visitor.tap("change-sides", "sides-2", "change-best1", "deck-7s", "done")
    assert visitor.tap("change-sides", "sides-3").screen["view"] == "best3"


def test_a_reload_keeps_a_question_that_is_half_put():
    visitor = Visitor("referee/scopa/may-take").tap("deck-7c", "deck-4s", "deck-3b")
    again = Visitor(visitor.screen["address"], visitor.stored)
    assert again.screen["blocks"] == visitor.screen["blocks"]


def test_a_shared_standard_answer_beats_stored_rules_for_its_own_game_only():
    link = part(Visitor("referee/scopa/leftovers"), "link")["link"]
    reader = Visitor(link, Visitor("?rules=alley,farm").stored)
    assert "last capture" in answer_of(reader)["verdict"]
    assert reader.session.learner.settings.rules_text() == "standard,farm"


def test_typed_words_are_answered_and_stay_in_their_boxes():
    words = {"card": "il sette di coppe", "table": "Settebello, 4 of swords e 3b."}
    visitor = typed("scopa/take", **words)
    for shown in (visitor, Visitor(visitor.screen["address"]), visitor.tap("page-scopa-alley")):
        assert answer_of(shown)["verdict"] == "It takes the 7 of coins."
        assert {name: box["text"] for name, box in boxes(shown).items()} == words
    assert "typed" not in part(visitor, "link")["link"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("7 di denarii", "“denarii”. Did you mean “denari”?"),
        ("7d 7d", "too often"),
        ("7c", "too often"),
        ("11d", "“11d”"),
        ("<b>7d</b>", "“"),
        ("7d " * 1000, "limit"),
        ("1d-10d 1s-10s 1b-10b", "at most 24 cards, not 30"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_beside_its_box_and_the_text_stays(text, fault):
    visitor = typed("scopa/take", card="7c", table=text)
    box = boxes(visitor)["table"]
    assert (box["text"], boxes(visitor)["card"]["fault"]) == (text, None)
    assert fault in box["fault"]
    assert visitor.screen["say"] == box["fault"]


def test_an_empty_box_that_needs_a_card_says_so():
    assert "at least one" in boxes(typed("scopa/take", card="", table="7d"))["card"]["fault"]


def test_an_empty_box_for_a_hand_that_is_not_needed_is_not_an_empty_hand():
    visitor = Visitor("referee/scala40/discard/card.2s/melds.none/taken.yes/at.typing/v1")
    assert "/hand." not in ask(visitor, card="3s", hand="").screen["address"]


def test_readings_are_offered_only_when_they_change_the_answer():
    assert answer_of(typed("scopa/take", card="2c", table="donna di spade, 2d"))["verdict"]
    visitor = typed("scopa/take", card="donna di coppe", table="8s 9b")
    labels = [each["label"] for each in boxes(visitor)["card"]["readings"]]
    assert sorted(labels) == ["Horse of cups", "Jack of cups"]
    visitor.tap(f"reading-{labels.index('Horse of cups')}")
    assert answer_of(visitor)["verdict"] == "It takes the horse of batons."


def test_ranks_alone_are_answered_and_no_suit_is_made_up():
    visitor = typed("scopa/may-take", card="7", table="4, 3 e il settebello", take="4+3")
    shared = Visitor(part(visitor, "link")["link"])
    for shown in (visitor, visitor.reloaded(), shared):
        found = answer_of(shown)
        assert found["working"] == [
            "The 7 of coins is on the table, so your 7 must take it, not 4 + 3."
        ]
        faces = {each["face"] for each in parts(found) if "face" in each}
        assert faces == {"cg-coins-7", *(f"cg-any-italian-{rank}" for rank in (3, 4, 7))}
    assert boxes(shared.tap("change-table"))["table"]["text"] == "4, 3, 7d"


def test_the_deck_is_whole_again_after_ranks_alone():
    visitor = typed("scopa/take", card="7c", table="4 3").tap("change-table", "deck")
    assert "table" not in visitor.screen["address"].replace("typed-table", "")
    assert part(visitor.tap("deck-7c"), "deck-4d")["tap"]


def test_suits_are_asked_for_where_they_could_change_the_answer():
    assert "54" in answer_of(typed("scala40/open", hand="A A jolly / 7 7 jolly"))["verdict"]
    assert "Which suit" in boxes(typed("scala40/open", hand="10 J Q K"))["hand"]["fault"]
    assert "Which suit" in boxes(typed("scala40/attach", card="7h", meld="7 7 7"))["meld"]["fault"]


def test_tapped_clubs_are_still_clubs_in_an_italian_box():
    visitor = Visitor("referee/scala40/meld?lang=it").tap("deck-4c", "deck-5c", "deck-6c", "type")
    assert "cards.4c-5c-6c" in ask(visitor, cards=boxes(visitor)["cards"]["text"]).screen["address"]


def test_a_named_joker_keeps_its_name_in_the_link():
    assert "15" in answer_of(typed("scala40/meld", cards="5h 6h jolly=4h"))["verdict"]
    visitor = typed("scala40/open", hand="Jh Qh jolly=10h Kd Kc 2s 3s 4s")
    assert answer_of(visitor)["verdict"] == "No, 39 is 1 short of 40."
    assert answer_of(Visitor(part(visitor, "link")["link"])) == answer_of(visitor)


@pytest.mark.parametrize("sent", ["", "[1]", '{"card": 7}', "[" * 100_000], ids=len)
def test_boxes_that_arrive_damaged_are_refused(sent):
    visitor = Visitor("referee/scopa/take").tap("type").tap("ask", typed=sent)
    assert "did not arrive whole" in visitor.screen["notice"]


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("scopa/take/card.7c/table.7d-4s", "cut short"),
        ("scopa/take/card.7c/table.7d/v3", "newer tutor (format 3)"),
        ("scopa/take/card.7c/table.7d/lent.2d/v2", "“lent.2d”"),
        ("scopa/score/sides.2/pile1.7d/lent.7d/v2", "“lent.7d”"),
        ("scopa/take/card.7c/table.7c/v1", "too often"),
        ("scopa/take/card.7c/table.11d/v1", "“11d”"),
        ("scopa/take/card.7c-2d/v1", "at most one card"),
        ("scopa/take/card.7c/card.2d/v1", "“card.2d”"),
        ("scopa/take/card.7c/hand.2d/v1", "“hand.2d”"),
        ("scopa/take/typed-card.%25/v1", "damaged"),
        ("scopa/scopa/last.maybe/v1", "“maybe”"),
        ("scala40/open/hand.4h-5h/jokers.6h/v1", "“jokers.6h”"),
        (f"scopa/take/table.{'7d-' * 3000}/v1", "the limit is 6,000"),
        ("scopa/judge", "no question called “judge”"),
        ("poker/take", "no game called “poker”"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_link_is_refused_with_its_cause(path, cause):
    screen = Visitor(f"referee/{path}").screen
    assert cause in screen["notice"]
    assert screen["address"] == "referee"


def test_a_mangled_link_gives_a_screen_or_a_cause_and_never_a_failure():
    chance, visitor, refused = random.Random(6), Visitor(), 0
    links = [
        "scala40/take/opened.yes/card.9h/hand.8h-2s/melds.5h-6h-7h_9c-9d-JK/at.hand/v1",
        "scala40/discard/card.8h/melds.5h-6h-7h/hand.none/played.no/typed-card.OGg/v1",
        "scala40/open/hand.Jh-Qh-JK/jokers.10h/at.typing/v1",
        "scopa/may-take/card.7c/table.7d-4s-3b/take.4s-3b/v1",
        "scopa/score/sides.3/pile1.7d/pile2.none/sweeps1.1/sweeps2.0/sweeps3.0/at.pile2/v1",
    ]
    for _ in range(400):
        link = chance.choice(links)
        at = chance.randrange(len(link))
        if chance.random() < 0.5:
            link = link[:at] + chance.choice(["", *"/._-7dJé"]) + link[at + 1 :]
        else:
            link = "/".join(each for each in link.split("/") if chance.random() < 0.85)
        screen = visitor.go(f"referee/{link}").screen
        assert screen["blocks"]
        refused += bool(screen["notice"])
    assert 100 < refused < 350


@pytest.mark.parametrize(("game", "dispute"), QUESTIONS, ids=lambda each: getattr(each, "id", ""))
@pytest.mark.slow
def test_any_taps_lead_to_a_screen_that_survives_a_reload(game, dispute):
    chance = random.Random(dispute.id)
    visitor = Visitor(f"referee/{game.name}/{dispute.id}?lang={chance.choice(['en', 'it'])}")
    for _ in range(60):
        taps = [each["tap"] for each in parts(visitor.screen["blocks"]) if each.get("tap")]
        others = [tap for tap in taps if not tap.startswith("deck-")]
        visitor.tap(chance.choice(others if chance.random() < 0.5 else taps), typed="{}")
        assert not visitor.screen["notice"]
        reloaded = visitor.reloaded().screen
        assert (reloaded["notice"], reloaded["view"]) == (None, visitor.screen["view"])


def test_editing_a_box_withdraws_the_verdict_until_it_is_asked_again():
    def verdicts(shown):
        return [p["ok"] for p in parts(shown.screen) if p.get("kind") == "referee-answer"]

    def keep(cards):
        sent = json.dumps({"cards": cards})
        return visitor.send(kind="tap", tap="keep", typed=sent, screen=visitor.screen["screen"])

    visitor = typed("scala40/meld", cards="5h 6h 7h")
    assert verdicts(keep("5h 6h 7h")) == [True]
    for shown in (keep("5h 6h 9h"), Visitor(visitor.screen["address"])):
        assert (verdicts(shown), boxes(shown)["cards"]["text"]) == ([], "5h 6h 9h")
    assert verdicts(ask(visitor, cards="5h 6h 9h")) == [False]
