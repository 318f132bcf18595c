"""The Scala Quaranta table: draw, build melds, attach, swap, take back and discard."""

from collections.abc import Sequence
from functools import partial

from cardgames.core.cards import Card, Cards
from cardgames.core.rulings import Event
from cardgames.core.showing import Row
from cardgames.core.speech import Message, Who
from cardgames.core.tasks import Question
from cardgames.scala40 import GAME, Position
from cardgames.scala40.engine.cards import JOKER, words
from cardgames.scala40.engine.melds import SHORTEST, arrange
from cardgames.scala40.engine.moves import (
    Attach,
    Back,
    Discard,
    Draw,
    Lay,
    Move,
    Swap,
    Take,
    cards_of,
)
from cardgames.scala40.engine.view import View
from cardgames.scala40.table.hand import Scala40Hand
from cardgames.scala40.table.placements import Placement, misfit, possible, ways_to_add, ways_to_lay
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.arranged_hand import Held, by_suit, faces
from cardgames.ui.game.drop import Drop, on_drop
from cardgames.ui.game.table import ScoreLine, Table, TableActions, cheer, seated
from cardgames.ui.scene import Arrow, Control, MeldView, MoveChoice, Scene, SeatView, Stack
from cardgames.ui.speech import words as ui_words

_FEW_CARDS = 6
"""In a lesson, a hand this small needs no tools to arrange it."""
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
_TAPS = {Draw: "stock", Take: "discards", Back: "back"}


