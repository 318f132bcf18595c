"""A round scored from what people count at a table, without being told every card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardgames.core.cards import ITALIAN_SUITS, Cards
from cardgames.core.errors import ImpossibleError
from cardgames.core.speech import Who
from cardgames.scopa.engine.deck import DECK, KING, RE_BELLO, SETTEBELLO, words
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import Award, Score, coins_in, score_piles

COINS = coins_in(DECK.cards)


@dataclass(frozen=True)
class Counts:
    """Each side's cards, coins and sweeps, and the side that has each other thing, if any."""

    cards: Sequence[int]
    coins: Sequence[int]
    sweeps: Sequence[int]
    settebello: int
    primiera: int | None = None
    re_bello: int | None = None
    napola: int | None = None
    napola_length: int = 0


def score_counts(counts: Counts, rules: Rules) -> Score:
    """Score piles that fit the counts. Only the points are meant, since the cards are made up."""
    piles = _piles(counts)
    scored = score_piles(piles, counts.sweeps, rules)
    if scored.doubt:
        raise ImpossibleError(scored.doubt)
    said = [counts.napola_length * (side == counts.napola) for side in range(len(piles))]
    if rules.napola and list(scored.awards[-1].points) != said:
        raise ImpossibleError(words("table-count-napola-cannot-be"))
    primiera = _primiera(counts, scored.primiera, rules)
    awards = tuple(primiera if each is scored.primiera else each for each in scored.awards)
    return replace(scored, awards=awards, primiera=primiera)


def _primiera(counts: Counts, award: Award, rules: Rules) -> Award:
    if (side := counts.primiera) is not None and rules.primiera == "points":
        others = counts.cards[side] - counts.coins[side]
        if not counts.coins[side] or others < len(ITALIAN_SUITS) - 1:
            raise ImpossibleError(words("table-count-primiera-lacks-suit", who=Who(side)))
    return replace(award, points=tuple(int(each == side) for each in range(len(counts.cards))))


def _piles(counts: Counts) -> list[Cards]:
    owners, others = _coin_owners(counts), [card for card in DECK.cards if card not in COINS]
    piles = []
    for side, (cards, coins) in enumerate(zip(counts.cards, counts.coins, strict=True)):
        if coins > cards:
            facts = {"who": Who(side), "coins": coins, "cards": cards}
            raise ImpossibleError(words("table-count-more-coins-than-cards", **facts))
        own = (coin for coin in COINS if owners[coin.rank] == side)
        piles.append((*own, *others[: cards - coins]))
        del others[: cards - coins]
    return piles


def _coin_owners(counts: Counts) -> dict[int, int]:
    """Who has the coin of each rank. A run from the ace ends as soon as the counts let it."""
    named = [(SETTEBELLO.rank, counts.settebello), (RE_BELLO.rank, counts.re_bello)]
    named += [(rank + 1, counts.napola) for rank in range(counts.napola_length)]
    owners = dict[int, int]()
    for rank, side in named:
        if side is not None and owners.setdefault(rank, side) != side:
            raise ImpossibleError(words("table-count-napola-cannot-be"))
    room = [coins - [*owners.values()].count(side) for side, coins in enumerate(counts.coins)]
    if min(room) < 0:
        side = room.index(min(room))
        least = counts.coins[side] - room[side]
        raise ImpossibleError(words("table-count-too-few-coins", who=Who(side), least=least))
    for rank in (rank for rank in range(1, KING + 1) if rank not in owners):
        free = [side for side, left in enumerate(room) if left]
        owners[rank] = next((side for side in free if side != owners.get(rank - 1)), free[0])
        room[owners[rank]] -= 1
    return owners
