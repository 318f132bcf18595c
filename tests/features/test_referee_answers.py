"""What the referee rules, and what it says of other houses."""

import random
from collections import Counter
from dataclasses import fields
from itertools import product

import pytest

from cardgames.core.disputes import Case, Fact
from cardgames.core.speech import LANGUAGES
from cardgames.features.referee.form import RefereeForm
from cardgames.features.referee.link import path_of, read_path, shared_address
from cardgames.features.referee.other_houses import rule_everywhere, single_changes
from cardgames.games import GAMES
from cardgames.scala40.engine.deck import DECK
from tests.benchmarks.referee_questions import slowest_questions
from tests.games import games_with
from tests.options import values_of
from tests.visitor import Visitor, parts

DISPUTES = {each.game: each.disputes for each in games_with("disputes").values()}
QUESTIONS = [(game, dispute) for game, disputes in DISPUTES.items() for dispute in disputes]
each_question = pytest.mark.parametrize(
    ("game", "dispute"), QUESTIONS, ids=[f"{game.name}-{each.id}" for game, each in QUESTIONS]
)
LOW_THIRTEEN = "2h-2d-2c-2s-2h-2d-2c-2s-3h-3d-3c-3s-JK"


def answer_of(visitor):
    assert not visitor.screen["notice"]
    return next(part for part in parts(visitor.screen) if part.get("kind") == "referee-answer")


def asked(question, rules="standard"):
    return answer_of(Visitor(f"referee/{question}/v1?rules={rules}"))


def houses(answer):
    return [f"{each['if']} {each['verdict']}" for each in answer["houses"] + answer["folded"]]


