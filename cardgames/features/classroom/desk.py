"""What the teacher's pages share: where the results are, and which class a page is about."""

from collections.abc import Callable

from cardgames.core.errors import ImpossibleError, InputError, UnreadableError
from cardgames.features.classroom.browser_results import BrowserResults
from cardgames.features.classroom.classes import SchoolClass, chosen_class, classes_in
from cardgames.features.classroom.member import class_of
from cardgames.features.classroom.results import ClassResultsFile, Results
from cardgames.features.classroom.room import Room
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.built_site import built_site
from cardgames.ui.learner import Learner
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

_TRY_AGAIN_AFTER = 3000  # Milliseconds.


class TeachersDesk:
    """The teacher's classes under any host, and the live class if there is one."""

    def __init__(self, learner: Learner) -> None:
        self.learner, self.member = learner, class_of(learner)
        self.room = self.member.room if self.member else None
        self.results: Results = BrowserResults(learner.kept)
        if not built_site():
            self.results = self.room.results if self.room else ClassResultsFile.chosen()

    def group(self, number: str = "") -> SchoolClass:
        """The class with this id. With none, it is the one that was chosen last."""
        if not number:
            return chosen_class(self.results)
        for each in classes_in(self.results):
            if str(each.id) == number:
                return each
        raise ImpossibleError(words("class-gone"))

    def live(self, group: SchoolClass) -> Room | None:
        """The room, if this class is in it now."""
        room = self.room
        return room if room and room.invitation and room.group.id == group.id else None

    def changed(self) -> None:
        """A class or its list has changed, so the live class must hear of it."""
        if self.room and self.room.invitation:
            self.room.take_chosen_class()

    def switch(
        self, ui: ScreenBuilder, group: SchoolClass, address: Callable[[int], str]
    ) -> list[Block]:
        """A link to the same page for each class. One unnamed class needs none."""
        every = classes_in(self.results)
        if len(every) == 1 and not group.name:
            return []
        links = [
            ui.link(each.title, address(each.id), f"class-{each.id}", primary=each.id == group.id)
            for each in every
        ]
        return [blocks.section("class-switch", blocks.switch(ui.say("class-which"), links))]

    def where_kept(self, ui: ScreenBuilder) -> list[Block]:
        if not isinstance(self.results, ClassResultsFile):
            return [blocks.text(ui.say("class-kept-in-browser"), "about")]
        if ui.links.host == "binder":
            return [blocks.caution(ui.say("class-kept-on-binder"))]
        path = blocks.text(str(self.results.path), "command")
        return [blocks.text(ui.say("class-kept-about"), "about"), path]

    def unsaved(self, ui: ScreenBuilder) -> list[Block]:
        if not (self.room and (unsaved := self.room.unsaved).count):
            return []
        return [blocks.caution(ui.say("class-unsaved", count=unsaved.count, cause=unsaved.cause))]


class DeskPage:
    """The base of a page that reads the results. It says why it cannot, and then tries again."""

    game = None
    title = words("teach-classes")

    def __init__(self, learner: Learner, number: str = "") -> None:
        self.desk, self._learner, self._number = TeachersDesk(learner), learner, number

    @property
    def group(self) -> SchoolClass:
        """The page stays with its class, even if another is chosen meanwhile."""
        group = self.desk.group(self._number)
        self._number = str(group.id)
        return group

    def draw(self, ui: ScreenBuilder) -> PageView:
        try:
            return self.draw_results(ui)
        except InputError as error:
            if isinstance(error, UnreadableError) and not built_site():
                ui.later("try-again", lambda: None, _TRY_AGAIN_AFTER, steady=True)
            shown = [*self.desk.unsaved(ui), blocks.text(ui.say(error.message), "problem")]
            way_on = blocks.buttons(ui.link("teach-classes", "teach/classes"))
            return blocks.teachers_page(ui, self.title, *shown, way_on)

    def draw_results(self, ui: ScreenBuilder) -> PageView:
        raise NotImplementedError
