"""The backup file, which holds all that a learner has stored, and bringing such things back in."""

import json
from collections.abc import Mapping

from cardgames.core.errors import InputError, UnreadableError
from cardgames.core.speech import Message, listed
from cardgames.ui.history.history import History
from cardgames.ui.history.saved import SUMMARY
from cardgames.ui.learner import Learner
from cardgames.ui.speech import words
from cardgames.ui.stored import read_stored, stored_damaged

VERSION = 1
HEAD: dict[str, object] = {"kind": "cardgames-backup", "version": VERSION}
FILE_NAME = "cardgames-backup.json"
LONGEST_BACKUP = 20_000_000


def write_backup(learner: Learner) -> str:
    return json.dumps(HEAD | {"stored": {**learner.kept, **learner.kept.unreadable}})


def open_backup(learner: Learner, text: str) -> None:
    """Add a backup file, or a file of progress alone, to what this browser has."""
    if f'"{HEAD["kind"]}"' not in text:
        import_history(learner, History.read(text))
        return
    stored = read_stored(text, "backup", VERSION, LONGEST_BACKUP).get("stored")
    if not isinstance(stored, dict):
        raise stored_damaged("backup")
    added, refused = import_texts(learner, stored)
    if added:
        learner.tell(words("backup-added", what=listed(added)))
    elif not refused:
        learner.tell(words("backup-nothing-new"))


def import_texts(learner: Learner, texts: Mapping[str, object]) -> tuple[list[Message], bool]:
    """Return the titles of the stores that gained something, and whether any text was refused."""
    kept, refused = learner.kept, dict[str, Message]()
    before = dict(kept)
    for name, text in texts.items():
        try:
            if not isinstance(text, str):
                raise stored_damaged("backup")
            kept.bring(name, text)
        except InputError as error:
            refused[str(error)] = error.message
    for cause in list(refused.values())[:3]:
        learner.tell(words("part-not-brought", cause=cause))
    changed = [name for name, text in kept.items() if text != before.get(name)]
    learner.read_again(changed)
    titles = {store.title.key: store.title for store in map(kept.store_of, changed) if store}
    return list(titles.values()), bool(refused)


def import_history(learner: Learner, brought: History, *, quietly: bool = False) -> None:
    """Add it to this browser's. With `quietly`, nothing is said if no step was finished."""
    if SUMMARY.name in learner.kept.unreadable:
        raise UnreadableError(words("progress-blocked"))
    added = len(brought.progress.done - learner.progress.done)
    learner.add_history(brought)
    if brought.progress.done or not quietly:
        learner.tell(words("brought", count=added))
