"""One moment of a hand of Scala Quaranta, and the moves that lead on from it."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from cardgames.core.errors import enforce
from cardgames.core.frozen import changed
from cardgames.core.notation import read_number, write_parts
from cardgames.core.players import not_a_view
from cardgames.core.rulings import Event, Ruling
from cardgames.core.seats import with_seat
from cardgames.core.speech import Who
from cardgames.scala40.engine import legality, rulebook, turns
from cardgames.scala40.engine.cards import HAND_SIZE
from cardgames.scala40.engine.moves import (
    Back,
    Discard,
    Draw,
    Move,
    TablePlay,
    Take,
    cards_of,
    read_move,
)
from cardgames.scala40.engine.rules import Rules
from cardgames.scala40.engine.scoring import Penalty, Score, count_hand
from cardgames.scala40.engine.state import State
from cardgames.scala40.engine.view import View


@not_a_view(View)
@dataclass(frozen=True, repr=False)
class Position(State):
    """One moment of a hand of Scala Quaranta, with every hidden card. A step gives a new one.

    Seats count from 0 in the order of play, and `turn` and `dealer` are seats. `hands` has one
    entry for each seat, and `melds` holds what is on the table. `stock` has its top card first,
    and `discards` its top card last. `so_far` is the turn in progress, and `events` tells what
    the last step brought about.
    """

    GAME: ClassVar[str] = "scala40"

    undo: "tuple[Position, Move] | None" = field(default=None, compare=False)
    """The position before the last step that may be taken back, and that step."""

    def moves(self) -> list[Move]:
        """Every step that the rules allow now, even one that will have to be taken back."""
        return [*legality.legal_steps(self), *([Back()] if self.undo else [])]

    def check(self, move: Move | str) -> Ruling:
        """The ruling on a move, given as an object or as text. It is true if the move is legal."""
        move = read_move(move)
        if not isinstance(move, Back):
            return legality.check(self, move)
        if self.undo is None:
            return rulebook.TAKE_BACK.refuses("nothing-to-take-back", drawn=self.so_far.drawn)
        before, step = self.undo
        cards = cards_of(step) if isinstance(step, TablePlay) else before.discards[-1:]
        return rulebook.TAKE_BACK.allows("taken-back", cards, cards=cards)

    def play(self, move: Move | str) -> Self:
        """The position after one step. A discard, or an empty hand, also ends the turn."""
        move = read_move(move)
        ruling = enforce(self.check(move))
        events = (Event(type(move).__name__.lower(), self.turn, ruling),)
        if isinstance(move, Back):
            assert self.undo is not None, "the move was checked"
            return changed(self, **{**vars(self.undo[0]), "events": events})
        final = changed(self, events=events, undo=None)
        if isinstance(move, Draw):
            return turns.drawn(final)
        if isinstance(move, Discard):
            return turns.discarded(final, move.card)
        after = turns.taken(final) if isinstance(move, Take) else turns.played_to_table(final, move)
        return changed(after, undo=(self, move)) if after.hand else turns.turn_ended(after)

    def score(self) -> Score:
        """What each hand costs as it stands. A void hand costs nobody anything."""
        return Score(tuple(self._penalty(seat) for seat in range(len(self.hands))))

    def _penalty(self, seat: int) -> Penalty:
        if self.ending == "void":
            return Penalty(0, rulebook.VOID.allows("void"))
        if seat in self.out:
            return Penalty(0, rulebook.MATCH.allows("is-out", who=Who(seat)))
        opened = seat in self.opened or seat == self.closer
        return count_hand(self.hands[seat], opened, self.ending == "closed-in-one", self.rules)

    def view(self, seat: int) -> View:
        """What one seat may know: its own hand, and everything that has been shown to all."""
        seat = read_number(seat, "seat", 0, len(self.hands) - 1)
        pile = self.discards[self.burnt :][-max(self.shown, 1) :]
        return View(
            self.rules,
            seat,
            self.hands[seat],
            tuple(map(len, self.hands)),
            self.melds,
            pile[-1:],
            len(self.stock),
            self.opened,
            self.out,
            self.turn,
            self.dealer,
            self.so_far,
            self.turns,
            pile,
            self.pickups,
            self.totals,
            self.over,
        )

    def check_burn(self, seat: int) -> Ruling:
        """Whether this seat was dealt fourteen cards, and an opponent may burn one now."""
        seat = read_number(seat, "seat", 0, len(self.hands) - 1)
        rule, who = rulebook.FOURTEENTH, Who(seat)
        if not self.rules.burn_fourteenth:
            return rule.refuses("no-burning")
        if self.over or self.so_far.drawn:
            return rule.refuses("burn-between-turns")
        # Cards on the table no longer show whose they were, but the total still shows one too many.
        shared = [*(self.hands[s] for s in self.opened), *(meld.cards for meld in self.melds)]
        extra = sum(map(len, shared)) > HAND_SIZE * len(self.opened)
        held = len(self.hands[seat])
        if not ((extra and held > 1) if seat in self.opened else held > HAND_SIZE):
            return rule.refuses("nothing-to-burn", who=who, count=held)
        return rule.allows("burnt", who=who, count=held - 1)

    def burn(self, seat: int, pick: int) -> Self:
        """Mend a deal of fourteen: card number `pick` of that hand goes under the discards."""
        seat = read_number(seat, "seat", 0, len(self.hands) - 1)
        ruling = enforce(self.check_burn(seat))
        hand = list(self.hands[seat])
        burnt = hand.pop(read_number(pick, "pick", 0, len(hand) - 1))
        return changed(
            self,
            hands=with_seat(self.hands, seat, tuple(hand)),
            discards=(burnt, *self.discards),
            burnt=self.burnt + 1,
            events=(Event("burn", seat, ruling),),
        )

    def under(self, rules: Rules | str) -> Self:
        """The same cards under other rules. The steps of this turn are ruled on again."""
        start, steps = self._turn_so_far()
        house = Rules.read(rules)
        melds = tuple(replace(meld, jokers=house.jokers) for meld in start.melds)
        position = changed(self, **{**vars(start), "rules": house, "melds": melds})
        for step in steps:
            position = position.play(step)
        return position

    def _turn_so_far(self) -> "tuple[Position, list[Move]]":
        if self.undo is None:
            return self, []
        start, steps = self.undo[0]._turn_so_far()
        return start, [*steps, self.undo[1]]

    def __str__(self) -> str:
        """The whole position, hidden cards too, as `scala40.position` reads it."""
        start, steps = self._turn_so_far()
        return write_parts(
            rules=start.rules,
            hands=start.hands,
            melds=[meld.cards for meld in start.melds],
            discards=start.discards,
            stock=start.stock,
            opened=sorted(start.opened),
            out=sorted(start.out) or None,
            turn=start.turn,
            dealer=start.dealer,
            drawn="yes" if start.so_far.drawn else "no",
            turns=start.turns,
            idle_stocks=start.idle_stocks,
            fresh_stock="yes" if start.fresh_stock else "no",
            seed=start.seed,
            ending=start.ending,
            steps=[str(step) for step in steps] or None,
        )

    def __repr__(self) -> str:
        melds = [meld.cards for meld in self.melds] or None
        seen = write_parts(
            rules=self.rules, hand=self.hand, melds=melds, discards=self.discards[-1:]
        )
        return f"<Scala Quaranta {seen}>"

    def _repr_html_(self) -> str:
        return self.view(self.turn)._repr_html_()
