"""`#house` and `#house/scopa`: the rules that are kept, and where to start on new ones."""

from functools import partial

from cardgames.core.errors import InputError
from cardgames.core.game import Game
from cardgames.core.speech import sentences
from cardgames.features.houses import wording
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.houses import NamedRules, all_kept, house_of, kept_for
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words


class HouseGamesPage:
    """Each game's kept house rules."""

    game = None
    path = ("house",)

    def __init__(self, learner: Learner) -> None:
        self._learner, self._trouble = learner, _UnreadableRulesWarning(learner)

    def draw(self, ui: ScreenBuilder) -> PageView:
        games = [self._game(ui, each.game) for each in GAMES.values()]
        shown = blocks.text(ui.say("house-pitch"), "pitch"), blocks.section("games", *games)
        return {"title": ui.say("house-title"), "wide": True, **self._trouble.above(ui, *shown)}

    def _game(self, ui: ScreenBuilder, game: Game) -> Block:
        ours = _ours(ui, game, self._learner)
        return blocks.section(
            "game",
            blocks.section(
                "banner",
                blocks.emblem(GAMES[game.name]),
                blocks.heading(ui.say(game.title)),
                blocks.text(ui.say(game.words("house-pitch"))),
            ),
            *([blocks.links(ours)] if ours else []),
            blocks.buttons(
                ui.link(words("house-find", game=game.title), f"house/{game.name}", primary=True)
            ),
        )


class HousePresetsPage:
    """The presets that a family's rules can start from."""

    def __init__(self, game: Game, learner: Learner) -> None:
        self.game, self.path = game, ("house", game.name)
        self._learner, self._trouble = learner, _UnreadableRulesWarning(learner)

    def draw(self, ui: ScreenBuilder) -> PageView:
        ours = _ours(ui, self.game, self._learner)
        presets = [self._preset(ui, name) for name in self.game.rules.PRESETS]
        count = len(GAMES[self.game.name].house_questions.main)
        return {
            "title": ui.say("house-title-of", game=self.game.title),
            "steps": {"back": ui.link("house-title", "house")},
            **self._trouble.above(
                ui,
                *([blocks.heading(ui.say("house-yours")), blocks.links(ours)] if ours else []),
                blocks.heading(ui.say("house-nearest")),
                blocks.text(ui.say("house-nearest-about", count=count)),
                blocks.links(presets),
            ),
        }

    def _preset(self, ui: ScreenBuilder, name: str) -> Control:
        game = self.game
        house, standard = NamedRules(game, game.rules.read(name)), game.rules.read()
        if house.rules == standard or name == game.house:
            note = game.words("about-house" if name == game.house else "about-standard")
        else:
            note = sentences(*wording.statements(game, house.rules, standard))
        address = f"{house.address}/{wording.slug(GAMES[game.name].house_questions.main[0])}"
        return ui.link(house.title, address, name=f"from-{name}", note=ui.say(note))


def _ours(ui: ScreenBuilder, game: Game, learner: Learner) -> list[Control]:
    """The kept rules, and the ones in force if they are the family's own but not yet kept."""
    houses = kept_for(learner, game)
    in_force = house_of(learner, game, learner.settings.rules_for(game))
    kept = list(houses)
    if in_force.rules.changes and in_force not in kept:
        houses.append(in_force)
    return [
        ui.link(
            house.title,
            house.address,
            name=f"kept-{game.name}-{place}",
            note=ui.say(game.rules_name(house.rules) if house in kept else "house-not-kept"),
            state=ui.say("house-in-use") if house == in_force else None,
            good=True,
        )
        for place, house in enumerate(houses)
    ]


class _UnreadableRulesWarning:
    """Says why the kept rules cannot be read, and erases them only when asked twice."""

    def __init__(self, learner: Learner) -> None:
        self._learner, self._sure = learner, False

    def above(self, ui: ScreenBuilder, *shown: Block) -> PageView:
        """A page of these blocks, under the warning if there is one."""
        try:
            all_kept(self._learner)
        except InputError as error:
            said = ui.say("house-erase-sure" if self._sure else error.message)
            return {"say": said, "blocks": [self._caution(ui, said), *shown]}
        return {"say": None, "blocks": list(shown)}

    def _caution(self, ui: ScreenBuilder, said: str) -> Block:
        ways = [ui.button("erase", "house-no" if self._sure else "house-erase", self._toggle)]
        if self._sure:
            erase = partial(self._erase, self._learner.kept["houses"])
            ways.append(ui.button("erase-yes", "house-erase-yes", erase, danger=True))
        return blocks.caution(said, *ways)

    def _toggle(self) -> None:
        self._sure = not self._sure

    def _erase(self, text: str) -> None:
        if self._learner.kept.get("houses") == text:  # Or another tab has mended it meanwhile.
            self._learner.kept["houses"] = ""
        self._sure = False
