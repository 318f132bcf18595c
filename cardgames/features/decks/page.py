"""`#deck`: which cards do they use? `#deck/drill`: two minutes on what misleads in them."""

from dataclasses import replace
from functools import partial

from cardgames.core.speech import Message
from cardgames.features.decks.regions import REGIONS
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import TONIGHT
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.frame import deck_name
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView, StepsBar
from cardgames.ui.settings import CHOICES
from cardgames.ui.speech import words
from cardgames.ui.steps.saved_problem import ProblemPage, SavedProblem
from cardgames.ui.steps.step import Step

_SAMPLE = "1d 5s 9c"  # The cards in which the patterns differ most.


class DeckChoice(Control):
    """A deck to choose, with some of its cards."""

    faces: list[str]


class DeckChoices(Block):
    """The decks side by side."""

    label: str
    decks: list[DeckChoice]


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    taught = next(each for each in GAMES.values() if each.deck_drill)
    match [part.lower() for part in path]:
        case []:
            return DeckPage(taught, learner)
        case ["drill"]:
            return DeckDrillPage(taught, learner)
    return None


class DeckPage:
    """Chooses the deck, by picture or by region."""

    path = ("deck",)

    def __init__(self, taught: TaughtGame, learner: Learner) -> None:
        self.game, self._learner, self._region = taught.game, learner, ""

    def _choose(self, deck: str, region: str = "") -> None:
        self._region = region
        self._learner.choose("deck", deck)

    def update(self) -> None:
        if self._region and REGIONS[self._region].deck != self._learner.settings.deck:
            self._region = ""  # The deck has been changed in the settings, or in another tab.

    def draw(self, ui: ScreenBuilder) -> PageView:
        pictures: DeckChoices = {
            "kind": "decks",
            "label": ui.say("deck-by-picture"),
            "decks": [self._pictured(ui, deck) for deck in CHOICES["deck"]],
        }
        regions = [
            ui.button(
                f"region-{name}",
                words("deck-region", region=name),
                partial(self._choose, region.deck, name),
                steady=True,
                pressed=name == self._region,
            )
            for name, region in REGIONS.items()
        ]
        onward = blocks.buttons(
            ui.link("deck-drill-start", "deck/drill", name="drill", primary=True),
            ui.link("deck-to-tonight", f"{self.game.name}/{TONIGHT}", name="tonight"),
        )
        return {
            "title": ui.say("which-deck"),
            "blocks": [
                blocks.text(ui.say("deck-by-picture")),
                pictures,
                blocks.heading(ui.say("deck-by-region")),
                blocks.section(
                    "regions", blocks.buttons(*sorted(regions, key=lambda r: r["label"]))
                ),
                blocks.section("deck-chosen", blocks.text(ui.say(self._chosen())), onward),
            ],
        }

    def _pictured(self, ui: ScreenBuilder, deck: str) -> DeckChoice:
        settings = self._learner.settings
        ui.use(replace(settings, deck=deck).look(self.game))
        choose, chosen = partial(self._choose, deck), deck == settings.deck
        button = ui.button(f"deck-{deck}", deck_name(deck), choose, steady=True, pressed=chosen)
        faces = [ui.face(card) for card in self.game.deck.read(_SAMPLE)]
        ui.use(settings.usual_look)
        return {**button, "faces": faces}

    def _chosen(self) -> Message:
        deck = self._learner.settings.deck
        if self._region and (own := REGIONS[self._region].own):
            return words("deck-nearest", own=own, deck=deck_name(deck))
        if deck == "french":
            return words("deck-chosen-french")
        return words("deck-chosen", deck=deck_name(deck))


class DeckDrillPage(ProblemPage):
    """The drill for the deck in force."""

    path = ("deck", "drill")
    problem: SavedProblem

    def __init__(self, taught: TaughtGame, learner: Learner) -> None:
        assert taught.deck_drill is not None, "the route looks for a game that has one"
        self.game, self._deck = taught.game, learner.settings.deck
        step = Step(taught.deck_drill(self._deck), bare=True, deck=self._deck)
        name = f"{self.game.name}/deck/{self._deck}"
        self.problem = SavedProblem(learner, self.game, name, step, "practice")

    def draw(self, ui: ScreenBuilder) -> PageView:
        runner = self.problem.runner
        onward = [
            ui.button("again", "deck-drill-again", self.problem.restart),
            ui.link("deck-drill-done", self.game.name, name="next", primary=True),
        ]
        stage = runner.draw(ui, onward)
        bar: StepsBar = {"done": [], "back": ui.link("which-deck", "deck")}
        if not runner.drill_place:
            bar["done"] = [runner.done or n < runner.part for n in range(runner.parts)]
            stage["kicker"] = ui.say("deck-drill-of", number=runner.part + 1, count=runner.parts)
        return {
            "title": ui.say("deck-drill-title", deck=deck_name(self._deck)),
            "steps": bar,
            "stage": stage,
        }
