"""The sets that a teacher keeps in this browser. Each is stored by itself, as in its file."""

import secrets
from functools import lru_cache

from cardgames.core.errors import ImpossibleError, InputError
from cardgames.core.speech import Message
from cardgames.features.exercises.sets import ExerciseSet
from cardgames.features.exercises.stores import PREFIX
from cardgames.ui.learner import Learner
from cardgames.ui.speech import words

MOST_SETS = 100


def saved_sets(learner: Learner) -> dict[str, ExerciseSet]:
    """By id, the newest first."""
    return {name: each for name, each in _stored(learner).items() if isinstance(each, ExerciseSet)}


def unreadable_sets(learner: Learner) -> dict[str, Message]:
    """Why each cannot be opened. They are left as they are, since a newer release may want them."""
    return {name: each for name, each in _stored(learner).items() if isinstance(each, Message)}


def saved_set(learner: Learner, set_id: str) -> ExerciseSet:
    text = learner.kept.get(PREFIX + set_id)
    found = _read(text) if text else words("set-not-here")
    if isinstance(found, Message):
        raise ImpossibleError(found)
    return found


def save_set(learner: Learner, set_id: str, exercises: ExerciseSet) -> None:
    learner.kept[PREFIX + set_id] = exercises.write()


def erase_set(learner: Learner, set_id: str) -> None:
    learner.kept[PREFIX + set_id] = ""


def keep_set(learner: Learner, exercises: ExerciseSet) -> str:
    """Its id. A set that is already here is not kept twice, and no other is replaced."""
    stored = _stored(learner)
    if same := next((name for name, each in stored.items() if each == exercises), None):
        return same
    if len(stored) >= MOST_SETS:
        raise ImpossibleError(words("set-shelf-full", limit=MOST_SETS))
    set_id = f"{learner.now:09x}{secrets.token_hex(3)}"
    save_set(learner, set_id, exercises)
    return set_id


def _stored(learner: Learner) -> dict[str, ExerciseSet | Message]:
    kept = sorted(learner.kept.items(), reverse=True)
    return {
        name.removeprefix(PREFIX): _read(text)
        for name, text in kept
        if text and name.startswith(PREFIX)
    }


@lru_cache(maxsize=2 * MOST_SETS)
def _read(text: str) -> ExerciseSet | Message:
    try:
        return ExerciseSet.read(text)
    except InputError as error:
        return error.message
