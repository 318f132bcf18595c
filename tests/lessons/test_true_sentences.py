"""What a step says of an answer is true of the cards on the screen, under either house's rules."""

import pytest

from cardgames.core.tasks import CANNOT, Puzzle, Question
from cardgames.games import GAMES
from cardgames.scala40.engine.moves import Back, read_move
from cardgames.ui.steps.runner import StepRunner
from tests.visitor import LIBRARY, MAIN_RULES, Visitor

ELSEWHERE = "you would be right"


def play(address, *moves):
    visitor = Visitor(address)
    for move in map(read_move, moves):
        attempt = visitor.runner.attempt
        said = attempt.remark
        while attempt.remark is said:
            visitor.tap(attempt.table.next_tap(attempt.position.view(0), move))
    return visitor


def meter(visitor):
    return visitor.screen["stage"]["scene"]["strip"]["meter"]["value"]


def test_another_house_is_named_only_if_it_would_allow_the_whole_turn():
    assert ELSEWHERE not in play("scala40/6/not-enough?rules=standard", "take").remark["text"]
    assert ELSEWHERE in play("scala40/6/before-opening?rules=standard", "take").remark["text"]
    low_ace = ("lay Ah 2h 3h", "lay 10h 10d 10c", "discard Qh")
    assert ELSEWHERE in play("scala40/4/low-ace?rules=standard", *low_ace).remark["text"]


def test_other_tables_are_mentioned_once_for_each_rule():
    visitor = Visitor("scala40/6/before-opening").tap("discards")
    assert ELSEWHERE in visitor.remark["text"]
    assert visitor.reloaded().remark == visitor.remark
    assert ELSEWHERE not in visitor.tap("discards").remark["text"]
    assert ELSEWHERE not in visitor.reloaded().tap("discards").remark["text"]
    assert (
        ELSEWHERE in visitor.go("scala40/tonight/3-low-ace").tap("check", typed="25").remark["text"]
    )


def test_another_house_is_not_named_for_a_sum_of_lines_that_were_never_shown():
    def said(rules, number):
        return Visitor(f"scopa/6/add-up?rules={rules}").tap("check", typed=number).remark["text"]

    assert ELSEWHERE not in said("alley", "5")
    assert ELSEWHERE in said("standard", "2")


def wrong_answers(task):
    if isinstance(task, Puzzle):
        refused = [slip.answer for slip in task.slips if slip.answer != CANNOT]
        return [*dict.fromkeys(refused), *[CANNOT] * bool(task.goal.cannot)]
    numbers = range(120) if task.form == "count" else ()
    tries = [*numbers, *(c.key for c in task.choices), *(slip.answer for slip in task.slips)]
    return [answer for answer in dict.fromkeys(tries) if answer not in task.accepted]


def can_end_well(puzzle, position):
    """By trying every move, with none of the goal's own planning."""
    if puzzle.met(position) or puzzle.turn_is_over(position):
        return puzzle.met(position)
    onward = (move for move in position.moves() if not isinstance(move, Back))
    return any(can_end_well(puzzle, position.play(move)) for move in onward)


def is_right(task, answer):
    if isinstance(task, Question):
        return answer in task.accepted
    start = task.position
    if answer == CANNOT:
        return not can_end_well(task, start)
    return bool(start.check(answer)) and can_end_well(task, start.play(answer))


@pytest.mark.parametrize(("name", "preset"), MAIN_RULES)
@pytest.mark.slow
def test_every_claim_about_the_other_house_holds_there(name, preset):
    game, learner = GAMES[name].game, Visitor(f"{name}?rules={preset}").session.learner
    rules, claims = game.rules.read(preset), 0
    for entry in (e for lesson in LIBRARY.lessons(game).values() for e in lesson.entries):
        task = entry.step.task(rules, 1)
        if task is None or (isinstance(task, Puzzle) and task.goal.opponent):
            continue
        for answer in wrong_answers(task):
            learner.drafts.drop("aside/")
            attempt = StepRunner(entry.step, task, learner, 1).attempt
            if isinstance(task, Question):
                attempt.answer(answer)
            else:
                attempt.give_up() if answer == CANNOT else attempt.attempt(answer)
            said = attempt.remark.message.say("en")
            if ELSEWHERE in said:
                claims += 1
                others = {*map(game.rules.read, ("standard", game.house))} - {
                    entry.step.rules(rules)
                }
                there = filter(None, (entry.step.exercise.build(each, 1) for each in others))
                assert any(is_right(each, answer) for each in there), (entry.key, answer)
    assert claims >= 3


