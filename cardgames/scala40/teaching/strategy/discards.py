"""Which card to throw: for one's own chances, and for what the next player holds."""

from collections import Counter

from cardgames.core.cards import Card, Cards, without
from cardgames.core.rulings import Ruling
from cardgames.core.showing import Row
from cardgames.core.speech import Message
from cardgames.core.tasks import HARDEST, Choice, Question
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import ACE, KING, words
from cardgames.scala40.engine.melds import melds_in
from cardgames.scala40.engine.trying import completing, partners
from cardgames.scala40.teaching.drills.pack import Pack, as_meld
from cardgames.scala40.teaching.goals.tactics import awaited
from cardgames.scala40.teaching.strategy.parts import best_of, by_suit, unseen, which_discard

CLEARLY_MORE = 2
"""So many more cards to wait for, or so many times fewer pairs to fear, make a clear answer."""

Pair = tuple[Card, Card]


def two_of_a_meld(pack: Pack, low: int = 2) -> Cards:
    """Two of a kind, two in a row, or two with a gap. The third card stays in the pack."""
    first = Card(pack.between(low, KING), pack.suits()[0])
    return pack.take(first, pack.one_of(*(card for card in partners(first) if card.rank >= low)))


@Pack.maker
def best_discard(pack: Pack) -> Question | None:
    pairs = [two_of_a_meld(pack) for _ in range(3)]
    hand = sum(pairs, ())
    if pack.level == HARDEST:
        hand += pack.take(pack.one_of(*partners(hand[0])))
    if any(melds_in(hand)) or len(set(hand)) < len(hand):
        return None
    waits = {card: by_suit(awaited(without(hand, [card]))) for card in hand}

    def chances(gone: Cards) -> dict[Card, float]:
        live = unseen(hand, gone)
        return {card: sum(live[each] for each in waits[card]) for card in hand}

    gone: Cards = ()
    if pack.level:
        # One pair looks strong, but nearly all that it waits for has gone.
        dead = by_suit(max(map(awaited, pairs[1:]), key=len))
        gone = pack.take(*pack.chance.shuffled(dead * 2)[pack.one_in(3) :])
        gone = pack.chance.shuffled(gone + pack.loose(pack.level + 1, hand))
    worth, live = chances(gone), unseen(hand, gone)
    best, top, second = best_of(worth)
    if top - second < CLEARLY_MORE or len(best) > 2:
        return None
    if gone and best == best_of(chances(()))[0]:
        return None  # The cards that have gone are there to change the answer.

    def told(card: Card) -> Message:
        wanted = tuple(each for each in waits[card] if live[each])
        return words("waits-for", card=card, cards=wanted, count=worth[card])

    held = Row(words("row-held"), by_suit(hand), pickable=True)
    show = (Row(words("row-gone"), gone), held) if gone else (held,)
    hints = words("look-at-pairs", gone=bool(gone)), words("maxim-best-discard")
    margin = words("next-best-waits", count=second)
    return which_discard(words("ask-best-discard"), show, best, told, margin, hints)


def _pairs_for(card: Card) -> set[Pair]:
    """The pairs, jokers apart, that make a meld with this card."""
    pairs = ((one, other) for one in partners(card) for other in completing(card, one))
    return {(one, other) for one, other in pairs if one < other}


@Pack.maker
def not_held(pack: Pack) -> Question | None:
    thrown, *needed = pack.chance.shuffled(pack.meld(ACE))
    # Near misses: pairs that wait for a neighbour of the discard, or share a card with its meld.
    near = [c for c in partners(thrown) if pack.level or c.suit != thrown.suit]
    offered = [by_suit(tuple(needed))]
    offered += [by_suit(pack.one_of(*sorted(_pairs_for(pack.one_of(*near))))) for _ in range(3)]
    offered = list(pack.chance.shuffled(offered))
    right = [str(n) for n, pair in enumerate(offered) if thrown in completing(*pair)]
    if len(set(offered)) < len(offered) or len(right) > 1 or thrown in sum(offered, ()):
        return None

    def explain(key: str) -> Ruling:
        pair = offered[int(key)]
        if key in right:
            return rulebook.MELD.allows("would-have-laid", (thrown,), pair=pair, card=thrown)
        return rulebook.MELD.refuses("might-hold", pair=pair, cards=completing(*pair), card=thrown)

    return Question(
        ask=words("ask-not-held"),
        show=(Row(words("row-thrown"), (thrown,)),),
        accepted=tuple(right),
        ruling=explain(right[0]),
        look=words("look-with-discard"),
        choices=tuple(Choice(str(n), words("a-pair", pair=p)) for n, p in enumerate(offered)),
        explain=explain,
        maxim=words("maxim-reading"),
    )


def _ways(card: Card, thrown: Card, live: Counter[Card]) -> int:
    """How many pairs of unseen cards meld with `card`, and would not have with Fox's discard."""
    return sum(live[one] * live[other] for one, other in _pairs_for(card) - _pairs_for(thrown))


@Pack.maker
def safe_discard(pack: Pack) -> Question | None:
    """Fox took a discard for a run, and then threw a card away."""
    whole = pack.run(size=4)
    laid, fitting = (whole[:3], whole[3]) if pack.one_in(2) else (whole[1:], whole[0])
    (thrown,) = pack.loose(1, table=[laid])
    # Its twin is safest. Failing that, its rank in a suit whose runs are blocked.
    blocked = pack.level == HARDEST or (pack.level and pack.one_in(2))
    (safe,) = pack.take(Card(thrown.rank, pack.suits(thrown.suit)[0]) if blocked else thrown)
    beside = [c for c in partners(safe) if len(completing(safe, c)) == 2 and c.suit == safe.suit]
    gone = pack.take(*beside * 2) if blocked else ()
    hand = (safe, fitting, *pack.loose(2 + pack.level, (safe, fitting), [laid]))
    meld, live = as_meld(laid), unseen(hand, laid, gone, (thrown,))
    ways = {card: _ways(card, thrown, live) for card in hand if not meld.takes(card)}
    best, top, second = best_of({card: -count for card, count in ways.items()})
    if best != [safe] or -second < CLEARLY_MORE * -top or any(map(meld.takes, gone)):
        return None

    def told(card: Card) -> Message:
        if card not in ways:
            return words("fits-what-fox-laid", card=card, meld=laid)
        if card == thrown:
            return words("twin-is-safe", card=card)
        rank = card.rank == thrown.rank
        return words("pairs-to-fear", card=card, count=ways[card], thrown=thrown, rank=rank)

    show = (
        Row(words("row-fox-laid", card=pack.one_of(*laid)), laid),
        Row(words("row-pile", card=thrown), (*pack.chance.shuffled(gone), thrown)),
        Row(words("row-held"), by_suit(hand), pickable=True),
    )
    hints = words("look-at-foxes-turn"), words("maxim-reading")
    margin = words("next-best-risks", count=-second)
    return which_discard(words("ask-safe-discard"), show, best, told, margin, hints)
