"""A message and a language make a sentence. Engines make messages; only catalogues hold words.

Catalogues are Fluent files in `words/LANG/`. Beside Fluent's own, they may use:

    { $cards }         the 4 of swords and the 3 of batons
    { BARE($cards) }   4 of swords and 3 of batons
    { SHORT($cards) }  4♠ 5♠ 6♠
    { COUNT($cards) }  2, to choose a plural
    { PACK($cards) }   italian, french, or borrowed for Italian names in English
    { YOU($who) }      yes or no, to choose a verb
    { TE($who) }       the name as it stands after a preposition: "te" for "tu"

True and False arrive as `yes` and `no`. A name that starts a sentence gets its capital by itself.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgames.core.cards import Card, rank_alone

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("en", "it")

_NAME_START = "\ue000"  # Marks what may take a capital, so that typed text never does.
_SENTENCE_START = re.compile(f"(^|[.!?] ){_NAME_START}+(.)")
_ENTRY = re.compile(r"^(-?[a-z][\w-]*) *=.*(?:\n(?:[ }].*)?)*", re.MULTILINE)
_QUOTED = re.compile(r"\{ *(-?[a-z][\w-]*)")
_SUIT_SIGNS = {"hearts": "♥", "diamonds": "♦", "clubs": "♣", "spades": "♠"}


class Who(NamedTuple):
    """A player, or with `team` that player's side, to be named when the sentence is said."""

    seat: int
    team: bool = False


@dataclass(frozen=True)
class Voice:
    """How to speak: the language, the players' names, the seat called "you", the deck in use."""

    lang: str = "en"
    names: Sequence[str] = ()
    you: int | None = None
    faces: Mapping[Card, Card] = field(default_factory=dict)
    italian_cards: bool = False
    """Cards go by their Italian names, whatever the language."""
    reworded: Mapping[Words, Words] = field(default_factory=dict)
    """For a catalogue that says how cards look, the one to use for the pattern on the table."""


@dataclass(frozen=True)
class Words:
    """The catalogues in one or more folders. Call it to make a message."""

    folders: tuple[Path, ...]

    @classmethod
    def at(cls, *folders: Path) -> Words:
        return cls(folders)

    def overlaid(self, folder: Path) -> Words:
        """The same catalogues, but for the messages that this folder words in its own way."""
        return Words((*self.folders, folder))

    def __contains__(self, key: str) -> bool:
        return key in _entries(self, LANGUAGES[0])

    def __call__(self, key: str, /, **args: object) -> Message:
        return Message(self, key, args)


@dataclass(frozen=True)
class Message:
    """A sentence that has yet to be put into a language."""

    words: Words
    key: str
    args: Mapping[str, object] = field(hash=False)

    def say(self, voice: Voice | str = "en") -> str:
        """The sentence, in "en" or "it", or in a voice that also knows the players' names."""
        text = _format(self, Voice(voice) if isinstance(voice, str) else voice)
        if _NAME_START not in text:
            return text
        return _SENTENCE_START.sub(lambda m: m[1] + m[2].upper(), text).replace(_NAME_START, "")

    def __repr__(self) -> str:
        return self.say()


words = Words.at(Path(__file__).parent / "words")


def sentences(*messages: Message) -> Message:
    """Several messages said one after another."""
    first, *rest = messages
    return words("then", first=first, second=sentences(*rest)) if rest else first


def listed(items: Sequence[object], joint: str = "and") -> Message:
    """A list as people say it: a, b and c. `joint` is "and" or "or"."""
    if len(items) <= 1:
        return words("just", item=items[0]) if items else words("nothing")
    if len(items) == 2:
        return words(joint, first=items[0], second=items[1])
    return words("comma", first=items[0], second=listed(items[1:], joint))


def addition(numbers: Sequence[int]) -> str:
    return " + ".join(map(str, numbers))


class _Named(str):
    """A name as it is usually said, carrying the other forms that a catalogue may ask for."""

    forms: Mapping[str, object]

    def __new__(cls, text: str, **forms: object) -> _Named:
        named = super().__new__(cls, _NAME_START + text)
        named.forms = forms
        return named

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Named) and (str(self), self.forms) == (str(other), other.forms)

    __hash__ = str.__hash__


@cache
def _bundle(catalogue: Words, lang: str) -> FluentBundle:
    # Imported here: a program that plays without speaking need not load the locale data.
    from fluent.runtime import FluentBundle  # noqa: PLC0415

    if lang not in LANGUAGES:
        raise ValueError(f"There are no words in {lang!r}. Choose from: {', '.join(LANGUAGES)}.")
    forms: dict[str, Any] = {
        form.upper(): lambda named, form=form: named.forms[form]
        for form in ("bare", "short", "count", "pack", "you", "te")
    }
    return FluentBundle([lang], functions=forms, use_isolating=False)


