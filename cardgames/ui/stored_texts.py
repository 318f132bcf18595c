"""A store of many short texts, such as the drafts of forms or the problems under way."""

import json
from collections.abc import Mapping
from functools import lru_cache, partial

from cardgames.core.errors import ImpossibleError
from cardgames.core.speech import Message
from cardgames.ui.speech import words
from cardgames.ui.stored import LONGEST_STORED, read_stored, stored_damaged
from cardgames.ui.stores import Kept, Store


def texts_store(
    name: str, version: int, title: Message, limit: int = LONGEST_STORED, is_progress: bool = False
) -> Store:
    """Declare a store for `StoredTexts`. Where two copies share a key, this browser's stays."""
    read = partial(_read, version, limit)

    def merge(ours: str, theirs: str) -> str:
        return _write(version, read(theirs) | read(ours))

    return Store(name, version, title, read, merge, limit, is_progress)


@lru_cache(maxsize=256)
def _read(version: int, limit: int, text: str) -> dict[str, str]:
    texts = read_stored(text, "work", version, limit).get("texts") if text else {}
    if not isinstance(texts, dict) or not all(isinstance(t, str) for t in texts.values()):
        raise stored_damaged("work")
    return texts


def _write(version: int, texts: Mapping[str, str]) -> str:
    return json.dumps({"version": version, "texts": texts}, separators=(",", ":")) if texts else ""


class StoredTexts:
    """Short texts by key, stored under one name. When there are too many, the oldest go."""

    def __init__(self, kept: Kept, store: Store, most: int = 200) -> None:
        self._kept, self._store, self._most = kept, store, most

    @property
    def _texts(self) -> Mapping[str, str]:
        store = self._store
        return _read(store.version, store.limit, self._kept.get(store.name, ""))

    def get(self, key: str, otherwise: str = "") -> str:
        return self._texts.get(key, otherwise)

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def keys(self, start: str) -> list[str]:
        """Those that start like this, oldest first."""
        return [key for key in self._texts if key.startswith(start)]

    def put(self, key: str, text: str = "") -> None:
        if self._texts.get(key) != text:
            self._save({k: each for k, each in self._texts.items() if k != key} | {key: text})

    def drop(self, start: str = "") -> None:
        """Delete every text whose key starts like this."""
        if self.keys(start):
            self._save({k: text for k, text in self._texts.items() if not k.startswith(start)})

    def _save(self, texts: dict[str, str]) -> None:
        store = self._store
        while len(written := _write(store.version, texts)) > store.limit or len(texts) > self._most:
            if len(texts) == 1:
                raise ImpossibleError(words("store-too-long", what=store.title, limit=store.limit))
            del texts[next(iter(texts))]
        self._kept[store.name] = written
