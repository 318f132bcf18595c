"""What anyone at the table could work out about one play, and the form that reasons take."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cardgames.core.cards import Card, Cards
from cardgames.core.coaching import Reason
from cardgames.core.speech import Message, listed
from cardgames.scopa.bots.bits import OF_RANK, RANK, RANKS, mask, unmask
from cardgames.scopa.bots.board import Play, as_move
from cardgames.scopa.bots.glance import Glance, none_held
from cardgames.scopa.engine.deck import ACE, SETTEBELLO, total, words, working
from cardgames.scopa.engine.moves import Move

FACE = SETTEBELLO
"""Any card. Its face tells a sentence which pack is drawn: a horse and coins, or a queen."""
_UNSAID = ("move", "better", "line", "worse_line")
_LONGEST_SUM = 3
_TRUST = 0.75  # How far a capture that was passed over shows that a card is not held.


def reason(key: str, cards: Cards = (), /, **facts: object) -> Reason:
    """The sentence is made from the facts and nothing else, so checking them checks it."""
    said = {name: _said(name, fact) for name, fact in facts.items() if name not in _UNSAID}
    return Reason(key.removeprefix("coach-"), words(key, face=FACE, **said), cards, facts)


def _said(name: str, fact: object) -> object:
    if name == "ranks" and isinstance(fact, list):
        return listed([words("coach-a-rank", rank=rank, face=FACE) for rank in fact], "or")
    if name == "odd" and isinstance(fact, list):
        return listed([words("coach-the-ranks", rank=rank, face=FACE) for rank in fact])
    if name == "double":
        return words("coach-ranks", rank=fact, face=FACE)
    if name == "take" and isinstance(fact, tuple) and len(fact) > 1:
        return working(fact)
    if name == "leaves" and isinstance(fact, tuple):
        several = "coach-left-sum" if len(fact) <= _LONGEST_SUM else "coach-left-total"
        key = "coach-left-one" if len(fact) == 1 else several
        return words(key, rank=fact[0].rank, sum=working(fact), total=total(fact), face=FACE)
    return fact


@dataclass(frozen=True)
class Point:
    """One way in which a play is better than another."""

    topic: str
    weight: float
    """Roughly how many points it accounts for."""
    merit: Reason | None
    drawback: Reason | None
    """What is wrong with the other play."""
    card: Card | None = None
    """The card that it is all about, if there is one."""


def names_play(drawback: Reason) -> bool:
    return "play" in drawback.message.args


def instead(drawback: Reason) -> Reason:
    """The same drawback, said while another play is being advised."""
    return _opening(drawback, _naming(drawback.facts["move"], instead=True))


def also(drawback: Reason) -> Reason:
    """The same drawback, said after another of the same play."""
    return _opening(drawback, words("coach-also")) if names_play(drawback) else drawback


def _opening(drawback: Reason, play: Message) -> Reason:
    message = drawback.message
    return replace(drawback, message=words(message.key, **{**message.args, "play": play}))


def _naming(move: object, instead: bool = False) -> Message:
    assert isinstance(move, Move)
    if move.take:
        return words("coach-taking", what=_said("take", move.take), instead=instead)
    return words("coach-laying", what=move.card, instead=instead)


class Outlook:
    def __init__(self, glance: Glance, play: Play) -> None:
        self.glance, self.play, self.move = glance, play, as_move(play)
        self.board = board = glance.board
        rules = board.rules
        self.state = state = board.after(board.start, *play)
        self.won = sum(play) if play[1] else 0
        self.laid = play[0] - (play[0] & self.won)
        self.table = unmask(state.table)
        self.total = total(self.table)
        self.kept = board.hand - play[0]
        sweeps_score = rules.point_per_scopa or rules.most_scope
        self.sweep = sweeps_score and state.sweeps != board.start.sweeps
        self.next_seat, self._held = board.next_up(state)
        self.known_table = not board.over(state) and not board.refills(board.start, state)
        rival_is_next = self.next_seat % board.sides != board.standing.side
        self.exposed = self.known_table and rival_is_next and not board.is_crowded(state.table)
        """An opponent plays next, on the table as it is left, and all its captures are listed."""
        takes = board.takes(state.table)
        self.threats = {r: takes[r] for r in RANKS if self.exposed and takes[r] and self.out([r])}
        """What the cards still out could take."""
        self.sweepers = [rank for rank in RANKS if board.sweepers(state.table) & OF_RANK[rank]]
        """The ranks that could sweep the table: one at most, unless an ace's sweep is a scopa."""
        # Where a sum takes the whole table but a house rule gives no scopa, no sweep is at stake.
        barred = not self.sweepers and any(state.table in ways for ways in takes[ACE + 1 :])
        at_stake = self.exposed and sweeps_score and bool(state.table) and not barred
        self.sweep_at_stake = at_stake and board.scopa_counts(state)
        self.sweeper = max(self.sweepers, key=lambda rank: self.out([rank]), default=0)

    def out(self, ranks: Iterable[int]) -> int:
        """How many cards of these ranks the seat has not seen."""
        return sum((self.board.unseen & OF_RANK[rank]).bit_count() for rank in ranks)

    def chance(self, ranks: Iterable[int]) -> float:
        """How likely the next player is to hold one of these ranks."""
        among, ranks = self.board.unseen.bit_count(), list(ranks)
        likely = [rank for rank in ranks if not self.passed_over(rank)]
        trusting, wary = (none_held(self.out(r), among, self._held) for r in (likely, ranks))
        return 1 - _TRUST * trusting - (1 - _TRUST) * wary

    def takers(self, cards: int) -> list[int]:
        """The ranks still out that could take one of these cards."""
        return [rank for rank, takes in self.threats.items() if any(t & cards for t in takes)]

    def passed_over(self, rank: int) -> bool:
        """Whether the next player laid a card from this hand when this rank could have taken."""
        same_hand = self.state.played < len(self.board.order)
        return (
            same_hand
            and not self.board.all_known
            and any(
                seat == self.next_seat and not move.take and self.board.takes(mask(table))[rank]
                for seat, move, table in self.board.view.since_deal
            )
        )

    def follow_up(self) -> tuple[float, Play]:
        """The best capture that a kept card could make on this table, and its worth."""
        plays = self.board.plays(self.state.table, self.kept)
        worth = self.glance.worth
        return max(((worth[c] + worth[t], (c, t)) for c, t in plays if t), default=(0, (0, 0)))

    def merit(self, key: str, cards: Cards = (), /, **facts: object) -> Reason:
        return reason(key, cards, move=self.move, **facts)

    def fault(self, key: str, cards: Cards = (), /, **facts: object) -> Reason:
        """A drawback whose sentence begins by naming this play."""
        made = reason(key, cards, move=self.move, **facts)
        return _opening(made, _naming(self.move))

    def misses(self, key: str, better: "Outlook", cards: Cards = (), /, **facts: object) -> Reason:
        """A drawback that lies in what a better play would have done."""
        return reason(key, cards, move=self.move, better=better.move, **facts)

    @property
    def rank(self) -> int:
        return RANK[self.play[0]]
