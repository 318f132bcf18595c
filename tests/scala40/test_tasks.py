"""The goals and questions of the course: their answers, their plans and the mistakes they name."""

import re
from pathlib import Path

import pytest

from cardgames import scala40
from cardgames.core.chance import Chance
from cardgames.core.errors import InputError
from cardgames.core.speech import LANGUAGES
from cardgames.core.tasks import CANNOT, Puzzle, traps_in
from cardgames.scala40 import Back, Discard, Draw, Lay, Rules, cards, your_turn
from cardgames.scala40.teaching import ask, goals
from cardgames.scala40.teaching.drills import SKILLS
from cardgames.scala40.teaching.mistakes import MISTAKES
from cardgames.ui.builder import ScreenBuilder
from tests.visitor import LIBRARY

STANDARD, FARM = Rules.read("standard"), Rules.read("farm")
ENTRIES = [entry for each in LIBRARY.lessons(scala40.GAME).values() for entry in each.entries]
PUZZLES = [
    entry
    for entry in ENTRIES
    if isinstance(task := entry.step.task(STANDARD, 0), Puzzle) and not task.goal.opponent
]
JUNK = "5d 8d 2s 6s 9s 4c 7c Js"
MINE = "Jc Qc Kc / 5h 5d 5s"
LAST = "10s Js Qs Ks / 9h 9d 9c / 4d 5d 6d 7d / Kh Kd Kc / 2c 3c 4c"


def named(slips, answer):
    return {slip.mistake.id for slip in slips if slip.answer == answer}


@pytest.mark.parametrize(
    ("question", "standard", "farm"),
    [
        (ask.worth("Ah 2h 3h"), 6, 16),
        (ask.worth("10h 10d JK / 2c 3c 4c 5c"), 44, 44),
        (ask.most_points("9h 10h Jh Qh Qd Qc 2s"), 59, 59),
        (ask.meld_kind("Qd Kd Ad"), "run", "run"),
        (ask.turned_up("JK"), "no", "yes"),
        (ask.new_stock(players=4), 55, 55),
        (ask.void_hand("8s 3h"), 0, 0),
        (ask.hand_cost("Ah JK 5c Kd"), 51, 51),
        (ask.fox_counts("Ah 2h 3h", "low-ace-11"), "no", "yes"),
        (ask.fox_scores("Ah 5c", "ace-costs-1"), "no", "no"),
        (ask.fits("5d JK 7d", "6d 9d 4d"), cards("4d 6d"), cards("4d 6d")),
        (ask.referee("lay Kh Kd Kc / lay Ah 2h 3h / discard 9s"), "no", "yes"),
        (ask.referee("take / lay 9c 10c Jc Qc Kc / discard 2h", discard="Jc"), "no", "yes"),
        (ask.referee("take / attach 8d to 0", "5d 6d 7d", holds=1, discard="8d"), "yes", "no"),
        (ask.buys_back("80 0 50 95", "21 0 14 25"), "no", "yes"),
        (ask.buys_back("90 0 95", "20 0 25"), "no", "no"),
        (ask.who_wins("0 90 20", "0 20 100"), "seat-0", "seat-0"),
    ],
)
def test_the_answer_follows_the_rules(question, standard, farm):
    assert question.build(STANDARD, 0).accepted == (standard,)
    assert question.build(FARM, 0).accepted == (farm,)


