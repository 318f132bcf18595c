"""Shows the pad that is under way, or the start of a new one."""

from cardgames.core.game import Game
from cardgames.pages import blocks
from cardgames.pages.pad.desk import Desk
from cardgames.pages.pad.scoring import Scoring
from cardgames.pages.pad.starting import Starting
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen


class PadPage:
    game = None  # A pad keeps the rules that it started with, whichever are in force.

    def __init__(self, learner: Learner, wanted: Game | None = None, *, new: bool = False) -> None:
        self._desk = desk = Desk(learner)
        self._scoring = Scoring(desk)
        other_game = wanted and desk.pad and desk.pad.house.game != wanted
        self._starting: Starting | None = None
        self.path: tuple[str, ...] = ("pad",)
        if new or other_game or (wanted and not desk.text):
            self._starting = Starting(desk, wanted, self._started)
            self.path = ("pad", "new", *([wanted.name] if wanted else []))

    def _started(self) -> None:
        self._starting, self.path, self._scoring = None, ("pad",), Scoring(self._desk)

    def draw(self, pen: Pen) -> Json:
        desk = self._desk
        desk.look()
        if not desk.text and self._starting is None:
            self._starting = Starting(desk, None, self._started)
        if self._starting:
            return self._starting.draw(pen)
        if desk.pad:
            return self._scoring.draw(pen, desk.pad)
        assert desk.trouble, "a stored text is a pad, or has something wrong with it"
        said, new = pen.say(desk.trouble), blocks.buttons(pen.link("pad-new", "pad/new"))
        return {
            "title": pen.say("pad-title"),
            "say": said,
            "blocks": [blocks.section("caution", blocks.text(said), new)],
        }
