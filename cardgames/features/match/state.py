"""What all of a match's views share, and which of them is showing."""

from collections.abc import Sequence
from typing import Literal, Unpack

from cardgames.core.game import Position
from cardgames.core.speech import Message
from cardgames.features.library.library import LessonLibrary
from cardgames.features.match.store import MatchStore
from cardgames.features.match.table import MatchTable
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control, Looks, Scene
from cardgames.ui.screen import RemarkView, StageView

ViewName = Literal["table", "seen", "compare", "counting", "score", "review", "versus", "menu"]


class MatchState:
    """The match in hand, the round at the table, and the view that was last asked for."""

    def __init__(self, store: MatchStore, library: LessonLibrary, learner: Learner) -> None:
        self.store, self.library, self.learner = store, library, learner
        self.taught = store.seated.taught
        self.game = self.taught.game
        self.views_shown = 0
        self.sit_down()

    def sit_down(self) -> None:
        """Start afresh from whatever match the store holds."""
        self.at = MatchTable(self.store, self.learner)
        self.stalled: Position | None = None
        """Where an opponent failed to move. It is asked again there only if a person says so."""
        self.show("table")

    def opponent_moves(self) -> None:
        self.stalled = self.at.position
        self.at.opponent_moves()
        self.stalled = None

    def show(self, view: ViewName, seat: int = 0, place: str = "") -> None:
        """`seat` is whose moves a review is of, and `place` is where in that review to be."""
        self.view, self.views_shown = view, self.views_shown + 1
        self.reviewed, self.place = seat, place

    def reopen(self, view: Sequence[str]) -> None:
        """Show the view that an address names, if the match is still at that point."""
        at, seated = self.at, self.store.seated
        over, coached = at.position.over, self.taught.coach is not None
        match view:
            case ["menu"]:
                self.show("menu")
            case ["seen"] if coached and at.shows_hand:
                self.show("seen")
            case ["compare"] if coached and at.persons_turn and not at.covered:
                self.store.helped()
                self.show("compare")
            case ["score"] if over:
                self.show("score")
            case ["versus"] if over and seated.challenge:
                self.show("versus")
            case ["counting"] if at.can_count:
                self.show("counting")
            case ["review", seat, *place] if over and coached and seat in map(str, seated.people):
                self.show("review", int(seat), "/".join(place))

    def button(
        self,
        ui: ScreenBuilder,
        view: ViewName,
        label: Message | str,
        steady: bool = False,
        **looks: Unpack[Looks],
    ) -> Control:
        """A button that shows a view."""
        return ui.button(view, label, lambda: self.show(view), steady=steady, **looks)


def match_stage(
    ui: ScreenBuilder,
    task: str,
    scene: Scene,
    buttons: list[Control],
    remark: RemarkView | None = None,
) -> StageView:
    """A table with no lesson round it."""
    return {
        "task": task,
        "asides": [ui.say("french-key")] if ui.voice.faces else [],
        "remark": remark,
        "tone": remark["tone"] if remark else None,
        "scene": scene | {"title": ui.say("table")},
        "buttons": buttons,
    }
