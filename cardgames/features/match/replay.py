"""A round on the real table, to be stepped through one turn at a time."""

from collections.abc import Callable, Sequence
from typing import NotRequired

from cardgames.core.cards import Cards, missing
from cardgames.core.game import Position
from cardgames.core.speech import Message, Who
from cardgames.features.match.so_far import above_table
from cardgames.features.match.turns import Turn, turns_of
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.scene import Control, Scene, Zone
from cardgames.ui.screen import Block, StageView
from cardgames.ui.speech import words
from cardgames.ui.steps.attempt import marks_of, narrated


class Timeline(Block):
    """A slider over a round's turns. Behind it there may be a chart of the lead."""

    label: str
    text: str
    at: int
    last: int
    tap: str | None
    leads: NotRequired[list[float]]
    mistakes: NotRequired[list[int]]
    swings: NotRequired[list[int]]


class Replay:
    """One round, seen from one seat. `at` is the number of turns that have been played."""

    def __init__(
        self, taught: TaughtGame, positions: Sequence[Position], seat: int, open_hands: bool
    ) -> None:
        self.seat, self.open_hands, self.at = seat, open_hands, 0
        self.turns = turns_of(positions)
        self.moments = [positions[0], *(turn.after for turn in self.turns)]
        self._taught = taught
        self.update()

    @property
    def position(self) -> Position:
        return self.moments[self.at]

    @property
    def last_turn(self) -> Turn | None:
        return self.turns[self.at - 1] if self.at else None

    def go_to(self, at: int) -> None:
        self.at = max(0, min(at, len(self.turns)))

    def slide(self, typed: str) -> None:
        if typed.isdecimal() and len(typed) <= len(str(len(self.turns))):
            self.go_to(int(typed))

    def update(self) -> None:
        """A fresh table sorts the hand, so a moment looks the same however it was reached."""
        self._table = self._taught.table()
        self._table.follow(self.position.view(self.seat))

    def told(self, you: int | None) -> Message:
        """What the last turn did. The melds that it laid are marked on the cloth instead."""
        if self.last_turn is None:
            return words("replay-dealt", who=Who(self.position.turn))
        *earlier, last = self.last_turn.events
        return narrated([*(e for e in earlier if not self._table.is_obvious(e, True)), last], you)

    def timeline(self, ui: ScreenBuilder) -> Timeline:
        return {
            "kind": "timeline",
            "label": ui.say("replay-slider"),
            "text": self._place(ui),
            "at": self.at,
            "last": len(self.turns),
            "tap": ui.tap("slide", self.slide, steady=True, typed=True),
        }

    def _place(self, ui: ScreenBuilder) -> str:
        return ui.say("replay-place", number=self.at, count=len(self.turns))

    def stage(
        self,
        ui: ScreenBuilder,
        shown: Sequence[Block],
        buttons: Sequence[Control] = (),
        extras: Sequence[Control] = (),
    ) -> StageView:
        """The table under the blocks that are `shown`, with `buttons` between the two arrows."""
        label = "replay-hide-hands" if self.open_hands else "replay-show-hands"
        hands = ui.button("hands", label, self._switch_hands, steady=True)
        back = ui.button("backward", "replay-back", self._step(-1), steady=True, icon="left")
        on = ui.button("forward", "replay-on", self._step(1), steady=True, icon="right")
        return {
            "task": self._place(ui),
            "prose": [above_table("replay", *shown)],
            "asides": [],
            "remark": None,
            "tone": None,
            "scene": self._scene(ui),
            "buttons": [back, *buttons, on],
            "extras": [hands, *extras],
        }

    def _step(self, by: int) -> Callable[[], None] | None:
        possible = 0 <= self.at + by <= len(self.turns)
        return (lambda: self.go_to(self.at + by)) if possible else None

    def _switch_hands(self) -> None:
        self.open_hands = not self.open_hands

    def _scene(self, ui: ScreenBuilder) -> Scene:
        turn = self.last_turn
        events = turn.events if turn else []
        marks, hand = marks_of(events), self.position.hands[self.seat]
        # Twins in the hand would use up the marks of cards that were played, so they get spares.
        ui.marks = [*marks, *(card for card in hand if card in marks)]
        scene = self._table.scene(ui, self.position.view(self.seat), events, None)
        scene |= {"title": ui.say("table"), "tools": None, "cheer": None}
        drawn = [ui.face(card) for card in self._drawn(self.seat)]
        for card in scene["hand"]["cards"]:
            card["marked"] = card["face"] in drawn
        if "melds" in scene:
            scene["melds"]["empty"] = ""  # Nothing can be dropped there.
        if ui.voice.you != self.seat:
            scene["hand"]["title"] = ui.say("replay-hand-of", who=Who(self.seat))
        if self.open_hands:
            seats = (int(seat["id"].removeprefix("seat-")) for seat in scene["seats"])
            held = (seat for seat in seats if self.position.hands[seat])
            scene["open_hands"] = [self._open_hand(ui, seat) for seat in held]
        return scene

    def _open_hand(self, ui: ScreenBuilder, seat: int) -> Zone:
        hand, name = self.position.hands[seat], f"other{seat}"
        ui.marks = list(self._drawn(seat))
        cards = ui.cards(name, tuple(sorted(hand, key=lambda card: (card.suit, card.rank))))
        return {"id": name, "title": ui.voice.names[seat], "cards": cards}

    def _drawn(self, seat: int) -> Cards:
        """The one card that the last turn added to a hand, if there was one."""
        turn = self.last_turn
        new = missing(turn.after.hands[seat], turn.before.hands[seat]) if turn else ()
        return new if len(new) == 1 else ()
