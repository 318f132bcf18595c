"""The front page: what this is, where to start, and where you left off."""

from cardgames.core.game import Game
from cardgames.pages import blocks
from cardgames.pages.library import TONIGHT, Library
from cardgames.tutor.frame import rules_switch, setting_switch
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words

_MORE = {
    "front-referee": "referee",
    "front-pad": "pad",
    "front-house": "house",
    "progress": "progress",
    "teach-title": "teach",
}


class FrontPage:
    game = None
    path = ()

    def __init__(self, library: Library, learner: Learner) -> None:
        self._library, self._learner = library, learner

    def draw(self, pen: Pen) -> Json:
        games = [self._game(pen, subject.game) for subject in SUBJECTS.values()]
        language = setting_switch(pen, "lang", self._learner, "front")
        return {
            "title": pen.say("front-title"),
            "front": True,
            "blocks": [
                blocks.text(pen.say("front-pitch"), "pitch"),
                *self._left_off(pen),
                blocks.section("games", *games),
                blocks.section(
                    "foot",
                    blocks.buttons(*(pen.link(label, to) for label, to in _MORE.items())),
                    language,
                ),
            ],
        }

    def _game(self, pen: Pen, game: Game) -> Json:
        return blocks.section(
            "game",
            blocks.section(
                "banner",
                blocks.emblem(game),
                blocks.heading(pen.say(game.title)),
                blocks.text(pen.say(game.words("pitch"))),
            ),
            rules_switch(pen, game, self._learner, "front"),
            blocks.buttons(
                pen.link("tonight-button", f"{game.name}/{TONIGHT}", primary=True),
            ),
            blocks.buttons(
                pen.link("all-lessons", game.name),
                pen.link("play-a-match", f"play/{game.name}"),
            ),
        )

    def _left_off(self, pen: Pen) -> list[Json]:
        place = self._learner.progress.place
        name, _, rest = place.partition("/")
        if name not in SUBJECTS:
            return []
        game, part = SUBJECTS[name].game, rest.partition("/")[0]
        titles = {
            str(n): each.heading(pen.voice.lang)[0]
            for n, each in self._library.lessons(game).items()
        }
        title = pen.say("tonight") if part == TONIGHT else titles.get(part)
        if title is None:
            return []
        label = words("left-off", game=game.title, title=title)
        return [blocks.section("left-off", blocks.buttons(pen.link(label, place, id="left-off")))]
