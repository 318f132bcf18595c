"""The match's page. It has several views, and this chooses among them."""

from collections.abc import Callable

from cardgames.pages.library import Library
from cardgames.pages.matches import at_table, looking_back, menu, scores
from cardgames.tutor.learner import Learner
from cardgames.tutor.match.keeper import Keeper
from cardgames.tutor.match.playing import AtTable
from cardgames.tutor.pen import Json, Pen

View = Callable[[Pen], Json]


class PlayPage:
    def __init__(self, keeper: Keeper, library: Library, learner: Learner) -> None:
        self.keeper, self.library, self.learner = keeper, library, learner
        self.game = keeper.sitting.subject.game
        self.path = ("play", self.game.name)
        self._views = 0
        self.sit_down()

    def sit_down(self) -> None:
        """Start afresh from whatever match the keeper holds."""
        self.at = AtTable(self.keeper, self.learner)
        self.show_table()

    def show(self, view: View) -> None:
        self._view, self._views = view, self._views + 1

    def show_table(self) -> None:
        self.show(lambda pen: at_table.draw(self, pen))

    def show_score(self) -> None:
        self.show(lambda pen: scores.draw(self, pen))

    def show_counting(self) -> None:
        self.counting = scores.counting(self)
        self.show(lambda pen: scores.draw_counting(self, pen))

    def show_review(self, seat: int) -> None:
        self.looking_back = looking_back.ReviewView(self, seat)
        self.show(self.looking_back.draw)

    def show_menu(self) -> None:
        self.show(menu.Menu(self).draw)

    def show_seen(self) -> None:
        self.show(lambda pen: at_table.seen(self, pen))

    def draw(self, pen: Pen) -> Json:
        if self.keeper.catch_up():
            self.sit_down()
        sitting = self.keeper.sitting
        pen.use(self.learner.settings.look(self.game))
        pen.sit(self.at.viewer if len(sitting.people) == 1 else None)
        title = pen.say("round-number", game=self.game.title, number=sitting.match.round)
        return {
            "title": title,
            "view": f"{self._views} {self.at.covered} {self.at.viewer}",
        } | self._view(pen)
