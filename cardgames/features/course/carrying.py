"""The end of `#progress`: the backup file, the link, what takes up room, and erasing."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import ceil

from cardgames.core.errors import InputError
from cardgames.ui import backup, blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.history import History
from cardgames.ui.learner import Learner
from cardgames.ui.screen import Block
from cardgames.ui.speech import words


class Carrying:
    """Moves a learner's things out of this browser and into it."""

    def __init__(self, learner: Learner) -> None:
        self._learner, self._erasing = learner, False

    def draw(self, ui: ScreenBuilder) -> list[Block]:
        learner = self._learner
        opened = partial(self._bring, partial(backup.open_backup, learner))
        save = ui.button("save", "backup-save", self._save)
        moving = blocks.section(
            "panel",
            blocks.heading(ui.say("carry")),
            blocks.text(ui.say("carry-about")),
            blocks.open_file(ui, "backup-open", opened, backup.LONGEST_BACKUP, beside=save),
            blocks.link_to_copy(
                ui, "carry-link", f"progress/{learner.history.code(learner.place)}"
            ),
            blocks.field(ui, "code", "bring-code", "bring", self.bring_code),
        )
        return [moving, blocks.section("panel", *self._room(ui), *self._erase_buttons(ui))]

    def _room(self, ui: ScreenBuilder) -> list[Block]:
        kept, sizes = self._learner.kept, Counter[tuple[str, str]]()
        for store in kept.stores:
            for name, text in kept.of(store).items():
                title, page = ui.say(store.title), store.page
                if "GAME" in page and (taught := self._learner.games.get(name.split("-")[1])):
                    title += f" ({ui.say(taught.game.title)})"
                    page = page.replace("GAME", taught.game.name)
                sizes[title, page] += len(text)
        removable = [
            ui.link(
                words("as-is", text=title[:1].upper() + title[1:]),
                page,
                name=f"room-{page}",
                state=ui.say("room-taken", size=ceil(size / 1000)),
            )
            for (title, page), size in sizes.most_common()
            if page
        ]
        used = ui.say("room-used", size=ceil(sizes.total() / 1000), removable=bool(removable))
        return [
            blocks.heading(ui.say("room")),
            blocks.text(used),
            *[blocks.links(removable)] * bool(removable),
        ]

    def _erase_buttons(self, ui: ScreenBuilder) -> list[Block]:
        if not self._erasing:
            return [blocks.buttons(ui.button("erase", "erase", self._toggle_erasing))]
        return [
            blocks.text(ui.say("erase-sure")),
            blocks.buttons(
                ui.button("erase", "erase-no", self._toggle_erasing),
                ui.button("erase-yes", "erase-yes", self._erase, danger=True),
            ),
        ]

    def _save(self) -> None:
        content = backup.write_backup(self._learner).encode()
        self._learner.hand_over(backup.FILE_NAME, "application/json", content)

    def bring_code(self, code: str) -> None:
        self._bring(lambda t: backup.import_history(self._learner, History.read_code(t)), code)

    def _bring(self, add: Callable[[str], None], text: str) -> None:
        try:
            add(text)
        except InputError as error:
            self._learner.tell(words("not-brought", cause=error.message))

    def _toggle_erasing(self) -> None:
        self._erasing = not self._erasing

    def _erase(self) -> None:
        self._learner.erase()
        self._erasing = False
        self._learner.tell(words("erased"))
