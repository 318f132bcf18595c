"""What the browser is sent to draw, as typed data. The cloth's own parts are in `scene.py`."""

from typing import NotRequired, TypedDict

from cardgames.ui.scene import Control, Scene


class Block(TypedDict):
    """One piece of a page. Its `kind` names the JavaScript function that draws it."""

    kind: str


class RemarkView(TypedDict):
    """What the tutor says of the last move or hint."""

    tone: str
    lead: str
    text: str
    links: list[Control]


class StageView(TypedDict):
    """A task at a table: what is asked and said, the cloth, and the buttons under it."""

    task: str
    asides: list[str]
    remark: RemarkView | None
    tone: str | None
    scene: Scene
    buttons: list[Control]
    serial: NotRequired[int]
    """Changes when a new task begins."""
    kicker: NotRequired[str]
    guide: NotRequired[str | None]
    prose: NotRequired[list[Block]]
    extras: NotRequired[list[Control]]
    """Small buttons beside the task."""


class StepsBar(TypedDict, total=False):
    """The way back and on, and how far along a row of steps the page is."""

    back: Control
    skip: Control | None
    label: str | None
    count: str | None
    done: list[bool]
    at: int


class PageView(TypedDict, total=False):
    """What a page draws: a `stage`, or else `blocks`."""

    title: str
    rules: str | None
    """The line under the title, where it is not the name of the rules in force."""
    steps: StepsBar
    stage: StageView
    blocks: list[Block]
    view: str
    """Changes when the learner is somewhere new within the page."""
    say: str | None
    """For a screen reader."""
    wide: bool
    front: bool


class TimedTap(TypedDict):
    """A tap that the browser makes by itself after `wait` milliseconds."""

    tap: str
    wait: int


class Download(TypedDict):
    """A file for the browser to save."""

    name: str
    type: str
    base64: str


class BackupOffer(TypedDict):
    """The backup file. The browser makes it by adding what it stores to `head`."""

    label: str
    name: str
    head: dict[str, object]


class RestartOffer(TypedDict):
    """What the page says and offers once Binder or a hub has stopped its server."""

    title: str
    button: str
    aside: str
    said: list[str]
    link: str
    file: NotRequired[BackupOffer]


class Frame(TypedDict):
    """What surrounds every page: the settings, and words that the browser says on its own."""

    lang: str
    theme: str
    colours: str
    sound: bool
    settings: list[Block]
    share_link: Control | None
    link_bar: list[Block] | None
    """Shown while a link's settings are in force in place of the learner's own."""
    words: dict[str, str]


class Screen(PageView, Frame):
    """One whole answer to the browser."""

    screen: int
    """Counts the changes, so that a tap aimed at an older screen is known."""
    visit: int
    cause: str
    """`open`, `tap`, or `background` for an opponent's move or another tab's change."""
    address: str
    home: str | None
    notice: str | None
    auto: TimedTap | None
    store: dict[str, str]
    download: Download | None
    greeting: list[Block] | None
    way_back: RestartOffer | None
    pattern: str
    art: dict[str, str]
    """The sprite of each pattern that this screen needs and that the page does not hold yet."""
    answers: tuple[str, int]
    """The view and the number of the message that this answers."""
