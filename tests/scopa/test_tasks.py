"""The goals and questions of the course, against answers worked out from the written rules."""

import re
from pathlib import Path

import pytest

from cardgames import scopa
from cardgames.core.errors import InputError
from cardgames.core.speech import LANGUAGES, Voice
from cardgames.core.tasks import Puzzle, Question, picked, traps_in
from cardgames.scopa import Move, Rules
from cardgames.scopa.engine.deck import FRENCH_FACES
from cardgames.scopa.teaching import ask
from cardgames.scopa.teaching.drills import SKILLS
from cardgames.scopa.teaching.mistakes import MISTAKES

PILE = "1d 3d 4d 7d 9d 10d 2c 3c 5c 6c 8c 1s 4s 6s 7s 9s 2b 3b 5b 6b 8b 10b"
HALF = "2d 5d 7d 8d 1c 3c 4c 7c 9c 10c 2s 3s 5s 8s 10s 1b 4b 6b 7b 9b"


def built(exercise, rules="standard", seed=0):
    return exercise.build(Rules.read(rules), seed)


def pick(codes):
    return picked(scopa.cards(codes))


def blamed(task, answer):
    return {slip.mistake.id for slip in traps_in(task) if slip.answer == answer}


def puzzle(goal, **parts):
    return Puzzle(scopa.position(**parts), goal)


def right_moves(task):
    start = task.position
    return {str(move) for move in start.moves() if task.met(start.play(move))}


def test_suits_are_found_and_a_stray_card_is_pointed_at():
    question = built(ask.find_suit("coins", "3c 5d 9d 4b"))
    assert question.accepted == (pick("5d 9d"),)
    assert question.explain(pick("5d 3c")).cards == pick("3c")
    assert question.explain(pick("5d")).say() == "You missed the horse of coins."


def test_values_are_ranks_whatever_else_is_drawn():
    for card in scopa.GAME.deck.cards:
        question = built(ask.values([card]))
        assert question.accepted == (card.rank,)
        assert all(str(card.rank) in question.ruling.say(lang) for lang in LANGUAGES)


def test_french_pack_queen_stands_in_for_the_horse():
    question = built(ask.stand_ins("9c"))
    assert (question.accepted, blamed(question, 12)) == ((9,), {"past-ten"})
    assert question.ruling.say(Voice(faces=FRENCH_FACES)).startswith("The queen of hearts")


@pytest.mark.parametrize(
    ("exercise", "standard", "alley"),
    [
        (ask.who_cuts(0), "seat-3", "seat-3"),
        (ask.who_leads(3), "seat-0", "seat-0"),
        (ask.who_deals_next(1), "seat-2", "seat-2"),
        (ask.partner(1), "seat-3", "seat-3"),
        (ask.redeal("10d 10c 10s 4b"), "deal-again", "play-on"),
        (ask.new_hands("9c 2d"), "0", "0"),
        (ask.time_to_deal("1 0 0 1", "6b"), "no", "no"),
        (ask.time_to_deal("0 0 0", "6b"), "yes", "yes"),
        (ask.last_deal("10c 3s", dealer=1), "3", "1"),
        (ask.after_scopa(), "nowhere", "middle"),
        (ask.is_it_scopa("5s 3b"), "yes", "yes"),
        (ask.is_it_scopa("5s 3b", "hand"), "yes", "yes"),
        (ask.is_it_scopa("5s 3b", "round"), "no", "yes"),
        (ask.is_it_scopa(""), "no", "no"),
        (ask.leftovers("9c 2d", took=1, played=2), "seat-1", "seat-2"),
        (ask.who_scores("cards", HALF), "nobody", "nobody"),
        (ask.fox_claims("coins", HALF), "right", "right"),
        (ask.scope_points(3, 1), 3, 1),
        (ask.scope_points(2, 2), 2, 0),
        (ask.add_up(PILE, (3, 1)), 7, 4),
        (ask.who_wins(12, 9), "you-win", "play-on"),
        (ask.who_wins(0, 0, from_target=True), "play-on", "play-on"),
        (ask.who_wins(1, 2, from_target=True), "fox-wins", "fox-wins"),
        (ask.which_rule("9c", "7d 2s", "7d 9b 2s"), "single-first", "single-first"),
        (ask.who_can_sweep("5s 3c", seen="8d 8s 8b"), "1", "1"),
        (ask.still_out(7, "7c 6d 7b"), pick("7d 7s"), pick("7d 7s")),
    ],
)
def test_answers_follow_the_rules_in_force(exercise, standard, alley):
    assert built(exercise).accepted == (standard,)
    assert built(exercise, "alley").accepted == (alley,)


