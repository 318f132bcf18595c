"""`#teach/homework`: a class's homework, and each one's link, grid and box for collecting."""

from datetime import date
from functools import partial

from babel.dates import format_date

from cardgames.core.errors import ImpossibleError, InputError
from cardgames.features.classroom import set_homework as set_work
from cardgames.features.classroom.classes import SchoolClass, classes_in
from cardgames.features.classroom.desk import DeskPage
from cardgames.features.classroom.inbox import Inbox
from cardgames.features.classroom.inputs import LinesBox
from cardgames.features.classroom.set_homework import SetHomework
from cardgames.features.classroom.work import PupilWork, WorkReader
from cardgames.features.course.homework import HANDED_IN, HandIn
from cardgames.features.homework.collecting import collect
from cardgames.features.homework.grid import Grid, answers_to, term_as_csv
from cardgames.features.homework.grid_view import grid_blocks, mistakes_panel
from cardgames.features.homework.handing_out import PROJECTED, handing_out, on_the_projector
from cardgames.features.homework.new_page import NewHomeworkForm
from cardgames.features.homework.tasks import assignment_title, rules_of, tasks_of
from cardgames.features.library.library import LessonLibrary
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.houses import house_of
from cardgames.ui.learner import Learner
from cardgames.ui.names import isolated
from cardgames.ui.page import Page
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    page = HomeworkPage(library, learner)
    try:
        match path:
            case ["new", *parts]:
                page.form = NewHomeworkForm(page.desk, library, tuple(parts), page.show)
            case ["in", code]:
                page.brought = code, HandIn.unpack(code)
            case _:
                page.show(*path[:2])
                page.projected = path[2:] == (PROJECTED,)
    except InputError as error:
        learner.tell(error.message)
    return page


