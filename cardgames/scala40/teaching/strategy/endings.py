"""Holding, shedding and opening when Fox is about to close, and how the totals change them."""

from collections import Counter

from cardgames.core.cards import Card, Cards, without
from cardgames.core.showing import Row
from cardgames.core.speech import Message, sentences
from cardgames.core.tasks import HARDEST, Choice, Question
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import ACE, HAND_SIZE, JOKER, KING, words
from cardgames.scala40.engine.melds import arrange, melds_in
from cardgames.scala40.engine.openings import points_of
from cardgames.scala40.engine.rules import OPENING_POINTS, Rules
from cardgames.scala40.engine.scoring import UNOPENED_COST, cost, costs, count_hand
from cardgames.scala40.engine.search import left_over, most_points
from cardgames.scala40.engine.trying import partners
from cardgames.scala40.teaching.drills.pack import Pack
from cardgames.scala40.teaching.goals.tactics import awaited
from cardgames.scala40.teaching.strategy.discards import two_of_a_meld
from cardgames.scala40.teaching.strategy.parts import best_of, by_suit, unseen, which_discard

CLEARLY_LIKELIER = 1.5


def _limit(rules: Rules) -> int:
    assert rules.out_at, "these drills borrow a limit"
    return rules.out_at


def _after_discard(hand: Cards, rules: Rules) -> int:
    """What the hand costs after the discard that saves most."""
    allowed = [c for c in hand if c != JOKER or rules.discard_joker or len(hand) == 1]
    return min(sum(costs(without(hand, [card]), rules)) for card in allowed)


def _next_turn(kept: Cards, live: Counter[Card], rules: Rules) -> Counter[int]:
    """For each cost that four cards can end the next turn on, how many draws lead to it."""
    melding, ends = {*awaited(kept), JOKER}, Counter[int]()
    plain = {cost(card): card for card in live if card not in melding}
    alike = {points: _after_discard((*kept, card), rules) for points, card in plain.items()}
    for drawn, copies in live.items():
        hand = (*kept, drawn)
        if drawn in melding:
            rests = [hand, *(without(hand, meld.cards) for meld in melds_in(hand))]
            ends[min(_after_discard(rest, rules) if rest else 0 for rest in rests)] += copies
        else:
            ends[alike[cost(drawn)]] += copies
    return ends


@Pack.maker
def pair(pack: Pack) -> Question | None:
    """A high pair with one more turn to play: the room left under the limit decides."""
    high = two_of_a_meld(pack, low=9)
    low = pack.take(
        *(Card(rank, pack.suits()[0]) for rank in pack.chance.shuffled(range(2, 8))[:3])
    )
    hand = high + low
    if awaited(hand) != awaited(high) or any(melds_in(hand)):
        return None
    live, limit, small = unseen(hand), _limit(pack.rules), sum(map(cost, low))
    # Either only a meld can save the learner, or shedding can.
    room = pack.between(7, small) if pack.one_in(2) else small + (10, 6, 3)[pack.level]
    outcomes = {card: _next_turn(without(hand, [card]), live, pack.rules) for card in hand}
    saving = {
        c: sum(n for points, n in each.items() if points <= room) for c, each in outcomes.items()
    }
    best, top, second = best_of(saving)
    if top == second or top < CLEARLY_LIKELIER * second:
        return None

    def told(card: Card) -> Message:
        facts = {"room": room, "count": saving[card], "of": live.total()}
        plan = words("sheds-the-pair") if card in high else words("holds-the-pair", pair=high)
        return sentences(plan, words("draws-that-save", **facts))

    ask = words("ask-hold-or-shed", total=limit - 1 - room, limit=limit)
    show = (Row(words("row-nothing-attaches"), by_suit(hand), pickable=True),)
    hints = words("look-at-room", room=room), words("maxim-pair")
    return which_discard(ask, show, best, told, words("next-best-saves", count=second), hints)


@Pack.maker
def joker(pack: Pack) -> Question | None:
    """A joker that could be attached now. Holding it is free if another turn is sure to come."""
    laid = pack.run(pack.between(3, 9), 3 + pack.level)
    loose = pack.loose(3, table=[laid])
    if awaited(loose) or any(card.suit == laid[0].suit for card in loose):
        return None
    kept, thrown = tuple(sorted(loose, key=cost)[:2]), max(loose, key=cost)
    if cost(thrown) in map(cost, kept):
        return None
    hand, has_time = (*by_suit(loose), JOKER), pack.one_in(2)
    if has_time:
        live = unseen(hand, laid)
        count = sum(live[card] for card in {*partners(kept[0]), *partners(kept[1])})
        why = rulebook.CLOSING.allows("joker-closes", (JOKER, *kept), cards=kept, count=count)
    else:
        held, shed = (count_hand(each, True).points for each in ((*kept, JOKER), kept))
        why = rulebook.PENALTY.allows("joker-is-caught", (JOKER,), held=held, shed=shed)
    return Question(
        ask=words("ask-joker-now", time=has_time, card=thrown),
        show=(Row(words("row-on-the-table"), laid), Row(words("row-held"), hand)),
        accepted=("hold" if has_time else "attach",),
        ruling=why,
        look=words("look-at-time"),
        choices=(
            Choice("hold", words("choice-hold-joker")),
            Choice("attach", words("choice-attach-joker")),
        ),
        maxim=words("maxim-joker"),
    )


@Pack.maker
def open_or_wait(pack: Pack) -> Question | None:
    """Fox holds one card. Opening saves the 100, but gives that card new places to go."""
    rules, limit = pack.rules, _limit(pack.rules)
    if pack.level == HARDEST and pack.one_in(8):
        melds = [pack.run(ACE), pack.set(pack.between(9, KING))]
    else:
        melds = [pack.meld(6, KING, pack.between(3, 4)), pack.run(size=pack.between(3, 4))]
    melded = sum(melds, ())
    hand = melded + by_suit(pack.loose(HAND_SIZE + 1 - len(melded), melded, melds))
    best = most_points(hand, rules)
    points, rest = points_of(best, rules), left_over(hand, best)
    too_few = points < OPENING_POINTS - (0, 1, 4)[pack.level]
    if too_few or sorted(rest) != sorted(hand[len(melded) :]):
        return None
    left = _after_discard(rest, rules)
    margin = pack.between(*((8, 20), (3, 8), (0, 2))[pack.level])
    total = limit - left + (margin if pack.one_in(2) else -1 - margin)
    if not max(0, limit - UNOPENED_COST) <= total < limit:
        return None
    facts = {"left": left, "after": total + left, "limit": limit}
    if points < OPENING_POINTS:
        right, why = "cannot", rulebook.OPENING.refuses("too-few-to-open", melded, points=points)
    elif total + left < limit:
        right, why = "open", rulebook.UNOPENED.allows("opening-saves", melded, **facts)
    else:
        table = [meld for cards in melds if (meld := arrange(cards))]
        fits = by_suit(
            tuple(c for c in unseen(hand) if c != JOKER and any(m.takes(c) for m in table))
        )
        right = "wait"
        why = rulebook.UNOPENED.allows("opening-only-helps-fox", melded, cards=fits, **facts)
    return Question(
        ask=words("ask-open-or-wait", total=total, limit=limit),
        show=(Row(words("row-unopened"), hand),),
        accepted=(right,),
        ruling=why,
        look=words("look-at-what-stays"),
        choices=(
            Choice("open", words("choice-open-now")),
            Choice("wait", words("choice-wait")),
            Choice("cannot", words("choice-cannot-open")),
        ),
        maxim=words("maxim-opening"),
    )
