"""Any rounds or any match, stepped through with all hands open. It stores nothing."""

from collections.abc import Iterable, Sequence
from functools import partial

from cardgames.core.errors import ImpossibleError
from cardgames.core.game import Position
from cardgames.core.match import Match
from cardgames.features.match.replay import Replay
from cardgames.features.match.so_far import points_by_side
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.houses import house_of
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import PageView
from cardgames.ui.speech import words


class ReplayPage:
    """`played` is a match, or positions in the order of play. `names` are by seat."""

    path: tuple[str, ...] = ()
    game = None  # It was played under its own rules, which no setting changes.

    def __init__(
        self,
        taught: TaughtGame,
        played: Match | Iterable[Position],
        learner: Learner,
        seat: int = 0,
        names: Sequence[str] = (),
    ) -> None:
        if isinstance(played, Match):
            played = (each.position for each in Match.replayed(taught.game, played.record()))
        self._taught, self._learner, self._names = taught, learner, names
        self._rounds, self._round = _rounds_of(played), 0
        self.replay = Replay(taught, self._rounds[0], seat, open_hands=True)

    def _turn_to(self, number: int) -> None:
        shown, self._round = self.replay, number
        self.replay = Replay(self._taught, self._rounds[number], shown.seat, shown.open_hands)

    def update(self) -> None:
        self.replay.update()

    def draw(self, ui: ScreenBuilder) -> PageView:
        game, replay = self._taught.game, self.replay
        ui.use(self._learner.settings.look(game))
        ui.names = dict(enumerate(self._names))
        ui.sit(None)
        said = ui.say(replay.told(None))
        if replay.position.over:
            points = points_by_side(replay.position.score().points, len(replay.position.hands))
            said += f" {ui.say('replay-points', points=points)}"
        stage = replay.stage(ui, [replay.timeline(ui), blocks.text(said)])
        return {
            "title": ui.say("round-number", game=game.title, number=self._round + 1),
            "rules": ui.say(house_of(self._learner, game, replay.position.rules).title),
            "view": str(self._round),
            "stage": stage | {"buttons": [*stage["buttons"], *self._buttons(ui)]},
            "say": said,
        }

    def _buttons(self, ui: ScreenBuilder) -> list[Control]:
        if len(self._rounds) == 1:
            return []
        ways = {"replay-earlier-round": self._round - 1, "replay-later-round": self._round + 1}
        return [
            ui.button(key, key, partial(self._turn_to, n) if 0 <= n < len(self._rounds) else None)
            for key, n in ways.items()
        ]


def _rounds_of(positions: Iterable[Position]) -> list[list[Position]]:
    rounds: list[list[Position]] = []
    for position in positions:
        if rounds and not rounds[-1][-1].over:
            rounds[-1].append(position)
        elif not rounds or not position.over:  # A choice between rounds repeats the last position.
            rounds.append([position])
    if not rounds:
        raise ImpossibleError(words("replay-empty"))
    return rounds
