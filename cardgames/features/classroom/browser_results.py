"""The results file on a static site: the same SQLite, kept in the browser's storage."""

import sqlite3
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import lru_cache

from cardgames.core.errors import UnreadableError
from cardgames.features.classroom.class_backup import open_backup, write_backup
from cardgames.features.classroom.classes import classes_in
from cardgames.features.classroom.results import Results
from cardgames.ui.speech import words
from cardgames.ui.stores import Kept

STORED_NAME = "class"


@dataclass(frozen=True)
class BrowserResults(Results):
    """The file's bytes, deflated, as base64. The file carries its own version."""

    kept: Kept | dict[str, str] = field(compare=False)
    name_shown = STORED_NAME

    def exists(self) -> bool:
        return bool(self.kept.get(STORED_NAME))

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as file:
            if self.exists():
                file.deserialize(_unpacked(self.kept[STORED_NAME]))
            yield file
            if file.total_changes:
                self.kept[STORED_NAME] = b64encode(zlib.compress(file.serialize())).decode()


def merged_results(ours: str, theirs: str) -> str:
    """Classes of the same name become one."""
    joined = BrowserResults({STORED_NAME: ours})
    for group in classes_in(BrowserResults({STORED_NAME: theirs})):
        if group.name or group.pupils():
            open_backup(joined, write_backup(group))
    return joined.kept[STORED_NAME]


@lru_cache(maxsize=1)
def _unpacked(text: str) -> bytes:
    try:
        return zlib.decompress(b64decode(text, validate=True))
    except (ValueError, zlib.error) as error:
        raise UnreadableError(words("results-browser-damaged")) from error