@cache
def _entries(catalogue: Words, lang: str) -> dict[str, str]:
    paths = (path for folder in catalogue.folders for path in sorted(folder.glob(f"{lang}/*.ftl")))
    texts = (path.read_text(encoding="utf-8") for path in paths)
    return {found[1]: found[0] for text in texts for found in _ENTRY.finditer(text)}


@cache
def _load(catalogue: Words, lang: str, key: str) -> None:
    """Parse one entry, and those it quotes. Parsing them all would keep the first page waiting."""
    from fluent.syntax import FluentParser  # noqa: PLC0415

    bundle, entries = _bundle(catalogue, lang), _entries(catalogue, lang)
    bundle.add_resource(FluentParser(with_spans=False).parse(entries[key]))
    for quoted in _QUOTED.findall(entries[key]):
        _load(catalogue, lang, quoted)


def _format(message: Message, voice: Voice) -> str:
    catalogue = voice.reworded.get(message.words, message.words)
    if not message.args:
        return _filled(catalogue, message.key, voice.lang, ())
    args = {name: _argument(value, voice) for name, value in message.args.items()}
    if message.key == "or" and str(args["first"]) == str(args["second"]):
        return str(args["first"])  # Two cards whose suits are hidden have one name.
    return _filled(catalogue, message.key, voice.lang, tuple(args.items()))


@lru_cache(maxsize=512)  # Fluent is slow, and a screen says "2 for Fox" or its title many times.
def _filled(catalogue: Words, key: str, lang: str, args: tuple[tuple[str, object], ...]) -> str:
    _load(catalogue, lang, key)
    bundle = _bundle(catalogue, lang)
    pattern = bundle.get_message(key).value
    text, errors = bundle.format_pattern(pattern, dict(args))  # type: ignore[arg-type]
    if errors:
        raise LookupError(f"The {lang} words for {key!r} are faulty: {errors}")
    return str(text).replace("\n", " ")


def _argument(value: object, voice: Voice) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Message):
        return _format(value, voice)
    if isinstance(value, Who):
        return _player(value, voice)
    if isinstance(value, tuple):
        cards = (value,) if isinstance(value, Card) else value
        faces = tuple(voice.faces.get(card, card) for card in cards)
        return _cards(faces, voice.lang, voice.italian_cards)
    return value


def _player(who: Who, voice: Voice) -> _Named:
    you = who.seat == voice.you
    if you:
        name = words("you")
    elif who.seat < len(voice.names):
        name = words("just", item=voice.names[who.seat])
    else:
        name = words("player", number=who.seat + 1)
    if who.team:
        name = words("your-side") if you else words("side-of", name=name)
    said, just_you = _format(name, voice), you and not who.team
    after = words("you-after-preposition").say(voice) if just_you else said
    return _Named(said, you="yes" if just_you else "no", te=after)


@lru_cache(maxsize=512)
def _cards(cards: Sequence[Card], lang: str, italian: bool) -> _Named:
    def say(key: str) -> str:
        return _format(listed([name(key, card) for card in cards]), Voice(lang))

    def name(key: str, card: Card) -> str:
        if not italian or lang == "it":
            return _card_name(key, card, lang)
        spelt = spelt_name(card).say("it")
        return spelt if key == "card" else words("the-borrowed", name=spelt).say(lang)

    pack = _deck_of(cards[0]) if cards else "italian"
    return _Named(
        say("the-card"),
        bare=_NAME_START + say("card"),
        short=_NAME_START + " ".join(_short(card, lang) for card in cards),
        count=len(cards),
        pack="borrowed" if pack == "italian" and italian and lang != "it" else pack,
    )


@cache
def _card_name(key: str, card: Card, lang: str) -> str:
    return words(key, deck=_deck_of(card), rank=card.rank, suit=card.suit).say(lang)


def spelt_name(card: Card) -> Message:
    """A card's name as it is said aloud, with no digits."""
    return words("card-spelt", deck=_deck_of(card), rank=card.rank, suit=card.suit)


def _deck_of(card: Card) -> str:
    return "joker" if card.is_joker else "french" if card.is_french else "italian"


def _short(card: Card, lang: str) -> str:
    if card.is_joker:
        return _card_name("card", card, lang)
    if card == rank_alone(card):
        return card.code
    return card.code[:-1] + _SUIT_SIGNS.get(card.suit, "")
