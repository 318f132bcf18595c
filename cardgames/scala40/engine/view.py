"""What one seat may know, and the steps that are open to it."""

from dataclasses import dataclass, field

from cardgames.art.notebook import table_html
from cardgames.core.cards import Cards
from cardgames.core.errors import ImpossibleError
from cardgames.core.players import refuse_position
from cardgames.core.speech import Who
from cardgames.scala40.engine.cards import HAND_SIZE, words
from cardgames.scala40.engine.legality import legal_steps, may_discard
from cardgames.scala40.engine.melds import Meld, melds_in
from cardgames.scala40.engine.moves import Discard, Draw, Move
from cardgames.scala40.engine.planning import plans
from cardgames.scala40.engine.rules import OPENING_POINTS, Rules
from cardgames.scala40.engine.state import Pickups, SoFar, State
from cardgames.scala40.engine.trying import allowed, stepped


@dataclass(frozen=True)
class View:
    """What one seat may know. A strategy is given this, and returns one of its `moves()`.

    A turn is several steps: draw or take, any plays to the table, then a discard. `so_far` says how
    far it has got. `hand` is the hand of `seat`, `melds` is the table, and `discards` is just the
    top discard. Of the hidden cards it knows only `hand_sizes` and `stock_size`. `opened` and `out`
    are sets of seats, and `totals` is the match's score, from its second round on.
    """

    rules: Rules
    seat: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    melds: tuple[Meld, ...]
    discards: Cards
    stock_size: int
    opened: frozenset[int]
    out: frozenset[int]
    turn: int
    dealer: int
    so_far: SoFar
    turns: int = 0
    pile: Cards = field(default=(), compare=False)
    """The discards that were seen face up and are still in the pile, the top one last."""
    pickups: Pickups = field(default=(), compare=False)
    totals: tuple[int, ...] = field(default=(), compare=False)
    over: bool = field(default=False, compare=False)

    def moves(self) -> list[Move]:
        """The legal steps from which the turn can still end. There are none out of turn."""
        if self.turn != self.seat or self.over:
            return []
        state = imagined(self)
        steps = legal_steps(state)
        final: list[Move] = [step for step in steps if isinstance(step, Draw | Discard)]
        # Most hands cannot open at all, and one search shows that for every meld at once.
        if final == steps or (self.so_far.drawn and not state.is_open and not _can_lay(state)):
            return final
        return [
            step
            for step in steps
            if isinstance(step, Draw | Discard) or can_end(stepped(state, step))
        ]

    def _repr_html_(self) -> str:
        rows = [(words("meld-number", number=n), meld.cards) for n, meld in enumerate(self.melds)]
        rows.append((words("discard-pile"), self.discards))
        rows.append((words("hand-of", who=Who(self.seat)), self.hand))
        return table_html(words("caption", rules=str(self.rules), stock=self.stock_size), rows)


def imagined(view: View) -> State:
    """The position with every hidden card left out. No rule of a turn looks at one."""
    refuse_position(view)
    if view.turn != view.seat or not view.hand:
        raise ImpossibleError(words("coach-no-turn", who=Who(view.seat)))
    hands = tuple(view.hand if seat == view.seat else () for seat in range(len(view.hand_sizes)))
    return State(
        view.rules,
        hands,
        stock=(),
        discards=view.discards,
        turn=view.seat,
        dealer=view.dealer,
        seed=0,
        melds=view.melds,
        opened=view.opened,
        out=view.out,
        turns=view.turns,
        so_far=view.so_far,
    )


def _can_lay(state: State) -> bool:
    """Whether a player who is short of the 40 can put any more cards on the table for good."""
    if not state.so_far.new_melds:
        melds = list(melds_in(state.hand, rules=state.rules))
        too_few = sum(len(meld.cards) for meld in melds) < HAND_SIZE
        if too_few and sum(meld.points(state.rules) for meld in melds) < OPENING_POINTS:
            return False
    return any(plan.pieces and allowed(state, plan.whole_turn(state)) for plan in plans(state))


def can_end(state: State) -> bool:
    """Whether a player who has drawn can finish the turn without taking a step back."""
    if not state.hand or may_discard(state):
        return True
    return any(allowed(state, plan.whole_turn(state)) for plan in plans(state))
