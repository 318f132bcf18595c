"""`#play/scopa/again`: the moves that a review found dear come back, until each is got right."""

import zlib
from collections.abc import Callable

from cardgames.core.errors import InputError
from cardgames.features.match.retry_view import RetryView
from cardgames.features.match.seated_match import Decision, SeatedMatch
from cardgames.features.match.stores import MISSED
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.houses import house_of
from cardgames.ui.learner import Learner
from cardgames.ui.screen import PageView
from cardgames.ui.speech import words
from cardgames.ui.stored_texts import StoredTexts


def missed_moves(learner: Learner) -> StoredTexts:
    return StoredTexts(learner.kept, MISSED, 30)


def keep_missed(learner: Learner, seated: SeatedMatch, decision: Decision) -> bool:
    """Keep its round, cut off after that move. On a shared device nothing is kept."""
    if len(seated.people) > 1:
        return False
    cut = seated.up_to(decision.at + len(decision.moves)).this_round()
    text = SeatedMatch(cut.taught, cut.seats, cut.trail, totals=cut.totals).write()
    missed_moves(learner).put(f"{seated.taught.game.name}/{zlib.crc32(text.encode()):08x}", text)
    return True


class MissedMovesPage:
    """The oldest of them. Right at the first try, it goes; otherwise it waits behind the rest."""

    def __init__(
        self, taught: TaughtGame, learner: Learner, then: Callable[[], None] | None = None
    ) -> None:
        """`then` is what follows one move, in place of the next that is waiting."""
        self._then = then or self._open_oldest
        self.game, self.path = taught.game, ("play", taught.game.name, "again")
        self._taught, self._learner = taught, learner
        self._shown, self._key = 0, ""
        self._open_oldest()

    def _open_oldest(self) -> None:
        self.view: RetryView | None = None
        self._shown += 1
        for key in missed_moves(self._learner).keys(f"{self.game.name}/"):
            try:
                seated = SeatedMatch.read(self._taught, missed_moves(self._learner).get(key))
            except InputError as error:
                self._learner.tell(words("stored-kept", cause=error.message))
                continue
            for decision in seated.decisions(seated.people[0])[-1:]:
                view = decision.position.view(decision.position.turn)
                judgement = seated.coach.judge(view, decision.moves)
                if judgement.cost:
                    self.view, self._rules = RetryView(seated, decision, judgement), seated.rules
                    self._key = key
                    return
            missed_moves(self._learner).drop(key)  # The coach has since changed its mind.

    def update(self) -> None:
        if self.view:
            self.view.update()
            if self.view.right_first_time and self._key in missed_moves(self._learner):
                missed_moves(self._learner).drop(self._key)

    def _next(self) -> None:
        missed = missed_moves(self._learner)
        if text := missed.get(self._key):
            missed.drop(self._key)
            missed.put(self._key, text)
        self._then()

    def draw(self, ui: ScreenBuilder) -> PageView:
        game, title = self.game, ui.say("missed-title")
        if self.view is None:
            play = ui.link("play-a-match", f"play/{game.name}", primary=True)
            said = [blocks.text(ui.say("missed-none")), blocks.buttons(play)]
            ending = blocks.section("ending", blocks.emblem(self._taught), *said)
            return {"title": title, "blocks": [ending]}
        ui.use(self._learner.settings.look(game))
        drawn = self.view.draw(ui, self._next)
        return drawn | {
            "title": title,
            "rules": ui.say(house_of(self._learner, game, self._rules).title),
            "view": f"{self._shown} {drawn['view']}",
        }
