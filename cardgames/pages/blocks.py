"""The pieces from which pages without a table are put together."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import mistune

from cardgames.art import symbol_id
from cardgames.core.cards import Cards
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.rulings import Rule
from cardgames.core.speech import Message
from cardgames.pages.notebook import Lesson, Prose
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.stored import LONGEST_STORED


def heading(text: str, level: int = 2) -> Json:
    return {"kind": "heading", "text": text, "level": level}


def text(said: str, look: str = "") -> Json:
    return {"kind": "text", "text": said, "look": look}


def buttons(*each: Json) -> Json:
    return {"kind": "buttons", "buttons": list(each)}


def links(each: Sequence[Json]) -> Json:
    """A list of links, each of which may carry a `note`, a `mark` and a `state`."""
    return {"kind": "links", "links": list(each)}


def cards(pen: Pen, name: str, title: Message | str, laid: Cards) -> Json:
    return {"kind": "cards"} | pen.zone(name, title, pen.cards(name, laid))


def link_to_copy(pen: Pen, label: Message | str, address: str) -> Json:
    return {
        "kind": "copy",
        "id": "link",
        "label": pen.say(label),
        "button": pen.say("copy"),
        "link": pen.way_in.link(address),
    }


def field(pen: Pen, name: str, label: str, button: str, typed: Callable[[str], None]) -> Json:
    return {
        "kind": "field",
        "id": name,
        "label": pen.say(label),
        "button": pen.say(button),
        "tap": pen.tap(name, typed, typed=True),
    }


def save_and_open(pen: Pen, name: str, saved: str, opened: Callable[[str], None]) -> Json:
    """A file to download, and a way to bring one back."""
    return {
        "kind": "files",
        "save": pen.say("save-file"),
        "name": name,
        "text": saved,
        "open": pen.say("open-file"),
        "limit": LONGEST_STORED,
        "tap": pen.tap("file", opened, typed=True),
    }


def section(look: str, *blocks: Json) -> Json:
    return {"kind": "section", "look": look, "blocks": list(blocks)}


def stage(pen: Pen, task: str, scene: Json, actions: list[Json], remark: Json | None) -> Json:
    """A table with no lesson round it."""
    return {
        "task": task,
        "asides": [pen.say("french-key")] if pen.voice.faces else [],
        "remark": remark,
        "tone": remark and remark["tone"],
        "scene": scene | {"title": pen.say("table")},
        "buttons": actions,
    }


def prose(pen: Pen, lesson: Lesson, parts: Prose, rules: HouseRules) -> list[Json]:
    return [
        {"kind": "markdown", "html": _html(lesson.translate(part, pen.voice.lang))}
        if isinstance(part, str)
        else {"kind": "rule", "text": pen.say(part.text(rules))}
        for part in parts
    ]


def rule_text(pen: Pen, rule: Rule, rules: HouseRules) -> Json:
    return {"kind": "rule", "text": pen.say(rule.text(rules, noted=True))}


@lru_cache(maxsize=64)
def _html(markdown: str) -> str:
    # A lesson's Markdown is its author's, like its code. Nothing a learner types comes here.
    return str(mistune.html(markdown))


def emblem(game: Game) -> Json:
    """A fan of the game's cards, for the eye alone."""
    return {"kind": "fan", "faces": [symbol_id(card) for card in SUBJECTS[game.name].emblem]}