@pytest.mark.parametrize(
    ("question", "answer", "mistake"),
    [
        (ask.meld_kind("8h 8s"), "set", "pair"),
        (ask.meld_kind("9h 9h 9s"), "set", "suit-twice"),
        (ask.meld_kind("5h 6d 7h"), "run", "same-colour"),
        (ask.meld_kind("7h Jh Qh"), "run", "seven-then-jack"),
        (ask.meld_kind("Kc Ac 2c"), "run", "round-the-corner"),
        (ask.meld_kind("4s JK JK 7s"), "run", "two-jokers"),
        (ask.worth("Jh Qh Kh"), 36, "pictures-count-up"),
        (ask.worth("Kh Kd Kc / Ah 2h 3h"), 46, "low-ace-11"),
        (ask.worth("Ah Ac As"), 3, "ace-always-1"),
        (ask.worth("7d 7s JK"), 39, "joker-25"),
        (ask.most_points("9h 10h Jh Qh Qd Qc 2s 3s 4s"), 48, "biggest-first"),
        (ask.most_points("7h 8h 9h 9d 9c"), 51, "card-twice"),
        (ask.referee("lay 10h Jh Qh Kh / discard 2c"), "no", "over-40"),
        (ask.referee("lay 9h 9c 9s / lay 4d 5d 6d / discard 2c"), "no", "one-meld"),
        (ask.referee("lay 2h 2c 2s", holds=6), "no", "forty-again"),
        (ask.referee("lay 2h 2c 2s", holds="6"), "no", "forty-again"),
        (ask.referee("lay 2h 2c 2s", holds=3), "yes", "no-last-discard"),
        (ask.referee("swap 6h in 0", "5d JK 7d", holds=6), "yes", "swap-any-suit"),
        (ask.referee("swap 6d in 0", "5d JK 7d"), "yes", "swap-unopened"),
        (ask.referee("swap 6d in 0 / discard Kc", "5d JK 7d", holds=6), "yes", "keep-joker"),
        (ask.referee("attach 8d to 0", "5d 6d 7d"), "yes", "attach-unopened"),
        (ask.referee("take / discard 2c", holds=6, discard="As"), "yes", "take-to-keep"),
        (ask.hand_cost("Ah JK 5c"), 31, "ace-costs-1"),
        (ask.hand_cost("Ah JK 5c"), 16, "joker-is-free"),
        (ask.hand_cost("Ah JK 5c", opened=False), 41, "unopened-counts"),
        (ask.goes_out("76 40", "25 0"), "no", "limit-is-safe"),
        (ask.who_is_winning("48 12 75"), "seat-2", "high-score-wins"),
    ],
)
def test_a_wrong_answer_is_traced_to_the_one_rule_that_gives_it(question, answer, mistake):
    assert named(traps_in(question.build(STANDARD, 0)), answer) == {mistake}


def test_a_turn_with_two_faults_is_blamed_on_neither_alone():
    question = ask.referee("take / discard 2c", discard="As").build(STANDARD, 0)
    assert (question.accepted, question.slips) == (("no",), ())


def test_a_puzzle_names_no_miscount_of_melds_that_its_table_has_added_up():
    now = your_turn(f"10h 10d 10c Ah 2h 3h {JUNK}").play("lay 10h 10d 10c").play("lay Ah 2h 3h")
    assert named(scala40.opens().slips(now), Discard("9s")) == set()


def test_giving_up_on_exactly_40_is_named():
    start = your_turn(f"10h Jh Qh Kh 2d 3c {JUNK}")
    assert named(scala40.opens().slips(start), CANNOT) == {"over-40"}


def test_a_false_meld_is_named_in_the_form_that_the_table_sends():
    start = your_turn("9s 9h 9h 2c 4d 6s 8c Kd", MINE, opened=True)
    lay = Lay(tuple(sorted(cards("9s 9h 9h"))))
    assert named(scala40.lays("set").slips(start), lay) == {"suit-twice"}


def test_the_buy_back_goes_on_to_its_score_and_totals_follow_the_limit():
    question = ask.buys_back("80 0 50 95", "21 0 14 25")
    assert question.build(FARM, 0).then.accepted == (64,)
    assert question.build(Rules.read("farm limit=201"), 0).then.accepted == (164,)


def test_the_fourteenth_card_is_burnt_only_where_the_rules_say_so():
    assert ask.fourteenth().build(STANDARD, 0).then is None
    burn = ask.fourteenth().build(FARM, 0).then
    assert len(burn.accepted) == 14
    assert {burn.explain(card).message.key for card in burn.accepted} == {"burnt"}
    assert len(burn.after[0].cards) == 13


