"""The list of a teacher's sets, and the ways in: a new set, a file, a link or one position."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardgames.core.game import Game
from cardgames.core.speech import Message
from cardgames.features.exercises.places import COPY, Go, set_address, set_path
from cardgames.features.exercises.sets import ExerciseSet, OwnExercise
from cardgames.features.exercises.shelf import (
    erase_set,
    keep_set,
    save_set,
    saved_set,
    saved_sets,
    unreadable_sets,
)
from cardgames.features.exercises.summary import summary
from cardgames.features.present.menu_page import KEEP, OWN_SETS
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words
from cardgames.ui.stored import LONGEST_STORED


def under_the_list(ui: ScreenBuilder, title: Message | str, *shown: Block) -> PageView:
    back = ui.link("sets-title", "/".join(OWN_SETS))
    return {"title": ui.say(title), "steps": {"back": back}, "blocks": list(shown)}


def are_you_sure(ui: ScreenBuilder, keep: Callable[[], None], erase: Callable[[], None]) -> Block:
    return blocks.caution(
        ui.say("set-erase-sure"),
        ui.button("erase-no", "set-erase-no", keep),
        ui.button("erase-yes", "set-erase", erase, danger=True),
    )


def _keep(learner: Learner, go: Go, exercises: ExerciseSet) -> None:
    go(set_path(exercises.game, keep_set(learner, exercises)))


class SetListPage:
    """Every set that this browser keeps."""

    game, path = None, OWN_SETS

    def __init__(self, learner: Learner, go: Go) -> None:
        self._learner, self._keep = learner, partial(_keep, learner, go)
        self._erasing = ""

    def _unreadable(self, ui: ScreenBuilder, set_id: str, cause: Message) -> Block:
        ask = partial(setattr, self, "_erasing")
        if set_id == self._erasing:
            return are_you_sure(ui, partial(ask, ""), partial(erase_set, self._learner, set_id))
        erase = ui.button(f"erase-{set_id}", "set-erase", partial(ask, set_id))
        return blocks.caution(ui.say("sets-left-alone", cause=cause), erase)

    def _open(self, text: str) -> None:
        self._keep(ExerciseSet.read(text))

    def draw(self, ui: ScreenBuilder) -> PageView:
        sets = [
            ui.link(
                each.heading,
                set_address(each.game, set_id),
                name=f"set-{set_id}",
                note=ui.say("set-note", game=each.game.title, count=len(each.items)),
            )
            for set_id, each in saved_sets(self._learner).items()
        ]
        new = [
            ui.button(
                f"new-{name}",
                words("sets-new", game=each.game.title),
                partial(self._keep, ExerciseSet(each.game)),
                primary=True,
            )
            for name, each in GAMES.items()
            if each.position_setup
        ]
        backup = ui.link("sets-backup", "progress")
        return blocks.teachers_page(
            ui,
            "sets-title",
            blocks.text(ui.say("sets-about")),
            blocks.section("set-buttons", blocks.buttons(*new)),
            *blocks.titled_links(ui, "sets-kept", sets),
            *(self._unreadable(ui, *each) for each in unreadable_sets(self._learner).items()),
            blocks.open_file(ui, "sets-open", self._open, LONGEST_STORED, backup),
            blocks.text(ui.say("sets-where"), "about"),
            wide=False,
        )


class CopyPage:
    """A set that came by a link. Nothing is stored until the teacher asks."""

    def __init__(self, exercises: ExerciseSet, learner: Learner, go: Go) -> None:
        self.game, self.path = exercises.game, set_path(exercises.game, COPY, exercises.pack())
        self._set, self._learner, self._go = exercises, learner, go

    def draw(self, ui: ScreenBuilder) -> PageView:
        settings, keep = self._learner.settings, partial(_keep, self._learner, self._go, self._set)
        ui.use(settings.look(self.game))
        shown = (
            blocks.section("panel", *each.prose, *summary(ui, each, settings.rules_for(self.game)))
            for each in self._set.items
        )
        return under_the_list(
            ui,
            self._set.heading,
            blocks.text(ui.say("set-copy-about")),
            blocks.buttons(ui.button("keep", "set-copy-keep", keep, primary=True)),
            *shown,
        )


class KeepPage:
    """Asks which set a position from the projector should go into."""

    game: Game

    def __init__(self, item: OwnExercise, learner: Learner, go: Go) -> None:
        self.game, self.path = item.game, set_path(item.game, KEEP, *item.parts)
        self._item, self._learner, self._go = item, learner, go

    def _add(self, set_id: str) -> None:
        exercises = saved_set(self._learner, set_id)
        save_set(self._learner, set_id, replace(exercises, items=(*exercises.items, self._item)))
        self._go(set_path(self.game, set_id))

    def draw(self, ui: ScreenBuilder) -> PageView:
        learner = self._learner
        ui.use(learner.settings.look(self.game))
        start = partial(_keep, learner, self._go, ExerciseSet(self.game, items=(self._item,)))
        sets = [
            ui.button(f"set-{set_id}", each.heading, partial(self._add, set_id))
            for set_id, each in saved_sets(learner).items()
            if each.game == self.game
        ]
        new = ui.button("new", "set-keep-new", start, primary=True)
        return under_the_list(
            ui,
            "sets-title",
            blocks.section(
                "panel", *summary(ui, self._item, learner.settings.rules_for(self.game))
            ),
            blocks.heading(ui.say("set-keep-where")),
            blocks.section("set-buttons", blocks.buttons(new, *sets)),
        )
