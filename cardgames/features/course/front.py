"""The front page. A newcomer sees how to start each game, and the rest comes as it is earned."""

from functools import partial

from cardgames.core.game import Game
from cardgames.core.speech import LANGUAGES, Message
from cardgames.features.course.essays import essay_links
from cardgames.features.course.links import DAILY_DONE, missed_link
from cardgames.features.course.rules_choice import rules_choice
from cardgames.features.course.today import today_link
from cardgames.features.library.cells import END
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import TONIGHT
from cardgames.features.site.device import device_notes
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.frame import SETTING_NAMES
from cardgames.ui.houses import house_of
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

_MORE = {"teach-title": "teach", "front-referee": "referee", "front-pad": "pad"}
_ESSAYS = "essays"


class FrontPage:
    """The games, and where to start or carry on."""

    game = None
    path = ()

    def __init__(self, library: LessonLibrary, learner: Learner) -> None:
        self._library, self._learner = library, learner
        self._unfolded = ""
        """The game whose choice of rules is open, or the essays."""

    def draw(self, ui: ScreenBuilder) -> PageView:
        games = [each.game for each in GAMES.values()]
        returning = any(map(self._has_started, games))
        greeting = words("front-welcome" if returning else "front-pitch", game=games[0].title)
        return {
            "title": ui.say("front-title"),
            "front": True,
            "blocks": [
                blocks.section(
                    "welcome", blocks.text(ui.say(greeting), "pitch"), self._other_languages(ui)
                ),
                *(self._carrying_on(ui) if returning else self._left_off(ui)),
                blocks.section("games", *(self._game(ui, game) for game in games)),
                *self._foot(ui, returning),
                *device_notes(ui),
            ],
        }

    def _has_started(self, game: Game) -> bool:
        return self._learner.progress.has_started(game.name)

    def _other_languages(self, ui: ScreenBuilder) -> Block:
        """Each is named in its own words, for someone who cannot read this page."""
        learner, (_, names) = self._learner, SETTING_NAMES["lang"]
        return blocks.buttons(
            *(
                ui.button(
                    f"front-lang-{lang}",
                    names[lang],
                    partial(learner.choose, "lang", lang),
                    lang=lang,
                )
                for lang in LANGUAGES
                if lang != learner.settings.lang
            )
        )

    def _unfolder(self, ui: ScreenBuilder, part: str, label: Message) -> Control:
        def toggle() -> None:
            self._unfolded = "" if self._unfolded == part else part

        return ui.button(f"front-{part}", label, toggle, pressed=self._unfolded == part)

    def _game(self, ui: ScreenBuilder, game: Game) -> Block:
        learner = self._learner
        in_force = house_of(learner, game, learner.settings.rules_for(game))
        rules = self._unfolder(ui, game.name, words("front-rules", rules=in_force.title))
        start, *ways = self._ways_in(ui, game)
        return blocks.section(
            "game",
            blocks.section(
                "banner",
                blocks.emblem(GAMES[game.name]),
                blocks.heading(ui.say(game.title)),
                blocks.text(ui.say(game.words("pitch"))),
            ),
            blocks.buttons(start),
            *([blocks.buttons(*ways)] if ways else []),
            blocks.section("quiet", blocks.buttons(rules, ui.link("front-lessons", game.name))),
            *(rules_choice(ui, game, learner) if self._unfolded == game.name else []),
        )

    def _ways_in(self, ui: ScreenBuilder, game: Game) -> list[Control]:
        """The main one first: the short path until its test is done, and then a match."""
        learner, tonight = self._learner, self._library.tonight(game)
        ways = []
        if tonight:
            tested = [key in learner.progress.done for key in tonight.test_keys]
            if not tested or not all(tested):
                ways.append(ui.link(words("front-start", game=game.title), tonight.key))
        if not ways or self._has_started(game):
            ways.append(ui.link("play-a-match", f"play/{game.name}"))
            ways += today_link(ui, GAMES[game.name], learner)
        if tonight and any(tested):
            ways.append(ui.link("crib-open", f"{tonight.key}/crib"))
            ways.append(ui.link("front-result", f"{tonight.key}/{END}"))
        is_main = not any(self._has_started(each.game) for each in GAMES.values())
        return [ways[0] | {"primary": is_main}, *ways[1:], *missed_link(ui, game, learner)]

    def _foot(self, ui: ScreenBuilder, returning: bool) -> list[Block]:
        more = [ui.link("progress", "progress")] if returning else []
        more += [ui.link(label, address) for label, address in _MORE.items()]
        if essays := essay_links(ui):
            more.append(self._unfolder(ui, _ESSAYS, words("front-essays")))
        foot: list[Block] = [blocks.section("foot", blocks.buttons(*more))]
        if self._unfolded == _ESSAYS:
            foot += [blocks.text(ui.say("front-essays-about")), blocks.links(essays)]
        return foot

    def _carrying_on(self, ui: ScreenBuilder) -> list[Block]:
        """The main button is the day's five minutes, unless they are midway along a short path."""
        learner, today = self._learner, str(self._learner.today)
        is_done = learner.drafts.get(DAILY_DONE) == today
        last_day = learner.history.entries[-1].day if learner.history.entries else ""
        midway = f"/{TONIGHT}/" in learner.place and last_day == today
        label = "daily-button-done" if is_done else "daily-button"
        daily = blocks.section(
            "five-minutes", blocks.buttons(ui.link(label, "daily", primary=not midway))
        )
        return (
            [*self._left_off(ui, primary=True), daily] if midway else [daily, *self._left_off(ui)]
        )

    def _left_off(self, ui: ScreenBuilder, primary: bool = False) -> list[Block]:
        place = self._learner.place
        name, _, rest = place.partition("/")
        if name not in GAMES:
            return []
        game, part = GAMES[name].game, rest.partition("/")[0]
        titles = {
            str(n): each.heading(ui.voice.lang)[0]
            for n, each in self._library.lessons(game).items()
        }
        title = ui.say("tonight") if part == TONIGHT else titles.get(part)
        if title is None:
            return []
        label = words("left-off", game=game.title, title=title)
        return [
            blocks.section(
                "left-off", blocks.buttons(ui.link(label, place, name="left-off", primary=primary))
            )
        ]
