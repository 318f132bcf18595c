"""Keeping score on the pad, with no browser."""

import csv
import io

from cardgames.ui.names import plain
from tests.visitor import Visitor, parts

C, U = "closed", "unopened"


def started(game, rules, *names, lang="en"):
    visitor = Visitor(f"pad/{game}?rules={rules}&lang={lang}")
    if len(names) > 2:
        visitor.tap(f"sides-{len(names)}")
    for seat, name in enumerate(names):
        visitor.tap(f"name-{seat}", typed=name)
    return visitor.tap("start")


def write(visitor, *entries):
    for seat, entry in enumerate(entries):
        if isinstance(entry, str):
            visitor.tap(f"side-{seat}-{entry}")
        elif entry is not None:
            visitor.tap(f"side-{seat}", typed=str(entry))
    return visitor.tap("write")


def block(visitor, kind):
    return next(each for each in parts(visitor.screen) if each.get("kind") == kind)


def totals(visitor):
    return [side["total"] for side in block(visitor, "board")["sides"]]


def states(visitor):
    return [side["state"] for side in block(visitor, "board")["sides"]]


def said(visitor):
    return plain(visitor.screen["say"])


def exported(visitor):
    text = block(visitor, "files")["text"].removeprefix("\ufeff")
    delimiter = visitor.session.learner.separator
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def farm_match(lang="en"):
    """Cy goes out in the second hand, buys back in on 50, and closes the third."""
    visitor = started("scala40", "farm", "Al", "Bo", "Cy", lang=lang)
    write(write(visitor, C, 30, U), C, 20, 10).tap("buy-back")
    return write(visitor, 5, 6, C)


def earlier(visitor):
    return [text for name, text in visitor.stored.items() if name.startswith("pad-") and text]
