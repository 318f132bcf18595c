"""Writes one screen as plain data for the browser, and notes what each thing on it does."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Unpack

from cardgames.art import back_id, symbol_id
from cardgames.art.patterns import NEAPOLITAN
from cardgames.core.cards import Card, Cards
from cardgames.core.speech import Message, Voice, Words
from cardgames.core.speech import words as core_words
from cardgames.ui.links import LinkMaker
from cardgames.ui.names import whole_characters
from cardgames.ui.scene import CardView, Control, Looks, SeatView, Stack, Zone
from cardgames.ui.screen import TimedTap
from cardgames.ui.speech import SEATS, words

OPPONENTS_PACE = 1300


@dataclass(frozen=True)
class Tap:
    """What a button or a card does."""

    act: Callable[..., object]
    steady: bool = False
    """It only changes a selection, so it still counts when sent from a screen just replaced."""
    typed: bool = False
    """It takes what the learner typed."""


@dataclass(frozen=True)
class CardStyle:
    """How one game's cards look on this screen."""

    back: str = "italian"
    faces: dict[Card, Card] | None = None
    worth: Callable[[Card], int] | None = None
    badges: bool = False
    pattern: str = NEAPOLITAN
    reworded: Mapping[Words, Words] = field(default_factory=dict)


class ScreenBuilder:
    """Makes the parts of one screen, and notes what each tap on it does."""

    def __init__(
        self, lang: str, links: LinkMaker | None = None, italian_cards: bool = False
    ) -> None:
        self.voice, self.links = Voice(lang, italian_cards=italian_cards), links or LinkMaker()
        self.names: dict[int, str] = {}
        """The seats that go by a person's nickname."""
        self.sit(0)
        self.auto: TimedTap | None = None
        self.taps: dict[str, Tap] = {}
        self.marks: list[Card] = []
        """The cards still to be pointed at. A ruling that names one twin points at one twin."""
        self._style = CardStyle()
        self.patterns: set[str] = set()
        """Those that this screen draws cards in."""

    def sit(self, you: int | None) -> None:
        """Whose screen this is. Everyone else goes by the name of their seat's animal."""
        self._animals = ["you" if seat == you else name for seat, name in enumerate(SEATS)]
        names = [SEATS.get(name, words("seat-you")).say(self.voice.lang) for name in self._animals]
        names = [name if n == you else self.names.get(n, name) for n, name in enumerate(names)]
        self.voice = replace(self.voice, names=names, you=you)

    def later(
        self, name: str, act: Callable[[], object], wait: int = OPPONENTS_PACE, steady: bool = False
    ) -> None:
        """Something that happens by itself, `wait` milliseconds after this screen shows."""
        self.tap(name, act, steady=steady)
        self.auto = {"tap": name, "wait": wait}

    def use(self, style: CardStyle) -> None:
        self._style = style
        self.voice = replace(self.voice, faces=style.faces or {}, reworded=style.reworded)
        self.patterns.add(style.pattern)

    def say(self, message: Message | str, /, **args: object) -> str:
        """A message, or one of the tutor's own by its key."""
        message = words(message, **args) if isinstance(message, str) else message
        return whole_characters(message.say(self.voice))

    def tap(
        self,
        name: str,
        act: Callable[..., object] | None,
        *,
        steady: bool = False,
        typed: bool = False,
    ) -> str | None:
        if act is None:
            return None
        self.taps[name] = Tap(act, steady, typed)
        return name

    def button(
        self,
        name: str,
        label: Message | str,
        act: Callable[[], object] | None,
        *,
        steady: bool = False,
        **looks: Unpack[Looks],
    ) -> Control:
        """With no `act` the button is there but greyed out, so that nothing moves."""
        return {
            **looks,
            "id": name,
            "label": self.say(label),
            "tap": self.tap(name, act, steady=steady),
        }

    def options(
        self,
        name: str,
        labels: Mapping[str, Message | str],
        choose: Callable[[str], object],
        chosen: str | None,
        *,
        steady: bool = False,
    ) -> list[Control]:
        """A button for each value in `labels`, with the chosen one pressed."""
        return [
            self.button(
                f"{name}-{each}",
                label,
                partial(choose, each),
                steady=steady,
                pressed=each == chosen,
            )
            for each, label in labels.items()
        ]

    def link(
        self, label: Message | str, address: str, name: str = "", **looks: Unpack[Looks]
    ) -> Control:
        return {**looks, "id": name or address, "label": self.say(label), "href": f"#{address}"}

    def cards(
        self,
        zone: str,
        cards: Cards,
        *,
        choose: Callable[[int], object] | None = None,
        chosen: Iterable[int] = (),
    ) -> list[CardView]:
        """Cards face up. `choose` is told the place of the one that is tapped."""
        places, drawn = set(chosen), []
        for place, (card, name) in enumerate(zip(cards, card_ids(zone, cards), strict=True)):
            worth = self._style.worth(card) if self._style.worth and self._style.badges else None
            entry: CardView = {
                "id": name,
                "face": self.face(card),
                "label": _spoken(
                    self.voice.faces.get(card, card),
                    worth,
                    self.voice.lang,
                    self.voice.italian_cards,
                ),
                "badge": worth,
                "marked": card in self.marks,
            }
            if card in self.marks:
                self.marks.remove(card)
            drawn.append(self._choosable(entry, place, choose, place in places))
        return drawn

    def face_down(
        self, zone: str, count: int, choose: Callable[[int], object] | None = None
    ) -> list[CardView]:
        labels = (self.say("card-face-down", number=place + 1) for place in range(count))
        return [
            self._choosable({"id": f"{zone}-{n}", "face": self.back, "label": label}, n, choose)
            for n, label in enumerate(labels)
        ]

    def _choosable(
        self,
        card: CardView,
        place: int,
        choose: Callable[[int], object] | None,
        chosen: bool = False,
    ) -> CardView:
        if choose is None:
            return card
        tap = self.tap(card["id"], lambda: choose(place), steady=True)
        return {**card, "tap": tap, "pressed": chosen}

    def face(self, card: Card) -> str:
        return symbol_id(self.voice.faces.get(card, card), self._style.pattern)

    @property
    def back(self) -> str:
        return back_id("red" if self._style.faces else self._style.back, self._style.pattern)

    def zone(self, name: str, title: Message | str, cards: list[CardView]) -> Zone:
        return {"id": name, "title": self.say(title), "cards": cards}

    def stock(self, size: int, act: Callable[[], object] | None = None) -> Stack:
        return {
            "id": "stock",
            "title": self.say("stock", deck=self._style.back),
            "label": self.say("stock-of", count=size, deck=self._style.back),
            "count": size,
            "cards": self.face_down("stock", min(size, 1)),
            "tap": self.tap("stock", act),
        }

    def seat(
        self,
        seat: int,
        cards: int,
        *,
        dealer: bool,
        turn: bool = False,
        notes: Sequence[Message] = (),
    ) -> SeatView:
        name, said = self.voice.names[seat], [self.say(note) for note in notes]
        label = self.say("seat-label", name=name, cards=cards, dealer=dealer, turn=turn)
        return {
            "id": f"seat-{seat}",
            "name": name,
            "animal": self._animals[seat],
            "count": cards,
            "back": self.back,
            "dealer": self.say("dealer") if dealer else None,
            "turn": turn,
            "notes": said,
            "label": ", ".join([label, *said]),
        }


@cache
def _spoken(face: Card, worth: int | None, lang: str, italian: bool) -> str:
    name = core_words("card-alone", card=face).say(Voice(lang, italian_cards=italian))
    return words("card-worth", card=name, worth=worth).say(lang) if worth else name


def card_ids(zone: str, cards: Sequence[Card]) -> list[str]:
    """A name for each card that lasts while it stays in its zone. A second twin is `hand-7h-2`."""
    seen: Counter[Card] = Counter()
    names = []
    for card in cards:
        seen[card] += 1
        names.append(f"{zone}-{card.code}" + (f"-{seen[card]}" if seen[card] > 1 else ""))
    return names


def places_of(wanted: Iterable[Card], cards: Sequence[Card]) -> set[int]:
    """Where the wanted cards lie, with twins in different places."""
    places: set[int] = set()
    for card in wanted:
        places.add(next(n for n, other in enumerate(cards) if other == card and n not in places))
    return places
