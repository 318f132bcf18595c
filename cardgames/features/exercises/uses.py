"""A set on the projector, on paper, and in other people's hands."""

import re
from dataclasses import replace
from functools import partial

from cardgames.core.errors import ImpossibleError
from cardgames.core.speech import listed
from cardgames.core.tasks import Task
from cardgames.features.exercises.notebook import lesson_notebook
from cardgames.features.exercises.places import COPY, PRESENT, PRINT, SHARE, Path, set_path
from cardgames.features.exercises.pupil_page import place_in, pupils_path
from cardgames.features.exercises.sets import ExerciseSet, OwnExercise
from cardgames.features.exercises.shelf import saved_set
from cardgames.features.library.cells import END
from cardgames.features.present.playlist import Playlist
from cardgames.features.printing.order import order_in_force, printable_games
from cardgames.features.printing.problems import puzzle_on_paper
from cardgames.features.printing.sheet import KEY, Numbered, sheet, sheet_controls
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.address import Address
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.houses import rules_in_link
from cardgames.ui.learner import Learner
from cardgames.ui.qr import qr_code
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words
from cardgames.ui.steps.step import Step


def _fitting(exercises: ExerciseSet, learner: Learner) -> dict[int, OwnExercise]:
    if fitting := exercises.fitting(learner.settings.rules_for(exercises.game)):
        return fitting
    raise ImpossibleError(words("set-none-fit") if exercises.items else words("set-empty"))


def _left_out(ui: ScreenBuilder, exercises: ExerciseSet, learner: Learner) -> list[Block]:
    fitting = exercises.fitting(learner.settings.rules_for(exercises.game))
    numbers = [n for n in range(1, len(exercises.items) + 1) if n not in fitting]
    said = words("set-left-out", count=len(numbers), numbers=listed(numbers))
    return [blocks.caution(ui.say(said))] if numbers else []


def _back(ui: ScreenBuilder, home: Path) -> Control:
    return ui.link("set-back", "/".join(home), name="leave")


class SetPlaylist(Playlist):
    """The exercises that fit the rules in force."""

    prose_tells = False

    def __init__(self, set_id: str, exercises: ExerciseSet, asked: Path, learner: Learner) -> None:
        self.game, self._set, self._home = (
            exercises.game,
            exercises,
            set_path(exercises.game, set_id),
        )
        self._rules = learner.settings.rules_for(self.game)
        fitting = _fitting(exercises, learner)
        self._items, self._names = list(fitting.values()), [*map(str, fitting), END]
        self.root, self.count = (*self._home, PRESENT), len(fitting)
        self.first = self._names.index(str(place_in(exercises, asked, learner) or END))

    def title(self, ui: ScreenBuilder) -> str:
        return ui.say(self._set.heading)

    def item(self, place: int, seed: int) -> tuple[Step, Task]:
        return self._items[place].posed(self._rules)

    def known(self, place: int) -> tuple[int, ...]:
        return self._items[place].position.known

    def prose(self, ui: ScreenBuilder, place: int) -> list[Block]:
        return self._items[place].prose if place < self.count else []

    def leave(self, ui: ScreenBuilder) -> Control:
        return _back(ui, self._home)

    def path(self, place: int) -> Path:
        return (self._names[place],)

    def pupils_path(self, place: int) -> Path:
        """The one exercise, whose QR code can be read across a room. At the ending, all of them."""
        alone = tuple(self._items[place : place + 1])
        return pupils_path(replace(self._set, items=alone or self._set.items))


class _SetPage:
    """Follows the stored set, which another tab may change."""

    def __init__(self, set_id: str, exercises: ExerciseSet, learner: Learner, *end: str) -> None:
        self.game, self._set, self._learner, self._id = exercises.game, exercises, learner, set_id
        self._home = set_path(self.game, set_id)
        self.path = (*self._home, *end)

    def update(self) -> None:
        self._set = saved_set(self._learner, self._id)


class SetPrintPage(_SetPage):
    """The set as a worksheet, or its key."""

    def __init__(self, set_id: str, exercises: ExerciseSet, is_key: bool, learner: Learner) -> None:
        super().__init__(set_id, exercises, learner, PRINT, *[KEY] * is_key)
        printable_games(GAMES[self.game.name])
        _fitting(exercises, learner)
        self._is_key = is_key

    def draw(self, ui: ScreenBuilder) -> PageView:
        order, title = order_in_force(self._learner, self.game), ui.say(self._set.heading)
        problems = [
            Numbered(number, puzzle_on_paper(order, each.posed(order.rules)[1]), each.words)
            for number, each in self._set.fitting(order.rules).items()
        ]
        return {
            "title": title,
            "steps": {"back": _back(ui, self._home)},
            "blocks": [
                *sheet_controls(ui, "/".join((*self._home, PRINT)), self._is_key),
                *_left_out(ui, self._set, self._learner),
                blocks.section("printable", sheet(ui, order, title, problems, is_key=self._is_key)),
            ],
        }


class SetSharePage(_SetPage):
    """A link for pupils, a link and a file for another teacher, and a lesson notebook."""

    def __init__(self, set_id: str, exercises: ExerciseSet, learner: Learner) -> None:
        super().__init__(set_id, exercises, learner, SHARE)

    def _hand_over(self, ending: str, media_type: str, text: str) -> None:
        stem = re.sub(r"[\W_]+", "-", self._set.title.lower()).strip("-")
        name = "-".join(filter(None, (self.game.name, stem)))
        self._learner.hand_over(f"{name}.{ending}", media_type, text.encode())

    def _save_notebook(self) -> None:
        settings = self._learner.settings
        _fitting(self._set, self._learner)
        made = lesson_notebook(self._set, settings.rules_for(self.game), settings.lang)
        self._hand_over("ipynb", "application/x-ipynb+json", made)

    def draw(self, ui: ScreenBuilder) -> PageView:
        exercises, settings = self._set, self._learner.settings
        rules = rules_in_link(self._learner, self.game, settings.rules_for(self.game))
        play = Address(pupils_path(exercises), (("lang", settings.lang), *rules))
        pupils = ui.links.for_pupils(str(play))
        copy = Address(set_path(self.game, COPY, exercises.pack()), rules)
        save = partial(self._hand_over, "json", "application/json", exercises.write())

        def panel(title: str, about: str, *shown: Block) -> Block:
            said = (blocks.heading(ui.say(title)), blocks.text(ui.say(about)))
            return blocks.section("panel", *said, *shown)

        shown = [
            *_left_out(ui, exercises, self._learner),
            panel(
                "set-for-pupils",
                "set-for-pupils-about",
                blocks.link_to_copy(ui, "set-pupils-link", pupils),
                qr_code(ui, pupils.url),
            ),
            panel(
                "set-for-teachers",
                "set-for-teachers-about",
                blocks.link_to_copy(ui, "set-teachers-link", str(copy)) | {"id": "teachers-link"},
                blocks.buttons(ui.button("save-set", "set-save-file", save)),
            ),
            panel(
                "set-notebook",
                "set-notebook-about",
                blocks.buttons(ui.button("notebook", "set-save-notebook", self._save_notebook)),
            ),
        ]
        back = _back(ui, self._home)
        return {"title": ui.say(exercises.heading), "steps": {"back": back}, "blocks": shown}
