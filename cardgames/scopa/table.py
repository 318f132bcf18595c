"""The Scopa table: choose a card from the hand, choose cards on the table, and play."""

from collections.abc import Sequence
from functools import partial

from cardgames.core.cards import Card, Cards
from cardgames.core.rulings import Event
from cardgames.core.showing import Row, Totals
from cardgames.core.speech import Message, Who, listed
from cardgames.core.tasks import Question, chain
from cardgames.scopa import GAME, Move, Position
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.captures import FIFTEEN, added_up, captures
from cardgames.scopa.engine.deck import total, words, working
from cardgames.scopa.engine.round import View
from cardgames.ui.builder import ScreenBuilder, places_of
from cardgames.ui.game.drop import Drop, on_drop
from cardgames.ui.game.table import ScoreLine, Table, TableActions, cheer, seated
from cardgames.ui.scene import Arrow, Control, Scene, SeatView, Strip

_COUNTS = {
    "cards": ("count-cards", "count-cards-look"),
    "coins": ("count-coins", "count-coins-look"),
}


class ScopaTable(Table[View]):
    """Holds the chosen card and what it is to take."""

    def __init__(self) -> None:
        self._card: Card | None = None
        self._take: list[Card] = []

    def clear(self) -> None:
        self._card, self._take = None, []

    def scene(
        self, ui: ScreenBuilder, view: View, events: Sequence[Event], actions: TableActions | None
    ) -> Scene:
        seats = [self._seat(ui, view, seat) for seat in range(len(view.hand_sizes))]
        held = [self._card] if self._card else []
        hand = ui.cards(
            "hand",
            view.hand,
            choose=partial(self._hold, view, actions) if actions else None,
            chosen=places_of(held, view.hand),
        )
        table = ui.cards(
            "table",
            view.table,
            choose=partial(self._point, view) if actions else None,
            chosen=places_of(self._take, view.table),
        )
        if actions and actions.at_once:
            self._play_at_once(ui, view, actions)
        zone = ui.zone("hand", "your-hand", hand)
        if actions:
            cards = {f"hand-{card}": card for card in view.hand}
            zone["drop"] = on_drop(ui, "drop", cards, partial(self._drop, view, actions))
        dealt = not events or any(event.kind in ("deal", "refill") for event in events)
        return {
            **seated(seats, view.seat, GAME.clockwise),
            "stacks": [ui.stock(view.stock_size)],
            "spread": ui.zone("table", words("table"), table)
            | {"empty": ui.say(words("table-is-empty"))},
            "strip": self._strip(ui, view, events),
            "hand": zone,
            "arrow": _arrow(actions.lit) if actions and actions.lit else None,
            "source": "stock" if dealt else f"seat-{events[0].seat}",
            "cheer": cheer(ui, events, view.seat, {"scopa": words("cheer-scopa")}),
        }

    def _play_at_once(self, ui: ScreenBuilder, view: View, actions: TableActions) -> None:
        """A tap that would leave only one move to make makes it, instead of choosing a card."""
        taps = {f"hand-{card}": (card, self._take) for card in view.hand if card != self._card}
        if self._card:
            free = (card for card in view.table if card not in self._take)
            taps |= {f"table-{card}": (self._card, [*self._take, card]) for card in free}
        for name, (card, chosen) in taps.items():
            takes = captures(card, view.table, view.rules) or [()]
            match [take for take in takes if {*chosen} <= {*take}]:
                case [only]:
                    ui.tap(name, partial(actions.attempt, Move(card, only)))

    def _drop(self, view: View, actions: TableActions, drop: Drop[Card]) -> None:
        """The card takes what it is dropped on, with any table cards that were chosen before."""
        under = [card for card in view.table if drop.place == f"table-{card}"]
        card, chosen = drop.card, tuple(dict.fromkeys([*self._take, *under]))
        takes = [take for take in captures(card, view.table, view.rules) if {*chosen} <= {*take}]
        goal = FIFTEEN if view.rules.capture == "fifteen" else card.rank
        short = total(added_up(card, chosen, view.rules)) < goal
        if actions.at_once and len(takes) == 1:
            actions.attempt(Move(card, takes[0]))
        elif actions.at_once and takes:
            self._card, self._take = card, list(chosen)
            actions.remind(words("choose-what-to-take"))
        elif chosen and short and not actions.at_once:
            self._card, self._take = card, list(chosen)
            actions.remind(words("choose-the-rest"))
        else:
            actions.attempt(Move(card, chosen))

    def is_obvious(self, event: Event, mine: bool) -> bool:
        return event.kind in ("capture", "lay") or event.ruling.rule == rulebook.NEW_HANDS

    def _seat(self, ui: ScreenBuilder, view: View, seat: int) -> SeatView:
        side = seat % len(view.piles)
        pile, sweeps = view.piles[side], view.sweeps[side]
        ours = side == view.seat % len(view.piles)
        notes = [words("partner")] if ours and seat != view.seat else []
        drawn = ui.seat(
            seat,
            view.hand_sizes[seat],
            dealer=seat == view.dealer,
            turn=seat == view.turn and any(view.hand_sizes),
            notes=notes,
        )
        if pile and seat == (view.seat if ours else side):
            label = ui.say(words("pile-label", cards=len(pile), sweeps=len(sweeps)))
            faces = [ui.face(card) for card in sweeps]
            drawn |= {
                "pile": {"count": len(pile), "sweeps": faces},
                "label": f"{drawn['label']}, {label}",
            }
        return drawn

    def _strip(self, ui: ScreenBuilder, view: View, events: Sequence[Event]) -> Strip:
        """Between table and hand: the running sum, or else the cards just taken."""
        if self._take:
            added = added_up(self._card, tuple(self._take), view.rules)
            text = f"{working(added)} = {total(added)}" if len(added) > 1 else str(total(added))
            return {"text": text}
        won = [event for event in events if event.kind in ("capture", "leftovers")]
        cards = tuple(
            card for event in won for card in event.ruling.cards if card not in view.table
        )
        if not cards:
            return {}
        # The leftovers may go to someone other than the player who has just captured.
        takers = {next(n for n, pile in enumerate(view.piles) if card in pile) for card in cards}
        mover = won[0].seat
        one_taker = takers == {mover % len(view.piles)}
        title = words("taken-by", who=Who(mover)) if one_taker else words("just-taken")
        theirs = not one_taker or mover != view.seat
        return {"zone": ui.zone("taken", title, ui.cards("taken", cards)), "theirs": theirs}

    def buttons(self, ui: ScreenBuilder, view: View, actions: TableActions | None) -> list[Control]:
        if not actions:
            return []
        if actions.at_once and not (
            self._card and (self._take or not captures(self._card, view.table, view.rules))
        ):
            return []  # A tap on a card already plays it.
        label = "take" if self._take else "lay-down" if self._card else "play"
        return [ui.button("play", words(label), partial(self._play, actions), primary=True)]

    def _hold(self, view: View, actions: TableActions, place: int) -> None:
        self._card = None if self._card == view.hand[place] else view.hand[place]
        if actions.at_once and self._card and not self._take:
            actions.remind(words("choose-what-to-take"))

    def _point(self, view: View, place: int) -> None:
        card = view.table[place]
        self._take = (
            [c for c in self._take if c != card] if card in self._take else [*self._take, card]
        )

    def _play(self, actions: TableActions) -> None:
        if self._card is None:
            actions.remind(words("choose-your-card"))
        else:
            actions.attempt(Move(self._card, tuple(self._take)))

    def look(self, view: View, plan: Sequence[Move]) -> tuple[Message, Cards]:
        card = plan[0].card
        return words("look-at-card", card=card, value=card.rank), (card,)

    def advise(self, view: View, move: Move, brief: bool) -> tuple[Message, Cards]:
        keys = ("advise-take", "brief-take") if move.take else ("advise-lay-down", "brief-lay-down")
        return words(keys[brief], card=move.card, take=move.take), (move.card, *move.take)

    def name(self, view: View, move: Move) -> Message:
        if not move.take:
            return self.advise(view, move, brief=True)[0]
        return words("present-move-takes", card=move.card, take=move.take)

    def score_lines(self, finished: Position) -> list[ScoreLine]:
        rulings = [award.ruling for award in finished.score().awards]
        # Twenty cards that were merely counted would show nothing.
        return [
            ScoreLine(r.rule.title, r, () if r.rule.id == "cards" else r.cards) for r in rulings
        ]

    def count_it(self, finished: Position, seat: int) -> Question:
        side, score = seat % len(finished.piles), finished.score()
        pile = Row(
            words("your-pile"), tuple(c for c in GAME.deck.cards if c in finished.piles[side])
        )
        counts = [
            Question(words(ask), (pile,), (a.counts[side],), a.ruling, words(look))
            for a in score.awards
            for counted, (ask, look) in _COUNTS.items()
            if a.ruling.rule.id == counted
        ]
        sheet = Totals(tuple((award.ruling.rule.title, award.counts) for award in score.awards))
        won = [
            words("points-from", points=a.points[side], rule=a.ruling.rule.title)
            for a in score.awards
            if a.points[side]
        ]
        points = score.points[side]
        ruling = rulebook.SCOPE.allows("your-round", won=listed(won), points=points)
        ask, look = words("count-points"), words("count-points-look")
        return chain([*counts, Question(ask, (sheet,), (points,), ruling, look)])

    def next_tap(self, view: View, move: Move) -> str:
        if self._card != move.card:
            return f"hand-{move.card}"
        wrong = [card for card in view.table if (card in self._take) != (card in move.take)]
        return f"table-{wrong[0]}" if wrong else "play"


def _arrow(move: Move) -> Arrow:
    heads = [f"table-{card}" for card in move.take]
    return {"tails": [f"hand-{move.card}"], "heads": heads or ["cloth"]}
