"""The files of a kit: what each is called, and which module draws it."""

from dataclasses import dataclass
from importlib import import_module

from cardgames.core.speech import Message
from cardgames.features.printing.order import PrintOrder
from cardgames.ui.speech import words

DECK = "italian-deck"
_BY_TOPIC = ("worksheets", "answer-key")
_ABOUT = {
    "rule-card": "rule-card-about",
    "worksheets": "worksheets-about",
    "answer-key": "answer-key-about",
    "score-sheet": "score-sheet-about",
    "lesson-plan": "lesson-plan-about",
    "table-italian": "table-italian-about",
    "italian-deck": "italian-deck-about",
}
_TITLES = {kind: words(kind) for kind in _ABOUT}


@dataclass(frozen=True)
class KitFile:
    """One PDF of a kit."""

    kind: str
    order: PrintOrder

    @property
    def title(self) -> Message:
        return _TITLES[self.kind]

    @property
    def about(self) -> Message:
        order = self.order
        plan = {"pupils": order.pupils, "minutes": order.minutes}
        return words(_ABOUT[self.kind], versions=order.versions, **plan)

    @property
    def file_name(self) -> str:
        """Other rules or another language make another name, so that kits can share a folder."""
        order = self.order
        owner = [] if self.kind == DECK else [order.game.name, _rules_word(order)]
        topic = order.topic if self.kind in _BY_TOPIC else ""
        kind = f"{order.pattern}-deck" if self.kind == DECK else self.kind
        parts = [*owner, kind, topic, "" if order.lang == "en" else order.lang]
        return "-".join(filter(None, parts)) + ".pdf"

    def pdf(self) -> bytes:
        module = import_module(f"cardgames.features.printing.{self.kind.replace('-', '_')}")
        made: bytes = module.pdf(self.order)
        return made


def kit_files(order: PrintOrder) -> list[KitFile]:
    has = {DECK: order.kit.cut_out_deck, "table-italian": order.taught.guest_kit}
    return [KitFile(kind, order) for kind in _ABOUT if has.get(kind, True)]


def _rules_word(order: PrintOrder) -> str:
    if order.rules.changes:
        return "house"
    return "" if order.rules.preset == "standard" else order.rules.preset


def misprints(order: PrintOrder) -> Message | None:
    """A warning, if a name has signs that no font can print."""
    from cardgames.features.printing.lettering import unprintable  # noqa: PLC0415

    letters = unprintable(f"{order.title} {order.house.name}")
    return words("unprintable", letters=letters) if letters else None