class Scala40Table(Table[View]):
    """Holds the hand as it is arranged, and the moves that the last tap could mean."""

    def __init__(self) -> None:
        self._hand = Scala40Hand()
        self._ways: list[Placement] = []
        self._has_drawn = self._found_none = False

    def clear(self) -> None:
        self._hand.choose_only([])
        self._ways, self._hand.moving, self._found_none = [], False, False

    @property
    def arrangement(self) -> str:
        return self._hand.write()

    def arrange(self, arrangement: str) -> None:
        self._hand.read(arrangement, GAME.deck.read_one)

    def gather(self, moves: Sequence[Move]) -> None:
        self.clear()
        self._hand.gather_for(moves)

    def follow(self, view: View) -> None:
        drawn = view.turn == view.seat and view.so_far.drawn
        self._hand.follow(view.hand, drawing=drawn and not self._has_drawn)
        self._has_drawn = drawn
        for each in self._hand.held:
            each.drawn &= drawn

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
        holding = bool(actions) or self.in_play
        hand = self._hand.zone(ui, view, partial(self._choose, view) if holding else None)
        if actions:
            hand["drop"] = on_drop(ui, "drop", self._hand.by_id, partial(self._drop, view, actions))
        arrow = self._arrow(actions.lit) if actions and actions.lit else None
        if arrow:  # A mark cannot tell twins apart, and the arrow can.
            tails = {card["face"] for card in hand["cards"] if card["id"] in arrow["tails"]}
            for card in hand["cards"]:
                if card["face"] in tails:
                    card["marked"] = card["id"] in arrow["tails"]
        strip = self._hand.strip(ui, view, always=self.in_play)
        if self._found_none:
            strip["text"] = ui.say(words("found-no-melds"))
        for n in reversed(range(len(view.melds))):
            melds[n] = melds.get(n) or self._meld(ui, view, n, actions)
        stock = ui.stock(view.stock_size, partial(actions.attempt, Draw()) if actions else None)
        piles = [stock, discards or self._discards(ui, view, actions)]
        for pile in piles:
            pile["pull"] = bool(actions and pile["cards"] and not view.so_far.drawn)
        return {
            **seated(seats, view.seat, GAME.clockwise),
            "stacks": piles,
            "melds": {
                "title": ui.say(words("melds")),
                "empty": ui.say(words("drop-to-lay")),
                "melds": [melds[n] for n in sorted(melds)],
            },
            "strip": strip,
            "hand": hand,
            "tools": self._tools(ui, view, actions) if holding else [],
            "arrow": arrow,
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
        act = partial(self._tap_meld, view, number, actions) if actions else None
        return {
            "id": name,
            "label": ui.say(label),
            "cards": ui.cards(name, meld.cards),
            "points": points if new else None,
            "tap": ui.tap(name, act),
        }

    def _arrow(self, move: Move) -> Arrow:
        if isinstance(move, Draw | Take):
            return {"tails": [_TAPS[type(move)]], "heads": ["hand"]}
        if isinstance(move, Back):
            return {"tails": [], "heads": ["back"]}
        held = self._hand.find(cards_of(move))
        tails = [name for name, each in self._hand.by_id.items() if each in held]
        if isinstance(move, Attach | Swap):
            return {"tails": tails, "heads": [f"meld-{move.meld}"]}
        return {"tails": tails, "heads": ["cloth" if isinstance(move, Lay) else "discards"]}

    def _tools(self, ui: ScreenBuilder, view: View, actions: TableActions | None) -> list[Control]:
        finds = partial(self._find_melds, view) if self.in_play else None
        many = len(view.hand) > (SHORTEST - 1 if self.in_play else _FEW_CARDS)
        tools = self._hand.tools(ui, view, finds) if many else []
        if actions and actions.allows(Back()):
            tools.insert(0, ui.button("back", words("take-back"), partial(actions.attempt, Back())))
        return tools

    def _find_melds(self, view: View) -> None:
        self._found_none = not self._hand.find_melds(view)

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
        chosen, drawn = len(self._hand.chosen), view.so_far.drawn
        if not (actions and chosen):
            return []
        if chosen > 1:
            lay = partial(self._lay, view, actions)
            return [ui.button("lay", words("lay-meld"), lay, primary=drawn and chosen >= SHORTEST)]
        # One card might as well be meant for a meld on the table, so then the button does not lead.
        attaches = view.so_far.new_melds or (view.melds and view.seat in view.opened)
        discard = partial(self._discard, actions)
        return [ui.button("discard", words("discard"), discard, primary=drawn and not attaches)]

    def _choose(self, view: View, held: Held) -> None:
        self._hand.tap(view, held)
        self._ways, self._found_none = [], False

    def _drop(self, view: View, actions: TableActions, drop: Drop[Held]) -> None:
        """A drag carries the chosen cards, or else one card, which brings its group to be laid."""
        hand, card = self._hand, drop.card
        carried = hand.chosen if card.chosen else [card]
        group = carried if carried[1:] else hand.group_of(card)
        melds = {f"meld-{number}": number for number in range(len(view.melds))}
        number = melds.get(drop.place)
        self.clear()
        # On a crowded table, a meld that is being laid may well be let go over another.
        adds = number is not None and (
            (view.melds[number].takes(card.card) and not carried[1:])
            or not arrange(faces(group), view.rules)
        )
        hand.choose_only(carried if adds or drop.place == "discards" else group)
        if drop.place == "discards":
            self._discard(actions)
        elif adds and number is not None:
            self._tap_meld(view, number, actions, "high" if drop.after else "low")
        elif group[1:]:
            self._lay(view, actions, as_held=True)
        else:
            self.clear()
            actions.remind(words("drop-one-card"))

    def _tap_discards(self, view: View, actions: TableActions) -> None:
        if view.so_far.drawn and self._hand.chosen:
            self._discard(actions)
        else:
            actions.attempt(Take())

    def _discard(self, actions: TableActions) -> None:
        if len(self._hand.chosen) == 1:
            actions.attempt(Discard(self._hand.chosen[0].card))
        else:
            actions.remind(words("choose-one-to-discard"))

    def _lay(self, view: View, actions: TableActions, as_held: bool = False) -> None:
        """A group already shows where its joker stands, so a drag lays it as it is held."""
        chosen = self._hand.chosen
        cards = faces(chosen)
        ways = ways_to_lay(cards, view.rules)
        if as_held and chosen in self._hand.groups:
            ways = [way for way in ways if way.cards == cards] or ways
        self._settle(ways, Lay(tuple(sorted(cards))), actions)

    def _tap_meld(self, view: View, number: int, actions: TableActions, end: str = "") -> None:
        if len(self._hand.chosen) != 1:
            actions.remind(words("choose-one-to-attach"))
            return
        card, meld = self._hand.chosen[0].card, view.melds[number]
        ways = ways_to_add(card, number, meld)
        if end and len(meld.attached(card)) == len(ways) > 1:
            ways = [way for way in ways if way.move == Attach(card, number, end)]
        self._settle(ways, misfit(card, number, meld), actions)

    def _settle(self, ways: list[Placement], otherwise: Move, actions: TableActions) -> None:
        """Ask which way only if there is a choice. With none, the engine says why not."""
        ways = possible(ways, actions.allows)
        if len(ways) > 1:
            self._ways = ways
        else:
            actions.attempt(ways[0].move if ways else otherwise)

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

    def outline(self, view: View, move: Move) -> Message:
        if isinstance(move, Attach | Swap):
            key = "outline-attach" if isinstance(move, Attach) else "outline-swap"
            return words(key, card=move.card)
        return self.name(view, move)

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
            return _TAPS[type(move)]
        chosen, cards = self._hand.chosen, cards_of(move)
        if sorted(faces(chosen)) != sorted(cards):
            wanted = self._hand.find(cards)
            return next(n for n, e in self._hand.by_id.items() if e.chosen != (e in wanted))
        if isinstance(move, Attach | Swap):
            return f"meld-{move.meld}"
        return "lay" if isinstance(move, Lay) else "discard"


def _within(cards: Cards, marks: list[Card]) -> bool:
    return any(tuple(marks[n : n + len(cards)]) == cards for n in range(len(marks)))
