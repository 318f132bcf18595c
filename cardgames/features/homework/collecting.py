"""Reads the lines that a teacher types or pastes: names with codes, and pupils' links."""

import re
import sqlite3
from collections.abc import Mapping
from functools import partial

from cardgames.core.errors import InputError, UnreadableError
from cardgames.core.speech import words as core_words
from cardgames.features.classroom.inbox import Delivery, Inbox
from cardgames.features.classroom.name_list import bare_name
from cardgames.features.classroom.rows import add_code, note_handed_in
from cardgames.features.classroom.set_homework import SetHomework
from cardgames.features.course.homework import HandIn
from cardgames.features.course.homework_code import code_length, read_code, write_code
from cardgames.ui.names import read_name
from cardgames.ui.speech import words

LONGEST_PASTED, MOST_LINES = 2_000_000, 2000
_LONGEST_LINE = 200
_LETTER = re.compile(r"[^\W_]")
_CHAT_TIME = re.compile(r"^\W*\d{1,4}[/.:-]\d{1,2}[\d/.:, ]*(?:[AaPp][Mm])?[\]\s-]*")


def collect(typed: str, inbox: Inbox, homework: Mapping[str, SetHomework], now: int) -> str:
    """Hand every line that can be read to the inbox, and return the others."""
    if len(typed) > LONGEST_PASTED:
        raise UnreadableError(core_words("too-long", length=len(typed), limit=LONGEST_PASTED))
    lines = [line.strip() for line in typed.replace("\ufeff", "").splitlines() if line.strip()]
    if not 0 < len(lines) <= MOST_LINES:
        raise UnreadableError(words("collect-count", limit=MOST_LINES))
    inbox.clear()
    deliveries, left = list[Delivery](), list[str]()
    for line in lines:
        try:
            links = [inbox.delivery(line, HandIn.unpack(code)) for code in HandIn.codes_in(line)]
            deliveries += links or [_coded(line, homework, now)]
        except InputError as error:
            inbox.skip(line, error.message)
            left.append(line)
    return "\n".join(dict.fromkeys([*left, *(each.source for each in inbox.take(deliveries))]))


def _coded(line: str, homework: Mapping[str, SetHomework], now: int) -> Delivery:
    """A code says by itself which homework it is for. It may come after the name or before it."""
    places = (
        [found.start() for found in _LETTER.finditer(line)] if len(line) < _LONGEST_LINE else []
    )
    for name, each in homework.items():
        count = len(each.assignment.tasks)
        if len(places) < (length := code_length(count)):
            continue
        start, end = places[-length], places[length - 1] + 1
        for code, rest in ((line[start:], line[:start]), (line[:end], line[end:])):
            if (states := read_code(name, count, code)) is not None:
                return Delivery(line, _name(rest), partial(_save_code, name, states, now), name)
    raise UnreadableError(words("collect-bad-code"))


def _name(typed: str) -> str:
    """In a line from a chat, such as "[12:03] Mum: Anna", it is what follows the last colon."""
    parts = _CHAT_TIME.sub("", typed).split(":")
    names = [bare_name(" ".join(re.split('[\t,;"]', part)).strip(" -–—=")) for part in parts]
    if not (name := read_name(next(filter(None, reversed(names)), ""))):
        raise UnreadableError(words("collect-no-name"))
    return name


def _save_code(
    homework: str, states: tuple[int, ...], now: int, file: sqlite3.Connection, pupil: int
) -> bool:
    if changed := add_code(file, pupil, homework, write_code(homework, states)):
        note_handed_in(file, pupil, "homework", now)
    return changed
