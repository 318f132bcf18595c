"""One moment of a round of Scopa, and how a move leads to the next."""

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, Self

from cardgames.art.notebook import DrawnCards, table_html
from cardgames.core.cards import Cards, without
from cardgames.core.errors import enforce
from cardgames.core.frozen import changed
from cardgames.core.notation import read_number, write_parts
from cardgames.core.players import not_a_view
from cardgames.core.rulings import Event, Ruling
from cardgames.core.seats import deal_out, from_seat, with_seat
from cardgames.core.speech import Who
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.captures import captures, check_capture
from cardgames.scopa.engine.deck import words
from cardgames.scopa.engine.moves import Move, known_move, read_move
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import Score, score_piles
from cardgames.scopa.engine.sweeps import check_sweep

REFILL_SIZE = 4


class Played(NamedTuple):
    """A move that everyone saw, and the table that it was made on."""

    seat: int
    move: Move
    table: Cards


@dataclass(frozen=True)
class View:
    """What one seat may know. A strategy is given this, and returns one of its `moves()`.

    `hand` is the hand of `seat`, and `table` holds the cards face up. Of the hidden cards it knows
    only `hand_sizes` and `stock_size`. Every captured card was seen, so `piles` and `sweeps` are
    here for each side; this seat's side is `seat % len(piles)`. `last_capture` is the side that
    captured last, `since_deal` holds the moves made from the present hands, and `totals` is the
    match's score, from its second round on.
    """

    rules: Rules
    seat: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    table: Cards
    stock_size: int
    piles: tuple[Cards, ...]
    sweeps: tuple[Cards, ...]
    turn: int
    dealer: int
    last_capture: int | None
    since_deal: tuple[Played, ...] = field(default=(), compare=False)
    totals: tuple[int, ...] = field(default=(), compare=False)

    def moves(self) -> list[Move]:
        """Every legal move of this seat. There are none out of turn."""
        return _moves(self.hand, self.table, self.rules) if self.seat == self.turn else []

    def _repr_html_(self) -> str:
        if any(self.hand_sizes):
            rows = [(words("table"), self.table), (words("hand-of", who=Who(self.seat)), self.hand)]
        else:
            teams = len(self.piles) < len(self.hand_sizes)
            rows = [(words("pile-of", who=Who(s, teams)), p) for s, p in enumerate(self.piles)]
        return table_html(words("caption", rules=str(self.rules), stock=self.stock_size), rows)


def _moves(hand: Cards, table: Cards, rules: Rules) -> list[Move]:
    return [
        known_move(card, take) for card in hand for take in captures(card, table, rules) or [()]
    ]


