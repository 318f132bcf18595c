"""`#teach/exercises`: a teacher's sets, and all that can be done with one."""

from cardgames.core.errors import InputError, UnreadableError, quoted
from cardgames.core.game import Game
from cardgames.features.exercises.editor_page import SetEditorPage, SetSetupPage
from cardgames.features.exercises.list_page import CopyPage, KeepPage, SetListPage
from cardgames.features.exercises.places import CARDS, COPY, PRESENT, PRINT, SHARE, Go, Path
from cardgames.features.exercises.sets import ExerciseSet, read_exercise
from cardgames.features.exercises.shelf import saved_set
from cardgames.features.exercises.uses import SetPlaylist, SetPrintPage, SetSharePage
from cardgames.features.library.library import LessonLibrary
from cardgames.features.present.link import TeacherPosition
from cardgames.features.present.menu_page import KEEP, OWN_SETS
from cardgames.features.present.page import PresenterPage
from cardgames.features.present.slide import PresenterSwitches
from cardgames.features.printing.sheet import KEY
from cardgames.games import GAMES
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page, UpdatingPage
from cardgames.ui.screen import PageView
from cardgames.ui.speech import words


def route(path: Path, library: LessonLibrary, learner: Learner) -> Page | None:
    """The page for what follows `teach/exercises`."""
    return ExercisesPage((*OWN_SETS, *path), learner)


class ExercisesPage:
    """Shows one of the pages, and lets a tap that has saved something lead to another."""

    page: Page

    def __init__(self, path: Path, learner: Learner) -> None:
        self._learner = learner
        self._go(path)

    def _go(self, path: Path) -> None:
        try:
            self.page = _page(path[len(OWN_SETS) :], self._learner, self._go)
        except InputError as error:
            self._learner.tell(error.message)
            self.page = SetListPage(self._learner, self._go)

    @property
    def game(self) -> Game | None:
        return self.page.game

    @property
    def path(self) -> Path:
        return self.page.path

    def update(self) -> None:
        if isinstance(self.page, UpdatingPage):
            self.page.update()

    def draw(self, ui: ScreenBuilder) -> PageView:
        return {"view": type(self.page).__name__, **self.page.draw(ui)}


def _page(path: Path, learner: Learner, go: Go) -> Page:
    if not path[1:]:
        return SetListPage(learner, go)
    name, first, *rest = path
    if first == COPY and len(rest) == 1:
        return CopyPage(ExerciseSet.unpack(rest[0]), learner, go)
    if first == KEEP:
        return KeepPage(read_exercise(GAMES.named(name).game, "/".join(rest)), learner, go)
    exercises = saved_set(learner, first)
    try:
        return _use(first, exercises, tuple(rest), learner, go)
    except InputError as error:
        learner.tell(error.message)
        return SetEditorPage(first, learner, go)


def _use(set_id: str, exercises: ExerciseSet, path: Path, learner: Learner, go: Go) -> Page:
    if not path or path in [(each.id,) for each in exercises.items]:
        return SetEditorPage(set_id, learner, go, *path)
    if path[0] == CARDS and path[1:]:
        position = TeacherPosition.read(exercises.game, path[2:])
        return SetSetupPage(set_id, path[1], position, learner, go)
    if path[0] == PRESENT:
        switches, asked = PresenterSwitches.read(path[1:], 0)
        return PresenterPage(SetPlaylist(set_id, exercises, asked, learner), switches, learner)
    if path in ((PRINT,), (PRINT, KEY)):
        return SetPrintPage(set_id, exercises, KEY in path, learner)
    if path == (SHARE,):
        return SetSharePage(set_id, exercises, learner)
    raise UnreadableError(words("set-no-such-page", typed=quoted("/".join(path))))