@pytest.mark.parametrize(
    ("exercise", "rules"),
    [
        (ask.who_leads(0, players=5), "standard"),
        (ask.new_hands("9c 2d"), "scopone"),
        (ask.redeal("10d 10c 10s 4b"), "scopone-10"),
        (ask.who_scores("primiera", PILE), "alley"),
        (ask.primiera_total(PILE), "primiera=sevens"),
        (ask.is_it_scopa("10s 9b"), "standard"),
        (ask.leftovers("2c 2d", took=1, played=2), "standard"),
        (ask.last_hand(1), "scopone"),
    ],
)
def test_a_question_that_cannot_come_up_is_passed_over(exercise, rules):
    assert built(exercise, rules) is None


def test_every_right_answer_is_accepted():
    assert set(built(ask.what_it_takes("6s", "6d 6b 4c 2c")).accepted) == {pick("6d"), pick("6b")}
    assert len(built(ask.best_in_each_suit("7d 6c 1s 8b 10b")).accepted) == 2
    partners = built(ask.leftovers("9c 2d", took=1, played=2), "scopone")
    assert partners.accepted == ("seat-1", "seat-3")


def test_the_refill_is_seen_to_arrive():
    question = built(ask.after_scopa(), "alley")
    assert (len(question.show[0].face_up), len(question.after[0].face_up)) == (0, 4)
    assert len(built(ask.after_scopa(stock=2), "alley").after[0].face_up) == 2


@pytest.mark.parametrize(
    ("exercise", "answer", "mistakes"),
    [
        (ask.values("5s"), 7, {"ornaments"}),
        (ask.find_value(10, "8d 10s 9c"), pick("8d 10s"), {"jack-is-king"}),
        (ask.what_it_takes("7c", "7d 4s 3b"), pick("4s 3b"), {"sum-first"}),
        (ask.what_it_takes("6s", "6d 6b"), pick("6d 6b"), {"takes-both"}),
        (ask.is_it_fair("9b", "4s 2d 2c", "4s 2d 2c"), "fair", {"one-short"}),
        (ask.is_it_fair("3c 4d", "7s", "7s"), "fair", {"hand-adds"}),
        (ask.is_it_fair("5d", "", "5c"), "fair", {"need-not-take", "same-suit"}),
        (ask.add_up(HALF, (0, 0)), 3, {"ties-score"}),
        (ask.primiera_total("7d 10d 6c 1s 4b"), 58, {"king-is-best"}),
        (ask.primiera_total("7d 10d 6c 1s 4b"), 18, {"face-values"}),
        (ask.primiera_total("7d 10d 6c 1s 4b"), 70, set()),
        (ask.who_scores("primiera", "9d 8c 10s 7b", "7d 6c 6s"), "fox", {"three-suits"}),
    ],
)
def test_a_mistake_is_blamed_only_for_the_answer_that_it_gives(exercise, answer, mistakes):
    assert blamed(built(exercise), answer) == mistakes


@pytest.mark.parametrize(
    ("rules", "plays", "takes", "table", "rule"),
    [
        ("standard", "3c 4d", "7s", "7s", "one-card"),
        ("standard", "5d", "", "5c", "must-take"),
        ("standard", "5d", "4c", "4c", "equal"),
        ("standard", "9b", "4s 2d 2c", "4s 2d 2c", "sum"),
        ("standard", "6s", "6d 6b", "6d 6b", "choice"),
        ("standard", "7c", "4s 3b", "7d 4s 3b", "single-first"),
        ("quindici", "7c", "7d", "7d", "sum"),
        ("fewest_cards=yes", "7c", "4s 2b 1d", "4s 3b 2b 1d", "choice"),
        ("asso-piglia-tutto", "1c", "4s", "4s 3b", "ace"),
        ("asso-piglia-tutto", "1c", "4s 1b", "4s 1b", "ace"),
    ],
)
def test_each_way_that_fox_cheats_is_told_as_foxs(rules, plays, takes, table, rule):
    question = built(ask.which_rule(plays, takes, table), rules)
    assert question.accepted == (rule,)
    assert not re.search(r"\byour?\b", question.ruling.say(), re.IGNORECASE)
    for lang in LANGUAGES:
        assert question.ruling.say(lang)
        assert len({choice.label.say(lang) for choice in question.choices}) == 4


