"""Reading what people type: card codes, whole numbers and one-line positions."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from cardgames.core.cards import Card, Cards
from cardgames.core.errors import ImpossibleError, UnreadableError, quoted, unknown
from cardgames.core.speech import Message, listed, words

LONGEST_TEXT = 2000
YES_NO = {"yes": True, "no": False, "true": True, "false": False}

CardsText = str | Iterable[Card]

# In these parts of a position, `["7c", "2b"]` is two groups. In any other it is two cards.
_GROUPED = ("hands", "piles", "sweeps", "melds", "steps")


class Deck:
    """A game's cards, twins included, and the one reader of their codes."""

    def __init__(self, cards: Iterable[Card], how_to_write: Message) -> None:
        self.cards: Cards = tuple(cards)
        self._copies = Counter(self.cards)
        self._by_code = {card.code.lower(): card for card in self.cards}
        self._how_to_write = how_to_write

    def read(self, text: CardsText | Card) -> Cards:
        return self.read_together([text])[0]

    def read_one(self, text: str | Card) -> Card:
        cards = self.read(text)
        if len(cards) != 1:
            raise UnreadableError(words("one-card", typed=quoted(text), count=len(cards)))
        return cards[0]

    def read_together(self, texts: Iterable[CardsText | Card]) -> list[Cards]:
        """Read the groups of one position, in which no card appears more often than it exists."""
        seen: Counter[Card] = Counter()
        groups = []
        for text in texts:
            group = []
            for item in _items(text):
                word = str(item)
                card = self._by_code.get(word.lower())
                # The two decks share codes, so the other game's 7d must not pass for ours.
                if card is None or (isinstance(item, Card) and item != card):
                    raise UnreadableError(
                        words("no-such-card", typed=quoted(word), how=self._how_to_write)
                    )
                seen[card] += 1
                if seen[card] > self._copies[card]:
                    raise ImpossibleError(
                        words("too-many-copies", typed=word, card=card, copies=self._copies[card])
                    )
                group.append(card)
            groups.append(tuple(group))
        return groups


def checked_length(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise UnreadableError(words("too-long", length=len(text), limit=LONGEST_TEXT))
    return text


def split_words(text: str) -> list[str]:
    return re.findall(r"[^\s,;+]+", checked_length(text).strip().removesuffix("."))


def _items(given: object) -> Iterable[object]:
    """The words of a text, the items of a collection, or one thing by itself."""
    if isinstance(given, str):
        return split_words(given)
    if isinstance(given, Card | bytes) or not isinstance(given, Iterable):
        return [given]
    return given


def split_groups(text: str) -> list[str]:
    """Hands, piles and melds are set apart by `/` or `|`."""
    return re.split(r"[/|]", checked_length(text))


def read_number(typed: object, name: str, low: int, high: int) -> int:
    text = checked_length(str(typed)).strip()
    if not text.isdecimal() or not low <= int(text) <= high:
        choices = words("number-between", low=str(low), high=str(high))
        raise UnreadableError(words("bad-value", option=name, typed=quoted(typed), choices=choices))
    return int(text)


def read_numbers(typed: str | Iterable[int], name: str, low: int, high: int) -> tuple[int, ...]:
    return tuple(read_number(item, name, low, high) for item in _items(typed))


def read_choice(typed: object, name: str, choices: Sequence[str]) -> str:
    choice = str(typed).strip().lower()
    if choice not in choices:
        known = listed(choices, "or")
        raise UnreadableError(words("bad-value", option=name, typed=quoted(typed), choices=known))
    return choice


def read_yes_no(typed: object, name: str) -> bool:
    return YES_NO[read_choice(typed, name, list(YES_NO))]


def read_parts(line: str, given: Mapping[str, object], known: Sequence[str]) -> dict[str, str]:
    """The named parts of `hand: 7c 2b; table: 7d`, together with those given as keywords."""
    start, *rest = re.split(r"([A-Za-z_]+)\s*:", checked_length(str(line)))
    if start.strip():
        raise UnreadableError(words("unnamed-part", typed=quoted(start.strip())))
    named = [*zip(rest[::2], rest[1::2], strict=True), *given.items()]
    parts: dict[str, str] = {}
    for name, value in named:
        if name.lower() not in known:
            raise unknown("part", name, known)
        if name.lower() in parts:
            raise UnreadableError(words("part-twice", typed=name))
        if value is not None:
            parts[name.lower()] = _as_text(value, name.lower() in _GROUPED).strip("; \t\r\n")
    return parts


def write_parts(**parts: object) -> str:
    """The line that `read_parts` reads. A part that is None is left out."""
    written = (
        f"{name}: {_as_text(value, name in _GROUPED)}"
        for name, value in parts.items()
        if value is not None
    )
    return "; ".join(" ".join(part.split()) for part in written)


def _as_text(value: object, of_groups: bool = False) -> str:
    if isinstance(value, Card) or not isinstance(value, list | tuple | set | frozenset):
        return str(value)
    single = Card | int if of_groups else Card | int | str
    grouped = any(not isinstance(item, single) for item in value)
    return (" / " if grouped else " ").join(map(_as_text, value))