def test_closing_in_one_turn_doubles_the_count_only_under_that_option():
    question = ask.hand_cost("Ah 5c", in_one=True)
    assert question.build(STANDARD, 0).accepted == (16,)
    assert question.build(Rules.read("one_turn_doubles=yes"), 0).accepted == (32,)


def test_a_plan_takes_back_the_longest_meld():
    now = your_turn(f"9h 10h Jh Qh Qd Qc {JUNK}").play("lay 9h 10h Jh Qh")
    assert scala40.opens().plan(now)[:3] == (Back(), Lay("Qh Qd Qc"), Lay("9h 10h Jh"))


def test_an_opening_leaves_out_the_card_that_is_to_be_attached():
    start = your_turn("10h 10d 10c 10s 3d 4d 5d 2h 7h Qh 2c 7c Kd 4s", "Js Qs Ks / 8h 8d 8c")
    assert str(scala40.attaches().plan(start)[-1]) == "attach 10s to 0 low"


@pytest.mark.parametrize(
    ("start", "goal", "rules", "key"),
    [
        (
            your_turn("Qh", LAST, opened=True, discard="8d"),
            scala40.uses_discard(),
            FARM,
            "cannot-take",
        ),
        (
            your_turn("2h Qh", LAST, opened=True, discard="7s"),
            scala40.uses_discard(),
            FARM,
            "cannot-use-discard",
        ),
        (your_turn("5h 5c 5s", LAST, opened=True), scala40.closes(), STANDARD, "cannot-close-bare"),
        (your_turn("2h Qh 7s", LAST, opened=True), scala40.closes(), STANDARD, "cannot-close"),
        (your_turn("2h Qh 8d", LAST, opened=True), scala40.attaches(2), STANDARD, "cannot-attach"),
        (
            your_turn("2h Qh 7s 4c 9d Kd 3s 8c", "Jc JK Kc / 5h 5d 5s", opened=True),
            scala40.frees_joker(),
            FARM,
            "cannot-swap",
        ),
    ],
)
def test_a_goal_out_of_reach_says_what_stands_in_the_way(start, goal, rules, key):
    start = start.under(rules)
    ruling = goal.cannot(start)
    assert (goal.plan(start), ruling.ok, ruling.message.key) == (None, False, key)
    assert all(ruling.say(lang) for lang in LANGUAGES)


@pytest.mark.parametrize(
    ("goal", "hand", "drawn", "steps"),
    [
        (scala40.lays(), "6d 9h 9c 2s Kd", "yes", ["swap 6d in 0", "lay 9h 9c JK"]),
        (scala40.lays("run"), "6d 9h 9c 2s Kd", "yes", None),
        (scala40.lays(), "9d 9h 9c 2s Kd", "no", ["draw", "lay 9h 9d 9c"]),
        (scala40.lays(), "8h 8d 9c 2s Kd", "no", ["take", "lay 8h 8d 8c"]),
        (scala40.attaches(), "7d 9h 9c 2s Kd", "no", ["draw", "attach 7d to 0 high"]),
        (scala40.lays(), "Ah Ad 9c 2s Kd", "no", None),  # Only the hidden card would do.
    ],
)
def test_a_goal_is_found_by_way_of_a_swap_or_the_draw(goal, hand, drawn, steps):
    table = {"melds": "4d 5d JK / Qh Qs Qc", "discards": "8c", "stock": "Ac", "opened": "0"}
    start = scala40.position(hand=hand, drawn=drawn, **table)
    plan, ruling = goal.plan(start), goal.cannot(start)
    assert (plan and [str(move) for move in plan], ruling.ok) == (steps, bool(steps))
    assert all(ruling.say(lang) for lang in LANGUAGES)


def test_every_best_discard_passes_and_no_other():
    start = your_turn("3h 6c 7c 9d Jd 3s", "10s Js Qs Ks / Ah Ad Ac / 8h 9h 10h Jh", opened=True)
    goal = scala40.keeps_chances()
    best = [card for card in start.hand if goal.met(start, start.play(Discard(card)))]
    assert best == list(cards("9d Jd"))


