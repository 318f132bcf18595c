"""Pupils' names: reading a pasted list of them, and telling when two spellings are one name."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from difflib import get_close_matches

from cardgames.core.errors import InputError, UnreadableError, quoted
from cardgames.core.speech import words as core_words
from cardgames.ui.names import read_name
from cardgames.ui.speech import words

LONGEST_LIST = 100_000
_FIRST_NAME = {"name", "names", "first name", "first names", "given name", "forename", "nickname"}
_FIRST_NAME |= {"nome", "nomi", "soprannome"}
_SURNAME = {"surname", "last name", "family name", "cognome"}
_WHOLE_NAME = {"pupil", "pupils", "student", "students", "full name", "alunno", "alunni"}
_WHOLE_NAME |= {"studente", "studenti", "cognome e nome", "nome e cognome"}
_NUMBER_OR_BULLET = re.compile(r"^\W*(\d+\s*[.)°:-]*\s+|\d+[.)])?\W*(?=\w)")
_NOT_A_NAME = re.compile(r"[\W\d_]*|\S+@\S+|[mfMF]|\d\s?[a-zA-Z]")
_END_OF_SENTENCE = re.compile(r"(?<=[^\W\d]{3})[.!?]+\s+")
_BETWEEN_NAMES = re.compile(r"[\t,;]| (?:and|e|ed|&) ")


def name_key(name: str) -> str:
    """The same for Nicolò, nicolo and NICOLO', and for Anna Rossi and Rossi Anna."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = re.sub("[\u0300-\u036f'’]", "", letters)
    return " ".join(sorted(re.sub(r"[.,_-]", " ", plain).split())) or name


def similar_names(name: str, names: Mapping[int, str]) -> list[int]:
    """The pupils that `name` may stand for: with a surname more or less, or a slip in spelling."""
    key = name_key(name)
    keys = {pupil: name_key(each) for pupil, each in names.items()}
    parts = {part for part in key.split() if len(part) > 1}
    close = get_close_matches(key, keys.values(), cutoff=0.75)
    return [pupil for pupil, each in keys.items() if each in close or parts & set(each.split())]


def read_names(typed: str) -> list[str]:
    """The names in a column, a table or a message. Namesakes are numbered: Anna 1 and Anna 2."""
    if len(typed) > LONGEST_LIST:
        raise UnreadableError(core_words("too-long", length=len(typed), limit=LONGEST_LIST))
    lines = [line for line in typed.replace("\ufeff", "").splitlines() if line.strip(" \t,;")]
    found = _under_headings(lines)
    names = [_checked(each) for each in (_without_headings(lines) if found is None else found)]
    names = [name for name in names if name]
    counts, seen = Counter(map(name_key, names)), Counter[str]()
    for place, name in enumerate(names):
        if counts[key := name_key(name)] > 1:
            seen[key] += 1
            names[place] = _checked(f"{name} {seen[key]}")
    return names


def _cells(line: str, like: str = "") -> list[str]:
    """Split a line as the line `like` is split: at tabs, or else semicolons, or else commas."""
    delimiter = next((each for each in "\t;," if each in (like or line)), "\t")
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _under_headings(lines: list[str]) -> list[str] | None:
    """From a table whose columns are named. A surname is used only to tell namesakes apart."""
    for place, line in enumerate(lines):
        head = [" ".join(cell.casefold().strip(":").split()) for cell in _cells(line)]
        if first := next((h for h in head if h in _FIRST_NAME | _WHOLE_NAME), None):
            rows = [dict(zip(head, _cells(e, line), strict=False)) for e in lines[place + 1 :]]
            last = next((h for h in head if h in _SURNAME), None)
            rows = [row for row in rows if ":" not in row.get(first, "")]  # Such as "Total: 24".
            pairs = [(bare_name(row.get(first, "")), row.get(last or "?", "")) for row in rows]
            used = Counter(name_key(name) for name, _ in pairs)
            return [f"{n} {surname}" if used[name_key(n)] > 1 else n for n, surname in pairs if n]
    return None


def _without_headings(lines: list[str]) -> list[str]:
    lists = [_list_in(line) for line in lines]
    rows = [[bare_name(c) for c in _cells(line) if not _NOT_A_NAME.fullmatch(c)] for line in lists]
    rows = [row for row in rows if row]
    in_columns = all("\t" in line for line in lines) or len(rows) > 2
    if len(rows) > 1 and in_columns and all(len(row) == 2 for row in rows):
        return [" ".join(row) for row in rows]  # A surname and a first name.
    names = (bare_name(name) for line in lists for name in _BETWEEN_NAMES.split(line))
    return [name for name in names if not _NOT_A_NAME.fullmatch(name)]


def _list_in(line: str) -> str:
    """In "Hello! Class 2B: Anna, Bea, Cy. Thanks!", it is "Anna, Bea, Cy"."""
    line = line.rpartition(":")[2]
    lists = [each for each in _END_OF_SENTENCE.split(line) if _BETWEEN_NAMES.search(each)]
    return ", ".join(lists) if lists and "\t" not in line else line


def bare_name(cell: str) -> str:
    """Without a number or bullet before it, or a full stop after it that follows no initial."""
    return re.sub(r"(?<=\w\w)[.!]+$", "", _NUMBER_OR_BULLET.sub("", cell.strip().strip('"')))


def _checked(name: str) -> str:
    try:
        return read_name(name)
    except InputError as error:
        said = words("names-not-a-name", typed=quoted(name), cause=error.message)
        raise UnreadableError(said) from error