class HomeworkPage(DeskPage):
    """A class's list of homework or one of them. The form and a pupil's link both lead there."""

    title = words("teach-homework")

    def __init__(self, library: LessonLibrary, learner: Learner) -> None:
        super().__init__(learner)
        self._library, self._reader, self._homework = library, WorkReader(), ""
        self._inbox = Inbox(self.desk, lambda: self.group)
        self._box, self._removing = LinesBox("codes", self._collect), False
        self.projected = False
        """Only the link is shown, so that the page is safe on a projector."""
        self.form: NewHomeworkForm | None = None
        self.brought: tuple[str, HandIn] | None = None
        """The link that a pupil sent, which is taken in only once the teacher says so."""

    def show(self, number: str = "", homework: str = "") -> None:
        self._number, self._homework, self._removing = number, homework, False
        self.form = self.brought = None

    @property
    def path(self) -> tuple[str, ...]:
        if self.brought:
            return (*HANDED_IN, self.brought[0])
        parts = self._number, self._homework, PROJECTED * self.projected
        own = ("teach", "homework", *filter(None, parts))
        return self.form.path if self.form else own

    def draw_results(self, ui: ScreenBuilder) -> PageView:
        if self.form:
            return self.form.draw(ui)
        if self.brought:
            return self._offer(ui, self.brought[1])
        group = self.group
        with group.results.reading() as file:
            every, codes = set_work.homework_of(file, group.id), set_work.codes_for(file, group.id)
        if self.projected and (shown := every.get(self._homework)):
            return on_the_projector(ui, self.desk, group, shown.assignment, self._library)
        works = self._reader.of(group)
        if not self._homework:
            page = self._list(ui, group, every, works, codes)
        elif self._homework in every:
            page = self._one(ui, group, every[self._homework], works, codes.get(self._homework, {}))
        else:
            raise ImpossibleError(words("homework-gone"))
        return page | {"say": self._inbox.spoken(ui)}

    def _list(
        self,
        ui: ScreenBuilder,
        group: SchoolClass,
        every: dict[str, SetHomework],
        works: list[PupilWork],
        codes: dict[str, dict[int, str]],
    ) -> PageView:
        links: list[Control] = []
        for name, each in every.items():
            heard = {w.pupil.id for w in works if answers_to(name, w.progress)}
            count = len(heard | codes.get(name, {}).keys())
            links.append(
                ui.link(
                    assignment_title(each.assignment, self._library, ui.voice.lang),
                    f"teach/homework/{group.id}/{name}",
                    f"homework-{len(links) + 1}",
                    note=_set_on(ui, each),
                    state=ui.say("homework-heard-from", count=count, size=len(works)),
                )
            )

        def export() -> None:
            lang, grids = ui.voice.lang, []
            for name, each in reversed(every.items()):
                tasks = tasks_of(each.assignment, self._library, lang)
                title = ui.say(assignment_title(each.assignment, self._library, lang))
                grid = Grid(name, tasks, works, codes.get(name, {}), lang)
                grids.append((f"{each.day} {title}", grid))
            text = term_as_csv(grids, lang, self._learner.separator)
            self._learner.hand_over(
                ui.say("term-csv-name", name=group.name), "text/csv", text.encode()
            )

        new = ui.link("new-title", f"teach/homework/new/class.{group.id}", "new", primary=True)
        shown: list[Block] = [
            blocks.text(ui.say("homework-none-yet"), "pitch"),
            blocks.buttons(new),
        ]
        if links:
            summary = ui.link("teach-class", f"teach/class/{group.id}", "to-summary")
            term = blocks.buttons(ui.button("export", "term-export", export if works else None))
            shown = [blocks.buttons(new, summary), blocks.links(links), term]
            shown.append(self._collecting(ui, works))
        switch = self.desk.switch(ui, group, "teach/homework/{}".format)
        return blocks.teachers_page(ui, self.title, *switch, *shown, wide=False)

    def _one(
        self,
        ui: ScreenBuilder,
        group: SchoolClass,
        homework: SetHomework,
        works: list[PupilWork],
        codes: dict[int, str],
    ) -> PageView:
        assignment, lang = homework.assignment, ui.voice.lang
        tasks, settings = tasks_of(assignment, self._library, lang), rules_of(assignment)
        grid = Grid(assignment.id, tasks, works, codes, lang)
        games = dict.fromkeys(task.game for task in tasks)
        rules = (house_of(self._learner, game, settings.rules_for(game)).title for game in games)
        about = " · ".join([_set_on(ui, homework), *dict.fromkeys(map(ui.say, rules))])
        with group.results.reading() as file:
            sharing = set_work.classes_with(file, assignment.id)

        def address(number: int) -> str:
            return f"teach/homework/{number}" + f"/{assignment.id}" * (number in sharing)

        def export() -> None:
            name = ui.say("grid-csv-name", name=group.name, day=homework.day)
            self._learner.hand_over(name, "text/csv", grid.as_csv(self._learner.separator).encode())

        results = blocks.section(
            "panel",
            blocks.heading(ui.say("grid-title")),
            *(grid_blocks(ui, grid, self._remove_code) if works else []),
            *([] if works else [blocks.text(ui.say("class-empty"), "about")]),
            blocks.buttons(ui.button("export", "class-export", export if works else None)),
        )
        shown = [
            *self.desk.switch(ui, group, address),
            blocks.heading(ui.say(assignment_title(assignment, self._library, lang))),
            blocks.text(about, "about"),
            *self.desk.unsaved(ui),
            handing_out(ui, self.desk, group, assignment, self._library),
            self._collecting(ui, works),
            results,
            mistakes_panel(ui, grid),
            self._other_ways(ui, assignment.address(lang)),
        ]
        back = ui.link("teach-homework", f"teach/homework/{group.id}")
        return {"title": ui.say(self.title), "wide": True, "steps": {"back": back}, "blocks": shown}

    def _collecting(self, ui: ScreenBuilder, works: list[PupilWork]) -> Block:
        box = self._box.draw(
            ui, words("collect-label"), words("collect-hint"), words("collect-add")
        )
        return blocks.section(
            "panel",
            blocks.heading(ui.say("collect-title")),
            blocks.section("collecting", box, self._inbox.zone(ui)),
            *self._inbox.report(ui, [each.pupil for each in works]),
            blocks.text(ui.say("collect-no-proof"), "about"),
            *self.desk.where_kept(ui)[: ui.links.host == "binder"],
        )

    def _collect(self, typed: str) -> str:
        groups = [self.group, *classes_in(self.desk.results)]
        with self.desk.results.reading() as file:
            found = (set_work.homework_of(file, each.id) for each in groups)
            every = {name: homework for each in found for name, homework in each.items()}
        return collect(typed, self._inbox, every, self._learner.now)

    def _remove_code(self, pupil: int) -> None:
        with self.group.changing() as file:
            set_work.remove_code(file, pupil, self._homework)
        self._inbox.clear()

    def _other_ways(self, ui: ScreenBuilder, address: str) -> Block:
        ask = partial(setattr, self, "_removing")
        if self._removing:
            return blocks.caution(
                ui.say("homework-remove-sure"),
                ui.button("remove-no", "class-erase-no", partial(ask, False)),
                ui.button("remove-yes", "class-erase-yes", self._remove, danger=True),
            )
        return blocks.buttons(
            ui.link("homework-try", address, "try"),
            ui.button("remove", "homework-remove", partial(ask, True)),
        )

    def _remove(self) -> None:
        group = self.group
        with group.changing() as file:
            set_work.remove_homework(file, group.id, self._homework)
        self._inbox.clear()
        self.show(self._number)

    def _offer(self, ui: ScreenBuilder, work: HandIn) -> PageView:
        """It may be opened by the pupil, or in a browser that is not the teacher's usual one."""
        with self.desk.results.reading() as file:
            was_set = set_work.classes_with(file, work.homework)
        groups = [g for g in classes_in(self.desk.results) if g.id in was_set or not was_set]
        buttons = (
            ui.button(
                f"add-to-{each.id}",
                words("collect-add-to", name=each.title),
                partial(self._take, each, work),
                primary=len(groups) == 1,
            )
            for each in groups
        )
        panel = blocks.section(
            "panel",
            blocks.heading(ui.say("collect-link-of", name=isolated(work.name))),
            *([] if was_set else [blocks.caution(ui.say("collect-not-set-here"))]),
            blocks.buttons(*buttons),
        )
        return blocks.teachers_page(ui, self.title, panel, wide=False)

    def _take(self, group: SchoolClass, work: HandIn) -> None:
        self.show(str(group.id))
        self._inbox.clear()
        if self._inbox.take([self._inbox.delivery(work.name, work)]):
            self._learner.tell(self._inbox.last_refusal)
        else:
            self._homework = work.homework


def _set_on(ui: ScreenBuilder, homework: SetHomework) -> str:
    day = format_date(date.fromisoformat(homework.day), "d MMMM", locale=ui.voice.lang)
    return ui.say("homework-set-on", day=day)