@not_a_view(View)
@dataclass(frozen=True, repr=False)
class Position:
    """One moment of a round of Scopa, with every hidden card. Playing a move gives a new one.

    Seats count from 0 in the order of play, and `turn` and `dealer` are seats. `hands` has one
    entry for each seat, and `piles` and `sweeps` one for each side. Seat `n` scores for side
    `n % len(piles)`. `events` tells what the last move brought about.
    """

    GAME: ClassVar[str] = "scopa"

    rules: Rules
    hands: tuple[Cards, ...]
    table: Cards
    stock: Cards
    """The top card first."""
    piles: tuple[Cards, ...]
    sweeps: tuple[Cards, ...]
    """For each side, the cards of its pile that made a scopa."""
    turn: int
    dealer: int
    last_capture: int | None = None
    """The side that captured last."""
    aside: Cards = ()
    """Cards that a position set up from text leaves out of play."""
    events: tuple[Event, ...] = field(default=(), compare=False)
    since_deal: tuple[Played, ...] = field(default=(), compare=False)
    """The moves made from the hands now held. They hint at the cards that were kept."""
    totals: tuple[int, ...] = field(default=(), compare=False)
    """The match's score at the deal. A first round, or one outside a match, has none."""

    @property
    def hand(self) -> Cards:
        """The hand of the player whose turn it is."""
        return DrawnCards(self.hands[self.turn])

    @property
    def over(self) -> bool:
        """Whether every card has been played."""
        return not any(self.hands)

    def moves(self) -> list[Move]:
        """Every legal move of the player whose turn it is."""
        return _moves(self.hands[self.turn], self.table, self.rules)

    def check(self, move: Move | str) -> Ruling:
        """The ruling on a move, given as an object or as text. It is true if the move is legal."""
        move = read_move(move)
        hand = self.hands[self.turn]
        if self.over:
            return rulebook.ONE_CARD.refuses("round-over")
        if move.card not in hand:
            return rulebook.ONE_CARD.refuses("not-in-hand", (move.card,), card=move.card)
        if move.take and (held := [c for c in move.take if c in hand and c != move.card]):
            both = (move.card, *held)
            return rulebook.ONE_CARD.refuses("hand-cards-added", both, cards=both)
        return check_capture(move.card, move.take, self.table, self.rules)

    def play(self, move: Move | str) -> Self:
        """The position after this move and all that follows by itself: refill, deal, leftovers."""
        move = read_move(move)
        ruling = enforce(self.check(move))
        seat, card, take = self.turn, move.card, move.take
        hands = with_seat(self.hands, seat, without(self.hands[seat], [card]))
        piles, last_capture = self.piles, self.last_capture
        if take:
            side = last_capture = self._side
            piles = with_seat(piles, side, (*piles[side], *take, card))
        after = changed(
            self,
            hands=hands,
            table=without(self.table, take) if take else (*self.table, card),
            piles=piles,
            last_capture=last_capture,
            events=(Event("capture" if take else "lay", seat, ruling),),
            since_deal=(*self.since_deal, Played(seat, move, self.table)),
        )
        if not after.table:
            after = after._swept(move)
        if any(hands):
            return after._pass_turn(seat + 1)
        return after._new_hands() if after.stock else after._leftovers()

    def score(self) -> Score:
        """The points for the piles as they stand."""
        sweeps = [len(made) for made in self.sweeps]
        return score_piles(self.piles, sweeps, self.rules, teams=self._teams)

    def view(self, seat: int) -> View:
        """What one seat may know: its own hand, and everything that has been shown to all."""
        seat = read_number(seat, "seat", 0, len(self.hands) - 1)
        return View(
            self.rules,
            seat,
            self.hands[seat],
            tuple(map(len, self.hands)),
            self.table,
            len(self.stock),
            self.piles,
            self.sweeps,
            self.turn,
            self.dealer,
            self.last_capture,
            self.since_deal,
            self.totals,
        )

    def under(self, rules: Rules | str) -> Self:
        """The same cards under other rules."""
        return changed(self, rules=Rules.read(rules))

    def all_cards(self) -> Cards:
        """Every card of the deck, wherever it lies."""
        return sum((*self.hands, *self.piles), self.table + self.stock + self.aside)

    @property
    def _side(self) -> int:
        return self.turn % len(self.piles)

    @property
    def _teams(self) -> bool:
        return len(self.piles) < len(self.hands)

    def _tell(self, kind: str, ruling: Ruling) -> Self:
        return changed(self, events=(*self.events, Event(kind, self.turn, ruling)))

    def _swept(self, move: Move) -> Self:
        ruling = check_sweep(move.card, move.take, self.rules, last=self.over and not self.stock)
        if not ruling:
            return self._tell("no-scopa", changed(ruling, ok=True))  # The capture still stands.
        sweeps = with_seat(self.sweeps, self._side, (*self.sweeps[self._side], move.card))
        after = changed(self, sweeps=sweeps)._tell("scopa", ruling)
        if not (self.rules.refill and self.stock):
            return after
        fresh = self.stock[:REFILL_SIZE]
        ruling = rulebook.REFILL.allows(
            "refill", fresh, cards=fresh, short=len(fresh) < REFILL_SIZE
        )
        return changed(after, table=fresh, stock=self.stock[REFILL_SIZE:])._tell("refill", ruling)

    def _pass_turn(self, first: int) -> Self:
        # After a short deal some hands are empty, and those players are passed over.
        turn = first % len(self.hands)
        while not self.hands[turn]:
            turn = (turn + 1) % len(self.hands)
        return changed(self, turn=turn)

    def _new_hands(self) -> Self:
        players, each = len(self.hands), self.rules.hand_size
        hands, stock = deal_out(self.stock, from_seat(self.dealer + 1, players), each, players)
        if len(self.stock) >= each * players:
            ruling = rulebook.NEW_HANDS.allows("new-hands", each=each)
        else:
            uneven = len(self.stock) % players != 0
            ruling = rulebook.SHORT_STOCK.allows("short-deal", left=len(self.stock), uneven=uneven)
        after = changed(self, hands=hands, stock=stock, since_deal=())._tell("deal", ruling)
        return after._pass_turn(self.dealer + 1)

    def _leftovers(self) -> Self:
        if not self.table:
            return self
        side = self._side if self.rules.leftovers == "play" else self.last_capture
        if side is None:
            return self._tell(
                "leftovers", rulebook.LEFTOVERS.allows("leftovers-nobody", self.table)
            )
        ruling = rulebook.LEFTOVERS.allows(
            "leftovers-play" if self.rules.leftovers == "play" else "leftovers-capture",
            self.table,
            cards=self.table,
            who=Who(side, self._teams),
        )
        piles = with_seat(self.piles, side, self.piles[side] + self.table)
        return changed(self, piles=piles, table=())._tell("leftovers", ruling)

    def __str__(self) -> str:
        """The whole position, hidden cards too, as `scopa.position` reads it."""
        return write_parts(
            rules=self.rules,
            hands=self.hands,
            table=self.table,
            stock=self.stock,
            piles=self.piles,
            sweeps=self.sweeps if any(self.sweeps) else None,
            turn=self.turn,
            dealer=self.dealer,
            last_capture=self.last_capture,
        )

    def __repr__(self) -> str:
        return f"<Scopa {write_parts(rules=self.rules, hand=self.hand, table=self.table)}>"

    def _repr_html_(self) -> str:
        return self.view(self.turn)._repr_html_()
