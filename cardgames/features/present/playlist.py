"""What is being presented: a lesson's steps, or the one step of a teacher's position."""

from typing import Protocol

from cardgames.core.game import Game
from cardgames.core.tasks import Task
from cardgames.features.course.step_sequence import StepSequence
from cardgames.features.library.cells import END
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.prose import prose_blocks
from cardgames.features.present.link import TeacherPosition
from cardgames.features.present.menu_page import CARDS, KEEP, OWN_SETS, ROOT, SETUP, address
from cardgames.features.present.position_page import position_path
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block
from cardgames.ui.steps.step import Step


class Playlist(Protocol):
    """The steps to present. Places count from 0, and the one after the last is the ending."""

    game: Game
    count: int
    first: int = 0
    root: tuple[str, ...] = ROOT
    """How the teacher's address starts."""
    prose_tells: bool = True
    """Its prose may work the answer out, and so is held back while the class is asked."""

    def title(self, ui: ScreenBuilder) -> str: ...
    def item(self, place: int, seed: int) -> tuple[Step, Task]: ...
    def leave(self, ui: ScreenBuilder) -> Control: ...

    def known(self, place: int) -> tuple[int, ...]:
        """The other seats whose cards the teacher chose."""
        return ()

    def prose(self, ui: ScreenBuilder, place: int) -> list[Block]:
        return []

    def following(self, learner: Learner) -> "Playlist | None":
        """What comes after the ending."""
        return None

    def ways_on(self, ui: ScreenBuilder) -> list[Control]:
        """Other links for the ending."""
        return []

    def path(self, place: int) -> tuple[str, ...]:
        """The teacher's address, after its `root`."""

    def pupils_path(self, place: int) -> tuple[str, ...]: ...


class LessonPlaylist(Playlist):
    """A lesson's steps, or those of Playing tonight."""

    def __init__(
        self, route: StepSequence, asked: str | None, library: LessonLibrary, learner: Learner
    ) -> None:
        self.game, self._route, self._library = route.game, route, library
        self._rules = learner.settings.rules_for(self.game)
        names = route.names(library, self._rules)
        self._names, self.count = [*names, END], len(names)
        self.first = self._names.index(route.nearest(asked, names, learner))

    def title(self, ui: ScreenBuilder) -> str:
        return self._route.title(ui)

    def item(self, place: int, seed: int) -> tuple[Step, Task]:
        step = self._route.entries[self._names[place]].step
        task = step.task(self._rules, seed)
        assert task is not None, "only steps that apply are presented"
        return step, task

    def prose(self, ui: ScreenBuilder, place: int) -> list[Block]:
        route, name = self._route, self._names[place]
        parts = route.entries[name].prose if place < self.count else route.lesson.closing
        return prose_blocks(ui, route.lesson, parts, self._rules)

    def following(self, learner: Learner) -> Playlist | None:
        later = self._library.after(self._route.lesson)
        if later is None:
            return None
        route = StepSequence.of_lesson(self.game, later)
        return LessonPlaylist(route, None, self._library, learner)

    def leave(self, ui: ScreenBuilder) -> Control:
        return ui.link("present-leave", address(), name="leave")

    def path(self, place: int) -> tuple[str, ...]:
        return (*self._route.path, self._names[place])

    def pupils_path(self, place: int) -> tuple[str, ...]:
        return self.path(place) if place < self.count else self._route.path


class PositionPlaylist(Playlist):
    """The one step of a teacher's position."""

    count = 1

    def __init__(self, position: TeacherPosition, learner: Learner) -> None:
        self._position, self.game = position, position.setup.game
        self._item = position.step(learner.settings.rules_for(self.game))

    def known(self, place: int) -> tuple[int, ...]:
        return self._position.known

    def title(self, ui: ScreenBuilder) -> str:
        return ui.say("present-position")

    def item(self, place: int, seed: int) -> tuple[Step, Task]:
        return self._item

    def ways_on(self, ui: ScreenBuilder) -> list[Control]:
        keep = "/".join((*OWN_SETS, self.game.name, KEEP, *self._position.parts))
        return [
            ui.link("present-set-up", address(self.game.name, SETUP), name="next", primary=True),
            ui.link("present-keep", keep, name="keep"),
        ]

    def leave(self, ui: ScreenBuilder) -> Control:
        cards = TeacherPosition(self._position.setup, self._position.case).parts
        return ui.link("present-change", address(self.game.name, SETUP, *cards), name="leave")

    def path(self, place: int) -> tuple[str, ...]:
        return (self.game.name, CARDS, *self._position.parts)

    def pupils_path(self, place: int) -> tuple[str, ...]:
        return position_path(self._position)
