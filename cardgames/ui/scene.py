"""Buttons, cards and the cloth that they lie on, as typed data for the browser."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict


class CardView(TypedDict):
    """A card, face up or down. With a `tap` it can be chosen."""

    id: str
    face: str
    label: str
    badge: NotRequired[int | None]
    marked: NotRequired[bool]
    tap: NotRequired[str | None]
    pressed: NotRequired[bool | None]
    group: NotRequired[int]
    """Neighbours in a hand that have the same number are held together."""
    points: NotRequired[int]
    """On the last card of a group that is a meld."""
    fresh: NotRequired[str]
    """The word on a card that has just been drawn."""


class Looks(TypedDict, total=False):
    """How a button or a link is drawn, and what it leads to."""

    primary: bool
    danger: bool
    pressed: bool | None
    verdict: bool | None
    icon: str
    rung: int
    lang: str | None
    cards: list[CardView]
    note: str
    mark: int | str
    state: str | None
    good: bool
    tap: str | None
    href: str


class Control(Looks):
    """A button with a `tap`, or a link with an `href`."""

    id: str
    label: str


class Zone(TypedDict):
    """A titled group of cards, such as a hand."""

    id: str
    title: str
    cards: list[CardView]
    empty: NotRequired[str]
    large: NotRequired[bool]
    arrange: NotRequired[str | None]
    """The tap for a card that is dragged to another place in this zone."""
    drop: NotRequired[str | None]
    """The tap for a card that is dragged out of this zone, onto the table."""
    tap: NotRequired[str | None]


class Stack(Zone):
    """The stock or the discard pile."""

    label: str
    count: NotRequired[int]
    pull: NotRequired[bool]
    """Dragging its top card to the hand does what a tap does."""


class PileView(TypedDict):
    """The cards that a side has taken, with the faces of its sweeps."""

    count: int
    sweeps: list[str]


class SeatView(TypedDict):
    """A player at the table."""

    id: str
    name: str
    label: str
    animal: str
    count: int
    back: str
    dealer: str | None
    turn: bool
    notes: list[str]
    points: NotRequired[int]
    ticked: NotRequired[bool]
    pile: NotRequired[PileView]
    where: NotRequired[str]
    tap: NotRequired[str | None]
    verdict: NotRequired[bool | None]


class RingView(TypedDict):
    """Every seat round the table, for dealing."""

    seats: list[SeatView]
    clockwise: bool
    stock: Stack
    middle: Zone


class MeldView(TypedDict):
    """One meld on the table. Only one laid in this turn shows its points."""

    id: str
    label: str
    cards: list[CardView]
    points: int | None
    tap: str | None


class MeldArea(TypedDict):
    """All the melds on the table."""

    title: str
    empty: str
    """Shown on the bare cloth while a card is being dragged."""
    melds: list[MeldView]


class Meter(TypedDict):
    """How near a total is to its goal."""

    label: str
    value: int
    held: int
    """What is ready in the hand, on top of the value."""
    max: int


class Strip(TypedDict, total=False):
    """Between the table and the hand: a running sum, a meter, or the cards just taken."""

    text: str | None
    meter: Meter
    zone: Zone
    theirs: bool
    """The cards went to someone else, so they lie by the other seats."""


class Arrow(TypedDict):
    """An advised move, drawn from the things with these ids to the places with those."""

    tails: list[str]
    heads: list[str]


class PlanStep(TypedDict):
    """One line of a plan's checklist. Its state is `done`, `now` or `later`."""

    text: str
    state: str


class MoveChoice(TypedDict):
    """The moves that one tap could mean, to choose between."""

    title: str
    buttons: list[Control]
    cancel: Control


class TotalsLine(TypedDict):
    """One line of a score sheet."""

    label: str
    numbers: Sequence[int]


class TotalsView(TypedDict):
    """A score sheet, with a column for each side."""

    title: str
    head: list[str]
    lines: list[TotalsLine]


class Keypad(TypedDict):
    """Keys for answering with a number."""

    label: str
    rub_out: str
    tap: str | None
    tries: int


class Cheer(TypedDict):
    """A moment to celebrate. `who` is None when it is the learner's own."""

    kind: str
    text: str
    who: str | None


class Scene(TypedDict, total=False):
    """The cloth. The browser draws whichever parts it has."""

    title: str
    you: SeatView
    seats: list[SeatView]
    others: list[Zone | None]
    """The other seats' hands, face up."""
    open_hands: list[Zone]
    """The same in a replay, where they are named and take little room."""
    stacks: list[Stack]
    spread: Zone
    melds: MeldArea
    strip: Strip
    hand: Zone
    tools: list[Control] | None
    ways: MoveChoice | None
    ring: RingView
    rows: list[Zone]
    totals: TotalsView
    choices: list[Control] | None
    number: Keypad | None
    answer: str
    source: str
    """The id of the place that new cards travel from."""
    cheer: Cheer | None
    arrow: Arrow | None
    plan: list[PlanStep]
    """Drawn beside the cloth, with the tutor's words."""
