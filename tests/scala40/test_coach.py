"""The coach says only what is true, sees only what the player sees, and forgives near things."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from cardgames import scala40
from cardgames.core.cards import missing
from cardgames.core.chance import Chance
from cardgames.core.errors import IllegalMoveError, ImpossibleError
from cardgames.core.speech import LANGUAGES, Voice
from cardgames.scala40 import Back, Discard, Draw, Take, cards, position
from cardgames.scala40.coach import COACH
from cardgames.scala40.engine.cards import words
from tests.players import pick
from tests.scala40.claims import DRAWBACKS, NOTICES, REASONS, WORSE, Turn
from tests.scala40.situations import (
    crowded,
    decisions,
    finish_turn,
    meddled,
    with_hidden_cards_shuffled,
)

NAMES = ("Anna", "Volpe", "Gufo", "Gatto", "Orso", "Lepre")
TABLE = "melds: Kh Kd Kc Ks / 2s 3s 4s; opened: 0 1"
NEAR_THE_LIMIT = f"hands: Qh Qd 7c 2d / 3d 8h 9c; {TABLE}; drawn: yes"
RARE = [
    "hand: 9s 2c 5d; melds: 9h 9d 9c JK; opened: 0 1; drawn: yes; steps: swap 9s in 0",
    "hand: Kh Kd Kc Ks 2h; drawn: yes; turns: 0; rules: standard; steps: lay Kh Kd Kc Ks",
    "hand: Qh Kh Ah 2c 3c 4c; drawn: yes",
    f"hand: 7h 7d 5s; {TABLE}; discards: 6s",
    f"hand: JK 9h 2d; {TABLE}; discards: 6s",
    f"hands: JK 2h 6c 9d / 3d; {TABLE}; drawn: yes",
    "hand: Kh Kd Kc 2h 2d 2c; drawn: yes",
    "hand: 5h 5d 5c 5h 5d 5c 5s; drawn: yes",
    "rules: discard_fitting=yes; hand: Kh Kd Kc 5s; melds: 2s 3s 4s; drawn: yes",
]
BROKEN = {
    "hand: 4h 4d 4c 5h 6h 9s 9d 9c 2s Kd Jc 7s Qh Ad": (
        "Split up 4♥ 4♦ 4♣ to make 4♥ 5♥ 6♥. Kept together, they would get you only to 39."
    ),
    "hand: 2c 2d 2s Js Ad 8c Kc Jd 6h Kh 10s 6d Kd 10c": (
        "2♦ 2♣ 2♠ is worth only 6. Break it up, because your other cards are more likely to "
        "reach 40."
    ),
}


def many_positions():
    for seed in range(16):
        yield from decisions(("standard", "farm")[seed % 2], 2 + seed % 3, seed)
    for seed in range(450):
        chance = Chance("coach", seed)
        now = meddled(crowded(seed), chance, chance.below(4))
        yield replace(now, totals=(70 + seed % 30,) * len(now.hands)) if seed % 3 == 0 else now
    yield from map(position, RARE)
    yield replace(position(NEAR_THE_LIMIT), totals=(80, 0))
    yield from (position(hand, drawn=True) for hand in BROKEN)


def taking_turn(now):
    after = now.play(Take())
    return Turn(now, (Take(), *COACH.advise(after.view(now.turn)).moves))


def some_play(now, chance):
    """A decision as a careless player might make it, or None from a dead end."""
    if not now.so_far.drawn and (chance.below(2) or not now.check(Take())):
        return (Draw(),)
    moves, _ = finish_turn(now, pick(("easy", "medium"), chance), chance.below(99))
    if Back() in moves or Draw() in moves:
        return None
    if isinstance(moves[-1], Discard) and chance.below(2):
        moves = moves[: pick((-1, -1, int(not now.so_far.drawn)), chance)]
        table = Turn(now, moves).end if moves else now
        discards = [Discard(card) for card in table.hand if table.check(Discard(card))]
        return (*moves, pick(discards, chance)) if discards else None
    return tuple(moves)


@pytest.mark.slow
def test_every_kind_of_reason_is_true_of_its_position():
    said, count = Counter(), 0

    def check(reasons, claims, *turns):
        for each in reasons:
            assert claims[each.kind](*turns, **each.facts), (each, str(turns[0].start))
            said[each.kind] += 1

    def read(now, *messages):
        for lang in LANGUAGES:
            text = " ".join(each.say(Voice(lang, NAMES, now.turn)) for each in messages)
            assert len(text) <= 200, text
            assert re.fullmatch(r"[A-Z0-9].*[.!?]", text), text

    for now in many_positions():
        count += 1
        view = now.view(now.turn)
        advice = COACH.advise(view)
        advised = Turn(now, advice.moves)
        about_taking = advice.moves == (Take(),) or advice.principle.key == "coach-on-taking-costs"
        explained = taking_turn(now) if about_taking else advised
        assert 1 <= len(advice.reasons) <= 2
        check([advice.notice], NOTICES, advised)
        check(advice.reasons, REASONS, explained)
        for rung in (
            [advice.notice.message],
            [advice.principle],
            [r.message for r in advice.reasons],
        ):
            read(now, *rung)
        assert COACH.judge(view, advice.moves).cost == 0
        assert len({advice.moves, *(o.moves for o in advice.others)}) == len(advice.others) + 1 <= 3
        assert all(Turn(now, other.moves) and other.cost >= 0 for other in advice.others)
        for lang in LANGUAGES:
            assert len(advice.reasons[0].message.say(Voice(lang, NAMES)).split()) <= 25
        for other in advice.others:
            if other.drawback and other.drawback.kind in WORSE:
                check([other.drawback], WORSE, Turn(now, other.moves), explained)
                read(now, other.drawback.message)
        for move in now.moves()[-2:] if now.so_far.drawn else [Draw()]:
            if warning := COACH.warn(view, move):
                assert move not in advice.moves[:1]
                check([warning], WORSE, Turn(now, (move,)), explained)
        if moves := some_play(now, Chance(count)):
            judged, played = COACH.judge(view, moves), Turn(now, moves)
            assert (judged.cost > 0) == (len(judged.drawbacks) > 0)
            best = explained if about_taking else Turn(now, judged.best.moves)
            for each in judged.drawbacks:
                if each.kind in DRAWBACKS:
                    check([each], DRAWBACKS, played, best)
                else:
                    check([each], REASONS, best if moves == (Draw(),) else played)
            if judged.drawbacks:
                read(now, *(each.message for each in judged.drawbacks))
    assert count >= 1000
    assert set(said) == {*NOTICES, *REASONS, *DRAWBACKS, *WORSE}


def test_every_sentence_of_the_coach_is_one_of_the_checked_kinds():
    for lang in LANGUAGES:
        text = (words.folders[0] / lang / "coach.ftl").read_text("utf-8")
        kinds = set(re.findall(r"^coach-(?!on-)([\w-]+) =", text, re.MULTILINE))
        assert kinds - {"sign", "no-turn", "one-decision"} == {
            *NOTICES,
            *REASONS,
            *DRAWBACKS,
            *WORSE,
        }


def test_hidden_cards_change_no_advice():
    for seed, rules in enumerate(("standard", "farm")):
        for now in decisions(rules, 3, seed):
            view = now.view(now.turn)
            other = with_hidden_cards_shuffled(now, Chance(now.turns)).view(now.turn)
            for question in (COACH.advise, COACH.lead, COACH.seen):
                assert question(view) == question(other)


def test_a_lone_king_is_explained_in_table_talk():
    advice = COACH.advise(position(f"hand: Kh 5h 6h 2c; {TABLE}; drawn: yes").view(0))
    assert advice.moves == (Discard("Kh"),)
    assert [each.message.say() for each in advice.reasons] == [
        "The king of hearts goes with nothing in your hand, and would cost 10."
    ]
    assert not advice.about_equal


@pytest.mark.parametrize("hand", BROKEN)
def test_advice_that_breaks_up_a_set_says_why(hand):
    advice = COACH.advise(position(hand, drawn=True).view(0))
    assert advice.reasons[0].message.say().replace("\xa0", " ") == BROKEN[hand]


def test_plays_that_are_about_equal_are_called_so_and_cost_nothing():
    view = position(f"hand: Qh Jc 5h 6h; {TABLE}; drawn: yes").view(0)
    assert COACH.advise(view).about_equal
    assert [COACH.judge(view, [Discard(card)]).cost for card in cards("Qh Jc")] == [0, 0]
    judged = COACH.judge(view, [Discard("5h")])
    assert (judged.cost > 0, judged.drawbacks[0].kind) == (True, "broke-pair")


def test_near_the_limit_hard_and_the_coach_break_a_pair_to_stay_in():
    def told(rules, totals, hands=NEAR_THE_LIMIT):
        view = replace(position(hands, rules=rules), totals=totals).view(0)
        advice = COACH.advise(view)
        assert advice.moves == (COACH.choose(view, "hard", 0),)
        return advice.moves[0].card.rank, advice.reasons[0].kind

    assert told("standard", (80, 0)) == (12, "stays-in")
    assert told("standard", (0, 0)) == told("standard", ()) == told("standard limit=none", (80, 0))
    assert told("standard", ())[0] != 12
    # With two others still in, going out is mended by buying back.
    three = NEAR_THE_LIMIT.replace(" / ", " / 4c 4d 6h 8s Jc / ", 1).replace("0 1", "0 1 2")
    assert told("standard buy_back=yes", (80, 0, 0), three) == told("standard", (), three)
    view = replace(position(NEAR_THE_LIMIT), totals=(80, 0)).view(0)
    assert COACH.judge(view, ["discard 7c"]).drawbacks[0].kind == "risked-match"


def test_moves_that_were_taken_back_are_not_judged():
    view = position(f"hand: 7h 7d 9c Jd; {TABLE}; discards: 7c").view(0)
    drew = COACH.judge(view, [Take(), Back(), Draw()])
    assert drew == COACH.judge(view, [Draw()])
    assert (drew.drawbacks[0].kind, drew.best.moves) == ("missed-take", (Take(),))
    took = COACH.judge(view, ["take", "lay 7h 7d 7c", "discard Jd"])
    assert (took.cost, took.best.moves[0], took.best.moves[-1]) == (0, Take(), Discard("Jd"))


def test_what_cannot_be_judged_is_refused_with_its_cause():
    view = position(f"hand: 7h 7d 9c Jd; {TABLE}; discards: Qs").view(0)
    for moves in ([], ["draw", "discard 7h"]):
        with pytest.raises(ImpossibleError, match="one thing at a time"):
            COACH.judge(view, moves)
    with pytest.raises(ImpossibleError, match="no way to finish"):
        COACH.judge(view, ["take"])
    with pytest.raises(IllegalMoveError, match="must reach the table"):
        COACH.judge(view, ["take", "discard 7h"])


def test_the_lead_starts_level_and_follows_the_hand():
    assert COACH.lead(scala40.deal(seed=1).view(0)) == 0
    ahead = position("hands: 2h / 3d 5d 7d 9d Jc; melds: 2s 3s 4s; opened: 0; drawn: yes")
    waiting = replace(ahead, so_far=scala40.deal(seed=1).so_far)
    assert COACH.lead(waiting.view(0)) > 0 > COACH.lead(waiting.view(1))
    closed = ahead.play("discard 2h")
    assert [COACH.lead(closed.view(seat)) for seat in (0, 1)] == [100, -100]


def test_the_cards_seen_are_exactly_those_that_are_not_hidden():
    for now in decisions("farm", 2, 3):
        unseen = missing(now.all_cards(), COACH.seen(now.view(0)))
        assert sorted(unseen) == sorted(now.hands[1] + now.stock)
