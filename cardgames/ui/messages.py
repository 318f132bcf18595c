"""What a browser may send, and the check that a message has one of these shapes."""

from typing import Literal, NotRequired, TypedDict, TypeGuard

from cardgames.art.patterns import PATTERNS

LONGEST_VIEW = 40
_LATEST_TIME = 2**33
_MINUTES_A_DAY = 24 * 60


class _Envelope(TypedDict):
    view: str
    """Which of a widget's views sent it. Each numbers its own messages."""
    number: int
    stored: dict[str, str]
    """Whatever the browser stores that the session has not seen yet."""
    clock: NotRequired[object]
    """The device's time in seconds since 1970, and its minutes east of Greenwich."""
    patterns: NotRequired[object]
    """The names of the patterns of cards whose drawings the page holds."""
    region: NotRequired[object]
    """The browser's language and region, such as `it-IT`, and that region's decimal mark."""


class OpenMessage(_Envelope):
    """The first message of a page, or a change of address."""

    kind: Literal["hello", "go"]
    address: str
    page: NotRequired[object]
    returning: NotRequired[object]
    """By Back, Forward or a reload."""


class TapMessage(_Envelope):
    """A tap on the screen with this number, and anything typed for it."""

    kind: Literal["tap"]
    tap: str
    screen: int
    typed: str


class StoredMessage(_Envelope):
    """Another tab has changed what is stored."""

    kind: Literal["stored"]


BrowserMessage = OpenMessage | TapMessage | StoredMessage
_SHAPES: dict[str, dict[str, type]] = {
    "hello": {"address": str},
    "go": {"address": str},
    "tap": {"tap": str, "screen": int, "typed": str},
    "stored": {},
}


def is_well_formed(message: object) -> TypeGuard[BrowserMessage]:
    if not isinstance(message, dict) or not isinstance(message.get("kind"), str):
        return False
    shape = _SHAPES.get(message["kind"])
    if shape is None:
        return False
    fields = {"view": str, "number": int, "stored": dict, **shape}
    if any(type(message.get(name)) is not kind for name, kind in fields.items()):
        return False
    texts = message["stored"].values()
    return len(message["view"]) <= LONGEST_VIEW and all(type(text) is str for text in texts)


def device_clock(message: BrowserMessage) -> tuple[int, int] | None:
    """Return the time and the time zone that a message gives, if they are possible ones."""
    match message.get("clock"):
        case [int(seconds), int(east)] if 0 < seconds < _LATEST_TIME and abs(east) < _MINUTES_A_DAY:
            return seconds, east
    return None


def device_region(message: BrowserMessage) -> tuple[str, str] | None:
    match message.get("region"):
        case [str(tag), str(decimal_mark)]:
            return tag, decimal_mark
    return None


def held_patterns(message: BrowserMessage) -> set[str]:
    held = message.get("patterns")
    return {name for name in PATTERNS if name in held} if isinstance(held, list) else set()
