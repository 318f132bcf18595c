"""Writing one set. Every change is made to the set as it is stored now, and saved at once."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from cardgames.core.errors import InputError
from cardgames.core.speech import Message
from cardgames.features.course.homework_link import set_homework_address, task_names
from cardgames.features.exercises.list_page import are_you_sure, under_the_list
from cardgames.features.exercises.places import (
    CARDS,
    NEW,
    PRESENT,
    PRINT,
    SHARE,
    Go,
    Path,
    set_address,
    set_path,
)
from cardgames.features.exercises.sets import (
    LONGEST_TITLE,
    MOST_EXERCISES,
    ExerciseSet,
    OwnExercise,
    read_words,
)
from cardgames.features.exercises.shelf import erase_set, save_set, saved_set
from cardgames.features.exercises.summary import summary
from cardgames.features.present.link import TeacherPosition
from cardgames.features.present.menu_page import OWN_SETS
from cardgames.features.present.setup_page import SetupPage
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.frame import rules_switch
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words

_TITLE = "title"


class WordsBox(Block, blocks.LiveBox):
    """A box of several lines that sends each key as it is typed."""

    wanted: bool
    """Its exercise has just been set up, so the teacher is taken to it."""


class SetEditorPage:
    """A set's title and exercises, and the ways to use it."""

    def __init__(self, set_id: str, learner: Learner, go: Go, wanted: str = "") -> None:
        self._id, self._learner, self._go, self._wanted = set_id, learner, go, wanted
        self.game = self._set.game
        self.path = set_path(self.game, set_id)
        self._refused: dict[str, tuple[str, Message]] = {}
        """By box: text that could not be saved, and why. It stays there to be put right."""
        self._removed: tuple[int, OwnExercise] | None = None
        self._erasing = False

    @property
    def _set(self) -> ExerciseSet:
        return saved_set(self._learner, self._id)

    def update(self) -> None:
        try:
            saved_set(self._learner, self._id)
        except InputError:
            self._go(self.path)  # Another tab has erased it, and the list says so.

    def _save(self, items: Iterable[OwnExercise]) -> None:
        save_set(self._learner, self._id, replace(self._set, items=tuple(items)))

    def _type(self, box: str, typed: str) -> None:
        self._refused.pop(box, None)
        try:
            if box == _TITLE:
                titled = replace(self._set, title=read_words(typed, LONGEST_TITLE))
                save_set(self._learner, self._id, titled)
            else:
                said = read_words(typed)
                self._save(replace(e, words=said) if e.id == box else e for e in self._set.items)
        except InputError as error:
            self._refused[box] = typed, words("set-not-saved", cause=error.message)

    def _place(self, item_id: str) -> int | None:
        return next((n for n, each in enumerate(self._set.items) if each.id == item_id), None)

    def _move(self, item_id: str, by: int) -> None:
        if (place := self._place(item_id)) is not None:
            items = list(self._set.items)
            items.insert(max(place + by, 0), items.pop(place))
            self._save(items)

    def _remove(self, item_id: str) -> None:
        if (place := self._place(item_id)) is not None:
            items = list(self._set.items)
            self._removed = place, items.pop(place)
            self._save(items)

    def _put_back(self, place: int, item: OwnExercise) -> None:
        items = self._set.items
        self._save((*items[:place], item, *items[place:]))
        self._removed = None

    def _ask_to_erase(self, asking: bool) -> None:
        self._erasing = asking

    def _erase(self) -> None:
        erase_set(self._learner, self._id)
        self._go(OWN_SETS)

    def _address(self, *parts: str) -> str:
        return set_address(self.game, self._id, *parts)

    def draw(self, ui: ScreenBuilder) -> PageView:
        exercises, count = self._set, len(self._set.items)
        ui.use(self._learner.settings.look(self.game))
        items = [self._item(ui, place, each, count) for place, each in enumerate(exercises.items)]
        if self._removed:
            undo = ui.button("put-back", "set-put-back", partial(self._put_back, *self._removed))
            items.insert(self._removed[0], blocks.caution(ui.say("set-removed"), undo))
        add: Block = blocks.buttons(
            ui.link("set-add", self._address(CARDS, NEW), name="add", primary=True)
        )
        if count >= MOST_EXERCISES:
            add = blocks.text(ui.say("set-full", limit=MOST_EXERCISES), "about")
        title = self._box(ui, _TITLE, "set-title", "set-title-hint", exercises.title)
        return under_the_list(
            ui,
            exercises.heading,
            blocks.section(
                "panel",
                blocks.live_boxes("title-done", title),
                *self._fault(ui, _TITLE),
                rules_switch(ui, self.game, self._learner, "set") | {"about": None},
                *self._uses(ui, exercises),
            ),
            *items,
            add,
            blocks.text(ui.say("set-saved-as-typed"), "done"),
            self._eraser(ui),
        )

    def _uses(self, ui: ScreenBuilder, exercises: ExerciseSet) -> list[Block]:
        homework = set_homework_address(task_names(sets=[exercises.pack()]))
        uses = blocks.buttons(
            ui.link("set-present", self._address(PRESENT), name=PRESENT),
            ui.link("set-print", self._address(PRINT), name=PRINT),
            ui.link("set-homework", homework, name="homework"),
            ui.link("set-share", self._address(SHARE), name=SHARE),
        )
        return [blocks.section("set-buttons", uses)] if exercises.items else []

    def _box(
        self, ui: ScreenBuilder, box: str, label: str, hint: str, saved: str
    ) -> blocks.LiveBox:
        value = self._refused[box][0] if box in self._refused else saved
        typing = partial(self._type, box)
        return blocks.live_box(ui, f"words-{box}", ui.say(label), ui.say(hint), value, typing)

    def _fault(self, ui: ScreenBuilder, box: str) -> list[Block]:
        refused = self._refused.get(box)
        return [blocks.text(ui.say(refused[1]), "problem")] if refused else []

    def _item(self, ui: ScreenBuilder, place: int, item: OwnExercise, count: int) -> Block:
        def button(name: str, label: str, act: Callable[[], None], offered: bool) -> Control:
            # Steady, since a key typed just before makes a new screen.
            return ui.button(f"{name}-{item.id}", label, act if offered else None, steady=True)

        cards = self._address(CARDS, item.id, *replace(item.position, task="").parts)
        buttons = blocks.buttons(
            ui.link("set-change", cards, name=f"change-{item.id}"),
            button("up", "set-up", partial(self._move, item.id, -1), place > 0),
            button("down", "set-down", partial(self._move, item.id, 1), place + 1 < count),
            button("remove", "set-remove", partial(self._remove, item.id), True),
        )
        box = self._box(ui, item.id, "set-words", "set-words-hint", item.words)
        return blocks.section(
            "panel",
            blocks.heading(ui.say("set-number-of", number=place + 1, count=count)),
            *summary(ui, item, self._learner.settings.rules_for(self.game)),
            WordsBox(kind="words-box", wanted=item.id == self._wanted, **box),
            *self._fault(ui, item.id),
            blocks.section("set-buttons", buttons),
        )

    def _eraser(self, ui: ScreenBuilder) -> Block:
        if not self._erasing:
            return blocks.buttons(
                ui.button("erase", "set-erase", partial(self._ask_to_erase, True))
            )
        return are_you_sure(ui, partial(self._ask_to_erase, False), self._erase)


class SetSetupPage(SetupPage):
    """Sets up the cards of one exercise. Choosing the task saves it."""

    def __init__(
        self, set_id: str, item_id: str, position: TeacherPosition, learner: Learner, go: Go
    ) -> None:
        super().__init__(position, learner)
        self._id, self._item_id, self._go = set_id, item_id, go

    @property
    def _start(self) -> Path:
        return set_path(self.game, self._id, CARDS, self._item_id)

    def _back(self, ui: ScreenBuilder) -> Control:
        return ui.link("set-back", set_address(self.game, self._id))

    def _choice(self, ui: ScreenBuilder, ask: Message, position: TeacherPosition) -> Control:
        return ui.button(f"task-{position.task}", ask, partial(self._save, position.parts))

    def _save(self, parts: Path) -> None:
        exercises = saved_set(self._learner, self._id)
        items = [replace(e, parts=parts) if e.id == self._item_id else e for e in exercises.items]
        if all(each.id != self._item_id for each in exercises.items):
            items.append(OwnExercise(self.game, parts))
        save_set(self._learner, self._id, replace(exercises, items=tuple(items)))
        self._go(set_path(self.game, self._id, OwnExercise(self.game, parts).id))
