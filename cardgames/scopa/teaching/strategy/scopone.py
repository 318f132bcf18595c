"""Scopone's principles, each in the first plays of a real deal.

A problem says what to aim for and measures every legal move by that, from the cards that the
learner has seen. All the moves that do best are right.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardgames.core.cards import Cards, without
from cardgames.core.drills import UnluckyError
from cardgames.core.speech import Message, sentences
from cardgames.core.tasks import Goal, Puzzle, Task
from cardgames.scopa.engine.captures import captures
from cardgames.scopa.engine.dealing import check_table
from cardgames.scopa.engine.deck import SETTEBELLO, words
from cardgames.scopa.engine.moves import Move
from cardgames.scopa.engine.round import Position
from cardgames.scopa.engine.sweeps import sweepers
from cardgames.scopa.teaching.ask.parts import YOU, unseen
from cardgames.scopa.teaching.drills.pack import Pack
from cardgames.scopa.teaching.prizes import by_merit, won_by
from cardgames.scopa.teaching.strategy.watching import numbers, odd_among, odd_values_of, watched
from cardgames.scopa.teaching.wrong_takes import refused_moves

SEATS, PARTNER = 4, 2
_NOT_SEVEN = (1, 2, 3, 4, 5, 6, 8, 9, 10)


@dataclass(frozen=True)
class Aim:
    """What a problem asks for. The least `cost` is best, and `told` gives a move's reason."""

    ask: Message
    look: Message
    maxim: Message
    cost: Callable[[Move], float]
    told: Callable[[Move], Message]


def _dealt(
    pack: Pack, hand: Cards, table: Cards = (), script: Cards = (), partner: Cards = ()
) -> list[Position]:
    """A deal with these cards in it, and the `script` played up to the learner's turn."""
    rules, leader = pack.rules, -len(script) % SEATS
    if not check_table(table, rules):
        raise UnluckyError
    hands = [script[(seat - leader) % SEATS :: SEATS] for seat in range(SEATS)]
    hands[YOU] += hand
    hands[PARTNER] += partner
    dealt = tuple(tuple(sorted(h + pack.draw(rules.hand_size - len(h)))) for h in hands)
    empty, dealer = ((), ()), (leader - 1) % SEATS
    line = [Position(rules, dealt, pack.mixed(table), (), empty, empty, leader, dealer)]
    for card in script:
        takes = captures(card, line[-1].table, rules)
        line.append(line[-1].play(Move(card, takes[0] if takes else ())))
    return line


def _left(start: Position, move: Move) -> Cards:
    return without(start.table, move.take) if move.take else (*start.table, move.card)


def _problem(line: Sequence[Position], aim: Aim) -> Task | None:
    """None unless there is a real choice, and following the principle throws nothing away."""
    start = line[-1]
    costs = {move: aim.cost(move) for move in start.moves()}
    best = by_merit(start, (move for move in costs if costs[move] == min(costs.values())))
    others = [move for move in costs if move not in best]
    if len(others) < len(best) or any(_is_a_prize(start, move) for move in others):
        return None
    if any(move.card.rank == 7 and not move.take for move in best):
        return None
    if start.table and any(sweepers(_left(start, m), unseen(start), start.rules) for m in best):
        return None

    def explain(start: Position, now: Position) -> Message:
        move = now.since_deal[-1].move
        if move not in best:
            verdict = words("another-does-better")
        elif _richness(start, best[0]) > _richness(start, move):
            verdict = words("richer-does-as-well", card=best[0].card, take=best[0].take)
        else:
            verdict = words("none-does-better")
        return sentences(aim.told(move), verdict)

    goal = Goal(
        aim.ask,
        lambda start, now: now.since_deal[-1].move in best,
        look=aim.look,
        plan=lambda now: best[:1],
        explain=explain,
        slips=refused_moves,
        maxim=aim.maxim,
    )
    return watched(line, words("watch-scopone"), aim.maxim, Puzzle(start, goal))


def _is_a_prize(start: Position, move: Move) -> bool:
    """A scopa, a seven or a long sum, for which a good player might drop any maxim."""
    won = won_by(move)
    return not _left(start, move) or len(won) > 3 or any(card.rank == 7 for card in won)


def _richness(start: Position, move: Move) -> tuple[bool, bool]:
    return SETTEBELLO in won_by(move), _is_a_prize(start, move)


def _parity(line: Sequence[Position], ask: Message, maxim: Message, most: bool) -> Task | None:
    start = line[-1]

    def odd(move: Move) -> list[int]:
        return odd_among(sum(start.piles, won_by(move)))

    def cost(move: Move) -> float:
        return len(odd(move)) * (-1 if most else 1) if move.take else float("inf")

    def told(move: Move) -> Message:
        if not move.take:
            return words("but-takes-nothing", card=move.card)
        return words("odd-after", odd=numbers(odd(move)), count=len(odd(move)))

    costs = {cost(move) for move in start.moves() if move.take}
    if len(costs) < 2 or (most and -min(costs) <= len(odd_values_of(start))):
        return None
    return _problem(line, Aim(ask, words("look-at-pairs-and-sums"), maxim, cost, told))


def _sum_and_equal(pack: Pack) -> tuple[Cards, Cards]:
    """A hand and a table that offer both kinds of capture. The sum comes first in each."""
    summed = pack.worth(pack.between(4, 10))
    table = pack.adding_to(summed[0].rank, 2) + pack.draw(2, low=5)
    return summed + pack.worth(table[-1].rank), table