# fmt: off
RULINGS = [
    ("scopa/take/card.7c/table.7d-4s-3b", "standard", "It takes the 7 of coins.", "not 4 + 3"),
    ("scopa/take/card.9b/table.4s-2d-2c", "standard", "It takes nothing", "none add up to 9"),
    ("scopa/take/card.5d/table.none", "standard", "It takes nothing", "That is no scopa"),
    ("scopa/take/card.1c/table.4s-9b", "asso-piglia-tutto", "It takes the 4", "takes everything"),
    ("scopa/take/card.7c/table.7d-4s-4b", "quindici", "It takes the 4", "7 + 4 + 4 = 15"),
    ("scopa/may-take/card.7c/table.7d-4s-3b/take.4s-3b", "alley", "No", "must take it"),
    ("scopa/may-take/card.5d/table.5c/take.none", "standard", "No", "may not just lay"),
    ("scopa/may-take/card.7c/table.9d-4s-3b/take.4s-3b", "standard", "Yes", "4 + 3 = 7"),
    ("scopa/scopa/card.7c/table.4s-3b/last.no", "standard", "Yes", "swept clean"),
    ("scopa/scopa/card.7c/table.4s-3b/last.yes", "standard", "No", "very last card"),
    ("scopa/scopa/card.7c/table.4s-3b/last.yes", "alley", "Yes", "it counts"),
    ("scopa/scopa/card.7c/table.none", "standard", "No", "table is empty"),
    ("scopa/scopa/card.7c/table.4s-2b", "standard", "No", "4 + 2 makes 6"),
    ("scopa/scopa/card.1c/table.4s-2b", "asso-piglia-tutto", "No", "makes no scopa"),
    ("scopa/leftovers", "standard", "They go to whoever made the last capture", "last took"),
    ("scopa/leftovers", "alley", "They go to whoever played the last card", "does not matter"),
    ("scopa/primiera/sides.2/best1.7d-7c-7s-10b/best2.7b-6d-6c-6s", "standard", "Side\xa0B", "75"),
    ("scopa/primiera/sides.2/best1.7d-7c-7s/best2.8b-8d-8c-8s", "standard", "Side\xa0B", "missing"),
    ("scopa/score/sides.2/pile1.7d/sweeps1.0/sweeps2.2", "standard",
     "The round scores 1 for Side\xa0A and 5 for Side\xa0B", "39 for"),
    ("scopa/score/sides.3/pile1.7d/pile2.none/sweeps1.1/sweeps2.0/sweeps3.0", "alley",
     "The round scores 2 for Side\xa0A, 0 for Side\xa0B and 2 for Side\xa0C", "Sweeps made"),
    ("scala40/meld/cards.5h-6h-JK", "standard", "Yes, it is a run worth 18", "15"),
    ("scala40/meld/cards.JK-5h-6h", "standard", "Yes, it is a run worth 15", "18"),
    ("scala40/meld/cards.Kh-Ah-2h", "farm", "No", "round the corner"),
    ("scala40/open/hand.9h-10h-Jh-Qh-Qd-Qc-2s", "standard", "Yes, it opens with 59", "(29)"),
    ("scala40/open/hand.Kh-Kd-Kc_Ah-2h-3h", "standard", "No, 36 is 4 short", "(6)"),
    ("scala40/open/hand.Kh-Kd-Kc_Ah-2h-4h", "standard", "No, not laid like that", "skips"),
    ("scala40/open/hand.Ah-2h-3h-Ad-2d-3d-Ac-2c-3c-As-2s-3s-4s-Kd", "standard", "Yes", "enough"),
    (f"scala40/open/hand.{LOW_THIRTEEN}", "standard", "No, it makes only 32, but", "close"),
    ("scala40/attach/card.8d/meld.8h-8c-JK/opened.yes", "standard", "Yes, it attaches,", "freed"),
    ("scala40/attach/card.7h/meld.5h-6h-JK/opened.yes", "standard", "Yes, it frees", "freed"),
    ("scala40/attach/card.7h/meld.JK-5h-6h/opened.now", "standard", "Yes, it attaches.", "making"),
    ("scala40/attach/card.7h/meld.4h-5h-6h/opened.no", "farm", "No, not yet", "until you have"),
    ("scala40/attach/card.9h/meld.5h-6h-JK", "standard", "No, it neither", "stands for the 7"),
    ("scala40/attach/card.9h/meld.5h-6h-8s", "standard", "5♥ 6♥ 8♠ is no meld", "same suit"),
    ("scala40/take/opened.no/card.9h", "standard", "No", "not opened"),
    ("scala40/take/opened.no/card.Kh/hand.Kd-Kc-Ah-2h-3h-9s", "farm", "Yes", "46 points"),
    ("scala40/take/opened.no/card.5s/hand.Kh-Kd-Kc-Ah-2h-3h", "farm", "No", "makes no meld"),
    ("scala40/take/opened.yes/card.9h/hand.8h-2s/melds.5h-6h-7h", "standard", "Yes", "8♥ 9♥"),
    ("scala40/take/opened.yes/card.9h/hand.8h/melds.5h-6h-7h", "standard", "No", "to discard"),
    ("scala40/take/opened.yes/card.8h/hand.2s/melds.5h-6h-7h", "farm", "No", "only one card"),
    ("scala40/take/opened.yes/card.9s/hand.2s-Kd/melds.9h-9d-9c-JK", "standard", "No", "nowhere"),
    ("scala40/discard/card.8h/melds.5h-6h-7h/hand.2s-Kd", "standard", "No", "fits"),
    ("scala40/discard/card.8h/melds.5h-6h-7h/hand.2s/opened.yes", "standard", "Yes", "two cards"),
    ("scala40/discard/card.8h/melds.5h-6h-7h/hand.4h-JK", "standard", "Yes", "No other card"),
    ("scala40/discard/card.8h/melds.5h-6h-7h", "farm", "Yes", "anyway"),
    ("scala40/discard/card.2s/melds.none/taken.yes", "farm", "No", "must reach the table"),
    ("scala40/discard/card.JK/hand.none/played.yes", "standard", "Yes", "ends the round"),
    ("scala40/discard/card.JK/hand.none/played.no", "standard", "No", "had a turn"),
    ("scala40/cost/opened.yes/hand.JK-Ah-4c", "standard", "It costs 40", "25 + 11 + 4"),
    ("scala40/cost/opened.yes/hand.4c/sudden.yes", "one_turn_doubles=yes", "It costs 8", "doubles"),
    ("scala40/cost/opened.no", "farm", "It costs 100", "never opened"),
    ("scala40/fourteen/begun.yes", "farm", "Burn one card", "unseen"),
    ("scala40/fourteen/begun.yes", "standard", "The table must agree", "do not burn"),
    ("scala40/fourteen/begun.no", "farm", "Put it right", "deal again"),
]
# fmt: on


