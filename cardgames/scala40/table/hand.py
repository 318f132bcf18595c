"""The Scala Quaranta hand on the cloth: its groups, their points, and the tools to arrange it."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgames.core.cards import Cards, missing, without
from cardgames.scala40.engine.cards import words
from cardgames.scala40.engine.melds import SHORTEST, arrange
from cardgames.scala40.engine.moves import Lay, Move
from cardgames.scala40.engine.rules import OPENING_POINTS
from cardgames.scala40.engine.search import most_cards, most_points
from cardgames.scala40.engine.view import View
from cardgames.ui.builder import ScreenBuilder, card_ids
from cardgames.ui.game.arranged_hand import ArrangedHand, Held, faces
from cardgames.ui.game.drop import Drop, on_drop
from cardgames.ui.scene import Control, Meter, Strip, Zone


class Scala40Hand(ArrangedHand):
    """An arranged hand that knows a meld when it holds one."""

    moving = False
    """The next card that is tapped gives its place to the chosen ones."""

    @property
    def by_id(self) -> dict[str, Held]:
        return dict(zip(card_ids("hand", faces(self.held)), self.held, strict=True))

    def zone(self, ui: ScreenBuilder, view: View, tapped: Callable[[Held], None] | None) -> Zone:
        """With no `tapped`, the hand is only to be looked at."""
        held = self.held
        cards = ui.cards(
            "hand",
            faces(held),
            choose=(lambda place: tapped(held[place])) if tapped else None,
            chosen=[place for place, each in enumerate(held) if each.chosen],
        )
        drawn = dict(zip(held, cards, strict=True))
        for each in held:
            if each.drawn:
                drawn[each]["fresh"] = ui.say(words("card-is-new"))
                drawn[each]["label"] += f", {ui.say(words('card-just-drawn'))}"
        for number, group in enumerate((each for each in self.groups if each[1:]), start=1):
            meld = arrange(faces(group), view.rules)
            points = meld.points(view.rules) if meld else 0
            said = ui.say(words("card-in-group", number=number, points=points))
            for each in group:
                drawn[each]["group"] = number
                drawn[each]["label"] += f", {said}"
            if meld:
                drawn[group[-1]]["points"] = points
        zone = ui.zone("hand", "your-hand", cards) | {"large": True}
        if tapped:
            act = partial(self._dropped, view)
            zone["arrange"] = on_drop(ui, "arrange", self.by_id, act, steady=True)
        return zone

    def tap(self, view: View, held: Held) -> None:
        if self.moving and not held.chosen:
            order = self.held
            self.move(self.chosen, held, order.index(held) > order.index(self.chosen[0]), False)
            self._settle(view)
        else:
            held.chosen, self.moving = not held.chosen, False

    def _dropped(self, view: View, drop: Drop[Held]) -> None:
        if beside := self.by_id.get(drop.place):
            carried = self.chosen if drop.card.chosen else [drop.card]
            self.move(carried, beside, drop.after, drop.onto)
            self._settle(view)

    def _settle(self, view: View) -> None:
        def in_order(cards: Cards) -> Cards:
            meld = arrange(cards, view.rules)
            return meld.cards if meld else cards

        self.tidy(in_order)
        self.choose_only([])
        self.moving = False

    def strip(self, ui: ScreenBuilder, view: View, always: bool) -> Strip:
        """What the chosen cards are worth, and how near the melds are to opening."""
        meld = arrange(faces(self.chosen), view.rules)
        worth = words("chosen-worth", points=meld.points(view.rules)) if meld else None
        said = words("move-where") if self.moving else worth
        strip: Strip = {"text": ui.say(said) if said else None}
        if view.seat in view.opened or view.seat in view.out:
            return strip
        laid = view.so_far.laid if view.turn == view.seat else 0
        melds = (arrange(faces(group), view.rules) for group in self.groups)
        held = sum(meld.opening_points(view.rules) for meld in melds if meld)
        held *= laid < OPENING_POINTS
        if laid or held or always:
            key = "toward-40" if not held else "toward-40-both" if laid else "toward-40-held"
            label = ui.say(words(key, points=laid, held=held))
            meter: Meter = {"label": label, "value": laid, "held": held, "max": OPENING_POINTS}
            strip["meter"] = meter
        return strip

    def tools(
        self, ui: ScreenBuilder, view: View, finds: Callable[[], None] | None
    ) -> list[Control]:
        """Those that would do something now. `finds` groups the hand, where that is allowed."""
        chosen = self.chosen
        if not chosen:
            by = "sort-by-rank" if self.sorted_by == "suit" else "sort-by-suit"
            sort = ui.button("sort", words(by), self.sort, steady=True, icon="sort")
            find = ui.button("find", words("find-melds"), finds, steady=True)
            return [find, sort] if finds else [sort]
        move = ui.button("move", words("move-cards"), self._move, steady=True, pressed=self.moving)
        group = self.group_of(chosen[0])
        if len(chosen) == len(group) == 1:
            return [move]
        parts = all(each in group for each in chosen)
        act = partial(self._regroup, view, self.ungroup if parts else self.group)
        return [ui.button("group", words("ungroup" if parts else "group"), act, steady=True), move]

    def _move(self) -> None:
        self.moving = not self.moving

    def _regroup(self, view: View, change: Callable[[list[Held]], None]) -> None:
        change(self.chosen)
        self._settle(view)

    def find_melds(self, view: View) -> bool:
        """Group the melds that open, or else those that use most cards. False if there are none."""
        hand, rules = faces(self.held), view.rules
        laid = view.so_far.laid if view.turn == view.seat else 0
        is_open = view.seat in view.opened or laid >= OPENING_POINTS
        # A hand that has drawn must keep a card to discard.
        keep = rules.final_discard and view.turn == view.seat and view.so_far.drawn
        melds = () if is_open else most_points(hand, rules, keep_one=keep)
        rest = without(hand, (card for meld in melds for card in meld.cards))
        melds += most_cards(rest, rules, keep_one=keep)
        self.gather([meld.cards for meld in melds])
        return bool(melds)

    def gather_for(self, moves: Sequence[Move]) -> None:
        """Group each meld that these moves lay. A joker that is yet to be freed is left out."""
        left, melds = faces(self.held), []
        for move in moves:
            if isinstance(move, Lay):
                cards = without(move.cards, missing(move.cards, left))
                if len(cards) >= SHORTEST - 1:
                    left = without(left, cards)
                    melds.append(cards)
        self.gather(melds)
        self.choose_only([])
