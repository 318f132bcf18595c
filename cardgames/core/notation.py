"""Reading what people type: cards, whole numbers and one-line positions."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from cardgames.core.cards import Card
from cardgames.core.errors import UnreadableError, quoted, unknown
from cardgames.core.reading.deck import CardsText, Deck, items, split_words
from cardgames.core.reading.fields import (
    AmbiguousError,
    Field,
    FieldError,
    Group,
    RanksAlone,
    Reading,
    TypedQuestion,
)
from cardgames.core.reading.letters import checked_length, plain_letter
from cardgames.core.reading.question import Answer, Form
from cardgames.core.speech import LANGUAGES, listed, words

__all__ = [
    "YES_NO",
    "AmbiguousError",
    "CardsText",
    "Deck",
    "Field",
    "FieldError",
    "Group",
    "RanksAlone",
    "Reading",
    "TypedQuestion",
    "checked_length",
    "read_choice",
    "read_number",
    "read_numbers",
    "read_parts",
    "read_question",
    "read_yes_no",
    "split_groups",
    "split_words",
    "write_parts",
]

YES_NO = {"yes": True, "no": False, "true": True, "false": False}

# In these parts of a position, `["7c", "2b"]` is two groups. In any other it is two cards.
_GROUPED = ("hands", "piles", "sweeps", "melds", "steps")
_MARKS = ("/", "(", ")")


def read_question(
    deck: Deck,
    fields: Mapping[str, CardsText],
    lang: str = "en",
    rules: object = None,
    answer: Answer | None = None,
    *,
    one: Collection[str] = (),
    apart: Collection[str] = (),
    ranks_alone: RanksAlone | None = None,
) -> TypedQuestion:
    """Read all the boxes of one question together, as a person typed them.

        asked = read_question(
            game.deck, {"table": "4 e 3 di spade", "play": "donna di coppe"}, "it", rules,
            lambda q: captures(q["play"].cards[0], q["table"].cards, rules), one=["play"],
        )

    Each `asked[name]` is a `Field`, with its `cards` and its `groups`. It can be handed to `score`,
    `meld`, `opening` and `penalty` as it is. `asked.as_read` says the cards back, unless only their
    codes were typed; it labels the fields table, play, take, hand, mine, theirs and "pile 1".

    `answer` gives the ruling on a reading, as anything that `==` can compare. It is called only
    when words can be read in several ways: if all give one ruling, the first is taken, and a
    reading on which it raises an `InputError` is ruled out. One on which it gives None is taken
    only if no other is left. Without it, every doubt is raised.

    The fields in `one` hold exactly one card. Those in `apart` may name the other fields' cards
    again, as a capture names cards on the table; a mapping says which field's. With `ranks_alone`,
    ranks need no suits where it allows: they are lent some, and listed in `asked.lent`.

    A fault in the text raises `FieldError`: `field` is the box to mark, `say(lang)` the sentence,
    `cause` an `UnreadableError`, `AmbiguousError` or `ImpossibleError`, and `readings` the buttons
    to offer, each with a `label` and the new `text` for the box.
    """
    lang = read_choice(lang, "lang", LANGUAGES)
    among = apart if isinstance(apart, Mapping) else dict.fromkeys(apart, "")
    form = Form(deck.vocabulary, lang, rules, one, among, ranks_alone)
    return deck.read_form(form, fields, answer)


def split_groups(text: str) -> list[str]:
    """Hands, piles and melds are set apart by `/`, `|` or brackets."""
    if not re.search(r"[^\w /|]", checked_length(text)):
        return re.split("[/|]", text)
    marked = "".join(mark if (mark := plain_letter(each)) in _MARKS else each for each in text)
    parts = (re.split("[()]", part) for part in marked.split("/"))
    return [g for part in parts for g in [g for g in part if split_words(g)] or [""]]


def read_number(typed: object, name: str, low: int, high: int) -> int:
    if type(typed) is int and low <= typed <= high:
        return typed
    text = checked_length(str(typed)).strip()
    if not text.isdecimal() or not low <= int(text) <= high:
        choices = words("number-between", low=str(low), high=str(high))
        raise UnreadableError(words("bad-value", option=name, typed=quoted(typed), choices=choices))
    return int(text)


def read_numbers(typed: str | Iterable[int], name: str, low: int, high: int) -> tuple[int, ...]:
    return tuple(read_number(item, name, low, high) for item in items(typed))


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
            raise unknown("unknown-part", name, known)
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