@pytest.mark.parametrize(("question", "rules", "verdict", "working"), RULINGS)
def test_the_verdict_and_its_working(question, rules, verdict, working):
    answer = asked(question, rules)
    assert answer["verdict"].startswith(verdict)
    assert working in " ".join(answer["working"])
    italian = asked(question, f"{rules}&lang=it")
    assert (italian["ok"], len(houses(italian))) == (answer["ok"], len(houses(answer)))
    assert italian["verdict"] != answer["verdict"]


def test_a_single_option_is_named_with_the_preset_that_has_it():
    assert houses(asked("scala40/open/hand.Kh-Kd-Kc-Ah-2h-3h")) == [
        "If in your house the ace below the 2 counts 11 (Farm rules): Yes, it opens with 46."
    ]


def test_a_preset_is_named_alone_when_no_single_option_is_enough():
    answer = asked("scala40/take/opened.no/card.Kh/hand.Kd-Kc-Ah-2h-3h-9s")
    assert houses(answer) == ["Farm rules: Yes, and you must open with it in this turn."]


def test_presets_that_only_repeat_the_standard_rules_are_left_out():
    assert [each.count("rules") for each in houses(asked("scopa/leftovers", "alley"))] == [1]


def test_a_yes_with_other_points_is_no_other_verdict():
    assert houses(asked("scala40/open/hand.Kh-Kd-Kc-Ks-Ah-2h-3h")) == []


def test_many_other_houses_are_folded_away():
    answer = asked("scopa/score/sides.2/pile1.1d-2d-3d-7d-7c-6s-6b-10d-7s/sweeps1.2/sweeps2.0")
    assert (len(answer["houses"]), len(answer["folded"])) == (2, 2)
    assert "Alley" in answer["houses"][0]["if"]


def test_the_cards_that_the_ruling_speaks_of_are_marked():
    answer = asked("scopa/take/card.7c/table.7d-4s-3b")
    assert [part["id"] for part in parts(answer) if part.get("marked")] == [
        "read-card-7c",
        "read-table-7d",
    ]


def random_enquiry(chance, game, dispute, rules):
    """Answers each step at random, mostly with neighbouring cards so that they often combine."""
    form = RefereeForm(game, dispute)
    low = chance.randint(1, 8)
    while step := form.step(rules):
        if isinstance(step, Fact):
            form.choose(step, chance.choice(list(step.choices)[:3]))
            continue
        suit = chance.choice(game.deck.cards).suit
        for _ in range(chance.randint(step.least, min(step.most, chance.choice([3, 4, 14])))):
            free = sorted(form.available(step))
            near = [c for c in free if low <= c.rank <= low + 3 or c.is_joker]
            if choice := [c for c in near if c.suit == suit] or near or free:
                form.add(step, chance.choice(choice))
        form.accept(step)
    return form


def each_case(game, dispute, count):
    chance = random.Random(dispute.id)
    for _ in range(count):
        rules = game.rules.read(chance.choice(list(game.rules.PRESETS)))
        if chance.random() < 0.3:
            rules = chance.choice(single_changes(rules))[1]
        form = random_enquiry(chance, game, dispute, rules)
        yield form, dispute.relevant(form.given, rules)[0], rules


@each_question
def test_other_houses_are_those_found_by_judging_afresh_under_each(game, dispute):
    for _, case, rules in each_case(game, dispute, 25):
        ours, others = rule_everywhere(game, dispute, case, rules)
        assert ours == dispute.judge(case, rules)
        told = {change: other.finding for other in others for change in other.changes}
        for change, changed in single_changes(rules):
            assert dispute.judge(case, changed).agrees_with(told.get(change, ours))
        for preset in game.rules.PRESETS:
            theirs = dispute.judge(case, game.rules.read(preset))
            naming = [other.finding for other in others if other.presets]
            assert any(theirs.agrees_with(each) for each in [ours, *naming])


