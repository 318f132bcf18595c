"""The pieces from which pages without a table are put together, each with its type."""

from collections.abc import Callable, Sequence
from typing import NotRequired, TypedDict

from cardgames.art import symbol_id
from cardgames.core.cards import Cards
from cardgames.core.speech import Message
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.links import Link
from cardgames.ui.scene import Control, Zone
from cardgames.ui.screen import Block, PageView
from cardgames.ui.stored import LONGEST_STORED


class Heading(Block):
    text: str
    level: int


class Paragraph(Block):
    text: str
    look: NotRequired[str]


class Buttons(Block):
    buttons: list[Control]


class Switch(Buttons):
    """A labelled row of buttons of which one is pressed."""

    label: str
    about: NotRequired[str | None]


class Links(Block):
    links: list[Control]


class LaidCards(Block, Zone):
    """A titled row of cards off the cloth."""


class Fan(Block):
    faces: list[str]


class Section(Block):
    look: str
    blocks: list[Block]


class LinkToCopy(Block):
    id: str
    label: str
    button: str
    link: str
    audience: str | None
    """Who can open it, unless anyone can."""


class TextField(Block):
    """A box with a button that sends what was typed."""

    id: str
    label: str
    button: str
    tap: str | None
    hint: NotRequired[str]
    value: NotRequired[str]
    """What the box holds until something is typed."""


class LiveBox(TypedDict):
    """A box that sends each key as it is typed."""

    id: str
    label: str
    value: str
    hint: str
    tap: str | None


class LiveBoxes(Block):
    boxes: list[LiveBox]
    enter: str
    """The tap that Enter makes once no box is empty."""


class Files(Block):
    """A file to download, and perhaps a way to bring one back."""

    save: str
    name: str
    text: str
    type: NotRequired[str]
    open: NotRequired[str]
    limit: NotRequired[int]
    tap: NotRequired[str | None]


class OpenFile(Block):
    """A button that opens a file, with another button beside it."""

    open: str
    limit: int
    tap: str | None
    beside: Control


def heading(text: str, level: int = 2) -> Heading:
    return {"kind": "heading", "text": text, "level": level}


def text(said: str, look: str = "") -> Paragraph:
    return {"kind": "text", "text": said, "look": look}


def rule(said: str) -> Paragraph:
    return {"kind": "rule", "text": said}


def buttons(*each: Control) -> Buttons:
    return {"kind": "buttons", "buttons": list(each)}


def switch(label: str, each: list[Control]) -> Switch:
    return {"kind": "switch", "label": label, "buttons": each}


def links(each: Sequence[Control]) -> Links:
    return {"kind": "links", "links": list(each)}


def titled_links(
    ui: ScreenBuilder, title: str, each: Sequence[Control], *about: Block, level: int = 2
) -> list[Block]:
    """Links under a heading and any words about them. With no links there is no heading."""
    return [heading(ui.say(title), level), *about, links(each)] if each else []


def cards(ui: ScreenBuilder, name: str, title: Message | str, laid: Cards) -> LaidCards:
    return {"kind": "cards", "id": name, "title": ui.say(title), "cards": ui.cards(name, laid)}


def emblem(taught: TaughtGame) -> Fan:
    """A fan of the game's cards, for the eye alone."""
    return {"kind": "fan", "faces": [symbol_id(card) for card in taught.emblem]}


def section(look: str, *blocks: Block) -> Section:
    return {"kind": "section", "look": look, "blocks": list(blocks)}


def caution(said: str, *ways: Control) -> Section:
    """A warning, or an "are you sure?" with its answers."""
    return section("caution", text(said), *([buttons(*ways)] if ways else []))


def link_to_copy(ui: ScreenBuilder, label: Message | str, address: str | Link) -> LinkToCopy:
    link = address if isinstance(address, Link) else ui.links.shared(address)
    return {
        "kind": "copy",
        "id": "link",
        "label": ui.say(label),
        "button": ui.say("copy"),
        "link": link.url,
        "audience": ui.say(link.audience) if link.audience else None,
    }


def field(
    ui: ScreenBuilder, name: str, label: str, button: str, typed: Callable[[str], None]
) -> TextField:
    return {
        "kind": "field",
        "id": name,
        "label": ui.say(label),
        "button": ui.say(button),
        "tap": ui.tap(name, typed, typed=True),
    }


def save_and_open(
    ui: ScreenBuilder,
    name: str,
    saved: str,
    opened: Callable[[str], None],
    limit: int = LONGEST_STORED,
) -> Files:
    return {
        "kind": "files",
        "save": ui.say("save-file"),
        "name": name,
        "text": saved,
        "open": ui.say("open-file"),
        "limit": limit,
        "tap": ui.tap("file", opened, typed=True),
    }


def open_file(
    ui: ScreenBuilder, label: str, opened: Callable[[str], None], limit: int, beside: Control
) -> OpenFile:
    """For a file that is too large to send with every screen. `beside` is the one that saves it."""
    tap = ui.tap("file", opened, typed=True)
    return {"kind": "files", "open": ui.say(label), "limit": limit, "tap": tap, "beside": beside}


def live_box(
    ui: ScreenBuilder, name: str, label: str, hint: str, value: str, typed: Callable[[str], None]
) -> LiveBox:
    tap = ui.tap(name, typed, steady=True, typed=True)
    return {"id": name, "label": label, "value": value, "hint": hint, "tap": tap}


def live_boxes(enter: str, *each: LiveBox) -> LiveBoxes:
    return {"kind": "boxes", "enter": enter, "boxes": list(each)}


def teachers_page(
    ui: ScreenBuilder, title: Message | str, *shown: Block, wide: bool = True
) -> PageView:
    return {
        "title": ui.say(title),
        "wide": wide,
        "steps": {"back": ui.link("teach-title", "teach")},
        "blocks": list(shown),
    }
