"""The Scala Quaranta table: draw, build melds, attach, swap, take back and discard."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from cardgames.core.cards import Card, Cards
from cardgames.core.rulings import Event
from cardgames.core.showing import Row
from cardgames.core.speech import Message, Who
from cardgames.core.tasks import Question
from cardgames.scala40 import GAME, Position
from cardgames.scala40.deck import JOKER
from cardgames.scala40.melds import Meld, arrange, arrangements
from cardgames.scala40.moves import Attach, Back, Discard, Draw, Lay, Move, Swap, Take
from cardgames.scala40.rules import OPENING_POINTS
from cardgames.scala40.state import View
from cardgames.tutor.pen import Json, Pen, card_ids, places_of
from cardgames.tutor.speech import words
from cardgames.tutor.tables.hand import ArrangedHand, by_suit
from cardgames.tutor.tables.table import Hands, ScoreLine, seated

_CHEERS = {"close": "cheer-close", "open": "cheer-open"}


@dataclass(frozen=True)
class _Way:
    """One of several moves that the same taps could mean."""

    move: Move
    label: Message
    cards: Cards = ()


class Scala40Table:
    def __init__(self) -> None:
        self._hand = ArrangedHand()
        self._ways: list[_Way] = []

    def clear(self) -> None:
        self._hand.chosen, self._ways = set(), []

    def scene(self, pen: Pen, view: View, events: Sequence[Event], hands: Hands | None) -> Json:
        self._hand.follow(view.hand)
        seats = [self._seat(pen, view, seat) for seat in range(len(view.hand_sizes))]
        kinds = [event.kind for event in events]

        # Twins look alike, so a mark goes first to where a ruling most likely means it.
        whole = [n for n, meld in enumerate(view.melds) if _within(meld.cards, pen.marks)]
        melds = {n: self._meld(pen, view, n, hands) for n in whole[-1:]}
        at_pile = "discard" in kinds or (not view.so_far.drawn and len(pen.marks) == 1)
        discards = self._discards(pen, view, hands) if at_pile else None
        choose = self._choose if hands else None
        hand = pen.cards("hand", self._hand.cards, choose=choose, chosen=self._hand.chosen)
        for n in reversed(range(len(view.melds))):
            melds[n] = melds.get(n) or self._meld(pen, view, n, hands)
        stock = pen.stock(view.stock_size, partial(hands.attempt, Draw()) if hands else None)
        return {
            **seated(seats, view.seat, GAME.clockwise),
            "stacks": [stock, discards or self._discards(pen, view, hands)],
            "melds": {
                "title": pen.say("melds"),
                "empty": pen.say("no-melds"),
                "melds": [melds[n] for n in sorted(melds)],
            },
            "strip": self._meter(pen, view),
            "hand": pen.zone("hand", "your-hand", hand, large=True),
            "tools": self._tools(pen, view, hands),
            "ways": self._offer(pen, hands) if self._ways and hands else None,
            "source": f"seat-{events[0].seat}"
            if events and events[0].seat != view.seat
            else "stock",
            "cheer": next((pen.say(key) for kind, key in _CHEERS.items() if kind in kinds), None),
        }

    def _seat(self, pen: Pen, view: View, seat: int) -> Json:
        state = (
            "is-out" if seat in view.out else "has-opened" if seat in view.opened else "not-opened"
        )
        # The meter already tells the learner whether they have opened.
        notes = [] if seat == view.seat and seat not in view.out else [words(state)]
        drawn = pen.seat(
            seat,
            view.hand_sizes[seat],
            dealer=seat == view.dealer,
            turn=seat == view.turn,
            notes=notes,
        )
        return drawn if seat in view.out else drawn | {"ticked": seat in view.opened}

    def _discards(self, pen: Pen, view: View, hands: Hands | None) -> Json:
        top = view.discards[-1:]
        return {
            "id": "discards",
            "title": pen.say("discards"),
            "label": pen.say("discards-with", card=top),
            "cards": pen.cards("discards", top),
            "tap": pen.tap("discards", partial(self._tap_discards, view, hands) if hands else None),
        }

    def _meld(self, pen: Pen, view: View, number: int, hands: Hands | None) -> Json:
        meld, name = view.melds[number], f"meld-{number}"
        new = number >= len(view.melds) - view.so_far.new_melds
        points = meld.points(view.rules)
        label = pen.say("meld-label", run=meld.is_run, cards=meld.cards, new=new, points=points)
        return {
            "id": name,
            "label": label,
            "cards": pen.cards(name, meld.cards),
            "points": points if new else None,
            "tap": pen.tap(name, partial(self._tap_meld, number, meld, hands) if hands else None),
        }

    def _meter(self, pen: Pen, view: View) -> Json:
        meld = arrange(self._hand.selection)
        chosen = pen.say("chosen-worth", points=meld.points(view.rules)) if meld else None
        if view.seat in view.opened or view.turn != view.seat:
            return {"text": chosen}
        laid = view.so_far.laid
        label = pen.say("toward-40", points=laid)
        return {"text": chosen, "meter": {"label": label, "value": laid, "max": OPENING_POINTS}}

    def _tools(self, pen: Pen, view: View, hands: Hands | None) -> list[Json]:
        hand, moving = self._hand, bool(hands and self._hand.chosen)
        sort = "sort-by-rank" if hand.sorted_by == "suit" else "sort-by-suit"
        return [
            pen.button("sort", sort, hand.sort, steady=True),
            pen.button(
                "left",
                "move-left",
                partial(hand.shift, -1) if moving else None,
                steady=True,
                icon="left",
            ),
            pen.button(
                "right",
                "move-right",
                partial(hand.shift, 1) if moving else None,
                steady=True,
                icon="right",
            ),
            pen.button("back", "take-back", partial(hands.attempt, Back()) if hands else None),
        ]

    def _offer(self, pen: Pen, hands: Hands) -> Json:
        ways = [
            pen.button(
                f"way-{n}",
                way.label,
                partial(hands.attempt, way.move),
                cards=pen.cards(f"way-{n}", way.cards),
            )
            for n, way in enumerate(self._ways)
        ]
        title = "where-joker" if isinstance(self._ways[0].move, Lay) else "where-card"
        return {
            "title": pen.say(title),
            "buttons": ways,
            "cancel": pen.button("cancel", "cancel", self._ways.clear),
        }

    def buttons(self, pen: Pen, view: View, hands: Hands | None) -> list[Json]:
        chosen = len(self._hand.chosen)
        # One card might as well be meant for a meld on the table, so then neither button leads.
        only_a_discard = chosen == 1 and not (view.melds and view.seat in view.opened)
        return [
            pen.button(
                "lay",
                "lay-meld",
                partial(self._lay, view, hands) if hands else None,
                primary=chosen > 2,
            ),
            pen.button(
                "discard",
                "discard",
                partial(self._discard, hands) if hands else None,
                primary=only_a_discard,
            ),
        ]

    def _choose(self, place: int) -> None:
        self._hand.choose(place)
        self._ways = []

    def _tap_discards(self, view: View, hands: Hands) -> None:
        if view.so_far.drawn and self._hand.chosen:
            self._discard(hands)
        else:
            hands.attempt(Take())

    def _discard(self, hands: Hands) -> None:
        if len(self._hand.chosen) == 1:
            hands.attempt(Discard(*self._hand.selection))
        else:
            hands.remind(words("choose-one-to-discard"))

    def _lay(self, view: View, hands: Hands) -> None:
        cards = tuple(sorted(self._hand.selection))
        melds = arrangements(cards)
        if not cards:
            hands.remind(words("choose-cards-to-lay"))
        elif len(melds) > 1:
            self._ways = [
                _Way(
                    Lay(m.cards),
                    words("way-to-lay", cards=m.cards, points=m.points(view.rules)),
                    m.cards,
                )
                for m in reversed(melds)
            ]
        else:
            hands.attempt(Lay(melds[0].cards if melds else cards))

    def _tap_meld(self, number: int, meld: Meld, hands: Hands) -> None:
        if len(self._hand.chosen) != 1:
            hands.remind(words("choose-one-to-attach"))
            return
        (card,) = self._hand.selection
        if meld.is_run:
            ways = [
                _Way(Attach(card, number, "low"), words("attach-low"), (card, *meld.cards)),
                _Way(Attach(card, number, "high"), words("attach-high"), (*meld.cards, card)),
            ]
        else:
            ways = [_Way(Attach(card, number), words("attach-to-set"), (*meld.cards, card))]
        if JOKER in meld.cards:
            swapped = tuple(card if other == JOKER else other for other in meld.cards)
            ways.append(_Way(Swap(card, number), words("swap-joker"), swapped))
        if len(ways) > 1:
            self._ways = ways
        else:
            hands.attempt(ways[0].move)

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
        has_short_form = isinstance(move, Lay | Attach | Swap | Discard)
        key = f"{'brief' if brief and has_short_form else 'advise'}-{type(move).__name__.lower()}"
        if isinstance(move, Lay):
            return words(key, cards=move.cards), move.cards
        if isinstance(move, Attach | Swap):
            end = getattr(move, "end", None) or "any"
            return words(key, card=move.card, meld=view.melds[move.meld].cards, end=end), (
                move.card,
            )
        if isinstance(move, Take):
            return words("advise-take-discard", card=view.discards[-1:]), view.discards[-1:]
        if isinstance(move, Discard):
            return words(key, card=move.card), (move.card,)
        return words(key), ()

    def name(self, view: View, move: Move) -> Message:
        if isinstance(move, Draw | Take | Back):
            return words(f"present-move-{type(move).__name__.lower()}", card=view.discards[-1:])
        return self.advise(view, move, brief=True)[0]

    def score_lines(self, finished: Position) -> list[ScoreLine]:
        return [
            ScoreLine(words("as-is", text=Who(seat)), counted.ruling, finished.hands[seat])
            for seat, counted in enumerate(finished.score().penalties)
        ]

    def count_it(self, finished: Position, seat: int) -> Question:
        counted = finished.score().penalties[seat]
        ask = words("count-hand", opened=seat in finished.opened, ending=finished.ending)
        hand = Row(words("your-hand"), tuple(sorted(finished.hands[seat], key=by_suit)))
        return Question(ask, (hand,), (counted.points,), counted.ruling, words("count-hand-look"))

    def next_tap(self, view: View, move: Move) -> str:
        self._hand.follow(view.hand)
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


def _within(cards: Cards, marks: list[Card]) -> bool:
    return any(tuple(marks[n : n + len(cards)]) == cards for n in range(len(marks)))
