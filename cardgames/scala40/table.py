"""The Scala Quaranta table: draw, build melds, attach, swap, take back and discard."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from cardgames.core.cards import Card, Cards, codes
from cardgames.core.rulings import Event
from cardgames.core.showing import Row
from cardgames.core.speech import Message, Who
from cardgames.core.tasks import Question
from cardgames.scala40 import GAME, Position
from cardgames.scala40.engine.cards import JOKER, words
from cardgames.scala40.engine.melds import Meld, arrange, arrangements
from cardgames.scala40.engine.moves import Attach, Back, Discard, Draw, Lay, Move, Swap, Take
from cardgames.scala40.engine.rules import OPENING_POINTS
from cardgames.scala40.engine.view import View
from cardgames.ui.builder import ScreenBuilder, card_ids, places_of
from cardgames.ui.game.arranged_hand import ArrangedHand, by_suit
from cardgames.ui.game.table import ScoreLine, Table, TableActions, cheer, seated
from cardgames.ui.scene import Control, MeldView, MoveChoice, Scene, SeatView, Stack, Strip
from cardgames.ui.speech import words as ui_words

_CHEERS = {"close": words("cheer-close"), "open": words("cheer-open")}
# Each move as an instruction: with the taps that make it, and without.
_ADVICE = {
    Draw: ("advise-draw", "advise-draw"),
    Take: ("advise-take-discard", "advise-take-discard"),
    Back: ("advise-back", "advise-back"),
    Lay: ("advise-lay", "brief-lay"),
    Attach: ("advise-attach", "brief-attach"),
    Swap: ("advise-swap", "brief-swap"),
    Discard: ("advise-discard", "brief-discard"),
}
_NAMES = {Draw: "present-move-draw", Take: "present-move-take", Back: "present-move-back"}


@dataclass(frozen=True)
class _PossibleMove:
    """One of several moves that the same taps could mean."""

    move: Move
    label: Message
    cards: Cards


class Scala40Table(Table[View]):
    """Holds the hand as it is arranged, and the moves that the last tap could mean."""

    def __init__(self) -> None:
        self._hand = ArrangedHand()
        self._ways: list[_PossibleMove] = []

    def clear(self) -> None:
        self._hand.chosen, self._ways = set(), []

    @property
    def arrangement(self) -> str:
        return f"{self._hand.sorted_by}:{codes(self._hand.cards)}"

    def arrange(self, arrangement: str) -> None:
        order, _, cards = arrangement.partition(":")
        self._hand.cards, self._hand.chosen = GAME.deck.read(cards), set()
        self._hand.sorted_by = "rank" if order == "rank" else "suit"

    def follow(self, view: View) -> None:
        self._hand.follow(view.hand)

    def scene(
        self, ui: ScreenBuilder, view: View, events: Sequence[Event], actions: TableActions | None
    ) -> Scene:
        seats = [self._seat(ui, view, seat) for seat in range(len(view.hand_sizes))]
        kinds = [event.kind for event in events]
        mover = events[0].seat if events else view.seat

        # Twins look alike, so a mark goes first to where a ruling most likely means it.
        whole = [n for n, meld in enumerate(view.melds) if _within(meld.cards, ui.marks)]
        melds = {n: self._meld(ui, view, n, actions) for n in whole[-1:]}
        at_pile = "discard" in kinds or (not view.so_far.drawn and len(ui.marks) == 1)
        discards = self._discards(ui, view, actions) if at_pile else None
        choose = self._choose if actions else None
        hand = ui.cards("hand", self._hand.cards, choose=choose, chosen=self._hand.chosen)
        for n in reversed(range(len(view.melds))):
            melds[n] = melds.get(n) or self._meld(ui, view, n, actions)
        stock = ui.stock(view.stock_size, partial(actions.attempt, Draw()) if actions else None)
        return {
            **seated(seats, view.seat, GAME.clockwise),
            "stacks": [stock, discards or self._discards(ui, view, actions)],
            "melds": {
                "title": ui.say(words("melds")),
                "empty": ui.say(words("no-melds")),
                "melds": [melds[n] for n in sorted(melds)],
            },
            "strip": self._meter(ui, view),
            "hand": ui.zone("hand", "your-hand", hand) | {"large": True},
            "tools": self._tools(ui, actions),
            "ways": self._offer(ui, actions) if self._ways and actions else None,
            "source": "stock" if mover == view.seat else f"seat-{mover}",
            "cheer": cheer(ui, events, view.seat, _CHEERS),
        }

    def _seat(self, ui: ScreenBuilder, view: View, seat: int) -> SeatView:
        state = "has-opened" if seat in view.opened else "not-opened"
        # The meter already tells the learner whether they have opened.
        notes = [] if seat == view.seat else [words(state)]
        drawn = ui.seat(
            seat,
            view.hand_sizes[seat],
            dealer=seat == view.dealer,
            turn=seat == view.turn,
            notes=[words("seat-is-out")] if seat in view.out else notes,
        )
        return drawn if seat in view.out else drawn | {"ticked": seat in view.opened}

    def _discards(self, ui: ScreenBuilder, view: View, actions: TableActions | None) -> Stack:
        top = view.discards[-1:]
        act = partial(self._tap_discards, view, actions) if actions else None
        return {
            "id": "discards",
            "title": ui.say(words("discards-title")),
            "label": ui.say(words("discards-with", card=top)),
            "cards": ui.cards("discards", top),
            "tap": ui.tap("discards", act),
        }

    def _meld(
        self, ui: ScreenBuilder, view: View, number: int, actions: TableActions | None
    ) -> MeldView:
        meld, name = view.melds[number], f"meld-{number}"
        new = number >= len(view.melds) - view.so_far.new_melds
        points = meld.points(view.rules)
        label = words("meld-label", run=meld.is_run, cards=meld.cards, new=new, points=points)
        act = partial(self._tap_meld, number, meld, actions) if actions else None
        return {
            "id": name,
            "label": ui.say(label),
            "cards": ui.cards(name, meld.cards),
            "points": points if new else None,
            "tap": ui.tap(name, act),
        }

    def _meter(self, ui: ScreenBuilder, view: View) -> Strip:
        meld = arrange(self._hand.selection, view.rules)
        chosen = ui.say(words("chosen-worth", points=meld.points(view.rules))) if meld else None
        if view.seat in view.opened or view.turn != view.seat:
            return {"text": chosen}
        laid = view.so_far.laid
        label = ui.say(words("toward-40", points=laid))
        return {"text": chosen, "meter": {"label": label, "value": laid, "max": OPENING_POINTS}}

    def _tools(self, ui: ScreenBuilder, actions: TableActions | None) -> list[Control]:
        hand, moving = self._hand, bool(actions and self._hand.chosen)
        sort = "sort-by-rank" if hand.sorted_by == "suit" else "sort-by-suit"
        left = partial(hand.shift, -1) if moving else None
        right = partial(hand.shift, 1) if moving else None
        back = partial(actions.attempt, Back()) if actions else None
        return [
            ui.button("sort", words(sort), hand.sort, steady=True, icon="sort"),
            ui.button("left", words("move-left"), left, steady=True, icon="left"),
            ui.button("right", words("move-right"), right, steady=True, icon="right"),
            ui.button("back", words("take-back"), back),
        ]

    def _offer(self, ui: ScreenBuilder, actions: TableActions) -> MoveChoice:
        ways = [
            ui.button(
                f"way-{n}",
                way.label,
                partial(actions.attempt, way.move),
                cards=ui.cards(f"way-{n}", way.cards),
            )
            for n, way in enumerate(self._ways)
        ]
        title = "where-joker" if isinstance(self._ways[0].move, Lay) else "where-card"
        return {
            "title": ui.say(words(title)),
            "buttons": ways,
            "cancel": ui.button("cancel", words("cancel"), self._ways.clear),
        }

    def buttons(self, ui: ScreenBuilder, view: View, actions: TableActions | None) -> list[Control]:
        chosen = len(self._hand.chosen)
        # One card might as well be meant for a meld on the table, so then neither button leads.
        only_a_discard = chosen == 1 and not (
            view.so_far.new_melds or (view.melds and view.seat in view.opened)
        )
        lay = partial(self._lay, view, actions) if actions else None
        discard = partial(self._discard, actions) if actions else None
        return [
            ui.button("lay", words("lay-meld"), lay, primary=chosen > 2),
            ui.button("discard", words("discard"), discard, primary=only_a_discard),
        ]

    def _choose(self, place: int) -> None:
        self._hand.choose(place)
        self._ways = []

    def _tap_discards(self, view: View, actions: TableActions) -> None:
        if view.so_far.drawn and self._hand.chosen:
            self._discard(actions)
        else:
            actions.attempt(Take())

    def _discard(self, actions: TableActions) -> None:
        if len(self._hand.chosen) == 1:
            actions.attempt(Discard(*self._hand.selection))
        else:
            actions.remind(words("choose-one-to-discard"))

    def _lay(self, view: View, actions: TableActions) -> None:
        cards = tuple(sorted(self._hand.selection))
        melds = arrangements(cards, view.rules)
        if not cards:
            actions.remind(words("choose-cards-to-lay"))
        elif len(melds) > 1:
            self._ways = [
                _PossibleMove(
                    Lay(m.cards),
                    words("way-to-lay", cards=m.cards, points=m.points(view.rules)),
                    m.cards,
                )
                for m in reversed(melds)
            ]
        else:
            actions.attempt(Lay(melds[0].cards if melds else cards))

    def _tap_meld(self, number: int, meld: Meld, actions: TableActions) -> None:
        if len(self._hand.chosen) != 1:
            actions.remind(words("choose-one-to-attach"))
            return
        (card,) = self._hand.selection
        below, above = (card, *meld.cards), (*meld.cards, card)
        if meld.is_run:
            ways = [
                _PossibleMove(Attach(card, number, "low"), words("attach-low"), below),
                _PossibleMove(Attach(card, number, "high"), words("attach-high"), above),
            ]
        else:
            ways = [_PossibleMove(Attach(card, number), words("attach-to-set"), above)]
        if JOKER in meld.cards:
            at, freed = meld.cards.index(JOKER), meld.swapped(card) if meld.is_run else None
            swapped = freed.cards if freed else (*meld.cards[:at], card, *meld.cards[at + 1 :])
            ways.append(_PossibleMove(Swap(card, number), words("swap-joker"), swapped))
        if actions.at_once:
            # With no way that fits, the engine is left to say why not.
            fitting = [way for way in ways if _fits(way.move, meld)]
            ways = fitting or [replace(ways[0], move=Attach(card, number))]
        if len(ways) > 1:
            self._ways = ways
        else:
            actions.attempt(ways[0].move)

    def is_obvious(self, event: Event, mine: bool) -> bool:
        return event.kind in ("draw", "discard", "lay", "back") or (mine and event.kind == "attach")

    def can_take_back(self, move: Move) -> bool:
        return not isinstance(move, Draw | Discard)

    def reveals(self, move: Move) -> bool:
        return isinstance(move, Draw)

    def look(self, view: View, plan: Sequence[Move]) -> tuple[Message, Cards]:
        move = plan[0]
        if isinstance(move, Draw | Take):
            return words("look-at-piles", card=view.discards[-1:]), view.discards[-1:]
        if isinstance(move, Back):
            return words("look-again"), ()
        if isinstance(move, Lay):
            first = next(card for card in move.cards if card != JOKER)
            return words("look-for-meld", card=first), (first,)
        if isinstance(move, Discard):
            return words("look-for-discard"), ()
        meld = view.melds[move.meld].cards
        return words("look-at-meld", meld=meld), meld

    def advise(self, view: View, move: Move, brief: bool) -> tuple[Message, Cards]:
        key = _ADVICE[type(move)][brief]
        if isinstance(move, Lay):
            return words(key, cards=move.cards), move.cards
        if isinstance(move, Attach | Swap):
            meld, end = view.melds[move.meld].cards, getattr(move, "end", None) or "any"
            return words(key, card=move.card, meld=meld, end=end), (move.card,)
        if isinstance(move, Take):
            return words(key, card=view.discards[-1:]), view.discards[-1:]
        if isinstance(move, Discard):
            return words(key, card=move.card), (move.card,)
        return words(key), ()

    def name(self, view: View, move: Move) -> Message:
        if isinstance(move, Draw | Take | Back):
            return words(_NAMES[type(move)], card=view.discards[-1:])
        return self.advise(view, move, brief=True)[0]

    def score_lines(self, finished: Position) -> list[ScoreLine]:
        return [
            ScoreLine(ui_words("as-is", text=Who(seat)), counted.ruling, finished.hands[seat])
            for seat, counted in enumerate(finished.score().penalties)
        ]

    def count_it(self, finished: Position, seat: int) -> Question:
        counted = finished.score().penalties[seat]
        ask = words("count-hand", opened=seat in finished.opened, ending=finished.ending)
        hand = Row(ui_words("your-hand"), tuple(sorted(finished.hands[seat], key=by_suit)))
        return Question(ask, (hand,), (counted.points,), counted.ruling, words("count-hand-look"))

    def next_tap(self, view: View, move: Move) -> str:
        self.follow(view)
        if self._ways:
            found = (f"way-{n}" for n, way in enumerate(self._ways) if way.move == move)
            return next(found, "cancel")
        if isinstance(move, Draw | Take | Back):
            return {Draw: "stock", Take: "discards", Back: "back"}[type(move)]
        cards = move.cards if isinstance(move, Lay) else (move.card,)
        if wrong := places_of(cards, self._hand.cards) ^ self._hand.chosen:
            return card_ids("hand", self._hand.cards)[min(wrong)]
        if isinstance(move, Attach | Swap):
            return f"meld-{move.meld}"
        return "lay" if isinstance(move, Lay) else "discard"


def _fits(move: Move, meld: Meld) -> bool:
    if isinstance(move, Swap):
        return meld.swapped(move.card) is not None
    return isinstance(move, Attach) and move.end in meld.attached(move.card)


def _within(cards: Cards, marks: list[Card]) -> bool:
    return any(tuple(marks[n : n + len(cards)]) == cards for n in range(len(marks)))