@pytest.mark.parametrize("rules", ["standard", "farm"])
def test_lengthening_ones_own_new_meld_is_laying_it(rules):
    visitor = play(f"scala40/4/exactly-40?rules={rules}", "lay 10h Jh Qh", "attach Kh to 0 high")
    assert visitor.remark["text"].endswith("10 + 10 + 10 + 10 = 40. That is enough to open!")
    assert meter(visitor) == 40
    assert visitor.follow_hints().progress.mistakes == {}


def test_the_hint_lengthens_a_meld_rather_than_take_it_back():
    visitor = play("scala40/4/exactly-40", "lay 10h Jh Qh")
    assert str(visitor.runner.attempt.plan()[0]) == "attach Kh to 0 high"


@pytest.mark.parametrize(
    ("step", "moves"),
    [
        ("5/its-place", ("lay JK 8h 9h", "lay 5d 5c 5s", "discard Kc")),
        ("4/low-ace", ("lay Ah 2h 3h", "lay 10h 10d 10c", "discard Qh")),
        ("4/thirty-nine", ("lay Jh Jd Jc", "lay 2s 3s 4s", "discard Kh")),
    ],
)
def test_no_miscount_is_named_when_the_table_did_the_counting(step, moves):
    visitor = play(f"scala40/{step}?rules=standard", *moves)
    assert visitor.remark["text"].startswith("Your melds make only")
    assert visitor.progress.mistakes == {}


def test_giving_up_beside_a_full_meter_is_not_put_down_to_wanting_more_than_40():
    visitor = play("scala40/4/exactly-40", "lay 10h Jh Qh Kh")
    visitor.runner.attempt.give_up()  # A worked step shows its answer, and so has no such button.
    visitor.send(kind="stored")
    assert "Perhaps" not in visitor.remark["text"]


def test_a_guess_is_stored_only_when_a_second_problem_bears_it_out():
    visitor = Visitor("scala40/3/catch-joker?seed=1").tap("choice-yes")
    assert visitor.remark["text"].startswith("Perhaps you counted the joker as 25.")
    assert visitor.progress.mistakes == {}
    attempt = visitor.follow_hints().tap("another").runner.attempt
    attempt.answer(next(s.answer for s in attempt.question.slips if s.mistake.id == "joker-25"))
    assert list(visitor.send(kind="stored").progress.mistakes) == ["scala40/joker-25"]


def test_taking_back_one_step_claims_no_more_than_that():
    visitor = play("scala40/5/its-place", "lay JK 8h 9h", "lay 5d 5c 5s", "back")
    assert visitor.remark["text"] == "You changed your mind about 5♦ 5♣ 5♠. That step is undone."
    assert meter(visitor) == 24


def test_a_move_that_was_not_carried_out_is_said_not_to_be():
    visitor = play("scala40/6/not-enough", "draw")
    assert visitor.remark["text"].startswith("No card has moved.")
    assert len(visitor.screen["stage"]["scene"]["hand"]["cards"]) == 13


def test_why_a_hand_cannot_close_is_not_said_of_the_melds_that_are_down():
    visitor = play("scala40/8/in-one?rules=farm", "lay 2h 3h 4h").tap("cannot")
    assert visitor.remark["text"].startswith(
        "At best, the melds that would empty your hand make 35"
    )
    assert meter(visitor) == 0


@pytest.mark.parametrize(
    ("step", "said", "unsaid"),
    [
        ("5/laid-on-empty", "The stock has run out", "The round goes on"),
        ("5/earlier-hand", "Four new cards go to the table", "Will any more cards be played"),
        ("5/last-card", "under these rules it counts", "Will any more cards be played"),
        ("2/three-kings", "you just play on", "Count the crowns"),
        ("2/three-kings", "Some families deal again", "Too many kings"),
        ("6/add-up", "1 for sweeps: 2 in all", "primiera"),
        ("2/two-kings", "kings make no difference", "Only 2 kings"),
    ],
)
def test_alley_steps_speak_of_alley_rules(step, said, unsaid):
    visitor = Visitor(f"scopa/{step}?rules=alley")
    text = str(visitor.tap("hint").screen["stage"]) + str(visitor.follow_hints().screen["stage"])
    assert said in text
    assert unsaid not in text
