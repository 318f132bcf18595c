"""How many turns an opened hand still needs.

The next card is counted exactly, from the cards not yet seen. After it, a hand is known only by
how many loose cards it has, and whether it holds a joker or a card that can go down at any time.
"""

from functools import lru_cache
from itertools import combinations

from cardgames.core.cards import Card, Cards
from cardgames.scala40.bots.watching import Fits, Watch
from cardgames.scala40.engine.cards import JOKER
from cardgames.scala40.engine.rules import Rules
from cardgames.scala40.engine.trying import completing, partners

_SECOND_LOOK = 1.6  # A card for a new meld may also come from the discard pile.
_NEW_MELDS = 0.04  # The table grows, so more will fit it than fits today.
_PAIR_RATE, _JOKER_RATE = 0.04, 0.17  # For each loose card, the chance of a meld in one turn.
_SETTLING = 0.25  # The chance, each turn, that the hand turns into an ordinary one of its size.


def turns_to_close(kept: Cards, table: Fits, rules: Rules, watch: Watch) -> float:
    unseen, jokers = watch.unseen, kept.count(JOKER)
    loose = table.loose(kept)
    count, spare = len(loose), len(kept) - len(loose)
    if not loose:
        return 1
    fitting = sum(unseen[card] for card in table.cards) + unseen[JOKER]
    fit_rate = round(fitting / watch.total + _NEW_MELDS, 2)
    outs: dict[Card, tuple[float, float]] = {}

    def offer(cards: Cards, left: int, jokers: int, spare: int, looks: float = 1) -> None:
        """Any of these cards would leave so many loose ones, before the discard."""
        if left or spare or not rules.final_discard:
            turns = usual_turns(left - 1, jokers, spare > jokers, fit_rate, rules.final_discard)
            for card in cards:
                if card not in outs or turns < outs[card][0]:
                    outs[card] = turns, looks

    wild = (JOKER, *table.freeing)
    offer(tuple(table.cards), count, jokers, spare)
    offer(wild, count, jokers + 1, spare + 1)
    for first, second in table.followers:
        if second in loose:
            offer((first,), count - 1, jokers, spare + 1)
    for one, other in combinations(loose, 2):
        if wanted := completing(one, other):
            offer(wanted, count - 2, jokers, spare, _SECOND_LOOK)
            offer(wild, count - 2, jokers, spare)
    for card in loose if jokers else ():
        offer(partners(card), count - 1, jokers - 1, spare - 1, _SECOND_LOOK)
    usual = usual_turns(count, jokers, spare > jokers, fit_rate, rules.final_discard)
    rate, after = _SETTLING, _SETTLING * usual
    for card, (turns, looks) in sorted(outs.items()):
        chance = looks * unseen[card] / watch.total
        rate += chance
        after += chance * turns
    after += _NEW_MELDS * usual_turns(
        count - 1, jokers, spare > jokers, fit_rate, rules.final_discard
    )
    return max((1 + after) / (rate + _NEW_MELDS), 1)


@lru_cache(maxsize=8192)
def usual_turns(loose: int, jokers: int, spare: bool, fit_rate: float, keep_one: bool) -> float:
    """The turns that an ordinary hand needs. `keep_one`: the last card must be discarded."""
    if loose <= 0:
        return 0

    def then(fewer: int, spent: int = 0) -> float:
        return usual_turns(loose - fewer, jokers - spent, spare, fit_rate, keep_one)

    ways = [(fit_rate, then(1))]
    if loose > 2 or (loose == 2 and (spare or jokers or not keep_one)):
        ways.append((_PAIR_RATE * min(loose, 7), then(3)))
    if jokers and (loose > 1 or spare or jokers > 1 or not keep_one):
        ways.append((_JOKER_RATE * min(loose, 4), then(2, spent=1)))
    rate = sum(chance for chance, _ in ways)
    return (max(rate, 1) + sum(chance * turns for chance, turns in ways)) / rate
