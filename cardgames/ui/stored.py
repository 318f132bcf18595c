"""The envelope of everything that a learner keeps: JSON with a version, and a size limit."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from cardgames.core.errors import UnreadableError, quoted
from cardgames.ui.speech import words

LONGEST_STORED = 200_000


def read_stored(text: str, what: str, version: int, limit: int = LONGEST_STORED) -> dict[str, Any]:
    """The fields beside `version`. `what` names the thing in error messages."""
    if len(text) > limit:
        raise UnreadableError(words("stored-too-large", what=what, limit=limit))
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise stored_damaged(what) from error
    if not isinstance(data, dict) or type(data.get("version")) is not int or data["version"] < 1:
        raise UnreadableError(words("stored-foreign", what=what))
    found = data.pop("version")
    if found > version:
        raise UnreadableError(words("stored-newer", what=what, version=quoted(found)))
    return data


def packed(text: str) -> str:
    """Squeeze a text into letters that can stand in a link."""
    return urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def unpacked(code: str, what: str, limit: int = LONGEST_STORED) -> str:
    """Reverse `packed`. A code that is cut short or changed is refused."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(f"{code}=="), limit + 1)
        text = data.decode() if len(data) <= limit else None
    except (ValueError, zlib.error) as error:
        raise stored_damaged(what) from error
    if text is None:
        raise UnreadableError(words("stored-too-large", what=what, limit=limit))
    if not unpacker.eof:
        raise stored_damaged(what)
    return text


def stored_damaged(what: str) -> UnreadableError:
    return UnreadableError(words("stored-damaged", what=what))
