"""A homework as a file, for pupils who cannot open its link from home."""

import json

from cardgames.core.errors import UnreadableError
from cardgames.features.course.homework_link import Assignment
from cardgames.ui.speech import words

KIND = "cardgames-homework"


def write_homework(assignment: Assignment) -> str:
    """The last of its parts is its version."""
    return json.dumps({"kind": KIND, "parts": assignment.parts})


def read_homework(text: str) -> Assignment:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(words("homework-file-other")) from error
    match fields:
        case {"kind": kind, "parts": list(parts)} if kind == KIND:
            return Assignment.read(tuple(map(str, parts)))[0]
    raise UnreadableError(words("homework-file-other"))
