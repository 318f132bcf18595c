"""Each answer is worked out again from what the learner was shown, by playing the engine."""

from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement, pairwise

import pytest

from cardgames import scopa
from cardgames.core.errors import InputError
from cardgames.core.seats import with_seat
from cardgames.core.speech import LANGUAGES
from cardgames.scopa.bots.principles import followed
from tests.strategy import least, problems

DECK = set(scopa.GAME.deck.cards)
TABLES = ["standard", "alley", "scopone", "scopone-10", "asso-piglia-tutto"]


def in_view(position):
    return {*position.table, *position.hands[0]}


def plays(line):
    """The one legal move that leads from each position to the next."""
    for before, after in pairwise(line):
        (move,) = (move for move in before.moves() if before.play(move) == after)
        yield move


def seen_in(line):
    return {move.card for move in plays(line)}.union(*map(in_view, line))


def odd(cards):
    return {rank for rank, count in Counter(card.rank for card in cards).items() if count % 2}


def answer(question):
    (right,) = question.accepted
    assert question.explain(right) is None
    for lang in LANGUAGES:
        assert question.ruling.say(lang).endswith(".")
        assert question.explain(right[1:]).say(lang).endswith(".")
    return set(right)


def test_the_sevens_still_out_are_those_that_never_showed():
    for _, line, question in problems(scopa, "sevens-out", [*TABLES, "quindici"], 2):
        assert not any(line[0].piles)
        assert answer(question) == set(question.show[0].cards) - seen_in(line)


def test_the_odd_values_are_those_of_the_captures_that_were_watched():
    for _, line, question in problems(scopa, "odd-values", TABLES, 2):
        taken = [card for move in plays(line) if move.take for card in (move.card, *move.take)]
        assert {card.rank for card in answer(question)} == odd(taken)


def test_the_last_hand_can_be_deduced_and_is_what_the_others_hold():
    for _, (to_come, *line), question in problems(scopa, "last-hand", TABLES, 2):
        assert answer(question) == set(to_come.cards) - seen_in(line)
        assert answer(question) == set(sum(line[-1].hands[1:], ()))


def test_the_odd_values_leave_just_one_set_of_hidden_values_possible():
    for _, _, question in problems(scopa, "quarantotto", TABLES, 2):
        told = {
            int(word)
            for word in question.ask.args["odd"].say().replace(",", "").split()
            if word != "and"
        }
        showing = Counter(card.rank for card in question.show[0].cards)
        possible = [
            set(hidden)
            for hidden in combinations_with_replacement(range(1, 11), question.ask.args["count"])
            if {rank for rank, n in (showing + Counter(hidden)).items() if n % 2} == told
        ]
        assert possible == [{card.rank for card in answer(question)}]


def replies(after, cards):
    """Each capture that Fox could make with one of these cards."""
    held = replace(after, hands=with_seat(after.hands, 1, tuple(cards)))
    return [move for move in held.moves() if move.take]


def fewest_takers(after, hidden):
    return len({move.card for move in replies(after, hidden)})


def seven_at_risk(after, hidden):
    return any(card.rank == 7 for m in replies(after, hidden) for card in (m.card, *m.take))


def odd_after_a_capture(sign):
    def cost(after, hidden):
        return sign * len(odd(sum(after.piles, ()))) if after.events[0].kind == "capture" else 99

    return cost


@pytest.mark.parametrize(
    ("kind", "rules", "cost", "certain"),
    [
        ("pariglio", "scopone", odd_after_a_capture(1), False),
        ("spariglio", "scopone", odd_after_a_capture(-1), False),
        ("sette", "scopone", seven_at_risk, True),
        ("doppia", "scopone-10", fewest_takers, False),
        ("compagno", "scopone-10", fewest_takers, True),
        ("franca", "scopone-10", fewest_takers, True),
        ("mulinello", "scopone-10", fewest_takers, True),
    ],
)
def test_every_best_move_of_a_scopone_problem_passes_and_no_other(kind, rules, cost, certain):
    for _, watched, puzzle in problems(scopa, kind, [rules], 8):
        start = puzzle.position
        line = [*watched, start]
        assert sorted(line[0].all_cards()) == sorted(DECK)
        assert {len(hand) for hand in line[0].hands} == {start.rules.hand_size}
        assert (line[0].turn, start.turn) == ((start.dealer + 1) % 4, 0)
        hidden = DECK - seen_in(line)
        if kind == "compagno":
            laid = list(plays(line))[-2].card
            hidden.remove(next(card for card in start.hands[2] if card.rank == laid.rank))
        if kind.endswith("pariglio"):
            assert (start.dealer % 2 == 0) == (kind == "pariglio")
        afters = {move: start.play(move) for move in start.moves()}
        costs = {move: cost(after, hidden) for move, after in afters.items()}
        passing = {move for move, after in afters.items() if puzzle.met(after)}
        assert passing == least(costs)
        assert 2 * len(passing) <= len(costs)
        assert not (certain and min(costs.values()))
        for after in afters.values():
            said = puzzle.goal.explain(start, after)
            assert said.say().endswith(("No move does better.", "wins more.")) == puzzle.met(after)
        (shown,) = puzzle.plan(start)
        assert puzzle.goal.explain(start, afters[shown]).say().endswith("No move does better.")
        winning = {move for move in passing if scopa.card("7d") in afters[move].piles[0]}
        assert shown in (winning or passing)
        assert said.say("it")


@pytest.mark.parametrize(
    ("kind", "rules"),
    [("spariglio", "scopone"), *((k, "scopone-10") for k in ("doppia", "compagno", "franca"))],
)
def test_the_coach_calls_an_answer_by_the_same_name(kind, rules):
    for _, _, puzzle in problems(scopa, kind, [rules], 4):
        start = puzzle.position
        assert kind in followed(start.view(0), puzzle.plan(start)[0])


def test_the_partners_card_is_the_only_safe_one():
    for _, watched, puzzle in problems(scopa, "compagno", ["scopone-10"], 30):
        start = puzzle.position
        safe = [move.card.rank for move in start.moves() if puzzle.met(start.play(move))]
        assert safe == [card.rank for card in watched[-1].table]


def test_a_scopone_problem_does_not_arise_under_other_rules():
    assert scopa.strategy("doppia").build(scopa.Rules.read("alley"), 0) is None


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"kind": "dopia"}, "dopia"),
        ({"kind": "sette", "level": 3}, "level"),
        ({"kind": "sette", "seed": -1}, "seed"),
    ],
)
def test_an_authors_slip_is_named(asked, cause):
    with pytest.raises(InputError, match=cause):
        scopa.strategy(**asked)
