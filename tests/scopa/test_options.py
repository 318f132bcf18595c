"""Whole rounds under seeded mixes of every option."""

from collections import Counter
from itertools import combinations

import pytest

from cardgames import scopa
from cardgames.core.cards import without
from cardgames.core.chance import Chance
from cardgames.core.speech import LANGUAGES
from cardgames.scopa import Move, Rules, pad
from cardgames.scopa.bots import choose
from cardgames.scopa.bots.bits import mask
from cardgames.scopa.bots.board import Board, as_play
from cardgames.scopa.bots.glance import Glance
from cardgames.scopa.bots.standing import Standing
from cardgames.scopa.coach import COACH
from cardgames.scopa.coach.outlook import Outlook
from cardgames.scopa.engine.sweeps import sweepers
from tests.options import any_rules

DECK = scopa.GAME.deck.cards


def test_the_opponents_count_any_piles_as_the_engine_does():
    for seed in range(300):
        chance = Chance("piles", seed)
        rules, sides = any_rules(Rules, chance), 2 + chance.below(3)
        cards = chance.shuffled(scopa.GAME.deck.cards)
        piles = [cards[side::sides] for side in range(sides)]
        sweeps = [chance.below(3) for _ in piles]
        own, *others = scopa.score(*piles, sweeps=sweeps, rules=rules).points
        lead = Standing(rules, 0, sides).final([mask(pile) for pile in piles], sweeps)
        assert lead == pytest.approx(own - sum(others) / len(others)), (str(rules), piles)


def test_play_the_teaching_and_the_coach_agree_on_what_is_a_scopa_under_any_mix():
    made = Counter()
    for seed in range(150):
        chance = Chance("scopa?", seed)
        rules = any_rules(Rules, chance)
        low = [card for card in chance.shuffled(DECK) if card.rank <= 1 + chance.below(10)]
        table = tuple(low[: 1 + chance.below(2)])
        hand = tuple({card.rank: card for card in chance.shuffled(without(DECK, table))}.values())
        others = without(DECK, table + hand)[:10]
        start = scopa.Position(rules, (hand, others), table, (), ((), ()), ((), ()), 0, 1)
        glance = Glance(Board(start.view(0)))
        for move in (move for move in start.moves() if len(move.take) == len(table)):
            scopa_made = bool(start.play(move).sweeps[0])
            assert bool(sweepers(table, (move.card,), rules)) == scopa_made, (start, move)
            scores = rules.point_per_scopa or rules.most_scope
            assert Outlook(glance, as_play(move)).sweep == (scopa_made and scores), (start, move)
            made[scopa_made] += 1
    assert min(made[True], made[False]) > 5


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_opponents_and_the_coach_play_a_whole_round_under_any_mix(seed):
    rules = any_rules(Rules, Chance("whole round", seed))
    now = scopa.deal(rules, seed=seed)
    while not now.over:
        if len(now.table) <= 6:
            takes = [t for n in range(len(now.table) + 1) for t in combinations(now.table, n)]
            tried = (Move(card, take) for card in now.hand for take in takes)
            assert {move for move in tried if now.check(move)} == set(now.moves())
        if now.turn == 0 and len(now.hand) == 2:
            advice = COACH.advise(now.view(0))
            said = (advice.principle, advice.notice.message, *(r.message for r in advice.reasons))
            assert all(each.say(lang) for each in said for lang in LANGUAGES)
            now = now.play(advice.moves[0])
        else:
            now = now.play(choose(now.view(now.turn), "medium", seed))
        assert sorted(now.all_cards()) == sorted(scopa.GAME.deck.cards)
    assert sum(now.score().points) in pad.points_range(rules)
