"""Names that people type, for a player or for a set of rules. They are only ever text."""

import re
import unicodedata

from cardgames.core.errors import UnreadableError
from cardgames.core.speech import Message
from cardgames.core.speech import words as core_words
from cardgames.ui.speech import words

LONGEST_NAME = 30

_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
# These would turn round the text that follows a name.
_DIRECTION = re.compile("[\u202a-\u202e\u2066-\u2069]")
_NOT_TEXT = ("Cc", "Cs", "Co")


def tidied(typed: str) -> str:
    """One line of text, with its spaces tidied and control characters left out."""
    spaced = _DIRECTION.sub("", " ".join(typed.split()))
    kept = "".join(each for each in spaced if unicodedata.category(each) not in _NOT_TEXT)
    return " ".join(unicodedata.normalize("NFC", kept).split())


def read_name(typed: str) -> str:
    """A tidied name, which may be empty."""
    name = tidied(typed)
    if len(name) > LONGEST_NAME:
        raise UnreadableError(words("name-too-long", limit=LONGEST_NAME))
    return name if any(unicodedata.category(each) != "Cf" for each in name.replace(" ", "")) else ""


def is_name(value: object) -> bool:
    """Whether something stored is a name just as `read_name` gives them."""
    try:
        return isinstance(value, str) and value != "" and read_name(value) == value
    except UnreadableError:
        return False


def isolated(name: str) -> str:
    """For use in a sentence, which a right-to-left name would otherwise reorder."""
    return f"{_ISOLATE}{name}{_END_ISOLATE}"


def named(name: str) -> Message:
    return core_words("just", item=isolated(name))


def plain(sentence: str) -> str:
    """Without the isolates if nothing needs them: some spreadsheets draw them as boxes."""
    if any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in sentence):
        return sentence
    return _DIRECTION.sub("", sentence)


def whole_characters(text: str) -> str:
    """Without the halves of emoji that a browser or JSON can hold, and no page can be sent."""
    return text.encode(errors="ignore").decode()
