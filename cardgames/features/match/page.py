"""The match's page. It has several views, and this chooses among them."""

from collections.abc import Sequence

from cardgames.features.library.library import LessonLibrary
from cardgames.features.match import score_view, table_view
from cardgames.features.match.menu_view import MatchMenu, level_switch
from cardgames.features.match.review_view import ReviewView
from cardgames.features.match.score_view import CountingView, VersusView
from cardgames.features.match.state import MatchState
from cardgames.features.match.store import MatchStore
from cardgames.ui.address import Address
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.houses import house_of
from cardgames.ui.learner import Learner
from cardgames.ui.page import UpdatingPage
from cardgames.ui.preferences import BORROWED
from cardgames.ui.scene import Control
from cardgames.ui.screen import PageView

OTHER_TAB_FIRST = 3000
"""Milliseconds that a tab waits before it takes over moving the computers from another."""
_PLAIN_VIEWS = {
    "table": table_view.draw,
    "seen": table_view.seen,
    "compare": table_view.best_moves,
    "score": score_view.draw,
}
_View = MatchMenu | ReviewView | CountingView | VersusView
_VIEWS: dict[str, type[_View]] = {
    "menu": MatchMenu,
    "review": ReviewView,
    "counting": CountingView,
    "versus": VersusView,
}


class MatchPage:
    """A match, in whichever view was asked for."""

    def __init__(
        self,
        store: MatchStore,
        library: LessonLibrary,
        learner: Learner,
        view: Sequence[str] = (),
    ) -> None:
        self.state = MatchState(store, library, learner)
        self.game = self.state.game
        self.state.reopen(view)
        self.view: _View | None = None
        """The view that is showing, if it is one that has a state of its own."""
        self._opened = 0

    @property
    def path(self) -> tuple[str, ...]:
        return ("play", self.game.name, *self.state.store.path, *self._view_path)

    @property
    def _view_path(self) -> tuple[str, ...]:
        state = self.state
        review = ("review", str(state.reviewed), *filter(None, [state.place]))
        return {"table": (), "review": review}.get(state.view, (state.view,))

    def stay(self) -> bool:
        return self.state.store.stay()

    def update(self) -> None:
        state = self.state
        if state.store.catch_up():
            view = self._view_path
            state.sit_down()
            state.reopen(view)
        self.update_views()

    def update_views(self) -> None:
        state = self.state
        state.at.update()
        if self._opened != state.views_shown:
            make = _VIEWS.get(state.view)
            self.view, self._opened = make(state) if make else None, state.views_shown
        if isinstance(self.view, UpdatingPage):
            self.view.update()

    def draw(self, ui: ScreenBuilder) -> PageView:
        state, at, seated = self.state, self.state.at, self.state.store.seated
        ui.use(state.learner.settings.look(self.game))
        ui.names |= state.store.names
        ui.sit(at.viewer if len(seated.people) == 1 else None)
        drawn = self.view.draw(ui) if self.view else _PLAIN_VIEWS[state.view](state, ui)
        if state.store.following and ui.auto and ui.auto["tap"].startswith("their-"):
            ui.auto["wait"] += OTHER_TAB_FIRST
        if state.view == "table" and "stage" in drawn and (levels := level_switch(state, ui)):
            drawn["stage"]["prose"] = [levels]
        if "stage" in drawn and (remark := drawn["stage"]["remark"]):
            self._under_own_rules(remark["links"])
        title = "challenge-title" if seated.challenge else "round-number"
        return {
            "title": ui.say(title, game=self.game.title, number=seated.match.round),
            "rules": ui.say(house_of(state.learner, self.game, seated.rules).title),
            **drawn,
            "view": f"{state.views_shown} {at.covered} {at.viewer} {drawn.get('view', '')}",
        }

    def _under_own_rules(self, links: list[Control]) -> None:
        """A ruling leads to the rule as this match plays it, whatever the learner's settings."""
        rules = self.state.store.seated.rules
        if rules != self.state.learner.settings.rules_for(self.game):
            for link in links:
                link["href"] += str(Address((), ((BORROWED, str(rules)),)))