def test_an_opening_that_stands_in_another_house_is_what_a_search_there_finds():
    game, chance, spared = GAMES["scala40"].game, random.Random(15), Counter()
    pack = [card for card in DECK.cards if card.rank not in range(4, 10)]
    disputes = [each for each in GAMES["scala40"].disputes if each.id in ("open", "take")]
    for _, dispute, name in product(range(20), disputes, ("standard", "farm")):
        card, *hand = chance.sample(pack, 14)
        case, rules = Case().with_cards("hand", ((card, *hand),)), game.rules.read(name)
        if dispute.id == "take":
            case = Case().with_cards("hand", (tuple(hand),)).with_cards("card", ((card,),))
            case = case.with_fact("opened", "no")
        ours = dispute.judge(case, rules)
        for _, changed in single_changes(rules):
            stands = dispute.stands(case, ours, changed)
            spared[dispute.id, stands] += 1
            assert not stands or dispute.judge(case, changed).agrees_with(ours)
    assert len(spared) == 4


@each_question
def test_any_answer_is_the_same_from_its_link_under_other_stored_rules(game, dispute):
    reader = Visitor("?rules=alley,farm")
    for nth, (form, case, rules) in enumerate(each_case(game, dispute, 12)):
        assert read_path(*path_of(form)[1:]).given == form.given
        lang = LANGUAGES[nth % len(LANGUAGES)]
        reader.go(f"{shared_address(form, case, rules, reader.session.learner)}&lang={lang}")
        assert reader.session.learner.settings.rules_for(game) == rules
        assert reader.session.page.path[:3] == ("referee", game.name, dispute.id)
        assert answer_of(reader)["ok"] == dispute.judge(case, rules).ok


# These settle the deal or the match, and no question that the referee takes.
NO_BEARING = {"seating", "hand_size", "table_size", "kings_redeal", "refill", "short_stock"}
NO_BEARING |= {"target", "bury_joker", "buy_back", "limit", "rounds"}


@pytest.mark.parametrize("game", DISPUTES, ids=str)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_option_that_can_change_a_verdict_has_words_for_each_value(game, lang):
    for option in {option.name for option in fields(game.rules)} - NO_BEARING:
        values = values_of(game.rules, option)
        said = {DISPUTES[game][0].condition(option, value).say(lang) for value in values}
        assert len(said) == len(values), option


@pytest.mark.parametrize("address", slowest_questions(), ids=lambda address: address[8:40])
def test_the_slowest_questions_are_legal_and_answered(address):
    assert "is no meld" not in answer_of(Visitor(address))["verdict"]


@pytest.mark.parametrize("rules", ["standard", "alley"])
@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("may-take/card.7c/table.9d-4s-3b/take.4s-3b", "Quindici"),
        ("take/card.1c/table.4s-9b", "Asso"),
    ],
)
def test_other_named_games_are_folded_away(question, name, rules):
    visitor = Visitor(f"referee/scopa/{question}/v1?rules={rules}")
    folded = next(part for part in parts(visitor.screen) if part.get("kind") == "other-games")
    assert any(name in each["if"] for each in folded["games"])
    assert name not in " ".join([*houses(answer_of(visitor)), visitor.screen["say"]])


@pytest.mark.parametrize("rules", ["standard", "farm"])
def test_cards_that_are_no_meld_may_stay_in_a_hand_that_opens(rules):
    answer = asked("scala40/open/hand.Kh-Kd-Kc_5s-6s-7s_2d-9c", rules)
    assert (answer["ok"], answer["verdict"]) == (True, "Yes, it opens with 48.")
    assert answer["working"][-1] == "You keep 2♦ 9♣ in your hand."
    assert asked("scala40/open/hand.Kh-Kd-Kc_5s-6s-8s", rules)["ok"] is False


def test_more_sweeps_than_a_pile_could_hold_are_questioned():
    answer = asked("scopa/score/sides.2/pile1.7d-7c/sweeps1.9/sweeps2.0")
    assert answer["verdict"].endswith("Side\xa0A needs at least 18 cards for 9 sweeps.")
    assert "But" not in asked("scopa/score/sides.2/pile1.7d-7c/sweeps1.1/sweeps2.0")["verdict"]


def test_a_player_who_must_wait_to_attach_is_told_of_their_own_new_melds():
    answer = asked("scala40/attach/card.Kh/meld.10h-Jh-Qh/opened.no")
    assert "part of laying it" in answer["working"][-1]
