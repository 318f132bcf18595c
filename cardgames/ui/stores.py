"""What a feature declares about the data that it stores, and the texts that a browser holds."""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from cardgames.core.errors import ImpossibleError, InputError
from cardgames.core.speech import Message
from cardgames.ui.speech import words
from cardgames.ui.stored import LONGEST_STORED

Merge = Callable[[str, str], str | None]


@dataclass(frozen=True, eq=False)
class Store:
    """One kind of stored text. A feature lists its own as `STORES`, in its `stores.py`."""

    name: str
    """The name in storage. One that ends in `*` stands for all that start that way."""
    version: int
    title: Message
    """What it holds, as it would be said in a list: "saved matches"."""
    read: Callable[[str], object]
    """Reads a text of this version or an older one, or raises an `InputError`."""
    merge: Merge | None
    """Joins this browser's text with one that is brought in. Without it, the text never travels.

    If it returns None, both are kept, and the one that is brought gets the name `NAME-CHECKSUM`.
    """
    limit: int = LONGEST_STORED
    """The most characters in one text."""
    is_progress: bool = False
    """It goes when the learner erases their progress."""
    in_link: bool = False
    """Binder's way back carries it, if there is room."""
    page: str = ""
    """The address where it can be removed. That page also says when it cannot be read.

    `GAME` in it stands for the second part of the text's name, as in `match-scopa`.
    """

    def holds(self, name: str) -> bool:
        return name.startswith(self.name[:-1]) if self.name.endswith("*") else name == self.name


def keep_both(ours: str, theirs: str) -> None:
    """The `merge` of a store whose texts cannot be joined."""


class Kept(Mapping[str, str]):
    """The browser's texts by name, and the changes that have yet to be sent to it."""

    def __init__(self, stores: Iterable[Store]) -> None:
        self.stores = tuple(stores)
        self.unreadable: dict[str, str] = {}
        """These are never written over, since a newer release may want them."""
        self._texts: dict[str, str] = {}
        self._before: dict[str, str] = {}

    def __getitem__(self, name: str) -> str:
        return self._texts[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)

    def __setitem__(self, name: str, text: str) -> None:
        self.update({name: text})

    def store_of(self, name: str) -> Store | None:
        return next((each for each in self.stores if each.holds(name)), None)

    def of(self, store: Store) -> dict[str, str]:
        return {name: text for name, text in self._texts.items() if store.holds(name)}

    def update(self, texts: Mapping[str, str]) -> None:
        """Write all of these texts or, if one is too long, none. An empty text is a deletion."""
        for name, text in texts.items():
            if not text:
                continue
            if (store := self.store_of(name)) is None:
                raise LookupError(f"No feature's stores.py declares the name {name!r}.")
            if len(text) > store.limit and text not in self._texts.values():  # It may be moved.
                raise ImpossibleError(words("store-too-long", what=store.title, limit=store.limit))
        for name, text in texts.items():
            self._before.setdefault(name, self._texts.get(name, ""))
            self._put(name, text)

    def _put(self, name: str, text: str) -> None:
        if text:
            self._texts[name] = text
        else:
            self._texts.pop(name, None)

    def receive(self, stored: Mapping[str, str]) -> list[Message]:
        """Take what the browser sent, and return the cause for each text that cannot be read."""
        causes = []
        for name, text in stored.items():
            store = self.store_of(name)
            self.unreadable.pop(name, None)
            self._before.pop(name, None)
            try:
                if text and store and not store.page:
                    store.read(text)
            except InputError as error:
                self.unreadable[name] = text
                causes.append(error.message)
            self._put(name, "" if name in self.unreadable else text)
        return causes

    def bring(self, name: str, text: str) -> None:
        """Add a text from a file or a link to what is here. Nothing that is here is lost."""
        store, ours = self.store_of(name), self.get(name)
        if store is None:
            raise ImpossibleError(words("store-unknown"))
        if store.merge is None or not text or text == ours:
            return
        if name in self.unreadable:
            raise ImpossibleError(words("progress-blocked"))
        store.read(text)
        if joined := store.merge(ours, text) if ours else text:
            self[name] = joined
        elif text not in self._texts.values():
            checksum = zlib.crc32(text.encode(errors="replace"))
            self[f"{re.sub('-[0-9a-f]{8}$', '', name)}-{checksum:08x}"] = text

    def erase(self, stores: Iterable[Store]) -> None:
        """Delete these stores' texts, and all that cannot be read."""
        names = [name for store in stores for name in self.of(store)]
        self._before |= self.unreadable
        self.update(dict.fromkeys([*names, *self.unreadable], ""))
        self.unreadable = {}

    def changes(self) -> dict[str, str]:
        """What the browser has to write, whole or not at all."""
        before, self._before = self._before, {}
        return {
            name: self.get(name, "")
            for name, text in before.items()
            if text != self.get(name, "") and name not in self.unreadable
        }