@Pack.maker
def spariglio(pack: Pack) -> Task | None:
    line = _dealt(pack, *_sum_and_equal(pack), pack.draw(2 * pack.level))
    return _parity(line, words("goal-spariglio"), words("maxim-spariglio"), most=True)


@Pack.maker
def pariglio(pack: Pack) -> Task | None:
    hand, table = _sum_and_equal(pack)
    # Beyond the first level Fox takes the sum, and the same sum comes down again.
    again = (hand[0], *table[:2])
    script = _of_values(pack, [card.rank for card in again]) if pack.level else pack.draw()
    line = _dealt(pack, hand, table, script)
    return _parity(line, words("goal-pariglio"), words("maxim-pariglio"), most=False)


def _takers(start: Position, move: Move, among: Cards, prize: int | None = None) -> Cards:
    """Those of these cards that could capture next, or could win a card worth `prize`."""
    table = _left(start, move)
    able = {
        rank
        for rank, card in {card.rank: card for card in among}.items()
        for take in captures(card, table, start.rules)
        if prize is None or any(won.rank == prize for won in (card, *take))
    }
    return tuple(card for card in among if card.rank in able)


@Pack.maker
def sette(pack: Pack) -> Task | None:
    """A lone seven and a card that would make seven, or else a seven's sum to break up."""
    if pack.level:
        table = pack.adding_to(7, 2) + pack.draw(2, low=(8, 5)[pack.level - 1])
        hand = pack.worth(table[0].rank)
    else:
        table = pack.draw(2, high=3) + pack.draw(2, low=8)
        hand = pack.worth(7) + pack.worth(7 - table[0].rank) + pack.worth(7 - table[1].rank)
    line = _dealt(pack, hand, table)
    start, among = line[-1], unseen(line[-1])
    risks = {move: _takers(start, move, among, prize=7) for move in start.moves()}
    if all(risks.values()) or SETTEBELLO in start.table:
        return None

    def told(move: Move) -> Message:
        if not risks[move]:
            return words("no-seven-to-win")
        card = min(risks[move], key=lambda card: card.rank != 7)
        takes = captures(card, _left(start, move), start.rules)
        take = next(take for take in takes if any(won.rank == 7 for won in (card, *take)))
        return words("seven-to-win", card=card, take=take)

    hints = words("look-for-seven"), words("maxim-sette")
    return _problem(line, Aim(words("goal-sette"), *hints, lambda m: bool(risks[m]), told))


def _fewest_takers(
    line: Sequence[Position], ask: Message, maxim: Message, partner: Cards = ()
) -> Task | None:
    """Leave Fox the least chance to capture. `partner` is known to be in the partner's hand."""
    start = line[-1]
    if not all(_left(start, move) for move in start.moves()):
        return None  # A scopa needs no principle.
    among = without(unseen(start), partner)
    takers = {move: _takers(start, move, among) for move in start.moves()}

    def told(move: Move) -> Message:
        if takers[move]:
            values = sorted({card.rank for card in takers[move]})
            return words("could-take", count=len(takers[move]), values=numbers(values, "or"))
        value = _left(start, move)[0].rank
        return words("only-ours", value=value, partner=any(c.rank == value for c in partner))

    look = words("look-at-what-is-out")
    return _problem(line, Aim(ask, look, maxim, lambda move: len(takers[move]), told))


def _of_values(pack: Pack, values: Sequence[int]) -> Cards:
    return sum((pack.worth(value) for value in values), ())


@Pack.maker
def doppia(pack: Pack) -> Task | None:
    """One pair among single cards, then three of a kind among pairs."""
    most, *others = pack.chance.shuffled(_NOT_SEVEN)
    values = [most] * (2 + bool(pack.level)) + others[: pack.level] + [7, *others]
    line = _dealt(pack, _of_values(pack, values[: pack.rules.hand_size]))
    return _fewest_takers(line, words("goal-doppia"), words("maxim-doppia"))


@Pack.maker
def compagno(pack: Pack) -> Task | None:
    theirs, mine, *others = pack.chance.shuffled(_NOT_SEVEN)
    earlier = pack.worth(mine, 2) if pack.level else ()
    script, partner = earlier + pack.worth(theirs, 2), pack.worth(theirs)
    hand = _of_values(pack, [theirs, *[mine] * bool(earlier), *others[:1] * 2])
    line = _dealt(pack, hand, (), script, partner)
    if {card.rank for card in line[-1].hand} - {card.rank for card in unseen(line[-1])}:
        return None  # A carta franca would be as safe, with no need to read the partner.
    return _fewest_takers(line, words("goal-compagno"), words("maxim-compagno"), partner)


@Pack.maker
def franca(pack: Pack) -> Task | None:
    """Two of a value have gone, and the learner holds the other two, among other pairs."""
    free, theirs, *others = pack.chance.shuffled(_NOT_SEVEN)
    script = pack.worth(free, 2) + pack.worth(theirs, 2)
    partner = pack.worth(theirs, 2)
    hand = _of_values(pack, [free, free, *others[:1] * (2 + bool(pack.level)), *others[1:2] * 2])
    line = _dealt(pack, hand, (), script, partner)
    return _fewest_takers(line, words("goal-franca"), words("maxim-franca"))


@Pack.maker
def mulinello(pack: Pack) -> Task | None:
    """The learner's safe card is down, and the partner has taken what Fox had to lay."""
    free, foxs, cats, *_ = pack.chance.shuffled(_NOT_SEVEN)
    script = pack.worth(free, 3) + pack.worth(foxs, 2) + pack.worth(cats)
    line = _dealt(pack, _of_values(pack, [free, cats]), (), script)
    return _fewest_takers(line, words("goal-mulinello"), words("maxim-mulinello"))