@pytest.mark.parametrize(
    ("goal", "hand", "table", "moves"),
    [
        (scopa.takes("7d"), "8c 10s", "7d 1s 5b 3c", {"8c takes 7d 1s", "10s takes 7d 3c"}),
        (scopa.captures_any(), "5c 9s", "5s 10b", {"5c takes 5s"}),
        (scopa.plays("9s"), "5c 9s", "5s 10b", {"9s"}),
        (scopa.lays_down(), "5d 9b 3s", "5c 4c", {"3s"}),
        (scopa.sweeps(), "6d 4b", "4s 2c", {"6d takes 4s 2c"}),
        (scopa.takes_most("coins"), "9s 4c", "5d 4d", {"9s takes 5d 4d"}),
        (scopa.takes_best(), "10d 8s", "7d 1b 4d 6s", {"8s takes 7d 1b"}),
        (scopa.leaves_no_sweep(), "9b 5c", "9s 4d 2b", {"5c"}),
    ],
)
def test_a_goal_passes_just_the_moves_that_meet_it(goal, hand, table, moves):
    task = puzzle(goal, hand=hand, table=table)
    assert right_moves(task) == moves
    for move in task.position.moves():
        said = goal.explain(task.position, task.position.play(move))
        assert str(move) in moves or all(said.say(lang) for lang in LANGUAGES)


def test_a_table_is_safe_once_every_card_that_sweeps_it_has_been_seen():
    parts = {"hand": "2d", "table": "6s"}
    assert right_moves(puzzle(scopa.leaves_no_sweep(), **parts)) == set()
    assert right_moves(puzzle(scopa.leaves_no_sweep(), piles="8d 8c / 8s 8b", **parts)) == {"2d"}


def test_leftovers_are_not_taken_for_a_capture():
    task = puzzle(scopa.takes("7d"), rules="alley", hands="2c / ", table="7d", stock="")
    assert right_moves(task) == set()


def test_a_puzzles_slips_are_refused_moves():
    task = puzzle(scopa.captures_any(), hand="7c 3s", table="7d 4s 3b 10c")
    assert not any(task.position.check(slip.answer) for slip in task.slips)
    assert blamed(task, Move("7c", "4s 3b")) == {"sum-first"}
    assert blamed(task, Move("7c", "10c")) == {"hand-adds"}


def test_a_scopa_is_marked_by_any_one_card():
    task = puzzle(scopa.sweeps(mark=True), hand="6d", table="4s 2c")
    marking = task.goal.then(task.position.play("6d takes 4s 2c"))
    assert set(marking.accepted) == {pick("6d"), pick("4s"), pick("2c")}
    assert not marking.explain(pick("6d 4s"))


@pytest.mark.parametrize("rules", ["standard", "alley"])
def test_the_last_hand_is_what_has_not_been_seen(rules):
    question = built(ask.last_hand(4), rules)
    (hidden,), (seen, offered) = question.accepted, question.show
    assert sorted(hidden + seen.cards) == sorted(scopa.GAME.deck.cards)
    assert set(hidden) < set(offered.cards)


@pytest.mark.parametrize("rules", Rules.PRESETS)
def test_the_whole_round_is_dealt_then_played_then_scored(rules):
    task = built(ask.whole_round(), rules, seed=5)
    while isinstance(task, Question):
        task = task.then
    position = task.position
    while not position.over:
        view = position.view(position.turn)
        position = position.play(task.goal.opponent(view) if view.seat else task.plan(position)[0])
    question = task.goal.then(position)
    while question.then:
        question = question.then
    assert question.accepted == (position.score().points[0],)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: built(ask.values("")), "at least one card"),
        (lambda: built(ask.values("11d")), "11d"),
        (lambda: built(ask.find_suit("stars", "1d")), "stars"),
        (lambda: built(ask.who_cuts(7)), "dealer"),
        (lambda: built(ask.is_it_fair("7c", "7d", "4s")), "not on the table"),
        (lambda: built(ask.what_it_takes("7c", "7c")), "7c"),
        (lambda: built(ask.who_scores("sweeps", PILE)), "sweeps"),
        (lambda: built(ask.add_up(PILE, (1, 2, 3))), "2 sides"),
        (lambda: built(ask.is_it_scopa("5s", "turn")), "turn"),
        (lambda: scopa.takes_most("kings"), "kings"),
    ],
)
def test_an_authors_slip_is_named(make, cause):
    with pytest.raises(InputError, match=cause):
        make()


def test_every_question_skill_and_mistake_is_documented():
    page = (Path(__file__).parents[2] / "docs/reference/scopa-tasks.md").read_text("utf-8")
    names = [*ask.__all__, *SKILLS, *MISTAKES]
    assert [name for name in names if not re.search(rf"`{name}[`(]", page)] == []


@pytest.mark.parametrize("takes", ["", "5s 3b", "5s 8c 3b"])
def test_a_move_of_foxs_shows_each_card_once(takes):
    for asked in (ask.is_it_fair, ask.which_rule):
        question = built(asked("8b", takes, "5s 8c 3b"))
        shown = [card for row in question.show for card in row.cards]
        assert sorted(shown) == sorted(scopa.cards("8b 5s 8c 3b"))
        assert question.ask.args["takes"] == bool(takes)


def test_the_players_may_be_given_as_text():
    assert built(ask.last_deal("3c 5d", "1", "4")).accepted == ("3",)
