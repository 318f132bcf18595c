"""Cards that draw themselves in a notebook, with no widget and no script."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape
from typing import Any

from cardgames.art import card_svg
from cardgames.art.patterns import NEAPOLITAN, PATTERNS
from cardgames.core.cards import Card, Cards, codes
from cardgames.core.notation import read_choice
from cardgames.core.speech import Message, words

_drawn = {"pattern": NEAPOLITAN}


def use_deck(deck: str) -> None:
    """From now on, draw this notebook's Italian cards in a pattern such as "trevisane"."""
    _drawn["pattern"] = read_choice(deck, "deck", PATTERNS)


class DrawnCard(Card):
    __slots__ = ()

    def _repr_html_(self) -> str:
        return _picture(self, 96)


class DrawnCards(tuple[Card, ...]):
    __slots__ = ()

    def __repr__(self) -> str:
        return codes(self)

    def _repr_html_(self) -> str:
        return "".join(_picture(card, 64) for card in self)


class DrawnDeck(DrawnCards):
    """Every card of a game, in order. Loop over it, slice it, or give it to `random.sample`."""

    __slots__ = ()

    def __getitem__(self, place: Any) -> Any:
        found = super().__getitem__(place)
        return DrawnCards(found) if isinstance(place, slice) else found


def table_html(caption: Message, rows: Iterable[tuple[Message, Cards]]) -> str:
    """Labelled groups of cards on a green cloth, side by side where there is room."""
    drawn = "".join(
        '<div style="display:inline-block;vertical-align:top;margin:10px 28px 0 0">'
        f"<div>{escape(label.say())}</div>"
        f"{''.join(_picture(card, 56) for card in cards) or '—'}</div>"
        for label, cards in rows
    )
    return (
        '<div style="background:#1f5a43;color:#fff;padding:14px 18px;border-radius:14px">'
        f"<div><b>{escape(caption.say())}</b></div>{drawn}</div>"
    )


def _picture(card: Card, width: int) -> str:
    name = escape(words("card-alone", card=card).say())
    data = b64encode(card_svg(card, width, _drawn["pattern"]).encode()).decode()
    return (
        f'<img alt="{name}" width="{width}" style="display:inline;margin:2px" '
        f'src="data:image/svg+xml;base64,{data}">'
    )