@pytest.mark.parametrize("entry", PUZZLES, ids=lambda entry: entry.key)
@pytest.mark.parametrize("rules", [STANDARD, FARM], ids=str)
@pytest.mark.slow
def test_a_plan_is_found_after_any_steps_that_can_be_taken_back(entry, rules):
    puzzle, chance = entry.step.task(rules, 0), Chance(entry.key)
    possible = puzzle.plan(puzzle.position) is not None
    for _ in range(3):
        now = puzzle.position
        for _ in range(4):
            steps = [now.play(m) for m in now.moves() if not isinstance(m, Draw | Discard)]
            steps = [after for after in steps if not after.over and not puzzle.met(after)]
            now = steps[chance.below(len(steps))] if steps else now
            assert not any(
                now.check(s.answer) for s in puzzle.goal.slips(now) if s.answer != CANNOT
            )
        assert (puzzle.plan(now) is not None) == possible
        for _ in range(20):
            if possible and not puzzle.met(now):
                now = now.play(puzzle.plan(now)[0])
        assert puzzle.met(now) == possible


@pytest.mark.parametrize("entry", PUZZLES, ids=lambda entry: entry.key)
def test_a_lessons_position_could_occur(entry):
    start = entry.step.task(STANDARD, 0).position
    start = start.play(Back()) if start.undo else start
    held = [len(hand) - (s == 0 and start.so_far.drawn) for s, hand in enumerate(start.hands)]
    assert sum(held) + sum(len(meld.cards) for meld in start.melds) == 13 * len(held)
    assert {seat for seat, count in enumerate(held) if count < 13} == start.opened
    assert sum(meld.points(STANDARD) for meld in start.melds) >= 40 * len(start.opened)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("rules", [STANDARD, FARM], ids=str)
def test_every_task_fits_a_phone(lang, rules):
    tasks = [entry.step.task(rules, 0) for entry in ENTRIES]
    asks = [ScreenBuilder(lang).say(task.ask) for task in tasks if task]
    assert [text for text in asks if len(text) > 90] == []


def test_a_whole_hand_is_scored_from_the_cards_that_are_left():
    puzzle = ask.whole_hand().build(STANDARD, 5)
    now = puzzle.position
    while not puzzle.met(now):
        now = now.play(puzzle.goal.opponent(now.view(1)) if now.turn else puzzle.plan(now)[0])
    assert puzzle.goal.then(now).accepted == (now.score().points[1 - now.closer],)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: your_turn("2h 3h 4h"), "has not opened cannot hold 2 cards"),
        (lambda: your_turn("2h 3h 4h", MINE, opened=True), "with 6 on the table"),
        (lambda: scala40.lays("pair"), "meld, set or run"),
        (lambda: ask.worth("2h 3h 5h").build(STANDARD, 0), "skips 4♥"),
        (lambda: ask.find_meld("2h 9c Ks").build(STANDARD, 0), "needs a meld"),
        (lambda: ask.fox_counts("2h 3h JK", "pair").build(STANDARD, 0), "joker-25"),
        (lambda: ask.fox_counts("2h 3h 4h", "joker-25").build(STANDARD, 0), "joker-25"),
        (lambda: ask.buys_back("10 20", "5 0").build(FARM, 0), "only 15"),
        (lambda: ask.who_cuts(dealer=7).build(FARM, 0), "7"),
    ],
)
def test_a_step_that_is_written_wrongly_names_the_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        make()


@pytest.mark.parametrize("question", [ask.who_cuts, ask.who_leads, ask.who_deals_next])
def test_a_dealer_may_be_given_as_text(question):
    assert question("2").build(STANDARD, 0).accepted == question(2).build(STANDARD, 0).accepted


def test_every_goal_question_skill_and_mistake_is_documented():
    page = (Path(__file__).parents[2] / "docs/reference/scala40-tasks.md").read_text("utf-8")
    names = [*goals.__all__, *ask.__all__, *SKILLS, *MISTAKES]
    assert [name for name in names if not re.search(rf"`{name}[`(]", page)] == []
